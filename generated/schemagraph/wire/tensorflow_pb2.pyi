from schemagraph.wire import common_pb2 as _common_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class TfDataType(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    DT_INVALID: _ClassVar[TfDataType]
    DT_FLOAT: _ClassVar[TfDataType]
    DT_DOUBLE: _ClassVar[TfDataType]
    DT_INT32: _ClassVar[TfDataType]
    DT_UINT8: _ClassVar[TfDataType]
    DT_INT16: _ClassVar[TfDataType]
    DT_INT8: _ClassVar[TfDataType]
    DT_STRING: _ClassVar[TfDataType]
    DT_COMPLEX64: _ClassVar[TfDataType]
    DT_INT64: _ClassVar[TfDataType]
    DT_BOOL: _ClassVar[TfDataType]
    DT_QINT8: _ClassVar[TfDataType]
    DT_QUINT8: _ClassVar[TfDataType]
    DT_QINT32: _ClassVar[TfDataType]
    DT_BFLOAT16: _ClassVar[TfDataType]
    DT_QINT16: _ClassVar[TfDataType]
    DT_QUINT16: _ClassVar[TfDataType]
    DT_UINT16: _ClassVar[TfDataType]
    DT_COMPLEX128: _ClassVar[TfDataType]
    DT_HALF: _ClassVar[TfDataType]
    DT_RESOURCE: _ClassVar[TfDataType]
    DT_VARIANT: _ClassVar[TfDataType]
    DT_UINT32: _ClassVar[TfDataType]
    DT_UINT64: _ClassVar[TfDataType]
    DT_FLOAT8_E5M2: _ClassVar[TfDataType]
    DT_FLOAT8_E4M3FN: _ClassVar[TfDataType]
    DT_FLOAT8_E4M3FNUZ: _ClassVar[TfDataType]
    DT_FLOAT8_E4M3B11FNUZ: _ClassVar[TfDataType]
    DT_FLOAT8_E5M2FNUZ: _ClassVar[TfDataType]
    DT_INT4: _ClassVar[TfDataType]
    DT_UINT4: _ClassVar[TfDataType]
    DT_INT2: _ClassVar[TfDataType]
    DT_UINT2: _ClassVar[TfDataType]
    DT_FLOAT4_E2M1FN: _ClassVar[TfDataType]
    DT_FLOAT_REF: _ClassVar[TfDataType]
    DT_DOUBLE_REF: _ClassVar[TfDataType]
    DT_INT32_REF: _ClassVar[TfDataType]
    DT_UINT8_REF: _ClassVar[TfDataType]
    DT_INT16_REF: _ClassVar[TfDataType]
    DT_INT8_REF: _ClassVar[TfDataType]
    DT_STRING_REF: _ClassVar[TfDataType]
    DT_COMPLEX64_REF: _ClassVar[TfDataType]
    DT_INT64_REF: _ClassVar[TfDataType]
    DT_BOOL_REF: _ClassVar[TfDataType]
    DT_QINT8_REF: _ClassVar[TfDataType]
    DT_QUINT8_REF: _ClassVar[TfDataType]
    DT_QINT32_REF: _ClassVar[TfDataType]
    DT_BFLOAT16_REF: _ClassVar[TfDataType]
    DT_QINT16_REF: _ClassVar[TfDataType]
    DT_QUINT16_REF: _ClassVar[TfDataType]
    DT_UINT16_REF: _ClassVar[TfDataType]
    DT_COMPLEX128_REF: _ClassVar[TfDataType]
    DT_HALF_REF: _ClassVar[TfDataType]
    DT_RESOURCE_REF: _ClassVar[TfDataType]
    DT_VARIANT_REF: _ClassVar[TfDataType]
    DT_UINT32_REF: _ClassVar[TfDataType]
    DT_UINT64_REF: _ClassVar[TfDataType]
    DT_FLOAT8_E5M2_REF: _ClassVar[TfDataType]
    DT_FLOAT8_E4M3FN_REF: _ClassVar[TfDataType]
    DT_FLOAT8_E4M3FNUZ_REF: _ClassVar[TfDataType]
    DT_FLOAT8_E4M3B11FNUZ_REF: _ClassVar[TfDataType]
    DT_FLOAT8_E5M2FNUZ_REF: _ClassVar[TfDataType]
    DT_INT4_REF: _ClassVar[TfDataType]
    DT_UINT4_REF: _ClassVar[TfDataType]
    DT_INT2_REF: _ClassVar[TfDataType]
    DT_UINT2_REF: _ClassVar[TfDataType]
    DT_FLOAT4_E2M1FN_REF: _ClassVar[TfDataType]

class TfFullTypeId(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    TFT_UNSET: _ClassVar[TfFullTypeId]
    TFT_VAR: _ClassVar[TfFullTypeId]
    TFT_ANY: _ClassVar[TfFullTypeId]
    TFT_PRODUCT: _ClassVar[TfFullTypeId]
    TFT_NAMED: _ClassVar[TfFullTypeId]
    TFT_FOR_EACH: _ClassVar[TfFullTypeId]
    TFT_CALLABLE: _ClassVar[TfFullTypeId]
    TFT_TENSOR: _ClassVar[TfFullTypeId]
    TFT_ARRAY: _ClassVar[TfFullTypeId]
    TFT_OPTIONAL: _ClassVar[TfFullTypeId]
    TFT_LITERAL: _ClassVar[TfFullTypeId]
    TFT_ENCODED: _ClassVar[TfFullTypeId]
    TFT_SHAPE_TENSOR: _ClassVar[TfFullTypeId]
    TFT_BOOL: _ClassVar[TfFullTypeId]
    TFT_UINT8: _ClassVar[TfFullTypeId]
    TFT_UINT16: _ClassVar[TfFullTypeId]
    TFT_UINT32: _ClassVar[TfFullTypeId]
    TFT_UINT64: _ClassVar[TfFullTypeId]
    TFT_INT8: _ClassVar[TfFullTypeId]
    TFT_INT16: _ClassVar[TfFullTypeId]
    TFT_INT32: _ClassVar[TfFullTypeId]
    TFT_INT64: _ClassVar[TfFullTypeId]
    TFT_HALF: _ClassVar[TfFullTypeId]
    TFT_FLOAT: _ClassVar[TfFullTypeId]
    TFT_DOUBLE: _ClassVar[TfFullTypeId]
    TFT_BFLOAT16: _ClassVar[TfFullTypeId]
    TFT_COMPLEX64: _ClassVar[TfFullTypeId]
    TFT_COMPLEX128: _ClassVar[TfFullTypeId]
    TFT_STRING: _ClassVar[TfFullTypeId]
    TFT_DATASET: _ClassVar[TfFullTypeId]
    TFT_RAGGED: _ClassVar[TfFullTypeId]
    TFT_ITERATOR: _ClassVar[TfFullTypeId]
    TFT_MUTEX_LOCK: _ClassVar[TfFullTypeId]
    TFT_LEGACY_VARIANT: _ClassVar[TfFullTypeId]
DT_INVALID: TfDataType
DT_FLOAT: TfDataType
DT_DOUBLE: TfDataType
DT_INT32: TfDataType
DT_UINT8: TfDataType
DT_INT16: TfDataType
DT_INT8: TfDataType
DT_STRING: TfDataType
DT_COMPLEX64: TfDataType
DT_INT64: TfDataType
DT_BOOL: TfDataType
DT_QINT8: TfDataType
DT_QUINT8: TfDataType
DT_QINT32: TfDataType
DT_BFLOAT16: TfDataType
DT_QINT16: TfDataType
DT_QUINT16: TfDataType
DT_UINT16: TfDataType
DT_COMPLEX128: TfDataType
DT_HALF: TfDataType
DT_RESOURCE: TfDataType
DT_VARIANT: TfDataType
DT_UINT32: TfDataType
DT_UINT64: TfDataType
DT_FLOAT8_E5M2: TfDataType
DT_FLOAT8_E4M3FN: TfDataType
DT_FLOAT8_E4M3FNUZ: TfDataType
DT_FLOAT8_E4M3B11FNUZ: TfDataType
DT_FLOAT8_E5M2FNUZ: TfDataType
DT_INT4: TfDataType
DT_UINT4: TfDataType
DT_INT2: TfDataType
DT_UINT2: TfDataType
DT_FLOAT4_E2M1FN: TfDataType
DT_FLOAT_REF: TfDataType
DT_DOUBLE_REF: TfDataType
DT_INT32_REF: TfDataType
DT_UINT8_REF: TfDataType
DT_INT16_REF: TfDataType
DT_INT8_REF: TfDataType
DT_STRING_REF: TfDataType
DT_COMPLEX64_REF: TfDataType
DT_INT64_REF: TfDataType
DT_BOOL_REF: TfDataType
DT_QINT8_REF: TfDataType
DT_QUINT8_REF: TfDataType
DT_QINT32_REF: TfDataType
DT_BFLOAT16_REF: TfDataType
DT_QINT16_REF: TfDataType
DT_QUINT16_REF: TfDataType
DT_UINT16_REF: TfDataType
DT_COMPLEX128_REF: TfDataType
DT_HALF_REF: TfDataType
DT_RESOURCE_REF: TfDataType
DT_VARIANT_REF: TfDataType
DT_UINT32_REF: TfDataType
DT_UINT64_REF: TfDataType
DT_FLOAT8_E5M2_REF: TfDataType
DT_FLOAT8_E4M3FN_REF: TfDataType
DT_FLOAT8_E4M3FNUZ_REF: TfDataType
DT_FLOAT8_E4M3B11FNUZ_REF: TfDataType
DT_FLOAT8_E5M2FNUZ_REF: TfDataType
DT_INT4_REF: TfDataType
DT_UINT4_REF: TfDataType
DT_INT2_REF: TfDataType
DT_UINT2_REF: TfDataType
DT_FLOAT4_E2M1FN_REF: TfDataType
TFT_UNSET: TfFullTypeId
TFT_VAR: TfFullTypeId
TFT_ANY: TfFullTypeId
TFT_PRODUCT: TfFullTypeId
TFT_NAMED: TfFullTypeId
TFT_FOR_EACH: TfFullTypeId
TFT_CALLABLE: TfFullTypeId
TFT_TENSOR: TfFullTypeId
TFT_ARRAY: TfFullTypeId
TFT_OPTIONAL: TfFullTypeId
TFT_LITERAL: TfFullTypeId
TFT_ENCODED: TfFullTypeId
TFT_SHAPE_TENSOR: TfFullTypeId
TFT_BOOL: TfFullTypeId
TFT_UINT8: TfFullTypeId
TFT_UINT16: TfFullTypeId
TFT_UINT32: TfFullTypeId
TFT_UINT64: TfFullTypeId
TFT_INT8: TfFullTypeId
TFT_INT16: TfFullTypeId
TFT_INT32: TfFullTypeId
TFT_INT64: TfFullTypeId
TFT_HALF: TfFullTypeId
TFT_FLOAT: TfFullTypeId
TFT_DOUBLE: TfFullTypeId
TFT_BFLOAT16: TfFullTypeId
TFT_COMPLEX64: TfFullTypeId
TFT_COMPLEX128: TfFullTypeId
TFT_STRING: TfFullTypeId
TFT_DATASET: TfFullTypeId
TFT_RAGGED: TfFullTypeId
TFT_ITERATOR: TfFullTypeId
TFT_MUTEX_LOCK: TfFullTypeId
TFT_LEGACY_VARIANT: TfFullTypeId

class TfGraph(_message.Message):
    __slots__ = ("node", "library", "version", "versions", "debug_info")
    NODE_FIELD_NUMBER: _ClassVar[int]
    LIBRARY_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    VERSIONS_FIELD_NUMBER: _ClassVar[int]
    DEBUG_INFO_FIELD_NUMBER: _ClassVar[int]
    node: _containers.RepeatedCompositeFieldContainer[TfNode]
    library: TfLibrary
    version: int
    versions: TfVersions
    debug_info: TfDebugInfo
    def __init__(self, node: _Optional[_Iterable[_Union[TfNode, _Mapping]]] = ..., library: _Optional[_Union[TfLibrary, _Mapping]] = ..., version: _Optional[int] = ..., versions: _Optional[_Union[TfVersions, _Mapping]] = ..., debug_info: _Optional[_Union[TfDebugInfo, _Mapping]] = ...) -> None: ...

class TfVersions(_message.Message):
    __slots__ = ("producer", "min_consumer", "bad_consumers")
    PRODUCER_FIELD_NUMBER: _ClassVar[int]
    MIN_CONSUMER_FIELD_NUMBER: _ClassVar[int]
    BAD_CONSUMERS_FIELD_NUMBER: _ClassVar[int]
    producer: int
    min_consumer: int
    bad_consumers: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, producer: _Optional[int] = ..., min_consumer: _Optional[int] = ..., bad_consumers: _Optional[_Iterable[int]] = ...) -> None: ...

class TfNode(_message.Message):
    __slots__ = ("name", "op", "input", "device", "attr", "experimental_debug_info", "experimental_type")
    NAME_FIELD_NUMBER: _ClassVar[int]
    OP_FIELD_NUMBER: _ClassVar[int]
    INPUT_FIELD_NUMBER: _ClassVar[int]
    DEVICE_FIELD_NUMBER: _ClassVar[int]
    ATTR_FIELD_NUMBER: _ClassVar[int]
    EXPERIMENTAL_DEBUG_INFO_FIELD_NUMBER: _ClassVar[int]
    EXPERIMENTAL_TYPE_FIELD_NUMBER: _ClassVar[int]
    name: str
    op: str
    input: _containers.RepeatedScalarFieldContainer[str]
    device: str
    attr: _containers.RepeatedCompositeFieldContainer[TfAttribute]
    experimental_debug_info: TfNodeOrigin
    experimental_type: TfFullType
    def __init__(self, name: _Optional[str] = ..., op: _Optional[str] = ..., input: _Optional[_Iterable[str]] = ..., device: _Optional[str] = ..., attr: _Optional[_Iterable[_Union[TfAttribute, _Mapping]]] = ..., experimental_debug_info: _Optional[_Union[TfNodeOrigin, _Mapping]] = ..., experimental_type: _Optional[_Union[TfFullType, _Mapping]] = ...) -> None: ...

class TfNodeOrigin(_message.Message):
    __slots__ = ("original_node_names", "original_func_names")
    ORIGINAL_NODE_NAMES_FIELD_NUMBER: _ClassVar[int]
    ORIGINAL_FUNC_NAMES_FIELD_NUMBER: _ClassVar[int]
    original_node_names: _containers.RepeatedScalarFieldContainer[str]
    original_func_names: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, original_node_names: _Optional[_Iterable[str]] = ..., original_func_names: _Optional[_Iterable[str]] = ...) -> None: ...

class TfFullType(_message.Message):
    __slots__ = ("type_id", "args", "s", "i")
    TYPE_ID_FIELD_NUMBER: _ClassVar[int]
    ARGS_FIELD_NUMBER: _ClassVar[int]
    S_FIELD_NUMBER: _ClassVar[int]
    I_FIELD_NUMBER: _ClassVar[int]
    type_id: TfFullTypeId
    args: _containers.RepeatedCompositeFieldContainer[TfFullType]
    s: str
    i: int
    def __init__(self, type_id: _Optional[_Union[TfFullTypeId, str]] = ..., args: _Optional[_Iterable[_Union[TfFullType, _Mapping]]] = ..., s: _Optional[str] = ..., i: _Optional[int] = ...) -> None: ...

class TfAttribute(_message.Message):
    __slots__ = ("key", "value")
    KEY_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    key: str
    value: TfValue
    def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[TfValue, _Mapping]] = ...) -> None: ...

class TfValue(_message.Message):
    __slots__ = ("list", "s", "i", "f", "b", "type", "shape", "tensor", "placeholder", "func")
    LIST_FIELD_NUMBER: _ClassVar[int]
    S_FIELD_NUMBER: _ClassVar[int]
    I_FIELD_NUMBER: _ClassVar[int]
    F_FIELD_NUMBER: _ClassVar[int]
    B_FIELD_NUMBER: _ClassVar[int]
    TYPE_FIELD_NUMBER: _ClassVar[int]
    SHAPE_FIELD_NUMBER: _ClassVar[int]
    TENSOR_FIELD_NUMBER: _ClassVar[int]
    PLACEHOLDER_FIELD_NUMBER: _ClassVar[int]
    FUNC_FIELD_NUMBER: _ClassVar[int]
    list: TfList
    s: bytes
    i: int
    f: float
    b: bool
    type: TfDataType
    shape: TfShape
    tensor: TfTensor
    placeholder: str
    func: TfCall
    def __init__(self, list: _Optional[_Union[TfList, _Mapping]] = ..., s: _Optional[bytes] = ..., i: _Optional[int] = ..., f: _Optional[float] = ..., b: _Optional[bool] = ..., type: _Optional[_Union[TfDataType, str]] = ..., shape: _Optional[_Union[TfShape, _Mapping]] = ..., tensor: _Optional[_Union[TfTensor, _Mapping]] = ..., placeholder: _Optional[str] = ..., func: _Optional[_Union[TfCall, _Mapping]] = ...) -> None: ...

class TfList(_message.Message):
    __slots__ = ("s", "i", "f", "b", "type", "shape", "tensor", "func")
    S_FIELD_NUMBER: _ClassVar[int]
    I_FIELD_NUMBER: _ClassVar[int]
    F_FIELD_NUMBER: _ClassVar[int]
    B_FIELD_NUMBER: _ClassVar[int]
    TYPE_FIELD_NUMBER: _ClassVar[int]
    SHAPE_FIELD_NUMBER: _ClassVar[int]
    TENSOR_FIELD_NUMBER: _ClassVar[int]
    FUNC_FIELD_NUMBER: _ClassVar[int]
    s: _containers.RepeatedScalarFieldContainer[bytes]
    i: _containers.RepeatedScalarFieldContainer[int]
    f: _containers.RepeatedScalarFieldContainer[float]
    b: _containers.RepeatedScalarFieldContainer[bool]
    type: _containers.RepeatedScalarFieldContainer[TfDataType]
    shape: _containers.RepeatedCompositeFieldContainer[TfShape]
    tensor: _containers.RepeatedCompositeFieldContainer[TfTensor]
    func: _containers.RepeatedCompositeFieldContainer[TfCall]
    def __init__(self, s: _Optional[_Iterable[bytes]] = ..., i: _Optional[_Iterable[int]] = ..., f: _Optional[_Iterable[float]] = ..., b: _Optional[_Iterable[bool]] = ..., type: _Optional[_Iterable[_Union[TfDataType, str]]] = ..., shape: _Optional[_Iterable[_Union[TfShape, _Mapping]]] = ..., tensor: _Optional[_Iterable[_Union[TfTensor, _Mapping]]] = ..., func: _Optional[_Iterable[_Union[TfCall, _Mapping]]] = ...) -> None: ...

class TfCall(_message.Message):
    __slots__ = ("name", "attr")
    NAME_FIELD_NUMBER: _ClassVar[int]
    ATTR_FIELD_NUMBER: _ClassVar[int]
    name: str
    attr: _containers.RepeatedCompositeFieldContainer[TfAttribute]
    def __init__(self, name: _Optional[str] = ..., attr: _Optional[_Iterable[_Union[TfAttribute, _Mapping]]] = ...) -> None: ...

class TfShape(_message.Message):
    __slots__ = ("dim", "unknown_rank")
    DIM_FIELD_NUMBER: _ClassVar[int]
    UNKNOWN_RANK_FIELD_NUMBER: _ClassVar[int]
    dim: _containers.RepeatedCompositeFieldContainer[TfDim]
    unknown_rank: bool
    def __init__(self, dim: _Optional[_Iterable[_Union[TfDim, _Mapping]]] = ..., unknown_rank: _Optional[bool] = ...) -> None: ...

class TfDim(_message.Message):
    __slots__ = ("size", "name")
    SIZE_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    size: int
    name: str
    def __init__(self, size: _Optional[int] = ..., name: _Optional[str] = ...) -> None: ...

class TfTensor(_message.Message):
    __slots__ = ("dtype", "tensor_shape", "version_number", "tensor_content", "float_val", "double_val", "int_val", "string_val", "scomplex_val", "int64_val", "bool_val", "dcomplex_val", "half_val", "resource_handle_val", "variant_val", "uint32_val", "uint64_val", "float8_val", "skipped")
    DTYPE_FIELD_NUMBER: _ClassVar[int]
    TENSOR_SHAPE_FIELD_NUMBER: _ClassVar[int]
    VERSION_NUMBER_FIELD_NUMBER: _ClassVar[int]
    TENSOR_CONTENT_FIELD_NUMBER: _ClassVar[int]
    FLOAT_VAL_FIELD_NUMBER: _ClassVar[int]
    DOUBLE_VAL_FIELD_NUMBER: _ClassVar[int]
    INT_VAL_FIELD_NUMBER: _ClassVar[int]
    STRING_VAL_FIELD_NUMBER: _ClassVar[int]
    SCOMPLEX_VAL_FIELD_NUMBER: _ClassVar[int]
    INT64_VAL_FIELD_NUMBER: _ClassVar[int]
    BOOL_VAL_FIELD_NUMBER: _ClassVar[int]
    DCOMPLEX_VAL_FIELD_NUMBER: _ClassVar[int]
    HALF_VAL_FIELD_NUMBER: _ClassVar[int]
    RESOURCE_HANDLE_VAL_FIELD_NUMBER: _ClassVar[int]
    VARIANT_VAL_FIELD_NUMBER: _ClassVar[int]
    UINT32_VAL_FIELD_NUMBER: _ClassVar[int]
    UINT64_VAL_FIELD_NUMBER: _ClassVar[int]
    FLOAT8_VAL_FIELD_NUMBER: _ClassVar[int]
    SKIPPED_FIELD_NUMBER: _ClassVar[int]
    dtype: TfDataType
    tensor_shape: TfShape
    version_number: int
    tensor_content: bytes
    float_val: _containers.RepeatedScalarFieldContainer[float]
    double_val: _containers.RepeatedScalarFieldContainer[float]
    int_val: _containers.RepeatedScalarFieldContainer[int]
    string_val: _containers.RepeatedScalarFieldContainer[bytes]
    scomplex_val: _containers.RepeatedScalarFieldContainer[float]
    int64_val: _containers.RepeatedScalarFieldContainer[int]
    bool_val: _containers.RepeatedScalarFieldContainer[bool]
    dcomplex_val: _containers.RepeatedScalarFieldContainer[float]
    half_val: _containers.RepeatedScalarFieldContainer[int]
    resource_handle_val: _containers.RepeatedCompositeFieldContainer[TfResource]
    variant_val: _containers.RepeatedCompositeFieldContainer[TfVariant]
    uint32_val: _containers.RepeatedScalarFieldContainer[int]
    uint64_val: _containers.RepeatedScalarFieldContainer[int]
    float8_val: bytes
    skipped: _common_pb2.Skipped
    def __init__(self, dtype: _Optional[_Union[TfDataType, str]] = ..., tensor_shape: _Optional[_Union[TfShape, _Mapping]] = ..., version_number: _Optional[int] = ..., tensor_content: _Optional[bytes] = ..., float_val: _Optional[_Iterable[float]] = ..., double_val: _Optional[_Iterable[float]] = ..., int_val: _Optional[_Iterable[int]] = ..., string_val: _Optional[_Iterable[bytes]] = ..., scomplex_val: _Optional[_Iterable[float]] = ..., int64_val: _Optional[_Iterable[int]] = ..., bool_val: _Optional[_Iterable[bool]] = ..., dcomplex_val: _Optional[_Iterable[float]] = ..., half_val: _Optional[_Iterable[int]] = ..., resource_handle_val: _Optional[_Iterable[_Union[TfResource, _Mapping]]] = ..., variant_val: _Optional[_Iterable[_Union[TfVariant, _Mapping]]] = ..., uint32_val: _Optional[_Iterable[int]] = ..., uint64_val: _Optional[_Iterable[int]] = ..., float8_val: _Optional[bytes] = ..., skipped: _Optional[_Union[_common_pb2.Skipped, _Mapping]] = ...) -> None: ...

class TfResource(_message.Message):
    __slots__ = ("device", "container", "name", "hash_code", "maybe_type_name", "dtypes_and_shapes")
    DEVICE_FIELD_NUMBER: _ClassVar[int]
    CONTAINER_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    HASH_CODE_FIELD_NUMBER: _ClassVar[int]
    MAYBE_TYPE_NAME_FIELD_NUMBER: _ClassVar[int]
    DTYPES_AND_SHAPES_FIELD_NUMBER: _ClassVar[int]
    device: str
    container: str
    name: str
    hash_code: int
    maybe_type_name: str
    dtypes_and_shapes: _containers.RepeatedCompositeFieldContainer[TfTypeAndShape]
    def __init__(self, device: _Optional[str] = ..., container: _Optional[str] = ..., name: _Optional[str] = ..., hash_code: _Optional[int] = ..., maybe_type_name: _Optional[str] = ..., dtypes_and_shapes: _Optional[_Iterable[_Union[TfTypeAndShape, _Mapping]]] = ...) -> None: ...

class TfTypeAndShape(_message.Message):
    __slots__ = ("dtype", "shape")
    DTYPE_FIELD_NUMBER: _ClassVar[int]
    SHAPE_FIELD_NUMBER: _ClassVar[int]
    dtype: TfDataType
    shape: TfShape
    def __init__(self, dtype: _Optional[_Union[TfDataType, str]] = ..., shape: _Optional[_Union[TfShape, _Mapping]] = ...) -> None: ...

class TfVariant(_message.Message):
    __slots__ = ("type_name", "metadata", "tensors")
    TYPE_NAME_FIELD_NUMBER: _ClassVar[int]
    METADATA_FIELD_NUMBER: _ClassVar[int]
    TENSORS_FIELD_NUMBER: _ClassVar[int]
    type_name: str
    metadata: bytes
    tensors: _containers.RepeatedCompositeFieldContainer[TfTensor]
    def __init__(self, type_name: _Optional[str] = ..., metadata: _Optional[bytes] = ..., tensors: _Optional[_Iterable[_Union[TfTensor, _Mapping]]] = ...) -> None: ...

class TfLibrary(_message.Message):
    __slots__ = ("function", "gradient", "registered_gradients")
    FUNCTION_FIELD_NUMBER: _ClassVar[int]
    GRADIENT_FIELD_NUMBER: _ClassVar[int]
    REGISTERED_GRADIENTS_FIELD_NUMBER: _ClassVar[int]
    function: _containers.RepeatedCompositeFieldContainer[TfFunction]
    gradient: _containers.RepeatedCompositeFieldContainer[TfGradient]
    registered_gradients: _containers.RepeatedCompositeFieldContainer[TfRegisteredGradient]
    def __init__(self, function: _Optional[_Iterable[_Union[TfFunction, _Mapping]]] = ..., gradient: _Optional[_Iterable[_Union[TfGradient, _Mapping]]] = ..., registered_gradients: _Optional[_Iterable[_Union[TfRegisteredGradient, _Mapping]]] = ...) -> None: ...

class TfGradient(_message.Message):
    __slots__ = ("function_name", "gradient_func")
    FUNCTION_NAME_FIELD_NUMBER: _ClassVar[int]
    GRADIENT_FUNC_FIELD_NUMBER: _ClassVar[int]
    function_name: str
    gradient_func: str
    def __init__(self, function_name: _Optional[str] = ..., gradient_func: _Optional[str] = ...) -> None: ...

class TfRegisteredGradient(_message.Message):
    __slots__ = ("gradient_func", "registered_op_type")
    GRADIENT_FUNC_FIELD_NUMBER: _ClassVar[int]
    REGISTERED_OP_TYPE_FIELD_NUMBER: _ClassVar[int]
    gradient_func: str
    registered_op_type: str
    def __init__(self, gradient_func: _Optional[str] = ..., registered_op_type: _Optional[str] = ...) -> None: ...

class TfFunction(_message.Message):
    __slots__ = ("signature", "node_def", "ret", "attr", "control_ret", "arg_attr", "resource_arg_unique_id")
    SIGNATURE_FIELD_NUMBER: _ClassVar[int]
    NODE_DEF_FIELD_NUMBER: _ClassVar[int]
    RET_FIELD_NUMBER: _ClassVar[int]
    ATTR_FIELD_NUMBER: _ClassVar[int]
    CONTROL_RET_FIELD_NUMBER: _ClassVar[int]
    ARG_ATTR_FIELD_NUMBER: _ClassVar[int]
    RESOURCE_ARG_UNIQUE_ID_FIELD_NUMBER: _ClassVar[int]
    signature: TfOp
    node_def: _containers.RepeatedCompositeFieldContainer[TfNode]
    ret: _containers.RepeatedCompositeFieldContainer[TfResult]
    attr: _containers.RepeatedCompositeFieldContainer[TfAttribute]
    control_ret: _containers.RepeatedCompositeFieldContainer[TfResult]
    arg_attr: _containers.RepeatedCompositeFieldContainer[TfArgumentNotes]
    resource_arg_unique_id: _containers.RepeatedCompositeFieldContainer[TfResourceId]
    def __init__(self, signature: _Optional[_Union[TfOp, _Mapping]] = ..., node_def: _Optional[_Iterable[_Union[TfNode, _Mapping]]] = ..., ret: _Optional[_Iterable[_Union[TfResult, _Mapping]]] = ..., attr: _Optional[_Iterable[_Union[TfAttribute, _Mapping]]] = ..., control_ret: _Optional[_Iterable[_Union[TfResult, _Mapping]]] = ..., arg_attr: _Optional[_Iterable[_Union[TfArgumentNotes, _Mapping]]] = ..., resource_arg_unique_id: _Optional[_Iterable[_Union[TfResourceId, _Mapping]]] = ...) -> None: ...

class TfResult(_message.Message):
    __slots__ = ("key", "value")
    KEY_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    key: str
    value: str
    def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...

class TfArgumentNotes(_message.Message):
    __slots__ = ("key", "value")
    KEY_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    key: int
    value: TfNotes
    def __init__(self, key: _Optional[int] = ..., value: _Optional[_Union[TfNotes, _Mapping]] = ...) -> None: ...

class TfNotes(_message.Message):
    __slots__ = ("attr",)
    ATTR_FIELD_NUMBER: _ClassVar[int]
    attr: _containers.RepeatedCompositeFieldContainer[TfAttribute]
    def __init__(self, attr: _Optional[_Iterable[_Union[TfAttribute, _Mapping]]] = ...) -> None: ...

class TfResourceId(_message.Message):
    __slots__ = ("key", "value")
    KEY_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    key: int
    value: int
    def __init__(self, key: _Optional[int] = ..., value: _Optional[int] = ...) -> None: ...

class TfOp(_message.Message):
    __slots__ = ("name", "input_arg", "output_arg", "attr", "summary", "description", "deprecation", "is_aggregate", "is_stateful", "is_commutative", "allows_uninitialized_input", "control_output", "is_distributed_communication")
    NAME_FIELD_NUMBER: _ClassVar[int]
    INPUT_ARG_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_ARG_FIELD_NUMBER: _ClassVar[int]
    ATTR_FIELD_NUMBER: _ClassVar[int]
    SUMMARY_FIELD_NUMBER: _ClassVar[int]
    DESCRIPTION_FIELD_NUMBER: _ClassVar[int]
    DEPRECATION_FIELD_NUMBER: _ClassVar[int]
    IS_AGGREGATE_FIELD_NUMBER: _ClassVar[int]
    IS_STATEFUL_FIELD_NUMBER: _ClassVar[int]
    IS_COMMUTATIVE_FIELD_NUMBER: _ClassVar[int]
    ALLOWS_UNINITIALIZED_INPUT_FIELD_NUMBER: _ClassVar[int]
    CONTROL_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    IS_DISTRIBUTED_COMMUNICATION_FIELD_NUMBER: _ClassVar[int]
    name: str
    input_arg: _containers.RepeatedCompositeFieldContainer[TfArgument]
    output_arg: _containers.RepeatedCompositeFieldContainer[TfArgument]
    attr: _containers.RepeatedCompositeFieldContainer[TfAttributeSpec]
    summary: str
    description: str
    deprecation: TfDeprecation
    is_aggregate: bool
    is_stateful: bool
    is_commutative: bool
    allows_uninitialized_input: bool
    control_output: _containers.RepeatedScalarFieldContainer[str]
    is_distributed_communication: bool
    def __init__(self, name: _Optional[str] = ..., input_arg: _Optional[_Iterable[_Union[TfArgument, _Mapping]]] = ..., output_arg: _Optional[_Iterable[_Union[TfArgument, _Mapping]]] = ..., attr: _Optional[_Iterable[_Union[TfAttributeSpec, _Mapping]]] = ..., summary: _Optional[str] = ..., description: _Optional[str] = ..., deprecation: _Optional[_Union[TfDeprecation, _Mapping]] = ..., is_aggregate: _Optional[bool] = ..., is_stateful: _Optional[bool] = ..., is_commutative: _Optional[bool] = ..., allows_uninitialized_input: _Optional[bool] = ..., control_output: _Optional[_Iterable[str]] = ..., is_distributed_communication: _Optional[bool] = ...) -> None: ...

class TfArgument(_message.Message):
    __slots__ = ("name", "description", "type", "type_attr", "number_attr", "type_list_attr", "handle_data", "is_ref", "experimental_full_type")
    NAME_FIELD_NUMBER: _ClassVar[int]
    DESCRIPTION_FIELD_NUMBER: _ClassVar[int]
    TYPE_FIELD_NUMBER: _ClassVar[int]
    TYPE_ATTR_FIELD_NUMBER: _ClassVar[int]
    NUMBER_ATTR_FIELD_NUMBER: _ClassVar[int]
    TYPE_LIST_ATTR_FIELD_NUMBER: _ClassVar[int]
    HANDLE_DATA_FIELD_NUMBER: _ClassVar[int]
    IS_REF_FIELD_NUMBER: _ClassVar[int]
    EXPERIMENTAL_FULL_TYPE_FIELD_NUMBER: _ClassVar[int]
    name: str
    description: str
    type: TfDataType
    type_attr: str
    number_attr: str
    type_list_attr: str
    handle_data: _containers.RepeatedCompositeFieldContainer[TfTypeAndShape]
    is_ref: bool
    experimental_full_type: TfFullType
    def __init__(self, name: _Optional[str] = ..., description: _Optional[str] = ..., type: _Optional[_Union[TfDataType, str]] = ..., type_attr: _Optional[str] = ..., number_attr: _Optional[str] = ..., type_list_attr: _Optional[str] = ..., handle_data: _Optional[_Iterable[_Union[TfTypeAndShape, _Mapping]]] = ..., is_ref: _Optional[bool] = ..., experimental_full_type: _Optional[_Union[TfFullType, _Mapping]] = ...) -> None: ...

class TfAttributeSpec(_message.Message):
    __slots__ = ("name", "type", "default_value", "description", "has_minimum", "minimum", "allowed_values")
    NAME_FIELD_NUMBER: _ClassVar[int]
    TYPE_FIELD_NUMBER: _ClassVar[int]
    DEFAULT_VALUE_FIELD_NUMBER: _ClassVar[int]
    DESCRIPTION_FIELD_NUMBER: _ClassVar[int]
    HAS_MINIMUM_FIELD_NUMBER: _ClassVar[int]
    MINIMUM_FIELD_NUMBER: _ClassVar[int]
    ALLOWED_VALUES_FIELD_NUMBER: _ClassVar[int]
    name: str
    type: str
    default_value: TfValue
    description: str
    has_minimum: bool
    minimum: int
    allowed_values: TfValue
    def __init__(self, name: _Optional[str] = ..., type: _Optional[str] = ..., default_value: _Optional[_Union[TfValue, _Mapping]] = ..., description: _Optional[str] = ..., has_minimum: _Optional[bool] = ..., minimum: _Optional[int] = ..., allowed_values: _Optional[_Union[TfValue, _Mapping]] = ...) -> None: ...

class TfDeprecation(_message.Message):
    __slots__ = ("version", "explanation")
    VERSION_FIELD_NUMBER: _ClassVar[int]
    EXPLANATION_FIELD_NUMBER: _ClassVar[int]
    version: int
    explanation: str
    def __init__(self, version: _Optional[int] = ..., explanation: _Optional[str] = ...) -> None: ...

class TfDebugInfo(_message.Message):
    __slots__ = ("files", "traces", "frames_by_id", "name_to_trace_id", "traces_by_id")
    class TracesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: TfStack
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[TfStack, _Mapping]] = ...) -> None: ...
    class FramesByIdEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: int
        value: TfFrame
        def __init__(self, key: _Optional[int] = ..., value: _Optional[_Union[TfFrame, _Mapping]] = ...) -> None: ...
    class NameToTraceIdEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    class TracesByIdEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: int
        value: TfStack
        def __init__(self, key: _Optional[int] = ..., value: _Optional[_Union[TfStack, _Mapping]] = ...) -> None: ...
    FILES_FIELD_NUMBER: _ClassVar[int]
    TRACES_FIELD_NUMBER: _ClassVar[int]
    FRAMES_BY_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_TO_TRACE_ID_FIELD_NUMBER: _ClassVar[int]
    TRACES_BY_ID_FIELD_NUMBER: _ClassVar[int]
    files: _containers.RepeatedScalarFieldContainer[str]
    traces: _containers.MessageMap[str, TfStack]
    frames_by_id: _containers.MessageMap[int, TfFrame]
    name_to_trace_id: _containers.ScalarMap[str, int]
    traces_by_id: _containers.MessageMap[int, TfStack]
    def __init__(self, files: _Optional[_Iterable[str]] = ..., traces: _Optional[_Mapping[str, TfStack]] = ..., frames_by_id: _Optional[_Mapping[int, TfFrame]] = ..., name_to_trace_id: _Optional[_Mapping[str, int]] = ..., traces_by_id: _Optional[_Mapping[int, TfStack]] = ...) -> None: ...

class TfStack(_message.Message):
    __slots__ = ("file_line_cols", "frame_id")
    FILE_LINE_COLS_FIELD_NUMBER: _ClassVar[int]
    FRAME_ID_FIELD_NUMBER: _ClassVar[int]
    file_line_cols: _containers.RepeatedCompositeFieldContainer[TfFrame]
    frame_id: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, file_line_cols: _Optional[_Iterable[_Union[TfFrame, _Mapping]]] = ..., frame_id: _Optional[_Iterable[int]] = ...) -> None: ...

class TfFrame(_message.Message):
    __slots__ = ("file_index", "line", "col", "func", "code")
    FILE_INDEX_FIELD_NUMBER: _ClassVar[int]
    LINE_FIELD_NUMBER: _ClassVar[int]
    COL_FIELD_NUMBER: _ClassVar[int]
    FUNC_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    file_index: int
    line: int
    col: int
    func: str
    code: str
    def __init__(self, file_index: _Optional[int] = ..., line: _Optional[int] = ..., col: _Optional[int] = ..., func: _Optional[str] = ..., code: _Optional[str] = ...) -> None: ...
