from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Severity(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SEVERITY_UNSPECIFIED: _ClassVar[Severity]
    SEVERITY_ERROR: _ClassVar[Severity]
    SEVERITY_FALL_BACK: _ClassVar[Severity]
SEVERITY_UNSPECIFIED: Severity
SEVERITY_ERROR: Severity
SEVERITY_FALL_BACK: Severity

class OpGroup(_message.Message):
    __slots__ = ("name", "ops")
    NAME_FIELD_NUMBER: _ClassVar[int]
    OPS_FIELD_NUMBER: _ClassVar[int]
    name: str
    ops: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, name: _Optional[str] = ..., ops: _Optional[_Iterable[str]] = ...) -> None: ...

class TargetRule(_message.Message):
    __slots__ = ("name", "ops", "when", "require", "static_shapes", "severity")
    NAME_FIELD_NUMBER: _ClassVar[int]
    OPS_FIELD_NUMBER: _ClassVar[int]
    WHEN_FIELD_NUMBER: _ClassVar[int]
    REQUIRE_FIELD_NUMBER: _ClassVar[int]
    STATIC_SHAPES_FIELD_NUMBER: _ClassVar[int]
    SEVERITY_FIELD_NUMBER: _ClassVar[int]
    name: str
    ops: _containers.RepeatedScalarFieldContainer[str]
    when: str
    require: _containers.RepeatedScalarFieldContainer[str]
    static_shapes: bool
    severity: Severity
    def __init__(self, name: _Optional[str] = ..., ops: _Optional[_Iterable[str]] = ..., when: _Optional[str] = ..., require: _Optional[_Iterable[str]] = ..., static_shapes: _Optional[bool] = ..., severity: _Optional[_Union[Severity, str]] = ...) -> None: ...

class TargetProfile(_message.Message):
    __slots__ = ("name", "version", "description", "custom_ops", "group", "allowed_ops", "other_ops", "rule", "max_constant_bytes", "folds_constants", "folds_quantization")
    NAME_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    DESCRIPTION_FIELD_NUMBER: _ClassVar[int]
    CUSTOM_OPS_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    ALLOWED_OPS_FIELD_NUMBER: _ClassVar[int]
    OTHER_OPS_FIELD_NUMBER: _ClassVar[int]
    RULE_FIELD_NUMBER: _ClassVar[int]
    MAX_CONSTANT_BYTES_FIELD_NUMBER: _ClassVar[int]
    FOLDS_CONSTANTS_FIELD_NUMBER: _ClassVar[int]
    FOLDS_QUANTIZATION_FIELD_NUMBER: _ClassVar[int]
    name: str
    version: str
    description: str
    custom_ops: _containers.RepeatedScalarFieldContainer[str]
    group: _containers.RepeatedCompositeFieldContainer[OpGroup]
    allowed_ops: _containers.RepeatedScalarFieldContainer[str]
    other_ops: Severity
    rule: _containers.RepeatedCompositeFieldContainer[TargetRule]
    max_constant_bytes: int
    folds_constants: bool
    folds_quantization: bool
    def __init__(self, name: _Optional[str] = ..., version: _Optional[str] = ..., description: _Optional[str] = ..., custom_ops: _Optional[_Iterable[str]] = ..., group: _Optional[_Iterable[_Union[OpGroup, _Mapping]]] = ..., allowed_ops: _Optional[_Iterable[str]] = ..., other_ops: _Optional[_Union[Severity, str]] = ..., rule: _Optional[_Iterable[_Union[TargetRule, _Mapping]]] = ..., max_constant_bytes: _Optional[int] = ..., folds_constants: _Optional[bool] = ..., folds_quantization: _Optional[bool] = ...) -> None: ...
