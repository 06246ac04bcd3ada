"""The largest leading part of a model that a target can run."""

from collections.abc import Container

from schemagraph.inference.analysis import Analysis
from schemagraph.ir.graph import Node
from schemagraph.ir.info import Dim, InfoDef, Input, Output
from schemagraph.ir.target import TargetLimits
from schemagraph.validation.targets.operands import DeviceGraph


def leading_part(
    analysis: Analysis, device: DeviceGraph, unfit: Container[str], profile: TargetLimits
) -> tuple[InfoDef | None, int]:
    """The cut that keeps every node that fits and needs none that does not, and how many those are."""
    graph = analysis.graph
    ready = {info.name for info in graph.inputs} | {constant.name for constant in graph.constants}
    waiting = {node.name for node in device.nodes}
    part = []
    for node in device.nodes:
        fits = node.id not in unfit and node.op not in device.dialect.conventions.loop_entry_ops
        if fits and ready.issuperset(node.reads()) and waiting.isdisjoint(node.control_inputs):
            part.append(node)
            ready.update(node.outputs)
            waiting.discard(node.name)
    inside = set(map(id, part))
    wanted = {name for node in device.nodes if id(node) not in inside for name in node.reads()}
    wanted.update(info.name for info in graph.outputs)
    outputs: list[str] = []
    needed: set[str] = set()
    count = 0
    for node in reversed(part):
        leaving = [name for name in node.outputs if name in wanted and name not in device.sources]
        if leaving and _stays_behind(node, device, profile):
            wanted.update(node.reads())
            leaving = []
        if leaving or not needed.isdisjoint(node.outputs):
            outputs += reversed(leaving)
            needed.update(node.reads())
            count += 1
    if not outputs:
        return None, 0
    inputs = [Input(name, _hints(analysis, name)) for name in analysis.inputs.types if name in needed]
    return InfoDef.trusted(input=tuple(inputs), output=tuple(map(Output, reversed(outputs)))), count


def _stays_behind(node: Node, device: DeviceGraph, profile: TargetLimits) -> bool:
    """The device gives out quantized tensors, so a dequantize node belongs with those that read it."""
    return profile.folds_quantization and device.kind_of(node) == "dequantize"


def _hints(analysis: Analysis, name: str) -> tuple[Dim, ...]:
    """The sizes that the caller gave or the whole model forces, since the verdict holds only for those."""
    declared = next(info.shape for info in analysis.graph.inputs if info.name == name)
    sizes = enumerate(zip(declared or (), analysis.type_of(name).shape or ()))
    return tuple(Dim(axis, size) for axis, (dim, size) in sizes if isinstance(size, int) and size != dim)
