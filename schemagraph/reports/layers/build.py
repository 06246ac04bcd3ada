"""Makes the layers of an analysed graph."""

from schemagraph.bulk import collection_paused
from schemagraph.inference.analysis import Analysis
from schemagraph.inference.constraints import as_constraints
from schemagraph.inference.domains import add_uses, settled_roles
from schemagraph.ir.reach import functions_called
from schemagraph.ops.roles import Uses
from schemagraph.reports.layers.absorbing import absorb
from schemagraph.reports.layers.bypassing import bypass
from schemagraph.reports.layers.constants import ConstantValues
from schemagraph.reports.layers.decoding import decode
from schemagraph.reports.layers.folding import fold
from schemagraph.reports.layers.inlining import inlined
from schemagraph.reports.layers.program import Program
from schemagraph.reports.layers.records import Recorder
from schemagraph.reports.layers.result import Layers


@collection_paused
def layers_of(analysis: Analysis, fuse: bool = True) -> Layers:
    """The layers of a model that has no errors."""
    if analysis.findings.errors:
        analysis.result().raise_for_errors()
    program = inlined(analysis)
    decode(program)
    _find_roles(program)
    fold(program)
    if fuse:
        bypass(program)
        absorb(program)
    recorder = Recorder(program)
    ends = (name for step in program.steps for name in (*step.inputs, *step.outputs) if name)
    names = dict.fromkeys((*program.inputs, *ends, *program.outputs))
    layers = Layers.trusted(
        layers=tuple(map(recorder.layer, program.steps)),
        tensors=tuple(map(recorder.tensor, names)),
        inputs=program.inputs,
        outputs=program.outputs,
        constants=tuple(name for name in names if name in program.constants),
        variables=tuple(name for name in names if name in program.variables),
        constraints=as_constraints(analysis.requirements),
        exact_while=as_constraints(analysis.limits),
        functions=functions_called(analysis.graph, [step.node for step in program.steps if not step.view]),
    )
    return layers.with_values(ConstantValues(program))


def _find_roles(program: Program) -> None:
    uses = Uses(program.types)
    for step in program.steps:
        if step.view:
            uses.inputs, uses.outputs = step.inputs, step.outputs
            step.view.roles(uses)
        else:
            add_uses(uses, step.wired_node(), None, program.dialect)
    program.roles = dict(settled_roles(uses))
