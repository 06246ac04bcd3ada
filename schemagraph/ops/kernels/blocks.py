"""Ops that trade square blocks of an image for depth."""

from typing import NamedTuple

from schemagraph.ops import Code, Op, TensorType
from schemagraph.symbolic import Dim, divisible, floordiv


class Image(NamedTuple):
    """The sizes of an image, whatever their order in its tensor."""

    height: Dim
    width: Dim
    depth: Dim


def depth_to_space(op: Op, x: TensorType, block: int, *, height: Dim, width: Dim, depth: Dim) -> Image:
    """Each pixel of `x` becomes a block. `block` must be positive."""
    return Image(height * block, width * block, divided(op, x, "depth", depth, block * block))


def space_to_depth(op: Op, x: TensorType, block: int, *, height: Dim, width: Dim, depth: Dim) -> Image:
    """Each block of `x` becomes a pixel. `block` must be positive."""
    rows, columns = divided(op, x, "height", height, block), divided(op, x, "width", width, block)
    return Image(rows, columns, depth * (block * block))


def divided(op: Op, x: TensorType, name: str, size: Dim, parts: Dim) -> Dim:
    """One of `parts` equal shares of a size of `x`, which errors call by `name`."""
    message = "{} has a {} of {}, which is no multiple of {}"
    op.require(divisible(size, parts), Code.SHAPE_MISMATCH, message, x, name, size, parts)
    return floordiv(size, parts)
