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
    has_shape,
    implemented_if,
    implemented_unless_empty,
    lenient_choice,
    not_negative,
    require_attribute,
    require_output,
    require_together,
)
from schemagraph.symbolic import UNKNOWN, Dim, any_of, at_most, divisible, equal

_FUNCTION_SINCE = 25  # From this opset onnxruntime has no kernel for Attention, and runs its function body.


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
    require_alike(op, key, keys, queries, "size")
    require_alike(op, value, values, keys, "number", "length")
    for x, heads in ((key, keys), (value, values)):
        if packed or op.version < _FUNCTION_SINCE:
            require_alike(op, x, heads, queries, "batch")
        else:  # The function body broadcasts a batch of 1.
            is_same, details = (
                equal(heads.batch, queries.batch),
                ("{} has a batch of {}, not {}", x, heads.batch, queries.batch),
            )
            op.require(any_of([is_same, equal(heads.batch, 1)]), Code.SHAPE_MISMATCH, *details)
            op.should(is_same, *details)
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
    mode = lenient_choice(op, "qk_matmul_output_mode", 0, 1, 2, 3)
    require_attribute(op, "qk_matmul_output_mode", -1 <= mode <= 3 or not has_output(op, 3), "from 0 to 3")
    is_one_type = None in (query.dtype, value.dtype) or query.dtype is value.dtype
    implemented_if(op, is_one_type, "values of another type than the queries")
    require_together(op, "past_key and past_value", past_key, past_value)
    packed = len(op.shape(query)) == 3
    (batch, number, length, _), keys, values = _operands(op, query, key, value, packed)
    added = keys.length
    keys, values = appended(op, past_key, keys), appended(op, past_value, values)
    if past_value:
        require_alike(op, past_value, values, keys, "length")
    scores = batch, number, length, keys.length
    op.expect(valid_lengths, [batch])
    if mask and mask.shape is not None:
        _check_mask(op, mask, scores)
    if not packed:
        _check_head_counts(op, q_num_heads=number, kv_num_heads=keys.number)
    if op.version >= _FUNCTION_SINCE:
        implemented_unless_empty(op, *[batch, length, added] * packed)
        if has_output(op, 1) or has_output(op, 2):
            require_output(op, "a present cache", 1, 2)
    else:
        implemented_unless_empty(op, batch, length, added)
        _check_kernel_limits(op, mask, past_key, scores)
        if valid_lengths:
            require_in_range(op, valid_lengths, keys.length + 1, negative=False)
    output = [batch, length, number * values.size] if packed else [batch, number, length, values.size]
    return [
        query.with_shape(output),
        key.with_shape(keys),
        value.with_shape(values),
        query.with_shape(scores),
    ]


def _check_head_counts(op: Op, **counts: Dim) -> None:
    """Inputs of rank 4 show their heads, which the attributes may at most repeat."""
    for name, count in counts.items():
        require_attribute(op, name, op.version < _FUNCTION_SINCE or op.get(name) is None, "absent at rank 4")
        if op.get(name, 0) > 0:
            op.same(
                count,
                op[name],
                Code.SHAPE_MISMATCH,
                "there are {} heads, but {} is {}",
                count,
                name,
                op[name],
            )


def _check_mask(op: Op, mask: TensorType, scores: Dims) -> None:
    if op.version < 24:
        require_stretches_to(op, mask, scores)
        return
    implemented_if(op, mask.shape != (), "a scalar mask")
    *_, columns = 1, *op.shape(mask)  # A mask that is too short is padded.
    require_stretches_to(op, mask, [*scores[:3], columns])
    fits, details = (
        at_most(columns, scores[3]),
        ("{} covers {} keys, but there are only {}", mask, columns, scores[3]),
    )
    if op.version < _FUNCTION_SINCE:
        op.require(fits, Code.SHAPE_MISMATCH, *details)
    else:
        op.should(fits, *details)


def _check_kernel_limits(op: Op, mask: Given, past: Given, scores: Dims) -> None:
    implemented_if(op, op.get("scale", 1) > 0, "scale <= 0", "scale")
    implemented_if(op, not past or (has_output(op, 1) and has_output(op, 2)), "a past without a present")
    if mask and mask.shape is not None:
        is_full = has_shape(mask, [*mask.shape[:-2], *scores[2:]])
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
