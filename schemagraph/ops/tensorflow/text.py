"""Strings, and the serialised examples that a server is sent."""

from schemagraph.ops import Op, TensorType
from schemagraph.ops.kernels.broadcast import broadcast
from schemagraph.ops.tensorflow.common import shaped, stated_dims, tf_rule
from schemagraph.ops.tensorflow.sparse import sparse_outputs
from schemagraph.symbolic import UNKNOWN, product


@tf_rule("ParseExample ParseExampleV2")
def parse_examples(op: Op, examples: TensorType, *keys_and_defaults: TensorType) -> list[TensorType]:
    batch = op.shape(examples, 1 if op.name == "ParseExample" else None)
    sparse = [sparse_outputs(op.fresh(), (*batch, op.fresh())) for _ in op["sparse_types"]]
    dense = [stated_dims(shape) for shape in op["dense_shapes"]]
    return [
        *(part for parts in zip(*sparse) for part in parts),
        *(shaped(None if shape is None else (*batch, *shape)) for shape in dense),
        *(shaped([op.fresh()]) for _ in op.get("ragged_value_types", ())),
        *[shaped([batch[0] + 1 if batch else UNKNOWN])] * len(op.get("ragged_split_types", ())),
    ]


@tf_rule("DecodeCSV")
def parse_records(op: Op, records: TensorType, *defaults: TensorType) -> list[TensorType]:
    return [shaped(records.shape)] * op.output_count


@tf_rule("DecodeRaw")
def decode_raw(op: Op, encoded: TensorType) -> TensorType:
    return shaped([*op.shape(encoded), op.fresh()])


@tf_rule("StringSplit StringSplitV2")
def split_strings(op: Op, strings: TensorType, separator: TensorType) -> list[TensorType]:
    [batch], _ = op.shape(strings, 1), op.shape(separator, 0)
    return sparse_outputs(op.fresh(), (batch, op.fresh()))


@tf_rule("Substr")
def substring(op: Op, *inputs: TensorType) -> TensorType:
    return shaped(broadcast(op, *inputs))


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
