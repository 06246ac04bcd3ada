"""Rotary position embeddings."""

from schemagraph.ops import Code, Dims, Op, TensorType, rule
from schemagraph.ops.kernels.blocks import divided
from schemagraph.ops.kernels.broadcast import require_stretches_to
from schemagraph.ops.kernels.indexing import require_in_range
from schemagraph.ops.onnx.common import (
    MICROSOFT,
    Given,
    expect_any,
    not_negative,
    per_axis,
    require_attribute,
    require_rank,
)
from schemagraph.ops.onnx.heads import heads_of
from schemagraph.ops.view import Operand
from schemagraph.ops.views import Rotary
from schemagraph.ops.views.attention import Heads
from schemagraph.ops.views.nesting import Nest, counting
from schemagraph.symbolic import UNKNOWN, Dim, at_most, divisible, equal, floordiv


def require_tables(op: Op, cosines: Given, sines: Given, expected: Dims = (UNKNOWN, UNKNOWN)) -> Dims:
    """The shape of the two tables of a rotary embedding."""
    return op.expect(sines, op.expect(cosines, expected))


def require_rows(op: Op, table: TensorType, rows: Dim, length: Dim) -> None:
    """Require that a table has a row for each position of a sequence."""
    message = "{} has {} rows, too few for a sequence of {}"
    op.require(at_most(length, rows), Code.INDEX_OUT_OF_RANGE, message, table, rows, length)


def _rotated_size(op: Op, x: TensorType, size: Dim) -> Dim:
    """How many elements of each head are rotated."""
    rotated: Dim = not_negative(op, "rotary_embedding_dim") or size
    op.require(
        at_most(rotated, size),
        Code.SHAPE_MISMATCH,
        "{} has heads of {}, too few to rotate {}",
        x,
        size,
        rotated,
    )
    op.should(divisible(rotated, 2), "{} elements of each head cannot be rotated in pairs", rotated)
    return rotated


@rule("onnx", "RotaryEmbedding", reads_values=True, kind="rotary")
def rotary_embedding(
    op: Op, x: TensorType, cosines: TensorType, sines: TensorType, positions: Given = None
) -> Rotary:
    not_negative(op, "num_heads")
    batch, number, length, size = heads_of(op, x, "num_heads", packed=len(op.shape(x)) == 3)
    half = floordiv(rotated := _rotated_size(op, x, size), 2)
    if positions is None:
        require_tables(op, cosines, sines, (UNKNOWN, UNKNOWN, half))
        require_stretches_to(op, cosines, [batch, length, half])
    else:
        rows, _ = require_tables(op, cosines, sines, (UNKNOWN, half))
        op.expect(positions, [batch, length])
        require_in_range(op, positions, rows, negative=False)
        require_rows(op, cosines, rows, length)
    return _rotary(op, x, cosines, number, rotated)


def _rotary(op: Op, x: TensorType, cosines: TensorType, heads: Dim, rotated: Dim) -> Rotary:
    """The view needs tables with just one column for each rotated pair."""
    is_paired = cosines.shape and op.decide(equal(2 * cosines.shape[-1], rotated))
    is_plain = (
        op.get("interleaved", 0) in (0, 1) and op.get("scale", 1) == 1 and not op.get("is_packed_batching")
    )
    view = Rotary(heads, bool(op.get("interleaved")), is_partial=not (is_paired and is_plain))
    return view.giving(x.with_shape(x.shape))


def _fused_operands(op: Op, x: TensorType, cosines: TensorType, sines: TensorType) -> tuple[Heads, Dim, Dim]:
    """The heads of `x`, the rows of the tables, and how many elements of each head are rotated."""
    rows, half = require_tables(op, cosines, sines)
    number, packed = not_negative(op, "num_heads"), len(require_rank(op, x, 3, 4)) == 3
    require_attribute(
        op,
        "num_heads",
        number > 0 or op.get("rotary_embedding_dim", 0) <= 0,
        "positive with rotary_embedding_dim",
    )
    if packed and not number:  # The tables tell the size of a head.
        batch, length, hidden = op.shape(x)
        heads = Heads(batch, divided(op, x, "hidden size", hidden, 2 * half), length, 2 * half)
    else:
        heads = heads_of(op, x, "num_heads", packed)
    rotated = _rotated_size(op, x, heads.size)
    expect_any(op, cosines, *([rows, floordiv(size, 2)] for size in dict.fromkeys([rotated, heads.size])))
    if not op.get("is_packed_batching"):
        require_rows(op, cosines, rows, heads.length)
    return heads, rows, rotated


@rule("onnx", "RotaryEmbedding", domain=MICROSOFT, reads_values=True, kind="rotary")
def fused_rotary_embedding(
    op: Op, x: TensorType, positions: TensorType, cosines: TensorType, sines: TensorType
) -> Rotary:
    (batch, number, length, _), rows, rotated = _fused_operands(op, x, cosines, sines)
    expect_any(op, positions, (), [1], [batch, length])
    counts_up = len(positions.shape or ()) < 2  # From the one position that is given.
    require_in_range(op, positions, rows - length + 1 if counts_up else rows, negative=False)
    view = _rotary(op, x, cosines, number, rotated)
    each: Operand = Nest(op).apply("add", counting(positions.dtype, length), 1) if counts_up else 1
    view.operands = (0, 2, 3, each)
    view.is_partial |= positions.shape is None
    return view


@rule("onnx", "MRotaryEmbedding", domain=MICROSOFT, reads_values=True)
def multimodal_rotary_embedding(
    op: Op, x: TensorType, positions: TensorType, cosines: TensorType, sines: TensorType
) -> TensorType:
    """Each token has a position in time, height and width, and each of those turns a section of a head."""
    op.choice("mrope_layout", 0, 1)
    if len(op.shape(x)) == 3:
        op.positive("num_heads")
    (batch, _, length, _), rows, rotated = _fused_operands(op, x, cosines, sines)
    covered = 2 * sum(per_axis(op, "mrope_section", 3, 0, least=0))
    message = "mrope_section covers {} elements, but {} are rotated"
    op.require(
        equal(covered, rotated), Code.BAD_ATTRIBUTE, message, covered, rotated, attribute="mrope_section"
    )
    op.expect(positions, [3, batch, length])
    require_in_range(op, positions, rows, negative=False)
    return x.with_shape(x.shape)


@rule("onnx", "GemmaRotaryEmbedding", domain=MICROSOFT)
def gemma_rotary_embedding(
    op: Op, angles: TensorType, query: TensorType, *others: TensorType
) -> list[TensorType]:
    batch, length, size = op.shape(angles, 3)
    op.expect(query, [batch, UNKNOWN, length, size])
    return [query, others[1]]
