"""The blocking client: the package's verbs and result types, answered by a server."""

from __future__ import annotations

import os
import weakref
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace as replace_fields
from functools import partial
from typing import TYPE_CHECKING, Any, Self, Unpack

from schemagraph import api
from schemagraph.exceptions import FileError
from schemagraph.formats.files import open_model, read_model
from schemagraph.formats.paths import StrPath, absolute
from schemagraph.formats.safeguards import noting_unused, weights_files, without_values
from schemagraph.inference.inputs import Shapes, Sizes
from schemagraph.inference.result import InferenceResult
from schemagraph.ir.codec import from_proto, to_proto
from schemagraph.ir.constant import Constant, portable_path, stamp_of
from schemagraph.ir.differences import GraphDiff
from schemagraph.ir.errors import Framework, InvalidGraphError
from schemagraph.ir.graph import Graph
from schemagraph.ir.info import InfoDef
from schemagraph.reports.dot import Drawing
from schemagraph.reports.explain import Explanation
from schemagraph.reports.summary import Summary
from schemagraph.service.addresses import DEFAULT_ADDRESS
from schemagraph.service.client import transfer
from schemagraph.service.client.channel import Channel, ConnectKeywords, Options
from schemagraph.service.client.remote_graph import (
    RemoteGraph,
    call_paged,
    request_of,
    size_fields,
    with_handles,
)
from schemagraph.service.client.weights import LocalWeights
from schemagraph.service.errors import RequestError
from schemagraph.service.names import is_handle
from schemagraph.service.spans import stamped_spans
from schemagraph.v1 import match_pb2
from schemagraph.v1 import service_pb2 as messages
from schemagraph.validation.targets.profile import Target, load_target
from schemagraph.validation.validate import ValidationReport

if TYPE_CHECKING:
    from schemagraph.reports.layers.result import Layers
    from schemagraph.transform.matching import Config, Match, MatchResult

AnyGraph = Graph | RemoteGraph | StrPath | bytes
"""Text is a handle if it has the form of one. Otherwise a path or bytes is a model on this machine."""

Info = InfoDef | StrPath | None


def connect(address: str = DEFAULT_ADDRESS, **options: Unpack[ConnectKeywords]) -> Client:
    """A client of the server at `host:port` or `unix:PATH`. It connects on first use."""
    return Client(Options(address, **options))


class Client:
    """A connection to a server, which threads may share.

    A graph is sent once, without its weights, and again if the server no longer has it.
    """

    def __init__(self, options: Options) -> None:
        self._channel = Channel(options)
        self._sent: dict[int, tuple[weakref.ref[Graph], RemoteGraph]] = {}

    def close(self) -> None:
        self._channel.close()

    def __reduce__(self) -> tuple[type[Client], tuple[Options]]:
        """Pickle without the token, since every result holds its client and may be pickled."""
        return Client, (replace_fields(self._channel.options, token=None),)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def load(
        self, model: Graph | StrPath | bytes, info: Info = None, *, signature: str | None = None
    ) -> RemoteGraph:
        """Read a model here, and have the server keep its graph. The weights stay here."""
        if not isinstance(model, Graph):
            model, info = api.load(model, info, signature=signature), None
            signature = None
        weights, info = LocalWeights(), _info_def(info)
        weightless = weights.take(model)
        source = messages.GraphSource(graph=weightless.to_proto(), **_selection(info, signature))
        return self._send_graph(partial(_load, source), weights=weights, local=weightless, info=info)

    def upload(
        self, model: StrPath | bytes, info: Info = None, *, signature: str | None = None
    ) -> RemoteGraph:
        """Send a whole model file, of any size, with the weights that are inside it."""
        first = messages.UploadRequest(**_selection(info := _info_def(info), signature))
        if not isinstance(model, str | os.PathLike):
            return self._send_graph(partial(transfer.upload, model, first))
        send = partial(transfer.upload, path := absolute(model), first)
        if not weights_files(path):
            return self._send_graph(send)
        # The weights in other files stay here. Both sides must have read the same model.
        with open_model(path) as (source, found):
            weights = LocalWeights()
            weightless = weights.take(read_model(source, found, signature))
            remote = self._send_graph(send, weights=weights, local=weightless, info=info)
            if stamp_of(os.stat(path)) != source.stamp:
                raise FileError(f"{path!r} changed while it was being read")
        return remote

    def open(self, path: str, info: Info = None, *, signature: str | None = None) -> RemoteGraph:
        """Have the server read a model under its own root."""
        if portable_path(path := os.fspath(path)) != path:
            raise RequestError(f"{path!r} is not UTF-8, so no request can name it", "source.path")
        source = messages.GraphSource(path=path, **_selection(_info_def(info), signature))
        return self._send_graph(partial(_load, source))

    def infer_shapes(
        self,
        graph: AnyGraph,
        dims: Sizes | None = None,
        shapes: Shapes | None = None,
        *,
        tensors: Sequence[str] = (),
        outputs_only: bool = False,
    ) -> InferenceResult:
        """The type of every tensor, or of only the named `tensors` and, with `outputs_only`, the outputs."""
        remote = self._remote(graph)
        wanted: dict[str, Any] = {"tensors": _names(tensors), "outputs_only": outputs_only}
        response = self._call("InferShapes", remote, **size_fields(dims, shapes), **wanted)
        again = partial(self._infer_again, remote, dict(dims or {}), dict(shapes or {}), wanted)
        return replace_fields(InferenceResult.from_proto(response), infer_again=again)

    def validate(
        self,
        graph: AnyGraph,
        target: Target | None = None,
        *,
        dims: Sizes | None = None,
        shapes: Shapes | None = None,
    ) -> ValidationReport:
        """Every fault in a graph, in general or for a target."""
        return ValidationReport.from_proto(
            self._call("Validate", graph, **_validation_fields(target, dims, shapes))
        )

    def inspect(self, graph: AnyGraph, dims: Sizes | None = None, shapes: Shapes | None = None) -> Summary:
        """A graph's inputs and outputs, its ops, and how much it weighs."""
        return from_proto(self._call("Inspect", graph, **size_fields(dims, shapes)), Summary)

    def explain(
        self, graph: AnyGraph, tensor: str, dims: Sizes | None = None, shapes: Shapes | None = None
    ) -> Explanation:
        """Where each dim of `tensor` comes from."""
        return from_proto(
            self._call("Explain", graph, tensor=tensor, **size_fields(dims, shapes)), Explanation
        )

    def layers(
        self, graph: AnyGraph, dims: Sizes | None = None, shapes: Shapes | None = None, fuse: bool = True
    ) -> Layers:
        """A graph as framework-neutral layers, whose `constant` fetches values when it is called.

        The side that has the weights makes the layers, since scales and computed constants depend on them.
        """
        from schemagraph.reports.layers.result import Layers

        remote = self._remote(graph)
        if (here := remote.with_local_weights()) is not None:
            return api.layers(here, dims, shapes, fuse)
        fields = {"no_fuse": not fuse, **size_fields(dims, shapes)}
        try:
            response = self._call("Layers", remote, **fields)
        except InvalidGraphError:  # A status has room for only the first few errors.
            self.infer_shapes(remote, dims, shapes, outputs_only=True).raise_for_errors()
            raise
        for span in stamped_spans(response):  # A server cannot make us read a file.
            span.stamp = ""
        return Layers.from_proto(response).with_values(partial(self._constant, remote, fields))

    def diff(self, a: AnyGraph, b: AnyGraph, *, by_position: bool = False) -> GraphDiff:
        """How `b` differs from `a` for a caller."""
        sources = {"a": self._remote(a), "b": self._remote(b)}
        return GraphDiff.from_proto(call_paged(self._channel, "Diff", sources, {"by_position": by_position}))

    def draw(
        self,
        graph: AnyGraph,
        nodes: Match | Sequence[str] = (),
        *,
        around: Sequence[str] = (),
        radius: int | None = None,
        max_boxes: int | None = None,
        target: Target | None = None,
        dims: Sizes | None = None,
        shapes: Shapes | None = None,
    ) -> Drawing:
        """A picture of a graph; or of a match or some node ids; or of what is near the nodes `around`."""
        part = {"nodes": _names(getattr(nodes, "node_ids", nodes)), "around": _names(around)}
        response = self._call(
            "Draw",
            graph,
            radius=radius,
            max_boxes=max_boxes,
            **part,
            **_validation_fields(target, dims, shapes),
        )
        return Drawing("\n".join(response.lines))

    def match(self, graph: AnyGraph, config: Config) -> MatchResult:
        """The subgraphs that a config or a pattern selects."""
        from schemagraph.transform.matching import MatchResult, as_config

        return MatchResult.from_proto(self._call("Match", graph, config=as_config(config).to_proto()))

    def extract(self, graph: AnyGraph, match: Match) -> Graph:
        """A match as a graph of its own."""
        return self._graph_from("Extract", graph, match=to_proto(match, match_pb2.Match))

    def replace(
        self,
        graph: AnyGraph,
        matches: Match | Iterable[Match],
        by: str | None = None,
        *,
        opset: int | None = None,
    ) -> Graph:
        """The graph with the op `by`, or by default each match's own, in place of each match."""
        from schemagraph.transform.matching import Match

        listed = [
            to_proto(each, match_pb2.Match) for each in ([matches] if isinstance(matches, Match) else matches)
        ]
        return self._graph_from("Replace", graph, matches=listed, op=by, opset=opset)

    def get_graph(self, graph: RemoteGraph) -> Graph:
        """The graph itself. Weights that only the server has are absent from it."""
        return self._graph_from("GetGraph", graph)

    def save(
        self,
        graph: AnyGraph,
        path: StrPath,
        *,
        weights: bool = True,
        dims: Sizes | None = None,
        shapes: Shapes | None = None,
    ) -> tuple[str, ...]:
        """Write a graph here as `sg.save` does, with the given sizes.

        The side that has the weights converts it. If neither has them all, only `weights=False` writes it.
        """
        remote = self._remote(graph)
        if (here := remote.with_local_weights()) is not None:
            return _save_here(here, path, weights, dims, shapes)
        fields = {"without_weights": not weights, **size_fields(dims, shapes)}
        fields["file_name"], deadline = transfer.requested_name(path), self._channel.deadline()

        def convert(sources: dict[str, Any]) -> None:
            request = messages.ConvertRequest(**sources, **fields)
            self._channel.stream(
                "Convert", request, partial(transfer.download, path, request.file_name), deadline
            )

        return noting_unused(
            path, partial(with_handles, self._channel, {"source": remote}, convert, reads_weights=weights)
        )

    def _send_graph(self, send: Callable[[Channel], messages.LoadResponse], **details: Any) -> RemoteGraph:
        loaded = send(self._channel)
        return RemoteGraph(loaded.handle, send, graph_digest=loaded.graph_digest, **details)

    def _remote(self, graph: AnyGraph) -> RemoteGraph:
        if isinstance(graph, RemoteGraph):
            return graph
        if isinstance(graph, str) and is_handle(graph):
            return RemoteGraph(graph)
        if not isinstance(graph, Graph):
            return self.load(graph)
        key, sent = id(graph), self._sent
        if key not in sent:
            sent[key] = weakref.ref(graph, lambda _: sent.pop(key, None)), self.load(graph)
        return sent[key][1]

    def _call(self, method: str, graph: AnyGraph, **fields: Any) -> Any:
        return call_paged(self._channel, method, {"source": self._remote(graph)}, fields)

    def _graph_from(self, method: str, graph: AnyGraph, **fields: Any) -> Graph:
        remote = self._remote(graph)
        return remote.weights.restore(Graph.from_proto(self._call(method, remote, **fields).graph))

    def _infer_again(
        self,
        remote: RemoteGraph,
        dims: Sizes,
        shapes: Shapes,
        wanted: dict[str, Any],
        more: Mapping[str, int],
    ) -> InferenceResult:
        with self._connected() as client:
            return client.infer_shapes(remote, {**dims, **more}, shapes, **wanted)

    def _constant(self, remote: RemoteGraph, fields: dict[str, Any], name: str, layout: str) -> Constant:
        with self._connected() as client:
            channel, deadline = client._channel, client._channel.deadline()

            def fetch(sources: dict[str, Any]) -> Constant:
                request = request_of("GetConstant", name=name, layout=layout, **sources, **fields)
                return channel.stream(
                    "GetConstant", request, partial(transfer.download_constant, name), deadline
                )

            return with_handles(channel, {"source": remote}, fetch, reads_weights=True)

    def _connected(self) -> AbstractContextManager[Client]:
        """This client or, for a result that has outlived it, a new one."""
        return Client(self._channel.options) if self._channel.closed else nullcontext(self)


def _load(source: messages.GraphSource, channel: Channel) -> messages.LoadResponse:
    response: messages.LoadResponse = channel.call(
        "Load", partial(messages.LoadRequest, source=source), channel.deadline()
    )
    return response


def _save_here(
    graph: Graph, path: StrPath, weights: bool, dims: Sizes | None, shapes: Shapes | None
) -> tuple[str, ...]:
    from schemagraph.transform.pin import pin

    graph = pin(graph, dims, shapes)
    if weights and (lacking := without_values(graph)):
        raise FileError(
            f"cannot write {os.fsdecode(path)!r}: the graph is without its weights, "
            f"such as {lacking[0].name!r}; to write it so, leave out the weights"
        )
    return api.save(graph, path, weights=weights)


def _names(names: Any) -> list[str]:
    return [names] if isinstance(names, str) else list(names or ())


def _validation_fields(target: Target | None, dims: Sizes | None, shapes: Shapes | None) -> dict[str, Any]:
    return {
        "profile": None if target is None else load_target(target).to_proto(),
        **size_fields(dims, shapes),
    }


def _info_def(info: Info) -> InfoDef | None:
    """No framework's naming rules apply here: the server checks the names against the graph."""
    return info if info is None or isinstance(info, InfoDef) else api.load_info(info, Framework.INTERNAL)


def _selection(info: InfoDef | None, signature: str | None) -> dict[str, Any]:
    """The fields of a request that select a signature and cut the graph."""
    return {"info": info and info.to_proto(), "signature": signature}
