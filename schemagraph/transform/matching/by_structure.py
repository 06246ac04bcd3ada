"""Finds a pattern by walking back from each node that could be its last."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from schemagraph.exceptions import FormatError, LimitError, suggest
from schemagraph.ir.connectivity import Connectivity
from schemagraph.ir.errors import qualified
from schemagraph.ir.graph import Attribute, Node
from schemagraph.ir.match import Capture, Pattern, Term
from schemagraph.ir.topology import schedule
from schemagraph.transform.matching.conditions import Conditions, NamedSizes, is_starred
from schemagraph.transform.matching.regexes import Deadline
from schemagraph.transform.matching.result import Match

MAX_PATTERN_TERMS = 1000
MAX_SEARCH_STEPS = 100_000
"""At one node. Commutative operands and alternatives multiply the ways to try."""

Bindings = dict[str, str]
"""The tensor that each term stands for."""
Goals = tuple[tuple[str, str], ...]
"""Terms, each with the tensor that it has yet to fit."""


class Miss(NamedTuple):
    """Where and why the pattern did not fit, after how many of its terms had."""

    progress: int
    node_id: str
    reason: str


def check_pattern(pattern: Pattern) -> None:
    """Refuse a pattern that has no clear meaning."""
    if sum(1 + len(term.inputs) + len(term.one_of) for term in pattern.terms) > 10 * MAX_PATTERN_TERMS or (
        len(pattern.terms) > MAX_PATTERN_TERMS
    ):
        raise LimitError(
            f"a pattern has more than {MAX_PATTERN_TERMS:,} terms, or ten times as many operands"
        )
    takes_node: dict[str, bool] = {}
    for term in pattern.terms:
        unknown = next((name for name in (*term.inputs, *term.one_of) if name not in takes_node), None)
        faults = {
            "needs a name of its own": not term.name or term.name in takes_node,
            f"names {unknown!r}, which is not an earlier term": unknown is not None,
            "has both `ops` and `one_of`": term.ops and term.one_of,
            "has inputs or attributes, but no `ops`": not term.ops and (term.inputs or term.attributes),
            "has more than one starred dim": sum(map(is_starred, term.shape or ())) > 1,
        }
        if fault := next((text for text, applies in faults.items() if applies), None):
            raise FormatError(f"the term {term.name!r} {fault}")
        takes_node[term.name] = all(map(takes_node.get, term.one_of)) if term.one_of else bool(term.ops)
    if not pattern.terms or not takes_node[pattern.terms[-1].name]:
        raise FormatError("a pattern's last term is its output, and must name an op")
    used = {pattern.terms[-1].name, *(name for each in pattern.terms for name in each.inputs + each.one_of)}
    if unused := [name for name in takes_node if name not in used]:
        raise FormatError(f"the term {unused[0]!r} does not lead to the last, which is the pattern's output")
    for name in (*pattern.inputs, *pattern.attributes):
        if name not in takes_node:
            raise FormatError(f"the pattern has no term {name!r}{suggest(name, takes_node)}")


class Search:
    """One pattern's matches in one graph. They never overlap: of two that would, the later node's wins."""

    def __init__(
        self, index: Connectivity[Node], conditions: Conditions, pattern: Pattern, deadline: Deadline
    ) -> None:
        check_pattern(pattern)
        self._index, self._conditions, self._pattern, self._deadline = index, conditions, pattern, deadline
        self._terms = {term.name: term for term in pattern.terms}
        self._inputs = pattern.inputs or [
            term.name
            for term in pattern.terms
            if not (term.ops or term.one_of or term.values or term.name.startswith("_"))
            and term.name not in pattern.attributes
        ]
        self._root = ""
        self.closest = Miss(-1, "", "no node has the op that the pattern ends in")
        self.refused: list[Miss] = []
        """The places that fit, but that cannot be taken out of the graph."""

    def matches(self, attributes: tuple[Attribute, ...], **fields: Any) -> list[Match]:
        """The matches in topological order, with the rule's `attributes` and other `fields`."""
        last_ops: dict[str, set[str]] = {}
        for term in self._pattern.terms:
            last_ops[term.name] = set(term.ops).union(*(last_ops[name] for name in term.one_of))
        last, found = self._pattern.terms[-1].name, []
        taken: set[int] = set()
        for position in reversed(schedule(self._index.nodes, self._conditions.framework).order):
            node = self._index.nodes[position]
            if position not in taken and qualified(node.domain, node.op) in last_ops[last]:
                self._root = node.id
                for tensor in filter(None, node.outputs):
                    if fit := self._first_fit(last, tensor):
                        taken |= fit[1]
                        found.append(self._match(*fit, tensor, attributes, fields))
                        break
        return found[::-1]

    def _first_fit(self, last: str, output: str) -> tuple[Bindings, set[int]] | None:
        index, refusal = self._index, None
        for bound in self._structures(last, output):
            if reason := self._failed_condition(bound):
                self._note(len(bound) + 1, reason)
                continue
            members = {index.producers[tensor] for name, tensor in bound.items() if self._terms[name].ops}
            inner = [name for each in sorted(members) for name in index.nodes[each].outputs if name != output]
            shared = next((name for name in inner if name and index.is_used_outside(name, members)), None)
            operands = {bound.get(name) for name in self._inputs}
            if shared:
                refusal = f"the structure fits, but its inner tensor {shared!r} is also used outside it"
            elif not operands.isdisjoint([*inner, output]):
                refusal = "the structure fits, but one of its inputs is computed inside it"
            else:
                return bound, members
        if refusal:
            self.refused.append(Miss(0, self._root, refusal))
        return None

    def _structures(self, last: str, output: str) -> Iterator[Bindings]:
        """Each way to bind the terms so that the ops and connections agree, depth first."""
        states: list[tuple[Goals, Bindings]] = [(((last, output),), {})]
        for _ in range(MAX_SEARCH_STEPS):
            if not states:
                return
            self._deadline.left()
            goals, bound = states.pop()
            if not goals:
                yield bound
                continue
            (name, tensor), rest = goals[0], goals[1:]
            if name not in bound:
                ways = self._ways(self._terms[name], tensor)
            elif bound[name] == tensor:
                ways = [()]
            else:
                ways = f"{name!r} would be both {bound[name]!r} and {tensor!r}"
            if isinstance(ways, str):
                self._note(len(bound), ways)
            else:
                bound = bound | {name: tensor}
                states += [(way + rest, bound) for way in reversed(ways)]
        raise LimitError(f"the pattern takes more than {MAX_SEARCH_STEPS:,} steps at {self._root!r}")

    def _ways(self, term: Term, tensor: str) -> list[Goals] | str:
        """What else must hold for `tensor` to fit `term`, for each way that it might. Or why it cannot."""
        if not tensor:
            return f"the input for {term.name!r} is left out"
        if (term.constant or term.values) and tensor not in self._conditions.constants:
            return f"{tensor!r} is not a constant"
        if not term.ops:
            return [((name, tensor),) for name in term.one_of] or [()]
        if tensor not in self._index.producers:
            return f"{tensor!r} comes from no node, so not from {term.ops[0]}"
        node = self._index.nodes[self._index.producers[tensor]]
        if (op := qualified(node.domain, node.op)) not in term.ops:
            return f"{node.id!r} is {op}, not {' or '.join(term.ops)}"
        if node.outputs.index(tensor) != term.port:
            return f"{tensor!r} is not output {term.port} of {node.id!r}"
        inputs, count = node.inputs, len(term.inputs)
        if len(inputs) < count or (not term.more_inputs and any(inputs[count:])):
            return f"{node.id!r} has {len(inputs)} inputs, not {count}"
        if reason := self._conditions.of_node(term, node):
            return reason
        orders = [inputs]
        if term.commutative and len(inputs) > 1 and inputs[0] != inputs[1]:
            orders.append((inputs[1], inputs[0], *inputs[2:]))
        return [tuple(zip(term.inputs, order)) for order in orders]

    def _failed_condition(self, bound: Bindings) -> str | None:
        sizes: NamedSizes = {}
        for name, tensor in bound.items():
            if reason := self._conditions.of_tensor(self._terms[name], tensor, sizes):
                return reason
            if name in self._pattern.attributes and len(self._conditions.numbers(tensor)) != 1:
                return f"{tensor!r} is not one known number, so it cannot become the attribute {name!r}"
        return None

    def _note(self, progress: int, reason: str) -> None:
        if progress >= self.closest.progress:
            self.closest = Miss(progress, self._root, reason)

    def _match(
        self,
        bound: Bindings,
        members: set[int],
        output: str,
        attributes: tuple[Attribute, ...],
        fields: dict[str, Any],
    ) -> Match:
        index = self._index
        operands = [bound.get(name, "") for name in self._inputs]
        while operands and not operands[-1]:
            operands.pop()
        writers = {name: index.ids[each] for each in members for name in index.nodes[each].outputs}
        captures = tuple(
            Capture(name, bound[name], writers.get(bound[name], ""))
            for name in self._terms
            if name in bound and not name.startswith("_")
        )
        attributes += tuple(
            Attribute.of(name, self._conditions.numbers(bound[name])[0])
            for name in self._pattern.attributes
            if name in bound
        )
        return Match.of(
            index,
            self._conditions.constants,
            members,
            operands,
            [output],
            captures=captures,
            attributes=attributes,
            **fields,
        )
