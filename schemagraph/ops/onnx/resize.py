"""Resizing."""

import math
from collections.abc import Sequence
from typing import Any

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Dims, Op, TensorType, rule
from schemagraph.ops.kernels import reals
from schemagraph.ops.onnx.common import Given, disputed, expect_flat, implemented_if, lenient_choice, padded
from schemagraph.ops.views import Resize
from schemagraph.ops.views.images import Coordinates
from schemagraph.symbolic import (
    UNKNOWN,
    Dim,
    all_of,
    at_least,
    at_most,
    choose,
    divisible,
    equal,
    floordiv,
    negate,
)

_TRANSFORMATIONS: dict[str, Coordinates | None] = {
    "half_pixel": "half_pixel",
    "half_pixel_symmetric": "half_pixel_symmetric",
    "pytorch_half_pixel": "half_pixel_unless_single",
    "align_corners": "align_corners",
    "asymmetric": "asymmetric",
    "tf_half_pixel_for_nn": "pixel_end",
    "tf_crop_and_resize": None,
}
_ROUNDINGS = ("round_prefer_floor", "round_prefer_ceil", "floor", "ceil")
# For each mode, the ranks that onnxruntime has kernels for, with the axes that each kernel resizes.
_INTERPOLATED_AXES = {
    "linear": [(2, {0, 1}), (3, {0, 1, 2}), (4, {2, 3}), (4, {1, 2}), (5, {2, 3, 4})],
    "cubic": [(2, {0, 1}), (4, {2, 3}), (4, {1, 2})],
}


@rule("onnx", "Resize", "Upsample", reads_values=True, kind="resize")
def resize(op: Op, x: TensorType, *controls: Given) -> Resize:
    _check_modes(op)
    dims = list(op.shape(x))
    axes = op.axes(op.get("axes") or range(len(dims)), len(dims))
    # An empty tensor stands for an omitted one. Before opset 11 the only control is `scales`.
    given = [None if each is None or 0 in (each.shape or ()) else each for each in controls]
    region, scales, sizes = padded([None, *given] if op.version < 11 else given, 3)
    if op.get("coordinate_transformation_mode") != "tf_crop_and_resize":
        region = None
    expect_flat(op, region, [2 * len(axes)])
    factors: Sequence[Any] = ()
    if sizes is not None:
        op.require(scales is None or not scales.is_whole, Code.BAD_VALUE, "both scales and sizes are given")
        expect_flat(op, sizes, [len(axes)])
        resized = _to_sizes(op, [dims[axis] for axis in axes], sizes.values or (UNKNOWN,) * len(axes))
        changed = [axis for axis, size in zip(axes, resized) if op.decide(equal(size, dims[axis])) is False]
    else:
        factors = _factors(op, scales, len(axes))
        shares = _shares(region, len(axes))
        resized = [_scaled(op, dims[axis], *each) for axis, *each in zip(axes, factors, shares)]
        changed = [axis for axis, factor in zip(axes, factors) if isinstance(factor, float) and factor != 1]
    _check_interpolated_axes(op, len(dims), set(changed))
    may_skip = any(_may_keep_size(op, dims[axis], factor) for axis, factor in zip(axes, factors))
    for axis, size in zip(axes, resized):
        dims[axis] = op.size(size)
    by_axis = dict(zip(axes, factors))
    view = _resampling(op, [by_axis.get(axis, 1.0) for axis in range(len(dims)) if factors])
    view.is_partial |= may_skip
    return view.giving(x.with_shape(dims))


def _may_keep_size(op: Op, dim: Dim, factor: Any) -> bool:
    """Whether a scale may be too near 1 to add an element. Some of onnxruntime's kernels then ignore it."""
    if not (isinstance(factor, float) and 1 < factor < 1.5) or dim == 1:
        return False
    return not op.decide(at_least(dim, math.ceil(1 / (factor - 1))))


def _resampling(op: Op, scales: Sequence[Any]) -> Resize:
    """Before opset 11 there are no attributes for the coordinates and the rounding."""
    mode: Any = op["mode"].removeprefix("bi")
    coordinates = _TRANSFORMATIONS[op.get("coordinate_transformation_mode", "asymmetric")]
    are_known = all(isinstance(scale, float) for scale in scales)
    view = Resize(mode, coordinates or "asymmetric", scales=scales if are_known else ())
    view.is_partial = (
        not (coordinates and are_known) or op.get("keep_aspect_ratio_policy", "stretch") != "stretch"
    )
    if mode != "nearest":
        view.cubic_coefficient = op["cubic_coeff_a"] if mode == "cubic" else 0.0
        view.excludes_outside, view.antialias = bool(op.get("exclude_outside")), bool(op.get("antialias"))
    elif op.get("nearest_mode"):
        view.rounding = op["nearest_mode"]
    elif view.scales and min(view.scales) >= 1:
        view.rounding = "floor"
    else:  # It then rounds up along an axis that shrinks.
        view.is_partial = True
    return view


def _check_modes(op: Op) -> None:
    others = ["cubic"] * (op.version >= 11) + ["bilinear"] * (op.version < 7)
    mode = op.choice("mode", "nearest", "linear", *others)
    op.choice("coordinate_transformation_mode", *_TRANSFORMATIONS)
    if mode == "nearest" and op.get("nearest_mode"):
        op.choice("nearest_mode", *_ROUNDINGS)
    lenient_choice(op, "nearest_mode", *_ROUNDINGS)
    op.choice("keep_aspect_ratio_policy", "stretch", "not_larger", "not_smaller")
    if op.get("antialias"):
        implemented_if(op, mode != "nearest", "antialias in nearest mode", "antialias")
    elif op.get("exclude_outside"):
        feature = "exclude_outside without cubic mode or antialias"
        implemented_if(op, mode == "cubic", feature, "exclude_outside")


def _check_interpolated_axes(op: Op, rank: int, changed: set[int]) -> None:
    if (layouts := _INTERPOLATED_AXES.get(op["mode"])) is not None:
        supported = any(changed <= axes for own, axes in layouts if own == rank)
        implemented_if(op, supported, f"{op['mode']} mode along axes {sorted(changed)} of {rank}", "mode")


def _factors(op: Op, scales: Given, count: int) -> tuple[Any, ...]:
    op.require(scales is not None or op.version < 9, Code.MISSING_INPUT, "neither scales nor sizes is given")
    expect_flat(op, scales, [count])
    factors: tuple[Any, ...] = op["scales"] if scales is None else scales.values or (UNKNOWN,) * count
    numbers = [each for each in factors if isinstance(each, float)]
    valid = len(factors) == count and all(each > 0 for each in numbers)
    op.require(valid, Code.BAD_VALUE, "the scales {} must be positive, one for each axis", factors)
    if op.name == "Upsample":
        op.require(min(numbers, default=1) >= 1, Code.BAD_VALUE, "the scales {} must be at least 1", factors)
    return factors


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
    return disputed(op, part, whole, "scales and a region of interest")


def _to_sizes(op: Op, dims: list[Dim], sizes: Dims) -> list[Dim]:
    for dim, size in zip(dims, sizes):
        op.require(dim != 0 or equal(size, 0), Code.BAD_VALUE, "an empty axis cannot be resized to {}", size)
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
    return [disputed(op, size, by_runtime.get(at, dims[at]), cause) for at, size in enumerate(by_spec)]


def _in_proportion(op: Op, dims: Sequence[Dim], sizes: Sequence[Dim]) -> list[Dim]:
    """One axis's ratio scales them all, rounding to the nearest with halves going up."""
    policy = op["keep_aspect_ratio_policy"]
    results = []
    for dim in dims:
        best, numerator, denominator = _rounded(op, dim, sizes[0], dims[0]), sizes[0], dims[0]
        for size, own in zip(sizes[1:], dims[1:]):
            pair = size * denominator, numerator * own
            wins = at_most(*pair) if policy == "not_larger" else at_most(*pair[::-1])
            best = choose(wins, _rounded(op, dim, size, own), best)
            numerator, denominator = choose(wins, size, numerator), choose(wins, own, denominator)
        results.append(best)
    return results


def _rounded(op: Op, dim: Dim, numerator: Dim, denominator: Dim) -> Dim:
    if isinstance(dim, int) and isinstance(numerator, int) and isinstance(denominator, int) and denominator:
        scale = reals.rounded(numerator / denominator, DataType.FLOAT32)
        return int(reals.rounded(scale * dim, DataType.FLOAT32) + 0.5)
    doubled = 2 * dim * numerator + denominator
    # In float32 an exact half may fall to either side, and so may a value near one if the sizes are large.
    is_clear = all_of([negate(divisible(doubled, 2 * denominator)), at_most(dim * numerator, 2**21)])
    if dim == denominator:
        is_clear = at_most(numerator, 2**21)
    return floordiv(doubled, 2 * denominator) if op.exact_while(is_clear) else UNKNOWN
