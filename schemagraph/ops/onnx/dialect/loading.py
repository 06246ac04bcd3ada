"""What onnxruntime checks of a model as a whole when it loads it: inputs, versions and nested graphs."""

from collections.abc import Iterator, Sequence

from schemagraph.ir.codes import Code
from schemagraph.ir.errors import Framework, OpError, PortFault, qualified
from schemagraph.ir.extra import parsed_extra
from schemagraph.ir.findings import Finding, Findings
from schemagraph.ir.graph import Graph
from schemagraph.ir.subgraphs import Subgraph
from schemagraph.ir.types import TensorInfo, format_shape
from schemagraph.ops.dialect import dialect
from schemagraph.ops.onnx.dialect.versions import NEWEST_IR_VERSION, stated_ir_version
from schemagraph.wire.onnx_pb2 import OnnxType, OnnxValueInfo


def check_loading(subgraphs: Sequence[Subgraph], findings: Findings) -> None:
    """Report what stops an ONNX model from loading, though each of its nodes is in order."""
    findings.errors += _input_type_faults(subgraphs[0])
    _check_versions(subgraphs[0], findings)
    for subgraph in subgraphs:
        _check_imports(subgraph, subgraphs[0].graph, findings)
        findings.errors += _untyped_annotations(subgraph)
        findings.errors += _borrowed_outputs(subgraph) if subgraph.path else ()


def _check_versions(subgraph: Subgraph, findings: Findings) -> None:
    model = subgraph.graph
    if not model.file_extra:  # It was built in memory, and gets its versions when it is saved.
        return
    version = stated_ir_version(model)
    for what, is_stated in (("IR version", version is not None), ("opset", bool(model.opsets))):
        if not is_stated:
            reason = f"the model states no {what}; saving it again adds one"
            findings.errors.append(subgraph.blame(None, OpError(Code.MISSING_VERSION, reason)))
    if version is not None and version > NEWEST_IR_VERSION:
        reason = f"IR version {version} is newer than {NEWEST_IR_VERSION}, the newest known"
        findings.warnings.append(subgraph.blame(None, OpError(Code.NEWER_OPSET, reason)))


def _check_imports(subgraph: Subgraph, model: Graph, findings: Findings) -> None:
    """Blame the first node of each domain that its model or function does not import."""
    owner = subgraph
    while owner.outer:
        owner = owner.outer[0]
    if not owner.graph.opsets and (owner.graph is model or not model.file_extra):  # See `_check_versions`.
        return
    known, nodes = dialect(Framework.ONNX), subgraph.graph.nodes
    for domain in sorted({node.domain for node in nodes}.difference(dict(owner.graph.opsets))):
        node = next(node for node in nodes if node.domain == domain)
        importer = "model" if owner.graph is model else "function"
        reason = f"the {importer} does not import the domain of {qualified(domain, node.op)}"
        # The runtime imports the domains that it has ops for. A user's rule stands for such an op.
        if owner.graph is model and (domain in known.implied_versions or (domain, node.op) in known.rules):
            findings.warnings.append(subgraph.blame(node, OpError(Code.SPEC_VIOLATION, reason)))
        else:
            findings.errors.append(subgraph.blame(node, OpError(Code.MISSING_VERSION, reason)))


def _untyped_annotations(subgraph: Subgraph) -> Iterator[Finding]:
    """A tensor's type may be left out, but one that is given needs an element type."""
    graph = subgraph.graph
    is_function = subgraph.path and not subgraph.outer  # The runtime ignores a function's annotations.
    for info in () if is_function else (*graph.annotations, *graph.outputs):
        if not info.dtype and _lacks_element_type(info) and info.name in graph.connectivity.sources:
            source = graph.connectivity.sources[info.name]
            reason = f"the file declares {info.name!r} as a tensor with no element type"
            fault = PortFault(source.index, info.name)
            yield subgraph.blame(source.node, OpError(Code.OUTPUT_TYPE_MISMATCH, reason, output=fault))


def _lacks_element_type(info: TensorInfo) -> bool:
    """A type that is newer than this package has no `dtype` either, so the file's own record decides."""
    stated = parsed_extra(OnnxType, b"".join(parsed_extra(OnnxValueInfo, info.extra).type))
    return stated.HasField("tensor_type") and not stated.tensor_type.elem_type


def _borrowed_outputs(subgraph: Subgraph) -> Iterator[Finding]:
    """A nested graph may not hand back an outer tensor as it is, nor a function one of its inputs."""
    graph = subgraph.graph
    inputs = {info.name for info in graph.inputs}
    made = {*graph.connectivity.producers, *(each.name for each in graph.constants)}
    for index, name in enumerate(info.name for info in graph.outputs):
        is_borrowed = name not in inputs and _is_outside(name, subgraph) if subgraph.outer else name in inputs
        if is_borrowed and name not in made:
            reason = f"output {index} {name!r} comes from outside this graph; pass it through an Identity"
            yield subgraph.blame(None, OpError(Code.DANGLING_OUTPUT, reason, output=PortFault(index, name)))


def _is_outside(name: str, subgraph: Subgraph) -> bool:
    while subgraph.outer:
        subgraph = subgraph.outer[0]
        if name in subgraph.graph.connectivity.tensors:
            return True
    return False


def _input_type_faults(subgraph: Subgraph) -> Iterator[Finding]:
    """An input needs a type, and its default value must be of that type."""
    names = {info.name for info in subgraph.graph.inputs}
    defaults = {each.name: each for each in subgraph.graph.constants if each.name in names}
    for index, info in enumerate(subgraph.graph.inputs):
        if (default := defaults.get(info.name)) is None:
            if not (info.dtype or info.container):
                reason = f"input {index} {info.name!r} has no element type"
                yield subgraph.blame(
                    None, OpError(Code.UNTYPED_INPUT, reason, input=PortFault(index, info.name))
                )
            continue
        if not default.fits(info):
            reason = (
                f"it is {default.dtype} {format_shape(default.shape)}, "
                f"but the input that it is the default of is {info.dtype} {format_shape(info.shape)}"
            )
            yield subgraph.blame(default, OpError(Code.BAD_CONSTANT, reason))
