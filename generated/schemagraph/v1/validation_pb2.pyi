from schemagraph.v1 import errors_pb2 as _errors_pb2
from schemagraph.v1 import inference_pb2 as _inference_pb2
from schemagraph.v1 import info_pb2 as _info_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class OpCount(_message.Message):
    __slots__ = ("op", "count")
    OP_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    op: str
    count: int
    def __init__(self, op: _Optional[str] = ..., count: _Optional[int] = ...) -> None: ...

class TargetFit(_message.Message):
    __slots__ = ("name", "version", "fits", "conditions", "cut", "leading_nodes", "total_nodes")
    NAME_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    FITS_FIELD_NUMBER: _ClassVar[int]
    CONDITIONS_FIELD_NUMBER: _ClassVar[int]
    CUT_FIELD_NUMBER: _ClassVar[int]
    LEADING_NODES_FIELD_NUMBER: _ClassVar[int]
    TOTAL_NODES_FIELD_NUMBER: _ClassVar[int]
    name: str
    version: str
    fits: bool
    conditions: _containers.RepeatedCompositeFieldContainer[_inference_pb2.Constraint]
    cut: _info_pb2.InfoDef
    leading_nodes: int
    total_nodes: int
    def __init__(self, name: _Optional[str] = ..., version: _Optional[str] = ..., fits: _Optional[bool] = ..., conditions: _Optional[_Iterable[_Union[_inference_pb2.Constraint, _Mapping]]] = ..., cut: _Optional[_Union[_info_pb2.InfoDef, _Mapping]] = ..., leading_nodes: _Optional[int] = ..., total_nodes: _Optional[int] = ...) -> None: ...

class ValidateResponse(_message.Message):
    __slots__ = ("errors", "warnings", "constraints", "unsupported_ops", "unchecked_nodes", "target", "next_page_token", "exact_while")
    ERRORS_FIELD_NUMBER: _ClassVar[int]
    WARNINGS_FIELD_NUMBER: _ClassVar[int]
    CONSTRAINTS_FIELD_NUMBER: _ClassVar[int]
    UNSUPPORTED_OPS_FIELD_NUMBER: _ClassVar[int]
    UNCHECKED_NODES_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    EXACT_WHILE_FIELD_NUMBER: _ClassVar[int]
    errors: _containers.RepeatedCompositeFieldContainer[_errors_pb2.OpErrors]
    warnings: _containers.RepeatedCompositeFieldContainer[_errors_pb2.OpErrors]
    constraints: _containers.RepeatedCompositeFieldContainer[_inference_pb2.Constraint]
    unsupported_ops: _containers.RepeatedCompositeFieldContainer[OpCount]
    unchecked_nodes: int
    target: TargetFit
    next_page_token: str
    exact_while: _containers.RepeatedCompositeFieldContainer[_inference_pb2.Constraint]
    def __init__(self, errors: _Optional[_Iterable[_Union[_errors_pb2.OpErrors, _Mapping]]] = ..., warnings: _Optional[_Iterable[_Union[_errors_pb2.OpErrors, _Mapping]]] = ..., constraints: _Optional[_Iterable[_Union[_inference_pb2.Constraint, _Mapping]]] = ..., unsupported_ops: _Optional[_Iterable[_Union[OpCount, _Mapping]]] = ..., unchecked_nodes: _Optional[int] = ..., target: _Optional[_Union[TargetFit, _Mapping]] = ..., next_page_token: _Optional[str] = ..., exact_while: _Optional[_Iterable[_Union[_inference_pb2.Constraint, _Mapping]]] = ...) -> None: ...
