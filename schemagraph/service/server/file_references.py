"""Keeps the server from opening the files that a client's graph refers to.

A reference with a stamp (the file's identity when it was read) may be opened, and one without is absent. To
seal a reference is to rewrite its path, reversibly, so that it cannot be opened.
"""

import os
from collections.abc import Iterator
from functools import cache
from typing import Any
from urllib.parse import quote, unquote

from google.protobuf.message import Message

from schemagraph.ir.constant import Constant
from schemagraph.ir.graph import Graph
from schemagraph.v1 import graph_pb2

SEAL = f"{os.devnull}/sealed-"
"""No path that starts so can be opened, since the null device is no folder."""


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


def seal(message: Message) -> None:
    """Seal each reference. It keeps its stamp, so validation counts its weights as present."""
    for span in stamped_spans(message):
        span.path = f"{SEAL}{quote(span.path, safe='')}/{os.path.basename(span.path)}"


def unseal(message: Message) -> None:
    """Restore the client's references, and cut the server's own down to the file's name."""
    for span in stamped_spans(message):
        if span.path.startswith(SEAL):
            span.path = unquote(os.path.dirname(span.path).removeprefix(SEAL))
        else:
            span.path, span.stamp = os.path.basename(span.path), ""


def without_sealed(graph: Graph) -> Graph:
    """`graph` with the values that stayed with its caller left out."""

    def change(constant: Constant) -> Constant:
        is_sealed = constant.reference and constant.reference.path.startswith(SEAL)
        return constant._replace(reference=None) if is_sealed else constant

    return graph.map_constants(change)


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
