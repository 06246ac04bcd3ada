"""Builds small TFLite files with the `flatbuffers` package. Tensors are referred to by their indices."""

import flatbuffers
import numpy as np
from flatbuffers import flexbuffers

from schemagraph.ir.graph import AttributeKind
from schemagraph.ops.tflite import schema

_DTYPE_CODES = {dtype: code for code, dtype in schema.DTYPES.items()}
_SCALARS = {"b": "Int8", "B": "Uint8", "?": "Bool", "i": "Int32", "I": "Uint32", "q": "Int64", "Q": "Uint64"}
_SCALARS["f"] = "Float32"


class Subgraph:
    """A table is a dict by slot. A scalar in it is a pair of a `struct` code and a value."""

    def __init__(self, model, name):
        self.model, self.name, self.index = model, name, len(model.subgraphs)
        self.tensors, self.dtypes, self.inputs, self.outputs, self.operators = [], [], [], [], []
        model.subgraphs.append(self)

    def tensor(self, name=None, shape=None, dtype="float32", data=None, quantization=None, variable=False):
        """None in `shape` is a dynamic size. `quantization` is scales, zero points and an axis."""
        table = {1: ("b", _DTYPE_CODES[dtype]), 3: f"t{len(self.tensors)}" if name is None else name}
        table[0] = np.array([1 if dim is None else dim for dim in shape or ()], np.int32)
        table[5], table[8] = ("?", variable), ("?", shape is not None)
        if None in (shape or ()):
            table[7] = np.array([-1 if dim is None else dim for dim in shape], np.int32)
        if data:
            table[2] = ("I", len(self.model.buffers))
            self.model.buffers.append(data)
        if quantization:
            scales, zero_points, axis = quantization
            table[4] = {2: np.array(scales, np.float32), 3: np.array(zero_points, np.int64), 6: ("i", axis)}
        self.tensors.append(table)
        self.dtypes.append(dtype)
        return len(self.tensors) - 1

    def input(self, name, shape, dtype="float32", **details):
        self.inputs.append(self.tensor(name, shape, dtype, **details))
        return self.inputs[-1]

    def constant(self, values, name=None, **details):
        values = as_array(values)
        dtype = "string" if values.dtype == object else values.dtype.name
        return self.tensor(name, values.shape, dtype, encoded(values), **details)

    def op(self, op, inputs, name=None, shape=None, dtype=None, quantization=None, **options):
        """An operator with one output, by default of its first input's dtype."""
        output = self.tensor(name, shape, dtype or self.dtypes[inputs[0]], quantization=quantization)
        self.operator(op, inputs, [output], **options)
        return output

    def operator(self, op, inputs, outputs, intermediates=(), **options):
        """An op that is no builtin is a custom one. None skips an input."""
        if op not in self.model.ops:
            self.model.ops.append(op)
        table = {0: ("I", self.model.ops.index(op))}
        table[1] = np.array([-1 if index is None else index for index in inputs], np.int32)
        table[2] = np.array(outputs, np.int32)
        if intermediates:
            table[8] = np.array(intermediates, np.int32)
        if op in schema.OPTIONS:
            number, fields = schema.OPTIONS[op]
            named = {field.name: field for field in fields}
            first = 3 if number < schema.SECOND_UNION else 11
            table[first] = ("B", number % schema.SECOND_UNION)
            table[first + 1] = {named[name].slot: _stored(named[name], options[name]) for name in options}
            if op == "STABLEHLO_COMPOSITE":
                table[first + 1][2] = bytes(flexbuffers.Dumps({}))  # The runtime needs its attributes.
        elif options:
            table[5] = options.get("custom_options") or bytes(flexbuffers.Dumps(options))
        self.operators.append(table)

    def table(self):
        inputs, outputs = np.array(self.inputs, np.int32), np.array(self.outputs, np.int32)
        return {0: self.tensors, 1: inputs, 2: outputs, 3: self.operators, 4: self.name}


class Model(Subgraph):
    """A file, and its first subgraph."""

    def __init__(self):
        self.subgraphs, self.buffers, self.ops, self.signatures = [], [b""], [], []
        super().__init__(self, "main")

    def subgraph(self, name):
        return Subgraph(self, name)

    def signature(self, key, subgraph, outputs=None, **inputs):
        """`inputs` and `outputs` give a tensor for each name."""

        def named(tensors):
            return [{0: name, 1: ("I", index)} for name, index in tensors.items()]

        self.signatures.append({0: named(inputs), 1: named(outputs or {}), 2: key, 4: ("I", subgraph.index)})

    def root(self):
        return {
            0: ("I", 3),
            1: [_operator_code(op) for op in self.ops],
            2: [subgraph.table() for subgraph in self.subgraphs],
            4: [{0: data} if data else {} for data in self.buffers],
            7: self.signatures,
        }

    def serialize(self):
        return serialize(self.root())


def as_array(values):
    """Python's integers become int32, and its floats float32."""
    if isinstance(values, np.ndarray | np.generic):
        return np.asarray(values)
    values = np.array(values)
    return values.astype({"i": np.int32, "f": np.float32}.get(values.dtype.kind, values.dtype))


def encoded(values):
    """An array as a buffer. Strings come after their count and their offsets."""
    if values.dtype != object:
        return values.tobytes()
    offsets = np.cumsum([4 * (values.size + 2), *map(len, values.flat)])
    return np.array([values.size, *offsets], np.int32).tobytes() + b"".join(values.flat)


def _operator_code(op):
    code = op if isinstance(op, int) else schema.BUILTINS.index(op if op in schema.BUILTINS else "CUSTOM")
    version = 2 if op == "BROADCAST_TO" else 1  # The first that the runtime has.
    return {0: ("b", min(code, 127)), 2: ("i", version), 3: ("i", code)} | ({1: op} if code == 32 else {})


def _stored(field, value):
    if field.is_list:
        return np.array(value, field.item_code)
    if field.members and isinstance(value, str):
        value = field.members.index(value)
    elif field.kind is AttributeKind.DTYPE:
        value = _DTYPE_CODES[value]
    elif isinstance(value, Subgraph):
        value = value.index
    return value if field.type == "string" else (field.code, value)


def serialize(root):
    """A file from its root table. An object that is there twice is written once."""
    builder, written = flatbuffers.Builder(), {}

    def write(value):
        if id(value) not in written:
            written[id(value)] = create(value)
        return written[id(value)]

    def create(value):
        if isinstance(value, str):
            return builder.CreateString(value, errors="surrogateescape")
        if isinstance(value, bytes):
            builder.Prep(16, len(value))
            return builder.CreateByteVector(value)
        if isinstance(value, np.ndarray):
            return builder.CreateNumpyVector(value)
        if isinstance(value, list):
            offsets = [write(item) for item in value]
            builder.StartVector(4, len(offsets), 4)
            for offset in reversed(offsets):
                builder.PrependUOffsetTRelative(offset)
            return builder.EndVector()
        offsets = {slot: write(item) for slot, item in value.items() if not isinstance(item, tuple)}
        builder.StartObject(max(value, default=0) + 1)
        for slot, item in value.items():
            if slot in offsets:
                builder.PrependUOffsetTRelativeSlot(slot, offsets[slot], 0)
            else:
                getattr(builder, f"Prepend{_SCALARS[item[0]]}Slot")(slot, item[1], None)
        return builder.EndObject()

    builder.Finish(write(root), b"TFL3")
    return bytes(builder.Output())


def conv_network(shape=(1, 32, 32, 3), kernel=3, stride=2, depth=16, dtype="float32"):
    """A convolution, a depthwise convolution and a pool, as a file. In int8 it is quantised."""
    model = Model()
    scaled = {"quantization": ([0.5], [0], 0)} if dtype == "int8" else {}

    def layer(op, name, x, weights, step, **options):
        operands = [
            model.constant(np.zeros(weights, dtype), f"{name}/weights", **scaled),
            model.constant(np.zeros(depth, "int32" if scaled else dtype), f"{name}/bias"),
        ]
        return model.op(
            op, [x, *operands], name, padding="SAME", stride_h=step, stride_w=step, **scaled, **options
        )

    x = model.input("image", shape, dtype, **scaled)
    x = layer("CONV_2D", "conv", x, [depth, kernel, kernel, shape[3]], stride)
    x = model.op("RELU", [x], "relu", **scaled)
    x = layer("DEPTHWISE_CONV_2D", "depthwise", x, [1, 3, 3, depth], 1, depth_multiplier=1)
    window = dict.fromkeys(["stride_h", "stride_w", "filter_height", "filter_width"], 2)
    model.outputs = [model.op("MAX_POOL_2D", [x], "pool", padding="VALID", **window, **scaled)]
    return model.serialize()
