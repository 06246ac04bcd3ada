"""Flattens an analysed graph into a program. Calls and decided branches become their bodies."""

from collections.abc import Container, Mapping

from schemagraph.exceptions import GraphError, LimitError
from schemagraph.inference.analysis import Analysis
from schemagraph.inference.declared import to_info
from schemagraph.inference.quantization import recorded_quantizations
from schemagraph.inference.state import Scope
from schemagraph.ir.graph import Graph, Node
from schemagraph.ir.names import Names
from schemagraph.limits import MAX_NODES, checkpoint
from schemagraph.ops.constness import constant_held_by, is_pure_throughout
from schemagraph.ops.dialect import dialect
from schemagraph.ops.view import Call, View
from schemagraph.ops.views import Elementwise
from schemagraph.reports.layers.program import Program, Step
from schemagraph.reports.layers.regions import Unit, units_in_order


def inlined(analysis: Analysis) -> Program:
    """A step for each node, with the node's own inputs and its view as the rule gave it."""
    graph, outermost = analysis.graph, analysis.scopes[-1]
    if _node_count(outermost, {}) > MAX_NODES:
        raise LimitError(f"the model's functions expand to more than {MAX_NODES:,} nodes")
    outputs = tuple(info.name for info in graph.outputs)
    if "" in (*analysis.inputs.types, *outputs):
        raise GraphError("an input or output of the model has no name")
    program = Program(
        dialect(graph.framework),
        analysis.facts,
        Names(outermost.tensors),
        tuple(analysis.inputs.types),
        outputs,
    )
    _Inliner(analysis, program).add(outermost, "", {name: name for name in outermost.tensors})
    program.declared = {name for name in outermost.tensors if analysis.is_declared(name)}
    return program


def _node_count(scope: Scope, counted: dict[int, int]) -> int:
    if id(scope) not in counted:
        calls = (view for view in map(scope.view_of, scope.nodes) if isinstance(view, Call))
        counted[id(scope)] = len(scope.nodes) + sum(_node_count(call.scope, counted) for call in calls)
    return counted[id(scope)]


class _Inliner:
    def __init__(self, analysis: Analysis, program: Program) -> None:
        self._analysis, self._program = analysis, program

    def add(self, scope: Scope, prefix: str, bound: Mapping[str, str]) -> Mapping[str, str]:
        """Add a scope's nodes. Returns its tensors' new names: from `bound`, or else after `prefix`."""
        checkpoint()
        program, names = self._program, {**bound, "": ""}
        for name in scope.tensors:
            if name not in names:
                names[name] = program.names.unique(prefix + name)
            if names[name] and names[name] not in program.types:
                program.types[names[name]] = self._analysis.type_of(name, scope)
        fed = {info.name for info in scope.graph.inputs if info.name in bound} if prefix else program.inputs
        for constant in (each for each in scope.graph.constants if each.name not in fed):
            if program.dialect.semantics.is_variable(constant):
                program.variables.add(names[constant.name])
            else:
                program.stored[names[constant.name]] = constant
        for name, quantization in recorded_quantizations(scope.graph).items():
            program.quantizations.setdefault(names.get(name, ""), quantization)
        units = units_in_order(
            scope.nodes,
            [info.name for info in scope.graph.outputs],
            program.dialect,
            lambda name: to_info(self._analysis.type_of(name, scope))._replace(name=name),
        )
        awaited = {name for node, _ in units for name in node.control_inputs}
        for node, members in units:
            view = scope.view_of(node) if node is members[0] else None
            if isinstance(view, Call) and self._keeps_scales(node, view, names):
                self._add_call(node, view, prefix, names)
            else:
                self._add_step(Unit(node, members), view, prefix, names, awaited)
        return names

    def _add_step(
        self, unit: Unit, view: View | None, prefix: str, names: Mapping[str, str], awaited: Container[str]
    ) -> None:
        program, (node, members) = self._program, unit
        if held := constant_held_by(node, program.dialect):
            program.stored[names[node.outputs[0]]] = held
            return
        captured = dict.fromkeys(node.reads()[sum(map(bool, node.inputs)) :]) if node.attributes else ()
        inputs, outputs = (
            tuple(map(names.__getitem__, each)) for each in ((*node.inputs, *captured), node.outputs)
        )
        step = Step(node, tuple([prefix + member.id for member in members]), inputs, outputs, view)
        if not outputs or any(member.name in awaited for member in members):
            step.has_effect = not all(is_pure_throughout(member, program.dialect) for member in members)
        if not program.variables.isdisjoint(inputs):
            step.view, step.has_effect = None, not program.dialect.is_pure(node)
        program.steps.append(step)

    def _keeps_scales(self, node: Node, call: Call, outer: Mapping[str, str]) -> bool:
        """Whether a body records the same scales on its inputs and outputs as its caller does."""
        body: Graph = call.scope.graph
        inside, outside = recorded_quantizations(body), self._program.quantizations
        ends = (*zip(body.inputs, call.operand_names(node.inputs)), *zip(body.outputs, node.outputs))
        return all(inside.get(info.name) == outside.get(outer[name]) for info, name in ends)

    def _add_call(self, node: Node, call: Call, prefix: str, outer: Mapping[str, str]) -> None:
        body: Scope = call.scope
        arguments = [outer[name] for name in call.operand_names(node.inputs)]
        bound = {name: outer[name] for name in body.graph.captures() if name in outer}
        bound |= zip([info.name for info in body.graph.inputs], arguments)
        defaults = {constant.name for constant in body.graph.constants}
        bound |= {info.name: "" for info in body.graph.inputs[len(arguments) :] if info.name not in defaults}
        results = [(info.name, outer[name]) for info, name in zip(body.graph.outputs, node.outputs) if name]
        for inner, name in results:
            bound.setdefault(inner, name)
        names = self.add(body, f"{prefix}{node.id}/", bound)
        # A body may give one tensor twice, or give back an input.
        self._program.steps += [
            Step(node, (prefix + node.id,), (names[inner],), (name,), Elementwise("identity"))
            for inner, name in results
            if names[inner] != name
        ]
