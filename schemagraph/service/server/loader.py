"""Loads the graph that a request names, and stores graphs under handles.

A handle is the name of an entry in the store, and starts with what the entry holds:

- `model`: a model file, as it was sent.
- `graph`: a `Graph` message that the server wrote or a caller sent, the caller's references sealed.
"""

import hashlib
import os
from collections import OrderedDict
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from schemagraph import api
from schemagraph.exceptions import FileError, FormatError
from schemagraph.formats.files import MODEL_FILES_IN_FOLDERS, open_model, read_model
from schemagraph.formats.paths import is_within
from schemagraph.formats.safeguards import stored_constants
from schemagraph.ir.constant import native_path, portable_path, stamp_of
from schemagraph.ir.graph import Graph
from schemagraph.ir.info import InfoDef
from schemagraph.service.errors import AccessError, RequestError, UnknownHandleError
from schemagraph.service.names import is_handle
from schemagraph.service.server.file_references import SEAL
from schemagraph.service.server.shape_cache import ShapeCache
from schemagraph.service.server.store import Store
from schemagraph.service.spans import stamped_spans
from schemagraph.transform.cut import cut
from schemagraph.v1 import graph_pb2
from schemagraph.v1.service_pb2 import GraphSource

_CACHED_GRAPHS = 64
_CACHED_NODES = 500_000
_CACHED_BYTES = 256 * 2**20
_IN_STORE = "stored"

Stamps = dict[str, str]
"""The stamp that each of some files had, by path. It is empty for a file that was absent."""


class GraphLoader:
    """Reads graphs from the store and the root for one worker, and caches the most recently used."""

    def __init__(self, store: Store, root: str | None) -> None:
        self.store = store
        self._root = root
        self._cache: OrderedDict[str, tuple[ShapeCache, float]] = OrderedDict()
        self._holds = ExitStack()
        self._unreadable: set[str] = set()

    @contextmanager
    def request(self) -> Iterator[None]:
        """The scope of one request. The store's entries that it uses are not evicted until it ends."""
        try:
            with self._holds:
                yield
        finally:
            while self._unreadable:  # Of several requests that hold one, the last to end removes it.
                self.store.discard(self._unreadable.pop())

    def open(self, source: GraphSource, *, with_weights: bool = False) -> ShapeCache:
        """The graph of a sealed source. `with_weights` skips the cache, so that references are current."""
        kind, signature = source.WhichOneof("kind"), source.signature or None
        if signature and (kind == "graph" or source.handle.startswith("graph-")):
            raise RequestError("a signature can be chosen only from a model file", "source.signature")
        if kind == "handle":
            found = self._by_handle(source.handle, signature, renew=with_weights)
        elif kind == "path":
            # Not cached: reading is quick, and any of the model's files may have changed.
            found = ShapeCache(self._read_path(source.path, signature)[0])
        elif kind == "model":
            found = ShapeCache(api.load(source.model, signature=signature))
        elif kind == "graph":
            found = ShapeCache(Graph.from_proto(source.graph))
        else:
            raise RequestError("the request gives no graph: set a handle, path, model or graph", "source")
        return ShapeCache(_cut(found.graph, source)) if source.HasField("info") else found

    def open_with_stamps(self, source: GraphSource) -> tuple[Graph, Stamps]:
        """The graph of a sealed source, and the stamps of the files that it and its weights come from."""
        stamps: Stamps = {}
        if source.HasField("path"):
            graph, stamps = self._read_path(source.path, source.signature or None)
            graph = _cut(graph, source)
        else:
            graph = self.open(source, with_weights=True).graph
        for span in (each.reference for each in stored_constants(graph)):
            if span and span.stamp and not span.path.startswith(SEAL):
                stamps[native_path(span.path)] = span.stamp
        return graph, stamps

    def is_unchanged(self, source: GraphSource, stamps: Stamps) -> bool:
        """Whether `open_with_stamps` would give the same again. The store's entries count as used."""
        if source.HasField("handle"):
            self._entry(source.handle)
        for path in stamps:
            if os.path.dirname(path) == self.store.folder:
                self.store.find(os.path.basename(path), self._holds)
        return _stamps(stamps) == stamps

    def stored(self, source: GraphSource) -> GraphSource:
        """`source` with a model's bytes moved to the store, so that its graph only refers to the weights."""
        if not source.HasField("model"):
            return source
        info = source.info if source.HasField("info") else None
        return GraphSource(
            handle=self.store.put("model", [source.model], holds=self._holds),
            info=info,
            signature=source.signature,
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
        """Store a graph, and give its handle. `message` is its encoding, if the caller has that."""
        if message is None:
            message = graph.to_proto()
            # Where an upload lies differs between servers, and must not change the hash.
            for span in stamped_spans(message):
                if os.path.dirname(native_path(span.path)) == self.store.folder:
                    span.path, span.stamp = os.path.basename(span.path), _IN_STORE
        data = message.SerializeToString(deterministic=True)
        handle = self.store.put("graph", [data])
        if handle not in self._cache:
            self._add_to_cache(handle, graph)
        return handle

    def digest(self, graph: Graph) -> str:
        """A hash of a graph under the root that is the same for a copy of its files, under any root."""
        message = graph.to_proto()
        for span in stamped_spans(message):
            _, size, _ = span.stamp.split(":")
            span.path, span.stamp = portable_path(os.path.relpath(native_path(span.path), self._root)), size
        return hashlib.sha256(message.SerializeToString(deterministic=True)).hexdigest()

    def without_own_paths(self, text: str) -> str:
        """A message that does not give away where the server keeps its files."""
        for folder in filter(None, (self.store.folder, self._root)):
            text = text.replace(repr(os.path.join(folder, ""))[:-1], "'")
        return text

    def _read_path(self, relative: str, signature: str | None) -> tuple[Graph, Stamps]:
        path = self._path_under_root(relative)
        stamps = _stamps([path, *(os.path.join(path, name) for name in MODEL_FILES_IN_FOLDERS)])
        with open_model(path, root=self._root) as (file, file_format):
            graph = read_model(file, file_format, signature)
            return graph, stamps | _stamps(file.neighbours.files if file.neighbours else ())

    def _by_handle(self, handle: str, signature: str | None, renew: bool) -> ShapeCache:
        if not is_handle(handle) or not handle.startswith(("model-", "graph-")):
            raise RequestError(f"{handle[:100]!r} is not a handle that Load gave", "source.handle")
        path, key = self._entry(handle), handle + (signature or "")
        if key in self._cache and not renew:
            self._cache.move_to_end(key)
            return self._cache[key][0]
        try:
            if handle.startswith("graph-"):
                return self._add_to_cache(key, self._read_graph(path))
            return self._add_to_cache(key, api.load(path, signature=signature, neighbours=False))
        except FormatError as error:
            if not signature:
                self._unreadable.add(handle)
            raise FormatError(str(error).replace(repr(path), "the given bytes as a model")) from error

    def _entry(self, handle: str) -> str:
        if path := self.store.find(handle, self._holds):
            return path
        raise UnknownHandleError(f"the server has no {handle}; send the model again")

    def _read_graph(self, path: str) -> Graph:
        message = graph_pb2.Graph.FromString(Path(path).read_bytes())
        uploads: dict[str, tuple[str, str]] = {}  # Each is held once, since a hold takes a descriptor.
        for span in stamped_spans(message):
            if is_handle(span.path):
                if span.path not in uploads:
                    upload = self._entry(span.path)
                    uploads[span.path] = portable_path(upload), stamp_of(os.stat(upload))
                span.path, span.stamp = uploads[span.path]
            elif not span.path.startswith(SEAL) and not self._is_under_root(native_path(span.path)):
                # A server with another root shares the store.
                raise UnknownHandleError(
                    "that handle names files outside this server's root; open the model again"
                )
        return Graph.from_proto(message)

    def _add_to_cache(self, key: str, graph: Graph) -> ShapeCache:
        graphs = list(graph.walk())
        held = sum(len(constant.data or b"") for each in graphs for constant in each.constants)
        nodes = sum(len(each.nodes) for each in graphs)
        share = max(1 / _CACHED_GRAPHS, nodes / _CACHED_NODES, held / _CACHED_BYTES)
        self._cache.pop(key, None)
        while self._cache and sum(used for _, used in self._cache.values()) + share > 1:
            self._cache.popitem(last=False)
        self._cache[key] = ShapeCache(graph), share
        return self._cache[key][0]

    def _path_under_root(self, relative: str) -> str:
        """The path of a model under the root.

        This refuses a path that plainly leaves the root, without showing what is outside. What keeps a
        request inside, whatever links change meanwhile, is the way in which each file is then opened.
        """
        if self._root is None:
            raise AccessError("this server reads no paths; start it with --root, or send the model itself")
        if "\0" in relative or not relative:
            raise RequestError(f"{relative!r} is not a path", "source.path")
        named = Path(self._root, relative)
        # Its folder, where a model's other files are, and the folders that `..` leaves and leads to.
        folders = [
            each for step in (named, *named.parents) if step.name == ".." for each in (step, step.parent)
        ]
        folders += [named.parent] if named != Path(self._root) else []
        files = [named, *(named / name for name in MODEL_FILES_IN_FOLDERS)]
        try:
            reached = [os.path.realpath(each) for each in (*files, *folders)]
        except OSError:
            raise FileError(f"{relative!r} changed while it was being looked up") from None
        if not all(map(self._is_under_root, reached)):
            raise AccessError(f"{relative!r} is outside the server's root")
        return str(named)

    def _is_under_root(self, real_path: str) -> bool:
        return self._root is not None and is_within(real_path, self._root)


def _cut(graph: Graph, source: GraphSource) -> Graph:
    return cut(graph, InfoDef.from_proto(source.info)) if source.HasField("info") else graph


def _stamps(paths: Iterable[str]) -> Stamps:
    stamps = dict.fromkeys(paths, "")
    for path in stamps:
        with suppress(OSError):
            stamps[path] = stamp_of(os.stat(path))
    return stamps
