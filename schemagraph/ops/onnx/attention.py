"""The standard attention ops, and what they share with onnxruntime's."""

from typing import NamedTuple

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Dims, Op, TensorType, rule, tensor
from schemagraph.ops.kernels.blocks import divided
from schemagraph.ops.kernels.broadcast import require_stretches_to
from schemagraph.ops.kernels.indexing import require_in_range
from schemagraph.ops.onnx.common import (
    MICROSOFT,
    Given,
    dtype_attribute,
    has_output,
    implemented_if,
    implemented_unless_empty,
    lenient_choice,
    not_negative,
    require_attribute,
    require_together,
)
from schemagraph.symbolic import UNKNOWN, Dim, all_of, any_of, at_most, divisible, equal


class Heads(NamedTuple):
    """Queries, keys or values, in the order of their rank 4 layout."""

    batch: Dim
    number: Dim
    length: Dim
    size: Dim


def heads_of(op: Op, x: TensorType, attribute: str, packed: bool = True) -> Heads:
    """The heads of `x`. Where they are `packed` into its last axis, `attribute` counts them."""
    if not packed:
        return Heads(*op.shape(x, 4))
    batch, length, hidden = op.shape(x, 3)
    number = op.positive(attribute)
    return Heads(batch, number, length, divided(op, x, "hidden size", hidden, number))


def require_alike(op: Op, x: TensorType, heads: Heads, other: Heads, *fields: str) -> None:
    """Require that the heads of `x` are like `other` in the named respects."""
    for field in fields:
        own, expected = getattr(heads, field), getattr(other, field)
        message = "the heads of {} have a {} of {}, but must have {}"
        op.same(own, expected, Code.SHAPE_MISMATCH, message, x, field, own, expected)


def require_grouped(op: Op, query_heads: Dim, key_heads: Dim) -> None:
    """Require that each key head serves as many query heads."""
    message = "{} heads do not divide into {} groups"
    op.require(divisible(query_heads, key_heads), Code.SHAPE_MISMATCH, message, query_heads, key_heads)


def appended(op: Op, past: Given, new: Heads) -> Heads:
    """A cache after `new` is added to it."""
    if past is None:
        return new
    cache = Heads(*op.expect(past, new._replace(length=UNKNOWN)))
    return cache._replace(length=cache.length + new.length)


def _operands(op: Op, query: TensorType, key: TensorType, value: TensorType, packed: bool) -> list[Heads]:
    queries = heads_of(op, query, "q_num_heads", packed)
    keys, values = (heads_of(op, x, "kv_num_heads", packed) for x in (key, value))
    require_alike(op, key, keys, queries, "batch", "size")
    require_alike(op, value, values, keys, "batch", "number", "length")
    require_grouped(op, queries.number, keys.number)
    return [queries, keys, values]


@rule("onnx", "Attention", reads_values=True)
def attention(
    op: Op,
    query: TensorType,
    key: TensorType,
    value: TensorType,
    mask: Given = None,
    past_key: Given = None,
    past_value: Given = None,
    valid_lengths: Given = None,
) -> list[TensorType]:
    require_attribute(
        op,
        "qk_matmul_output_mode",
        lenient_choice(op, "qk_matmul_output_mode", 0, 1, 2, 3) in range(-1, 4),
        "from 0 to 3",
    )
    implemented_if(op, op.get("scale", 1) > 0, "scale <= 0", "scale")
    implemented_if(
        op,
        None in (query.dtype, value.dtype) or query.dtype is value.dtype,
        "values of another type than the queries",
    )
    implemented_if(op, not past_key or (has_output(op, 1) and has_output(op, 2)), "a past without a present")
    require_together(op, "past_key and past_value", past_key, past_value)
    packed = len(op.shape(query)) == 3
    (batch, number, length, _), keys, values = _operands(op, query, key, value, packed)
    implemented_unless_empty(op, batch, length, keys.length)
    keys, values = appended(op, past_key, keys), appended(op, past_value, values)
    if past_value:
        require_alike(op, past_value, values, keys, "length")
    for name, x, count in (("q_num_heads", query, number), ("kv_num_heads", key, keys.number)):
        if op.get(name, 0) > 0:
            op.same(
                count,
                op[name],
                Code.SHAPE_MISMATCH,
                "{} has {} heads, but {} is {}",
                x,
                count,
                name,
                op[name],
            )
    if valid_lengths:
        op.expect(valid_lengths, [batch])
        require_in_range(op, valid_lengths, keys.length + 1, negative=False)
    if mask and mask.shape is not None:
        _check_mask(op, mask, (batch, number, length, keys.length))
    output = [batch, length, number * values.size] if packed else [batch, number, length, values.size]
    scores = [batch, number, length, keys.length]
    return [
        query.with_shape(output),
        key.with_shape(keys),
        value.with_shape(values),
        query.with_shape(scores),
    ]


def _check_mask(op: Op, mask: TensorType, scores: Dims) -> None:
    *_, rows, columns = 1, 1, *op.shape(mask)
    if op.version >= 24:  # A mask that is too short is padded.
        require_stretches_to(op, mask, [*scores[:3], columns])
        message = "{} covers {} keys, but there are only {}"
        op.require(at_most(columns, scores[3]), Code.SHAPE_MISMATCH, message, mask, columns, scores[3])
    else:
        require_stretches_to(op, mask, scores)
    is_full = len(op.shape(mask)) >= 2 and all_of([equal(rows, scores[2]), equal(columns, scores[3])])
    implemented_if(op, is_full, "a mask without a row for each query and a column for each key")


@rule("onnx", "FlexAttention", domain="ai.onnx.preview")
def flex_attention(op: Op, query: TensorType, key: TensorType, value: TensorType) -> TensorType:
    queries, keys, values = _operands(op, query, key, value, packed=False)
    precision = query.dtype and (DataType.FLOAT64 if query.dtype is DataType.FLOAT64 else DataType.FLOAT32)
    scores = tensor(dtype_attribute(op, "softmax_precision", precision), queries._replace(size=keys.length))
    for name in ("score_mod", "prob_mod"):
        for body in op.bodies(name) if op.get(name) else ():
            outputs = op.call(body, [scores])
            op.require(len(outputs) == 1, Code.OUTPUT_COUNT, "{} must have one output", name)
            op.expect(outputs[0], op.shape(scores))
    return query.with_shape(queries._replace(size=values.size))


@rule("onnx", "LinearAttention")
@rule("onnx", "LinearAttention", domain=MICROSOFT)
def linear_attention(
    op: Op,
    query: TensorType,
    key: TensorType,
    value: TensorType,
    past: Given = None,
    decay: Given = None,
    rate: Given = None,
) -> list[TensorType]:
    update = op.choice("update_rule", "gated_delta", "linear", "gated", "delta")
    for word, given in (("gated", decay), ("delta", rate)):
        op.require(
            given is not None or word not in update, Code.MISSING_INPUT, "{!r} needs another input", update
        )
    queries = heads_of(op, query, "q_num_heads")
    values = heads_of(op, value, "v_num_heads" if op.get("v_num_heads") else "kv_num_heads")
    require_alike(op, value, values, queries, "batch", "length")
    batch, _, length, size = queries
    if not op.node.domain:
        implemented_unless_empty(op, batch)
    # onnxruntime counts the key's heads by its width.
    width = op.expect(
        key, [batch, length, UNKNOWN if op.node.domain else op.positive("kv_num_heads") * size]
    )[2]
    require_grouped(op, values.number, divided(op, key, "hidden size", width, size))
    counts = sorted([op["q_num_heads"], op.get("v_num_heads") or op["kv_num_heads"]])
    require_grouped(op, counts[1], counts[0])
    for gate, widths in ((decay, (values.number, values.number * size)), (rate, (values.number, 1))):
        if gate:
            width = op.expect(gate, [batch, length, UNKNOWN])[2]
            message = "{} has a width of {}, but must have {} or {}"
            op.require(
                any_of(equal(width, each) for each in widths),
                Code.SHAPE_MISMATCH,
                message,
                gate,
                width,
                *widths,
            )
    window = (op["state_window"],) if not_negative(op, "state_window") else ()
    state = op.expect(past, [*window, batch, values.number, size, values.size])
    return [
        query.with_shape([batch, length, counts[1] * values.size]),
        (past or query).with_shape(state),
        (past or query).with_shape([batch, length, *state[1:]]),
    ]
