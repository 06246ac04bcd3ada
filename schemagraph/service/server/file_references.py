"""Keeps the server from opening the files that a client's graph refers to.

A reference with a stamp (the file's identity when it was read) may be opened, and one without is absent. To
seal a reference is to rewrite its path, reversibly, so that it cannot be opened.
"""

import os
from urllib.parse import quote, unquote

from google.protobuf.message import Message

from schemagraph.ir.constant import Constant
from schemagraph.ir.graph import Graph
from schemagraph.service.spans import stamped_spans

SEAL = f"{os.devnull}/sealed-"
"""No path that starts so can be opened, since the null device is no folder."""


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
