"""Edits a message field by field. Edits to its bytes seldom leave it whole enough to be analysed."""

from collections.abc import Iterator
from typing import Any

from google.protobuf.descriptor import FieldDescriptor as Field
from google.protobuf.message import Message

EDIT_BYTES = 4

_INTEGERS = (0, 1, 2, 3, -1, -2, 65, 2**31 - 1, -(2**31), 10**12, 2**63 - 1, -(2**63))
_VALUES: dict[int, tuple[Any, ...]] = {
    Field.TYPE_INT64: _INTEGERS,
    Field.TYPE_INT32: _INTEGERS[:9],
    Field.TYPE_DOUBLE: (0.0, -1.0, 0.5, 1e308, float("inf"), float("nan")),
    Field.TYPE_BOOL: (False, True),
    Field.TYPE_BYTES: (b"", b"\xff", bytes(8), b"\xff" * 8, b"\xff" * 7 + b"\x7f", b"\0\0\xc0\x7f" * 4),
}


def edit(message: Message, script: bytes) -> None:
    """Every four bytes of `script` choose a part, one of its fields, what to do, and a value."""
    for at in range(0, len(script) - EDIT_BYTES + 1, EDIT_BYTES):
        part_number, field_number, action, value_number = script[at : at + EDIT_BYTES]
        parts = list(_parts(message))
        part = _pick(parts, part_number + 256 * (action >> 4))
        in_use = [field for field, _ in part.ListFields()]
        field = _pick(in_use if in_use and action & 8 else part.DESCRIPTOR.fields, field_number)
        current = getattr(part, field.name)
        if action % 8 == 0:
            part.ClearField(field.name)
        elif field.is_repeated and current and action % 8 < 3:
            position = value_number % len(current)
            current.pop(position) if action % 8 == 1 else current.append(current[position])
        elif field.message_type:
            current.add() if field.is_repeated else current.SetInParent()
        elif not field.is_repeated:
            setattr(part, field.name, _pick(_values(field, parts), value_number))
        else:
            position = field_number % (len(current) + 1)
            current[position : position + 1] = [_pick(_values(field, parts), value_number)]


def _pick(items: Any, number: int) -> Any:
    return items[number % len(items)]


def _parts(message: Message) -> Iterator[Any]:
    yield message
    for field, value in message.ListFields():
        for inner in () if not field.message_type else value if field.is_repeated else [value]:
            yield from _parts(inner)


def _values(field: Any, parts: list[Any]) -> Any:
    if field.enum_type:
        return range(len(field.enum_type.values))
    if field.type != Field.TYPE_STRING:
        return _VALUES[field.type]
    names = {getattr(part, name, "") for part in parts for name in ("name", "op", "expr")}
    return sorted(names.union(*(getattr(part, "outputs", ()) for part in parts if hasattr(part, "op"))))
