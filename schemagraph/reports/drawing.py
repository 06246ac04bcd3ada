"""Pictures of a graph, or of a part of it: shapes on the edges, colours by domain, and faults marked."""

from __future__ import annotations

import re
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from schemagraph.exceptions import GraphError, LimitError, suggest
from schemagraph.inference.inputs import Shapes, Sizes
from schemagraph.inference.result import InferenceResult
from schemagraph.ir.errors import OpError, OpErrors, qualified
from schemagraph.ir.findings import is_graph
from schemagraph.ir.graph import Graph, Node
from schemagraph.ir.topology import in_order
from schemagraph.ir.types import Domain, TensorInfo
from schemagraph.ops.constness import find_constants, stored_constants
from schemagraph.ops.dialect import dialect
from schemagraph.reports.boxes import Box, fold, shortcuts
from schemagraph.reports.dot import Drawing, label, left_aligned, shortened, statement
from schemagraph.validation.validate import ValidationReport, examine

if TYPE_CHECKING:
    from schemagraph.validation.targets.profile import Target

__all__ = ["Drawing", "draw"]

MAX_BOXES = 2000

_MOST_ENDS = 6  # Inputs or outputs that get a shape each.
_MAIN_KINDS = ("conv", "conv_transpose", "matmul", "softmax", "max_pool", "average_pool", "branch", "loop")
_COLOURS = {  # For a line, and for a fill.
    Domain.TENSOR: ("#57606a", "#f6f8fa"),
    Domain.FEATURE: ("#0969da", "#ddf4ff"),
    Domain.FILTER: ("#1a7f37", "#dafbe1"),
    Domain.DEPTHWISE_FILTER: ("#0e7c86", "#d3f5f0"),
    Domain.BIAS: ("#8250df", "#fbefff"),
}
_ERROR = {"color": "#cf222e", "fillcolor": "#ffebe9", "penwidth": "2.5"}
_WARNING = {"color": "#bf8700", "fillcolor": "#fff8c5", "penwidth": "2"}
_HEADER = (
    statement("graph", bgcolor="white", ranksep="0.25", nodesep="0.3", pad="0.15"),
    statement("node", shape="box", style="rounded,filled", fontname="Helvetica", fontsize="11", height="0.3"),
    statement("edge", fontname="Helvetica", fontsize="9", arrowsize="0.6"),
)


@runtime_checkable
class Match(Protocol):
    """One of the results of `match`."""

    @property
    def node_ids(self) -> Sequence[str]: ...


def draw(
    graph: Graph,
    nodes: Match | Iterable[str] | None = None,
    *,
    around: str | OpErrors | Iterable[str | OpErrors] | None = None,
    radius: int = 2,
    max_boxes: int = 32,
    target: Target | None = None,
    dims: Sizes | None = None,
    shapes: Shapes | None = None,
) -> Drawing:
    """A picture of `graph`; or of a match or some node ids; or of what is within `radius` edges of `around`.

    Nodes are folded into at most `max_boxes` boxes. The faults marked are those that `validate` finds.
    """
    if not 2 <= max_boxes <= MAX_BOXES:
        raise LimitError(f"a picture has from 2 to {MAX_BOXES:,} boxes, not {max_boxes}")
    ordered = in_order(graph.nodes, graph.framework)
    centres = _named(ordered, [around] if isinstance(around, str | OpErrors) else around or ())
    shown = ordered
    if nodes is not None or around is not None:
        ids = (
            nodes.node_ids if isinstance(nodes, Match) else [nodes] if isinstance(nodes, str) else nodes or ()
        )
        chosen = _named(ordered, ids) | _neighbourhood(ordered, centres, radius)
        shown = [node for node in ordered if id(node) in chosen]
        if not shown:
            raise GraphError("there are no nodes to draw")
    report, result, _ = examine(graph, target, dims, shapes)
    return _Picture(graph, shown, centres, report, result).drawing(max_boxes)


def _named(nodes: Sequence[Node], names: Iterable[str | OpErrors]) -> set[int]:
    """The `id` of each node that is named or at fault, or else that makes or reads a tensor so named."""
    by_id: dict[str, list[Node]] = defaultdict(list)
    by_tensor: dict[str, list[Node]] = defaultdict(list)
    for node in nodes if (names := list(names)) else ():
        by_id[node.id].append(node)
        for tensor in filter(None, (*node.inputs, *node.outputs)):
            by_tensor[tensor].append(node)
    found: list[Node] = []
    for name in names:
        if isinstance(name, OpErrors):
            tensors = (port.name for error in name.errors if (port := error.input or error.output))
            culprit = (*name.op.path, name.op.node_id)[0]
            found += by_id.get(culprit) or by_tensor.get(culprit) or by_tensor.get(next(tensors, ""), [])
        elif name in by_id or name in by_tensor:
            found += by_id.get(name) or by_tensor[name]
        else:
            raise GraphError(f"there is no node or tensor {name!r}{suggest(name, by_id)}")
    return set(map(id, found))


def _neighbourhood(nodes: Sequence[Node], centres: set[int], radius: int) -> set[int]:
    """The `id` of each node that is at most `radius` edges before one of `centres`, or after one."""
    near = set(centres)
    for forwards in (True, False):
        distances: dict[str, int] = {}
        for node in nodes if forwards else reversed(nodes):
            before, after = (node.reads(), node.outputs) if forwards else (node.outputs, node.reads())
            reached = [distances[name] + 1 for name in before if name in distances]
            if (distance := 0 if id(node) in centres else min(reached, default=radius + 1)) <= radius:
                near.add(id(node))
                distances.update((name, min(distance, distances.get(name, radius))) for name in after if name)
    return near


class _Picture:
    def __init__(
        self,
        graph: Graph,
        shown: Sequence[Node],
        centres: set[int],
        report: ValidationReport,
        result: InferenceResult,
    ) -> None:
        self._graph, self._centres, self._result = graph, centres, result
        self._faults: dict[str, list[tuple[bool, OpError]]] = defaultdict(list)
        for is_error, findings in ((True, report.errors), (False, report.warnings)):
            for op, _, errors in findings:
                culprit = (*op.path, op.node_id)[0] if op.path or not is_graph(op) else ""
                self._faults[culprit] += [(is_error, error) for error in errors]
        # A node that only holds a value is drawn as the constant that it is.
        ops, ordered = dialect(graph.framework), in_order(graph.nodes, graph.framework)

        def only_holds(node: Node) -> bool:
            kind = ops.kind_of(node)
            is_marked = node.id in self._faults or id(node) in centres
            return (kind == "constant" or (kind == "identity" and bool(node.inputs))) and not is_marked

        stored = stored_constants(graph, fed=result.inputs)
        self._constants, folded = find_constants(ordered, ops, stored, folds=only_holds)
        holders = {id(ordered[position]) for position in folded}
        self._nodes = [node for node in shown if id(node) not in holders] or list(shown)
        self._lines: list[str] = []

    def drawing(self, max_boxes: int) -> Drawing:
        marked = {
            position
            for position, node in enumerate(self._nodes)
            if id(node) in self._centres or any(is_error for is_error, _ in self._faults.get(node.id, ()))
        }
        boxes = fold(self._nodes, max_boxes, marked)
        producers: dict[str, str] = {}
        consumers: dict[str, dict[str, None]] = defaultdict(dict)
        for number, box in enumerate(boxes):
            self._add_box(f"n{number}", box)
            for node in (self._nodes[member] for member in box.members):
                producers.update((name, f"n{number}") for name in node.outputs if name)
                for name in node.reads():
                    consumers[name][f"n{number}"] = None
        self._add_constants(boxes)
        self._add_inputs_and_outputs(producers, consumers)
        between: dict[tuple[str, str], list[str]] = defaultdict(list)
        for name, producer in producers.items():
            for consumer in consumers.get(name, ()):
                if consumer != producer:
                    between[producer, consumer].append(name)
        hidden = shortcuts(between) if len(boxes) < len(self._nodes) else set()
        self._add_edges({ends: names for ends, names in between.items() if ends not in hidden})
        if hidden:
            caption = f"{len(hidden):,} edges that skip over boxes are left out"
            self._lines.append(
                statement("graph", label=left_aligned([caption]), fontname="Helvetica", fontsize="9")
            )
        if notes := [error for is_error, error in self._faults.get("", ()) if is_error]:
            self._lines.append(
                statement("note", label=label("the graph", _reasons(notes)), shape="note", **_ERROR)
            )
        return Drawing("\n".join(["digraph {", *_HEADER, *self._lines, "}\n"]))

    def _info(self, name: str) -> TensorInfo:
        return self._result.tensors[name].info if name in self._result.tensors else TensorInfo(name)

    def _style(self, tensor: str, culprits: Iterable[str]) -> tuple[dict[str, str], list[OpError]]:
        """The colours of a tensor's domain, or of the worst faults of `culprits`; and those faults."""
        faults = [fault for culprit in culprits for fault in self._faults.get(culprit, ())]
        if errors := [error for is_error, error in faults if is_error]:
            return dict(_ERROR), errors
        line, fill = _COLOURS[self._info(tensor).domain]
        return dict(_WARNING) if faults else {"color": line, "fillcolor": fill}, [
            error for _, error in faults
        ]

    def _add_box(self, key: str, box: Box) -> None:
        nodes = [self._nodes[member] for member in box.members]
        first, last = nodes[0], nodes[-1]
        style, faults = self._style(next(iter(last.outputs), ""), dict.fromkeys(node.id for node in nodes))
        if len(nodes) == 1:
            title, details = qualified(first.domain, first.op), [shortened(first.name, 48), *_reasons(faults)]
            if id(first) in self._centres:
                style["penwidth"] = "3"
        else:
            ops = Counter(node.op for node in nodes)
            # The ops with weights say more of what a scope does than the many that only move data.
            kind_of = dialect(self._graph.framework).kind_of
            main = Counter(node.op for node in nodes if kind_of(node) in _MAIN_KINDS) or ops
            listed = ", ".join(f"{count} {shortened(op, 24)}" for op, count in main.most_common(3))
            title = "/".join(box.scope)
            if box.is_run or not title:
                ends = (
                    shortened(node.id.lstrip("/").removeprefix(f"{title}/"), 28) for node in (first, last)
                )
                title = f"{title}/ " * bool(title) + " … ".join(ends)
            details = [
                f"{len(nodes):,} nodes: {listed}",
                ", ".join(sorted({error.code for error in faults})[:3]),
            ]
            style |= {"shape": "box3d", "style": "filled"}
        self._lines.append(statement(key, label=label(shortened(title, 72), details), **style))

    def _add_constants(self, boxes: Sequence[Box]) -> None:
        """Beside each single node its weights, and where there is a fault, its other constants too."""
        for number, box in enumerate(boxes):
            node = self._nodes[box.members[0]]
            names = [name for name in dict.fromkeys(node.inputs) if name in self._constants]
            for index, name in enumerate(names[:_MOST_ENDS] if len(box.members) == 1 else ()):
                info = self._info(name)
                is_weight = info.domain is not Domain.TENSOR or len(info.shape or ()) > 1
                if is_weight or name in self._faults or node.id in self._faults:
                    style, faults = self._style(name, [name])
                    text = label(shortened(name, 28), [_type_text(info), *_reasons(faults)])
                    key = f"c{number}_{index}"
                    self._lines.append(statement(key, label=text, style="filled", fontsize="9", **style))
                    self._lines.append(statement(f"{key} -> n{number}", color=style["color"]))

    def _add_inputs_and_outputs(
        self, producers: dict[str, str], consumers: dict[str, dict[str, None]]
    ) -> None:
        """The tensors that enter and leave the picture. Those that are not the graph's own are dashed."""
        shown = set(map(id, self._nodes))
        wanted = {name for node in self._graph.nodes if id(node) not in shown for name in node.reads()}
        own = {name: rank for rank, name in enumerate((*self._result.inputs, *self._result.outputs))}
        entering = [name for name in consumers if name not in producers and name not in self._constants]
        leaving = [name for name in producers if name in own or name in wanted]
        for side, names in (("i", entering), ("o", leaving)):
            names.sort(key=lambda name: own.get(name, len(own)))
            singles = names if len(names) <= _MOST_ENDS else names[: _MOST_ENDS - 1]
            for number, group in enumerate(
                filter(None, [*([name] for name in singles), names[len(singles) :]])
            ):
                key, title = f"{side}{number}", shortened(group[0], 36)
                details = (
                    [self._info(group[0]).dtype or ""]
                    if len(group) == 1
                    else [f"and {len(group) - 1:,} more"]
                )
                style = self._style(group[0], ())[0] | {"style": "filled" if group[0] in own else "dashed"}
                self._lines.append(
                    statement(key, label=label(title, details), shape="ellipse", margin="0.02", **style)
                )
                for name in group:
                    if side == "i":
                        producers[name] = key
                    else:
                        consumers[name][key] = None

    def _add_edges(self, between: dict[tuple[str, str], list[str]]) -> None:
        labelled: Counter[str] = Counter()
        for (producer, consumer), names in between.items():
            info = max(map(self._info, names), key=lambda each: len(each.shape or ()))
            line = _COLOURS[info.domain][0]
            style = {"color": line, "fontcolor": line}
            labelled[info.name] += 1
            if labelled[info.name] == 1:  # A tensor's other edges would only repeat it.
                style["label"] = left_aligned(_wrapped(_type_text(info), len(names) - 1))
            self._lines.append(statement(f"{producer} -> {consumer}", **style))


def _type_text(info: TensorInfo) -> str:
    if info.container or info.shape is None:
        return info.container or "[...]"
    dims = ("?" if dim is None else textwrap.shorten(str(dim), 64, placeholder=" …") for dim in info.shape)
    return f"{info.layout} [{', '.join(dims)}]".strip()


def _wrapped(text: str, more: int) -> list[str]:
    """A shape on short lines, broken between its dims."""
    lines = [""]
    for piece in re.split(r"(?<=,) ", text):
        if lines[-1] and len(lines[-1] + piece) > 60:
            lines.append("")
        lines[-1] += f" {piece}"
    return lines + [f" and {more:,} more"] * bool(more)


def _reasons(faults: Sequence[OpError]) -> list[str]:
    lines = [line for error in faults[:2] for line in (error.code, *textwrap.wrap(error.reason[:240], 56))]
    return lines + [f"and {len(faults) - 2:,} more"] * (len(faults) > 2)
