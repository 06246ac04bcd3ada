"""The inference pass: visits each node once, and remembers what each distinct kind of node gives."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import chain
from typing import Any

from schemagraph.exceptions import LimitError
from schemagraph.inference import structure
from schemagraph.inference.feedback import visit_with_feedback
from schemagraph.inference.node_inference import NodeInference
from schemagraph.inference.state import SKIPPED, UNTYPED, ModelState, PassFindings, Requirement, Scope
from schemagraph.ir.codes import OF_STRUCTURE, Code
from schemagraph.ir.connectivity import Connectivity
from schemagraph.ir.errors import OpError, OpInfo
from schemagraph.ir.findings import graph_info
from schemagraph.ir.graph import Attribute, Function, Graph, Node
from schemagraph.limits import MAX_CALL_DEPTH, checkpoint
from schemagraph.ops.op import Body, Fault
from schemagraph.ops.types import TensorType
from schemagraph.ops.view import View
from schemagraph.symbolic import UNDECIDED, Condition, Dim, Facts, Truth, any_of, negate, restate
from schemagraph.symbolic import at_least as is_at_least
from schemagraph.symbolic.conditions import conjuncts
from schemagraph.symbolic.expr import Atom

_BATCH = 1024  # Nodes between chances to be interrupted.


def in_unfit_branch(error: OpError) -> OpError:
    """A fault as the warning that it is in a branch that the model can run without."""
    return error._replace(
        code=Code.UNFIT_BRANCH, reason=f"the model fails if it takes this branch: {error.reason}"
    )


class Frame:
    """One graph being visited."""

    __slots__ = ("arguments", "callers", "claims", "graph", "path", "tensors", "views")

    def __init__(
        self,
        graph: Graph,
        path: tuple[str, ...] = (),
        arguments: Mapping[str, Attribute] | None = None,
        callers: tuple[int, ...] = (),
        claims: Mapping[str, TensorType] | None = None,
    ) -> None:
        self.graph = graph
        self.path = path
        self.arguments = arguments
        """Inside a function, the attributes that it was called with."""
        self.callers = callers
        """The `id` of each graph that this one runs inside."""
        self.claims = claims
        """The types to take for outputs of ops with no rule, in the pass that follows the file's claims."""
        self.tensors = {"": SKIPPED}
        self.views: dict[tuple[int, tuple[int, ...]], View] = {}
        """The views of nodes that are not cached, by the node's `id` and its inputs' type numbers."""


class Pass:
    """Inference under one set of facts. A branch or a loop's body gets a pass of its own."""

    is_unconditional = False

    def __init__(self, model: ModelState, facts: Facts, frame: Frame) -> None:
        self.model = model
        self.facts = facts
        self.frame = frame
        self.findings = PassFindings()
        self.outputs: list[TensorType] = []
        self.node_specific_events = 0
        """Counts what belongs to one node alone, such as a fault, and so keeps that node out of the memo."""
        self._nodes = NodeInference(self)

    @property
    def failed(self) -> bool:
        return bool(self.findings.errors)

    @property
    def is_unfit(self) -> bool:
        return self.failed and all(error.code not in OF_STRUCTURE for _, _, error in self.findings.errors)

    def needs(self) -> list[Condition]:
        return [each.condition for each in self.findings.requirements]

    def run(self, inputs: Mapping[str, TensorType]) -> list[TensorType]:
        """Infer every tensor of the present frame's graph, and return its outputs' types."""
        graph, tensors, table = self.frame.graph, self.frame.tensors, self.model.table
        self.model.count_visits(len(graph.nodes) + 1)
        table.number_constants(graph.constants, tensors)
        for name, type_ in inputs.items():
            tensors[name] = table.number(type_)
        tensors[""] = SKIPPED
        nodes: Sequence[Node] = graph.nodes
        if self.frame.arguments is not None:
            nodes = [self.model.inlined(self._with_arguments(node, self.frame.arguments)) for node in nodes]
        if self.model.repeats_constants:
            nodes = structure.without_replaced_constants(self, nodes)
        for start in range(0, len(nodes), _BATCH):
            checkpoint()
            batch = iter(nodes[start : start + _BATCH])
            if stalled := self.visit(batch):
                self._visit_out_of_order([stalled, *batch, *nodes[start + _BATCH :]])
                break
        structure.check_outputs(self)
        view_of = partial(self._nodes.views.find, tensors, self.frame.views)
        self.findings.scopes.append(
            Scope(self.frame.path, graph, tensors, nodes, self.frame.arguments, view_of)
        )
        return [self.simplified(table.types[tensors.get(info.name, UNTYPED)]) for info in graph.outputs]

    def visit(self, nodes: Iterator[Node]) -> Node | None:
        """Go on until a node needs a tensor that is not there yet, and return that node."""
        tensors, memo = self.frame.tensors, self._nodes.memo
        type_number, infer = tensors.__getitem__, self._nodes.infer
        key: tuple[Any, ...]
        for node in nodes:
            _, op, inputs, outputs, attributes, domain, version, overload, _, _, _ = node
            count, kind = len(outputs), id(attributes)
            try:  # Spelling out the usual input counts spares each node a `map` and an unpacking.
                match inputs:
                    case ():
                        key = (op, domain, version, overload, kind, count)
                    case (first,):
                        key = (op, domain, version, overload, kind, count, tensors[first])
                    case (first, second):
                        key = (op, domain, version, overload, kind, count, tensors[first], tensors[second])
                    case _:
                        key = (op, domain, version, overload, kind, count, *map(type_number, inputs))
            except KeyError:
                return node
            produced = memo.get(key) or infer(node, key)
            if produced is None:
                return node
            if count == 1 and outputs[0] not in tensors:
                tensors[outputs[0]] = produced[0]
            else:
                structure.define_outputs(self, node, produced)
        return None

    def _visit_out_of_order(self, nodes: list[Node]) -> None:
        ordered = structure.repair_order(self, nodes)
        if any(node.op in self.model.dialect.conventions.feedback_ops for node in ordered):
            visit_with_feedback(self, ordered)
            return
        for start in range(0, len(ordered), _BATCH):
            checkpoint()
            self.visit(iter(ordered[start : start + _BATCH]))

    def _with_arguments(self, node: Node, arguments: Mapping[str, Attribute]) -> Node:
        if not any(attribute.reference for attribute in node.attributes):
            return node
        attributes = tuple(
            arguments[each.reference]._replace(name=each.name) if each.reference else each
            for each in node.attributes
            if not each.reference or each.reference in arguments
        )
        return node._replace(attributes=attributes)

    def simplified(self, type_: TensorType) -> TensorType:
        return self._nodes.simplified(type_)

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
        """Takes the blame for what is no node's fault."""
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
        """The present graph's wiring. A node whose rule asks for it is kept out of the memo."""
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

    def trace(self, node: Node, body: Body, inputs: Sequence[TensorType], assuming: Truth) -> Pass:
        self.model.count_trace(body.graph)
        facts = self.facts.fork()
        facts.assume(assuming)
        trial = type(self)(self.model, facts, self.frame)
        trial.outputs = trial.call(node, body, inputs)
        self.node_specific_events += trial.node_specific_events
        return trial

    def adopt(self, trace: Pass, when: Truth) -> None:
        """Take over all that a trace found."""
        self.findings.warnings += trace.findings.warnings
        self.findings.unknowns += trace.findings.unknowns
        self.findings.scopes += trace.findings.scopes
        self.enforce(trace, when)

    def enforce(self, trace: Pass, when: Truth) -> None:
        """Take over a trace's faults, and require what it requires of the sizes for which `when` holds."""
        self.findings.errors += trace.findings.errors
        for condition, op in trace.findings.requirements:
            if all(atom not in self.model.fresh for atom in condition.symbols):
                self._require(any_of([negate(when), condition]), op)

    def excuse(self, trace: Pass) -> None:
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
