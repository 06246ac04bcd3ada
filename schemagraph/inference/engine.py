"""The inference pass: visits each node once, and caches the outputs of each distinct kind of node."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from schemagraph.exceptions import LimitError
from schemagraph.inference import structure
from schemagraph.inference.context import PassContext
from schemagraph.inference.feedback import visit_with_feedback
from schemagraph.inference.inputs import Inputs
from schemagraph.inference.node_inference import NodeInference
from schemagraph.inference.state import SKIPPED, UNTYPED, Frame, ModelState, Scope
from schemagraph.ir.codes import Code
from schemagraph.ir.graph import Attribute, Graph, Node
from schemagraph.limits import checkpoint
from schemagraph.ops.types import TensorType
from schemagraph.symbolic import Facts

_BATCH = 1024  # Nodes between chances to be interrupted.


class Pass(PassContext):
    """Inference under one set of facts. A branch or a loop's body gets a pass of its own."""

    def __init__(self, model: ModelState, facts: Facts, frame: Frame) -> None:
        super().__init__(model, facts, frame)
        self._nodes = NodeInference(self)

    def run(self, inputs: Mapping[str, TensorType]) -> list[TensorType]:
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
        view_of = self._nodes.views_of(nodes)
        self.findings.scopes.append(
            Scope(self.frame.path, graph, tensors, nodes, self.frame.arguments, view_of)
        )
        return [self.simplified(table.types[tensors.get(info.name, UNTYPED)]) for info in graph.outputs]

    def visit(self, nodes: Iterator[Node]) -> Node | None:
        tensors, cache = self.frame.tensors, self._nodes.cache
        type_number, infer = tensors.__getitem__, self._nodes.infer
        key: tuple[Any, ...]
        for node in nodes:
            _, op, inputs, outputs, attributes, domain, version, overload, _, _, _ = node
            count, attrs = len(outputs), id(attributes)
            try:  # Spelling out the usual input counts spares each node a `map` and an unpacking.
                match inputs:
                    case ():
                        key = (op, domain, version, overload, attrs, count)
                    case (first,):
                        key = (op, domain, version, overload, attrs, count, tensors[first])
                    case (first, second):
                        key = (op, domain, version, overload, attrs, count, tensors[first], tensors[second])
                    case _:
                        key = (op, domain, version, overload, attrs, count, *map(type_number, inputs))
            except KeyError:
                return node
            produced = cache.get(key) or infer(node, key)
            if produced is None:
                return node
            if count == 1 and outputs[0] not in tensors:
                tensors[outputs[0]] = produced[0]
            else:
                structure.define_outputs(self, node, produced)
        return None

    def _visit_out_of_order(self, nodes: list[Node]) -> None:
        ordered = structure.repair_order(self, nodes)
        feedback_ops = self.model.dialect.conventions.feedback_ops
        if any(node.op in feedback_ops for node in ordered):
            visit_with_feedback(self, ordered)
            return
        for start in range(0, len(ordered), _BATCH):
            checkpoint()
            self.visit(iter(ordered[start : start + _BATCH]))

    def _with_arguments(self, node: Node, arguments: Mapping[str, Attribute]) -> Node:
        """A function's node, with the caller's values for the attributes that refer to parameters."""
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


def run_pass(graph: Graph, inputs: Inputs, new_pass: Callable[[ModelState, Frame], Pass]) -> Pass:
    """A finished pass over a whole model. It is run again if some constant turns out to be defined twice."""
    for repeats_constants in (False, True):
        done = new_pass(ModelState(graph, inputs.symbols), Frame(graph))
        done.model.repeats_constants = repeats_constants
        try:
            done.run(inputs.types)
        except RecursionError:
            raise LimitError("the model's functions and nested graphs go too deep") from None
        repeats = any(error.code is Code.DUPLICATE_PRODUCER for _, _, error in done.findings.errors)
        if not (repeats and done.model.dialect.semantics.constant_nodes_are_initializers):
            break
    return done
