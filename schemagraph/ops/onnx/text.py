"""Ops on strings and encoded bytes."""

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Op, TensorType, rule, tensor
from schemagraph.ops.onnx.common import MICROSOFT, require_attribute, require_table
from schemagraph.symbolic import UNKNOWN, maximum


@rule("onnx", "StringNormalizer")
def normalize(op: Op, x: TensorType) -> TensorType:
    op.choice("case_change_action", "NONE", "LOWER", "UPPER")
    *rows, count = require_table(op, x)
    *rows, _ = op.expect(x, [*[1] * len(rows), count])
    # If no word is left, an empty string stands in.
    most = maximum(count, 1)
    return x.with_shape([*rows, op.fresh(most, at_least=1) if op.get("stopwords") else most])


@rule("onnx", "StringSplit")
def split(op: Op, x: TensorType) -> list[TensorType]:
    splits = op.get("maxsplit", -1)
    pieces = x.with_shape([*op.shape(x), op.fresh(UNKNOWN if splits < 0 else splits + 1)])
    return [pieces, x.with_dtype(DataType.INT64)]


@rule("onnx", "Tokenizer", domain=MICROSOFT)
def tokenize(op: Op, x: TensorType) -> TensorType:
    return x.with_shape([*require_table(op, x), op.fresh()])


@rule("onnx", "MurmurHash3", domain=MICROSOFT)
def hashed(op: Op, x: TensorType) -> TensorType:
    return x.with_dtype(DataType.UINT32 if op["positive"] else DataType.INT32)


@rule("onnx", "TfIdfVectorizer")
def count_ngrams(op: Op, x: TensorType) -> TensorType:
    op.choice("mode", "TF", "IDF", "TFIDF")
    shortest, longest, indexes = op.positive("min_gram_length"), op["max_gram_length"], op["ngram_indexes"]
    lengths = len(op["ngram_counts"])
    require_attribute(
        op, "max_gram_length", shortest <= longest <= lengths, "from {} to {}", shortest, lengths
    )
    require_attribute(op, "max_skip_count", op["max_skip_count"] >= 0, "at least 0")
    require_attribute(op, "ngram_indexes", min(indexes, default=-1) >= 0, "numbers of at least 0")
    op.require(bool(op.get("pool_strings") or op["pool_int64s"]), Code.BAD_ATTRIBUTE, "the pool is empty")
    return tensor(DataType.FLOAT32, [*require_table(op, x)[:-1], max(indexes) + 1])


@rule("onnx", "ImageDecoder")
def decode_image(op: Op, encoded: TensorType) -> TensorType:
    op.shape(encoded, 1)
    channels = 1 if op.choice("pixel_format", "RGB", "BGR", "Grayscale") == "Grayscale" else 3
    return tensor(DataType.UINT8, [op.fresh(), op.fresh(), channels])
