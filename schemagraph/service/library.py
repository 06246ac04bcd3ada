"""Finds the graph that a request names, and gives graphs their handles.

A handle is the name of an entry in the store, and starts with what the entry holds:

- `model`: a model file, as it was sent.
- `graph`: a `Graph` message that the server wrote or a caller sent, the caller's references sealed.
"""

import os
from collections import OrderedDict
from pathlib import Path

from schemagraph import api
from schemagraph.exceptions import FileError, FormatError
from schemagraph.ir.constant import stamp_of
from schemagraph.ir.graph import Graph
from schemagraph.ir.info import InfoDef
from schemagraph.service.addresses import is_handle
from schemagraph.service.references import SEAL, stamped_spans
from schemagraph.service.sizing import Sizer
from schemagraph.service.status import AccessError, RequestError, UnknownHandleError
from schemagraph.service.store import Store
from schemagraph.transform.cut import cut
from schemagraph.v1 import graph_pb2
from schemagraph.v1.service_pb2 import GraphSource

_CACHED_GRAPHS = 64
_CACHED_NODES = 500_000
_CACHED_BYTES = 256 * 2**20
_IN_STORE = "stored"


class Library:
    """One worker's view of the store and the root, with the graphs that it used last in memory."""

    def __init__(self, store: Store, root: str | None) -> None:
        self.store = store
        self._root = root
        self._cache: OrderedDict[str, tuple[Sizer, float]] = OrderedDict()

    def open(self, source: GraphSource, *, with_weights: bool = False) -> Sizer:
        """The graph of a source whose references are sealed. `with_weights` renews those to the store."""
        kind, signature = source.WhichOneof("kind"), source.signature or None
        if signature and (kind == "graph" or source.handle.startswith("graph-")):
            raise RequestError("a signature can be chosen only from a model file", "source.signature")
        if kind == "handle":
            found = self._by_handle(source.handle, signature, renew=with_weights)
        elif kind == "path":
            # Not cached: reading is quick, and any of the model's files may have changed.
            found = Sizer(api.load(self._confined(source.path), signature=signature))
        elif kind == "model":
            found = Sizer(api.load(source.model, signature=signature))
        elif kind == "graph":
            found = Sizer(Graph.from_proto(source.graph))
        else:
            raise RequestError("the request gives no graph: set a handle, path, model or graph", "source")
        return Sizer(cut(found.graph, InfoDef.from_proto(source.info))) if source.HasField("info") else found

    def stored(self, source: GraphSource) -> GraphSource:
        """`source` with a model's bytes moved to the store, so that its graph only refers to the weights."""
        if not source.HasField("model"):
            return source
        info = source.info if source.HasField("info") else None
        return GraphSource(
            handle=self.store.put("model", [source.model]), info=info, signature=source.signature
        )

    def load(self, source: GraphSource) -> tuple[str, Graph]:
        """Keep the graph of a source, and give its handle."""
        source = self.stored(source)
        graph = self.open(source).graph
        as_sent = not source.signature and not source.HasField("info")
        if as_sent and source.handle:
            return source.handle, graph
        return self.keep(graph, source.graph if as_sent and source.HasField("graph") else None), graph

    def keep(self, graph: Graph, message: graph_pb2.Graph | None = None) -> str:
        """Give a graph a handle. `message` spares encoding it again."""
        if message is None:
            message = graph.to_proto()
            # Where an upload lies differs between servers, and must not change the hash.
            for span in stamped_spans(message):
                if os.path.dirname(span.path) == self.store.folder:
                    span.path, span.stamp = os.path.basename(span.path), _IN_STORE
        data = message.SerializeToString(deterministic=True)
        handle = self.store.put("graph", [data])
        if handle not in self._cache:
            self._remember(handle, graph)
        return handle

    def without_own_paths(self, text: str) -> str:
        """A message that does not give away where the server keeps its files."""
        for folder in filter(None, (self.store.folder, self._root)):
            text = text.replace(f"'{folder.rstrip(os.sep)}{os.sep}", "'")
        return text

    def _by_handle(self, handle: str, signature: str | None, renew: bool) -> Sizer:
        if not is_handle(handle) or not handle.startswith(("model-", "graph-")):
            raise RequestError(f"{handle[:100]!r} is not a handle that Load gave", "source.handle")
        path, key = self._entry(handle), handle + (signature or "")
        if key in self._cache and not renew:
            self._cache.move_to_end(key)
            return self._cache[key][0]
        try:
            if handle.startswith("graph-"):
                return self._remember(key, self._read_graph(path))
            return self._remember(key, api.load(path, signature=signature, neighbours=False))
        except (FileError, FileNotFoundError):
            self._entry(handle)  # It may have been swept just now.
            raise
        except FormatError as error:
            if not signature:
                self.store.discard(handle)
            raise FormatError(str(error).replace(repr(path), "the given bytes as a model")) from error

    def _entry(self, handle: str) -> str:
        if path := self.store.find(handle):
            return path
        raise UnknownHandleError(f"the server has no {handle}; send the model again")

    def _read_graph(self, path: str) -> Graph:
        message = graph_pb2.Graph.FromString(Path(path).read_bytes())
        for span in stamped_spans(message):
            if is_handle(span.path):
                span.path = self._entry(span.path)
                span.stamp = stamp_of(os.stat(span.path))
            elif not span.path.startswith(SEAL) and not self._is_under_root(span.path):
                span.stamp = ""  # A server with another root shares the store.
        return Graph.from_proto(message)

    def _remember(self, key: str, graph: Graph) -> Sizer:
        graphs = list(graph.walk())
        held = sum(len(constant.data or b"") for each in graphs for constant in each.constants)
        nodes = sum(len(each.nodes) for each in graphs)
        share = max(1 / _CACHED_GRAPHS, nodes / _CACHED_NODES, held / _CACHED_BYTES)
        self._cache.pop(key, None)
        while self._cache and sum(used for _, used in self._cache.values()) + share > 1:
            self._cache.popitem(last=False)
        self._cache[key] = Sizer(graph), share
        return self._cache[key][0]

    def _confined(self, relative: str) -> str:
        """The path of a model under the root.

        Readers keep a model's other files to its folder and to that of the file that it links to, so
        both must be under the root.
        """
        if self._root is None:
            raise AccessError("this server reads no paths; start it with --root, or send the model itself")
        if "\0" in relative or not relative:
            raise RequestError(f"{relative!r} is not a path", "source.path")
        named = os.path.abspath(os.path.join(self._root, relative))
        inside = [os.path.join(named, name) for name in ("saved_model.pb", "saved_model.pbtxt")]
        folder = named if named == self._root else os.path.dirname(named)
        if not all(map(self._is_under_root, (folder, named, *inside))):
            raise AccessError(f"{relative!r} is outside the server's root")
        return named

    def _is_under_root(self, path: str) -> bool:
        return self._root is not None and Path(os.path.realpath(path)).is_relative_to(self._root)
