from schemagraph.v1 import errors_pb2 as _errors_pb2
from schemagraph.v1 import shape_pb2 as _shape_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Constraint(_message.Message):
    __slots__ = ("expr", "node_id")
    EXPR_FIELD_NUMBER: _ClassVar[int]
    NODE_ID_FIELD_NUMBER: _ClassVar[int]
    expr: str
    node_id: str
    def __init__(self, expr: _Optional[str] = ..., node_id: _Optional[str] = ...) -> None: ...

class Symbol(_message.Message):
    __slots__ = ("name", "node_id", "at_most", "declared_as")
    NAME_FIELD_NUMBER: _ClassVar[int]
    NODE_ID_FIELD_NUMBER: _ClassVar[int]
    AT_MOST_FIELD_NUMBER: _ClassVar[int]
    DECLARED_AS_FIELD_NUMBER: _ClassVar[int]
    name: str
    node_id: str
    at_most: str
    declared_as: str
    def __init__(self, name: _Optional[str] = ..., node_id: _Optional[str] = ..., at_most: _Optional[str] = ..., declared_as: _Optional[str] = ...) -> None: ...

class Unknown(_message.Message):
    __slots__ = ("tensor", "node_id", "reason")
    TENSOR_FIELD_NUMBER: _ClassVar[int]
    NODE_ID_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    tensor: str
    node_id: str
    reason: str
    def __init__(self, tensor: _Optional[str] = ..., node_id: _Optional[str] = ..., reason: _Optional[str] = ...) -> None: ...

class InferShapesResponse(_message.Message):
    __slots__ = ("tensors", "constraints", "errors", "warnings", "symbols", "unknowns", "inputs", "outputs", "next_page_token", "exact_while")
    TENSORS_FIELD_NUMBER: _ClassVar[int]
    CONSTRAINTS_FIELD_NUMBER: _ClassVar[int]
    ERRORS_FIELD_NUMBER: _ClassVar[int]
    WARNINGS_FIELD_NUMBER: _ClassVar[int]
    SYMBOLS_FIELD_NUMBER: _ClassVar[int]
    UNKNOWNS_FIELD_NUMBER: _ClassVar[int]
    INPUTS_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    EXACT_WHILE_FIELD_NUMBER: _ClassVar[int]
    tensors: _containers.RepeatedCompositeFieldContainer[_shape_pb2.TensorInfo]
    constraints: _containers.RepeatedCompositeFieldContainer[Constraint]
    errors: _containers.RepeatedCompositeFieldContainer[_errors_pb2.OpErrors]
    warnings: _containers.RepeatedCompositeFieldContainer[_errors_pb2.OpErrors]
    symbols: _containers.RepeatedCompositeFieldContainer[Symbol]
    unknowns: _containers.RepeatedCompositeFieldContainer[Unknown]
    inputs: _containers.RepeatedScalarFieldContainer[str]
    outputs: _containers.RepeatedScalarFieldContainer[str]
    next_page_token: str
    exact_while: _containers.RepeatedCompositeFieldContainer[Constraint]
    def __init__(self, tensors: _Optional[_Iterable[_Union[_shape_pb2.TensorInfo, _Mapping]]] = ..., constraints: _Optional[_Iterable[_Union[Constraint, _Mapping]]] = ..., errors: _Optional[_Iterable[_Union[_errors_pb2.OpErrors, _Mapping]]] = ..., warnings: _Optional[_Iterable[_Union[_errors_pb2.OpErrors, _Mapping]]] = ..., symbols: _Optional[_Iterable[_Union[Symbol, _Mapping]]] = ..., unknowns: _Optional[_Iterable[_Union[Unknown, _Mapping]]] = ..., inputs: _Optional[_Iterable[str]] = ..., outputs: _Optional[_Iterable[str]] = ..., next_page_token: _Optional[str] = ..., exact_while: _Optional[_Iterable[_Union[Constraint, _Mapping]]] = ...) -> None: ...
