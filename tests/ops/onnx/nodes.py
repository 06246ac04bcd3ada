"""One-node models from one line of text each, and a catalogue of valid ones.

A line reads `Op<attributes>(inputs) -> outputs @opset`. An input is a type such as `float[n,3]`, a constant
such as `int64[2]{1,-1}`, or `_` when it is skipped. A constant's values repeat until they fill its shape.
`seq:float[n]` is a sequence of two such tensors, and `optional:float[n]` an optional that holds one.
There is one output unless the line says so, and the opset of the op's domain is that in `OPSETS`.
"""

import math
import re
from itertools import cycle, islice
from pathlib import Path

from onnx import TensorProto, numpy_helper, printer

from tests.support import onnx_model

LINE = re.compile(r"(?P<call>[\w.]+(?:<.*>)?)\((?P<inputs>.*)\)(?: -> (?P<outputs>\d))?(?: @(?P<opset>\d+))?")
INPUT = re.compile(r"_|(?:(\w+):)?(\w+(?:\[(.*?)\])?)(?:\{(.*?)\})?")
PREFIXES = {"": "", "com.microsoft": "ms.", "ai.onnx.ml": "ml."}
OPSETS = {"": 23, "com.microsoft": 1, "ai.onnx.ml": 3, "ai.onnx.preview": 1, "ai.onnx.preview.training": 1}
SIZES = {"n": 2, "h": 12, "w": 8}
DYNAMIC = "dynamic"
CONTAINERS = {"seq": "SequenceConstruct({0}, {0})", "optional": "Optional({0})"}


def one_node(line):
    """The line's node is the model's last."""
    parts = LINE.fullmatch(line)
    names, inputs, constants, nodes = [], [], [], []
    for index, found in enumerate(INPUT.finditer(parts["inputs"])):
        container, kind, dims, values = found.groups()
        name = f"x{index}" if kind else '""'
        if values is not None:
            count = math.prod(map(int, dims.split(","))) if dims else 1
            count = math.ceil(count / 2) if "int4" in kind else count  # Each number is a byte that holds two.
            constants.append(f"{kind} {name} = {{{','.join(islice(cycle(values.split(',')), count))}}}")
        elif kind:
            inputs.append(f"{kind} {name}")
        if container:
            nodes.append(f"{container}{index} = {CONTAINERS[container].format(name)}")
        names.append(f"{container}{index}" if container else name)
    outputs = ", ".join(f"y{index}" for index in range(int(parts["outputs"] or 1)))
    call = re.sub(r"^ml\.", "ai.onnx.ml.", re.sub(r"^ms\.", "com.microsoft.", parts["call"]))
    nodes.append(f"{outputs} = {call}({', '.join(names)})")
    text = f"g ({', '.join(inputs)}) => () <{', '.join(constants)}> {{ {' '.join(nodes)} }}"
    opsets = (
        OPSETS | {call.partition("<")[0].rpartition(".")[0]: int(parts["opset"])}
        if parts["opset"]
        else OPSETS
    )
    return onnx_model(text, opsets[""], **{domain: opsets[domain] for domain in opsets if domain})


def import_of(model):
    """The opset import of the node's domain."""
    return next(each for each in model.opset_import if each.domain == model.graph.node[-1].domain)


def line_of(model):
    """The line that describes a one-node model, for a failure's message."""
    graph, spelled = model.graph, {"": "_"}
    *containers, node = graph.node
    for info in graph.input:
        kind = info.type.tensor_type
        spelled[info.name] = _type(kind.elem_type, [dim.dim_param or dim.dim_value for dim in kind.shape.dim])
    for constant in graph.initializer:
        values = ",".join(map(str, numpy_helper.to_array(constant).ravel()[:8]))
        spelled[constant.name] = f"{_type(constant.data_type, constant.dims)}{{{values}}}"
    for each in containers:
        spelled[each.output[0]] = f"{each.output[0].rstrip('0123456789')}:{spelled[each.input[0]]}"
    attributes = re.search(r"<.*>|$", re.sub(r": \w+ = |\s", _tight, printer.to_text(node)))[0]
    call = f"{PREFIXES[node.domain]}{node.op_type}{attributes}"
    inputs = ", ".join(spelled.get(name, name) for name in node.input)
    return f"{call}({inputs}) -> {len(node.output)} @{import_of(model).version}"


def _type(dtype, dims):
    return TensorProto.DataType.Name(dtype).lower() + (f"[{','.join(map(str, dims))}]" if dims else "")


def _tight(found):
    return "=" if "=" in found[0] else ""


def lines_of(name, folder=Path(__file__).parent):
    """The lines of a file, without comments."""
    lines = (folder / name).read_text().splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def at_sizes(line, sizes=SIZES):
    """The line's model with numbers for its symbols. The inputs that had any are marked as `DYNAMIC`."""
    model = one_node(line)
    for info in model.graph.input:
        for dim in info.type.tensor_type.shape.dim:
            if dim.dim_param:
                info.doc_string, dim.dim_value = DYNAMIC, sizes[dim.dim_param]
    return model


def catalogue():
    return lines_of("valid_nodes.txt") + lines_of("other_nodes.txt")
