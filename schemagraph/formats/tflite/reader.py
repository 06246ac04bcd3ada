"""Reads a TFLite model without its weights."""

import struct
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from schemagraph.exceptions import FormatError, GraphError, LimitError
from schemagraph.formats.source import Source
from schemagraph.formats.tflite.buffers import Buffers, with_strings_decoded
from schemagraph.formats.tflite.flatbuffer import FlatBuffer
from schemagraph.formats.tflite.options import Attributes, OptionsReader
from schemagraph.ir.constant import Constant
from schemagraph.ir.errors import Framework
from schemagraph.ir.graph import Attribute, Function, Graph, Node
from schemagraph.ir.types import DataType, Quantization, Shape, TensorInfo
from schemagraph.limits import MAX_RANK
from schemagraph.ops.tflite.common import STATEFUL
from schemagraph.ops.tflite.schema import (
    BUILTINS,
    CUSTOM_DOMAIN,
    DTYPES,
    SECOND_UNION,
    WRITTEN_AT_RUN_TIME,
    Field,
    fields_of,
)

_SCHEMA_VERSION = 3
_SKIPPED = -1
_NAME_BYTES_PER_USE = 64  # Four bytes in a file stand for a whole name in a graph.
_NEWER_DOMAIN = "newer"
_SHIPPED_CUSTOM_OP = "TFLite_Detection_PostProcess"


class _Tensor(NamedTuple):
    """The schema's table, with positions for its vectors and tables."""

    shape: int
    type: int
    buffer: int
    name: int
    quantization: int
    is_variable: bool
    sparsity: int
    shape_signature: int
    has_rank: bool
    external_buffer: int


# The fields that are read from each table, in the order in which they are unpacked.
_MODEL = fields_of(
    "Model", "version operator_codes subgraphs buffers signature_defs external_buffer_groups external_buffers"
)
_OPERATOR_CODE = fields_of("OperatorCode", "deprecated_builtin_code custom_code version builtin_code")
_SIGNATURE = fields_of("SignatureDef", "inputs outputs signature_key subgraph_index")
_ALIAS = fields_of("TensorMap", "name tensor_index")
_SUBGRAPH = fields_of("SubGraph", "tensors inputs outputs operators name")
_TENSOR = fields_of("Tensor", " ".join(_Tensor._fields))
_QUANTIZATION = fields_of("QuantizationParameters", "scale zero_point quantized_dimension")
_OPERATOR = fields_of(
    "Operator",
    """opcode_index inputs outputs builtin_options_type builtin_options custom_options intermediates
    large_custom_options_offset large_custom_options_size builtin_options2_type builtin_options2""",
)


class _Signature(NamedTuple):
    """An entry point: a subgraph, and the positions of the lists that name its inputs and outputs."""

    subgraph: int
    inputs: int = 0
    outputs: int = 0


def read_tflite(source: Source, signature: str | None = None) -> Graph:
    """The subgraph of a signature, by default the first subgraph. Those that it runs are its functions."""
    return _Reader(source).model(signature)


class _Reader:
    def __init__(self, source: Source) -> None:
        self._file = file = FlatBuffer(source)
        read_model = file.table_reader(_MODEL)
        version, codes, subgraphs, buffers, self._signatures, groups, external = read_model(file.root)
        if version != _SCHEMA_VERSION:
            raise FormatError(f"its schema version is {version}, and only {_SCHEMA_VERSION} can be read")
        self._tensor = file.table_reader(_TENSOR)
        self._operator = file.table_reader(_OPERATOR)
        self._parameters = file.table_reader(_QUANTIZATION)
        self._buffers = Buffers(source, file, buffers, groups, external)
        self._options = OptionsReader(file, self._function_named)
        self._ops = [self._op(*fields) for fields in self._tables(codes, _OPERATOR_CODE)]
        self._subgraphs = self._tables(subgraphs, _SUBGRAPH)
        self._names = _distinct([file.string(fields[4]) for fields in self._subgraphs], "subgraph")
        self._called: dict[int, None] = {}
        self._unread: list[int] = []

    def _tables(self, vector: int, fields: Sequence[Field]) -> list[tuple[Any, ...]]:
        return list(map(self._file.table_reader(fields), self._file.tables(vector)))

    def model(self, key: str | None) -> Graph:
        signatures = {
            self._file.string(name): _Signature(subgraph, inputs, outputs)
            for inputs, outputs, name, subgraph in self._tables(self._signatures, _SIGNATURE)
        }
        others: list[Graph] = []
        if key is None:
            key = next((name for name, each in signatures.items() if each.subgraph == 0), "")
            entry = signatures.pop(key, _Signature(0))
            others = [self._interface(*each) for each in signatures.items()]
        elif key in signatures:
            entry = signatures[key]
        else:
            listed = ", ".join(map(repr, list(signatures)[:20])) or "none"
            raise GraphError(f"there is no signature {key!r}; the model has {listed}")
        if entry.subgraph >= len(self._subgraphs):
            raise FormatError(
                f"it has no subgraph {entry.subgraph}" if entry.subgraph else "it holds no graph"
            )
        graph = self._graph(entry)
        bodies = {}
        while self._unread:
            index = self._unread.pop()
            bodies[index] = self._graph(_Signature(index))
        functions = [Function(self._names[at], body=bodies[at]) for at in sorted(bodies)]
        return graph.replace(functions=functions, signature=key, other_signatures=others)

    def _interface(self, key: str, signature: _Signature) -> Graph:
        """A graph with no nodes, of the inputs and outputs that a signature declares."""
        tensors_at = (
            self._subgraphs[signature.subgraph][0] if signature.subgraph < len(self._subgraphs) else 0
        )
        tensors = self._file.tables(tensors_at)
        inputs, outputs = (
            tuple(
                self._info(name, _Tensor(*self._tensor(tensors[at])))
                if at < len(tensors)
                else TensorInfo(name)
                for at, names in self._aliases(position).items()
                for name in names
            )
            for position in (signature.inputs, signature.outputs)
        )
        return Graph.trusted(framework=Framework.TFLITE, signature=key, inputs=inputs, outputs=outputs)

    def _aliases(self, position: int) -> dict[int, list[str]]:
        """A signature's names for its inputs, or for its outputs, by tensor."""
        aliases: dict[int, list[str]] = {}
        for name, tensor in {
            self._file.string(name): at for name, at in self._tables(position, _ALIAS)
        }.items():
            aliases.setdefault(tensor, []).append(name)
        return aliases

    def _outputs(self, listed: Iterable[int], signature: _Signature, infos: "_Infos") -> list[TensorInfo]:
        """The subgraph's outputs. A tensor that the signature names twice is there once for each name."""
        aliases = self._aliases(signature.outputs)
        unused = {at: iter(names) for at, names in aliases.items()}
        named = [(at, next(unused[at], aliases[at][0]) if at in aliases else "") for at in listed]
        named += [(at, name) for at, names in unused.items() for name in names]
        return [_aliased(infos[at], name) for at, name in named]

    def _op(self, old_code: int, custom_code: int, version: int, code: int) -> tuple[str, str, int]:
        """An op, its domain and its version. Codes outgrew their first field, which old files still use."""
        code = max(old_code, code)
        if not 0 <= code < len(BUILTINS):
            return f"BUILTIN_{code}", _NEWER_DOMAIN, version
        if BUILTINS[code] == "CUSTOM":
            return self._file.string(custom_code), CUSTOM_DOMAIN, version
        return BUILTINS[code], "", max(version, 0)

    def _function_named(self, index: int) -> str:
        if not 0 <= index < len(self._names):
            return f"missing subgraph {index}"
        if index not in self._called:
            self._called[index] = None
            self._unread.append(index)
        return self._names[index]

    def _graph(self, signature: _Signature) -> Graph:
        file, index = self._file, signature.subgraph
        aliases = {at: names[-1] for at, names in self._aliases(signature.inputs).items()}
        tensors_at, inputs_at, outputs_at, operators_at, _ = self._subgraphs[index]
        tensors = [tuple.__new__(_Tensor, self._tensor(position)) for position in file.tables(tensors_at)]
        names = _distinct([file.string(tensor.name) for tensor in tensors], "tensor")
        infos = _Infos(enumerate(map(self._info, names, tensors)))
        nodes = self._nodes(file.tables(operators_at), infos, tensors)
        inputs = [at for at in file.vector(inputs_at) if at != _SKIPPED]
        outputs = self._outputs((at for at in file.vector(outputs_at) if at != _SKIPPED), signature, infos)
        produced = {name for node in nodes for name in node.outputs}
        given = produced | {infos[at].name for at in inputs}
        constants = [self._constant(infos[at], each, names[at] in given) for at, each in enumerate(tensors)]
        if unwritten := {name for name, each in zip(names, constants) if not each} - given:
            scratch = _scratch(nodes, {info.name: info for info in infos.values() if info.name in unwritten})
            for at in (at for at, name in enumerate(names) if name in scratch):
                shape = file.vector(tensors[at].shape)
                constants[at] = Constant(names[at], infos[at].dtype, shape, extra=WRITTEN_AT_RUN_TIME)
        # Files from before `has_rank` write a scalar as later ones write an unknown rank.
        unranked = (
            ()
            if any(info.shape and not each.has_rank for info, each in zip(infos.values(), tensors))
            else None
        )
        described = {info.name for info in outputs} | (given - produced)
        return Graph.trusted(
            name=self._names[index],
            framework=Framework.TFLITE,
            inputs=tuple(_input(infos[at], aliases.get(at, ""), unranked) for at in inputs),
            outputs=tuple(outputs),
            constants=tuple(filter(None, constants)),
            nodes=nodes,
            annotations=tuple(
                info
                for info, constant in zip(infos.values(), constants)
                if info.name not in described and (not constant or info.name in produced or info.quantization)
            ),
        )

    def _info(self, name: str, tensor: _Tensor) -> TensorInfo:
        """Under a `shape_signature`, `shape` has a 1 for each dynamic size, and so claims nothing."""
        signature = self._file.vector(tensor.shape_signature)
        stored = self._file.vector(tensor.shape)
        shape: Shape | None = signature or stored or (() if tensor.has_rank else None)
        if shape and len(shape) > MAX_RANK:
            raise LimitError(f"tensor {name!r} has more than {MAX_RANK} axes")
        if shape and min(shape) < 0:  # type: ignore[type-var, operator]
            shape = tuple([None if dim < 0 else dim for dim in shape])  # type: ignore[operator]
        info = TensorInfo(name, DTYPES.get(tensor.type), shape, quantization=self._quantization(tensor))
        if stored and min(stored) < 0:  # The runtime refuses it, and so validation needs to know.
            return info._replace(extra=struct.pack(f"<{len(stored)}i", *stored))
        return info

    def _quantization(self, tensor: _Tensor) -> Quantization | None:
        scales_at, zero_points_at, axis = self._parameters(tensor.quantization)
        scales = self._file.vector(scales_at, "f")
        return Quantization(scales, self._file.vector(zero_points_at, "q"), axis) if scales else None

    def _constant(self, info: TensorInfo, tensor: _Tensor, is_given: bool) -> Constant | None:
        stored = self._buffers.of_tensor(tensor.buffer, tensor.external_buffer)
        if stored is None and is_given:
            return None
        constant = Constant(info.name, info.dtype, self._file.vector(tensor.shape))
        if tensor.is_variable:
            return constant._replace(extra=WRITTEN_AT_RUN_TIME)
        if stored is None and not tensor.sparsity:
            return constant._replace(data=b"") if 0 in constant.shape else None
        constant = Constant(*constant[:3], *(stored or (b"", None)))
        if tensor.sparsity:
            from schemagraph.formats.tflite.sparsity import with_positions  # It needs NumPy.

            return with_positions(constant, self._file, tensor.sparsity)
        return with_strings_decoded(constant) if info.dtype is DataType.STRING else constant

    def _nodes(
        self, positions: Iterable[int], infos: "_Infos", tensors: Sequence[_Tensor]
    ) -> tuple[Node, ...]:
        vector, options = self._file.vector, self._options
        nodes: list[Node] = []
        for position in positions:
            code, inputs_at, outputs_at, number, table, custom, inner_at, *after, number_2, table_2 = (
                self._operator(position)
            )
            if code >= len(self._ops):
                raise FormatError(f"an operator has op {code}, but the file lists {len(self._ops)}")
            op, domain, version = self._ops[code]
            indices, results = vector(inputs_at), [infos[at] for at in vector(outputs_at)]
            if domain == CUSTOM_DOMAIN:
                attributes = options.custom(self._buffers.inside_or_after(custom, *after))
            else:
                number, table = (SECOND_UNION + number_2, table_2) if number_2 else (number, table)
                ends = infos[indices[0] if indices else _SKIPPED], results[-1] if results else infos[_SKIPPED]
                attributes = options.builtin(op, number, table, *ends)
                if op in STATEFUL:
                    attributes += self._state(indices, inner_at, tensors)
            inputs = tuple([infos[at].name for at in indices])
            outputs = tuple([info.name for info in results])
            self._file.charge(sum(map(len, inputs + outputs)) // _NAME_BYTES_PER_USE)
            # Operators have no names of their own.
            name = next(filter(None, outputs), None) or f"{op}#{len(nodes)}"
            nodes.append(Node(name, op, inputs, outputs, attributes, domain, version))
        return tuple(nodes)

    def _state(self, inputs: Sequence[int], intermediates: int, tensors: Sequence[_Tensor]) -> Attributes:
        """What a recurrent kernel asks of its tensors besides their types. A variable may have no values."""
        variables = [
            index
            for index, at in enumerate(inputs)
            if 0 <= at < len(tensors)
            and tensors[at].is_variable
            and not self._buffers.of_tensor(tensors[at].buffer, tensors[at].external_buffer)
        ]
        count = len(self._file.vector(intermediates))
        return Attribute.of("variable_inputs", variables), Attribute.of("intermediate_count", count)


class _Infos(dict[int, TensorInfo]):
    """A subgraph's tensors by index. One that it lacks gets a name, for validation to report."""

    def __missing__(self, index: int) -> TensorInfo:
        return TensorInfo("" if index == _SKIPPED else f"missing tensor #{index}")


def _scratch(nodes: Sequence[Node], unwritten: Mapping[str, TensorInfo]) -> set[str]:
    """Of the tensors that have no values and that nothing writes, those that nodes may be given all the same.

    LiteRT refuses to run any of its kernels on one, except for a RESHAPE that ignores its second input. But
    a custom op for another runtime, such as `ethos-u`, may take them as working space.
    """
    allowed: set[str] = set()
    refused: set[str] = set()
    for node in nodes:
        for index, name in enumerate(node.inputs):
            if info := unwritten.get(name):
                is_foreign = node.domain == CUSTOM_DOMAIN and node.op != _SHIPPED_CUSTOM_OP
                is_ignored = node.op == "RESHAPE" and index == 1 and len(info.shape or ()) != 1
                (allowed if is_foreign or is_ignored else refused).add(name)
    return allowed - refused


def _aliased(info: TensorInfo, alias: str) -> TensorInfo:
    return info if alias in ("", info.name) else info._replace(alias=alias)


def _input(info: TensorInfo, alias: str, unranked: Shape | None) -> TensorInfo:
    """A signature's short name for an input makes better symbols than the tensor's own."""
    info = _aliased(info, alias)
    if info.shape is None:
        return info._replace(shape=unranked)
    dims = [f"{alias}_{axis}" if dim is None and alias else dim for axis, dim in enumerate(info.shape)]
    return info._replace(shape=tuple(dims))


def _distinct(names: list[str], kind: str) -> list[str]:
    """A file refers to things by index, so names may be empty or repeated. Those get the index added."""
    taken = {"", *names}
    if len(taken) > len(names):
        return names
    seen, distinct = {""}, []
    for index, name in enumerate(names):
        if name in seen:
            name = f"{name or kind}#{index}"
            while name in taken:
                name += "#"
        seen.add(name)
        distinct.append(name)
    return distinct
