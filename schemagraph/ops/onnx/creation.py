"""Ops that make tensors from attributes and sizes, and read sizes from tensors."""

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Op, TensorType, rule, scalar, tensor, vector
from schemagraph.ops.kernels import creation
from schemagraph.ops.kernels.arithmetic import cast
from schemagraph.ops.onnx.common import MICROSOFT, Given, dtype_attribute, require_attribute, require_scalars
from schemagraph.ops.types import type_of

_CONSTANT_TYPES = {
    "value_float": DataType.FLOAT32,
    "value_int": DataType.INT64,
    "value_string": DataType.STRING,
}


@rule("onnx", "Constant")
def constant(op: Op) -> TensorType:
    attributes = op.node.attributes
    op.require(len(attributes) == 1, Code.BAD_ATTRIBUTE, "a Constant has one value, not {}", len(attributes))
    [attribute] = attributes
    if attribute.tensors:
        return type_of(attribute.tensors[0])
    dtype = _CONSTANT_TYPES[attribute.name.removesuffix("s")]
    made = (vector if attribute.is_list else scalar)(dtype, attribute.value)
    return made.with_dtype(dtype) if dtype is DataType.STRING else made


@rule("onnx", "ConstantOfShape", reads_values=True)
def constant_of_shape(op: Op, shape: TensorType) -> TensorType:
    value = scalar(DataType.FLOAT32, 0.0) if op.get("value") is None else type_of(op["value"])
    require_attribute(op, "value", value.shape in ((), (1,)), "one element")
    if not isinstance(op.shape(shape, 1)[0], int):
        return value.with_shape(None)
    return creation.filled(op, op.dims_in(shape), value)


@rule("onnx", "Range", reads_values=True)
@rule("onnx", "Range", domain=MICROSOFT, reads_values=True)
def arange(op: Op, start: TensorType, limit: TensorType, delta: Given = None) -> TensorType:
    require_scalars(op, start, limit, delta)
    return creation.arange(op, start, limit, delta or cast(op, scalar(DataType.INT64, 1), start.dtype))


@rule("onnx", "Shape")
def shape_of(op: Op, x: TensorType) -> TensorType:
    return creation.shape_of(x, DataType.INT64, slice(op.get("start"), op.get("end")))


@rule("onnx", "Size")
def size_of(op: Op, x: TensorType) -> TensorType:
    return creation.size_of(x, DataType.INT64)


@rule("onnx", "EyeLike")
def eye_like(op: Op, x: TensorType) -> TensorType:
    return tensor(dtype_attribute(op, "dtype", x.dtype), op.shape(x, 2))


@rule("onnx", "RandomNormal", "RandomUniform")
def random(op: Op) -> TensorType:
    return tensor(dtype_attribute(op, "dtype"), map(op.size, op["shape"]))


@rule("onnx", "Bernoulli", "RandomNormalLike", "RandomUniformLike")
def random_like(op: Op, x: TensorType) -> TensorType:
    return x.with_dtype(dtype_attribute(op, "dtype", x.dtype))


@rule("onnx", "Multinomial")
def multinomial(op: Op, x: TensorType) -> TensorType:
    return tensor(dtype_attribute(op, "dtype"), [op.shape(x, 2)[0], op.positive("sample_size")])
