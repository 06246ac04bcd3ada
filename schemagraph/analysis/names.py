"""Faults in what a model declares, which inference has no need to notice: repeated names and the like."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter
from typing import Any

from schemagraph.analysis.places import Finding, Place
from schemagraph.analysis.state import Findings, Scope
from schemagraph.ir.codes import Code
from schemagraph.ir.errors import Framework, OpError, PortFault, qualified
from schemagraph.ir.types import format_shape

_name = attrgetter("name")


def check_names(places: Sequence[Place], scopes: Sequence[Scope], findings: Findings) -> None:
    """Report the faults in the names and declarations of every graph of a model."""
    definitions: dict[int, dict[str, int]] = {}
    visited = {id(scope.graph): scope.tensors for scope in scopes}
    for place in places:
        findings.errors += _repeated_inputs(place)
        findings.errors += _repeated_nodes(place)
        findings.warnings += _repeated_constants(place)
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


def _repeated_constants(place: Place) -> Iterator[Finding]:
    if repeats := _repeats(place.graph.constants):
        last = {constant.name: constant for constant in place.graph.constants}
        for name, count in repeats.items():
            reason = f"{count} constants are called {name!r}, and only the last is used"
            yield place.blame(last[name], OpError(Code.DUPLICATE_NAME, reason))


def _repeated_nodes(place: Place) -> Iterator[Finding]:
    # TFLite's nodes have no names of their own.
    repeats = _repeats(place.graph.nodes) if place.framework is not Framework.TFLITE else {}
    firsts: dict[str, tuple[str, ...]] = {}
    for node in place.graph.nodes if repeats else ():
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
        declared = default.shape if info.shape is None else info.shape
        if (
            (info.dtype or default.dtype) is not default.dtype
            or len(declared) != len(default.shape)
            or any(isinstance(dim, int) and dim != size for dim, size in zip(declared, default.shape))
        ):
            reason = (
                f"it is {default.dtype} {format_shape(default.shape)}, "
                f"but the input that it is the default of is {info.dtype} {format_shape(info.shape)}"
            )
            yield place.blame(default, OpError(Code.BAD_CONSTANT, reason))
