"""Small GraphDefs, written as text without TensorFlow."""

import json

import numpy as np

import schemagraph as sg
from schemagraph.ops.tensorflow.definitions import definition

_SPELLINGS = {"float32": "float", "float64": "double", "float16": "half"}
_VALUE_FIELDS = {"float32": "float_val", "int32": "int_val", "int64": "int64_val", "bool": "bool_val"}
_FIELDS = {"int": "i", "float": "f", "bool": "b", "string": "s"}


def dtype_text(dtype):
    return f"DT_{_SPELLINGS.get(dtype, dtype).upper()}"


def shape_text(shape):
    if shape is None:
        return "{ unknown_rank: true }"
    dims = (f'size: -1 name: "{dim}"' if isinstance(dim, str) else f"size: {dim}" for dim in shape)
    return "{ " + " ".join(f"dim {{ {dim} }}" for dim in dims) + " }"


def _item_text(kind, value):
    if kind in _FIELDS:
        return f"{_FIELDS[kind]}: {json.dumps(value)}"
    if kind == "dtype":
        return f"type: {dtype_text(value)}"
    if kind == "shape":
        return f"shape {shape_text(value)}"
    return f'func {{ name: "{value}" }}' if kind == "function" else f"tensor {{ {value} }}"


class Net:
    """`net.Relu(x)` adds a node, and gives its outputs. Lists and numbers among the inputs become constants.

    The attributes that state the inputs' dtypes and number are filled in, unless they are given.
    """

    def __init__(self, in_function=False):
        self._in_function = in_function
        self._nodes, self._functions, self.dtypes = [], [], {}

    def input(self, shape, dtype="float32", name=None):
        return self.Placeholder(dtype=dtype, shape=shape, name=name)

    def zeros(self, *shape):
        return self.Const(dtype="float32", value=f"dtype: DT_FLOAT tensor_shape {shape_text(shape)}")

    def constant(self, values):
        array = np.asarray(values)
        dtype = {"f": "float32" if array.size else "int32", "i": "int32", "b": "bool"}[array.dtype.kind]
        listed = f"{_VALUE_FIELDS[dtype]}: {json.dumps(array.ravel().tolist())}"
        value = f"dtype: {dtype_text(dtype)} tensor_shape {shape_text(array.shape)} {listed}"
        return self.Const(dtype=dtype, value=value)

    def size(self, x, axis):
        return self.GatherV2(self.Shape(x), axis, 0)

    def function(self, name, dtypes, build):
        """Add `build(net, *arguments)` to the library."""
        body = Net(in_function=True)
        body.dtypes = {f"a{index}": dtype for index, dtype in enumerate(dtypes)}
        arguments = [
            f'input_arg {{ name: "{each}" type: {dtype_text(dtype)} }}' for each, dtype in body.dtypes.items()
        ]
        results = build(body, *body.dtypes)
        returns = []
        for index, tensor in enumerate([results] if isinstance(results, str) else results):
            arguments.append(f'output_arg {{ name: "r{index}" type: {dtype_text(body.dtypes[tensor])} }}')
            returns.append(f'ret {{ key: "r{index}" value: "{tensor}" }}')
        lines = [f'signature {{ name: "{name}" {" ".join(arguments)} }}', *body._nodes, *returns]
        self._functions.append("function {\n" + "\n".join(lines) + "\n}")
        return name

    def __getattr__(self, op):
        return lambda *inputs, name=None, **attributes: self._add(op, inputs, name, attributes)

    def _add(self, op, inputs, name, given):
        known = definition(op)
        names = [each if isinstance(each, str) else self.constant(each) for each in inputs]
        dtypes = [self.dtypes.get(each, "float32") for each in names]
        attributes, listed = {}, len(names) - sum(not each.is_list for each in known.inputs)
        for argument in known.inputs:
            count = argument.length(given.get)
            count = listed if count is None else count
            own, dtypes = dtypes[:count], dtypes[count:]
            if argument.count_attribute:
                attributes[argument.count_attribute] = count
            if (key := argument.type_attribute) and key not in given:
                attributes.setdefault(key, tuple(own) if known.attributes[key].is_list else own[0])
        attributes |= given
        name = name or f"{op.lstrip('_')}_{len(self._nodes)}"
        fields = [f'name: "{name}" op: "{op}"', *(f'input: "{each}"' for each in names)]
        for key, value in attributes.items():
            kind, is_list, *_ = known.attributes.get(key, ("int", False))
            items = " ".join(_item_text(kind, item) for item in (value if is_list else [value]))
            fields.append(
                f'attr {{ key: "{key}" value {{ {f"list {{ {items} }}" if is_list else items} }} }}'
            )
        self._nodes.append(f"{'node_def' if self._in_function else 'node'} {{ {' '.join(fields)} }}")
        outputs = []
        for argument in known.outputs:
            for index, dtype in enumerate(argument.dtypes((known.defaults | attributes).get)):
                position = f"{argument.name}:{index}" if self._in_function else len(outputs)
                outputs.append(f"{name}:{position}")
                self.dtypes[outputs[-1]] = dtype
        return outputs[0] if len(outputs) == 1 else outputs

    def text(self):
        library = ["library {", *self._functions, "}"] if self._functions else []
        return "\n".join([*self._nodes, *library, "versions { producer: 2000 }\n"])

    def graph(self):
        return sg.load(self.text().encode())

    def infer(self, **sizes):
        return sg.infer_shapes(self.graph(), **sizes)
