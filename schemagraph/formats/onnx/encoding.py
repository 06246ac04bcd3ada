"""Encodes ONNX's tensors and types. Weights stay where they are until they are written."""

import os
from typing import Any

from schemagraph.exceptions import FileError, FormatError
from schemagraph.formats.onnx.tensors import EXTERNAL, INT32_DATA, INT64_DATA, RAW_DATA, UINT64_DATA
from schemagraph.formats.pieces import Pieces, submessage
from schemagraph.ir.constant import Constant, Encoding, FileSpan, native_path
from schemagraph.ir.types import Container, DataType, TensorInfo
from schemagraph.ops.onnx.dialect.dtypes import ONNX_NUMBERS
from schemagraph.wire import onnx_pb2
from schemagraph.wire.common_pb2 import Strings

_VARINT_FIELDS: dict[DataType | None, int] = {
    DataType.INT64: INT64_DATA,
    DataType.UINT32: UINT64_DATA,
    DataType.UINT64: UINT64_DATA,
}


def inline_tensor(constant: Constant) -> Pieces:
    """A TensorProto that holds its values."""
    if constant.repeats_last:
        constant = as_raw(constant)
    tensor = _header(constant)
    if constant.encoding is Encoding.STRINGS:
        tensor.string_data.extend(Strings.FromString(constant.read()).values)
        return [tensor.SerializeToString(), constant.extra]
    values = constant.reference if constant.data is None else constant.data
    if values is None:
        raise FileError(
            f"the values of {constant.name!r} were left out of this graph; "
            "to write it without them, leave out the weights"
        )
    is_raw = constant.encoding is Encoding.RAW
    field = RAW_DATA if is_raw else _VARINT_FIELDS.get(constant.dtype, INT32_DATA)
    return [tensor.SerializeToString(), *submessage(field, [values]), constant.extra]


def external_tensor(constant: Constant, span: FileSpan) -> Pieces:
    """A TensorProto whose raw values are in another file."""
    if span == constant.reference and (constant.encoding is not Encoding.RAW or constant.repeats_last):
        raise FileError(
            f"the values of {constant.name!r} are absent, and ONNX cannot refer to the form that they have "
            f"in {span.path!r}"
        )
    tensor = _header(constant)
    tensor.data_location = EXTERNAL
    tensor.external_data.add(key="location", value=os.fsencode(native_path(span.path)))
    tensor.external_data.add(key="offset", value=b"%d" % span.offset)
    if span.length:
        tensor.external_data.add(key="length", value=b"%d" % span.length)
    return [tensor.SerializeToString(), constant.extra]


def as_raw(constant: Constant) -> Constant:
    """`constant` with every element stored, at a fixed width."""
    if constant.encoding is Encoding.RAW and not constant.repeats_last:
        return constant
    from schemagraph.ir.arrays import from_array

    return from_array(constant.numpy(), constant.name)._replace(extra=constant.extra)


def dtype_number(dtype: DataType | None) -> int:
    """ONNX's number for `dtype`; 0 when it is unknown."""
    if dtype and dtype not in ONNX_NUMBERS:
        raise FormatError(f"ONNX has no type {dtype}")
    return ONNX_NUMBERS[dtype] if dtype else 0


def value_info(info: TensorInfo) -> bytes:
    """A ValueInfoProto. A type in `extra` is the file's own, and supplies what the IR does not model."""
    message = onnx_pb2.OnnxValueInfo.FromString(info.extra)
    message.name = info.name
    type_ = onnx_pb2.OnnxType.FromString(b"".join(message.type))
    _set_type(type_, info)
    message.type[:] = [type_.SerializeToString()]
    return message.SerializeToString()


def type_proto(info: TensorInfo) -> bytes:
    """A TypeProto."""
    return onnx_pb2.OnnxValueInfo.FromString(value_info(info)).type[0]


def _header(constant: Constant) -> onnx_pb2.OnnxTensor:
    return onnx_pb2.OnnxTensor(
        name=constant.name, dims=constant.shape, data_type=dtype_number(constant.dtype)
    )


def _set_type(message: onnx_pb2.OnnxType, info: TensorInfo) -> None:
    element = info.element or TensorInfo()
    match info.container:
        case None:
            if info.dtype or info.shape is not None:
                _set_tensor_type(message.tensor_type, info)
        case Container.SPARSE:
            _set_tensor_type(message.sparse_tensor_type, element)
        case Container.SEQUENCE | Container.OPTIONAL:
            wrapper = getattr(message, f"{info.container}_type")
            wrapper.SetInParent()
            _set_type(wrapper.elem_type, element)
        case Container.MAP:
            message.map_type.key_type = dtype_number(info.dtype)
            _set_type(message.map_type.value_type, element)
        case _:
            message.opaque_type.SetInParent()


def _set_tensor_type(message: Any, info: TensorInfo) -> None:
    message.elem_type = dtype_number(info.dtype) or message.elem_type
    if info.shape is None:
        message.ClearField("shape")
        return
    message.shape.SetInParent()
    dims = message.shape.dim
    if len(dims) != len(info.shape):
        del dims[:]
        dims.extend(onnx_pb2.OnnxType.Dimension() for _ in info.shape)
    for dim, size in zip(dims, info.shape):
        dim.ClearField("value")
        if size is not None:
            setattr(dim, "dim_param" if isinstance(size, str) else "dim_value", size)
