"""Convolutions, pools, dense layers and resizes. Features are channels-last."""

from collections.abc import Sequence

from schemagraph.ir.types import FLOATS, INTEGERS, DataType
from schemagraph.ops import Code, Dims, Op, TensorType, inherited, tensor
from schemagraph.ops.kernels.features import Feature, window
from schemagraph.ops.kernels.matmul import matmul
from schemagraph.ops.kernels.window import Window, require_bias, require_channels, slide
from schemagraph.ops.tflite.activations import CLAMPS, has_every_activation
from schemagraph.ops.tflite.common import (
    NARROW,
    QUANTIZED,
    builtin,
    require_dtype,
    require_elements,
    result_dtype,
)
from schemagraph.ops.tflite.unchecked import read_as, written_as_stored
from schemagraph.ops.view import Operand
from schemagraph.ops.views import (
    Conv,
    ConvTranspose,
    DepthToSpace,
    LocalResponseNorm,
    MatMul,
    Pool,
    Reshape,
    Resize,
    SpaceToDepth,
    View,
)
from schemagraph.symbolic import (
    UNKNOWN,
    Dim,
    all_of,
    at_least,
    divisible,
    equal,
    exact_quotient,
    floordiv,
    product,
)

_LAYER = "input:real filter bias? -> output:number"

# By the input's dtype.
_WEIGHT_DTYPES: dict[DataType | None, frozenset[DataType]] = {
    DataType.FLOAT32: FLOATS | NARROW | {DataType.INT8, DataType.UINT8},
    DataType.INT8: NARROW | {DataType.INT8},
    DataType.UINT8: NARROW | {DataType.UINT8},
    DataType.INT16: NARROW | {DataType.INT8, DataType.INT16},
}
# The ops and input dtypes whose kernels read weights of any other dtype as their own.
_UNCHECKED_WEIGHTS = {
    *(("CONV_2D", dtype) for dtype in (DataType.FLOAT32, DataType.UINT8, DataType.INT16)),
    ("DEPTHWISE_CONV_2D", DataType.INT16),
}


def _window(op: Op, kernel: Sequence[Dim]) -> Window:
    axes = "dhw"[-len(kernel) :]
    strides = [op.positive(f"stride_{axis}") for axis in axes]
    dilations = [op.positive(f"dilation_{axis}_factor", 1) for axis in axes]
    return window(kernel, strides, dilations, same=op.choice("padding", "SAME", "VALID") == "SAME")


def _flat_bias(bias: TensorType | None, position: int = 2) -> Operand:
    """The kernels count a bias's elements, whatever its rank."""
    if bias and bias.shape is not None and len(bias.shape) != 1:
        return Reshape(operands=(position,)).giving(bias.with_shape([product(bias.shape)]))
    return position


def _layer(
    op: Op, view: View, x: TensorType, weights: TensorType, bias: TensorType | None, shape: Sequence[Dim]
) -> View:
    """`view` with an output of `shape`, once the other operands are checked against it."""
    op.view = view
    view.is_partial |= not _takes_weights(op, x, weights)
    _check_bias_dtype(op, x, bias)
    require_bias(op, view.operand_types(op.inputs)[2], shape[-1])
    return view.giving(tensor(x.dtype or op.get("output_dtype"), shape))


def _convolution(op: Op, view: Conv, x: TensorType, weights: TensorType, bias: TensorType | None) -> View:
    """The view checks the channels and the window."""
    view.operands, op.view = (0, 1, _flat_bias(bias)), view
    return _layer(op, view, x, weights, bias, op.shape(view.outputs(op, x, weights)))


def _takes_weights(op: Op, x: TensorType, weights: TensorType) -> bool:
    """False if the kernel reads the weights as another dtype. Float inputs may have quantised weights."""
    if x.dtype not in _WEIGHT_DTYPES or weights.dtype in (None, *_WEIGHT_DTYPES[x.dtype]):
        # Beside floats, the kernels read uint8 as int8, and any float as float32.
        return x.dtype not in FLOATS or weights.dtype in (None, x.dtype, DataType.INT8, *NARROW)
    is_unchecked = (op.name, x.dtype) in _UNCHECKED_WEIGHTS
    if not (
        is_unchecked or (op.name == "FULLY_CONNECTED" and weights.dtype in (DataType.INT8, DataType.UINT8))
    ):
        op.fail(Code.DTYPE_MISMATCH, "{} is {}, but {} is {}", weights, weights.dtype, x, x.dtype)
    read_as(op, weights, DataType.INT8 if x.dtype is DataType.INT16 else x.dtype)
    return False


def _check_bias_dtype(op: Op, x: TensorType, bias: TensorType | None) -> None:
    if x.dtype is DataType.INT16:
        stated = op.choice("quantized_bias_type", DataType.FLOAT32, DataType.INT32, DataType.INT64)
        require_dtype(op, bias, *([DataType.INT32, DataType.INT64] if stated in FLOATS else [stated]))
    elif x.dtype in QUANTIZED and op.name == "FULLY_CONNECTED":
        require_dtype(op, bias, DataType.INT32, DataType.INT64)
    else:
        require_dtype(op, bias, DataType.INT32 if x.dtype in QUANTIZED else x.dtype)


@builtin("CONV_2D", _LAYER, kind="conv")
def conv_2d(op: Op, x: TensorType, weights: TensorType, bias: TensorType | None = None) -> View:
    (_, *sizes), (filters, *kernel, _) = op.shape(x, 4), op.shape(weights, 4)
    require_elements(op, x, *sizes)
    require_elements(op, weights, filters)
    return _convolution(op, Conv(_window(op, kernel), "N*C", "O*I", groups=None), x, weights, bias)


@builtin("DEPTHWISE_CONV_2D", _LAYER, kind="conv")
def depthwise_conv_2d(op: Op, x: TensorType, weights: TensorType, bias: TensorType | None = None) -> View:
    """The kernel works out the multiplier from the shapes, and ignores `depth_multiplier`."""
    feature, (_, *kernel, _) = Feature.of(op.shape(x, 4)), op.expect(weights, [1, *[UNKNOWN] * 3])
    op.require(at_least(feature.channels, 1), Code.CHANNEL_MISMATCH, "{} has no channels", x)
    require_elements(op, x, *feature.spatial)
    if bias:
        op.shape(bias, 1)
    if x.dtype in FLOATS and weights.dtype in INTEGERS:
        require_elements(op, x, feature.batch)
    return _convolution(op, Conv(_window(op, kernel), "N*C", "1*O", groups=None), x, weights, bias)


@builtin("CONV_3D", _LAYER, kind="conv")
def conv_3d(op: Op, x: TensorType, weights: TensorType, bias: TensorType | None = None) -> View:
    (_, *sizes), (*kernel, _, filters) = op.shape(x, 5), op.shape(weights, 5)
    require_elements(op, x, *sizes)
    require_elements(op, weights, filters)
    return _convolution(op, Conv(_window(op, kernel), "N*C", "*IO"), x, weights, bias)


@builtin(
    "TRANSPOSE_CONV CONV_3D_TRANSPOSE",
    "output_shape:int32 filter:weight input:real bias:number? -> output:number",
    reads_values=True,
    kind="conv_transpose",
)
def transposed_conv(
    op: Op, sizes: TensorType, weights: TensorType, x: TensorType, bias: TensorType | None = None
) -> View:
    is_3d = op.name == "CONV_3D_TRANSPOSE"
    feature, (*others, depth) = Feature.of(op.shape(x, 4 + is_3d)), op.shape(weights, 4 + is_3d)
    filters, over = others.pop(-1 if is_3d else 0), _window(op, others)
    op.view = view = ConvTranspose(
        over, "N*C", "*OI" if is_3d else "O*I", operands=(2, 1, _flat_bias(bias, 3))
    )
    result = Feature.of(_sizes_in(op, sizes, 4 + is_3d))
    require_channels(op, x, feature.channels, weights, depth)
    require_elements(op, x, feature.channels)
    message = "{} asks for {} channels, but {} gives {}"
    channels = op.same(
        result.channels, filters, Code.CHANNEL_MISMATCH, message, sizes, result.channels, weights, filters
    )
    batch, *_ = op.expect(x, [result.batch, *slide(op, result.spatial, over), UNKNOWN])
    return _layer(op, view, x, weights, bias, [batch, *result.spatial, channels])


def _sizes_in(op: Op, sizes: TensorType, count: int) -> Dims:
    op.expect(sizes, [count])
    return tuple(map(op.size, sizes.values or [UNKNOWN] * count))


_POOLS = {
    "average_pool": "average",
    "lp_pool": "root_mean_square",
    "max_pool": "max",
}


@builtin(
    {"AVERAGE_POOL_2D": "average_pool", "L2_POOL_2D": "lp_pool", "MAX_POOL_2D": "max_pool"},
    "input:Real -> output:Real",
    ignores_scales=True,
)
def pool(op: Op, x: TensorType) -> Pool:
    kernel = [op.positive("filter_height"), op.positive("filter_width")]
    return Pool(_window(op, kernel), "N*C", _POOLS[op.kind])


@builtin("LOCAL_RESPONSE_NORMALIZATION", "input:Real -> output:Real")
def local_response_normalization(op: Op, x: TensorType) -> LocalResponseNorm:
    radius = op["radius"]
    op.require(radius >= 0, Code.BAD_ATTRIBUTE, "the radius is negative", attribute="radius")
    view = LocalResponseNorm(3, radius, radius, op["bias"], op["alpha"], op["beta"])
    return view.giving(x.with_shape(op.shape(x, 4)))


@builtin(
    "FULLY_CONNECTED", "input:real weights:weight bias:number? -> output:number workspace?", kind="matmul"
)
def fully_connected(op: Op, x: TensorType, weights: TensorType, bias: TensorType | None = None) -> View:
    """The input is cut into rows as long as the weights are, whatever its shape."""
    is_shuffled = op.choice("weights_format", "DEFAULT", "SHUFFLED4x16INT8") != "DEFAULT"
    message = "these weights need {} outputs, but it has {}"
    op.require(
        op.output_count == 1 + is_shuffled, Code.OUTPUT_COUNT, message, 1 + is_shuffled, op.output_count
    )
    if not has_every_activation(op):
        op.choice("fused_activation_function", "NONE", *CLAMPS)
    units, depth = op.shape(weights, 2)
    rows = _rows(op, x, weights, depth)
    view = MatMul(transpose_b=True, operands=(0, 1, _flat_bias(bias)), is_partial=is_shuffled)
    if not op["keep_num_dims"] and x.shape != (*rows, depth):
        takes_all = x.shape is not None and op.decide(equal(product(x.shape), rows[0] * depth))
        view.operands = (Reshape().giving(x.with_shape([*rows, depth])), 1, _flat_bias(bias))
        view.is_partial |= not takes_all
    output = _layer(op, view, x, weights, bias, [*rows, units]).result
    if is_shuffled:
        require_dtype(op, x, DataType.UINT8)
        require_dtype(op, weights, DataType.UINT8)
        op.require(bias is not None, Code.MISSING_INPUT, "shuffled weights need a bias")
    # Only shuffled weights come with a workspace, whose shape the file chooses.
    dtype = DataType.INT16 if is_shuffled else result_dtype(op, x)
    return view.giving(output.with_dtype(dtype), TensorType(x.dtype))


def _rows(op: Op, x: TensorType, weights: TensorType, depth: Dim) -> Sequence[Dim]:
    """The axes of a dense layer's output, but for the last."""
    if depth == 0:
        rows = op.shape(x, at_least=1)[:-1]
        return rows if op["keep_num_dims"] else [product(rows)]
    if op["keep_num_dims"]:
        *leading, channels = op.shape(x, at_least=1)
        require_channels(op, x, channels, weights, depth)
        return leading
    count = UNKNOWN if x.shape is None else product(x.shape)
    if (whole := exact_quotient(count, depth)) is not None:
        return [whole]
    message = "{} expects rows of {}, which do not divide the {} elements of {}"
    op.should(divisible(count, depth), message + ", so the rest are dropped", weights, depth, count, x)
    return [floordiv(count, depth)]


@builtin("BATCH_MATMUL", "a:number/<=5 b:number/<=5 -> product", kind="matmul")
def batch_matmul(op: Op, a: TensorType, b: TensorType) -> MatMul:
    """Floats and int16 may be multiplied by int8. The int8 kernel may give its sums as int32."""
    require_dtype(op, b, *dict.fromkeys([a.dtype, DataType.INT8]))
    shape = None
    if a.shape is not None and b.shape is not None:
        op.shape(a, at_least=2), op.shape(b, at_least=2)
        shape = matmul(op, a, b, op["adj_x"], op["adj_y"])
    gives_sums = a.dtype is DataType.INT8 and op.get("output_dtype", a.dtype) is not a.dtype
    result = written_as_stored(op, tensor(DataType.INT32 if gives_sums else a.dtype, shape))
    return MatMul(op["adj_x"], op["adj_y"], is_partial=result.dtype is not a.dtype).giving(result)


@builtin(
    "RESIZE_BILINEAR RESIZE_NEAREST_NEIGHBOR",
    "input:Any size:int32 -> output:Any",
    reads_values=True,
    kind="resize",
    ignores_scales=True,
)
def resize(op: Op, x: TensorType, size: TensorType) -> Resize:
    if op.name == "RESIZE_BILINEAR" and op["align_corners"] and op["half_pixel_centers"]:
        op.fail(Code.BAD_ATTRIBUTE, "align_corners rules out half_pixel_centers", attribute="align_corners")
    spatial = _sizes_in(op, size, 2)
    if op.name == "RESIZE_BILINEAR" or x.dtype in (DataType.INT8, DataType.UINT8):
        op.require(all_of(at_least(dim, 1) for dim in spatial), Code.BAD_VALUE, "{} must be positive", size)
    feature = Feature.of(op.shape(x, 4))
    require_elements(op, x, *feature.spatial, unless_empty=[feature.batch, *spatial, feature.channels])
    result = x.with_shape(feature._replace(spatial=spatial).dims)
    return inherited.resize(op, "linear" if op.name == "RESIZE_BILINEAR" else "nearest", result)


@builtin("DEPTH_TO_SPACE SPACE_TO_DEPTH", "input:Any -> output:Any", ignores_scales=True)
def trade_depth(op: Op, x: TensorType) -> View:
    return (DepthToSpace if op.name == "DEPTH_TO_SPACE" else SpaceToDepth)(op.positive("block_size"), "N*C")


@builtin(
    "BATCH_TO_SPACE_ND SPACE_TO_BATCH_ND",
    "input:Any/<=4 block:int32~/1 margins:int32~ -> output:Any",
    reads_values=True,
    ignores_scales=True,
)
def trade_batch(op: Op, x: TensorType, block: TensorType, margins: TensorType) -> View:
    steps = op.dims_in(block)
    dims = list(op.shape(x, len(steps) + 2))
    if op.name == "BATCH_TO_SPACE_ND":
        return inherited.batch_to_space(op, x, steps, margins)
    op.expect(margins, [len(steps), 2])
    amounts = list(margins.values or ())
    for at, amount in enumerate(amounts):
        if isinstance(amount, int) and amount < 0:
            op.should(False, "{} holds {}, and so crops", margins, amount)
            dims[1 + at // 2], amounts[at] = dims[1 + at // 2] + amount, 0
    if margins.values and tuple(amounts) != margins.values:
        x, margins = x.with_shape(dims), margins._replace(values=tuple(amounts))
    view = inherited.space_to_batch(op, x, steps, margins)
    view.is_partial = x.shape != op.inputs[0].shape if op.inputs[0] else False
    [result] = op.resolve(view)
    return view.giving(result.with_shape(map(op.size, op.shape(result))))
