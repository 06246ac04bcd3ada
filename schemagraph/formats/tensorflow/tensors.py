"""Decodes TensorFlow's dtypes, shapes and tensors."""

import math
import struct
from typing import Any

from schemagraph.formats.source import Source
from schemagraph.formats.wire import field_header
from schemagraph.ir.constant import Constant, Encoding, pack_integers
from schemagraph.ir.types import DataType, Shape
from schemagraph.ops.tensorflow.dialect.conventions import REFERENCE
from schemagraph.wire.common_pb2 import Strings
from schemagraph.wire.tensorflow_pb2 import TfDataType, TfShape, TfTensor

_SPELLINGS = {"float": "float32", "double": "float64", "half": "float16"}
_NAMES = {number: name.removeprefix("DT_").lower() for name, number in TfDataType.items()}
DTYPES = {
    number: DataType(_SPELLINGS.get(name, name)) for number, name in _NAMES.items() if 0 < number < REFERENCE
}

VALUE_FIELDS: dict[DataType | None, str] = {
    **{dtype: "int_val" for dtype in DataType if "int" in dtype and 8 <= (dtype.bits or 0) <= 32},
    **{dtype: "float8_val" for dtype in DataType if dtype.startswith("float8")},
    DataType.FLOAT32: "float_val",
    DataType.FLOAT64: "double_val",
    DataType.FLOAT16: "half_val",
    DataType.BFLOAT16: "half_val",
    DataType.COMPLEX64: "scomplex_val",
    DataType.COMPLEX128: "dcomplex_val",
    DataType.INT64: "int64_val",
    DataType.UINT32: "uint32_val",
    DataType.UINT64: "uint64_val",
    DataType.BOOL: "bool_val",
    DataType.STRING: "string_val",
}
"""Where a tensor lists its elements, the last of which fills the rest. Other dtypes' stay in `extra`."""

FIXED_WIDTH = {
    "float_val": "f",
    "scomplex_val": "f",
    "double_val": "d",
    "dcomplex_val": "d",
    "float8_val": "B",
}
"""The lists whose packed form is the elements' own bytes. The other numbers are varints."""


def field_number(name: str) -> int:
    """The number of a tensor's field."""
    number: int = TfTensor.DESCRIPTOR.fields_by_name[name].number
    return number


_DATA_FIELD_NAMES = {
    field_number(name): name for name in ("tensor_content", *VALUE_FIELDS.values()) if name != "string_val"
}
DATA_FIELDS = _DATA_FIELD_NAMES.keys()


def dtype_of(number: int) -> DataType | None:
    """The dtype with this number, or the one that it refers to."""
    return DTYPES.get(number - REFERENCE if number > REFERENCE else number)


def read_shape(shape: TfShape) -> Shape | None:
    """None for an unknown rank."""
    if shape.unknown_rank:
        return None
    return tuple([dim.size if dim.size >= 0 else dim.name or None for dim in shape.dim[:]])


def read_tensor(tensor: TfTensor, source: Source) -> Constant:
    """A constant, whose weights stay in their file. Empties the message."""
    dtype = dtype_of(tensor.dtype)
    shape = tuple([dim.size for dim in tensor.tensor_shape.dim[:]])
    listed = VALUE_FIELDS.get(dtype, "")
    data, reference, encoding = None, None, Encoding.RAW
    skipped = tensor.skipped
    field = _DATA_FIELD_NAMES.get(skipped.field, "")
    if field and not _holds_elements(field, dtype):
        tensor.MergeFromString(
            field_header(skipped.field, skipped.length) + source.read(skipped.offset, skipped.length)
        )
        field = ""
    if field:
        length = skipped.length
        if field in FIXED_WIDTH:
            length = min(length, _most_listed(dtype, shape) * struct.calcsize(FIXED_WIDTH[field]))
        elif field != "tensor_content":
            encoding = Encoding.VARINT
        data, reference = source.weights(skipped.offset, length)
    elif not _holds_elements(field := "tensor_content" if tensor.tensor_content else listed, dtype):
        field = ""  # The IR has no form for these, so they pass through as they are.
    elif field == "tensor_content":
        data = tensor.tensor_content
    elif dtype is DataType.STRING:
        data, encoding = Strings(values=tensor.string_val).SerializeToString(), Encoding.STRINGS
    elif dtype:
        data = _packed(getattr(tensor, field)[: _most_listed(dtype, shape)], field, dtype)
    tensor.ClearField("skipped")
    for name in filter(None, ("dtype" if dtype else "", "tensor_shape", field)):
        tensor.ClearField(name)
    return Constant(
        "", dtype, shape, data, reference, encoding, field == listed != "", None, tensor.SerializeToString()
    )


def has_values_in_extra(constant: Constant) -> bool:
    """Whether a constant that has no `data` or `reference` holds its values in TensorFlow's own encoding."""
    return bool(constant.extra) and not _holds_elements("tensor_content", constant.dtype)


def _holds_elements(field: str, dtype: DataType | None) -> bool:
    """Whether `field` can hold a tensor of `dtype` in a form that the IR has."""
    if dtype not in VALUE_FIELDS:
        return False
    return field == VALUE_FIELDS[dtype] or (field == "tensor_content" and dtype is not DataType.STRING)


def _most_listed(dtype: DataType | None, shape: tuple[int, ...]) -> int:
    """How many numbers of a list TensorFlow reads. It ignores any more."""
    return max(math.prod(shape), 0) * (2 if dtype and "complex" in dtype else 1)


def _packed(values: Any, field: str, dtype: DataType) -> bytes:
    if field in FIXED_WIDTH:
        return struct.pack(f"<{len(values)}{FIXED_WIDTH[field]}", *values)
    return pack_integers(values, dtype)
