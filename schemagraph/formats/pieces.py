"""Protobuf messages whose weights stay in other files until the message is written."""

from schemagraph.formats.wire import field_header
from schemagraph.ir.constant import FileSpan

Pieces = list[bytes | FileSpan]
"""A serialised message, some of whose bytes are still in other files."""


def size_of(pieces: Pieces) -> int:
    """The length of a message in bytes."""
    return sum([len(piece) if isinstance(piece, bytes) else piece.length for piece in pieces])


def submessage(number: int, pieces: Pieces) -> Pieces:
    """`pieces` as field `number` of the message around them."""
    return [field_header(number, size_of(pieces)), *pieces]
