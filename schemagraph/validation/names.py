"""Faults in what a model declares, which inference does not notice: repeated names and the like."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter
from typing import Any

from schemagraph.inference.state import Scope
from schemagraph.ir.codes import Code
from schemagraph.ir.constant import Constant
from schemagraph.ir.errors import OpError, PortFault, qualified
from schemagraph.ir.findings import Finding, Findings
from schemagraph.ir.subgraphs import Subgraph
from schemagraph.ops.dialect import dialect

_name = attrgetter("name")


def check_names(subgraphs: Sequence[Subgraph], scopes: Sequence[Scope], findings: Findings) -> None:
    """Report the faults in the names and declarations of every graph of a model."""
    definitions: dict[int, dict[str, int]] = {}
    visited = {id(scope.graph): scope.tensors for scope in scopes}
    for subgraph in subgraphs:
        findings.errors += _repeated_inputs(subgraph)
        findings.errors += _repeated_nodes(subgraph)
        _check_repeated_constants(subgraph, findings)
        findings.errors += _dangling_control_inputs(subgraph)
        findings.errors += _redefinitions(subgraph, visited, definitions) if subgraph.outer else ()
    findings.errors += _repeated_functions(subgraphs[0])


def _repeats(items: Sequence[Any]) -> dict[str, int]:
    if len(items) < 2 or len(set(map(_name, items))) == len(items):
        return {}
    return {name: count for name, count in Counter(map(_name, items)).items() if name and count > 1}


def _repeated_inputs(subgraph: Subgraph) -> Iterator[Finding]:
    for name, count in _repeats(subgraph.graph.inputs).items():
        yield subgraph.blame(None, OpError(Code.DUPLICATE_NAME, f"{count} inputs are called {name!r}"))


def _check_repeated_constants(subgraph: Subgraph, findings: Findings) -> None:
    groups: dict[str, list[Constant]] = {name: [] for name in _repeats(subgraph.graph.constants)}
    for constant in subgraph.graph.constants if groups else ():
        groups.get(constant.name, []).append(constant)
    for name, group in groups.items():
        is_error = len({(each.dtype, each.shape) for each in group}) > 1
        reason = f"{len(group)} constants are called {name!r}, and "
        reason += "their types differ" if is_error else "only the last is used"
        found = findings.errors if is_error else findings.warnings
        found.append(subgraph.blame(group[-1], OpError(Code.DUPLICATE_NAME, reason)))


def _repeated_nodes(subgraph: Subgraph) -> Iterator[Finding]:
    repeats, checks = _repeats(subgraph.graph.nodes), dialect(subgraph.framework).checks
    firsts: dict[str, tuple[str, ...]] = {}
    for node in filter(checks.needs_unique_name, subgraph.graph.nodes) if repeats else ():
        # A node that repeats the outputs as well is already blamed for those.
        if node.name in firsts and set(firsts[node.name]).isdisjoint(node.outputs):
            reason = f"{repeats[node.name]} nodes are called {node.name!r}"
            yield subgraph.blame(node, OpError(Code.DUPLICATE_NAME, reason))
        elif node.name in repeats:
            firsts[node.name] = node.outputs


def _repeated_functions(subgraph: Subgraph) -> Iterator[Finding]:
    keys = Counter((each.domain, each.name, each.overload) for each in subgraph.graph.functions)
    for (domain, name, _), count in keys.items():
        if count > 1:
            reason = f"{count} functions are called {qualified(domain, name)!r}"
            yield subgraph.blame(None, OpError(Code.DUPLICATE_NAME, reason))


def _dangling_control_inputs(subgraph: Subgraph) -> Iterator[Finding]:
    graph = subgraph.graph
    if waiting := list(filter(attrgetter("control_inputs"), graph.nodes)):
        full_name = dialect(subgraph.framework).conventions.full_tensor_name
        known = {*map(_name, graph.nodes), *map(_name, graph.inputs), *map(_name, graph.constants)}
        for node in waiting:
            for name in node.control_inputs:
                if name not in known and full_name(name) not in known:
                    yield subgraph.blame(
                        node, OpError(Code.DANGLING_INPUT, f"control input {name!r} is no node")
                    )


def _redefinitions(
    subgraph: Subgraph, visited: Mapping[int, Mapping[str, int]], definitions: dict[int, dict[str, int]]
) -> Iterator[Finding]:
    """A nested graph may not produce a tensor that is already visible from outside."""
    produced = [name for node in subgraph.graph.nodes for name in node.outputs if name]
    link = subgraph.outer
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
        for node in subgraph.graph.nodes:
            for index, name in enumerate(node.outputs):
                if defined.get(name, position) < position:
                    reason = f"output {index} {name!r} is already defined outside this graph"
                    yield subgraph.blame(
                        node, OpError(Code.DUPLICATE_PRODUCER, reason, output=PortFault(index, name))
                    )
