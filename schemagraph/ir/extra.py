"""Reads the fields that a graph carries in its framework's own encoding."""

from typing import TypeVar

from google.protobuf.message import DecodeError, Message

from schemagraph.exceptions import FormatError

MessageT = TypeVar("MessageT", bound=Message)

MALFORMED_EXTRA = "the graph's `extra` fields are not its framework's messages"


def parsed_extra(message: type[MessageT], extra: bytes) -> MessageT:
    """An `extra` or `file_extra` as a message. A stored graph or a client may have put any bytes there."""
    try:
        return message.FromString(extra)
    except DecodeError as error:
        raise FormatError(MALFORMED_EXTRA) from error
