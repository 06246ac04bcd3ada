"""Einstein summation."""

import re
from collections import Counter
from collections.abc import Sequence

from schemagraph.ops import Code, Dims, Op, TensorType
from schemagraph.ops.kernels.broadcast import broadcast_shapes
from schemagraph.symbolic import UNKNOWN, Dim

_ELLIPSIS = "..."
_TERM = re.compile(r"([A-Za-z]*)(\.\.\.)?([A-Za-z]*)")


def einsum(
    op: Op, equation: str, inputs: Sequence[TensorType], *, stretches: bool = True, repeats: bool = False
) -> TensorType:
    """The result of `equation`. With `stretches`, a letter's size of 1 broadcasts between inputs.

    With `repeats`, the output may have a letter twice, which makes a diagonal.
    """
    left, arrow, right = "".join(equation.split()).partition("->")
    terms = left.split(",")
    _require(op, len(terms) == len(inputs), f"has {len(terms)} terms for {len(inputs)} inputs")
    sizes: dict[str, Dim] = {}
    batch: Dims | None = ()
    for term, x in zip(terms, inputs):
        letters, covered = _read(op, term, x)
        batch = None if batch is None or covered is None else broadcast_shapes(op, batch, covered)
        for letter, size in letters.items():
            if letter not in sizes:
                sizes[letter] = size
            elif stretches:
                [sizes[letter]] = broadcast_shapes(op, (sizes[letter],), (size,))
            else:
                sizes[letter] = _same(op, x, letter, sizes[letter], size)
    if not arrow:  # The letters that occur once, in alphabetical order.
        counts = Counter(left)
        right = _ELLIPSIS + "".join(sorted(letter for letter in sizes if counts[letter] == 1))
    before, ellipsis, after = _parts(op, right)
    _require(op, repeats or len(set(before + after)) == len(before + after), "repeats a letter in its output")
    _require(op, set(before + after) <= sizes.keys(), "has a letter in its output that no input has")
    _require(op, bool(ellipsis) or not batch, "has an ellipsis in an input, but none in its output")
    middle = batch if ellipsis else ()
    if middle is None:
        return inputs[0].with_shape(None)
    return inputs[0].with_shape([*map(sizes.__getitem__, before), *middle, *map(sizes.__getitem__, after)])


def _read(op: Op, term: str, x: TensorType) -> tuple[dict[str, Dim], Dims | None]:
    """The size of each of a term's letters, and the dims that its ellipsis covers."""
    before, ellipsis, after = _parts(op, term)
    named = len(before + after)
    if ellipsis and x.shape is None:
        return dict.fromkeys(before + after, UNKNOWN), None
    shape = op.shape(x, at_least=named) if ellipsis else op.shape(x, named)
    end = len(shape) - len(after)
    letters: dict[str, Dim] = {}
    for letter, size in zip(before + after, shape[: len(before)] + shape[end:]):
        letters[letter] = _same(op, x, letter, letters.get(letter, size), size)
    return letters, shape[len(before) : end]


def _parts(op: Op, term: str) -> tuple[str, ...]:
    """The letters before a term's ellipsis, the ellipsis or nothing, and the letters after it."""
    match = _TERM.fullmatch(term)
    _require(op, match is not None, f"has the malformed term {term!r}")
    assert match
    return match.groups("")


def _same(op: Op, x: TensorType, letter: str, known: Dim, size: Dim) -> Dim:
    message = "{} gives {!r} a size of {}, but it is {} elsewhere"
    return op.same(known, size, Code.SHAPE_MISMATCH, message, x, letter, size, known)


def _require(op: Op, holds: bool, complaint: str) -> None:
    op.require(holds, Code.BAD_ATTRIBUTE, "the equation {}", complaint, attribute="equation")
