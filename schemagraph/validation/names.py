"""Faults in what a model declares, which inference has no need to notice: repeated names and the like."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter
from typing import Any

from schemagraph.inference.places import Finding, Place
from schemagraph.inference.state import Findings, Scope
from schemagraph.ir.codes import Code
from schemagraph.ir.constant import Constant
from schemagraph.ir.errors import Framework, OpError, PortFault, qualified
from schemagraph.ir.types import TensorInfo, format_shape

_name = attrgetter("name")


def check_names(places: Sequence[Place], scopes: Sequence[Scope], findings: Findings) -> None:
    """Report the faults in the names and declarations of every graph of a model."""
    definitions: dict[int, dict[str, int]] = {}
    visited = {id(scope.graph): scope.tensors for scope in scopes}
    for place in places:
        findings.errors += _repeated_inputs(place)
        findings.errors += _repeated_nodes(place)
        _check_repeated_constants(place, findings)
        if place.framework is Framework.TENSORFLOW:
            findings.errors += _dangling_control_inputs(place)
        elif place.outer:
            findings.errors += _redefinitions(place, visited, definitions)
    findings.errors += _repeated_functions(places[0])
    if places[0].framework is Framework.ONNX:
        findings.errors += _input_types(places[0])


def _repeats(items: Sequence[Any]) -> dict[str, int]:
    if len(items) < 2 or len(set(map(_name, items))) == len(items):
        return {}
    return {name: count for name, count in Counter(map(_name, items)).items() if name and count > 1}


def _repeated_inputs(place: Place) -> Iterator[Finding]:
    for name, count in _repeats(place.graph.inputs).items():
        yield place.blame(None, OpError(Code.DUPLICATE_NAME, f"{count} inputs are called {name!r}"))


def _check_repeated_constants(place: Place, findings: Findings) -> None:
    groups: dict[str, list[Constant]] = {name: [] for name in _repeats(place.graph.constants)}
    for constant in place.graph.constants if groups else ():
        groups.get(constant.name, []).append(constant)
    for name, group in groups.items():
        is_error = len({(each.dtype, each.shape) for each in group}) > 1
        reason = f"{len(group)} constants are called {name!r}, and "
        reason += "their types differ" if is_error else "only the last is used"
        found = findings.errors if is_error else findings.warnings
        found.append(place.blame(group[-1], OpError(Code.DUPLICATE_NAME, reason)))


def _repeated_nodes(place: Place) -> Iterator[Finding]:
    # TFLite's nodes have no names of their own.
    repeats = _repeats(place.graph.nodes) if place.framework is not Framework.TFLITE else {}
    firsts: dict[str, tuple[str, ...]] = {}
    for node in place.graph.nodes if repeats else ():
        if node.op == "Constant" and place.framework is Framework.ONNX:
            continue  # It becomes an initializer before the runtime compares names.
        # A node that repeats the outputs as well is already blamed for those.
        if node.name in firsts and set(firsts[node.name]).isdisjoint(node.outputs):
            reason = f"{repeats[node.name]} nodes are called {node.name!r}"
            yield place.blame(node, OpError(Code.DUPLICATE_NAME, reason))
        elif node.name in repeats:
            firsts[node.name] = node.outputs


def _repeated_functions(place: Place) -> Iterator[Finding]:
    keys = Counter((each.domain, each.name, each.overload) for each in place.graph.functions)
    for (domain, name, _), count in keys.items():
        if count > 1:
            reason = f"{count} functions are called {qualified(domain, name)!r}"
            yield place.blame(None, OpError(Code.DUPLICATE_NAME, reason))


def _dangling_control_inputs(place: Place) -> Iterator[Finding]:
    graph = place.graph
    if waiting := [node for node in graph.nodes if node.control_inputs]:
        known = {*map(_name, graph.nodes), *map(_name, graph.inputs), *map(_name, graph.constants)}
        for node in waiting:
            for name in node.control_inputs:
                if name not in known and f"{name}:0" not in known:
                    yield place.blame(
                        node, OpError(Code.DANGLING_INPUT, f"control input {name!r} is no node")
                    )


def _redefinitions(
    place: Place, visited: Mapping[int, Mapping[str, int]], definitions: dict[int, dict[str, int]]
) -> Iterator[Finding]:
    """A nested graph may not produce a tensor that is already visible from outside."""
    produced = [name for node in place.graph.nodes for name in node.outputs if name]
    link = place.outer
    while link:
        outer, position = link
        link = outer.outer
        if (names := visited.get(id(outer.graph))) and names.keys().isdisjoint(produced):
            continue
        if (defined := definitions.get(id(outer))) is None:
            graph = outer.graph
            defined = {name: at for at, node in enumerate(graph.nodes) for name in node.outputs if name}
            defined.update(dict.fromkeys(map(_name, (*graph.inputs, *graph.constants)), -1))
            definitions[id(outer)] = defined
        for node in place.graph.nodes:
            for index, name in enumerate(node.outputs):
                if defined.get(name, position) < position:
                    reason = f"output {index} {name!r} is already defined outside this graph"
                    yield place.blame(
                        node, OpError(Code.DUPLICATE_PRODUCER, reason, output=PortFault(index, name))
                    )


def _input_types(place: Place) -> Iterator[Finding]:
    """An input needs a type, and its default value must be of that type."""
    names = set(map(_name, place.graph.inputs))
    defaults = {each.name: each for each in place.graph.constants if each.name in names}
    for index, info in enumerate(place.graph.inputs):
        if (default := defaults.get(info.name)) is None:
            if not (info.dtype or info.container):
                reason = f"input {index} {info.name!r} has no element type"
                yield place.blame(
                    None, OpError(Code.UNTYPED_INPUT, reason, input=PortFault(index, info.name))
                )
            continue
        if not fits_default(info, default):
            reason = (
                f"it is {default.dtype} {format_shape(default.shape)}, "
                f"but the input that it is the default of is {info.dtype} {format_shape(info.shape)}"
            )
            yield place.blame(default, OpError(Code.BAD_CONSTANT, reason))


def fits_default(info: TensorInfo, default: Constant) -> bool:
    """True when an input's default value is of the type that the input declares."""
    declared = default.shape if info.shape is None else info.shape
    return (
        (info.dtype or default.dtype) is default.dtype
        and len(declared) == len(default.shape)
        and not any(isinstance(dim, int) and dim != size for dim, size in zip(declared, default.shape))
    )
