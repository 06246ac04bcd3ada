"""Convolutions, pools, dense layers and resizes. Features are channels-last."""

from collections.abc import Sequence

from schemagraph.ir.types import FLOATS, INTEGERS
from schemagraph.ops import Code, Dims, Op, TensorType, tensor
from schemagraph.ops.kernels import batch_blocks, blocks
from schemagraph.ops.kernels.features import Feature, require_grouped, slid, window
from schemagraph.ops.kernels.matmul import matmul
from schemagraph.ops.kernels.window import Window, require_bias, require_channels, require_groups, slide
from schemagraph.ops.tflite.common import builtin, result_dtype
from schemagraph.symbolic import UNKNOWN, Dim, all_of, at_least, divisible, exact_quotient, floordiv, product

_LAYER = "input:real filter:weight bias:number? -> output:number"


def _window(op: Op, kernel: Sequence[Dim]) -> Window:
    axes = "dhw"[-len(kernel) :]
    strides = [op.positive(f"stride_{axis}") for axis in axes]
    dilations = [op.positive(f"dilation_{axis}_factor", 1) for axis in axes]
    return window(kernel, strides, dilations, same=op.choice("padding", "SAME", "VALID") == "SAME")


def _layer_output(
    op: Op, x: TensorType, weights: TensorType, bias: TensorType | None, shape: Sequence[Dim]
) -> TensorType:
    """The output, once the other operands are checked against it. Float inputs may have quantised weights."""
    message = "{} is {}, but {} is {}"
    if x.dtype in INTEGERS:
        op.require(
            weights.dtype not in FLOATS, Code.DTYPE_MISMATCH, message, weights, weights.dtype, x, x.dtype
        )
    if bias and bias.dtype and x.dtype and op.name != "FULLY_CONNECTED":
        alike = (bias.dtype in FLOATS) == (x.dtype in FLOATS)
        op.require(alike, Code.DTYPE_MISMATCH, message, bias, bias.dtype, x, x.dtype)
    if bias and bias.shape is not None:  # The kernels count its elements, whatever its rank.
        require_bias(op, bias if len(bias.shape) == 1 else bias.with_shape([product(bias.shape)]), shape[-1])
    return tensor(result_dtype(op, x), shape)


@builtin("CONV_2D", _LAYER)
def conv_2d(op: Op, x: TensorType, weights: TensorType, bias: TensorType | None = None) -> TensorType:
    feature, (filters, *kernel, depth) = Feature.of(op.shape(x, 4)), op.shape(weights, 4)
    require_grouped(op, x, feature.channels, weights, depth, filters)
    return _layer_output(op, x, weights, bias, slid(op, feature, _window(op, kernel), filters))


@builtin("DEPTHWISE_CONV_2D", _LAYER)
def depthwise_conv_2d(
    op: Op, x: TensorType, weights: TensorType, bias: TensorType | None = None
) -> TensorType:
    """The kernel works out the multiplier from the shapes, and ignores `depth_multiplier`."""
    feature, (_, *kernel, filters) = Feature.of(op.shape(x, 4)), op.expect(weights, [1, *[UNKNOWN] * 3])
    op.require(at_least(feature.channels, 1), Code.CHANNEL_MISMATCH, "{} has no channels", x)
    require_groups(op, weights, filters, feature.channels)
    return _layer_output(op, x, weights, bias, slid(op, feature, _window(op, kernel), filters))


@builtin("CONV_3D", _LAYER)
def conv_3d(op: Op, x: TensorType, weights: TensorType, bias: TensorType | None = None) -> TensorType:
    feature, (*kernel, depth, filters) = Feature.of(op.shape(x, 5)), op.shape(weights, 5)
    require_channels(op, x, feature.channels, weights, depth)
    return _layer_output(op, x, weights, bias, slid(op, feature, _window(op, kernel), filters))


@builtin(
    "TRANSPOSE_CONV CONV_3D_TRANSPOSE",
    "output_shape:int32 filter:weight input:real bias:number? -> output:number",
    reads_values=True,
)
def transposed_conv(
    op: Op, sizes: TensorType, weights: TensorType, x: TensorType, bias: TensorType | None = None
) -> TensorType:
    is_3d = op.name == "CONV_3D_TRANSPOSE"
    feature, (*others, depth) = Feature.of(op.shape(x, 4 + is_3d)), op.shape(weights, 4 + is_3d)
    filters, over = others.pop(-1 if is_3d else 0), _window(op, others)
    result = Feature.of(_sizes_in(op, sizes, 4 + is_3d))
    require_channels(op, x, feature.channels, weights, depth)
    message = "{} asks for {} channels, but {} gives {}"
    channels = op.same(
        result.channels, filters, Code.CHANNEL_MISMATCH, message, sizes, result.channels, weights, filters
    )
    batch, *_ = op.expect(x, [result.batch, *slide(op, result.spatial, over), UNKNOWN])
    return _layer_output(op, x, weights, bias, [batch, *result.spatial, channels])


def _sizes_in(op: Op, sizes: TensorType, count: int) -> Dims:
    op.expect(sizes, [count])
    return tuple(map(op.size, sizes.values or [UNKNOWN] * count))


@builtin("AVERAGE_POOL_2D L2_POOL_2D MAX_POOL_2D", "input:Real -> output:Real")
def pool(op: Op, x: TensorType) -> TensorType:
    kernel = [op.positive("filter_height"), op.positive("filter_width")]
    return x.with_shape(slid(op, Feature.of(op.shape(x, 4)), _window(op, kernel)))


@builtin("LOCAL_RESPONSE_NORMALIZATION", "input:Real -> output:Real")
def local_response_normalization(op: Op, x: TensorType) -> TensorType:
    return x.with_shape(op.shape(x, 4))


@builtin("FULLY_CONNECTED", "input:real weights:weight bias:number? -> output:number workspace?")
def fully_connected(
    op: Op, x: TensorType, weights: TensorType, bias: TensorType | None = None
) -> tuple[TensorType, TensorType]:
    """The input is cut into rows as long as the weights are, whatever its shape."""
    units, depth = op.shape(weights, 2)
    op.require(at_least(depth, 1), Code.SHAPE_MISMATCH, "{} has rows of no length", weights)
    if op["keep_num_dims"]:
        *rows, channels = op.shape(x, at_least=1)
        require_channels(op, x, channels, weights, depth)
    else:
        count = UNKNOWN if x.shape is None else product(x.shape)
        if (whole := exact_quotient(count, depth)) is None:
            message = "{} expects rows of {}, which do not divide the {} elements of {}"
            op.require(divisible(count, depth), Code.CHANNEL_MISMATCH, message, weights, depth, count, x)
        rows = [floordiv(count, depth) if whole is None else whole]
    # Only shuffled weights come with a workspace, whose shape the file chooses.
    return _layer_output(op, x, weights, bias, [*rows, units]), TensorType(x.dtype)


@builtin("BATCH_MATMUL", "a:number b:number -> product:number")
def batch_matmul(op: Op, a: TensorType, b: TensorType) -> TensorType:
    if a.shape is None or b.shape is None:
        return TensorType(result_dtype(op, a))
    op.shape(a, at_least=2), op.shape(b, at_least=2)
    return tensor(result_dtype(op, a), matmul(op, a, b, op["adj_x"], op["adj_y"]))


@builtin(
    "RESIZE_BILINEAR RESIZE_NEAREST_NEIGHBOR", "input:Number size:int32 -> output:Number", reads_values=True
)
def resize(op: Op, x: TensorType, size: TensorType) -> TensorType:
    if op.name == "RESIZE_BILINEAR" and op["align_corners"] and op["half_pixel_centers"]:
        op.fail(Code.BAD_ATTRIBUTE, "align_corners rules out half_pixel_centers", attribute="align_corners")
    spatial = _sizes_in(op, size, 2)
    if op.name == "RESIZE_BILINEAR":
        op.require(all_of(at_least(dim, 1) for dim in spatial), Code.BAD_VALUE, "{} must be positive", size)
    return x.with_shape(Feature.of(op.shape(x, 4))._replace(spatial=spatial).dims)


@builtin("DEPTH_TO_SPACE SPACE_TO_DEPTH", "input:Any -> output:Any")
def trade_depth(op: Op, x: TensorType) -> TensorType:
    batch, height, width, depth = op.shape(x, 4)
    trade = blocks.depth_to_space if op.name == "DEPTH_TO_SPACE" else blocks.space_to_depth
    return x.with_shape(
        [batch, *trade(op, x, op.positive("block_size"), height=height, width=width, depth=depth)]
    )


@builtin(
    "BATCH_TO_SPACE_ND SPACE_TO_BATCH_ND",
    "input:Any block:int32/1 margins:int32 -> output:Any",
    reads_values=True,
)
def trade_batch(op: Op, x: TensorType, block: TensorType, margins: TensorType) -> TensorType:
    trade = batch_blocks.batch_to_space if op.name == "BATCH_TO_SPACE_ND" else batch_blocks.space_to_batch
    steps = op.dims_in(block)
    op.shape(x, len(steps) + 2)
    return trade(op, x, steps, margins)
