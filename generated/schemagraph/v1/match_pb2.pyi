from schemagraph.v1 import graph_pb2 as _graph_pb2
from schemagraph.v1 import shape_pb2 as _shape_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class MatchKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    MATCH_KIND_UNSPECIFIED: _ClassVar[MatchKind]
    MATCH_KIND_SCOPE: _ClassVar[MatchKind]
    MATCH_KIND_POINTS: _ClassVar[MatchKind]
    MATCH_KIND_GENERAL: _ClassVar[MatchKind]
    MATCH_KIND_PATTERN: _ClassVar[MatchKind]
MATCH_KIND_UNSPECIFIED: MatchKind
MATCH_KIND_SCOPE: MatchKind
MATCH_KIND_POINTS: MatchKind
MATCH_KIND_GENERAL: MatchKind
MATCH_KIND_PATTERN: MatchKind

class NodePort(_message.Message):
    __slots__ = ("node", "port")
    NODE_FIELD_NUMBER: _ClassVar[int]
    PORT_FIELD_NUMBER: _ClassVar[int]
    node: str
    port: int
    def __init__(self, node: _Optional[str] = ..., port: _Optional[int] = ...) -> None: ...

class InputPort(_message.Message):
    __slots__ = ("tensor", "consumers")
    TENSOR_FIELD_NUMBER: _ClassVar[int]
    CONSUMERS_FIELD_NUMBER: _ClassVar[int]
    tensor: str
    consumers: _containers.RepeatedCompositeFieldContainer[NodePort]
    def __init__(self, tensor: _Optional[str] = ..., consumers: _Optional[_Iterable[_Union[NodePort, _Mapping]]] = ...) -> None: ...

class OutputPort(_message.Message):
    __slots__ = ("tensor", "producer")
    TENSOR_FIELD_NUMBER: _ClassVar[int]
    PRODUCER_FIELD_NUMBER: _ClassVar[int]
    tensor: str
    producer: NodePort
    def __init__(self, tensor: _Optional[str] = ..., producer: _Optional[_Union[NodePort, _Mapping]] = ...) -> None: ...

class Term(_message.Message):
    __slots__ = ("name", "ops", "inputs", "more_inputs", "commutative", "port", "attributes", "one_of", "dtype", "shape", "constant", "values")
    NAME_FIELD_NUMBER: _ClassVar[int]
    OPS_FIELD_NUMBER: _ClassVar[int]
    INPUTS_FIELD_NUMBER: _ClassVar[int]
    MORE_INPUTS_FIELD_NUMBER: _ClassVar[int]
    COMMUTATIVE_FIELD_NUMBER: _ClassVar[int]
    PORT_FIELD_NUMBER: _ClassVar[int]
    ATTRIBUTES_FIELD_NUMBER: _ClassVar[int]
    ONE_OF_FIELD_NUMBER: _ClassVar[int]
    DTYPE_FIELD_NUMBER: _ClassVar[int]
    SHAPE_FIELD_NUMBER: _ClassVar[int]
    CONSTANT_FIELD_NUMBER: _ClassVar[int]
    VALUES_FIELD_NUMBER: _ClassVar[int]
    name: str
    ops: _containers.RepeatedScalarFieldContainer[str]
    inputs: _containers.RepeatedScalarFieldContainer[str]
    more_inputs: bool
    commutative: bool
    port: int
    attributes: _containers.RepeatedCompositeFieldContainer[_graph_pb2.Attribute]
    one_of: _containers.RepeatedScalarFieldContainer[str]
    dtype: _shape_pb2.DataType
    shape: _shape_pb2.Shape
    constant: bool
    values: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, name: _Optional[str] = ..., ops: _Optional[_Iterable[str]] = ..., inputs: _Optional[_Iterable[str]] = ..., more_inputs: _Optional[bool] = ..., commutative: _Optional[bool] = ..., port: _Optional[int] = ..., attributes: _Optional[_Iterable[_Union[_graph_pb2.Attribute, _Mapping]]] = ..., one_of: _Optional[_Iterable[str]] = ..., dtype: _Optional[_Union[_shape_pb2.DataType, str]] = ..., shape: _Optional[_Union[_shape_pb2.Shape, _Mapping]] = ..., constant: _Optional[bool] = ..., values: _Optional[_Iterable[float]] = ...) -> None: ...

class Pattern(_message.Message):
    __slots__ = ("terms", "inputs", "attributes")
    TERMS_FIELD_NUMBER: _ClassVar[int]
    INPUTS_FIELD_NUMBER: _ClassVar[int]
    ATTRIBUTES_FIELD_NUMBER: _ClassVar[int]
    terms: _containers.RepeatedCompositeFieldContainer[Term]
    inputs: _containers.RepeatedScalarFieldContainer[str]
    attributes: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, terms: _Optional[_Iterable[_Union[Term, _Mapping]]] = ..., inputs: _Optional[_Iterable[str]] = ..., attributes: _Optional[_Iterable[str]] = ...) -> None: ...

class MatchRule(_message.Message):
    __slots__ = ("id", "match_kind", "op", "domain", "custom_attributes_json", "scopes", "inputs", "outputs", "start_points", "end_points", "exclude_start_points", "exclude_end_points", "pattern")
    ID_FIELD_NUMBER: _ClassVar[int]
    MATCH_KIND_FIELD_NUMBER: _ClassVar[int]
    OP_FIELD_NUMBER: _ClassVar[int]
    DOMAIN_FIELD_NUMBER: _ClassVar[int]
    CUSTOM_ATTRIBUTES_JSON_FIELD_NUMBER: _ClassVar[int]
    SCOPES_FIELD_NUMBER: _ClassVar[int]
    INPUTS_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    START_POINTS_FIELD_NUMBER: _ClassVar[int]
    END_POINTS_FIELD_NUMBER: _ClassVar[int]
    EXCLUDE_START_POINTS_FIELD_NUMBER: _ClassVar[int]
    EXCLUDE_END_POINTS_FIELD_NUMBER: _ClassVar[int]
    PATTERN_FIELD_NUMBER: _ClassVar[int]
    id: str
    match_kind: MatchKind
    op: str
    domain: str
    custom_attributes_json: str
    scopes: _containers.RepeatedScalarFieldContainer[str]
    inputs: _containers.RepeatedCompositeFieldContainer[InputPort]
    outputs: _containers.RepeatedCompositeFieldContainer[NodePort]
    start_points: _containers.RepeatedScalarFieldContainer[str]
    end_points: _containers.RepeatedScalarFieldContainer[str]
    exclude_start_points: bool
    exclude_end_points: bool
    pattern: Pattern
    def __init__(self, id: _Optional[str] = ..., match_kind: _Optional[_Union[MatchKind, str]] = ..., op: _Optional[str] = ..., domain: _Optional[str] = ..., custom_attributes_json: _Optional[str] = ..., scopes: _Optional[_Iterable[str]] = ..., inputs: _Optional[_Iterable[_Union[InputPort, _Mapping]]] = ..., outputs: _Optional[_Iterable[_Union[NodePort, _Mapping]]] = ..., start_points: _Optional[_Iterable[str]] = ..., end_points: _Optional[_Iterable[str]] = ..., exclude_start_points: _Optional[bool] = ..., exclude_end_points: _Optional[bool] = ..., pattern: _Optional[_Union[Pattern, _Mapping]] = ...) -> None: ...

class MatchConfig(_message.Message):
    __slots__ = ("rules",)
    RULES_FIELD_NUMBER: _ClassVar[int]
    rules: _containers.RepeatedCompositeFieldContainer[MatchRule]
    def __init__(self, rules: _Optional[_Iterable[_Union[MatchRule, _Mapping]]] = ...) -> None: ...

class Capture(_message.Message):
    __slots__ = ("name", "tensor", "node_id")
    NAME_FIELD_NUMBER: _ClassVar[int]
    TENSOR_FIELD_NUMBER: _ClassVar[int]
    NODE_ID_FIELD_NUMBER: _ClassVar[int]
    name: str
    tensor: str
    node_id: str
    def __init__(self, name: _Optional[str] = ..., tensor: _Optional[str] = ..., node_id: _Optional[str] = ...) -> None: ...

class Match(_message.Message):
    __slots__ = ("id", "node_ids", "scope", "inputs", "outputs", "operands", "captures", "op", "domain", "attributes")
    ID_FIELD_NUMBER: _ClassVar[int]
    NODE_IDS_FIELD_NUMBER: _ClassVar[int]
    SCOPE_FIELD_NUMBER: _ClassVar[int]
    INPUTS_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    OPERANDS_FIELD_NUMBER: _ClassVar[int]
    CAPTURES_FIELD_NUMBER: _ClassVar[int]
    OP_FIELD_NUMBER: _ClassVar[int]
    DOMAIN_FIELD_NUMBER: _ClassVar[int]
    ATTRIBUTES_FIELD_NUMBER: _ClassVar[int]
    id: str
    node_ids: _containers.RepeatedScalarFieldContainer[str]
    scope: str
    inputs: _containers.RepeatedCompositeFieldContainer[InputPort]
    outputs: _containers.RepeatedCompositeFieldContainer[OutputPort]
    operands: _containers.RepeatedScalarFieldContainer[str]
    captures: _containers.RepeatedCompositeFieldContainer[Capture]
    op: str
    domain: str
    attributes: _containers.RepeatedCompositeFieldContainer[_graph_pb2.Attribute]
    def __init__(self, id: _Optional[str] = ..., node_ids: _Optional[_Iterable[str]] = ..., scope: _Optional[str] = ..., inputs: _Optional[_Iterable[_Union[InputPort, _Mapping]]] = ..., outputs: _Optional[_Iterable[_Union[OutputPort, _Mapping]]] = ..., operands: _Optional[_Iterable[str]] = ..., captures: _Optional[_Iterable[_Union[Capture, _Mapping]]] = ..., op: _Optional[str] = ..., domain: _Optional[str] = ..., attributes: _Optional[_Iterable[_Union[_graph_pb2.Attribute, _Mapping]]] = ...) -> None: ...

class Mismatch(_message.Message):
    __slots__ = ("id", "instance", "reason")
    ID_FIELD_NUMBER: _ClassVar[int]
    INSTANCE_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    id: str
    instance: str
    reason: str
    def __init__(self, id: _Optional[str] = ..., instance: _Optional[str] = ..., reason: _Optional[str] = ...) -> None: ...

class MatchResponse(_message.Message):
    __slots__ = ("matches", "mismatches", "next_page_token")
    MATCHES_FIELD_NUMBER: _ClassVar[int]
    MISMATCHES_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    matches: _containers.RepeatedCompositeFieldContainer[Match]
    mismatches: _containers.RepeatedCompositeFieldContainer[Mismatch]
    next_page_token: str
    def __init__(self, matches: _Optional[_Iterable[_Union[Match, _Mapping]]] = ..., mismatches: _Optional[_Iterable[_Union[Mismatch, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...
