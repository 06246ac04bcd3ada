"""Caches a graph's symbolic shapes, and substitutes sizes into them where that equals inferring again."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property

from schemagraph.exceptions import SizeError
from schemagraph.inference.analysis import infer_shapes
from schemagraph.inference.inputs import Shapes, Sizes
from schemagraph.inference.result import InferenceResult
from schemagraph.ir.codes import Code
from schemagraph.ir.graph import Graph

_SAME_AT_ANY_SIZE = {Code.MISSING_WEIGHTS, Code.TRUNCATED_WEIGHTS, Code.NEWER_OPSET, Code.UNSORTED_NODES}


class ShapeCache:
    """A graph, and its symbolic inference result once that is needed."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self._asked_before = False

    def infer(
        self, dims: Sizes, shapes: Shapes, names: Sequence[str] | None = None, *, with_outputs: bool = False
    ) -> InferenceResult:
        """What `infer_shapes` gives. With a list of `names`, it has only those, and the outputs if asked."""

        def narrowed(result: InferenceResult) -> InferenceResult:
            if names is None:
                return result
            outputs = [name for name in result.outputs if with_outputs and name in result.tensors]
            return result.only([*outputs, *names])

        if not dims and not shapes:
            return narrowed(self._symbolic)
        # The symbolic pass pays for itself only on a graph that is asked about again.
        if self._asked_before and self._binds_exactly and (sizes := self._all_sizes(dims, shapes)):
            with suppress(SizeError):  # Inference reports sizes that break a constraint, as data.
                return narrowed(self._symbolic).bind(sizes)
        self._asked_before = True
        return narrowed(infer_shapes(self.graph, dims, shapes))

    @cached_property
    def _symbolic(self) -> InferenceResult:
        return infer_shapes(self.graph)

    @cached_property
    def _binds_exactly(self) -> bool:
        """Whether substituting sizes gives just what inferring with them would.

        It may not if sizes could decide a branch, an unknown shape or a data-dependent bound, or if they
        would appear in a diagnostic.
        """
        result = self._symbolic
        return not (
            result.errors
            or result.unknowns
            or any(symbol.node_id for symbol in result.symbols)
            or any(error.code not in _SAME_AT_ANY_SIZE for each in result.warnings for error in each.errors)
            or len(list(self.graph.walk())) > 1
        )

    def _all_sizes(self, dims: Sizes, shapes: Shapes) -> dict[str, int] | None:
        """The size of each input symbol. None unless the arguments give each one, at least 1, and no more."""
        result, sizes = self._symbolic, dict(dims)
        for name, shape in shapes.items():
            declared = result.tensors[name].shape if name in result.inputs else None
            if declared is None or len(declared) != len(shape):
                return None
            for was, now in zip(declared, shape):
                if not isinstance(now, int):
                    return None
                if now != (sizes.setdefault(was, now) if isinstance(was, str) else was):
                    return None
        complete = sizes.keys() == {symbol.name for symbol in result.symbols}
        return sizes if complete and all(size > 0 for size in sizes.values()) else None
