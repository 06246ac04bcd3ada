"""Takes out of a program whatever is known before the model runs."""

from schemagraph.ir.types import DataType
from schemagraph.ops.constness import find_constants
from schemagraph.ops.views import Sizes
from schemagraph.reports.layers.program import Program, Step
from schemagraph.reports.layers.records import formulas_in
from schemagraph.symbolic import Expr, follows_from_inputs

_VARIABLE_KINDS = ("variable", "read_variable")


def fold(program: Program) -> None:
    """Make recipes of the steps that give constants, and one `Sizes` step of each run of shape arithmetic."""
    nodes = [step.wired_node() for step in program.steps]
    is_frozen = _are_variables_frozen(program)
    by_node = {id(node): step for node, step in zip(nodes, program.steps)}
    known = {name for name, x in program.types.items() if x.has_known_values}.union(program.stored)
    program.constants, folded = find_constants(
        nodes,
        program.dialect,
        known.difference(program.inputs),
        folds=lambda node: _has_recipe(program, by_node[id(node)]),
        frozen_variables=is_frozen,
    )
    steps, program.steps = program.steps, []
    for position, step in enumerate(steps):
        if position in folded:
            program.recipes |= dict.fromkeys(filter(None, step.outputs), step)
        else:
            program.constants.difference_update(step.outputs)
            program.steps.append(_as_sizes(program, step))
    program.drop_dead_steps()


def _has_recipe(program: Program, step: Step) -> bool:
    """Whether the values of a step's outputs can be had, given those of its inputs."""
    if program.dialect.kind_of(step.node) in _VARIABLE_KINDS:
        return True
    if step.has_effect:
        return False
    results = [program.types[name] for name in step.outputs if name]
    if all(x.has_known_values for x in results):
        return True
    has_fixed_shapes = all(x.shape is not None and Expr not in map(type, x.shape) for x in results)
    return step.view is not None and has_fixed_shapes and not [*formulas_in(step.view)]


def _are_variables_frozen(program: Program) -> bool:
    """Variables are weights, unless a step may write to one."""
    kind_of = program.dialect.kind_of
    variables = {name for step in program.steps if kind_of(step.node) == "variable" for name in step.outputs}
    return bool(variables) and all(
        step.view or kind_of(step.node) in _VARIABLE_KINDS
        for step in program.steps
        if not variables.isdisjoint(step.inputs)
    )


def _as_sizes(program: Program, step: Step) -> Step:
    """A step whose elements are formulas in the model's input sizes needs none of its inputs."""
    x = program.types.get(step.outputs[0]) if len(step.outputs) == 1 and not step.has_effect else None
    if not (x and x.values and x.dtype in (DataType.INT32, DataType.INT64) and not x.guards):
        return step
    if not all(isinstance(value, int | Expr) and follows_from_inputs(value) for value in x.values):
        return step
    return Step(step.node, step.node_ids, (), step.outputs, Sizes(x.values))
