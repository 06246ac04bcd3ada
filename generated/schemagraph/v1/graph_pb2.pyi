from schemagraph.v1 import errors_pb2 as _errors_pb2
from schemagraph.v1 import shape_pb2 as _shape_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Encoding(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    ENCODING_UNSPECIFIED: _ClassVar[Encoding]
    ENCODING_VARINT: _ClassVar[Encoding]
    ENCODING_STRINGS: _ClassVar[Encoding]

class AttributeKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    ATTRIBUTE_KIND_UNSPECIFIED: _ClassVar[AttributeKind]
    ATTRIBUTE_KIND_INT: _ClassVar[AttributeKind]
    ATTRIBUTE_KIND_FLOAT: _ClassVar[AttributeKind]
    ATTRIBUTE_KIND_BOOL: _ClassVar[AttributeKind]
    ATTRIBUTE_KIND_STRING: _ClassVar[AttributeKind]
    ATTRIBUTE_KIND_BYTES: _ClassVar[AttributeKind]
    ATTRIBUTE_KIND_DTYPE: _ClassVar[AttributeKind]
    ATTRIBUTE_KIND_SHAPE: _ClassVar[AttributeKind]
    ATTRIBUTE_KIND_TYPE: _ClassVar[AttributeKind]
    ATTRIBUTE_KIND_TENSOR: _ClassVar[AttributeKind]
    ATTRIBUTE_KIND_GRAPH: _ClassVar[AttributeKind]
    ATTRIBUTE_KIND_FUNCTION: _ClassVar[AttributeKind]
ENCODING_UNSPECIFIED: Encoding
ENCODING_VARINT: Encoding
ENCODING_STRINGS: Encoding
ATTRIBUTE_KIND_UNSPECIFIED: AttributeKind
ATTRIBUTE_KIND_INT: AttributeKind
ATTRIBUTE_KIND_FLOAT: AttributeKind
ATTRIBUTE_KIND_BOOL: AttributeKind
ATTRIBUTE_KIND_STRING: AttributeKind
ATTRIBUTE_KIND_BYTES: AttributeKind
ATTRIBUTE_KIND_DTYPE: AttributeKind
ATTRIBUTE_KIND_SHAPE: AttributeKind
ATTRIBUTE_KIND_TYPE: AttributeKind
ATTRIBUTE_KIND_TENSOR: AttributeKind
ATTRIBUTE_KIND_GRAPH: AttributeKind
ATTRIBUTE_KIND_FUNCTION: AttributeKind

class FileSpan(_message.Message):
    __slots__ = ("path", "offset", "length", "stamp")
    PATH_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    LENGTH_FIELD_NUMBER: _ClassVar[int]
    STAMP_FIELD_NUMBER: _ClassVar[int]
    path: str
    offset: int
    length: int
    stamp: str
    def __init__(self, path: _Optional[str] = ..., offset: _Optional[int] = ..., length: _Optional[int] = ..., stamp: _Optional[str] = ...) -> None: ...

class Constant(_message.Message):
    __slots__ = ("name", "dtype", "shape", "data", "reference", "encoding", "repeats_last", "indices", "extra")
    NAME_FIELD_NUMBER: _ClassVar[int]
    DTYPE_FIELD_NUMBER: _ClassVar[int]
    SHAPE_FIELD_NUMBER: _ClassVar[int]
    DATA_FIELD_NUMBER: _ClassVar[int]
    REFERENCE_FIELD_NUMBER: _ClassVar[int]
    ENCODING_FIELD_NUMBER: _ClassVar[int]
    REPEATS_LAST_FIELD_NUMBER: _ClassVar[int]
    INDICES_FIELD_NUMBER: _ClassVar[int]
    EXTRA_FIELD_NUMBER: _ClassVar[int]
    name: str
    dtype: _shape_pb2.DataType
    shape: _containers.RepeatedScalarFieldContainer[int]
    data: bytes
    reference: FileSpan
    encoding: Encoding
    repeats_last: bool
    indices: Constant
    extra: bytes
    def __init__(self, name: _Optional[str] = ..., dtype: _Optional[_Union[_shape_pb2.DataType, str]] = ..., shape: _Optional[_Iterable[int]] = ..., data: _Optional[bytes] = ..., reference: _Optional[_Union[FileSpan, _Mapping]] = ..., encoding: _Optional[_Union[Encoding, str]] = ..., repeats_last: _Optional[bool] = ..., indices: _Optional[_Union[Constant, _Mapping]] = ..., extra: _Optional[bytes] = ...) -> None: ...

class Attribute(_message.Message):
    __slots__ = ("name", "kind", "is_list", "ints", "floats", "bools", "strings", "blobs", "types", "tensors", "graphs", "reference", "extra")
    NAME_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    IS_LIST_FIELD_NUMBER: _ClassVar[int]
    INTS_FIELD_NUMBER: _ClassVar[int]
    FLOATS_FIELD_NUMBER: _ClassVar[int]
    BOOLS_FIELD_NUMBER: _ClassVar[int]
    STRINGS_FIELD_NUMBER: _ClassVar[int]
    BLOBS_FIELD_NUMBER: _ClassVar[int]
    TYPES_FIELD_NUMBER: _ClassVar[int]
    TENSORS_FIELD_NUMBER: _ClassVar[int]
    GRAPHS_FIELD_NUMBER: _ClassVar[int]
    REFERENCE_FIELD_NUMBER: _ClassVar[int]
    EXTRA_FIELD_NUMBER: _ClassVar[int]
    name: str
    kind: AttributeKind
    is_list: bool
    ints: _containers.RepeatedScalarFieldContainer[int]
    floats: _containers.RepeatedScalarFieldContainer[float]
    bools: _containers.RepeatedScalarFieldContainer[bool]
    strings: _containers.RepeatedScalarFieldContainer[str]
    blobs: _containers.RepeatedScalarFieldContainer[bytes]
    types: _containers.RepeatedCompositeFieldContainer[_shape_pb2.TensorInfo]
    tensors: _containers.RepeatedCompositeFieldContainer[Constant]
    graphs: _containers.RepeatedCompositeFieldContainer[Graph]
    reference: str
    extra: bytes
    def __init__(self, name: _Optional[str] = ..., kind: _Optional[_Union[AttributeKind, str]] = ..., is_list: _Optional[bool] = ..., ints: _Optional[_Iterable[int]] = ..., floats: _Optional[_Iterable[float]] = ..., bools: _Optional[_Iterable[bool]] = ..., strings: _Optional[_Iterable[str]] = ..., blobs: _Optional[_Iterable[bytes]] = ..., types: _Optional[_Iterable[_Union[_shape_pb2.TensorInfo, _Mapping]]] = ..., tensors: _Optional[_Iterable[_Union[Constant, _Mapping]]] = ..., graphs: _Optional[_Iterable[_Union[Graph, _Mapping]]] = ..., reference: _Optional[str] = ..., extra: _Optional[bytes] = ...) -> None: ...

class Node(_message.Message):
    __slots__ = ("name", "op", "inputs", "outputs", "attributes", "domain", "version", "overload", "control_inputs", "origin", "extra")
    NAME_FIELD_NUMBER: _ClassVar[int]
    OP_FIELD_NUMBER: _ClassVar[int]
    INPUTS_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    ATTRIBUTES_FIELD_NUMBER: _ClassVar[int]
    DOMAIN_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    OVERLOAD_FIELD_NUMBER: _ClassVar[int]
    CONTROL_INPUTS_FIELD_NUMBER: _ClassVar[int]
    ORIGIN_FIELD_NUMBER: _ClassVar[int]
    EXTRA_FIELD_NUMBER: _ClassVar[int]
    name: str
    op: str
    inputs: _containers.RepeatedScalarFieldContainer[str]
    outputs: _containers.RepeatedScalarFieldContainer[str]
    attributes: _containers.RepeatedCompositeFieldContainer[Attribute]
    domain: str
    version: int
    overload: str
    control_inputs: _containers.RepeatedScalarFieldContainer[str]
    origin: _containers.RepeatedCompositeFieldContainer[_errors_pb2.OpInfo]
    extra: bytes
    def __init__(self, name: _Optional[str] = ..., op: _Optional[str] = ..., inputs: _Optional[_Iterable[str]] = ..., outputs: _Optional[_Iterable[str]] = ..., attributes: _Optional[_Iterable[_Union[Attribute, _Mapping]]] = ..., domain: _Optional[str] = ..., version: _Optional[int] = ..., overload: _Optional[str] = ..., control_inputs: _Optional[_Iterable[str]] = ..., origin: _Optional[_Iterable[_Union[_errors_pb2.OpInfo, _Mapping]]] = ..., extra: _Optional[bytes] = ...) -> None: ...

class Edge(_message.Message):
    __slots__ = ("src", "src_index", "dest", "dest_index", "tensor", "shape")
    SRC_FIELD_NUMBER: _ClassVar[int]
    SRC_INDEX_FIELD_NUMBER: _ClassVar[int]
    DEST_FIELD_NUMBER: _ClassVar[int]
    DEST_INDEX_FIELD_NUMBER: _ClassVar[int]
    TENSOR_FIELD_NUMBER: _ClassVar[int]
    SHAPE_FIELD_NUMBER: _ClassVar[int]
    src: str
    src_index: int
    dest: str
    dest_index: int
    tensor: str
    shape: _shape_pb2.Shape
    def __init__(self, src: _Optional[str] = ..., src_index: _Optional[int] = ..., dest: _Optional[str] = ..., dest_index: _Optional[int] = ..., tensor: _Optional[str] = ..., shape: _Optional[_Union[_shape_pb2.Shape, _Mapping]] = ...) -> None: ...

class Opset(_message.Message):
    __slots__ = ("domain", "version")
    DOMAIN_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    domain: str
    version: int
    def __init__(self, domain: _Optional[str] = ..., version: _Optional[int] = ...) -> None: ...

class Function(_message.Message):
    __slots__ = ("name", "domain", "overload", "body", "parameters", "defaults")
    NAME_FIELD_NUMBER: _ClassVar[int]
    DOMAIN_FIELD_NUMBER: _ClassVar[int]
    OVERLOAD_FIELD_NUMBER: _ClassVar[int]
    BODY_FIELD_NUMBER: _ClassVar[int]
    PARAMETERS_FIELD_NUMBER: _ClassVar[int]
    DEFAULTS_FIELD_NUMBER: _ClassVar[int]
    name: str
    domain: str
    overload: str
    body: Graph
    parameters: _containers.RepeatedScalarFieldContainer[str]
    defaults: _containers.RepeatedCompositeFieldContainer[Attribute]
    def __init__(self, name: _Optional[str] = ..., domain: _Optional[str] = ..., overload: _Optional[str] = ..., body: _Optional[_Union[Graph, _Mapping]] = ..., parameters: _Optional[_Iterable[str]] = ..., defaults: _Optional[_Iterable[_Union[Attribute, _Mapping]]] = ...) -> None: ...

class Graph(_message.Message):
    __slots__ = ("name", "framework", "inputs", "outputs", "constants", "nodes", "annotations", "functions", "opsets", "extra", "file_extra", "signature", "other_signatures")
    NAME_FIELD_NUMBER: _ClassVar[int]
    FRAMEWORK_FIELD_NUMBER: _ClassVar[int]
    INPUTS_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    CONSTANTS_FIELD_NUMBER: _ClassVar[int]
    NODES_FIELD_NUMBER: _ClassVar[int]
    ANNOTATIONS_FIELD_NUMBER: _ClassVar[int]
    FUNCTIONS_FIELD_NUMBER: _ClassVar[int]
    OPSETS_FIELD_NUMBER: _ClassVar[int]
    EXTRA_FIELD_NUMBER: _ClassVar[int]
    FILE_EXTRA_FIELD_NUMBER: _ClassVar[int]
    SIGNATURE_FIELD_NUMBER: _ClassVar[int]
    OTHER_SIGNATURES_FIELD_NUMBER: _ClassVar[int]
    name: str
    framework: _errors_pb2.Framework
    inputs: _containers.RepeatedCompositeFieldContainer[_shape_pb2.TensorInfo]
    outputs: _containers.RepeatedCompositeFieldContainer[_shape_pb2.TensorInfo]
    constants: _containers.RepeatedCompositeFieldContainer[Constant]
    nodes: _containers.RepeatedCompositeFieldContainer[Node]
    annotations: _containers.RepeatedCompositeFieldContainer[_shape_pb2.TensorInfo]
    functions: _containers.RepeatedCompositeFieldContainer[Function]
    opsets: _containers.RepeatedCompositeFieldContainer[Opset]
    extra: bytes
    file_extra: bytes
    signature: str
    other_signatures: _containers.RepeatedCompositeFieldContainer[Graph]
    def __init__(self, name: _Optional[str] = ..., framework: _Optional[_Union[_errors_pb2.Framework, str]] = ..., inputs: _Optional[_Iterable[_Union[_shape_pb2.TensorInfo, _Mapping]]] = ..., outputs: _Optional[_Iterable[_Union[_shape_pb2.TensorInfo, _Mapping]]] = ..., constants: _Optional[_Iterable[_Union[Constant, _Mapping]]] = ..., nodes: _Optional[_Iterable[_Union[Node, _Mapping]]] = ..., annotations: _Optional[_Iterable[_Union[_shape_pb2.TensorInfo, _Mapping]]] = ..., functions: _Optional[_Iterable[_Union[Function, _Mapping]]] = ..., opsets: _Optional[_Iterable[_Union[Opset, _Mapping]]] = ..., extra: _Optional[bytes] = ..., file_extra: _Optional[bytes] = ..., signature: _Optional[str] = ..., other_signatures: _Optional[_Iterable[_Union[Graph, _Mapping]]] = ...) -> None: ...
