from schemagraph.wire import tensorflow_pb2 as _tensorflow_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class TfGraphView(_message.Message):
    __slots__ = ("node", "library")
    NODE_FIELD_NUMBER: _ClassVar[int]
    LIBRARY_FIELD_NUMBER: _ClassVar[int]
    node: _containers.RepeatedCompositeFieldContainer[TfNodeView]
    library: TfLibraryView
    def __init__(self, node: _Optional[_Iterable[_Union[TfNodeView, _Mapping]]] = ..., library: _Optional[_Union[TfLibraryView, _Mapping]] = ...) -> None: ...

class TfLibraryView(_message.Message):
    __slots__ = ("function",)
    FUNCTION_FIELD_NUMBER: _ClassVar[int]
    function: _containers.RepeatedScalarFieldContainer[bytes]
    def __init__(self, function: _Optional[_Iterable[bytes]] = ...) -> None: ...

class TfFunctionView(_message.Message):
    __slots__ = ("signature", "node_def", "ret")
    SIGNATURE_FIELD_NUMBER: _ClassVar[int]
    NODE_DEF_FIELD_NUMBER: _ClassVar[int]
    RET_FIELD_NUMBER: _ClassVar[int]
    signature: _tensorflow_pb2.TfOp
    node_def: _containers.RepeatedCompositeFieldContainer[TfNodeView]
    ret: _containers.RepeatedCompositeFieldContainer[_tensorflow_pb2.TfResult]
    def __init__(self, signature: _Optional[_Union[_tensorflow_pb2.TfOp, _Mapping]] = ..., node_def: _Optional[_Iterable[_Union[TfNodeView, _Mapping]]] = ..., ret: _Optional[_Iterable[_Union[_tensorflow_pb2.TfResult, _Mapping]]] = ...) -> None: ...

class TfNodeView(_message.Message):
    __slots__ = ("name", "op", "input", "attr")
    NAME_FIELD_NUMBER: _ClassVar[int]
    OP_FIELD_NUMBER: _ClassVar[int]
    INPUT_FIELD_NUMBER: _ClassVar[int]
    ATTR_FIELD_NUMBER: _ClassVar[int]
    name: str
    op: str
    input: _containers.RepeatedScalarFieldContainer[str]
    attr: _containers.RepeatedScalarFieldContainer[bytes]
    def __init__(self, name: _Optional[str] = ..., op: _Optional[str] = ..., input: _Optional[_Iterable[str]] = ..., attr: _Optional[_Iterable[bytes]] = ...) -> None: ...

class TfSavedModel(_message.Message):
    __slots__ = ("meta_graphs",)
    META_GRAPHS_FIELD_NUMBER: _ClassVar[int]
    meta_graphs: _containers.RepeatedCompositeFieldContainer[TfMetaGraph]
    def __init__(self, meta_graphs: _Optional[_Iterable[_Union[TfMetaGraph, _Mapping]]] = ...) -> None: ...

class TfMetaGraph(_message.Message):
    __slots__ = ("meta_info_def", "graph_def", "signature_def")
    class SignatureDefEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: TfSignature
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[TfSignature, _Mapping]] = ...) -> None: ...
    META_INFO_DEF_FIELD_NUMBER: _ClassVar[int]
    GRAPH_DEF_FIELD_NUMBER: _ClassVar[int]
    SIGNATURE_DEF_FIELD_NUMBER: _ClassVar[int]
    meta_info_def: TfMetaInfo
    graph_def: _containers.RepeatedScalarFieldContainer[bytes]
    signature_def: _containers.MessageMap[str, TfSignature]
    def __init__(self, meta_info_def: _Optional[_Union[TfMetaInfo, _Mapping]] = ..., graph_def: _Optional[_Iterable[bytes]] = ..., signature_def: _Optional[_Mapping[str, TfSignature]] = ...) -> None: ...

class TfMetaInfo(_message.Message):
    __slots__ = ("tags",)
    TAGS_FIELD_NUMBER: _ClassVar[int]
    tags: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, tags: _Optional[_Iterable[str]] = ...) -> None: ...

class TfSignature(_message.Message):
    __slots__ = ("inputs", "outputs")
    class InputsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: TfEndpoint
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[TfEndpoint, _Mapping]] = ...) -> None: ...
    class OutputsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: TfEndpoint
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[TfEndpoint, _Mapping]] = ...) -> None: ...
    INPUTS_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    inputs: _containers.MessageMap[str, TfEndpoint]
    outputs: _containers.MessageMap[str, TfEndpoint]
    def __init__(self, inputs: _Optional[_Mapping[str, TfEndpoint]] = ..., outputs: _Optional[_Mapping[str, TfEndpoint]] = ...) -> None: ...

class TfEndpoint(_message.Message):
    __slots__ = ("name", "coo_sparse", "composite_tensor", "dtype", "tensor_shape")
    NAME_FIELD_NUMBER: _ClassVar[int]
    COO_SPARSE_FIELD_NUMBER: _ClassVar[int]
    COMPOSITE_TENSOR_FIELD_NUMBER: _ClassVar[int]
    DTYPE_FIELD_NUMBER: _ClassVar[int]
    TENSOR_SHAPE_FIELD_NUMBER: _ClassVar[int]
    name: str
    coo_sparse: TfSparse
    composite_tensor: TfComposite
    dtype: _tensorflow_pb2.TfDataType
    tensor_shape: _tensorflow_pb2.TfShape
    def __init__(self, name: _Optional[str] = ..., coo_sparse: _Optional[_Union[TfSparse, _Mapping]] = ..., composite_tensor: _Optional[_Union[TfComposite, _Mapping]] = ..., dtype: _Optional[_Union[_tensorflow_pb2.TfDataType, str]] = ..., tensor_shape: _Optional[_Union[_tensorflow_pb2.TfShape, _Mapping]] = ...) -> None: ...

class TfSparse(_message.Message):
    __slots__ = ("values_tensor_name", "indices_tensor_name", "dense_shape_tensor_name")
    VALUES_TENSOR_NAME_FIELD_NUMBER: _ClassVar[int]
    INDICES_TENSOR_NAME_FIELD_NUMBER: _ClassVar[int]
    DENSE_SHAPE_TENSOR_NAME_FIELD_NUMBER: _ClassVar[int]
    values_tensor_name: str
    indices_tensor_name: str
    dense_shape_tensor_name: str
    def __init__(self, values_tensor_name: _Optional[str] = ..., indices_tensor_name: _Optional[str] = ..., dense_shape_tensor_name: _Optional[str] = ...) -> None: ...

class TfComposite(_message.Message):
    __slots__ = ("components",)
    COMPONENTS_FIELD_NUMBER: _ClassVar[int]
    components: _containers.RepeatedCompositeFieldContainer[TfEndpoint]
    def __init__(self, components: _Optional[_Iterable[_Union[TfEndpoint, _Mapping]]] = ...) -> None: ...
