"""onnxruntime's attention ops."""

from collections.abc import Sequence

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Dims, Op, TensorType, rule, tensor
from schemagraph.ops.kernels.blocks import divided
from schemagraph.ops.kernels.broadcast import require_stretches_to
from schemagraph.ops.kernels.window import require_bias
from schemagraph.ops.onnx.common import (
    MICROSOFT,
    Given,
    expect_any,
    first_in,
    has_output,
    implemented_unless_empty,
    padded,
    per_axis,
    require_attribute,
    require_elements,
    require_given,
    require_output,
    require_scalars,
    require_together,
    should_have_shape,
    size_in,
)
from schemagraph.ops.onnx.heads import appended, heads_of, present_cache
from schemagraph.ops.onnx.quantized import dequantized, require_per_channel
from schemagraph.ops.view import Operand, View
from schemagraph.ops.views import Attention, Elementwise, MatMul
from schemagraph.ops.views.attention import Heads, require_alike
from schemagraph.ops.views.nesting import Nest, counting, filled
from schemagraph.symbolic import UNKNOWN, Dim, at_least, at_most, equal, floordiv


def _projections(op: Op, x: TensorType, weights: TensorType, bias: Given) -> tuple[Dim, Dim]:
    """The key's head size and the value's width, after one matrix projects `x` to all three."""
    _, width = op.expect(weights, [op.shape(x, at_least=2)[-1], UNKNOWN], Code.CHANNEL_MISMATCH)
    require_bias(op, bias, width)
    if op.get("qkv_hidden_sizes"):
        query, key, value = per_axis(op, "qkv_hidden_sizes", 3, 1)
        require_attribute(op, "qkv_hidden_sizes", query == key, "equal for the query and the key")
        op.expect(weights, [UNKNOWN, query + key + value])
        widths: tuple[Dim, Dim] = key, value
    else:
        widths = (divided(op, weights, "width", width, 3),) * 2
    sizes = [divided(op, weights, "hidden size", each, op.positive("num_heads")) for each in widths]
    return sizes[0], widths[1]


def require_attention_bias(op: Op, bias: Given, scores: Dims) -> None:
    """Require that what is added to the scores has their shape. Only the batch and the heads broadcast."""
    op.expect(bias, [UNKNOWN, UNKNOWN, *scores[2:]])
    require_stretches_to(op, bias, scores)


def _shared_length(op: Op, used: Given, added: Dim, buffer: TensorType, capacity: Dim) -> Dim:
    """How many positions of a cache that is filled in place are in use afterwards."""
    require_given(op, "with a shared buffer, past_sequence_length", used)
    require_scalars(op, used)
    before = op.size(op.value_of(used)) if used else UNKNOWN
    least = added if before is UNKNOWN else before + added
    message = "{} has room for {} positions, but needs it for {}"
    op.require(at_most(least, capacity), Code.SHAPE_MISMATCH, message, buffer, capacity, least)
    return before + added


def _scoring(
    op: Op, scores: Dims, past: Dim, dtype: DataType | None, mask: int | None, added: int | None
) -> Attention:
    """What the attributes say, with the mask that two optional inputs make as its last operand."""
    nest, is_causal, penalty = Nest(op), op.get("unidirectional") == 1, op.get("mask_filter_value", -10000.0)
    view = Attention(scores[1], scores[1], op.get("scale") or None)
    view.window_after, view.offset = (0, past) if is_causal else (None, 0)
    total: Operand = added
    if mask is not None and (is_seen := _seen_keys(nest, mask, scores)):
        choices = [is_seen, filled(dtype, 0), filled(dtype, penalty)]
        total = Elementwise("select", operands=choices).giving(nest.type(is_seen).with_dtype(dtype))
        if added is not None:
            heads = (nest.type(added).shape or [UNKNOWN] * 2)[1]
            total = nest.apply("add", total, added, [scores[0], heads, *scores[2:]])
        # The kernel hides later keys by the lowest float, so a penalty as low ties with them.
        view.is_partial = is_causal and penalty < -1e38
    elif mask is not None:
        view.is_partial = True
    view.operands = [total]
    return view


def _seen_keys(nest: Nest, mask: int, scores: Dims) -> View | None:
    """Booleans that broadcast to the scores, from each sequence's length or from a flag for each key."""
    (batch, _, length, total), given = scores, nest.type(mask)
    if given.shape == (batch,):
        shape: Dims = (batch, 1, 1, total)
        pair = [nest.reshape(mask, [batch, 1, 1, 1]), counting(given.dtype, total)]
    elif given.shape in ((batch, total), (batch, length, total)):
        shape = (batch, 1, length if len(given.shape) == 3 else 1, total)
        pair = [nest.reshape(mask, shape), filled(given.dtype, 0)]
    else:
        return None
    return Elementwise("greater", operands=pair).giving(tensor(DataType.BOOL, shape))


def _self_attention(op: Op, x: TensorType, weights: TensorType, *others: Given) -> Attention:
    bias, mask, past, added, used = padded(others, 5)
    batch, length, _ = op.shape(x, 3)
    size, width = _projections(op, x.with_shape(op.shape(x, 3)), weights, bias)
    number = op["num_heads"]
    total = kept = length
    if past:
        require_output(op, "a past", 1)
        op.same(
            width, number * size, Code.SHAPE_MISMATCH, "with {}, keys and values must be equally wide", past
        )
        cached = op.expect(past, [2, batch, number, UNKNOWN, size])[3]
        total = kept = cached + length
        if op.get("past_present_share_buffer"):
            total, kept = _shared_length(op, used, length, past, cached), cached
        if op.name == "Attention":
            op.require(added is None, Code.INPUT_COUNT, "past and attention_bias cannot both be given")
    if mask and len(mask.shape or ()) == 4:  # A square, of which a corner is used.
        side = op.expect(mask, [batch, 1, UNKNOWN, op.shape(mask)[2]])[3]
        op.require(at_most(total, side), Code.SHAPE_MISMATCH, "{} covers {} of {} keys", mask, side, total)
    else:  # Where each sequence ends, and perhaps starts; one flag for all keys; or a flag for each.
        lengths = [batch], [2 * batch], [3 * batch + 2]
        expect_any(op, mask, *lengths, [1, 1], [batch, 1], [batch, total], [batch, length, total])
    require_attention_bias(op, added, (batch, number, length, total))
    is_quantized = op.name == "QAttention"
    dtype = bias.dtype if is_quantized and bias else x.dtype
    mask_at, past_at = (5, 8) if is_quantized else (3, 4)
    view = _scoring(op, (batch, number, length, total), total - length, dtype, mask and mask_at, added and 5)
    view.is_partial |= bool(op.get("do_rotary") or op.get("past_present_share_buffer"))
    keys, values = (Heads(batch, number, length, each) for each in (size, floordiv(width, number)))
    _project(op, view, dtype, keys, values, past and past_at, total)
    return view.giving(
        tensor(dtype, [batch, length, width]), tensor(dtype, [2, *values._replace(length=kept)])
    )


def _project(
    op: Op, view: Attention, dtype: DataType | None, keys: Heads, values: Heads, past: int | None, total: Dim
) -> None:
    """Give the view its queries, keys and values, as parts of one product. Both caches share a tensor."""
    nest, widths = Nest(op), [each.packed[2] for each in (keys, keys, values)]
    factors = [dequantized(nest, 0, 3, 6), dequantized(nest, 1, 4, 7)] if op.name == "QAttention" else [0, 1]
    product = MatMul(operands=[*factors, 2]).giving(tensor(dtype, [keys.batch, keys.length, sum(widths)]))
    query, *others = nest.pieces(product, widths)
    caches: list[View] = [*others]
    if past is not None or has_output(op, 1):
        whole = keys._replace(length=total)
        for index, new in enumerate(others):
            old = past and nest.reshape(
                nest.cut(past, 0, index, 1), keys._replace(length=total - keys.length)
            )
            caches[index] = present_cache(nest, old, new, keys, whole)
        both = nest.concat(0, [nest.reshape(each, [1, *whole]) for each in caches], [2, *whole])
        both.results, view.siblings = (1,), [both]
        view.is_partial |= keys != values
    view.operands = [query, *caches, *view.positions(0)]


@rule("onnx", "Attention", domain=MICROSOFT, reads_values=True, kind="attention")
def attention(op: Op, x: TensorType, weights: TensorType, *others: Given) -> Attention:
    return _self_attention(op, x, weights, *others)


@rule("onnx", "DecoderMaskedSelfAttention", domain=MICROSOFT, reads_values=True, kind="attention")
def decoder_self_attention(
    op: Op, x: TensorType, weights: TensorType, bias: TensorType, *others: Given
) -> Attention:
    """Its mask and its attention bias may be as long as the cache."""
    mask, past, _, used = others[:4]
    op.expect(mask, [op.expect(x, [UNKNOWN, 1, UNKNOWN])[0], UNKNOWN])
    view = _self_attention(op, x, weights, bias, None, past, None, used)
    view.is_partial = True
    return view


@rule("onnx", "QAttention", domain=MICROSOFT, kind="attention")
def quantized_attention(
    op: Op, x: TensorType, weights: TensorType, bias: TensorType, *others: Given
) -> Attention:
    scale, weight_scale, mask, zero, weight_zero, past = padded(others, 6)
    require_scalars(op, scale, zero)
    implemented_unless_empty(op, op.shape(x, 3)[0])
    require_per_channel(op, weights, -1, weight_scale, weight_zero)
    return _self_attention(op, x, weights, bias, mask, past)


def _check_packing(op: Op, offsets: Given, starts: Given, added: Given) -> None:
    """The inputs that say where the tokens of a batch without padding belong."""
    batch, length = op.expect(offsets, [UNKNOWN, UNKNOWN])
    op.expect(starts, [batch + 1])
    require_attention_bias(op, added, (batch, op.positive("num_heads"), length, length))


@rule("onnx", "PackedAttention", domain=MICROSOFT, kind="attention")
def packed_attention(
    op: Op, x: TensorType, weights: TensorType, bias: TensorType, *others: Given
) -> TensorType:
    _check_packing(op, *padded(others, 3))
    return x.with_shape([op.shape(x, 2)[0], _projections(op, x, weights, bias)[1]])


def _separate_heads(op: Op, query: TensorType, key: Given, value: Given) -> tuple[Heads, Heads, Heads]:
    """Queries, keys and values, from any of the ways in which they may be packed together."""
    number = op.positive("num_heads")
    op.require(key is not None or value is None, Code.MISSING_INPUT, "a value needs a key")
    if key is None and op.name != "MultiHeadAttention":
        batch, _, length, size = heads_of(op, query, "num_heads")
        return (Heads(batch, number, length, divided(op, query, "packed head size", size, 3)),) * 3
    if key is None:
        batch, length, _, _, size = op.expect(query, [UNKNOWN, UNKNOWN, number, 3, UNKNOWN])
        return (Heads(batch, number, length, size),) * 3
    queries = heads_of(op, query, "num_heads")
    if value is None:
        length = op.expect(key, [queries.batch, UNKNOWN, number, 2, queries.size])[1]
        return queries, queries._replace(length=length), queries._replace(length=length)
    packed = len(op.shape(key)) == 3
    keys, values = (heads_of(op, x, "num_heads", packed) for x in (key, value))
    require_alike(op, key, keys, queries, "batch", "number", "size")
    require_alike(op, value, values, keys, "batch", "number", "length")
    if not packed:
        op.expect(value, keys)
    return queries, keys, values


def _check_beams(op: Op, origins: Given, width: Given, batch: Dim, capacity: Dim) -> None:
    """`origins` says, for each position of each beam, which beam's cache holds it."""
    if origins:
        entries, beams, _ = op.expect(origins, [UNKNOWN, first_in(op, width) if width else UNKNOWN, capacity])
        message = "{} has {} beams for each of {} entries, but the batch is {}"
        op.same(entries * beams, batch, Code.SHAPE_MISMATCH, message, origins, beams, entries, batch)
    elif width:
        op.require(
            at_most(first_in(op, width), 1), Code.MISSING_INPUT, "several beams need cache_indirection"
        )


@rule(
    "onnx",
    "MultiHeadAttention",
    "DecoderMaskedMultiHeadAttention",
    domain=MICROSOFT,
    reads_values=True,
    kind="attention",
)
def multi_head_attention(op: Op, query: TensorType, *others: Given) -> Attention:
    if op.name == "DecoderMaskedMultiHeadAttention":
        key, value, mask, added, past_key, past_value, used, width, origins, bias = padded(others, 10)
        op.expect(query, [UNKNOWN, 1, UNKNOWN])
        shares = bool(op.get("past_present_share_buffer"))
        require_attribute(
            op, "past_present_share_buffer", shares or not (past_key or has_output(op, 1)), "1 with a cache"
        )
    else:
        key, value, bias, mask, added, past_key, past_value, used, origins = padded(others, 9)
        width, shares = None, bool(past_key and used)
    (batch, number, length, size), keys, values = _separate_heads(op, query, key, value)
    require_together(op, "past_key and past_value", past_key, past_value)
    require_bias(op, bias, number * (2 * size + values.size))
    output, new = [batch, length, number * values.size], (keys, values)
    if shares:
        require_given(op, "with a shared buffer, past_key", past_key)
        require_output(op, "a shared buffer", 1, 2)
        assert past_key
        cache = Heads(*op.expect(past_value, op.expect(past_key, keys._replace(length=UNKNOWN))))
        op.expect(past_value, values._replace(length=UNKNOWN))
        total = _shared_length(op, used, keys.length, past_key, cache.length)
        _check_beams(op, origins, width, batch, cache.length)
        keys = values = cache
    else:
        if past_key and past_key.shape:
            op.expect(past_value, past_key.shape)
        keys, values = appended(op, past_key, keys), appended(op, past_value, values)
        total = keys.length
    expect_any(op, mask, [batch], [3 * batch + 2], [batch, total], [batch, length, total])
    require_attention_bias(op, added, scores := (batch, number, length, total))
    view = Attention(number, number, is_partial=True)
    if op.name == "MultiHeadAttention" and key and value and not shares:
        view = _scoring(op, scores, total - new[0].length, query.dtype, mask and 4, added and 5)
        _connect(op, view, key, new, (keys, values))
        view.is_partial |= view.window_after == 0 and not op.decide(equal(new[0].length, length))
    return view.giving(*map(query.with_shape, [output, keys, values, scores]))


def _connect(op: Op, view: Attention, key: TensorType, new: Sequence[Heads], caches: Sequence[Heads]) -> None:
    """Give the view its queries, keys and values. Those of rank 4 come from a cache, and have their bias."""
    nest, is_packed = Nest(op), len(op.shape(key)) == 3
    _, _, _, bias, _, _, past, _ = padded(op.inputs, 8)
    operands: list[Operand] = [0, 1, 2]
    if bias:
        parts = nest.pieces(3, [each.packed[2] for each in (new[0], *new)])
        for at in range(3 if is_packed else 1):
            operands[at] = nest.apply("add", at, parts[at])
    if is_packed and has_output(op, 1) and has_output(op, 2):
        for at, added, whole in zip((1, 2), new, caches):
            operands[at] = present_cache(nest, past and 5 + at, operands[at], added, whole, output=at)
    elif past:
        view.is_partial = True
    view.operands = [*operands, *view.positions(0)]


@rule("onnx", "PackedMultiHeadAttention", domain=MICROSOFT, kind="attention")
def packed_multi_head_attention(
    op: Op, query: TensorType, key: Given, value: Given, bias: Given, *others: Given
) -> TensorType:
    require_together(op, "key and value", key, value)
    _check_packing(op, *padded(others, 3))
    if value is None:
        tokens, number, _, size = op.expect(query, [UNKNOWN, op["num_heads"], 3, UNKNOWN])
        hidden = width = number * size
    else:
        tokens, hidden = op.expect(key, op.shape(query, 2))
        tokens, width = op.expect(value, [tokens, UNKNOWN])
    require_bias(op, bias, 2 * hidden + width)
    return query.with_shape([tokens, width])


@rule("onnx", "LongformerAttention", domain=MICROSOFT, kind="attention")
def longformer_attention(op: Op, x: TensorType, *others: TensorType) -> TensorType:
    weights, _, mask, global_weights, _, is_global = others
    batch, length, hidden = shape = op.shape(x, 3)
    divided(op, x, "length", length, 2 * op.positive("window"))
    divided(op, x, "hidden size", hidden, op.positive("num_heads"))
    for matrices in (weights, global_weights):
        expect_any(op, matrices, [hidden, 3 * hidden], [3, hidden, hidden])
    for flags in (mask, is_global):
        op.expect(flags, [batch, length])
    return x.with_shape(shape)


@rule("onnx", "RelativePositionBias", domain=MICROSOFT, reads_values=True)
def relative_position_bias(op: Op, table: TensorType, queries: TensorType, keys: TensorType) -> TensorType:
    return table.with_shape([1, op.shape(table, 2)[1], size_in(op, queries), size_in(op, keys)])


@rule("onnx", "GatedRelativePositionBias", domain=MICROSOFT)
def gated_position_bias(op: Op, query: TensorType, *others: Given) -> TensorType:
    query_bias, positions, weights, bias, gates, offsets = padded(others, 6)
    batch, length = op.shape(offsets, 2) if offsets else op.shape(query, 3)[:2]
    number, hidden = op.positive("num_heads"), op.shape(query, 2 if offsets else 3)[-1]
    require_bias(op, query_bias, hidden)
    require_bias(
        op, bias, op.expect(weights, [divided(op, query, "hidden size", hidden, number), UNKNOWN])[1]
    )
    op.expect(positions, [1, number, length, length])
    op.expect(gates, [1, number, 1, 1])
    return query.with_shape([batch, number, length, length])


@rule("onnx", "RemovePadding", domain=MICROSOFT)
def remove_padding(op: Op, x: TensorType, lengths: TensorType) -> list[TensorType]:
    batch, length, hidden = op.shape(x, 3)
    require_elements(op, lengths, batch, at_least)
    should_have_shape(op, lengths, [batch])
    counts = [tensor(DataType.INT32, shape) for shape in ([batch, length], [batch + 1], [1])]
    return [x.with_shape([op.fresh(batch * length), hidden]), *counts]


@rule("onnx", "RestorePadding", domain=MICROSOFT)
def restore_padding(op: Op, x: TensorType, offsets: TensorType) -> TensorType:
    return x.with_shape([*op.shape(offsets, 2), op.shape(x, 2)[1]])
