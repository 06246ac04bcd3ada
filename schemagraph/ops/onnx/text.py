"""Ops on strings and encoded bytes."""

from itertools import pairwise

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Op, TensorType, rule, tensor
from schemagraph.ops.onnx.common import (
    MICROSOFT,
    implemented_unless_empty,
    lenient_choice,
    not_negative,
    require_attribute,
    require_present,
    require_table,
)
from schemagraph.symbolic import UNKNOWN, maximum


@rule("onnx", "StringNormalizer")
def normalize(op: Op, x: TensorType) -> TensorType:
    op.choice("case_change_action", "NONE", "LOWER", "UPPER")
    *rows, count = require_table(op, x)
    *rows, _ = op.expect(x, [*[1] * len(rows), count])
    implemented_unless_empty(op, count)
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
    op.positive("mincharnum")
    if op.get("tokenexp") is None:
        require_attribute(op, "separators", bool(op["separators"]), "one or more patterns")
    shape = require_table(op, x)
    return x.with_shape([*shape[:-1], 0] if 0 in shape else [*shape, op.fresh()])


@rule("onnx", "MurmurHash3", domain=MICROSOFT)
def hashed(op: Op, x: TensorType) -> TensorType:
    return x.with_dtype(DataType.UINT32 if lenient_choice(op, "positive", 1, 0) == 1 else DataType.INT32)


@rule("onnx", "TfIdfVectorizer")
def count_ngrams(op: Op, x: TensorType) -> TensorType:
    op.choice("mode", "TF", "IDF", "TFIDF")
    shortest, longest, indexes = op.positive("min_gram_length"), op["max_gram_length"], op["ngram_indexes"]
    lengths = len(op["ngram_counts"])
    require_attribute(
        op, "max_gram_length", shortest <= longest <= lengths, "from {} to {}", shortest, lengths
    )
    not_negative(op, "max_skip_count")
    require_attribute(op, "ngram_indexes", min(indexes, default=-1) >= 0, "numbers of at least 0")
    require_attribute(op, "weights", len(op.get("weights", ())) in (0, len(indexes)), "one for each n-gram")
    _check_pool(op, op.get("pool_strings") or op["pool_int64s"], range(shortest, longest + 1))
    *rows, _ = require_table(op, x)
    implemented_unless_empty(op, *rows)
    return tensor(DataType.FLOAT32, [*rows, max(indexes) + 1])


def _check_pool(op: Op, pool: tuple[object, ...], lengths: range) -> None:
    """The pool lists the 1-grams, the 2-grams and so on. `ngram_counts` says where each kind starts."""
    op.require(bool(pool), Code.BAD_ATTRIBUTE, "the pool is empty")
    for length, (start, end) in enumerate(pairwise((*op["ngram_counts"], len(pool))), 1):
        valid = 0 <= start <= end <= len(pool) and (end - start) % length == 0
        require_attribute(
            op, "ngram_counts", valid, "the positions at which whole {}-grams start and end", length
        )
        if length in lengths:
            distinct = len({pool[at : at + length] for at in range(start, end, length)})
            op.require(
                distinct * length == end - start, Code.BAD_ATTRIBUTE, "the pool has a {}-gram twice", length
            )


@rule("onnx", "RegexFullMatch")
def matches(op: Op, x: TensorType) -> TensorType:
    require_present(op, "pattern")
    return x.with_dtype(DataType.BOOL)


@rule("onnx", "ImageDecoder")
def decode_image(op: Op, encoded: TensorType) -> TensorType:
    op.shape(encoded, 1)
    channels = 1 if op.choice("pixel_format", "RGB", "BGR", "Grayscale") == "Grayscale" else 3
    return tensor(DataType.UINT8, [op.fresh(), op.fresh(), channels])
