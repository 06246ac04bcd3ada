"""Encodes TensorFlow's attributes and tensors. Weights stay where they are until they are written."""

import struct
from collections.abc import Sequence
from typing import Any

from schemagraph.exceptions import FileError, FormatError
from schemagraph.formats.pieces import Pieces, submessage
from schemagraph.formats.tensorflow.attributes import KINDS
from schemagraph.formats.tensorflow.tensors import (
    DTYPES,
    FIXED_WIDTH,
    VALUE_FIELDS,
    field_number,
    has_values_in_extra,
)
from schemagraph.ir.constant import Constant, Encoding
from schemagraph.ir.graph import Attribute, AttributeKind
from schemagraph.ir.types import DataType, Shape
from schemagraph.wire.common_pb2 import Strings
from schemagraph.wire.tensorflow_pb2 import TfAttribute, TfCall, TfDim, TfList, TfShape, TfTensor, TfValue

_NUMBERS: dict[DataType | None, Any] = {None: 0} | {dtype: number for number, dtype in DTYPES.items()}
_FIELDS: dict[AttributeKind | None, str] = {kind: field for field, kind in KINDS.items()}
_FIELDS[AttributeKind.BYTES] = "s"


def attribute_entry(attribute: Attribute) -> Pieces:
    """An entry of a node's `attr` map."""
    key = TfAttribute(key=attribute.name).SerializeToString()
    return [key, *submessage(TfAttribute.VALUE_FIELD_NUMBER, _value(attribute))]


def _value(attribute: Attribute) -> Pieces:
    if attribute.extra:
        return [attribute.extra]
    if attribute.reference or attribute.kind is None:
        return [TfValue(placeholder=attribute.reference or None).SerializeToString()]
    if attribute.kind is AttributeKind.TENSOR:
        tensors = [
            piece
            for each in attribute.tensors
            for piece in submessage(TfValue.TENSOR_FIELD_NUMBER, _tensor(each))
        ]
        return submessage(TfValue.LIST_FIELD_NUMBER, tensors) if attribute.is_list else tensors
    if attribute.kind not in _FIELDS:
        raise FormatError(f"a GraphDef cannot hold the {attribute.kind} in attribute {attribute.name!r}")
    if attribute.value is None and attribute.kind not in (AttributeKind.DTYPE, AttributeKind.SHAPE):
        raise FormatError(f"attribute {attribute.name!r} has no value")
    items = [
        _item(attribute.kind, each) for each in (attribute.value if attribute.is_list else [attribute.value])
    ]
    fields: dict[str, Any] = {_FIELDS[attribute.kind]: items if attribute.is_list else items[0]}
    return [(TfValue(list=TfList(**fields)) if attribute.is_list else TfValue(**fields)).SerializeToString()]


def _item(kind: AttributeKind, value: Any) -> Any:
    match kind:
        case AttributeKind.STRING:
            return value.encode()
        case AttributeKind.DTYPE:
            return _dtype_number(value)
        case AttributeKind.SHAPE:
            return _shape(value)
        case AttributeKind.FUNCTION:
            return TfCall(name=value)
    return value


def _dtype_number(dtype: DataType | None) -> Any:
    if dtype not in _NUMBERS:
        raise FormatError(f"TensorFlow has no type {dtype}")
    return _NUMBERS[dtype]


def _shape(shape: Shape | None) -> TfShape:
    if shape is None:
        return TfShape(unknown_rank=True)
    return TfShape(
        dim=[TfDim(size=dim) if isinstance(dim, int) else TfDim(size=-1, name=dim) for dim in shape]
    )


def _tensor(constant: Constant) -> Pieces:
    if constant.indices is not None:
        from schemagraph.ir.arrays import from_array

        constant = from_array(constant.numpy())
    message = TfTensor(dtype=_dtype_number(constant.dtype), tensor_shape=_shape(constant.shape))
    values = constant.reference if constant.data is None else constant.data
    field = VALUE_FIELDS.get(constant.dtype)
    stored: Pieces = []
    if values is None:
        if constant.size and not has_values_in_extra(constant):
            raise FileError("the values of a constant were left out of this graph, and a GraphDef needs them")
    elif field is None:
        raise FormatError(f"a constant of type {constant.dtype} cannot be written to a GraphDef")
    elif constant.encoding is Encoding.STRINGS:
        message.string_val.extend(Strings.FromString(constant.read()).values)
    elif constant.encoding is Encoding.RAW and not constant.repeats_last:
        stored = submessage(field_number("tensor_content"), [values])
    elif constant.encoding is Encoding.VARINT or field in FIXED_WIDTH:
        stored = submessage(field_number(field), [values])
    else:
        getattr(message, field).extend(_numbers(constant, field))
    return [message.SerializeToString(), *(stored if constant.stored_bytes else ()), constant.extra]


def _numbers(constant: Constant, field: str) -> Sequence[int]:
    """The stored elements, for a list of varints. A 16-bit float is listed by its bits."""
    codes: dict[int | None, str] = {8: "b", 16: "h", 32: "i", 64: "q"}
    if not constant.dtype or not (code := codes.get(constant.dtype.bits, "")):
        raise FormatError(f"a constant of type {constant.dtype} cannot be stored as raw bytes in a GraphDef")
    code = (
        "?" if field == "bool_val" else code if constant.dtype.startswith(("int", "qint")) else code.upper()
    )
    data = constant.read()
    return struct.unpack_from(f"<{len(data) // struct.calcsize(code)}{code}", data)
