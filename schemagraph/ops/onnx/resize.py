"""Resizing."""

from collections.abc import Sequence
from typing import Any

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Dims, Op, TensorType, rule
from schemagraph.ops.kernels import reals
from schemagraph.ops.onnx.common import Given, undisputed
from schemagraph.symbolic import UNKNOWN, Dim, at_most, choose, equal, floordiv

_TRANSFORMATIONS = (
    "half_pixel", "half_pixel_symmetric", "pytorch_half_pixel", "align_corners", "asymmetric",
    "tf_half_pixel_for_nn", "tf_crop_and_resize",
)  # fmt: skip


@rule("onnx", "Resize", "Upsample", reads_values=True)
def resize(op: Op, x: TensorType, *controls: Given) -> TensorType:
    _check_modes(op)
    dims = list(op.shape(x))
    axes = op.axes(op.get("axes") or range(len(dims)), len(dims))
    # An empty tensor stands for an omitted one. Before opset 11 the only control is `scales`.
    given = [None if each is None or each.shape == (0,) else each for each in controls]
    scales, sizes = [*(given if op.version < 11 else given[1:]), None, None][:2]
    region = given[0] if given and op.get("coordinate_transformation_mode") == "tf_crop_and_resize" else None
    op.expect(region, [2 * len(axes)])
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
        if op.name == "Upsample":
            shrinks = any(isinstance(each, float) and each < 1 for each in factors)
            op.require(not shrinks, Code.BAD_VALUE, "the scales {} must be at least 1", factors)
        shares = _shares(region, len(axes))
        resized = [_scaled(op, dims[axis], *each) for axis, *each in zip(axes, factors, shares)]
    for axis, size in zip(axes, resized):
        dims[axis] = op.size(size)
    return x.with_shape(dims)


def _check_modes(op: Op) -> None:
    op.choice("mode", "nearest", "linear", *["cubic"] * (op.version >= 11), *["bilinear"] * (op.version < 7))
    op.choice("coordinate_transformation_mode", *_TRANSFORMATIONS)
    op.choice("nearest_mode", "round_prefer_floor", "round_prefer_ceil", "floor", "ceil")
    op.choice("keep_aspect_ratio_policy", "stretch", "not_larger", "not_smaller")


def _shares(region: Given, count: int) -> list[Any]:
    """How much of each axis the region of interest covers."""
    if region is None or not all(isinstance(bound, float) for bound in region.values or [UNKNOWN]):
        return [UNKNOWN if region else 1.0] * count
    bounds = region.values or ()
    return [end - start for start, end in zip(bounds, bounds[count:])]


def _scaled(op: Op, dim: Dim, factor: Any, share: Any) -> Dim:
    """The specification scales the region of interest, and onnxruntime the whole input."""
    whole = reals.scaled(op, dim, factor)
    if share == 1:
        return whole
    part = reals.scaled(op, dim, reals.multiply(op, factor, share, DataType.FLOAT32))
    if UNKNOWN in (part, whole):
        op.warn(Code.RUNTIME_DIFFERS, "with scales, the specification follows roi and onnxruntime does not")
    return undisputed(op, part, whole, "scales and a region of interest")


def _to_sizes(op: Op, dims: list[Dim], sizes: Dims) -> list[Dim]:
    if op.get("keep_aspect_ratio_policy", "stretch") == "stretch":
        for dim, size in zip(dims, sizes):
            op.require(size != 0 or equal(dim, 0), Code.BAD_VALUE, "a size of {} cannot be resized to 0", dim)
        return list(sizes)
    by_spec = _in_proportion(op, dims, sizes)
    seen = [at for at, axis in enumerate(op.get("axes") or range(len(dims))) if axis >= 0]
    if len(seen) == len(dims):
        return by_spec
    # onnxruntime leaves the negative axes as they are.
    by_runtime = dict(zip(seen, _in_proportion(op, [dims[at] for at in seen], [sizes[at] for at in seen])))
    cause = "an aspect ratio kept along negative axes"
    return [undisputed(op, size, by_runtime.get(at, dims[at]), cause) for at, size in enumerate(by_spec)]


def _in_proportion(op: Op, dims: Sequence[Dim], sizes: Sequence[Dim]) -> list[Dim]:
    """One axis's ratio scales them all, rounding to the nearest with halves going up."""
    policy = op["keep_aspect_ratio_policy"]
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
