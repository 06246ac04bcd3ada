"""What TensorFlow refuses in a graph as a whole, whatever its shapes."""

from collections import defaultdict
from collections.abc import Iterator

from schemagraph.ir.errors import Framework, OpError, ParameterFault, PortFault
from schemagraph.ir.extra import parsed_extra
from schemagraph.ir.graph import Attribute, AttributeKind, Graph, Node
from schemagraph.ir.topology import schedule
from schemagraph.ops import Code
from schemagraph.ops.checks import Checks, ConstantRules, TypeOf
from schemagraph.ops.dialect import dialect
from schemagraph.ops.tensorflow.definitions import Definition, definition
from schemagraph.ops.tensorflow.dialect.conventions import (
    ENTER_OPS,
    EXIT_OPS,
    FEEDBACK_OPS,
    LEGAL_NAME,
    MISSING_PEERS,
    REFERENCE,
)
from schemagraph.wire.tensorflow_pb2 import TfGraph, TfValue

Faults = Iterator[tuple[Node, OpError]]


class TensorFlowChecks(Checks):
    constants = ConstantRules(has_separate_dtype=True)

    def graph_faults(self, graph: Graph, type_of: TypeOf) -> Faults:
        return _import_faults(graph, type_of)


def _import_faults(graph: Graph, type_of: TypeOf) -> Faults:
    """The faults in the outermost graph. A function's body is not imported until it is called."""
    if graph.extra:
        return
    producer = parsed_extra(TfGraph, graph.file_extra).versions.producer
    by_op: dict[str, list[Node]] = defaultdict(list)
    for node in graph.nodes:
        by_op[node.op].append(node)
        if not LEGAL_NAME.fullmatch(node.name) and node.name:
            yield node, OpError(Code.BAD_ATTRIBUTE, f"TensorFlow does not allow the name {node.name!r}")
        for attribute in node.attributes:
            if (attribute.extra or attribute.name == MISSING_PEERS) and (error := _fault_in(attribute)):
                yield node, error
    for op, nodes in by_op.items():
        if not (known := definition(op)):
            continue
        if 0 < known.removed_in <= producer:
            reason = (
                f"{op} was removed in GraphDef version {known.removed_in}, and this is version {producer}"
            )
            yield from ((node, OpError(Code.OPSET_MISMATCH, reason)) for node in nodes)
        if any(each.is_reference for each in known.inputs):
            yield from (
                (node, error) for node in nodes for error in _values_for_references(graph, node, known)
            )
        if ("", op) not in dialect(Framework.TENSORFLOW).rules:
            yield from (
                (node, error) for node in nodes for error in _faults_of_unchecked(node, known, type_of)
            )
    yield from _control_cycles(graph)
    if not by_op.keys().isdisjoint(ENTER_OPS | EXIT_OPS):
        yield from _mixed_frames(graph)


def _fault_in(attribute: Attribute) -> OpError | None:
    if attribute.name == MISSING_PEERS:
        peers = ", ".join(map(repr, attribute.strings))
        return OpError(Code.DANGLING_INPUT, f"it is colocated with {peers}, which the graph lacks")
    if attribute.kind is AttributeKind.DTYPE:
        stored = parsed_extra(TfValue, attribute.extra)
        if max([stored.type, *stored.list.type]) > REFERENCE:
            reason = f"attribute {attribute.name!r} is a reference type, which no attribute may be"
            return OpError(Code.BAD_ATTRIBUTE, reason, ParameterFault(attribute.name))
    return None


def _values_for_references(graph: Graph, node: Node, known: Definition) -> Iterator[OpError]:
    """An op that changes a variable must be given the variable, and not a constant that has replaced it."""
    for index, (name, argument) in enumerate(zip(node.inputs, known.per_tensor(known.inputs, node))):
        if argument.is_reference and _is_value(graph, name):
            reason = f"input {index} {name!r} is a value, but {node.op} takes a reference to a variable"
            yield OpError(Code.DTYPE_MISMATCH, reason, input=PortFault(index, name))


def _is_value(graph: Graph, tensor: str) -> bool:
    """True when a tensor is provably no reference."""
    if not (source := graph.connectivity.sources.get(tensor)):
        return tensor in _without_producers(graph)
    node, index = source
    known = definition(node.op)
    outputs = known.per_tensor(known.outputs, node) if known else []
    return index < len(outputs) and not outputs[index].is_reference


def _without_producers(graph: Graph) -> list[str]:
    return [info.name for info in graph.inputs] + [constant.name for constant in graph.constants]


def _faults_of_unchecked(node: Node, known: Definition, type_of: TypeOf) -> Iterator[OpError]:
    """An op that has no rule must still meet its definition."""
    missing = [name for name, spec in known.attributes.items() if spec.required]
    missing = [name for name in missing if all(each.name != name for each in node.attributes)]
    for name in missing:
        yield OpError(Code.MISSING_ATTRIBUTE, f"attribute {name!r} is required", ParameterFault(name))
    if missing:
        return
    attribute = known.attributes_of(node)
    if (count := sum(each.length(attribute) or 0 for each in known.inputs)) != len(node.inputs):
        yield OpError(Code.INPUT_COUNT, f"this {node.op} takes {count} inputs, but has {len(node.inputs)}")
        return
    dtypes = [dtype for each in known.inputs for dtype in each.dtypes(attribute)]
    for index, (name, dtype) in enumerate(zip(node.inputs, dtypes)):
        if dtype and (given := type_of(name).dtype) and given is not dtype:
            reason = f"input {index} {name!r} is {given}, but this {node.op} takes {dtype}"
            yield OpError(Code.DTYPE_MISMATCH, reason, input=PortFault(index, name))


def _control_cycles(graph: Graph) -> Faults:
    """Inference follows tensors, so it misses a cycle that a control input closes."""
    if not any(node.control_inputs for node in graph.nodes):
        return
    positions = {node.name: at for at, node in enumerate(graph.nodes)}
    waiting_ahead = {
        at
        for at, node in enumerate(graph.nodes)
        if any(positions.get(name, -1) >= at for name in node.control_inputs)
    }
    for cycle in schedule(graph.nodes, graph.framework).cycles if waiting_ahead else ():
        for at in sorted(waiting_ahead.intersection(cycle)):
            yield graph.nodes[at], OpError(Code.CYCLE, "it waits for a node that depends on it")


def _mixed_frames(graph: Graph) -> Faults:
    """Tensors go into a TensorFlow 1 loop only through an Enter, and out only through an Exit."""
    # The loops around each tensor and each node's control output, outermost first.
    frames: dict[str, tuple[str, ...]] = dict.fromkeys(_without_producers(graph), ())
    for node in map(graph.nodes.__getitem__, schedule(graph.nodes, graph.framework).order):
        sources = [*node.inputs, *(f"^{name}" for name in node.control_inputs)]
        around = {frames[name] for name in sources if name in frames} if sources else {()}
        if len(around) > 1:
            names = " and ".join(sorted(repr(each[-1]) if each else "no loop" for each in around))
            yield node, OpError(Code.DANGLING_INPUT, f"its inputs come from different loops: {names}")
        elif around == {()} and node.op in EXIT_OPS:
            yield node, OpError(Code.DANGLING_INPUT, "its input is in no loop that it could leave")
        elif around and node.op not in FEEDBACK_OPS:
            [frame] = around
            if node.op in ENTER_OPS:
                frame = (*frame, str(node.attribute("frame_name")))
            elif node.op in EXIT_OPS:
                frame = frame[:-1]
            frames |= dict.fromkeys((*node.outputs, f"^{node.name}"), frame)
