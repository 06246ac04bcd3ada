"""The RPCs, as workers run them: each turns its request into a call of the Python API."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from google.protobuf.message import DecodeError, Message

from schemagraph import api
from schemagraph.exceptions import FileError
from schemagraph.formats.match_config import parse_config
from schemagraph.formats.safeguards import without_values
from schemagraph.inference.inputs import Shapes, Sizes
from schemagraph.ir.codec import from_proto
from schemagraph.ir.constant import Constant, FileSpan, portable_path, stamp_of
from schemagraph.ir.graph import Graph
from schemagraph.limits import checkpoint
from schemagraph.reports.diff import diff
from schemagraph.reports.drawing import draw
from schemagraph.reports.explain import explain
from schemagraph.reports.layers.result import Layers
from schemagraph.reports.summary import inspect
from schemagraph.service.errors import RequestError
from schemagraph.service.names import is_plain_file_name
from schemagraph.service.server.file_references import SEAL, seal, unseal, without_sealed
from schemagraph.service.server.job import CHUNK_BYTES, Job
from schemagraph.service.server.layers_cache import LayersCache
from schemagraph.service.server.loader import GraphLoader
from schemagraph.service.server.paging import page_of
from schemagraph.transform.matching import Match, MatchConfig, builtin, match
from schemagraph.transform.pin import pin
from schemagraph.v1 import graph_pb2
from schemagraph.v1 import service_pb2 as messages
from schemagraph.validation.targets.profile import TargetProfile, shipped_target


class Handlers:
    """One worker's handlers, by method name."""

    def __init__(self, loader: GraphLoader) -> None:
        self._loader = loader
        self._layers_cache = LayersCache(loader)
        self._methods: dict[str, Callable[[Any], Message]] = {
            "Load": self._load,
            "Validate": self._validate,
            "InferShapes": self._infer_shapes,
            "Inspect": self._inspect,
            "Explain": self._explain,
            "Layers": self._layers,
            "Diff": self._diff,
            "Draw": self._draw,
            "Match": self._match,
            "Extract": self._extract,
            "Replace": self._replace,
            "GetGraph": self._get_graph,
        }

    def answer(self, job: Job) -> bytes | Constant:
        """The serialised response. For a stream, it is the name of the main file, or the constant to send."""
        try:
            request = getattr(messages, f"{job.method}Request").FromString(job.request)
        except DecodeError:
            raise RequestError(f"the request is not a {job.method}Request, or is nested too deeply") from None
        seal(request)
        if job.method == "Convert":
            return self._convert(request, job.folder).encode()
        if job.method == "GetConstant":
            return self._get_constant(request, job.folder)
        return page_of(request, lambda: self._methods[job.method](request), self._loader.store)

    def _graph(self, source: messages.GraphSource) -> Graph:
        return self._loader.open(source).graph

    def _load(self, request: messages.LoadRequest) -> Message:
        handle, graph = self._loader.load(request.source)
        framework = f"FRAMEWORK_{graph.framework.name}"
        digest = self._loader.digest(graph) if request.source.HasField("path") else ""
        return messages.LoadResponse(
            handle=handle, framework=framework, node_count=len(graph.nodes), graph_digest=digest
        )

    def _validate(self, request: messages.ValidateRequest) -> Message:
        return api.validate(self._graph(request.source), **_validation_arguments(request)).to_proto()

    def _infer_shapes(self, request: messages.InferShapesRequest) -> Message:
        cache = self._loader.open(request.source)
        names = request.tensors[:] if request.tensors or request.outputs_only else None
        return cache.infer(*_sizes(request), names, with_outputs=request.outputs_only).to_proto()

    def _inspect(self, request: messages.InspectRequest) -> Message:
        return inspect(self._graph(request.source), *_sizes(request)).to_proto()

    def _explain(self, request: messages.ExplainRequest) -> Message:
        return explain(self._graph(request.source), request.tensor, *_sizes(request)).to_proto()

    def _layers_of(self, request: messages.LayersRequest | messages.GetConstantRequest) -> Layers:
        return self._layers_cache.layers(request.source, *_sizes(request), not request.no_fuse)

    def _layers(self, request: messages.LayersRequest) -> Message:
        response = self._layers_of(request).to_proto()
        unseal(response)
        return response

    def _get_constant(self, request: messages.GetConstantRequest, folder: str) -> Constant:
        """A constant that is short, or else is a reference: to the model's file, or to one in `folder`."""
        layers = self._layers_of(request)
        try:
            constant = layers.encoded_constant(request.name, request.layout)
            if constant.data is None and constant.reference:
                next(constant.reference._replace(length=0).chunks(), None)  # Raises if it cannot be opened.
        except FileError as error:
            if SEAL in str(error):
                raise FileError(f"the values of {request.name!r} were not sent to the server") from None
            raise
        if constant.data is None or len(constant.data) <= CHUNK_BYTES:
            return constant
        size, path = len(constant.data), Path(folder, "constant")
        self._loader.store.make_room(size, size)
        path.write_bytes(constant.data)
        return constant._replace(
            data=None, reference=FileSpan(portable_path(str(path)), 0, size, stamp_of(path.stat()))
        )

    def _diff(self, request: messages.DiffRequest) -> Message:
        return diff(
            self._graph(request.a), self._graph(request.b), by_position=request.by_position
        ).to_proto()

    def _draw(self, request: messages.DrawRequest) -> Message:
        given = {name: getattr(request, name) for name in ("radius", "max_boxes") if request.HasField(name)}
        nodes, around = request.nodes[:] or None, request.around[:] or None
        drawing = draw(
            self._graph(request.source), nodes, around=around, **given, **_validation_arguments(request)
        )
        return messages.DrawResponse(lines=drawing.dot.split("\n"))

    def _match(self, request: messages.MatchRequest) -> Message:
        rules = (
            *(MatchConfig.from_proto(request.config).rules if request.HasField("config") else ()),
            *(parse_config(request.config_json).rules if request.config_json else ()),
            *map(builtin, request.patterns),
        )
        if not rules and not request.HasField("config") and not request.config_json:
            raise RequestError("the request gives no rules: set config, config_json or patterns", "config")
        response = match(self._graph(request.source), MatchConfig.trusted(rules=rules)).to_proto()
        unseal(response)
        return response

    def _extract(self, request: messages.ExtractRequest) -> Message:
        from schemagraph.transform.rewrite import extract  # It brings NumPy, which most workers never need.

        graph = extract(self._graph(self._loader.stored(request.source)), from_proto(request.match, Match))
        return messages.ExtractResponse(**self._new_graph_fields(graph, request.handle_only))

    def _replace(self, request: messages.ReplaceRequest) -> Message:
        from schemagraph.transform.rewrite import replace

        matches = [from_proto(each, Match) for each in request.matches]
        graph = self._graph(self._loader.stored(request.source))
        graph = replace(graph, matches, request.op or None, opset=request.opset or None)
        return messages.ReplaceResponse(**self._new_graph_fields(graph, request.handle_only))

    def _new_graph_fields(self, graph: Graph, handle_only: bool) -> dict[str, Any]:
        return {"handle": self._loader.keep(graph), "graph": None if handle_only else _graph_message(graph)}

    def _get_graph(self, request: messages.GetGraphRequest) -> Message:
        return messages.GetGraphResponse(
            graph=_graph_message(self._graph(self._loader.stored(request.source)))
        )

    def _convert(self, request: messages.ConvertRequest, folder: str) -> str:
        if not is_plain_file_name(request.file_name):
            raise RequestError("the file's name must be a plain one, such as model.sgpb", "file_name")
        graph = self._loader.open(request.source, with_weights=True).graph
        graph = without_sealed(pin(graph, *_sizes(request)))
        if not request.without_weights and (lacking := without_values(graph)):
            raise RequestError(
                f"the server has this graph without its weights, such as {lacking[0].name!r}; "
                "give it a model that holds them, or leave them out",
                "without_weights",
            )
        path, written = os.path.join(folder, request.file_name), 0

        def progress(more: int) -> None:
            nonlocal written
            written += more
            self._loader.store.make_room(more, written)
            checkpoint()

        api.save(graph, path, weights=not request.without_weights, progress=progress)
        return request.file_name


def _sizes(request: Any) -> tuple[Sizes, Shapes]:
    """A request's `dims` and `shapes`. They are sorted, since a protobuf map has no fixed order."""
    shapes = {
        name: [dim.size if dim.HasField("size") else dim.expr or None for dim in request.shapes[name].dims]
        for name in sorted(request.shapes)
    }
    return dict(sorted(request.dims.items())), shapes


def _validation_arguments(request: messages.ValidateRequest | messages.DrawRequest) -> dict[str, Any]:
    """The arguments of `validate`. A target is never passed as text, which could be taken for a path."""
    target = shipped_target(request.target_name) if request.HasField("target_name") else None
    target = TargetProfile.from_proto(request.profile) if request.HasField("profile") else target
    dims, shapes = _sizes(request)
    return {"target": target, "dims": dims, "shapes": shapes}


def _graph_message(graph: Graph) -> graph_pb2.Graph:
    message = graph.to_proto()
    unseal(message)
    return message
