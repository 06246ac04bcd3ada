"""Handles of graphs on a server, and calls that send a graph again when the server lacks it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

from schemagraph.exceptions import GraphError, SizeError
from schemagraph.inference.inputs import Shapes, Sizes, checked_size
from schemagraph.ir.graph import Graph
from schemagraph.ir.info import InfoDef
from schemagraph.service.client.channel import Channel
from schemagraph.service.client.weights import LocalWeights
from schemagraph.service.errors import RequestError, UnknownHandleError
from schemagraph.v1 import service_pb2 as messages

ResultT = TypeVar("ResultT")

_MAX_SENDS = 8
_CHANGED = "the model's file has changed since it was loaded; load it again"


@dataclass(frozen=True)
class RemoteGraph:
    """A graph on a server. One made from a bare handle cannot be sent again when the server lacks it."""

    handle: str
    send: Callable[[Channel], messages.LoadResponse] | None = field(default=None, repr=False, compare=False)
    weights: LocalWeights = field(default_factory=LocalWeights, repr=False, compare=False)
    graph_digest: str = field(default="", repr=False, compare=False)
    """Set for a model under the root. Each replica may have its own copy of it, and so its own handle."""
    local: Graph | None = field(default=None, repr=False, compare=False)
    """Set when the weights are on this machine: the graph without `weights`, and not yet cut."""
    info: InfoDef | None = field(default=None, repr=False, compare=False)

    def with_local_weights(self) -> Graph | None:
        """The graph itself, if its weights are on this machine."""
        from schemagraph.transform.cut import cut

        if self.local is None:
            return None
        graph = self.weights.restore(self.local)
        return graph if self.info is None else cut(graph, self.info)


def request_of(method: str, **fields: Any) -> Any:
    """The request message of `method`."""
    try:
        return getattr(messages, f"{method}Request")(**fields)
    except (TypeError, ValueError) as error:
        raise RequestError(f"these arguments do not fit {method}: {error}") from error


def call_paged(channel: Channel, method: str, graphs: dict[str, RemoteGraph], fields: dict[str, Any]) -> Any:
    """Call `method`, and merge the pages of its response. `graphs` are keyed by their request field."""
    deadline = channel.deadline()

    def page(token: str) -> Any:
        def call(sources: dict[str, messages.GraphSource]) -> Any:
            request = request_of(method, page_token=token, **sources, **fields)
            return channel.call(method, lambda: request, deadline)

        return with_handles(channel, graphs, call)

    whole = page("")
    while token := getattr(whole, "next_page_token", ""):
        whole.ClearField("next_page_token")
        whole.MergeFrom(page(token))
    return whole


def with_handles(
    channel: Channel,
    graphs: dict[str, RemoteGraph],
    call: Callable[[dict[str, Any]], ResultT],
    *,
    reads_weights: bool = False,
) -> ResultT:
    """The result of a call that names graphs, which are sent again if the server lacks them.

    Behind a load balancer, a call may reach a replica other than the one that has the graph. Retrying is
    cheaper than sending, so each round retries more often.

    A replica's own copy of a model under its root will do if the graph digests match. It will not if the call
    `reads_weights`, since the digest does not cover them.
    """
    sources = {name: messages.GraphSource(handle=graph.handle) for name, graph in graphs.items()}
    found_copy = False
    for sends in range(_MAX_SENDS if any(graph.send for graph in graphs.values()) else 0):
        for _ in range(1 + 3 * sends):
            with suppress(UnknownHandleError):
                return call(sources)
        for name, graph in graphs.items():
            if not graph.send:
                continue
            loaded = graph.send(channel)
            if loaded.handle != graph.handle:
                if not graph.graph_digest or loaded.graph_digest != graph.graph_digest:
                    raise GraphError(_CHANGED)
                found_copy = True
            if not reads_weights:
                sources[name].handle = loaded.handle
    try:
        return call(sources)
    except UnknownHandleError:
        if reads_weights and found_copy:
            raise GraphError(_CHANGED) from None
        raise


def size_fields(dims: Sizes | None, shapes: Shapes | None) -> dict[str, Any]:
    """The `dims` and `shapes` of a request."""
    return {
        "dims": {name: checked_size(size, f"the size of {name!r}") for name, size in (dims or {}).items()},
        "shapes": {name: _shape(name, shape) for name, shape in (shapes or {}).items()},
    }


def _shape(name: str, shape: Any) -> dict[str, Any]:
    if isinstance(shape, str | bytes) or not hasattr(shape, "__len__"):
        raise SizeError(f"the shape of {name!r} must be a list of sizes and names, not {shape!r}")

    def dim(axis: int, size: Any) -> dict[str, Any]:
        if isinstance(size, str):
            return {"expr": size}
        return {} if size is None or size == -1 else {"size": checked_size(size, f"axis {axis} of {name!r}")}

    return {"dims": [dim(axis, size) for axis, size in enumerate(shape)]}
