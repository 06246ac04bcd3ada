"""Strings, and the serialised examples that a server is sent."""

from schemagraph.ops import Code, Dims, Op, TensorType
from schemagraph.ops.kernels.broadcast import broadcast
from schemagraph.ops.tensorflow.common import SCALAR, conformed, flattened, shaped, stated_dims, tf_rule
from schemagraph.ops.tensorflow.operands import has_shape, require_single
from schemagraph.ops.tensorflow.sparse import sparse_outputs
from schemagraph.symbolic import UNKNOWN, any_of, at_most, equal, product


@tf_rule("ParseExample ParseExampleV2")
def parse_examples(op: Op, examples: TensorType, *keys_and_defaults: TensorType) -> list[TensorType]:
    batch = op.shape(examples, 1 if op.name == "ParseExample" else None)
    sparse = [sparse_outputs(op.fresh(), (*batch, op.fresh())) for _ in op["sparse_types"]]
    dense = [stated_dims(shape) for shape in op["dense_shapes"]]
    if op.name == "ParseExampleV2":
        counts = len(sparse), len(dense), len(op["ragged_value_types"])
        for keys, count in zip(keys_and_defaults[1:], counts):
            [given] = op.shape(flattened(keys), 1)
            op.require(equal(given, count), Code.SHAPE_MISMATCH, "{} must have {} keys", keys, count)
    for shape, default in zip(dense[::-1], keys_and_defaults[::-1]):
        _check_default(op, default, shape or ())
    return [
        *(part for parts in zip(*sparse) for part in parts),
        *(shaped(None if shape is None else (*batch, *shape)) for shape in dense),
        *(shaped([op.fresh()]) for _ in op.get("ragged_value_types", ())),
        *[shaped([batch[0] + 1 if batch else UNKNOWN])] * len(op.get("ragged_split_types", ())),
    ]


def _check_default(op: Op, default: TensorType, shape: Dims) -> None:
    """A feature of varying length has one value to be padded with. A required one has an empty default."""
    if shape[:1] == (UNKNOWN,):
        require_single(op, default)
    elif default.shape is not None:
        fits = any_of([has_shape(default, shape), equal(product(default.shape), 0)])
        op.require(fits, Code.SHAPE_MISMATCH, "{} must be empty or have shape {}", default, shape)


@tf_rule("StringFormat")
def format_string(op: Op, *inputs: TensorType) -> TensorType:
    count, message = op["template"].count(op["placeholder"]), "the template has {} placeholders for {} inputs"
    op.require(count == len(inputs), Code.BAD_ATTRIBUTE, message, count, len(inputs), attribute="template")
    return SCALAR


@tf_rule("StringToHashBucketStrong")
def hash_with_key(op: Op, strings: TensorType) -> TensorType:
    op.require(len(op["key"]) == 2, Code.BAD_ATTRIBUTE, "the key must be two numbers", attribute="key")
    return strings


@tf_rule("DecodeCSV")
def parse_records(op: Op, records: TensorType, *defaults: TensorType) -> list[TensorType]:
    for default in defaults:
        count = op.shape(flattened(default), 1)[0]
        op.require(at_most(count, 1), Code.SHAPE_MISMATCH, "{} has more than one value", default)
    return [shaped(records.shape)] * op.output_count


@tf_rule("DecodeRaw")
def decode_raw(op: Op, encoded: TensorType) -> TensorType:
    return shaped([*op.shape(encoded), op.fresh()])


@tf_rule("StringSplit StringSplitV2")
def split_strings(op: Op, strings: TensorType, separator: TensorType) -> list[TensorType]:
    [batch], _ = op.shape(strings, 1), op.shape(separator, 0)
    return sparse_outputs(op.fresh(), (batch, op.fresh()))


@tf_rule("Substr")
def substring(op: Op, strings: TensorType, starts: TensorType, lengths: TensorType) -> TensorType:
    return shaped(broadcast(op, strings, shaped(conformed(op, lengths, starts.shape))))


@tf_rule("StringNGrams")
def ngrams(op: Op, words: TensorType, splits: TensorType) -> list[TensorType]:
    op.shape(words, 1)
    return [shaped([op.fresh()]), shaped(op.shape(splits, 1))]


@tf_rule("UnicodeDecode UnicodeDecodeWithOffsets")
def to_code_points(op: Op, strings: TensorType) -> list[TensorType]:
    return [shaped([product(op.shape(strings)) + 1]), *[shaped([op.fresh()])] * 2]


@tf_rule("UnicodeEncode")
def from_code_points(op: Op, points: TensorType, splits: TensorType) -> TensorType:
    op.shape(points, 1)
    return shaped([op.shape(splits, 1)[0] - 1])
