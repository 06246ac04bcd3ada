"""Pools, and the ops that sample regions of an image."""

from collections.abc import Sequence
from functools import partial

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Op, TensorType, roles, rule, tensor
from schemagraph.ops.kernels.indexing import require_in_range
from schemagraph.ops.kernels.window import Window, slide, unslide
from schemagraph.ops.onnx.common import (
    MICROSOFT,
    Given,
    disputed,
    has_output,
    implemented_if,
    lenient_choice,
    not_negative,
    per_axis,
    require_attribute,
    require_nonzero,
    require_rank,
)
from schemagraph.ops.onnx.windows import feature_of, layout_of, onnx_window
from schemagraph.ops.views import GlobalPool, GridSample, Pool
from schemagraph.ops.views.movement import PadMode
from schemagraph.symbolic import UNKNOWN, Dim, all_of, any_of, at_least, at_most, ceildiv, floordiv, product

_FUNCTIONS = {
    "max_pool": "max", "average_pool": "average", "lp_pool": "lp", "reduce_max": "max", "mean": "average",
}  # fmt: skip
_feature_map = partial(roles.feature_map, layout="NC*")


def _pool_window(op: Op, x: TensorType) -> Window:
    kernel = op["kernel_shape"]
    rank = len(kernel) if x.shape is None else len(op.shape(x, at_least=3)) - 2
    require_attribute(op, "kernel_shape", len(kernel) == rank > 0, "one size for each spatial axis of {}", x)
    window = onnx_window(op, per_axis(op, "kernel_shape", rank, 1))
    for size, margins in zip(kernel, window.pads or ()):
        require_attribute(
            op, "pads", size > margins[0] and size > margins[1], "less than the kernel's size of {}", size
        )
    return window


@rule("onnx", {"MaxPool": "max_pool", "AveragePool": "average_pool", "LpPool": "lp_pool"})
@rule("onnx", "NhwcMaxPool", "MaxpoolWithMask", domain=MICROSOFT, kind="max_pool")
def pool(op: Op, x: TensorType, mask: Given = None) -> Pool:
    window = _pool_window(op, x)
    implemented_if(op, len(window.kernel) <= 3 or op.name == "NhwcMaxPool", "pools over more than 3 axes")
    if op.name == "MaxPool":
        op.choice("storage_order", 0, 1)
    counts_padding = bool(op.get("count_include_pad"))
    view = Pool(
        window,
        layout_of(op),
        _FUNCTIONS[op.kind],
        counts_padding,
        op.get("p", 0),
        is_partial=bool(mask) or op.get("p", 1) < 1,
    )
    feature = view.feature(op, x)
    op.expect(mask, [UNKNOWN, UNKNOWN, *feature.spatial])
    require_nonzero(op, x, feature.channels, *feature.spatial)
    if op.get("ceil_mode") == 1 and window.pads is not None:  # onnxruntime rounds up with VALID padding too.
        view.window = window._replace(ceil=True)
    view.is_partial |= window.pads is None and not _pads_as_specified(op, feature.spatial, window)
    shape = feature._replace(spatial=_pooled_sizes(op, feature.spatial, window)).dims
    return view.giving(x.with_shape(shape), tensor(DataType.INT64, shape))


def _pads_as_specified(op: Op, spatial: Sequence[Dim], window: Window) -> bool:
    """With SAME padding, onnxruntime ignores dilations, and centres windows that leave elements over."""
    return all(
        (kernel == 1 or dilation == 1)
        and op.decide(
            any_of(
                [
                    at_most(stride, kernel + 1),
                    at_most(size, (ceildiv(size, stride) - 1) * stride + kernel + 1),
                ]
            )
        )
        for size, kernel, stride, dilation in zip(spatial, window.kernel, window.strides, window.dilations)
    )


def _pooled_sizes(op: Op, spatial: Sequence[Dim], window: Window) -> list[Dim]:
    sizes, rounds_up = slide(op, spatial, window), op.get("ceil_mode") == 1
    if window.pads is not None:
        if window.ceil or not rounds_up:
            return sizes
        rounded = slide(op, spatial, window._replace(ceil=True))
        return [disputed(op, *pair, "VALID padding and ceil_mode") for pair in zip(sizes, rounded)]
    if (op.name == "MaxPool" and not has_output(op, 1)) or (op.name == "AveragePool" and op.version < 19):
        axes = zip(spatial, sizes, window.kernel, window.strides)
        reaches_end = all_of(
            at_least((count - 1) * stride + kernel, size) for size, count, kernel, stride in axes
        )
        implemented_if(op, reaches_end, "SAME padding with a last window that ends before the input does")
    # onnxruntime pads as if the kernel were not dilated, and loses the positions that then overhang.
    divide = floordiv if rounds_up else ceildiv
    lost = [
        divide((kernel - 1) * (dilation - 1), stride)
        for kernel, stride, dilation in zip(window.kernel, window.strides, window.dilations)
    ]
    for size, count in zip(sizes, lost):
        disputed(op, size, size - count, "SAME padding and dilations")
    # ONNX's conformance tests hold runtimes to the specification here, so neither size is given.
    return [size if count == 0 else UNKNOWN for size, count in zip(sizes, lost)]


@rule("onnx", {"GlobalAveragePool": "mean", "GlobalMaxPool": "reduce_max", "GlobalLpPool": ""})
def global_pool(op: Op, x: TensorType) -> GlobalPool:
    batch, spatial, channels, _ = feature_of(op, op.shape(x, at_least=3))
    implemented_if(op, len(spatial) <= 3 or op.name.startswith("Q"), "pools over more than 3 axes")
    if batch != 0:
        require_nonzero(op, x, channels, *spatial)
    return GlobalPool(
        layout_of(op), _FUNCTIONS.get(op.kind, "lp"), op.get("p", 0), is_partial=op.get("p", 1) < 1
    )


@rule("onnx", "MaxUnpool", reads_values=True, roles=_feature_map)
def unpool(op: Op, x: TensorType, indices: TensorType, shape: Given = None) -> TensorType:
    window = _pool_window(op, x)
    batch, channels, *spatial = dims = op.expect(indices, op.shape(x, len(window.kernel) + 2))
    least = unslide(op, spatial, window)
    if shape is None:
        implemented_if(op, len(op.inputs) == 2, "an output_shape that is named but left empty")
        return x.with_shape([batch, channels, *least])
    op.expect(shape, [len(dims)])
    stated = tuple(map(op.size, shape.values or (UNKNOWN,) * len(dims)))
    op.expect(x, [*stated[:2], *spatial])
    message = "{} asks for sizes of {}, which hold fewer elements than {}"
    op.require(
        at_least(product(stated[2:]), product(least)), Code.BAD_VALUE, message, shape, stated[2:], least
    )
    return x.with_shape([batch, channels, *stated[2:]])


@rule("onnx", "MaxRoiPool", roles=_feature_map)
def roi_pool(op: Op, x: TensorType, regions: TensorType) -> TensorType:
    count, _ = op.expect(regions, [UNKNOWN, 5])
    require_attribute(op, "pooled_shape", bool(op["pooled_shape"]), "a height and a width")
    require_attribute(op, "spatial_scale", op["spatial_scale"] > 0, "positive")
    return x.with_shape([count, op.shape(x, 4)[1], *per_axis(op, "pooled_shape", 2, 1)])


def _regions(op: Op, x: TensorType, regions: TensorType, images: TensorType) -> tuple[Dim, Dim]:
    """How many regions there are, and their channels."""
    batch, channels, _, _ = op.shape(x, 4)
    count, _ = op.expect(regions, [*op.shape(images, 1), 4])
    require_in_range(op, images, batch, negative=False)
    return count, channels


@rule("onnx", "RoiAlign", reads_values=True, roles=_feature_map)
def roi_align(op: Op, x: TensorType, regions: TensorType, images: TensorType) -> TensorType:
    op.choice("mode", "avg", "max")
    lenient_choice(op, "coordinate_transformation_mode", "half_pixel", "output_half_pixel")
    not_negative(op, "sampling_ratio")
    sizes = op["output_height"], op["output_width"]
    return x.with_shape([*_regions(op, x, regions, images), *sizes])


@rule("onnx", "CropAndResize", domain=MICROSOFT, reads_values=True)
def crop_and_resize(
    op: Op, x: TensorType, regions: TensorType, images: TensorType, size: TensorType
) -> TensorType:
    op.choice("mode", "bilinear", "nearest")
    op.expect(size, [2])
    op.require(0 not in (size.values or ()), Code.BAD_VALUE, "{} holds a size of 0", size)
    return x.with_shape([*_regions(op, x, regions, images), *(size.values or (UNKNOWN, UNKNOWN))])


@rule("onnx", "GridSample")
@rule("onnx", "GridSample", domain=MICROSOFT)
def grid_sample(op: Op, x: TensorType, grid: TensorType) -> GridSample:
    any_rank = op.version >= 20
    mode = op.choice(
        "mode", *(("linear", "nearest", "cubic") if any_rank else ("bilinear", "nearest", "bicubic"))
    )
    padding = op.choice("padding_mode", "zeros", "border", "reflection")
    ranked = grid if x.shape is None else x
    rank = len(op.shape(ranked, at_least=3) if any_rank else require_rank(op, ranked, 4, 5))
    op.should(any_rank or rank == 4, "before opset 20, {} should have rank 4", ranked)
    aligns = bool(op.get("align_corners"))
    beyond: dict[str, PadMode] = {
        "zeros": "constant",
        "border": "edge",
        "reflection": "reflect" if aligns else "symmetric",
    }
    return GridSample(mode.removeprefix("bi"), beyond[padding], aligns)


@rule("onnx", "AffineGrid", reads_values=True)
def affine_grid(op: Op, theta: TensorType, size: TensorType) -> TensorType:
    op.shape(size, 1)
    sizes = op.dims_in(size)
    op.require(len(sizes) in (4, 5), Code.SHAPE_MISMATCH, "{} must hold 4 or 5 sizes", size)
    batch, _, *spatial = sizes
    batch, *_ = op.expect(theta, [batch, len(spatial), len(spatial) + 1])
    for dim in spatial:
        op.require(at_least(dim, 1), Code.BAD_VALUE, "{} holds a size of {}", size, dim)
    return theta.with_shape([batch, *spatial, len(spatial)])
