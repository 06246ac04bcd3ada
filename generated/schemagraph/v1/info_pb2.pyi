from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class InfoDef(_message.Message):
    __slots__ = ("input", "output")
    class Dim(_message.Message):
        __slots__ = ("axis", "size")
        AXIS_FIELD_NUMBER: _ClassVar[int]
        SIZE_FIELD_NUMBER: _ClassVar[int]
        axis: int
        size: int
        def __init__(self, axis: _Optional[int] = ..., size: _Optional[int] = ...) -> None: ...
    class Input(_message.Message):
        __slots__ = ("name", "dim")
        NAME_FIELD_NUMBER: _ClassVar[int]
        DIM_FIELD_NUMBER: _ClassVar[int]
        name: str
        dim: _containers.RepeatedCompositeFieldContainer[InfoDef.Dim]
        def __init__(self, name: _Optional[str] = ..., dim: _Optional[_Iterable[_Union[InfoDef.Dim, _Mapping]]] = ...) -> None: ...
    class Output(_message.Message):
        __slots__ = ("name",)
        NAME_FIELD_NUMBER: _ClassVar[int]
        name: str
        def __init__(self, name: _Optional[str] = ...) -> None: ...
    INPUT_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_FIELD_NUMBER: _ClassVar[int]
    input: _containers.RepeatedCompositeFieldContainer[InfoDef.Input]
    output: _containers.RepeatedCompositeFieldContainer[InfoDef.Output]
    def __init__(self, input: _Optional[_Iterable[_Union[InfoDef.Input, _Mapping]]] = ..., output: _Optional[_Iterable[_Union[InfoDef.Output, _Mapping]]] = ...) -> None: ...
