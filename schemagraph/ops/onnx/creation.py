"""Ops that make tensors from attributes and sizes, and read sizes from tensors."""

from schemagraph.ir.graph import AttributeKind
from schemagraph.ir.types import FLOATS, DataType
from schemagraph.ops import Code, Op, TensorType, rule, scalar, tensor, vector
from schemagraph.ops.kernels import creation
from schemagraph.ops.kernels.arithmetic import cast
from schemagraph.ops.onnx.common import (
    MICROSOFT,
    Given,
    as_vector,
    dtype_attribute,
    implemented_unless_empty,
    require_attribute,
    require_nonzero,
    should_be_scalars,
)
from schemagraph.ops.types import type_of
from schemagraph.ops.views import Fill, Range, Sizes, Triangle
from schemagraph.ops.views.nesting import filled

_CONSTANT_TYPES: dict[AttributeKind | None, tuple[str, DataType]] = {
    AttributeKind.FLOAT: ("float", DataType.FLOAT32),
    AttributeKind.INT: ("int", DataType.INT64),
    AttributeKind.STRING: ("string", DataType.STRING),
    AttributeKind.BYTES: ("string", DataType.STRING),
}


@rule("onnx", "Constant", kind="constant")
def constant(op: Op) -> TensorType:
    """onnxruntime takes the first attribute for the value, whatever its name."""
    op.require(bool(op.node.attributes), Code.MISSING_ATTRIBUTE, "a Constant needs a value")
    attribute, *others = op.node.attributes
    if attribute.kind is AttributeKind.TENSOR and not attribute.is_list and attribute.tensors:
        made, is_named = type_of(attribute.tensors[0]), attribute.name in ("value", "sparse_value")
        op.should(op.version >= 9 or made.dtype in FLOATS, "before opset 9, a Constant should hold floats")
    else:
        require_attribute(op, attribute.name, attribute.kind in _CONSTANT_TYPES, "a tensor, numbers or text")
        word, dtype = _CONSTANT_TYPES[attribute.kind]
        made = (vector if attribute.is_list else scalar)(dtype, attribute.value)
        made = made.with_dtype(dtype) if dtype is DataType.STRING else made
        is_named = op.version >= 12 and attribute.name == f"value_{word}{'s' * attribute.is_list}"
    op.should(
        is_named, "{!r} is not the name for a value of its type", attribute.name, attribute=attribute.name
    )
    op.should(not others, "a Constant should have one value, not {}", len(others) + 1)
    return made


@rule("onnx", "ConstantOfShape", reads_values=True)
def constant_of_shape(op: Op, shape: TensorType) -> Fill:
    value = vector(DataType.FLOAT32, [0.0]) if op.get("value") is None else type_of(op["value"])
    require_attribute(op, "value", value.shape == (1,), "a vector of one element")
    value, shape = value._replace(shape=()), as_vector(op, shape) if shape.shape else shape
    if not isinstance(op.shape(shape, 1)[0], int):
        return Fill.of(value).giving(value.with_shape(None))
    return Fill.of(value).giving(creation.filled(op, op.dims_in(shape), value))


@rule("onnx", "Range", reads_values=True)
@rule("onnx", "Range", domain=MICROSOFT, reads_values=True)
def arange(op: Op, start: TensorType, limit: TensorType, delta: Given = None) -> Range:
    should_be_scalars(op, start, limit, delta)
    step = delta or cast(op, scalar(DataType.INT64, 1), start.dtype)
    return Range(operands=(0, 2)).giving(creation.arange(op, start, limit, step))


@rule("onnx", "Shape")
def shape_of(op: Op, x: TensorType) -> Sizes:
    return Sizes().giving(creation.shape_of(x, DataType.INT64, slice(op.get("start"), op.get("end"))))


@rule("onnx", "Size")
def element_count(op: Op, x: TensorType) -> Sizes:
    return Sizes().giving(creation.size_of(x, DataType.INT64))


@rule("onnx", "EyeLike")
def eye_like(op: Op, x: TensorType) -> Triangle:
    """A diagonal is what the upper and the lower triangle have in common."""
    result, diagonal = (
        tensor(dtype_attribute(op, "dtype", x.dtype), op.shape(x, 2)),
        filled(DataType.INT64, op["k"]),
    )
    upper = Triangle(True, operands=(Fill(1.0).giving(result), diagonal)).giving(result)
    return Triangle(False, operands=(upper, diagonal)).giving(result)


@rule("onnx", "RandomNormal", "RandomUniform", kind="random", pure=False)
def random(op: Op) -> TensorType:
    _check_distribution(op)
    return tensor(dtype_attribute(op, "dtype"), map(op.size, op["shape"]))


@rule("onnx", "Bernoulli", "RandomNormalLike", "RandomUniformLike", kind="random", pure=False)
def random_like(op: Op, x: TensorType) -> TensorType:
    _check_distribution(op)
    return x.with_dtype(dtype_attribute(op, "dtype", x.dtype))


def _check_distribution(op: Op) -> None:
    require_attribute(op, "scale", op.get("scale", 1) > 0, "positive")
    require_attribute(op, "high", op.get("high", 1) >= op.get("low", 0), "at least low")


@rule("onnx", "Multinomial", kind="random", pure=False)
def multinomial(op: Op, x: TensorType) -> TensorType:
    batch, classes = op.shape(x, 2)
    require_nonzero(op, x, classes)
    implemented_unless_empty(op, batch)
    return tensor(dtype_attribute(op, "dtype"), [batch, op.positive("sample_size")])
