"""Shapes that hold at every input that a runtime accepts, which are the only ones safe to write into a model.

Ordinary inference takes sizes to be at least 1, axes of one name to be equal, inputs to keep their default
values, and each op's requirements to be met. Runtimes promise none of that: they run on an empty cache, do
not compare names, let a default be overridden, and skip their checks on empty tensors. This pass assumes none
of it.
"""

from collections import Counter
from collections.abc import Hashable, Mapping

from schemagraph.inference.constraints import holds_at_ordinary_sizes
from schemagraph.inference.engine import Pass, run_pass
from schemagraph.inference.inputs import Inputs
from schemagraph.inference.state import UNTYPED
from schemagraph.ir.graph import Graph, Node
from schemagraph.ir.types import TensorInfo
from schemagraph.limits import MAX_SIZE
from schemagraph.ops.dialect import dialect
from schemagraph.ops.types import TensorType
from schemagraph.symbolic import UNKNOWN, Dim, Expr, Facts, Truth, equal, symbol, symbols_of
from schemagraph.symbolic.expr import Atom, range_of
from schemagraph.symbolic.intervals import Kind

_LONGEST_ATOM = 100  # In characters of its key. With nothing assumed, longer ones only go on growing.


class Unconditional:
    """One such pass over a graph. Its dims are expressions over `inputs.symbols` and opaque symbols.

    Equal dims are equal sizes. With `share_names`, axes of one name are taken to be equal after all.
    """

    def __init__(self, graph: Graph, *, share_names: bool = False) -> None:
        fed = {info.name for info in dialect(graph.framework).semantics.optional_inputs(graph)}
        graph = graph.replace(constants=[each for each in graph.constants if each.name not in fed])
        self.inputs = Inputs(graph if share_names else _without_shared_names(graph), least_size=0)
        self._pass = run_pass(
            graph, self.inputs, lambda model, frame: _Pass(model, _Facts(model.fresh), frame)
        )

    def type_of(self, name: str) -> TensorType:
        """A tensor's type in the outermost graph."""
        return self._pass.model.table.types[self._pass.frame.tensors.get(name, UNTYPED)]


def _without_shared_names(graph: Graph) -> Graph:
    uses = Counter(dim for info in graph.inputs for dim in info.shape or () if isinstance(dim, str))
    shared = {name for name, count in uses.items() if count > 1}

    def unshared(info: TensorInfo) -> TensorInfo:
        return info._replace(shape=info.shape and tuple(None if dim in shared else dim for dim in info.shape))

    return graph.replace(inputs=list(map(unshared, graph.inputs)))


class _Facts(Facts):
    """Keeps dims short, by putting an opaque symbol in place of each choice and each long expression."""

    def __init__(self, from_data: Mapping[Atom, object]) -> None:
        super().__init__()
        self._from_data = from_data.keys()
        """A loop must be able to see these symbols in a dim, since they may change between iterations."""
        self._symbols: dict[Hashable, Expr] = {}
        self._merged: dict[tuple[str, Dim], frozenset[Dim]] = {}

    def merged(self, one: Dim, other: Dim, how: str) -> Dim:
        """A symbol for one of two dims. Merging any of them in again, in the same way, changes nothing."""
        if not self._from_data.isdisjoint(symbols_of(one) | symbols_of(other)):
            return UNKNOWN
        members = frozenset().union(*(self._merged.get((how, each), [each]) for each in (one, other)))
        made = self._opaque((how, members), min(range_of(one)[0], range_of(other)[0]))
        self._merged[how, made] = members
        return made

    def _opaque(self, meaning: Hashable, least: float) -> Expr:
        if meaning not in self._symbols:
            self._symbols[meaning] = symbol(f"#{len(self._symbols)}", int(max(least, -MAX_SIZE)))
        return self._symbols[meaning]

    def _simplify_atom(self, atom: Atom) -> Dim:
        simplified = super()._simplify_atom(atom)
        if isinstance(simplified, int) or simplified is UNKNOWN or self._from_data & simplified.symbols:
            return simplified
        if simplified.atom and simplified.atom.kind is Kind.IF:
            test, then, otherwise = simplified.atom.args
            if test is equal(otherwise, 1):  # Broadcasting.
                return self.merged(then, otherwise, "broadcast")
        elif len(simplified.key) <= _LONGEST_ATOM:
            return simplified
        return self._opaque(simplified, simplified.low)


class _Pass(Pass):
    """Learns nothing from what ops require."""

    facts: _Facts
    is_unconditional = True

    def require(self, truth: Truth, node: Node) -> bool:
        return truth is not False

    def equated(self, one: Dim, other: Dim) -> Dim:
        return one if self.facts.decide(equal(one, other)) else self.facts.merged(one, other, "equated")

    def exact_while(self, truth: Truth, node: Node) -> bool:
        return holds_at_ordinary_sizes(truth)
