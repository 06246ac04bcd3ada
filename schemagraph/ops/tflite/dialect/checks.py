"""What LiteRT refuses that shapes do not depend on, such as the scales that a file stores on tensors."""

import math
import struct
from collections.abc import Container, Iterator

from schemagraph.ir.codes import Code
from schemagraph.ir.errors import Framework, OpError, PortFault
from schemagraph.ir.graph import Graph, Node
from schemagraph.ir.types import Shape, TensorInfo, format_shape
from schemagraph.ops.checks import Checks, ConstantRules, TypeOf
from schemagraph.ops.dialect import dialect
from schemagraph.ops.op import Fault
from schemagraph.ops.tflite.common import NARROW, QUANTIZED
from schemagraph.ops.tflite.operands import Kernel, Operand
from schemagraph.ops.tflite.quantization import CHECKS

_ADDRESSABLE_BITS = 8 * 2**64

# The inputs that a kernel reads before the model runs.
_CONSTANT_INPUTS = {"DENSIFY": (0,), "REDUCE_WINDOW": (2, 3, 4)}

# Other runtimes do without a bias, so these ops' rules give shapes all the same.
_NEED_BIAS = ("CONV_2D", "DEPTHWISE_CONV_2D")


class TfliteChecks(Checks):
    constants = ConstantRules(may_have_spare_bytes=True)

    def needs_unique_name(self, node: Node) -> bool:
        return False  # The file has no names for nodes.

    def graph_faults(self, graph: Graph, type_of: TypeOf) -> Iterator[tuple[Node | None, OpError]]:
        return _stored_faults(graph, type_of)


def _stored_faults(graph: Graph, inferred: TypeOf) -> Iterator[tuple[Node | None, OpError]]:
    """Each fault with its node. The runtime checks every tensor on loading, even one that no node uses."""
    infos = {info.name: info for info in (*graph.annotations, *graph.outputs, *graph.inputs)}
    unloadable = set()
    for info in infos.values():
        if error := _shape_fault(info) or _parameter_fault(info):
            unloadable.add(info.name)
            yield _blamed(graph, info.name), error
    constants = {each.name: each for each in graph.constants}
    fed_scalars = {info.name for info in graph.inputs if info.shape == ()}.difference(constants)
    scaled = {name for name, info in infos.items() if info.quantization or info.dtype in QUANTIZED}
    scaled.update(name for name, each in constants.items() if each.dtype in QUANTIZED or each.dtype in NARROW)

    def operand(side: str, position: int, name: str) -> Operand:
        type_, info = inferred(name), infos.get(name)
        stored = info or constants.get(name) or TensorInfo()
        shape = constants[name].shape if name in constants else type_.shape
        return Operand(side, position, name, type_.dtype or stored.dtype, shape, info and info.quantization)

    for node in graph.nodes:
        names = (*node.inputs, *node.outputs)
        if node.op in _NEED_BIAS and not node.domain and not any(node.inputs[2:]):
            yield node, OpError(Code.MISSING_INPUT, "input 2 (bias) is required", input=PortFault(2))
        for index in _missing_constants(node, constants, fed_scalars):
            reason = f"input {index} {node.inputs[index]!r} must be a constant"
            yield node, OpError(Code.BAD_VALUE, reason, input=PortFault(index, node.inputs[index]))
        if (
            node.op in CHECKS
            and not scaled.isdisjoint(names)
            and unloadable.isdisjoint(names)
            and _is_wired(node)
        ):
            inputs = [operand("input", *pair) for pair in enumerate(node.inputs)]
            outputs = [operand("output", *pair) for pair in enumerate(node.outputs)]
            yield from ((node, error) for error in _kernel_faults(Kernel(node, inputs, outputs)))


def _missing_constants(node: Node, constants: Container[str], fed_scalars: Container[str]) -> list[int]:
    """The inputs whose values the kernel needs before the model runs, and cannot have by then."""
    if node.op == "CONCATENATION" and not node.domain:  # It joins scalars in advance, or not at all.
        return [index for index, name in enumerate(node.inputs) if name in fed_scalars]
    needed = () if node.domain else _CONSTANT_INPUTS.get(node.op, ())
    return [index for index in needed if index < len(node.inputs) and node.inputs[index] not in constants]


def _is_wired(node: Node) -> bool:
    """Whether a builtin has as many inputs and outputs as its signature asks. Inference reports it if not."""
    signature = dialect(Framework.TFLITE).signature(node.domain, node.op, node.version)
    if node.domain or not signature:
        return False
    (fewest_in, most_in), (fewest_out, most_out) = signature.input_count, signature.output_count
    return fewest_in <= len(node.inputs) <= most_in and fewest_out <= len(node.outputs) <= most_out


def _kernel_faults(kernel: Kernel) -> list[OpError]:
    try:
        for check in CHECKS[kernel.node.op]:
            check(kernel)
    except Fault as fault:
        return [fault.error]
    return kernel.warnings


def _blamed(graph: Graph, name: str) -> Node | None:
    """The node that produces a tensor, or else the first that reads it."""
    port = graph.connectivity.sources.get(name) or next(iter(graph.connectivity.destinations(name)), None)
    return port and port.node


def _shape_fault(info: TensorInfo) -> OpError | None:
    """The runtime counts bytes by the stored shape, which `extra` holds if it has a negative size."""
    if not (info.dtype and (bits := info.dtype.bits)):
        return None
    shape: Shape = (
        struct.unpack_from(f"<{len(info.extra) // 4}i", info.extra) if info.extra else info.shape or ()
    )
    if info.extra or math.prod([dim for dim in shape if isinstance(dim, int)]) * bits >= _ADDRESSABLE_BITS:
        reason = (
            f"tensor {info.name!r} is stored with shape {format_shape(shape)}, whose bytes cannot be counted"
        )
        return OpError(Code.BAD_VALUE, reason)
    return None


def _parameter_fault(info: TensorInfo) -> OpError | None:
    if not info.quantization:
        return None
    (scales, zero_points, axis), shape = info.quantization, info.shape
    if len(scales) != len(zero_points):
        fault = f"{len(scales)} scales and {len(zero_points)} zero points"
    elif axis < 0 or (shape and axis >= len(shape)):
        fault = f"shape {format_shape(shape)}, but its scales run along axis {axis}"
    elif len(scales) > 1 and shape and isinstance(shape[axis], int) and shape[axis] != len(scales):
        fault = f"size {shape[axis]} on axis {axis}, but {len(scales)} scales along it"
    else:
        return None
    return OpError(Code.BAD_QUANTIZATION, f"tensor {info.name!r} has {fault}")
