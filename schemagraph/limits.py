"""Bounds on what an input may cost. Each is far above real use; docs/limits.md explains them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

MAX_NODES = 2_000_000
"""Nodes in one graph."""

MAX_NODE_VISITS = 5_000_000
"""Nodes analysed in one call, counting each function call and each pass over a loop's body."""

RETRACE_COST = 200
"""The visits that it counts as to try a body again, which nested loops do exponentially often."""

MAX_GRAPH_DEPTH = 24
"""Graphs nested in attributes. Protobuf's parsers stop at 100 messages, and a level takes three."""

MAX_CALL_DEPTH = 64
"""Function calls and nested graphs, one inside the other."""

MAX_RANK = 64
"""Axes of one tensor."""

MAX_SIZE = 2**63 - 1
"""One dim."""

MAX_SYMBOLIC_SIZE = 2**31 - 1
"""The sizes for which formulas hold. Exporters write this for "to the end", and compute sizes in int32."""

MAX_ORDINARY_SIZE = 2**20
"""A formula that float32 rounding can spoil only on a longer axis counts as exact in `save` and `diff`."""

MAX_TRACKED_ELEMENTS = 1024
"""Elements of an int32 or int64 constant whose values are followed."""

MAX_FOLDED_ELEMENTS = 64
"""Elements of a computed tensor whose values are followed."""

MAX_COMPUTED_ELEMENTS = 2**30
"""Elements of a constant that is computed or expanded when its values are asked for."""

MAX_EXPRESSION_LENGTH = 4000
"""Characters of one expression. A computed dim that would be longer becomes unknown."""

MAX_EXPRESSION_PARTS = 40
"""Divisions, minima, maxima and choices inside one of them. With more, a computed dim becomes unknown."""

MAX_TEXT_BYTES = 16 * 2**20
"""An info file, a subgraph config or a target profile."""

_check: ContextVar[Callable[[], object] | None] = ContextVar("check", default=None)


@contextmanager
def interruptible(check: Callable[[], object]) -> Iterator[None]:
    """Have long work in this thread call `check` now and then. It stops the work by raising."""
    token = _check.set(check)
    try:
        yield
    finally:
        _check.reset(token)


def checkpoint() -> None:
    """A point at which long work may be stopped. A `SchemaGraphError` raised here passes through rules."""
    if check := _check.get():
        check()
