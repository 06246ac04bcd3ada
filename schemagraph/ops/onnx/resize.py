"""Resizing."""

from typing import Any

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Dims, Op, TensorType, rule
from schemagraph.ops.kernels import reals
from schemagraph.symbolic import UNKNOWN, Dim, at_most, choose, floordiv


@rule("onnx", "Resize", "Upsample", reads_values=True)
def resize(op: Op, x: TensorType, *controls: TensorType | None) -> TensorType:
    op.choice("mode", "nearest", "linear", "cubic", "bilinear")
    dims = list(op.shape(x))
    axes = op.axes(op.get("axes") or range(len(dims)), len(dims))
    # An empty tensor stands for an omitted one. Before opset 11 the only control is `scales`.
    given = [None if each is None or each.shape == (0,) else each for each in controls]
    scales, sizes = [*(given if op.version < 11 else given[1:]), None, None][:2]
    if sizes is not None:
        op.require(scales is None or not scales.is_whole, Code.BAD_VALUE, "both scales and sizes are given")
        op.expect(sizes, [len(axes)])
        resized = _to_sizes(op, [dims[axis] for axis in axes], sizes.values or (UNKNOWN,) * len(axes))
    else:
        op.require(
            scales is not None or op.version < 9, Code.MISSING_INPUT, "neither scales nor sizes is given"
        )
        op.expect(scales, [len(axes)])
        factors: tuple[Any, ...] = op["scales"] if scales is None else scales.values or (UNKNOWN,) * len(axes)
        valid = len(factors) == len(axes) and not any(
            isinstance(each, float) and not each > 0 for each in factors
        )
        op.require(valid, Code.BAD_VALUE, "the scales {} must be positive, one for each axis", factors)
        resized = [reals.scaled(op, dims[axis], factor) for axis, factor in zip(axes, factors)]
    for axis, size in zip(axes, resized):
        dims[axis] = op.size(size)
    return x.with_shape(dims)


def _to_sizes(op: Op, dims: list[Dim], sizes: Dims) -> list[Dim]:
    policy = op.choice("keep_aspect_ratio_policy", "stretch", "not_larger", "not_smaller")
    if policy == "stretch":
        return list(sizes)
    # One axis's ratio scales them all, rounding to the nearest with halves going up.
    results = []
    for dim in dims:
        best, numerator, denominator = _rounded(dim, sizes[0], dims[0]), sizes[0], dims[0]
        for size, own in zip(sizes[1:], dims[1:]):
            pair = size * denominator, numerator * own
            wins = at_most(*pair) if policy == "not_larger" else at_most(*pair[::-1])
            best = choose(wins, _rounded(dim, size, own), best)
            numerator, denominator = choose(wins, size, numerator), choose(wins, own, denominator)
        results.append(best)
    return results


def _rounded(dim: Dim, numerator: Dim, denominator: Dim) -> Dim:
    if isinstance(dim, int) and isinstance(numerator, int) and isinstance(denominator, int) and denominator:
        scale = reals.rounded(numerator / denominator, DataType.FLOAT32)
        return int(reals.rounded(scale * dim, DataType.FLOAT32) + 0.5)
    return floordiv(2 * dim * numerator + denominator, 2 * denominator)
