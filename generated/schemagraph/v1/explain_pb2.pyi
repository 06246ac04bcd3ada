from schemagraph.v1 import errors_pb2 as _errors_pb2
from schemagraph.v1 import shape_pb2 as _shape_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Cause(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    CAUSE_UNSPECIFIED: _ClassVar[Cause]
    CAUSE_INPUT: _ClassVar[Cause]
    CAUSE_CONSTANT: _ClassVar[Cause]
    CAUSE_COMPUTED: _ClassVar[Cause]
    CAUSE_DATA: _ClassVar[Cause]
    CAUSE_LOST: _ClassVar[Cause]
CAUSE_UNSPECIFIED: Cause
CAUSE_INPUT: Cause
CAUSE_CONSTANT: Cause
CAUSE_COMPUTED: Cause
CAUSE_DATA: Cause
CAUSE_LOST: Cause

class DimStep(_message.Message):
    __slots__ = ("cause", "op", "tensor", "axis", "expr", "reason")
    CAUSE_FIELD_NUMBER: _ClassVar[int]
    OP_FIELD_NUMBER: _ClassVar[int]
    TENSOR_FIELD_NUMBER: _ClassVar[int]
    AXIS_FIELD_NUMBER: _ClassVar[int]
    EXPR_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    cause: Cause
    op: _errors_pb2.OpInfo
    tensor: str
    axis: int
    expr: str
    reason: str
    def __init__(self, cause: _Optional[_Union[Cause, str]] = ..., op: _Optional[_Union[_errors_pb2.OpInfo, _Mapping]] = ..., tensor: _Optional[str] = ..., axis: _Optional[int] = ..., expr: _Optional[str] = ..., reason: _Optional[str] = ...) -> None: ...

class DimTrace(_message.Message):
    __slots__ = ("axis", "steps")
    AXIS_FIELD_NUMBER: _ClassVar[int]
    STEPS_FIELD_NUMBER: _ClassVar[int]
    axis: int
    steps: _containers.RepeatedCompositeFieldContainer[DimStep]
    def __init__(self, axis: _Optional[int] = ..., steps: _Optional[_Iterable[_Union[DimStep, _Mapping]]] = ...) -> None: ...

class ExplainResponse(_message.Message):
    __slots__ = ("tensor", "dims", "next_page_token")
    TENSOR_FIELD_NUMBER: _ClassVar[int]
    DIMS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    tensor: _shape_pb2.TensorInfo
    dims: _containers.RepeatedCompositeFieldContainer[DimTrace]
    next_page_token: str
    def __init__(self, tensor: _Optional[_Union[_shape_pb2.TensorInfo, _Mapping]] = ..., dims: _Optional[_Iterable[_Union[DimTrace, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...
