"""Keeps a worker's last few layers, since a backend asks for their constants one after another."""

import hashlib

from schemagraph import api
from schemagraph.formats.safeguards import without_values
from schemagraph.inference.inputs import Shapes, Sizes
from schemagraph.reports.layers.result import Layers
from schemagraph.service.server.loader import GraphLoader, Stamps
from schemagraph.v1.service_pb2 import GraphSource

_KEPT = 2


class LayersCache:
    """Layers by source, sizes and fusion. They are made again when a file that they come from changes."""

    def __init__(self, loader: GraphLoader) -> None:
        self._loader = loader
        self._kept: dict[tuple[bytes, str, bool], tuple[Layers, Stamps]] = {}  # The last used comes last.

    def layers(self, source: GraphSource, dims: Sizes, shapes: Shapes, fuse: bool) -> Layers:
        """What `sg.layers` gives for a sealed source."""
        source = self._loader.stored(source)
        key = (
            hashlib.sha256(source.SerializeToString(deterministic=True)).digest(),
            repr((dims, shapes)),
            fuse,
        )
        if (kept := self._kept.pop(key, None)) and self._loader.is_unchanged(source, kept[1]):
            self._kept[key] = kept
            return kept[0]
        graph, stamps = self._loader.open_with_stamps(source)
        if len(self._kept) == _KEPT:
            del self._kept[next(iter(self._kept))]
        layers = api.layers(graph, dims, shapes, fuse)
        if not (source.HasField("path") and without_values(graph)):  # An absent weights file may yet arrive.
            self._kept[key] = layers, stamps
        return layers
