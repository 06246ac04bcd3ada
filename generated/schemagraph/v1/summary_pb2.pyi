from schemagraph.v1 import errors_pb2 as _errors_pb2
from schemagraph.v1 import graph_pb2 as _graph_pb2
from schemagraph.v1 import inference_pb2 as _inference_pb2
from schemagraph.v1 import shape_pb2 as _shape_pb2
from schemagraph.v1 import validation_pb2 as _validation_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class InspectResponse(_message.Message):
    __slots__ = ("name", "framework", "opsets", "inputs", "outputs", "constraints", "ops", "node_count", "function_count", "constant_count", "element_count", "constant_bytes", "faulty_nodes", "next_page_token")
    NAME_FIELD_NUMBER: _ClassVar[int]
    FRAMEWORK_FIELD_NUMBER: _ClassVar[int]
    OPSETS_FIELD_NUMBER: _ClassVar[int]
    INPUTS_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    CONSTRAINTS_FIELD_NUMBER: _ClassVar[int]
    OPS_FIELD_NUMBER: _ClassVar[int]
    NODE_COUNT_FIELD_NUMBER: _ClassVar[int]
    FUNCTION_COUNT_FIELD_NUMBER: _ClassVar[int]
    CONSTANT_COUNT_FIELD_NUMBER: _ClassVar[int]
    ELEMENT_COUNT_FIELD_NUMBER: _ClassVar[int]
    CONSTANT_BYTES_FIELD_NUMBER: _ClassVar[int]
    FAULTY_NODES_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    name: str
    framework: _errors_pb2.Framework
    opsets: _containers.RepeatedCompositeFieldContainer[_graph_pb2.Opset]
    inputs: _containers.RepeatedCompositeFieldContainer[_shape_pb2.TensorInfo]
    outputs: _containers.RepeatedCompositeFieldContainer[_shape_pb2.TensorInfo]
    constraints: _containers.RepeatedCompositeFieldContainer[_inference_pb2.Constraint]
    ops: _containers.RepeatedCompositeFieldContainer[_validation_pb2.OpCount]
    node_count: int
    function_count: int
    constant_count: int
    element_count: int
    constant_bytes: int
    faulty_nodes: int
    next_page_token: str
    def __init__(self, name: _Optional[str] = ..., framework: _Optional[_Union[_errors_pb2.Framework, str]] = ..., opsets: _Optional[_Iterable[_Union[_graph_pb2.Opset, _Mapping]]] = ..., inputs: _Optional[_Iterable[_Union[_shape_pb2.TensorInfo, _Mapping]]] = ..., outputs: _Optional[_Iterable[_Union[_shape_pb2.TensorInfo, _Mapping]]] = ..., constraints: _Optional[_Iterable[_Union[_inference_pb2.Constraint, _Mapping]]] = ..., ops: _Optional[_Iterable[_Union[_validation_pb2.OpCount, _Mapping]]] = ..., node_count: _Optional[int] = ..., function_count: _Optional[int] = ..., constant_count: _Optional[int] = ..., element_count: _Optional[int] = ..., constant_bytes: _Optional[int] = ..., faulty_nodes: _Optional[int] = ..., next_page_token: _Optional[str] = ...) -> None: ...
