"""The standard attention ops."""

import math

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
from schemagraph.ops.onnx.heads import appended, heads_of, present_cache
from schemagraph.ops.view import Operand
from schemagraph.ops.views import Attention, Pad
from schemagraph.ops.views.attention import Heads, require_alike, require_grouped
from schemagraph.ops.views.nesting import Nest
from schemagraph.symbolic import UNKNOWN, Dim, all_of, any_of, at_least, at_most, equal

_FUNCTION_SINCE = 25  # From this opset onnxruntime has no kernel for Attention, and runs its function body.


_LOWEST = {DataType.FLOAT16: -65504.0, DataType.FLOAT32: -3.4028234663852886e38}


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


@rule("onnx", "Attention", reads_values=True, kind="attention")
def attention(
    op: Op,
    query: TensorType,
    key: TensorType,
    value: TensorType,
    mask: Given = None,
    past_key: Given = None,
    past_value: Given = None,
    valid_lengths: Given = None,
) -> Attention:
    mode = lenient_choice(op, "qk_matmul_output_mode", 0, 1, 2, 3)
    require_attribute(op, "qk_matmul_output_mode", -1 <= mode <= 3 or not has_output(op, 3), "from 0 to 3")
    is_one_type = None in (query.dtype, value.dtype) or query.dtype is value.dtype
    implemented_if(op, is_one_type, "values of another type than the queries")
    require_together(op, "past_key and past_value", past_key, past_value)
    packed = len(op.shape(query)) == 3
    (batch, number, length, _), new_keys, new_values = _operands(op, query, key, value, packed)
    added = new_keys.length
    keys, values = appended(op, past_key, new_keys), appended(op, past_value, new_values)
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
    view = _scoring(op, number, keys.number, query.dtype)
    operands: list[Operand] = [0, 1, 2, mask and _padded_mask(op, mask, keys.length)]
    if past_key or has_output(op, 1) or has_output(op, 2):
        operands[1] = present_cache(Nest(op), past_key and 4, 1, new_keys, keys, output=1)
        operands[2] = present_cache(Nest(op), past_value and 5, 2, new_values, values, output=2)
    is_windowed = (view.window_before, view.window_after) != (None, None)
    if is_windowed:  # The queries follow the past, or end where the valid keys do.
        view.offset = -length if valid_lengths else keys.length - added
    view.operands = [*operands, 6 if is_windowed else None, 6]
    is_broadcast = not op.decide(all_of(equal(each.batch, batch) for each in (keys, values)))
    has_odd_mask = mask is not None and mask.dtype not in (DataType.BOOL, query.dtype)
    view.is_partial |= is_broadcast or has_odd_mask or bool(past_key and valid_lengths)
    if is_windowed and past_key and op.version < _FUNCTION_SINCE:  # The kernel lets a lone query see all.
        view.is_partial |= not op.decide(any_of([equal(added, length), at_least(length, 2)]))
    return view.giving(
        query.with_shape(output), key.with_shape(keys), value.with_shape(values), query.with_shape(scores)
    )


def _scoring(op: Op, heads: Dim, key_heads: Dim, dtype: DataType | None) -> Attention:
    """What the attributes say."""
    before, after = (op.get(f"{side}_window_size", -1) for side in ("left", "right"))
    has_kernel = op.version < _FUNCTION_SINCE
    return Attention(
        heads,
        key_heads,
        op.get("scale"),
        op["softcap"],
        window_before=before if before >= 0 else None,
        window_after=0 if op["is_causal"] else after if after >= 0 else None,
        mask_floor=_LOWEST.get(dtype, -math.inf) if has_kernel and dtype else -math.inf,
        is_partial=op.get("scale", 1) <= 0 or op["softcap"] < 0 or op["is_causal"] not in (0, 1),
    )


def _padded_mask(op: Op, mask: TensorType, keys: Dim) -> Operand:
    """From opset 24, a mask that is too short hides the keys that it does not reach."""
    *rows, columns = mask.shape or [UNKNOWN]
    if op.version < 24 or op.decide(equal(columns, keys)):
        return 3
    none, hidden = [0] * len(rows), 0.0 if mask.dtype is DataType.BOOL else -math.inf
    view = Pad([*none, 0], [*none, keys - columns], value=hidden, operands=[3])
    return view.giving(mask.with_shape([*rows, keys]))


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


@rule("onnx", "FlexAttention", domain="ai.onnx.preview", kind="attention")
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
