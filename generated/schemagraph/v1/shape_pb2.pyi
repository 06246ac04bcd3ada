from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class DataType(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    DATA_TYPE_UNSPECIFIED: _ClassVar[DataType]
    DATA_TYPE_FLOAT32: _ClassVar[DataType]
    DATA_TYPE_FLOAT64: _ClassVar[DataType]
    DATA_TYPE_FLOAT16: _ClassVar[DataType]
    DATA_TYPE_BFLOAT16: _ClassVar[DataType]
    DATA_TYPE_INT8: _ClassVar[DataType]
    DATA_TYPE_INT16: _ClassVar[DataType]
    DATA_TYPE_INT32: _ClassVar[DataType]
    DATA_TYPE_INT64: _ClassVar[DataType]
    DATA_TYPE_UINT8: _ClassVar[DataType]
    DATA_TYPE_UINT16: _ClassVar[DataType]
    DATA_TYPE_UINT32: _ClassVar[DataType]
    DATA_TYPE_UINT64: _ClassVar[DataType]
    DATA_TYPE_BOOL: _ClassVar[DataType]
    DATA_TYPE_STRING: _ClassVar[DataType]
    DATA_TYPE_COMPLEX64: _ClassVar[DataType]
    DATA_TYPE_COMPLEX128: _ClassVar[DataType]
    DATA_TYPE_FLOAT8_E4M3FN: _ClassVar[DataType]
    DATA_TYPE_FLOAT8_E4M3FNUZ: _ClassVar[DataType]
    DATA_TYPE_FLOAT8_E5M2: _ClassVar[DataType]
    DATA_TYPE_FLOAT8_E5M2FNUZ: _ClassVar[DataType]
    DATA_TYPE_FLOAT8_E8M0FNU: _ClassVar[DataType]
    DATA_TYPE_FLOAT8_E4M3B11FNUZ: _ClassVar[DataType]
    DATA_TYPE_FLOAT6_E2M3FN: _ClassVar[DataType]
    DATA_TYPE_FLOAT6_E3M2FN: _ClassVar[DataType]
    DATA_TYPE_FLOAT4_E2M1FN: _ClassVar[DataType]
    DATA_TYPE_INT4: _ClassVar[DataType]
    DATA_TYPE_UINT4: _ClassVar[DataType]
    DATA_TYPE_INT2: _ClassVar[DataType]
    DATA_TYPE_UINT2: _ClassVar[DataType]
    DATA_TYPE_QINT8: _ClassVar[DataType]
    DATA_TYPE_QUINT8: _ClassVar[DataType]
    DATA_TYPE_QINT16: _ClassVar[DataType]
    DATA_TYPE_QUINT16: _ClassVar[DataType]
    DATA_TYPE_QINT32: _ClassVar[DataType]
    DATA_TYPE_RESOURCE: _ClassVar[DataType]
    DATA_TYPE_VARIANT: _ClassVar[DataType]

class Domain(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    DOMAIN_UNSPECIFIED: _ClassVar[Domain]
    DOMAIN_TENSOR: _ClassVar[Domain]
    DOMAIN_FEATURE: _ClassVar[Domain]
    DOMAIN_FILTER: _ClassVar[Domain]
    DOMAIN_DEPTHWISE_FILTER: _ClassVar[Domain]
    DOMAIN_BIAS: _ClassVar[Domain]

class Container(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    CONTAINER_UNSPECIFIED: _ClassVar[Container]
    CONTAINER_SEQUENCE: _ClassVar[Container]
    CONTAINER_OPTIONAL: _ClassVar[Container]
    CONTAINER_MAP: _ClassVar[Container]
    CONTAINER_SPARSE: _ClassVar[Container]
    CONTAINER_RESOURCE: _ClassVar[Container]
    CONTAINER_OPAQUE: _ClassVar[Container]
DATA_TYPE_UNSPECIFIED: DataType
DATA_TYPE_FLOAT32: DataType
DATA_TYPE_FLOAT64: DataType
DATA_TYPE_FLOAT16: DataType
DATA_TYPE_BFLOAT16: DataType
DATA_TYPE_INT8: DataType
DATA_TYPE_INT16: DataType
DATA_TYPE_INT32: DataType
DATA_TYPE_INT64: DataType
DATA_TYPE_UINT8: DataType
DATA_TYPE_UINT16: DataType
DATA_TYPE_UINT32: DataType
DATA_TYPE_UINT64: DataType
DATA_TYPE_BOOL: DataType
DATA_TYPE_STRING: DataType
DATA_TYPE_COMPLEX64: DataType
DATA_TYPE_COMPLEX128: DataType
DATA_TYPE_FLOAT8_E4M3FN: DataType
DATA_TYPE_FLOAT8_E4M3FNUZ: DataType
DATA_TYPE_FLOAT8_E5M2: DataType
DATA_TYPE_FLOAT8_E5M2FNUZ: DataType
DATA_TYPE_FLOAT8_E8M0FNU: DataType
DATA_TYPE_FLOAT8_E4M3B11FNUZ: DataType
DATA_TYPE_FLOAT6_E2M3FN: DataType
DATA_TYPE_FLOAT6_E3M2FN: DataType
DATA_TYPE_FLOAT4_E2M1FN: DataType
DATA_TYPE_INT4: DataType
DATA_TYPE_UINT4: DataType
DATA_TYPE_INT2: DataType
DATA_TYPE_UINT2: DataType
DATA_TYPE_QINT8: DataType
DATA_TYPE_QUINT8: DataType
DATA_TYPE_QINT16: DataType
DATA_TYPE_QUINT16: DataType
DATA_TYPE_QINT32: DataType
DATA_TYPE_RESOURCE: DataType
DATA_TYPE_VARIANT: DataType
DOMAIN_UNSPECIFIED: Domain
DOMAIN_TENSOR: Domain
DOMAIN_FEATURE: Domain
DOMAIN_FILTER: Domain
DOMAIN_DEPTHWISE_FILTER: Domain
DOMAIN_BIAS: Domain
CONTAINER_UNSPECIFIED: Container
CONTAINER_SEQUENCE: Container
CONTAINER_OPTIONAL: Container
CONTAINER_MAP: Container
CONTAINER_SPARSE: Container
CONTAINER_RESOURCE: Container
CONTAINER_OPAQUE: Container

class Dim(_message.Message):
    __slots__ = ("size", "expr")
    SIZE_FIELD_NUMBER: _ClassVar[int]
    EXPR_FIELD_NUMBER: _ClassVar[int]
    size: int
    expr: str
    def __init__(self, size: _Optional[int] = ..., expr: _Optional[str] = ...) -> None: ...

class Shape(_message.Message):
    __slots__ = ("dims",)
    DIMS_FIELD_NUMBER: _ClassVar[int]
    dims: _containers.RepeatedCompositeFieldContainer[Dim]
    def __init__(self, dims: _Optional[_Iterable[_Union[Dim, _Mapping]]] = ...) -> None: ...

class Quantization(_message.Message):
    __slots__ = ("scales", "zero_points", "axis")
    SCALES_FIELD_NUMBER: _ClassVar[int]
    ZERO_POINTS_FIELD_NUMBER: _ClassVar[int]
    AXIS_FIELD_NUMBER: _ClassVar[int]
    scales: _containers.RepeatedScalarFieldContainer[float]
    zero_points: _containers.RepeatedScalarFieldContainer[int]
    axis: int
    def __init__(self, scales: _Optional[_Iterable[float]] = ..., zero_points: _Optional[_Iterable[int]] = ..., axis: _Optional[int] = ...) -> None: ...

class TensorInfo(_message.Message):
    __slots__ = ("name", "dtype", "shape", "domain", "layout", "container", "element", "quantization", "declared", "extra", "alias")
    NAME_FIELD_NUMBER: _ClassVar[int]
    DTYPE_FIELD_NUMBER: _ClassVar[int]
    SHAPE_FIELD_NUMBER: _ClassVar[int]
    DOMAIN_FIELD_NUMBER: _ClassVar[int]
    LAYOUT_FIELD_NUMBER: _ClassVar[int]
    CONTAINER_FIELD_NUMBER: _ClassVar[int]
    ELEMENT_FIELD_NUMBER: _ClassVar[int]
    QUANTIZATION_FIELD_NUMBER: _ClassVar[int]
    DECLARED_FIELD_NUMBER: _ClassVar[int]
    EXTRA_FIELD_NUMBER: _ClassVar[int]
    ALIAS_FIELD_NUMBER: _ClassVar[int]
    name: str
    dtype: DataType
    shape: Shape
    domain: Domain
    layout: str
    container: Container
    element: TensorInfo
    quantization: Quantization
    declared: bool
    extra: bytes
    alias: str
    def __init__(self, name: _Optional[str] = ..., dtype: _Optional[_Union[DataType, str]] = ..., shape: _Optional[_Union[Shape, _Mapping]] = ..., domain: _Optional[_Union[Domain, str]] = ..., layout: _Optional[str] = ..., container: _Optional[_Union[Container, str]] = ..., element: _Optional[_Union[TensorInfo, _Mapping]] = ..., quantization: _Optional[_Union[Quantization, _Mapping]] = ..., declared: _Optional[bool] = ..., extra: _Optional[bytes] = ..., alias: _Optional[str] = ...) -> None: ...
