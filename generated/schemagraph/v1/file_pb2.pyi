from schemagraph.v1 import graph_pb2 as _graph_pb2
from schemagraph.v1 import inference_pb2 as _inference_pb2
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GraphFile(_message.Message):
    __slots__ = ("schemagraph_format", "weights_digest", "graph", "inference")
    SCHEMAGRAPH_FORMAT_FIELD_NUMBER: _ClassVar[int]
    WEIGHTS_DIGEST_FIELD_NUMBER: _ClassVar[int]
    GRAPH_FIELD_NUMBER: _ClassVar[int]
    INFERENCE_FIELD_NUMBER: _ClassVar[int]
    schemagraph_format: int
    weights_digest: str
    graph: _graph_pb2.Graph
    inference: _inference_pb2.InferShapesResponse
    def __init__(self, schemagraph_format: _Optional[int] = ..., weights_digest: _Optional[str] = ..., graph: _Optional[_Union[_graph_pb2.Graph, _Mapping]] = ..., inference: _Optional[_Union[_inference_pb2.InferShapesResponse, _Mapping]] = ...) -> None: ...
