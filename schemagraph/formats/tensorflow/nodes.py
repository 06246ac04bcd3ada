"""Decodes a list of nodes, and gives their tensors names of the form `node:index`."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from schemagraph.exceptions import LimitError
from schemagraph.formats.source import Source
from schemagraph.formats.tensorflow.attributes import read_arguments, read_attribute
from schemagraph.formats.wire import field_header, has_unmodelled, unmodelled
from schemagraph.ir.graph import Attribute, AttributeKind, Node
from schemagraph.limits import MAX_NODES
from schemagraph.ops.tensorflow.definitions import definition
from schemagraph.ops.tensorflow.dialect.conventions import MISSING_PEERS
from schemagraph.wire.tensorflow_pb2 import TfAttribute, TfNode, TfOp, TfValue

NODE_ATTRIBUTE = 5

COLOCATION = b"loc:@"
"""Comes before the name of a node that another is to be placed with, in the attribute `_class`."""

MAX_OUTPUTS = 100_000
"""Outputs of one node. An attribute of a few bytes can ask for any number."""

Layout = Mapping[str, range]
"""The positions of a node's outputs, by the name of the op's output argument."""


class _Kind(NamedTuple):
    """What the nodes with one op and the same attributes share."""

    attributes: tuple[Attribute, ...]
    notes: bytes
    """The attributes whose names start with an underscore, which are the runtime's and not the op's."""
    suffixes: tuple[str, ...] | None
    """`:0`, `:1` and so on. None for an op whose outputs are not known."""


class NodeReader:
    """Reads the nodes of one file. Each distinct attribute is decoded once."""

    def __init__(self, source: Source, functions: Mapping[str, TfOp]) -> None:
        self._source = source
        self._functions = functions
        self._attribute = cache(self._read_attribute)
        self._shared = cache(self._share_attributes)
        self._kind = cache(self._read_kind)
        self._peers: set[str] = set()
        """The nodes that others are to be placed with."""

    def in_graph(self, messages: Any) -> list[Node]:
        """The nodes of a GraphDef, where `node` is short for `node:0`."""
        nodes, custom = self._nodes(messages, lambda name: name if ":" in name else name + ":0")
        if custom:
            counts = dict.fromkeys((nodes[at].name for at in custom), 1)
            for name, _, index in (name.rpartition(":") for node in nodes for name in node.inputs):
                if name in counts and index.isdecimal() and len(index) < 10:
                    counts[name] = max(counts[name], int(index) + 1)
            for at in custom:
                name = nodes[at].name
                nodes[at] = nodes[at]._replace(outputs=tuple(name + each for each in _suffixes(counts[name])))
        if missing := self._peers and self._peers.difference(node.name for node in nodes):
            return [_noting_missing_peers(node, missing) for node in nodes]
        return nodes

    def in_function(self, messages: Any, results: Sequence[str]) -> tuple[list[Node], list[str]]:
        """The nodes of a function and the tensors that it returns, which it spells `node:argument:index`.

        A custom op's outputs keep that spelling, since only its definition gives their order.
        """
        nodes, custom = self._nodes(messages, str)
        by_name = {node.name: node for node in nodes}
        unordered: dict[str, set[str]] = {nodes[at].name: set() for at in custom}

        layouts: dict[tuple[str, int], Layout] = {}

        @cache
        def tensor(reference: str) -> str:
            name, colon, rest = reference.partition(":")
            if not colon:
                return name + ":0"
            if name in unordered:
                unordered[name].add(reference)
            elif node := by_name.get(name):
                argument, _, index = rest.partition(":")
                if (kind := (node.op, id(node.attributes))) not in layouts:
                    layouts[kind] = output_layout(node, self._functions) or {}
                positions = layouts[kind].get(argument, ())
                if index.isdecimal() and len(index) < 10 and int(index) < len(positions):
                    return f"{name}:{positions[int(index)]}"
            return reference

        nodes = [
            tuple.__new__(Node, (*node[:2], tuple(map(tensor, node.inputs)), *node[3:])) for node in nodes
        ]
        returned = list(map(tensor, results))
        for at in custom:
            nodes[at] = nodes[at]._replace(outputs=tuple(sorted(unordered[nodes[at].name])))
        return nodes, returned

    def _nodes(self, messages: Any, spell: Any) -> tuple[list[Node], list[int]]:
        """The nodes, and the positions of those whose outputs are yet to be found."""
        if len(messages) > MAX_NODES:
            raise LimitError(f"a graph has more than {MAX_NODES:,} nodes")
        # This loop is most of a load. Slicing a repeated field is twice as fast as iterating over it.
        kind_of, make = self._kind, tuple.__new__
        nodes: list[Node] = []
        custom = []
        for message in messages[:]:
            name, op, inputs = message.name, message.op, message.input[:]
            attributes, extra, suffixes = kind_of(op, *message.attr[:])
            waits_for: tuple[str, ...] = ()
            if "^" in "".join(inputs):
                waits_for = tuple([each[1:] for each in inputs if each.startswith("^")])
                while inputs and inputs[-1].startswith(
                    "^"
                ):  # One that comes too early is left to be reported.
                    inputs.pop()
            if suffixes is None:
                custom.append(len(nodes))
            if has_unmodelled(message):
                extra += unmodelled(message)
            outputs = tuple([name + suffix for suffix in suffixes or ()])
            fields = name, op, tuple(map(spell, inputs)), outputs, attributes, "", 0, "", waits_for, (), extra
            nodes.append(make(Node, fields))
        return nodes, custom

    def _read_kind(self, op: str, *entries: bytes) -> _Kind:
        own, notes = {}, b""
        for entry in entries:
            if attribute := self._attribute(entry):
                own[attribute.name] = entry
            else:
                notes += field_header(NODE_ATTRIBUTE, len(entry)) + entry
        # The entries of a map come in any order.
        attributes = self._shared(*[own[name] for name in sorted(own)])
        if op == "Const":  # Most kinds of node are constants.
            return _Kind(attributes, notes, (":0",))
        layout = output_layout(Node(op=op, attributes=attributes), self._functions)
        return _Kind(attributes, notes, None if layout is None else _suffixes(sum(map(len, layout.values()))))

    def _share_attributes(self, *entries: bytes) -> tuple[Any, ...]:
        attributes = tuple(map(self._attribute, entries))
        calls = [each for each in attributes if each and each.kind is AttributeKind.FUNCTION and each.extra]
        return (*attributes, *[each for call in calls for each in read_arguments(call, self._source)])

    def _read_attribute(self, data: bytes) -> Attribute | None:
        entry = TfAttribute.FromString(data)
        if entry.key == "_class":
            self._peers.update(_peers_in(entry.value))
        if entry.key.startswith("_") and not (entry.value.HasField("tensor") or entry.value.list.tensor):
            return None
        return read_attribute(entry, self._source)


def _peers_in(value: TfValue) -> list[str]:
    groups = (each for each in value.list.s if each.startswith(COLOCATION))
    return [each.removeprefix(COLOCATION).decode(errors="replace") for each in groups]


def _noting_missing_peers(node: Node, missing: set[str]) -> Node:
    """Only the reader can tell a peer that the file lacks from one that a cut has left behind."""
    entries = TfNode.FromString(node.extra).attr if COLOCATION in node.extra else ()
    peers = [name for entry in entries if entry.key == "_class" for name in _peers_in(entry.value)]
    if lacking := tuple(name for name in peers if name in missing):
        return node._replace(attributes=(*node.attributes, Attribute.of(MISSING_PEERS, lacking)))
    return node


def output_layout(node: Node, functions: Mapping[str, TfOp]) -> Layout | None:
    """None for a custom op, and for a node whose attributes do not say how many outputs it has."""
    counts: list[tuple[str, int | None]]
    if known := definition(node.op):
        counts = [(each.name, each.length(known.attributes_of(node))) for each in known.outputs]
    elif node.op in functions:
        counts = [(each.name, 1) for each in functions[node.op].output_arg]
    else:
        return None
    layout, start = {}, 0
    for name, count in counts:
        if count is None:
            return None
        layout[name] = range(start, start := start + _within_limit(count))
    return layout


@lru_cache(maxsize=16)
def _suffixes(count: int) -> tuple[str, ...]:
    return tuple([f":{index}" for index in range(_within_limit(count))])


def _within_limit(count: int) -> int:
    if count > MAX_OUTPUTS:
        raise LimitError(f"a node has more than {MAX_OUTPUTS:,} outputs")
    return count
