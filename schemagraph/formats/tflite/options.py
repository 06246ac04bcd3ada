"""An operator's options, as attributes."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from schemagraph.formats.source import LARGE_BYTES
from schemagraph.formats.tflite.buffers import Stored
from schemagraph.formats.tflite.flatbuffer import FlatBuffer
from schemagraph.ir.constant import Constant
from schemagraph.ir.graph import Attribute, AttributeKind
from schemagraph.ir.types import DataType, Shape, TensorInfo
from schemagraph.ops.tflite.outputs import UNCHECKED
from schemagraph.ops.tflite.schema import OPTIONS, TYPED_BY_OUTPUT, Option

Attributes = tuple[Attribute, ...]

_MAX_CUSTOM_OPTIONS = 256
_SHAPED_BY_OUTPUT = frozenset({"READ_VARIABLE", "SELECT", "SELECT_V2"})


class OptionsReader:
    """Nodes whose options are equal get one tuple of attributes, which inference recognises at once."""

    def __init__(self, file: FlatBuffer, function_named: Callable[[int], str]) -> None:
        self._file = file
        self._function_named = function_named
        self._readers: dict[str, Callable[[int], tuple[Any, ...]]] = {}
        self._builtin: dict[tuple[Any, ...], Attributes] = {}
        self._custom: dict[Stored, Attributes] = {}

    def builtin(
        self, op: str, number: int, position: int, first: TensorInfo, output: TensorInfo
    ) -> Attributes:
        """As in the runtime, a table that is not of the op's own type is ignored.

        `first` is the node's first input, and `output` its last output.
        """
        options = OPTIONS.get(op)
        fields = options.fields if options and options.number == number and position else ()
        values = self._values(op, fields, position) if fields else ()
        is_typed = op in TYPED_BY_OUTPUT or (op in UNCHECKED and output.dtype is not first.dtype)
        dtype = output.dtype if is_typed else None
        shape = _deciding_shape(op, output) if op in _SHAPED_BY_OUTPUT else None
        key = (op, values, dtype, shape)
        if key not in self._builtin:
            attributes = list(map(self._attribute, fields, values))
            if dtype:
                attributes.append(Attribute.of("output_dtype", dtype))
            if shape is not None:
                attributes.append(Attribute.of("output_shape", shape, AttributeKind.SHAPE))
            self._builtin[key] = tuple(attributes)
        return self._builtin[key]

    def _values(self, op: str, fields: tuple[Option, ...], position: int) -> tuple[Any, ...]:
        if op not in self._readers:
            read = self._file.table_reader(fields)
            has_offsets = any(field.code == "@" for field in fields)
            self._readers[op] = (
                (lambda at: tuple(map(self._follow, fields, read(at)))) if has_offsets else read
            )
        return self._readers[op](position)

    def _follow(self, field: Option, stored: Any) -> Any:
        if field.type == "string":
            return self._file.string(stored)
        return self._file.vector(stored, field.item_code) if field.is_list else stored

    def _attribute(self, field: Option, stored: Any) -> Attribute:
        value = (
            self._function_named(stored) if field.kind is AttributeKind.FUNCTION else field.meaning(stored)
        )
        return Attribute.of(field.name, value, field.kind, field.is_list)

    def custom(self, stored: Stored | None) -> Attributes:
        """Most are a FlexBuffers map of plain values. Others stay as bytes, and may be a whole program."""
        if stored is None:
            return ()
        if stored not in self._custom:
            data, reference = stored
            blob = Constant("", DataType.UINT8, (), data, reference)
            as_bytes = Attribute.of("custom_options", blob._replace(shape=(blob.stored_bytes,)))
            self._custom[stored] = (data and len(data) <= LARGE_BYTES and _plain_map(data)) or (as_bytes,)
        return self._custom[stored]


def _deciding_shape(op: str, output: TensorInfo) -> Shape | None:
    """An output's stored shape, where the result depends on it."""
    if op == "READ_VARIABLE":  # Nothing else in a file says what a variable holds.
        return output.shape
    shape = output.shape or ()  # A select of single elements leaves an output of one element as it is.
    return shape if set(shape) <= {1} else None


def _plain_map(data: bytes) -> Attributes:
    # Imported late, since it brings NumPy with it.
    from flatbuffers import flexbuffers  # type: ignore[import-untyped]

    with suppress(Exception):  # The decoder checks nothing, so other bytes fail in any way at all.
        entries = flexbuffers.GetRoot(data).AsMap
        if len(entries) <= _MAX_CUSTOM_OPTIONS:
            values = {entries.Keys[index].AsKey: entries[index] for index in range(len(entries))}
            if all(each.IsNumeric or each.IsBool or each.IsString for each in values.values()):
                attributes = tuple(Attribute.of(name, each.Value) for name, each in values.items())
                if all(-(2**63) <= number < 2**63 for each in attributes for number in each.ints):
                    return attributes
    return ()
