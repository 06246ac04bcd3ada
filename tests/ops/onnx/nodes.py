"""One-node models from one line of text each, and a catalogue of valid ones.

A line reads `Op<attributes>(inputs) -> outputs @opset`. An input is a type such as `float[n,3]`, a constant
such as `int64[2]{1,-1}`, or `_` when it is skipped. There is one output and opset 23 unless the line says so.
"""

import re
from pathlib import Path

from tests.support import onnx_model

LINE = re.compile(r"(?P<call>[^(]+)\((?P<inputs>.*)\)(?: -> (?P<outputs>\d))?(?: @(?P<opset>\d+))?")
INPUT = re.compile(r"_|(\w+(?:\[.*?\])?)(\{.*?\})?")


def one_node(line):
    parts = LINE.fullmatch(line)
    names, inputs, constants = [], [], []
    for index, found in enumerate(INPUT.finditer(parts["inputs"])):
        kind, values = found.groups()
        names.append(f"x{index}" if kind else '""')
        if values:
            constants.append(f"{kind} x{index} = {values}")
        elif kind:
            inputs.append(f"{kind} x{index}")
    outputs = ", ".join(f"y{index}" for index in range(int(parts["outputs"] or 1)))
    call = parts["call"].replace("ms.", "com.microsoft.").replace("ml.", "ai.onnx.ml.")
    text = (
        f"g ({', '.join(inputs)}) => () <{', '.join(constants)}> {{ {outputs} = {call}({', '.join(names)}) }}"
    )
    return onnx_model(
        text,
        int(parts["opset"] or 23),
        com_microsoft=1,
        ai_onnx_ml=3,
        ai_onnx_preview=1,
        ai_onnx_preview_training=1,
    )


def lines_of(name):
    """The lines of a file beside this one, without comments."""
    lines = Path(__file__).with_name(name).read_text().splitlines()
    return [line for line in lines if line and not line.startswith("#")]
