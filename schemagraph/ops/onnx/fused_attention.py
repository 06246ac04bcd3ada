"""onnxruntime's attention ops."""

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Op, TensorType, rule, tensor
from schemagraph.ops.kernels.blocks import divided
from schemagraph.ops.kernels.broadcast import require_stretches_to
from schemagraph.ops.kernels.indexing import require_in_range
from schemagraph.ops.kernels.window import require_bias
from schemagraph.ops.onnx.attention import (
    Heads,
    appended,
    heads_of,
    require_alike,
    require_grouped,
    require_tables,
)
from schemagraph.ops.onnx.common import (
    MICROSOFT,
    Given,
    padded,
    per_axis,
    positive_in,
    require_attribute,
    require_scalars,
    require_together,
    size_in,
)
from schemagraph.ops.onnx.quantized import require_per_channel
from schemagraph.symbolic import UNKNOWN, Dim, any_of, at_most, equal, maximum, product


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


def _self_attention(
    op: Op, x: TensorType, weights: TensorType, bias: Given, mask: Given, past: Given, added: Given = None
) -> list[TensorType]:
    batch, length, _ = op.shape(x, 3)
    size, width = _projections(op, x.with_shape(op.shape(x, 3)), weights, bias)
    number = op["num_heads"]
    cached = op.expect(past, [2, batch, number, UNKNOWN, size])[3] if past else 0
    shared = past and op.get("past_present_share_buffer")
    total = UNKNOWN if shared else cached + length
    if mask and mask.shape and len(mask.shape) == 2:  # One flag for all keys will do too.
        require_stretches_to(op, mask, [batch, total])
        op.expect(mask, [UNKNOWN if mask.shape[1] == 1 else batch, UNKNOWN])
    elif mask and mask.shape and len(mask.shape) == 3:
        op.expect(mask, [batch, length, total])
    require_stretches_to(op, added, [batch, number, length, total])
    present = [2, batch, number, cached if shared else total, size]
    return [x.with_shape([batch, length, width]), x.with_shape(present)]


@rule("onnx", "Attention", "DecoderMaskedSelfAttention", domain=MICROSOFT)
def attention(
    op: Op,
    x: TensorType,
    weights: TensorType,
    bias: Given = None,
    mask: Given = None,
    past: Given = None,
    added: Given = None,
    *decoding: Given,
) -> list[TensorType]:
    return _self_attention(op, x, weights, bias, mask, past, added)


@rule("onnx", "QAttention", domain=MICROSOFT)
def quantized_attention(
    op: Op, x: TensorType, weights: TensorType, bias: TensorType, *others: Given
) -> list[TensorType]:
    scale, weight_scale, mask, zero, weight_zero, past = padded(others, 6)
    require_scalars(op, scale, zero)
    require_per_channel(op, weights, -1, weight_scale, weight_zero)
    return [each.with_dtype(bias.dtype) for each in _self_attention(op, x, weights, bias, mask, past)]


@rule("onnx", "PackedAttention", domain=MICROSOFT)
def packed_attention(
    op: Op, x: TensorType, weights: TensorType, bias: TensorType, *others: Given
) -> TensorType:
    return x.with_shape([op.shape(x, 2)[0], _projections(op, x, weights, bias)[1]])


def _separate_heads(op: Op, query: TensorType, key: Given, value: Given) -> tuple[Heads, Heads, Heads]:
    """Queries, keys and values, from any of the ways in which they may be packed together."""
    number = op.positive("num_heads")
    if key is None and len(op.shape(query)) == 3:
        batch, _, length, size = heads_of(op, query, "num_heads")
        return (Heads(batch, number, length, divided(op, query, "packed head size", size, 3)),) * 3
    if key is None:
        batch, length, _, _, size = op.expect(query, [UNKNOWN, UNKNOWN, number, 3, UNKNOWN])
        return (Heads(batch, number, length, size),) * 3
    queries = heads_of(op, query, "num_heads")
    if value is None:
        length = op.expect(key, [queries.batch, UNKNOWN, number, 2, queries.size])[1]
        return queries, queries._replace(length=length), queries._replace(length=length)
    keys, values = (heads_of(op, x, "num_heads", packed=len(op.shape(x)) == 3) for x in (key, value))
    require_alike(op, key, keys, queries, "batch", "number", "size")
    require_alike(op, value, values, keys, "batch", "number", "length")
    if len(op.shape(key)) == 4:
        op.expect(value, keys)
    return queries, keys, values


@rule("onnx", "MultiHeadAttention", "DecoderMaskedMultiHeadAttention", domain=MICROSOFT)
def multi_head_attention(op: Op, query: TensorType, *others: Given) -> list[TensorType]:
    key, value, *rest = padded(others, 10)
    is_decoder = op.name != "MultiHeadAttention"
    _, added, past_key, past_value, used = rest[:5] if is_decoder else rest[1:6]
    (batch, number, length, size), keys, values = _separate_heads(op, query, key, value)
    require_together(op, "past_key and past_value", past_key, past_value)
    require_bias(op, rest[7 if is_decoder else 0], number * (2 * size + values.size))
    if past_key and past_value and (used or op.get("past_present_share_buffer")):
        keys, values = Heads(*op.shape(past_key, 4)), Heads(*op.shape(past_value, 4))
        total: Dim = UNKNOWN
    else:
        keys, values = appended(op, past_key, keys), appended(op, past_value, values)
        total = keys.length
        if past_value:
            require_alike(op, past_value, values, keys, "length")
    require_stretches_to(op, added, [batch, number, length, total])
    shapes = [batch, length, number * values.size], keys, values, [batch, number, length, total]
    return list(map(query.with_shape, shapes))


@rule("onnx", "PackedMultiHeadAttention", domain=MICROSOFT)
def packed_multi_head_attention(
    op: Op, query: TensorType, key: Given, value: Given, *others: Given
) -> TensorType:
    if value is not None:
        return query.with_shape(op.expect(value, [op.shape(query, 2)[0], UNKNOWN]))
    tokens, number, _, size = op.expect(query, [UNKNOWN, op.positive("num_heads"), 3, UNKNOWN])
    return query.with_shape([tokens, number * size])


def _grouped_head_size(op: Op, query: TensorType, key: Given, hidden: Dim) -> Dim:
    """With no key, the query holds the keys and the values too."""
    number, key_number = op.positive("num_heads"), op.positive("kv_num_heads")
    require_grouped(op, number, key_number)
    return divided(op, query, "hidden size", hidden, number if key else number + 2 * key_number)


def _total_length(op: Op, batch: Dim, last_positions: TensorType, total: TensorType, *others: Given) -> Dim:
    require_together(op, "cos_cache and sin_cache", *padded(others, 2))
    count = UNKNOWN if last_positions.shape is None else product(last_positions.shape)
    op.same(
        count, batch, Code.SHAPE_MISMATCH, "{} has {} lengths for a batch of {}", last_positions, count, batch
    )
    positive_in(op, total)
    return size_in(op, total)


@rule("onnx", "GroupQueryAttention", "SparseAttention", domain=MICROSOFT, reads_values=True)
def group_query_attention(
    op: Op,
    query: TensorType,
    key: Given,
    value: Given,
    past_key: Given,
    past_value: Given,
    *others: TensorType,
) -> list[TensorType]:
    batch, length, hidden = op.shape(query, 3)
    size = _grouped_head_size(op, query, key, hidden)
    number, key_number = op["num_heads"], op["kv_num_heads"]
    op.expect(value, op.expect(key, [batch, UNKNOWN, key_number * size]))
    # A cache of 4-bit numbers holds two in each element.
    stored = UNKNOWN if past_key and past_key.dtype is not query.dtype else size
    cache = Heads(
        *op.expect(past_value, op.expect(past_key, [batch, key_number, UNKNOWN if past_key else 0, stored]))
    )
    total: Dim = UNKNOWN
    if op.name == "GroupQueryAttention":
        total = _total_length(op, batch, *others)
        if not op.get(
            "sliding_window_cache"
        ):  # A past that is long enough is a buffer, and is filled in place.
            if past_key and others[1].values and not padded(others, 12)[11]:
                added = op.shape(key or query, 3)[1]
                fits = any_of([equal(total, cache.length + added), at_most(total, cache.length)])
                message = "the total length is {}, but {} holds {} positions and {} are added"
                op.require(fits, Code.SHAPE_MISMATCH, message, total, past_key, cache.length, added)
            cache = cache._replace(length=maximum(cache.length, total))
    present = (past_key or query).with_shape(cache)
    output, scores = [batch, length, number * size], [batch, number, length, total]
    return [query.with_shape(output), present, present, query.with_shape(scores)]


@rule("onnx", "PagedAttention", domain=MICROSOFT)
def paged_attention(
    op: Op,
    query: TensorType,
    key: Given,
    value: Given,
    key_cache: TensorType,
    value_cache: Given,
    *others: Given,
) -> list[TensorType]:
    tokens, hidden = op.shape(query, 2)
    size = op.get("v_head_size") or _grouped_head_size(op, query, key, hidden)
    return [query.with_shape([tokens, op["num_heads"] * size]), key_cache, value_cache or key_cache]


@rule("onnx", "LongformerAttention", domain=MICROSOFT)
def longformer_attention(op: Op, x: TensorType, weights: TensorType, *others: Given) -> TensorType:
    shape = op.shape(x, 3)
    divided(op, x, "length", shape[1], 2 * op.positive("window"))
    return x.with_shape(shape)


@rule("onnx", "RotaryEmbedding", "MRotaryEmbedding", domain=MICROSOFT, reads_values=True)
def rotary_embedding(
    op: Op, x: TensorType, positions: TensorType, cosines: TensorType, sines: TensorType
) -> TensorType:
    shape = op.shape(x, at_least=3)
    rows, half = require_tables(op, cosines, sines, (UNKNOWN, UNKNOWN))
    message = "{} is for {} elements, but {} has only {}"
    op.require(at_most(2 * half, shape[-1]), Code.SHAPE_MISMATCH, message, cosines, 2 * half, x, shape[-1])
    if positions.shape and op.name == "RotaryEmbedding":
        if len(positions.shape) == 1:  # The first position, from which the others count up.
            op.value_of(positions)
        else:
            op.expect(positions, [UNKNOWN, shape[-2]])
            require_stretches_to(op, positions, [shape[0], shape[-2]])
        require_in_range(op, positions, rows, negative=False)
    return x.with_shape(shape)


@rule("onnx", "GemmaRotaryEmbedding", domain=MICROSOFT)
def gemma_rotary_embedding(op: Op, angles: TensorType, *halves: TensorType) -> list[TensorType]:
    return [halves[0], halves[2]]


@rule("onnx", "RelativePositionBias", domain=MICROSOFT, reads_values=True)
def relative_position_bias(op: Op, table: TensorType, queries: TensorType, keys: TensorType) -> TensorType:
    return table.with_shape([1, op.shape(table, 2)[1], size_in(op, queries), size_in(op, keys)])


@rule("onnx", "GatedRelativePositionBias", domain=MICROSOFT)
def gated_position_bias(op: Op, query: TensorType, *others: Given) -> TensorType:
    offsets = padded(others, 6)[5]
    batch, length = op.shape(offsets, 2) if offsets else op.shape(query, 3)[:2]
    return query.with_shape([batch, op.positive("num_heads"), length, length])


@rule("onnx", "RemovePadding", domain=MICROSOFT)
def remove_padding(op: Op, x: TensorType, lengths: TensorType) -> list[TensorType]:
    batch, length, hidden = op.shape(x, 3)
    counts = [tensor(DataType.INT32, shape) for shape in ([batch, length], [batch + 1], [1])]
    return [x.with_shape([op.fresh(batch * length), hidden]), *counts]


@rule("onnx", "RestorePadding", domain=MICROSOFT)
def restore_padding(op: Op, x: TensorType, offsets: TensorType) -> TensorType:
    return x.with_shape([*op.shape(offsets, 2), op.shape(x, 2)[1]])
