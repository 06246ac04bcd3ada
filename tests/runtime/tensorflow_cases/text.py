"""Strings, serialised data and files."""

import numpy as np
import tensorflow as tf

from tests.runtime.tensorflow_cases.building import after, case, const, raw
from tests.runtime.tensorflow_cases.sparse import splits


def words(d, shape=None):
    return d.x(shape, tf.string)


case("EncodeBase64 StringLength StringLower StringStrip StringToNumber StringUpper")(
    lambda d, op: op(words(d))
)
case("DecodeBase64")(lambda d, op: op(raw.EncodeBase64(words(d))))
case("StringToHashBucket StringToHashBucketFast StringToHashBucketStrong")(
    lambda d, op: op(words(d), num_buckets=5, **op.having(key=d.choice([[1, 2], [1, 2], [1]])))
)
case("RegexFullMatch")(lambda d, op: op(words(d), "1"))
case("RegexReplace")(lambda d, op: op(words(d), "1", "2"))
case("StaticRegexFullMatch StaticRegexReplace")(
    lambda d, op: op(words(d), **op.having(pattern="1", rewrite="2"))
)
case("StringJoin")(lambda d, op: op([words(d, shape := d.shape(0)), words(d, d.choice([shape, []]))]))
case("StringFormat")(lambda d, op: op([d.x(), d.x()], template=d.choice(["%s %s", "%s %s", "%s"])))
case("StringSplit StringSplitV2", exact=False)(lambda d, op: op(words(d, d.exactly(1)), "."))
case("Substr " * 2)(
    lambda d, op: op(
        words(d, shape := d.shape(0, 2)), d.indices(each := d.stretchable(shape)), d.indices(each)
    )
)
case("UnicodeScript")(lambda d, op: op(d.x(dtype=tf.int32)))
case("UnicodeTranscode")(lambda d, op: op(words(d), input_encoding="UTF-8", output_encoding="UTF-8"))
case("UnicodeDecode UnicodeDecodeWithOffsets", exact=False)(
    lambda d, op: op(words(d), input_encoding="UTF-8")
)
case("UnicodeEncode")(lambda d, op: op(d.x([6], tf.int32), splits(d, 6), output_encoding="UTF-8"))
case("DecodeCSV")(lambda d, op: op(words(d), [const(d.choice([[0.0], 0.0, []]), tf.float32)]))
case("DecodeRaw", exact=False)(
    lambda d, op: op(d.fed(np.full(d.shape(0), "abcd"), tf.string), out_type=tf.int16)
)
case("ParseTensor", exact=False)(lambda d, op: op(raw.SerializeTensor(d.x()), out_type=tf.float32))
case("ShardedFilename")(lambda d, op: op("name", 0, 1))
case("ShardedFilespec")(lambda d, op: op("name", 1))
case("PrintV2")(lambda d, op: op("", end=""))
case("Assert")(lambda d, op: op(d.fed(True, tf.bool), [d.x()]))


@case("StringNGrams", exact=False)
def ngrams(d, op):
    padding = {"left_pad": "", "right_pad": "", "pad_width": 0, "preserve_short_sequences": False}
    return op(words(d, [6]), splits(d, 6), separator=" ", ngram_widths=[2], **padding)


@case("ParseExample ParseExampleV2", exact=False)
def parse_examples(d, op):
    shape, names = d.batch(), const([], tf.string)
    defaults = [d.x(shape), d.x([])]
    settings = {"sparse_types": [tf.int64], "dense_shapes": [shape, [None, 2]]}
    if op.name == "ParseExample":
        return op(d.fed([b""] * d.size(), tf.string), names, ["s"], ["d", "v"], defaults, **settings)
    examples = d.fed(np.full(d.shape(0, 1), b""), tf.string)
    ragged = {"ragged_value_types": [tf.float32], "ragged_split_types": [tf.int64]}
    return op(examples, names, ["s"], ["d", "v"], ["r"], defaults, num_sparse=1, **settings, **ragged)


# The recorder runs these in a folder of their own.

case("WriteFile")(lambda d, op: op("written", "a"))
case("Save")(lambda d, op: op("file", ["a"], [d.x(d.shape())]))
case("SaveSlices SaveV2")(lambda d, op: op("file", ["a"], [""], [d.x(d.shape())]))


@case("Restore RestoreSlice", exact=False)
def restore(d, op):
    with after(raw.Save("old", ["a"], [d.x(d.shape())])):
        return op("old", "a", *[""] * (op.name == "RestoreSlice"), dt=tf.float32)


@case("RestoreV2 MergeV2Checkpoints", exact=False)
def read_checkpoint(d, op):
    with after(raw.SaveV2("new", ["a"], [""], [d.x()])):
        return (
            op("new", ["a"], [""], dtypes=[tf.float32])
            if op.name == "RestoreV2"
            else op(d.fed(["new"], tf.string), "merged")
        )


@case("ReadFile")
def read_file(d, op):
    with after(raw.WriteFile("text", "a")):
        return op("text")


@case("ImmutableConst")
def mapped_file(d, op):
    with after(raw.WriteFile("zeros", bytes(512))):
        return op(dtype=tf.float32, shape=d.shape(0), memory_region_name="zeros")
