"""onnxruntime's attention ops in which several query heads share a key head and its cache."""

from collections.abc import Sequence

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Op, TensorType, rule
from schemagraph.ops.kernels.blocks import divided
from schemagraph.ops.kernels.indexing import require_in_range
from schemagraph.ops.onnx.common import (
    MICROSOFT,
    Given,
    has_output,
    has_shape,
    padded,
    positive_in,
    require_attribute,
    require_elements,
    require_given,
    require_output,
    require_present,
    require_scalars,
    require_together,
    should_have_shape,
)
from schemagraph.ops.onnx.fused_attention import require_attention_bias
from schemagraph.ops.onnx.heads import unpacked
from schemagraph.ops.onnx.rotary import require_rows, require_tables
from schemagraph.ops.view import Operand
from schemagraph.ops.views import Attention, Pad, Rotary, UpdateCache
from schemagraph.ops.views.attention import Heads, require_grouped
from schemagraph.ops.views.nesting import Nest, counting, filled, size_as_tensor
from schemagraph.symbolic import (
    UNKNOWN,
    Dim,
    all_of,
    any_of,
    at_least,
    at_most,
    divisible,
    equal,
    floordiv,
    maximum,
    minimum,
    unequal,
)

_QUANTIZATIONS = ("NONE", "PER_TENSOR", "PER_CHANNEL")


def _head_size(op: Op, query: TensorType, key: Given, hidden: Dim) -> Dim:
    """With no key, the query holds the keys and the values too."""
    number, key_number = op.positive("num_heads"), op.positive("kv_num_heads")
    require_grouped(op, number, key_number)
    return divided(op, query, "hidden size", hidden, number if key else number + 2 * key_number)


def _operands(op: Op, query: TensorType, key: Given, value: Given) -> tuple[Heads, Heads]:
    """The queries, and the keys that are added to the cache."""
    require_together(op, "key and value", key, value)
    batch, length, hidden = op.shape(query, 3)
    size = _head_size(op, query, key, hidden)
    divided(op, query, "head size", size, 8)
    _, added, _ = op.expect(
        value, op.expect(key, [batch, UNKNOWN if key else length, op["kv_num_heads"] * size])
    )
    return Heads(batch, op["num_heads"], length, size), Heads(batch, op["kv_num_heads"], added, size)


def _rotary_rows(op: Op, cosines: Given, sines: Given, size: Dim, total: Dim) -> Dim:
    """How many positions the rotary tables have, which must be `total` or more."""
    require_together(op, "cos_cache and sin_cache", cosines, sines)
    if op.get("do_rotary") == 1:
        require_given(op, "with do_rotary, cos_cache", cosines)
    rows, half = require_tables(op, cosines, sines)
    if cosines:
        divided(op, cosines, "width", half, 8)
        fits = all_of([divisible(size, 16), at_most(2 * half, size)])
        message = "{} rotates {} elements, so heads must be a multiple of 16 from that up, not {}"
        op.require(fits, Code.SHAPE_MISMATCH, message, cosines, 2 * half, size)
        require_rows(op, cosines, rows, total)
    return rows


def _stored_size(op: Op, past: Given, keys: Heads, scales: Sequence[Given]) -> Dim:
    """The last dim of the cache, which may be quantised and then packed."""
    modes = [op.get(name).upper() for name in ("k_quant_type", "v_quant_type")]
    for name, mode, scale in zip("kv", modes, scales):
        require_attribute(op, f"{name}_quant_type", mode in _QUANTIZATIONS, "one of {}", _QUANTIZATIONS)
        if mode != "NONE":
            require_given(op, f"with a quantised cache, {name}_scale", scale)
            require_output(op, "a quantised cache", 1)
            assert scale
            require_elements(op, scale, 1 if mode == "PER_TENSOR" else keys.number * keys.size)
    if modes[0] == "NONE":
        op.choice("kv_cache_bit_width", 0)
        return keys.size
    require_present(op, "kv_cache_bit_width")
    is_packed = op.choice("kv_cache_bit_width", 8, 4) == 4
    if past and past.dtype:
        allowed = [DataType.UINT8] if is_packed else [DataType.INT8, DataType.FLOAT8_E4M3FN]
        message = "{} is {}, which cannot hold a cache of {} bits"
        op.require(
            past.dtype in allowed, Code.DTYPE_MISMATCH, message, past, past.dtype, op["kv_cache_bit_width"]
        )
    return floordiv(keys.size, 2) if is_packed else keys.size


def _check_options(op: Op) -> None:
    causal, window = op.choice("causal", 1, 0), op["local_window_size"]
    require_attribute(op, "local_window_size", causal or window == -1, "-1 unless causal")
    valid = bool(op.choice("qk_output", 0, 1, 2)) == has_output(op, 3)
    require_attribute(op, "qk_output", valid, "1 or 2 with output 3, and 0 without")
    if has_output(op, 1) or has_output(op, 2):
        require_output(op, "a present cache", 1, 2)
    if op["sliding_window_cache"] == 1:
        op.positive("local_window_size")
        require_output(op, "sliding_window_cache", 1)


def _present_length(op: Op, past: Dim, added: Dim, total: Dim, is_padded: bool) -> Dim:
    """A past that is long enough is a buffer, and is filled in place. Otherwise the new keys are appended."""
    if op["sliding_window_cache"] == 1:
        window, message = op["local_window_size"], "the cache holds {} positions, too few for a window of {}"
        op.require(at_least(past, window), Code.SHAPE_MISMATCH, message, past, window)
        return past
    if not is_padded:
        fits = any_of([equal(total, past + added), all_of([at_most(added, total), at_most(total, past)])])
        message = "the total length is {}, but the cache holds {} positions and {} are added"
        op.require(fits, Code.SHAPE_MISMATCH, message, total, past, added)
    return maximum(past, total)


@rule("onnx", "GroupQueryAttention", domain=MICROSOFT, reads_values=True, kind="attention")
def group_query_attention(
    op: Op,
    query: TensorType,
    key: Given,
    value: Given,
    past_key: Given,
    past_value: Given,
    lasts: TensorType,
    stated_total: TensorType,
    *others: Given,
) -> Attention:
    cosines, sines, positions, bias, sinks, *scales, query_norm, key_norm, counts = padded(others, 10)
    _check_options(op)
    queries, keys = _operands(op, query, key, value)
    batch, number, length, size = queries
    require_together(op, "past_key and past_value", past_key, past_value)
    stored = _stored_size(op, past_key, keys, scales)
    cache = keys._replace(length=UNKNOWN if past_key else 0, size=stored)
    cache = Heads(*op.expect(past_value, op.expect(past_key, cache)))
    # With no new keys, it reads a cache that another layer has filled.
    fits = any_of([equal(keys.length, length), past_key is not None and equal(keys.length, 0)])
    op.require(fits, Code.SHAPE_MISMATCH, "there are {} keys for {} queries", keys.length, length)
    require_scalars(op, stated_total)
    total = positive_in(op, stated_total)
    present = _present_length(op, cache.length, keys.length, total, counts is not None)
    rows = _rotary_rows(op, cosines, sines, size, length if total is UNKNOWN else total)
    _check_lasts(op, lasts, batch, present)
    if counts:
        _check_padded_queries(op, counts, lasts, queries, total, cache.length)
    else:
        _check_whole_queries(op, lasts, queries, total)
    if positions:
        _check_positions(op, positions, queries, total, rows if op.get("do_rotary") == 1 else None)
    require_attention_bias(op, bias, (batch, number, length, total))
    op.expect(sinks, [number])
    require_together(op, "q_norm_weight and k_norm_weight", query_norm, key_norm)
    op.expect(key_norm, op.expect(query_norm, [size]))
    if total is UNKNOWN:
        total = op.fresh()
        present = cache.length if op["sliding_window_cache"] == 1 else maximum(cache.length, total)
    kept = (past_key or query).with_shape(cache._replace(length=present))
    view = _grouped_view(op, queries, keys, kept, total)
    is_plain = op["k_quant_type"].upper() == op["v_quant_type"].upper() == "NONE" and not (
        counts or query_norm
    )
    view.is_partial |= (
        not (is_plain and op.decide(equal(keys.length, length))) or op["sliding_window_cache"] == 1
    )
    return view.giving(
        query.with_shape(queries.packed), kept, kept, query.with_shape([batch, number, length, total])
    )


def _grouped_view(op: Op, queries: Heads, keys: Heads, cache: TensorType, total: Dim) -> Attention:
    """Rotates the queries and the new keys, adds the keys and the values to their caches, and attends."""
    nest, window = Nest(op), op["local_window_size"]
    _, is_apart, _, past, _, _, _, _, _, _, bias, sinks = padded(op.inputs, 12)
    view = Attention(queries.number, keys.number, op.get("scale") or None, op.get("softcap", 0.0))
    view.window_before, view.window_after = window - 1 if window > 0 else None, 0 if op["causal"] else None
    view.is_partial = view.softcap < 0 or window == 0 or bool(past and not has_output(op, 1))
    if window > 0:  # onnxruntime's kernels disagree on the window of a prompt's padding.
        is_clear = any_of([at_most(queries.length, window), unequal(queries.length, total)])
        view.is_partial |= not op.decide(is_clear)
    lengths = nest.apply("add", nest.reshape(5, [queries.batch]), 1.0)
    starts = _starts(op, lengths, queries.length, total)
    widths = [each.packed[2] for each in (queries, keys, keys)]
    parts: Sequence[Operand] = (0, 1, 2) if is_apart else nest.pieces(0, widths)
    query, key, value = parts
    if op.get("do_rotary") == 1:
        positions = _positions(op, starts, queries, total)
        view.is_partial |= positions is None
        query, key = (
            Rotary(heads.number, op.get("rotary_interleaved") == 1, operands=(x, 7, 8, positions)).giving(
                nest.type(0).with_shape(heads.packed)
            )
            for x, heads in ((query, queries), (key, keys))
        )
    caches = [
        UpdateCache(2, True, operands=(unpacked(nest, x, keys), 2 + at, starts), results=(at,)).giving(cache)
        for at, x in ((1, key), (2, value))
    ]
    zeros = filled(nest.type(0).dtype, 0, [queries.number]) if op.get("smooth_softmax") == 1 else None
    mask = bias and _padded_bias(op, bias, op.shape(cache)[2])
    view.operands = (query, *caches, mask, starts, lengths, 11 if sinks else zeros)
    return view


def _starts(op: Op, lengths: Operand, added: Dim, total: Dim) -> Operand:
    """Where each sequence's new tokens start. They end at its length, unless they are a prompt."""
    nest = Nest(op)
    starts = nest.apply("subtract", lengths, size_as_tensor(DataType.INT32, added))
    if op.decide(equal(added, total)) is False:
        return starts
    return nest.apply("multiply", starts, size_as_tensor(DataType.INT32, minimum(total - added, 1)))


def _positions(op: Op, starts: Operand, queries: Heads, total: Dim) -> Operand:
    """Each token's row of the rotary tables. Absent if that depends on whether the tokens are a prompt."""
    nest, (batch, _, length, _), given = Nest(op), queries, padded(op.inputs, 10)[9]
    if given is None:
        return nest.apply(
            "add", nest.reshape(starts, [batch, 1]), counting(DataType.INT32, length), [batch, length]
        )
    is_prompt = op.decide(equal(length, total))
    if is_prompt is None or given.shape != (batch, length):
        return None
    first = nest.reshape(nest.cut(nest.cut(9, 0, 0, 1), 1, 0, 1), ())
    return nest.apply("add", counting(given.dtype, length), first) if is_prompt else 9


def _padded_bias(op: Op, bias: TensorType, capacity: Dim) -> Operand:
    """The attention bias, with a column for each position of the cache."""
    *rows, columns = op.shape(bias, 4)
    if op.decide(equal(columns, capacity)):
        return 10
    return Pad([0] * 4, [0, 0, 0, capacity - columns], operands=[10]).giving(
        bias.with_shape([*rows, capacity])
    )


def _check_lasts(op: Op, lasts: TensorType, batch: Dim, present: Dim) -> None:
    """`lasts` has the position of each sequence's last token."""
    if lasts.shape is not None:
        op.shape(lasts, at_least=1)
    require_elements(op, lasts, batch, code=Code.SHAPE_MISMATCH)
    require_in_range(op, lasts, UNKNOWN if op["sliding_window_cache"] == 1 else present, negative=False)


def _check_padded_queries(
    op: Op, counts: TensorType, lasts: TensorType, queries: Heads, total: Dim, past: Dim
) -> None:
    """`counts` says how many of each sequence's queries are not padding."""
    op.choice("causal", 1)
    require_output(op, "query_seqlens", 1)
    op.expect(counts, [queries.batch])
    require_in_range(op, counts, queries.length + 1, negative=False)
    require_in_range(op, lasts, total, negative=False)
    for count, last in zip(counts.values or (), lasts.values or ()):
        cached = last + 1 - count
        fits = all_of([at_least(cached, 0), op["sliding_window_cache"] == 1 or at_most(cached, past)])
        op.require(fits, Code.BAD_VALUE, "{} leaves {} tokens to a past of {}", counts, cached, past)


def _check_whole_queries(op: Op, lasts: TensorType, queries: Heads, total: Dim) -> None:
    batch, _, length, _ = queries
    is_prompt = equal(length, total)
    message = "several queries after a past need a batch of 1, not {}"
    op.require(any_of([equal(batch, 1), at_most(length, 1), is_prompt]), Code.SHAPE_MISMATCH, message, batch)
    for last in dict.fromkeys(lasts.values or ()):
        message = "{} ends a sequence at {}, too early for {} queries"
        op.require(
            any_of([is_prompt, at_least(last + 1, length)]), Code.BAD_VALUE, message, lasts, last, length
        )


def _check_positions(op: Op, positions: TensorType, queries: Heads, total: Dim, rows: Dim | None) -> None:
    """The positions index rotary tables of `rows` rows, or are not used."""
    batch, _, length, _ = queries
    if positions.shape is not None:
        _, count, *_ = op.expect(positions, [batch, *op.shape(positions, at_least=2)[1:]])
        message = "{} has {} positions for {} queries"
        op.require(at_least(count, length), Code.SHAPE_MISMATCH, message, positions, count, length)
        should_have_shape(op, positions, [batch, length])
    if rows is None or not positions.values:
        return
    if op.decide(equal(length, total)):  # A prompt counts up from its first position.
        first = positions.values[0]
        fits = all_of([at_least(first, 0), at_most(first + length, rows)])
        message = "{} starts {} positions at {}, but the rotary tables have {} rows"
        op.require(fits, Code.INDEX_OUT_OF_RANGE, message, positions, length, first, rows)
    elif op.decide(all_of([unequal(length, total), has_shape(positions, [batch, length])])):
        require_in_range(op, positions, rows, negative=False)


@rule("onnx", "SparseAttention", domain=MICROSOFT, reads_values=True, kind="attention")
def sparse_attention(
    op: Op, query: TensorType, key: Given, value: Given, *others: TensorType
) -> list[TensorType]:
    """The blocks that are attended to are listed by row and by column, in one layout or several."""
    past_key, past_value, by_row, by_column, stated, lengths, *tables = others
    (batch, number, length, size), keys = _operands(op, query, key, value)
    op.expect(key, [batch, length, UNKNOWN])
    cache = Heads(*op.expect(past_value, op.expect(past_key, keys._replace(length=UNKNOWN))))
    layouts, edges = op.shape(by_row, 2)
    require_grouped(op, number, layouts)
    _, listed = op.expect(by_column, [layouts, UNKNOWN])
    message = "{} lists {} blocks of a layout with {} rows"
    op.require(
        at_most(listed, (edges - 1) * (edges - 1)), Code.SHAPE_MISMATCH, message, by_column, listed, edges - 1
    )
    op.expect(lengths, [batch])
    total = op.value_of(stated)
    for limit, room in ((past_key, cache.length), (by_row, (edges - 1) * op.positive("sparse_block_size"))):
        message = "{} has room for {} positions, but the total length is {}"
        op.require(at_most(total, room), Code.SHAPE_MISMATCH, message, limit, room, total)
    if op.get("do_rotary") == 1:
        cosines, sines = padded(tables, 2)
        _rotary_rows(op, cosines, sines, size, total)
    return [query.with_shape([batch, length, number * size]), *[past_key.with_shape(cache)] * 2]


@rule("onnx", "PagedAttention", domain=MICROSOFT, kind="attention", pure=False)
def paged_attention(
    op: Op, query: TensorType, key: Given, value: Given, key_cache: TensorType, *others: Given
) -> list[TensorType]:
    value_cache, starts, past_lengths, pages, cosines, sines, slots, sinks = padded(others, 8)
    tokens, hidden = op.shape(query, 2)
    size = op.get("v_head_size") or _head_size(op, query, key, hidden)
    [batch] = op.expect(past_lengths, [UNKNOWN])
    op.expect(starts, [batch + 1])
    op.expect(pages, [batch, UNKNOWN])
    op.expect(key, [tokens, UNKNOWN])
    op.expect(value, [tokens, UNKNOWN])
    op.expect(slots, [tokens])
    op.expect(sinks, [op["num_heads"]])
    require_together(op, "cos_cache and sin_cache", cosines, sines)
    return [
        query.with_shape([tokens, op["num_heads"] * size]),
        key_cache.with_shape(op.shape(key_cache, 4)),
        value_cache or key_cache,
    ]
