"""The experimental ops of opsets before 10, which onnxruntime still runs."""

from collections.abc import Sequence

from schemagraph.ops import Code, Op, TensorType, rule
from schemagraph.ops.onnx.common import Given, per_axis, require_present, should_have_shape
from schemagraph.ops.onnx.slicing import slice_of
from schemagraph.ops.views import Elementwise, Slice
from schemagraph.ops.views.nesting import filled
from schemagraph.symbolic import at_most


def _outputs(op: Op, result: TensorType, surplus: Sequence[Given]) -> list[TensorType]:
    """onnxruntime ignores further inputs, and leaves further outputs unset."""
    op.should(not surplus and op.output_count == 1, "{} has more inputs or outputs than it should", op.name)
    return [result, *[TensorType()] * (op.output_count - 1)]


@rule("onnx", "Affine", "ParametricSoftplus", "ScaledTanh")
def unary(op: Op, x: TensorType, *surplus: Given) -> list[TensorType]:
    require_present(op, "alpha", "beta")
    return _outputs(op, x, surplus)


@rule("onnx", "Scale", kind="multiply")
def scale(op: Op, x: TensorType, *surplus: Given) -> Elementwise:
    return Elementwise("multiply", operands=(0, filled(x.dtype, op["scale"]))).giving(
        *_outputs(op, x, surplus)
    )


@rule("onnx", "ImageScaler")
def scale_image(op: Op, x: TensorType, *surplus: Given) -> list[TensorType]:
    count = len(op["bias"])
    if x.shape is not None:
        _, channels, *_ = shape = op.shape(x, at_least=4)[:4]
        should_have_shape(op, x, shape)
        op.same(
            channels,
            count or channels,
            Code.BIAS_MISMATCH,
            "{} has {} channels for {} biases",
            x,
            channels,
            count,
        )
    return _outputs(op, x.with_shape(x.shape and x.shape[:4]), surplus)


@rule("onnx", "Crop", kind="slice")
def crop(op: Op, x: TensorType, *surplus: Given) -> Slice:
    """`border` is cut from each side. With `scale`, that height and width are kept from the top left."""
    batch, channels, *spatial = op.shape(x, 4)
    require_present(op, "border")
    left, top, right, bottom = per_axis(op, "border", 4, 0, least=0)
    sizes = [op.size(spatial[0] - top - bottom), op.size(spatial[1] - left - right)]
    if op.get("scale"):
        sizes = list(per_axis(op, "scale", 2, 0, least=0))
        for size, start, whole in zip(sizes, (top, left), spatial):
            message = "{} has a size of {}, too small to keep {} from position {}"
            op.require(at_most(start + size, whole), Code.SHAPE_MISMATCH, message, x, whole, size, start)
    view = Slice((0, 0, top, left), (1,) * 4, (batch, channels, *sizes))
    return view.giving(*_outputs(op, x.with_shape(view.sizes), surplus))


@rule("onnx", "DynamicSlice", reads_values=True, kind="slice")
def dynamic_slice(op: Op, x: TensorType, *controls: Given) -> Slice:
    view = slice_of(op, x, *controls[:3])
    return view.giving(*_outputs(op, op.resolve(view)[0], controls[3:]))
