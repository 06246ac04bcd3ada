"""Finds the references to files in a message. Neither side may open one that the other has sent."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from google.protobuf.message import Message

from schemagraph.v1 import graph_pb2


def stamped_spans(message: Message) -> Iterator[graph_pb2.FileSpan]:
    """The references in a message, at any depth, that have a stamp."""
    pending: list[Any] = [message]
    while pending:
        each = pending.pop()
        if isinstance(each, graph_pb2.FileSpan) and each.stamp:
            yield each
        for name, is_repeated in _fields_holding_spans(each.DESCRIPTOR):
            if is_repeated:
                pending += getattr(each, name)[:]
            elif each.HasField(name):
                pending.append(getattr(each, name))


@cache
def _fields_holding_spans(descriptor: Any) -> list[tuple[str, bool]]:
    fields = descriptor.fields
    return [(field.name, field.is_repeated) for field in fields if _can_hold_spans(field.message_type)]


def _can_hold_spans(descriptor: Any) -> bool:
    seen, pending = set(), [descriptor]
    while pending:
        if (each := pending.pop()) and each not in seen:
            seen.add(each)
            pending += [field.message_type for field in each.fields]
    return graph_pb2.FileSpan.DESCRIPTOR in seen
