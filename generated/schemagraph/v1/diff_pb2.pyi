from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Compatibility(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    COMPATIBILITY_UNSPECIFIED: _ClassVar[Compatibility]
    COMPATIBILITY_COMPATIBLE: _ClassVar[Compatibility]
    COMPATIBILITY_UNKNOWN: _ClassVar[Compatibility]
    COMPATIBILITY_BREAKING: _ClassVar[Compatibility]

class Aspect(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    ASPECT_UNSPECIFIED: _ClassVar[Aspect]
    ASPECT_PRESENCE: _ClassVar[Aspect]
    ASPECT_ORDER: _ClassVar[Aspect]
    ASPECT_DTYPE: _ClassVar[Aspect]
    ASPECT_QUANTIZATION: _ClassVar[Aspect]
    ASPECT_SHAPE: _ClassVar[Aspect]
    ASPECT_SIZES: _ClassVar[Aspect]
    ASPECT_VALIDITY: _ClassVar[Aspect]
COMPATIBILITY_UNSPECIFIED: Compatibility
COMPATIBILITY_COMPATIBLE: Compatibility
COMPATIBILITY_UNKNOWN: Compatibility
COMPATIBILITY_BREAKING: Compatibility
ASPECT_UNSPECIFIED: Aspect
ASPECT_PRESENCE: Aspect
ASPECT_ORDER: Aspect
ASPECT_DTYPE: Aspect
ASPECT_QUANTIZATION: Aspect
ASPECT_SHAPE: Aspect
ASPECT_SIZES: Aspect
ASPECT_VALIDITY: Aspect

class Difference(_message.Message):
    __slots__ = ("aspect", "effect", "tensor", "a", "b", "reason", "example")
    class ExampleEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    ASPECT_FIELD_NUMBER: _ClassVar[int]
    EFFECT_FIELD_NUMBER: _ClassVar[int]
    TENSOR_FIELD_NUMBER: _ClassVar[int]
    A_FIELD_NUMBER: _ClassVar[int]
    B_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    EXAMPLE_FIELD_NUMBER: _ClassVar[int]
    aspect: Aspect
    effect: Compatibility
    tensor: str
    a: str
    b: str
    reason: str
    example: _containers.ScalarMap[str, int]
    def __init__(self, aspect: _Optional[_Union[Aspect, str]] = ..., effect: _Optional[_Union[Compatibility, str]] = ..., tensor: _Optional[str] = ..., a: _Optional[str] = ..., b: _Optional[str] = ..., reason: _Optional[str] = ..., example: _Optional[_Mapping[str, int]] = ...) -> None: ...

class DiffResponse(_message.Message):
    __slots__ = ("verdict", "differences", "next_page_token")
    VERDICT_FIELD_NUMBER: _ClassVar[int]
    DIFFERENCES_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    verdict: Compatibility
    differences: _containers.RepeatedCompositeFieldContainer[Difference]
    next_page_token: str
    def __init__(self, verdict: _Optional[_Union[Compatibility, str]] = ..., differences: _Optional[_Iterable[_Union[Difference, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...
