"""TFLite's FlatBuffers schema: op codes, tensor types, the fields of each table, and each op's options.

The facts are generated from LiteRT's bindings. Listed here is only what those do not say.
"""

from typing import Any, NamedTuple

from schemagraph.ir.graph import AttributeKind
from schemagraph.ir.types import DataType
from schemagraph.tables.tflite import ENUMS, TABLES

CUSTOM_DOMAIN = "custom"

BUILTINS = ENUMS["BuiltinOperator"]
"""Op names, by code."""

DTYPES = {code: DataType(name.lower()) for code, name in enumerate(ENUMS["TensorType"])}

WRITTEN_AT_RUN_TIME = b"\x01"
"""The `extra` of a variable or a scratch tensor. Unlike left-out weights, it needs no values."""

SECOND_UNION = 256
"""Added to the number of an options table that is in `builtin_options_2`."""

_TYPED_BY_OUTPUT = """
BATCH_MATMUL BITCAST CAST CONV_2D DEPTHWISE_CONV_2D EMBEDDING_LOOKUP FULLY_CONNECTED LSH_PROJECTION MUL
MULTINOMIAL QUANTIZE RANDOM_STANDARD_NORMAL RANDOM_UNIFORM READ_VARIABLE SOFTMAX TOPK_V2 TRANSPOSE_CONV
"""
TYPED_BY_OUTPUT = frozenset(_TYPED_BY_OUTPUT.split())
"""Ops that take their result's dtype from their output tensor. Nodes hold it as `output_dtype`."""

# An options table belongs to the op that it is named after, except for these.
_OPS_OF_TABLE = {
    "Conv3DOptions": "CONV_3D CONV_3D_TRANSPOSE",
    "L2NormOptions": "L2_NORMALIZATION",
    "Pool2DOptions": "AVERAGE_POOL_2D L2_POOL_2D MAX_POOL_2D",
    "RandomOptions": "MULTINOMIAL RANDOM_STANDARD_NORMAL RANDOM_UNIFORM",
    "ReducerOptions": "MEAN REDUCE_ALL REDUCE_ANY REDUCE_MAX REDUCE_MIN REDUCE_PROD SUM",
    "SequenceRNNOptions": "UNIDIRECTIONAL_SEQUENCE_RNN",
}
# The bindings give an enum field only its integer type.
_ENUM_OF_OPTION = {
    "combiner": "CombinerType",
    "fused_activation_function": "ActivationFunctionType",
    "kernel_type": "LSTMKernelType",
    "mode": "MirrorPadMode",
    "padding": "Padding",
    "reduce_function": "ReduceWindowFunction",
    "type": "LSHProjectionType",
    "weights_format": "FullyConnectedOptionsWeightsFormat",
}
_DTYPE_OPTIONS = frozenset({
    "idx_out_type", "in_data_type", "key_dtype", "out_data_type", "out_type", "output_type",
    "quantized_bias_type", "value_dtype",
})  # fmt: skip
_SUBGRAPH_ENDINGS = ("subgraph", "subgraph_index")
# Not read: opaque blobs, and the options of the StableHLO ops that have no rules.
_UNREAD_OPTIONS = frozenset({"composite_attributes", "composite_attributes_format", "quant_spec"})
_UNREAD_TABLES = "Stablehlo"

_STRUCT_CODES = {
    "bool": "?", "int8": "b", "uint8": "B", "uint16": "H", "int32": "i", "uint32": "I", "int64": "q",
    "uint64": "Q", "float32": "f",
}  # fmt: skip
# `int8` is absent on purpose: every such option is an enum, and must be listed above.
_KINDS = {
    "bool": AttributeKind.BOOL,
    "float32": AttributeKind.FLOAT,
    "int32": AttributeKind.INT,
    "int64": AttributeKind.INT,
    "string": AttributeKind.STRING,
}


class Field(NamedTuple):
    """A field of a table. Its `type` is a scalar's, `string` or `table`, in brackets for a vector."""

    name: str
    slot: int
    type: str
    default: float

    @property
    def code(self) -> str:
        """The `struct` code of what the slot holds, or `@` for an offset."""
        return _STRUCT_CODES.get(self.type, "@")

    @property
    def is_list(self) -> bool:
        return self.type.startswith("[")

    @property
    def item_code(self) -> str:
        """The `struct` code of a vector's items."""
        return _STRUCT_CODES[self.type.strip("[]")]


class Option(Field):
    """A field of an op's options table, which becomes an attribute of the node."""

    @property
    def members(self) -> tuple[str, ...]:
        """The names of an enum's values. Empty for other options, and for a dtype."""
        return ENUMS[_ENUM_OF_OPTION[self.name]] if self.name in _ENUM_OF_OPTION else ()

    @property
    def kind(self) -> AttributeKind:
        if self.name in _DTYPE_OPTIONS:
            return AttributeKind.DTYPE
        if self.name.endswith(_SUBGRAPH_ENDINGS):
            return AttributeKind.FUNCTION
        return AttributeKind.STRING if self.members else _KINDS[self.type.strip("[]")]

    def meaning(self, stored: Any) -> Any:
        """The attribute's value for what the slot holds. An enum's unknown member goes by its number."""
        if members := self.members:
            return members[stored] if 0 <= stored < len(members) else str(stored)
        return DTYPES.get(stored) if self.name in _DTYPE_OPTIONS else stored


class Options(NamedTuple):
    """An op's options table: its number in the union, and its fields."""

    number: int
    fields: tuple[Option, ...]


def fields_of(table: str, names: str) -> list[Field]:
    """The fields of a table that `names` lists, in that order."""
    by_name = {field[0]: field for field in TABLES[table]}
    return [Field(*by_name[name]) for name in names.split()]


def _options_by_op() -> dict[str, Options]:
    namesakes = {f"{op.replace('_', '')}OPTIONS": op for op in BUILTINS}
    tables = [*enumerate(ENUMS["BuiltinOptions"]), *enumerate(ENUMS["BuiltinOptions2"], SECOND_UNION)]
    options: dict[str, Options] = {}
    for number, table in tables:
        fields = [Option(*each) for each in TABLES.get(table, ()) if each[0] not in _UNREAD_OPTIONS]
        if fields and not table.startswith(_UNREAD_TABLES):
            ops = _OPS_OF_TABLE.get(table) or namesakes[table.upper()]
            options |= dict.fromkeys(ops.split(), Options(number, tuple(fields)))
    return options


OPTIONS = _options_by_op()
"""By op, for those whose options have fields."""
