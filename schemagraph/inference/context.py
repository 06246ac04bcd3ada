"""The state of one pass, and all that rules and the engine's helpers may ask of it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import Self

from schemagraph.exceptions import LimitError
from schemagraph.inference.state import SKIPPED, Frame, ModelState, PassFindings, Requirement, Scope
from schemagraph.ir.codes import OF_STRUCTURE, Code
from schemagraph.ir.connectivity import Connectivity
from schemagraph.ir.errors import OpError, OpInfo
from schemagraph.ir.findings import graph_info
from schemagraph.ir.graph import Function, Graph, Node
from schemagraph.limits import MAX_CALL_DEPTH
from schemagraph.ops.op import Body, Fault
from schemagraph.ops.types import TensorType
from schemagraph.symbolic import UNDECIDED, Condition, Dim, Facts, Truth, any_of, negate, restate
from schemagraph.symbolic import at_least as is_at_least
from schemagraph.symbolic.conditions import conjuncts
from schemagraph.symbolic.expr import Atom


def in_unfit_branch(error: OpError) -> OpError:
    """A fault as the warning that it is in a branch that the model can run without."""
    return error._replace(
        code=Code.UNFIT_BRANCH, reason=f"the model fails if it takes this branch: {error.reason}"
    )


class PassContext(ABC):
    """Implements `ops.op.Context` and `ops.op.Trace`. The engine's `Pass` adds the walk over the nodes."""

    is_unconditional = False

    def __init__(self, model: ModelState, facts: Facts, frame: Frame) -> None:
        self.model = model
        self.facts = facts
        self.frame = frame
        self.findings = PassFindings()
        self.outputs: list[TensorType] = []
        """In a trace, the types of the body's outputs."""
        self.node_specific_events = 0
        """Counts faults, new symbols and the like. A node that causes one must not be cached."""

    @abstractmethod
    def run(self, inputs: Mapping[str, TensorType]) -> list[TensorType]:
        """Infer every tensor of the current frame's graph, and return its outputs' types."""

    @abstractmethod
    def visit(self, nodes: Iterator[Node]) -> Node | None:
        """Infer nodes until one reads a tensor that has no type yet, and return that node."""

    @abstractmethod
    def simplified(self, type_: TensorType) -> TensorType:
        """`type_`, simplified under the constraints so far."""

    def spawn(self, facts: Facts, frame: Frame) -> Self:
        """A new pass of the same kind over the same model, with findings of its own."""
        return type(self)(self.model, facts, frame)

    @property
    def failed(self) -> bool:
        return bool(self.findings.errors)

    @property
    def is_unfit(self) -> bool:
        return self.failed and all(error.code not in OF_STRUCTURE for _, _, error in self.findings.errors)

    def needs(self) -> list[Condition]:
        return [each.condition for each in self.findings.requirements]

    # Findings

    def info(self, node: Node) -> OpInfo:
        return node.info(self.model.framework, self.frame.path)

    def error(self, node: Node, error: OpError) -> None:
        self.node_specific_events += 1
        self.findings.errors.append((self.info(node), node.origin, error))

    def warn(self, node: Node, error: OpError) -> None:
        self.node_specific_events += 1
        self.findings.warnings.append((self.info(node), node.origin, error))

    def graph_info(self) -> OpInfo:
        """Identifies the current graph, for a fault that belongs to none of its nodes."""
        return graph_info(self.frame.graph.name, self.frame.path)

    # What rules may ask: see `ops.op.Context`.

    def require(self, truth: Truth, node: Node) -> bool:
        return self.facts.decide(truth) or self._require(truth, self.info(node))

    def _require(self, truth: Truth, op: OpInfo) -> bool:
        restated = restate(self.facts, truth)
        if not isinstance(restated, Condition) or restated is UNDECIDED:
            return restated is not False
        if not self.facts.assume(restated):
            return False
        self.findings.requirements += [Requirement(part, op) for part in conjuncts(restated)]
        return True

    def equated(self, one: Dim, other: Dim) -> Dim:
        return min(map(self.facts.simplify, (one, other)), key=lambda dim: len(getattr(dim, "key", "")))

    def exact_while(self, truth: Truth, node: Node) -> bool:
        for part in conjuncts(truth) if isinstance(truth, Condition) and truth is not UNDECIDED else ():
            if part not in self.model.exact_while:
                self.model.exact_while[part] = self.info(node)
        return True

    def fresh(self, node: Node, at_most: Dim, at_least: int) -> Dim:
        self.node_specific_events += 1
        made = self.model.new_symbol(node, at_most, min(at_least, 0))
        self.facts.assume(is_at_least(made, at_least))
        self.facts.limit(made, at_most)
        return made

    def made_after(self, symbol: Atom, mark: Atom) -> bool:
        fresh = self.model.fresh
        return symbol in fresh and fresh[symbol].order >= fresh[mark].order

    def connectivity(self) -> Connectivity[Node]:
        """The current graph's index. A node whose rule asks for it is not cached."""
        self.node_specific_events += 1
        return self.frame.graph.connectivity

    def function(self, name: str) -> Graph | None:
        function = self.model.functions.get(("", name, ""))
        return function.body if function else None

    def call(self, node: Node, body: Body, inputs: Sequence[TensorType]) -> list[TensorType]:
        return self._call(self._enter(node, body, len(inputs)), inputs)

    def last_scope(self) -> Scope:
        return self.findings.scopes[-1]

    def call_function(
        self, node: Node, function: Function, inputs: Sequence[TensorType | None]
    ) -> list[TensorType]:
        """The outputs of a node whose op is one of the model's functions."""
        declared = function.body.inputs
        arguments = {each.name: each for each in chain(function.defaults, node.attributes)}
        frame = self._enter(
            node, Body(function.name, function.body, False, arguments), max(len(inputs), len(declared))
        )
        frame.tensors.update((info.name, SKIPPED) for info in declared)
        return self._call(frame, inputs)

    def _call(self, frame: Frame, inputs: Sequence[TensorType | None]) -> list[TensorType]:
        caller, self.frame = self.frame, frame
        try:
            return self.run({info.name: given for info, given in zip(frame.graph.inputs, inputs) if given})
        finally:
            self.frame = caller

    def trace(self, node: Node, body: Body, inputs: Sequence[TensorType], assuming: Truth) -> PassContext:
        self.model.count_trace(body.graph)
        facts = self.facts.fork()
        facts.assume(assuming)
        trial = self.spawn(facts, self.frame)
        trial.outputs = trial.call(node, body, inputs)
        self.node_specific_events += trial.node_specific_events
        return trial

    def adopt(self, trace: PassContext, when: Truth) -> None:
        """Make all of a trace's findings this pass's own."""
        self.findings.warnings += trace.findings.warnings
        self.findings.unknowns += trace.findings.unknowns
        self.findings.scopes += trace.findings.scopes
        self.enforce(trace, when)

    def enforce(self, trace: PassContext, when: Truth) -> None:
        """Adopt a trace's errors, and require what it requires of the sizes for which `when` holds."""
        self.findings.errors += trace.findings.errors
        for condition, op in trace.findings.requirements:
            if all(atom not in self.model.fresh for atom in condition.symbols):
                self._require(any_of([negate(when), condition]), op)

    def excuse(self, trace: PassContext) -> None:
        """Warn of the faults of a branch that the model can run without."""
        self.node_specific_events += 1
        self.findings.warnings += [
            (op, origin, in_unfit_branch(error)) for op, origin, error in trace.findings.errors
        ]

    def _enter(self, node: Node, body: Body, input_count: int) -> Frame:
        caller, graph = self.frame, body.graph
        if id(graph) in caller.callers:
            raise Fault(OpError(Code.CYCLE, f"the function {body.label!r} calls itself"))
        if len(caller.callers) >= MAX_CALL_DEPTH:
            raise LimitError(f"functions and nested graphs go more than {MAX_CALL_DEPTH} deep")
        with_default = {constant.name for constant in graph.constants}
        fewest = sum(info.name not in with_default for info in graph.inputs)
        if not fewest <= input_count <= len(graph.inputs):
            reason = f"{body.label} takes {len(graph.inputs)} inputs, but is given {input_count}"
            raise Fault(OpError(Code.INPUT_COUNT, reason))
        arguments = caller.arguments if body.sees_outside else body.arguments
        frame = Frame(graph, (*caller.path, node.id, body.label), arguments, (*caller.callers, id(graph)))
        if body.sees_outside:
            outside = caller.tensors
            frame.tensors.update(
                (name, outside[name]) for name in self.model.captures(graph) if name in outside
            )
        return frame
