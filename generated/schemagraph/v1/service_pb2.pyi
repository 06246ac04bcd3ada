from schemagraph.v1 import diff_pb2 as _diff_pb2
from schemagraph.v1 import errors_pb2 as _errors_pb2
from schemagraph.v1 import explain_pb2 as _explain_pb2
from schemagraph.v1 import graph_pb2 as _graph_pb2
from schemagraph.v1 import inference_pb2 as _inference_pb2
from schemagraph.v1 import info_pb2 as _info_pb2
from schemagraph.v1 import layer_pb2 as _layer_pb2
from schemagraph.v1 import match_pb2 as _match_pb2
from schemagraph.v1 import shape_pb2 as _shape_pb2
from schemagraph.v1 import summary_pb2 as _summary_pb2
from schemagraph.v1 import target_pb2 as _target_pb2
from schemagraph.v1 import validation_pb2 as _validation_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GraphSource(_message.Message):
    __slots__ = ("handle", "path", "model", "graph", "info", "signature")
    HANDLE_FIELD_NUMBER: _ClassVar[int]
    PATH_FIELD_NUMBER: _ClassVar[int]
    MODEL_FIELD_NUMBER: _ClassVar[int]
    GRAPH_FIELD_NUMBER: _ClassVar[int]
    INFO_FIELD_NUMBER: _ClassVar[int]
    SIGNATURE_FIELD_NUMBER: _ClassVar[int]
    handle: str
    path: str
    model: bytes
    graph: _graph_pb2.Graph
    info: _info_pb2.InfoDef
    signature: str
    def __init__(self, handle: _Optional[str] = ..., path: _Optional[str] = ..., model: _Optional[bytes] = ..., graph: _Optional[_Union[_graph_pb2.Graph, _Mapping]] = ..., info: _Optional[_Union[_info_pb2.InfoDef, _Mapping]] = ..., signature: _Optional[str] = ...) -> None: ...

class LoadRequest(_message.Message):
    __slots__ = ("source",)
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    source: GraphSource
    def __init__(self, source: _Optional[_Union[GraphSource, _Mapping]] = ...) -> None: ...

class LoadResponse(_message.Message):
    __slots__ = ("handle", "framework", "node_count", "graph_digest")
    HANDLE_FIELD_NUMBER: _ClassVar[int]
    FRAMEWORK_FIELD_NUMBER: _ClassVar[int]
    NODE_COUNT_FIELD_NUMBER: _ClassVar[int]
    GRAPH_DIGEST_FIELD_NUMBER: _ClassVar[int]
    handle: str
    framework: _errors_pb2.Framework
    node_count: int
    graph_digest: str
    def __init__(self, handle: _Optional[str] = ..., framework: _Optional[_Union[_errors_pb2.Framework, str]] = ..., node_count: _Optional[int] = ..., graph_digest: _Optional[str] = ...) -> None: ...

class UploadRequest(_message.Message):
    __slots__ = ("data", "info", "signature")
    DATA_FIELD_NUMBER: _ClassVar[int]
    INFO_FIELD_NUMBER: _ClassVar[int]
    SIGNATURE_FIELD_NUMBER: _ClassVar[int]
    data: bytes
    info: _info_pb2.InfoDef
    signature: str
    def __init__(self, data: _Optional[bytes] = ..., info: _Optional[_Union[_info_pb2.InfoDef, _Mapping]] = ..., signature: _Optional[str] = ...) -> None: ...

class UploadResponse(_message.Message):
    __slots__ = ("loaded",)
    LOADED_FIELD_NUMBER: _ClassVar[int]
    loaded: LoadResponse
    def __init__(self, loaded: _Optional[_Union[LoadResponse, _Mapping]] = ...) -> None: ...

class ValidateRequest(_message.Message):
    __slots__ = ("source", "dims", "shapes", "profile", "target_name", "page_token")
    class DimsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    class ShapesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: _shape_pb2.Shape
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[_shape_pb2.Shape, _Mapping]] = ...) -> None: ...
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    DIMS_FIELD_NUMBER: _ClassVar[int]
    SHAPES_FIELD_NUMBER: _ClassVar[int]
    PROFILE_FIELD_NUMBER: _ClassVar[int]
    TARGET_NAME_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    source: GraphSource
    dims: _containers.ScalarMap[str, int]
    shapes: _containers.MessageMap[str, _shape_pb2.Shape]
    profile: _target_pb2.TargetProfile
    target_name: str
    page_token: str
    def __init__(self, source: _Optional[_Union[GraphSource, _Mapping]] = ..., dims: _Optional[_Mapping[str, int]] = ..., shapes: _Optional[_Mapping[str, _shape_pb2.Shape]] = ..., profile: _Optional[_Union[_target_pb2.TargetProfile, _Mapping]] = ..., target_name: _Optional[str] = ..., page_token: _Optional[str] = ...) -> None: ...

class InferShapesRequest(_message.Message):
    __slots__ = ("source", "dims", "shapes", "tensors", "outputs_only", "page_token")
    class DimsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    class ShapesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: _shape_pb2.Shape
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[_shape_pb2.Shape, _Mapping]] = ...) -> None: ...
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    DIMS_FIELD_NUMBER: _ClassVar[int]
    SHAPES_FIELD_NUMBER: _ClassVar[int]
    TENSORS_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_ONLY_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    source: GraphSource
    dims: _containers.ScalarMap[str, int]
    shapes: _containers.MessageMap[str, _shape_pb2.Shape]
    tensors: _containers.RepeatedScalarFieldContainer[str]
    outputs_only: bool
    page_token: str
    def __init__(self, source: _Optional[_Union[GraphSource, _Mapping]] = ..., dims: _Optional[_Mapping[str, int]] = ..., shapes: _Optional[_Mapping[str, _shape_pb2.Shape]] = ..., tensors: _Optional[_Iterable[str]] = ..., outputs_only: _Optional[bool] = ..., page_token: _Optional[str] = ...) -> None: ...

class InspectRequest(_message.Message):
    __slots__ = ("source", "dims", "shapes", "page_token")
    class DimsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    class ShapesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: _shape_pb2.Shape
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[_shape_pb2.Shape, _Mapping]] = ...) -> None: ...
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    DIMS_FIELD_NUMBER: _ClassVar[int]
    SHAPES_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    source: GraphSource
    dims: _containers.ScalarMap[str, int]
    shapes: _containers.MessageMap[str, _shape_pb2.Shape]
    page_token: str
    def __init__(self, source: _Optional[_Union[GraphSource, _Mapping]] = ..., dims: _Optional[_Mapping[str, int]] = ..., shapes: _Optional[_Mapping[str, _shape_pb2.Shape]] = ..., page_token: _Optional[str] = ...) -> None: ...

class ExplainRequest(_message.Message):
    __slots__ = ("source", "dims", "shapes", "tensor", "page_token")
    class DimsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    class ShapesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: _shape_pb2.Shape
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[_shape_pb2.Shape, _Mapping]] = ...) -> None: ...
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    DIMS_FIELD_NUMBER: _ClassVar[int]
    SHAPES_FIELD_NUMBER: _ClassVar[int]
    TENSOR_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    source: GraphSource
    dims: _containers.ScalarMap[str, int]
    shapes: _containers.MessageMap[str, _shape_pb2.Shape]
    tensor: str
    page_token: str
    def __init__(self, source: _Optional[_Union[GraphSource, _Mapping]] = ..., dims: _Optional[_Mapping[str, int]] = ..., shapes: _Optional[_Mapping[str, _shape_pb2.Shape]] = ..., tensor: _Optional[str] = ..., page_token: _Optional[str] = ...) -> None: ...

class LayersRequest(_message.Message):
    __slots__ = ("source", "dims", "shapes", "no_fuse", "page_token")
    class DimsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    class ShapesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: _shape_pb2.Shape
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[_shape_pb2.Shape, _Mapping]] = ...) -> None: ...
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    DIMS_FIELD_NUMBER: _ClassVar[int]
    SHAPES_FIELD_NUMBER: _ClassVar[int]
    NO_FUSE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    source: GraphSource
    dims: _containers.ScalarMap[str, int]
    shapes: _containers.MessageMap[str, _shape_pb2.Shape]
    no_fuse: bool
    page_token: str
    def __init__(self, source: _Optional[_Union[GraphSource, _Mapping]] = ..., dims: _Optional[_Mapping[str, int]] = ..., shapes: _Optional[_Mapping[str, _shape_pb2.Shape]] = ..., no_fuse: _Optional[bool] = ..., page_token: _Optional[str] = ...) -> None: ...

class GetConstantRequest(_message.Message):
    __slots__ = ("source", "dims", "shapes", "no_fuse", "name", "layout")
    class DimsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    class ShapesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: _shape_pb2.Shape
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[_shape_pb2.Shape, _Mapping]] = ...) -> None: ...
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    DIMS_FIELD_NUMBER: _ClassVar[int]
    SHAPES_FIELD_NUMBER: _ClassVar[int]
    NO_FUSE_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    LAYOUT_FIELD_NUMBER: _ClassVar[int]
    source: GraphSource
    dims: _containers.ScalarMap[str, int]
    shapes: _containers.MessageMap[str, _shape_pb2.Shape]
    no_fuse: bool
    name: str
    layout: str
    def __init__(self, source: _Optional[_Union[GraphSource, _Mapping]] = ..., dims: _Optional[_Mapping[str, int]] = ..., shapes: _Optional[_Mapping[str, _shape_pb2.Shape]] = ..., no_fuse: _Optional[bool] = ..., name: _Optional[str] = ..., layout: _Optional[str] = ...) -> None: ...

class GetConstantResponse(_message.Message):
    __slots__ = ("dtype", "shape", "data")
    DTYPE_FIELD_NUMBER: _ClassVar[int]
    SHAPE_FIELD_NUMBER: _ClassVar[int]
    DATA_FIELD_NUMBER: _ClassVar[int]
    dtype: _shape_pb2.DataType
    shape: _containers.RepeatedScalarFieldContainer[int]
    data: bytes
    def __init__(self, dtype: _Optional[_Union[_shape_pb2.DataType, str]] = ..., shape: _Optional[_Iterable[int]] = ..., data: _Optional[bytes] = ...) -> None: ...

class DiffRequest(_message.Message):
    __slots__ = ("a", "b", "by_position", "page_token")
    A_FIELD_NUMBER: _ClassVar[int]
    B_FIELD_NUMBER: _ClassVar[int]
    BY_POSITION_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    a: GraphSource
    b: GraphSource
    by_position: bool
    page_token: str
    def __init__(self, a: _Optional[_Union[GraphSource, _Mapping]] = ..., b: _Optional[_Union[GraphSource, _Mapping]] = ..., by_position: _Optional[bool] = ..., page_token: _Optional[str] = ...) -> None: ...

class DrawRequest(_message.Message):
    __slots__ = ("source", "dims", "shapes", "profile", "target_name", "nodes", "around", "radius", "max_boxes", "page_token")
    class DimsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    class ShapesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: _shape_pb2.Shape
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[_shape_pb2.Shape, _Mapping]] = ...) -> None: ...
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    DIMS_FIELD_NUMBER: _ClassVar[int]
    SHAPES_FIELD_NUMBER: _ClassVar[int]
    PROFILE_FIELD_NUMBER: _ClassVar[int]
    TARGET_NAME_FIELD_NUMBER: _ClassVar[int]
    NODES_FIELD_NUMBER: _ClassVar[int]
    AROUND_FIELD_NUMBER: _ClassVar[int]
    RADIUS_FIELD_NUMBER: _ClassVar[int]
    MAX_BOXES_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    source: GraphSource
    dims: _containers.ScalarMap[str, int]
    shapes: _containers.MessageMap[str, _shape_pb2.Shape]
    profile: _target_pb2.TargetProfile
    target_name: str
    nodes: _containers.RepeatedScalarFieldContainer[str]
    around: _containers.RepeatedScalarFieldContainer[str]
    radius: int
    max_boxes: int
    page_token: str
    def __init__(self, source: _Optional[_Union[GraphSource, _Mapping]] = ..., dims: _Optional[_Mapping[str, int]] = ..., shapes: _Optional[_Mapping[str, _shape_pb2.Shape]] = ..., profile: _Optional[_Union[_target_pb2.TargetProfile, _Mapping]] = ..., target_name: _Optional[str] = ..., nodes: _Optional[_Iterable[str]] = ..., around: _Optional[_Iterable[str]] = ..., radius: _Optional[int] = ..., max_boxes: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class DrawResponse(_message.Message):
    __slots__ = ("lines", "next_page_token")
    LINES_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    lines: _containers.RepeatedScalarFieldContainer[str]
    next_page_token: str
    def __init__(self, lines: _Optional[_Iterable[str]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class MatchRequest(_message.Message):
    __slots__ = ("source", "config", "config_json", "patterns", "page_token")
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    CONFIG_FIELD_NUMBER: _ClassVar[int]
    CONFIG_JSON_FIELD_NUMBER: _ClassVar[int]
    PATTERNS_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    source: GraphSource
    config: _match_pb2.MatchConfig
    config_json: str
    patterns: _containers.RepeatedScalarFieldContainer[str]
    page_token: str
    def __init__(self, source: _Optional[_Union[GraphSource, _Mapping]] = ..., config: _Optional[_Union[_match_pb2.MatchConfig, _Mapping]] = ..., config_json: _Optional[str] = ..., patterns: _Optional[_Iterable[str]] = ..., page_token: _Optional[str] = ...) -> None: ...

class ExtractRequest(_message.Message):
    __slots__ = ("source", "match", "handle_only", "page_token")
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    MATCH_FIELD_NUMBER: _ClassVar[int]
    HANDLE_ONLY_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    source: GraphSource
    match: _match_pb2.Match
    handle_only: bool
    page_token: str
    def __init__(self, source: _Optional[_Union[GraphSource, _Mapping]] = ..., match: _Optional[_Union[_match_pb2.Match, _Mapping]] = ..., handle_only: _Optional[bool] = ..., page_token: _Optional[str] = ...) -> None: ...

class ExtractResponse(_message.Message):
    __slots__ = ("graph", "handle", "next_page_token")
    GRAPH_FIELD_NUMBER: _ClassVar[int]
    HANDLE_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    graph: _graph_pb2.Graph
    handle: str
    next_page_token: str
    def __init__(self, graph: _Optional[_Union[_graph_pb2.Graph, _Mapping]] = ..., handle: _Optional[str] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class ReplaceRequest(_message.Message):
    __slots__ = ("source", "matches", "op", "opset", "handle_only", "page_token")
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    MATCHES_FIELD_NUMBER: _ClassVar[int]
    OP_FIELD_NUMBER: _ClassVar[int]
    OPSET_FIELD_NUMBER: _ClassVar[int]
    HANDLE_ONLY_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    source: GraphSource
    matches: _containers.RepeatedCompositeFieldContainer[_match_pb2.Match]
    op: str
    opset: int
    handle_only: bool
    page_token: str
    def __init__(self, source: _Optional[_Union[GraphSource, _Mapping]] = ..., matches: _Optional[_Iterable[_Union[_match_pb2.Match, _Mapping]]] = ..., op: _Optional[str] = ..., opset: _Optional[int] = ..., handle_only: _Optional[bool] = ..., page_token: _Optional[str] = ...) -> None: ...

class ReplaceResponse(_message.Message):
    __slots__ = ("graph", "handle", "next_page_token")
    GRAPH_FIELD_NUMBER: _ClassVar[int]
    HANDLE_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    graph: _graph_pb2.Graph
    handle: str
    next_page_token: str
    def __init__(self, graph: _Optional[_Union[_graph_pb2.Graph, _Mapping]] = ..., handle: _Optional[str] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class GetGraphRequest(_message.Message):
    __slots__ = ("source", "page_token")
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    source: GraphSource
    page_token: str
    def __init__(self, source: _Optional[_Union[GraphSource, _Mapping]] = ..., page_token: _Optional[str] = ...) -> None: ...

class GetGraphResponse(_message.Message):
    __slots__ = ("graph", "next_page_token")
    GRAPH_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    graph: _graph_pb2.Graph
    next_page_token: str
    def __init__(self, graph: _Optional[_Union[_graph_pb2.Graph, _Mapping]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class ConvertRequest(_message.Message):
    __slots__ = ("source", "dims", "shapes", "file_name", "without_weights")
    class DimsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    class ShapesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: _shape_pb2.Shape
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[_shape_pb2.Shape, _Mapping]] = ...) -> None: ...
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    DIMS_FIELD_NUMBER: _ClassVar[int]
    SHAPES_FIELD_NUMBER: _ClassVar[int]
    FILE_NAME_FIELD_NUMBER: _ClassVar[int]
    WITHOUT_WEIGHTS_FIELD_NUMBER: _ClassVar[int]
    source: GraphSource
    dims: _containers.ScalarMap[str, int]
    shapes: _containers.MessageMap[str, _shape_pb2.Shape]
    file_name: str
    without_weights: bool
    def __init__(self, source: _Optional[_Union[GraphSource, _Mapping]] = ..., dims: _Optional[_Mapping[str, int]] = ..., shapes: _Optional[_Mapping[str, _shape_pb2.Shape]] = ..., file_name: _Optional[str] = ..., without_weights: _Optional[bool] = ...) -> None: ...

class ConvertResponse(_message.Message):
    __slots__ = ("file_name", "data")
    FILE_NAME_FIELD_NUMBER: _ClassVar[int]
    DATA_FIELD_NUMBER: _ClassVar[int]
    file_name: str
    data: bytes
    def __init__(self, file_name: _Optional[str] = ..., data: _Optional[bytes] = ...) -> None: ...
