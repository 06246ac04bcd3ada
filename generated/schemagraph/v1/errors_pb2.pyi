from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Framework(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    FRAMEWORK_UNSPECIFIED: _ClassVar[Framework]
    FRAMEWORK_ONNX: _ClassVar[Framework]
    FRAMEWORK_TENSORFLOW: _ClassVar[Framework]
    FRAMEWORK_TFLITE: _ClassVar[Framework]
    FRAMEWORK_INTERNAL: _ClassVar[Framework]
FRAMEWORK_UNSPECIFIED: Framework
FRAMEWORK_ONNX: Framework
FRAMEWORK_TENSORFLOW: Framework
FRAMEWORK_TFLITE: Framework
FRAMEWORK_INTERNAL: Framework

class OpInfo(_message.Message):
    __slots__ = ("node_id", "op", "framework", "domain", "path")
    NODE_ID_FIELD_NUMBER: _ClassVar[int]
    OP_FIELD_NUMBER: _ClassVar[int]
    FRAMEWORK_FIELD_NUMBER: _ClassVar[int]
    DOMAIN_FIELD_NUMBER: _ClassVar[int]
    PATH_FIELD_NUMBER: _ClassVar[int]
    node_id: str
    op: str
    framework: Framework
    domain: str
    path: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, node_id: _Optional[str] = ..., op: _Optional[str] = ..., framework: _Optional[_Union[Framework, str]] = ..., domain: _Optional[str] = ..., path: _Optional[_Iterable[str]] = ...) -> None: ...

class ParameterFault(_message.Message):
    __slots__ = ("name", "value", "supported")
    NAME_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    SUPPORTED_FIELD_NUMBER: _ClassVar[int]
    name: str
    value: str
    supported: str
    def __init__(self, name: _Optional[str] = ..., value: _Optional[str] = ..., supported: _Optional[str] = ...) -> None: ...

class PortFault(_message.Message):
    __slots__ = ("index", "name", "value", "supported")
    INDEX_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    SUPPORTED_FIELD_NUMBER: _ClassVar[int]
    index: int
    name: str
    value: str
    supported: str
    def __init__(self, index: _Optional[int] = ..., name: _Optional[str] = ..., value: _Optional[str] = ..., supported: _Optional[str] = ...) -> None: ...

class CountFault(_message.Message):
    __slots__ = ("expected", "actual")
    EXPECTED_FIELD_NUMBER: _ClassVar[int]
    ACTUAL_FIELD_NUMBER: _ClassVar[int]
    expected: int
    actual: int
    def __init__(self, expected: _Optional[int] = ..., actual: _Optional[int] = ...) -> None: ...

class UnsupportedOp(_message.Message):
    __slots__ = ("op",)
    OP_FIELD_NUMBER: _ClassVar[int]
    op: str
    def __init__(self, op: _Optional[str] = ...) -> None: ...

class OpError(_message.Message):
    __slots__ = ("code", "reason", "parameter", "input", "output", "input_count", "output_count", "unsupported_op")
    CODE_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    PARAMETER_FIELD_NUMBER: _ClassVar[int]
    INPUT_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_FIELD_NUMBER: _ClassVar[int]
    INPUT_COUNT_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_COUNT_FIELD_NUMBER: _ClassVar[int]
    UNSUPPORTED_OP_FIELD_NUMBER: _ClassVar[int]
    code: str
    reason: str
    parameter: ParameterFault
    input: PortFault
    output: PortFault
    input_count: CountFault
    output_count: CountFault
    unsupported_op: UnsupportedOp
    def __init__(self, code: _Optional[str] = ..., reason: _Optional[str] = ..., parameter: _Optional[_Union[ParameterFault, _Mapping]] = ..., input: _Optional[_Union[PortFault, _Mapping]] = ..., output: _Optional[_Union[PortFault, _Mapping]] = ..., input_count: _Optional[_Union[CountFault, _Mapping]] = ..., output_count: _Optional[_Union[CountFault, _Mapping]] = ..., unsupported_op: _Optional[_Union[UnsupportedOp, _Mapping]] = ...) -> None: ...

class OpErrors(_message.Message):
    __slots__ = ("op", "origin", "errors")
    OP_FIELD_NUMBER: _ClassVar[int]
    ORIGIN_FIELD_NUMBER: _ClassVar[int]
    ERRORS_FIELD_NUMBER: _ClassVar[int]
    op: OpInfo
    origin: _containers.RepeatedCompositeFieldContainer[OpInfo]
    errors: _containers.RepeatedCompositeFieldContainer[OpError]
    def __init__(self, op: _Optional[_Union[OpInfo, _Mapping]] = ..., origin: _Optional[_Iterable[_Union[OpInfo, _Mapping]]] = ..., errors: _Optional[_Iterable[_Union[OpError, _Mapping]]] = ...) -> None: ...
