"""Traces each dim of a tensor back to the nodes that set it, or lost it."""

from __future__ import annotations

from collections import deque
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from schemagraph.inference.analysis import Analysis
from schemagraph.inference.inputs import Shapes, Sizes
from schemagraph.inference.probe import Probe
from schemagraph.ir.base import Model
from schemagraph.ir.errors import OpInfo
from schemagraph.ir.findings import by_node
from schemagraph.ir.graph import Graph, Node
from schemagraph.ir.types import TensorInfo
from schemagraph.limits import checkpoint
from schemagraph.ops.kernels.reals import Real
from schemagraph.ops.types import TensorType
from schemagraph.symbolic import UNKNOWN, Expr, symbol, symbols_of

if TYPE_CHECKING:
    from schemagraph.v1 import explain_pb2


class Cause(StrEnum):
    """What a step did to a dim."""

    INPUT = auto()
    CONSTANT = auto()
    COMPUTED = auto()
    DATA = auto()
    LOST = auto()


class DimStep(NamedTuple):
    """A place where a dim was set or lost. `axis` is None when the size is an element of `tensor`."""

    cause: Cause = Cause.COMPUTED
    op: OpInfo | None = None
    tensor: str = ""
    axis: int | None = None
    expr: str = ""
    reason: str = ""


class DimTrace(NamedTuple):
    """The history of one dim, from its tensor back. `axis` is None when the rank is unknown."""

    axis: int | None = None
    steps: tuple[DimStep, ...] = ()


class Explanation(Model):
    """The history of each of a tensor's dims."""

    tensor: TensorInfo = TensorInfo()
    dims: tuple[DimTrace, ...] = ()
    next_page_token: str = ""

    def to_proto(self) -> explain_pb2.ExplainResponse:
        """This explanation as the message that the server sends."""
        from schemagraph.ir.codec import to_proto
        from schemagraph.v1 import explain_pb2

        return to_proto(self, explain_pb2.ExplainResponse)


def explain(
    graph: Graph, tensor: str, dims: Sizes | None = None, shapes: Shapes | None = None
) -> Explanation:
    """Where each dim of `tensor` comes from."""
    tracer = _Tracer(Analysis(graph, dims, shapes))
    info = tracer.result.tensors[tensor].info
    if info.shape is None:
        traces = [] if info.container else [DimTrace(None, tracer.losses(tensor))]
    else:
        traces = [
            DimTrace(axis, tracer.losses(tensor) if dim is None else tracer.steps(_Slot(tensor, axis)))
            for axis, dim in enumerate(info.shape)
        ]
    return Explanation.trusted(tensor=info, dims=tuple(traces))


class _Slot(NamedTuple):
    """One of a tensor's dims, or one of its elements."""

    tensor: str
    position: int
    is_element: bool = False

    def size_in(self, type_: TensorType) -> Any:
        items = (type_.values if self.is_element else type_.shape) or ()
        return items[self.position] if self.position < len(items) else UNKNOWN


class _Tracer:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._graph = analysis.graph
        self._sources = analysis.graph.connectivity.sources
        self._probe = Probe(analysis.graph)
        self.result = analysis.result()

    def losses(self, tensor: str) -> tuple[DimStep, ...]:
        """The nodes and inputs upstream of an unknown shape at which a shape first becomes unknown."""
        reasons = {unknown.node_id or unknown.tensor: unknown.reason for unknown in self.result.unknowns}
        reasons |= {op.node_id: errors[0].reason for op, _, errors in by_node(self._analysis.findings.errors)}
        steps, queue, seen = [], deque([tensor]), {tensor}
        while queue:
            name = queue.popleft()
            node = self._sources[name].node if name in self._sources else None
            unknown = (
                [each for each in node.reads() if not self._analysis.type_of(each).is_whole] if node else []
            )
            if (reason := reasons.get(node.id if node else name)) or not unknown:
                op = node and node.info(self._graph.framework)
                steps.append(DimStep(Cause.LOST, op, name, reason=reason or "nothing says what its shape is"))
            else:
                queue.extend(each for each in dict.fromkeys(unknown) if each not in seen)
                seen.update(unknown)
        return tuple(steps)

    def steps(self, start: _Slot) -> tuple[DimStep, ...]:
        steps, queue, seen = [], deque([start]), {start}
        while queue:
            checkpoint()
            slot = queue.popleft()
            step, earlier = self._step(slot)
            steps += [step] if step else []
            queue.extend(each for each in earlier if each not in seen)
            seen.update(earlier)
        return tuple(steps)

    def _size(self, slot: _Slot) -> Any:
        return slot.size_in(self._analysis.type_of(slot.tensor))

    def _step(self, slot: _Slot) -> tuple[DimStep | None, list[_Slot]]:
        """What happened to a size at one slot, if anything, and the slots that it came from."""
        size = self._size(slot)
        text = f"({size.numerator}) / ({size.denominator})" if isinstance(size, Real) else str(size)
        step = DimStep(Cause.COMPUTED, None, slot.tensor, None if slot.is_element else slot.position, text)
        if slot.tensor not in self._sources:
            return step._replace(
                cause=Cause.INPUT if slot.tensor in self.result.inputs else Cause.CONSTANT
            ), []
        node = self._sources[slot.tensor].node
        step = step._replace(op=node.info(self._graph.framework))
        if any(each.node_id == node.id and each.name == text for each in self.result.symbols):
            return step._replace(cause=Cause.DATA), []
        if not node.reads():
            return step._replace(cause=Cause.CONSTANT), []
        origins = self._origins(node, slot)
        if unchanged := [origin for origin in origins if self._size(origin) == size]:
            return None, unchanged[:1]
        return step, [origin for origin in origins if not isinstance(self._size(origin), int | float)]

    def _origins(self, node: Node, slot: _Slot) -> list[_Slot]:
        """The sizes among the node's inputs that the one at `slot` depends on.

        Equal sizes may be a coincidence, so the node is inferred again with a new symbol for each of them.
        """
        marks: dict[Any, _Slot] = {}

        def marked(origin: _Slot, size: Any) -> Any:
            if isinstance(size, Real):
                return size._replace(numerator=marked(origin, size.numerator))
            if size == 1 or size is UNKNOWN or (origin.is_element and not isinstance(size, Expr)):
                return size
            mark = symbol(f"mark_{len(marks)}")
            marks[mark.atom] = origin
            return mark

        types = {}
        for name in dict.fromkeys(node.reads()):
            type_ = self._analysis.type_of(name)
            if type_.values is not None:
                values = [marked(_Slot(name, at, True), value) for at, value in enumerate(type_.values)]
                type_ = type_._replace(values=tuple(values))
            elif type_.shape:
                type_ = type_.with_shape(marked(_Slot(name, at), dim) for at, dim in enumerate(type_.shape))
            types[name] = type_
        general = slot.size_in(self._probe.infer_node(node, types, list(marks))[slot.tensor])
        used = _symbols(general)
        if used:
            return [origin for atom, origin in marks.items() if atom in used]
        # Where the new symbols show nothing, go by the symbols that the real sizes share.
        size = self._size(slot)
        candidates = [origin for origin in marks.values() if _symbols(self._size(origin)) & _symbols(size)]
        return candidates or [
            each for each in marks.values() if general is UNKNOWN and self._size(each) == size
        ]


def _symbols(size: Any) -> frozenset[Any]:
    return (
        symbols_of(size.numerator) | symbols_of(size.denominator)
        if isinstance(size, Real)
        else symbols_of(size)
    )
