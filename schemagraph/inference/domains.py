"""Finds each tensor's domain and layout, from the ops that define roles and those that roles flow through."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from heapq import heapify, heappop, heappush

from schemagraph.inference.state import Scope
from schemagraph.inference.tensors import Roles
from schemagraph.ir.graph import Node
from schemagraph.ir.types import Domain
from schemagraph.ir.views import axis_letters
from schemagraph.ops.dialect import Dialect
from schemagraph.ops.roles import Relayout, Role, Uses
from schemagraph.ops.types import NOTHING_KNOWN, TensorType
from schemagraph.ops.view import Call, View

_CONFLICT: Role = (Domain.TENSOR, "")

_Neighbours = Mapping[str, list[tuple[str, Relayout]]]


class RoleFinder:
    """The roles in any of an analysis's scopes, each worked out once. `types` are by number."""

    def __init__(self, dialect: Dialect, types: Sequence[TensorType]) -> None:
        self._dialect, self._types = dialect, types
        self._found: dict[int, Roles] = {}

    def roles(self, scope: Scope) -> Roles:
        if id(scope) not in self._found:
            self._found[id(scope)] = settled_roles(self._uses(scope))
        return self._found[id(scope)]

    def _uses(self, scope: Scope) -> Uses:
        uses = Uses({name: self._types[number] for name, number in scope.tensors.items() if name})
        for node in scope.nodes:
            if not node.inputs:
                continue
            if isinstance(view := scope.view_of(node), Call):
                self._inherit(uses, view.operand_names(node.inputs), node.outputs, view.scope)
            else:
                add_uses(uses, node, view, self._dialect)
        return uses

    def _inherit(self, uses: Uses, inputs: Sequence[str], outputs: Sequence[str], callee: Scope) -> None:
        inside = self.roles(callee)
        for found, names, infos in (
            (uses.taken, inputs, callee.graph.inputs),
            (uses.given, outputs, callee.graph.outputs),
        ):
            found += [(name, inside[info.name]) for name, info in zip(names, infos) if info.name in inside]


def add_uses(uses: Uses, node: Node, view: View | None, dialect: Dialect) -> None:
    """Add what one node says of roles: by its op's declaration, or else by its view."""
    rule = dialect.rules.get((node.domain, node.op))
    uses.outputs = node.outputs
    if rule and rule.roles:
        uses.inputs = node.inputs
        rule.roles(uses)
    elif view:
        uses.inputs = view.operand_names(node.inputs)
        view.roles(uses)


def settled_roles(uses: Uses) -> Roles:
    """The role of each tensor that has one, given what all the ops say."""
    return _Flow(uses).settle() if uses.given or uses.taken else {}


class _Flow:
    """Spreads roles forwards from the ops that give them, then backwards, and so on until none is new.

    Each sweep settles tensors in graph order, so a tensor has had all of that sweep's offers by its turn. One
    that is offered two roles stays plain and passes neither on, which keeps a conflict where it arises.
    """

    def __init__(self, uses: Uses) -> None:
        self._types = uses.types
        self._position = {name: position for position, name in enumerate(uses.types)}
        self._after: _Neighbours = defaultdict(list)
        self._before: _Neighbours = defaultdict(list)
        for source, target, forward, backward in uses.links:
            self._after[source].append((target, forward))
            self._before[target].append((source, backward))
        self._offers: dict[str, Role] = {}
        self._settled: set[str] = set()
        self._given = [name for name, role in uses.given if self._offer(name, role)]
        self._taken = {name for name, role in uses.taken if self._offer(name, role)}

    def settle(self) -> Roles:
        self._sweep(self._given, forwards=True)
        frontier, forwards = self._sweep(self._offers, forwards=False), True
        while frontier:
            frontier, forwards = self._sweep(frontier, forwards), not forwards
        return {name: role for name, role in self._offers.items() if role is not _CONFLICT}

    def _sweep(self, starts: Iterable[str], forwards: bool) -> list[str]:
        """Returns the tensors that it settles."""
        neighbours, sign = (self._after, 1) if forwards else (self._before, -1)
        queued = set(starts)
        queue = [(sign * self._position[name], name) for name in queued]
        heapify(queue)
        settled = []
        while queue:
            name = heappop(queue)[1]
            if name not in self._settled:
                self._settled.add(name)
                settled.append(name)
            domain, layout = self._offers[name]
            for other, relayout in neighbours.get(name, ()) if layout else ():
                if other in self._settled or not (moved := relayout(layout)):
                    continue
                # How an op reads a tensor outranks what the tensor inherits.
                reached = (forwards and other in self._taken) or self._offer(other, (domain, moved))
                if reached and other not in queued:
                    queued.add(other)
                    heappush(queue, (sign * self._position[other], other))
        return settled

    def _offer(self, name: str, role: Role) -> bool:
        """False when the tensor cannot have the role."""
        type_ = self._types.get(name, NOTHING_KNOWN)
        if type_.contents or name not in self._types:
            return False
        if type_.shape is not None and len(type_.shape) != len(axis_letters(role[1])):
            return False
        if self._offers.setdefault(name, role) != role:
            self._offers[name] = _CONFLICT
        return True
