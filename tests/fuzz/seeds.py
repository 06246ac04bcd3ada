"""Small valid inputs for each target to start from."""

import json
import tempfile
from functools import cache
from importlib import resources
from pathlib import Path

import onnx.parser
from google.protobuf.json_format import MessageToJson

import schemagraph as sg
from examples.make_model import make_model
from schemagraph.formats.wire import field_header
from tests.tflite_models import conv_network

_ONNX = [
    """<ir_version: 10, opset_import: ["": 21]>
    features (float[n, 2, h, w] x) => (float[n, ?] y)
    <float[2, 2, 2, 1] k = {1, 2, 3, 4, 5, 6, 7, 8}, int64[1] rest = {-1}, float[4] by = {1, 1, 2, 2}> {
        c = Conv <strides = [2, 1], pads = [1, 0, 1, 0]> (x, k)
        p = MaxPool <kernel_shape = [2, 2], ceil_mode = 1> (c)
        r = Resize <mode = "nearest"> (p, "", by)
        first = Shape <end = 1> (r)
        target = Concat <axis = 0> (first, rest)
        y = Reshape(r, target)
    }""",
    """<ir_version: 10, opset_import: ["": 21, "own": 1]>
    control (float[n, 4] x, bool go, int64 trips) => (float[?, 4] y, int64[2, ?] at) {
        a = own.twice <axis = 0> (x)
        y = If <then_branch = t () => (float[?, 4] u) { u = Relu(a) },
                else_branch = e () => (float[?, 4] v) { v = Neg(x) }> (go)
        last, all = Loop <body = b (int64 i, bool c, float[n, 4] s) => (bool d, float[] q, float[] o) {
            d = Identity(c) q = Add(s, x) o = Abs(s)
        }> (trips, go, x)
        at = NonZero(last)
    }
    <domain: "own", opset_import: ["": 21]>
    twice <axis> (p) => (q) { q = Concat <axis: int = @axis> (p, p) }""",
]

_GRAPH_DEF = b"""
node { name: "x" op: "Placeholder" attr { key: "dtype" value { type: DT_FLOAT } }
  attr { key: "shape" value { shape { dim { size: -1 } dim { size: 8 } dim { size: 8 } dim { size: 1 } } } } }
node { name: "k" op: "Const" attr { key: "dtype" value { type: DT_FLOAT } }
  attr { key: "value" value { tensor { dtype: DT_FLOAT tensor_content: "0123456789abcdef0123456789abcdef"
    tensor_shape { dim { size: 2 } dim { size: 2 } dim { size: 1 } dim { size: 2 } } } } } }
node { name: "c" op: "Conv2D" input: "x" input: "k" attr { key: "T" value { type: DT_FLOAT } }
  attr { key: "padding" value { s: "SAME" } } attr { key: "strides" value { list { i: [1, 2, 2, 1] } } } }
node { name: "to" op: "Const" attr { key: "dtype" value { type: DT_INT32 } }
  attr { key: "value" value { tensor { dtype: DT_INT32 int_val: [-1, 32]
    tensor_shape { dim { size: 2 } } } } } }
node { name: "y" op: "Reshape" input: "c:0" input: "to" input: "^k"
  attr { key: "T" value { type: DT_FLOAT } } }
versions { producer: 27 }
"""


@cache
def example() -> sg.Graph:
    """The graph that info files, configs and profiles are applied to."""
    return sg.load(make_model().SerializeToString())


def _saved(model: bytes, suffix: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"graph{suffix}")
        sg.save(sg.load(model), path)
        return path.read_bytes()


def onnx_models() -> list[bytes]:
    return [onnx.parser.parse_model(text).SerializeToString() for text in _ONNX]


def graph_defs() -> list[bytes]:
    binary = _saved(_GRAPH_DEF, ".pb")

    def delimited(field: int, content: bytes) -> bytes:
        return field_header(field, len(content)) + content

    def signed(field: int, name: bytes) -> bytes:
        return delimited(field, delimited(1, name) + delimited(2, delimited(1, name + b":0")))

    signature = delimited(1, b"serving_default") + delimited(2, signed(1, b"x") + signed(2, b"y"))
    meta_graph = delimited(1, delimited(4, b"serve")) + delimited(2, binary) + delimited(5, signature)
    return [binary, _GRAPH_DEF, b"\x08\x01" + delimited(2, meta_graph)]


def tflite_models() -> list[bytes]:
    return [conv_network((None, 8, 8, 1), 2, 2, 2, dtype) for dtype in ("float32", "int8")]


@cache
def graphs() -> list[sg.Graph]:
    return [sg.load(model) for model in (*onnx_models(), _GRAPH_DEF, tflite_models()[1])]


def edit_scripts() -> list[bytes]:
    return [bytes([number]) + b"\0\0\0\0" * 3 for number in range(len(graphs()))]


def stored_graphs() -> list[bytes]:
    first, second = onnx_models()
    binary = [_saved(model, ".sgpb") for model in (first, second, _GRAPH_DEF, tflite_models()[1])]
    return [*binary, _saved(first, ".sgtxt"), _saved(first, ".sg.json")]


def expressions() -> list[bytes]:
    return [
        b"(h + 1) // 2 * (w - 3) % 7 + min(n, 512) - max(a * b, -1)",
        b"a if a >= b and b != 1 else (b + 2) // 4",
        b"n % 8 == 0 or 1 <= n < m",
    ]


def info_files() -> list[bytes]:
    return [
        b'# A cut.\ninput { name: "pool" dim { axis: 0 size: 2 } }\noutput { name: "skip" }\n',
        sg.InfoDef.of(inputs={"image": {2: 32}}, outputs=["gap"]).to_proto().SerializeToString(),
        b"input, image:0, TF_FLOAT, [1, 3, 8, 8]\noutput, scores:0, TF_FLOAT, [1, 10]\n",
    ]


def configs() -> list[bytes]:
    scope = {"id": "B", "match_kind": "scope", "instances": ["bl.*k", "stem"], "op": "Block"}
    ports = {"inputs": [[{"node": "conv$", "port": 0}]], "outputs": [{"node": "relu$", "port": 0}]}
    ends = {"start_points": ["gap"], "end_points": ["head"]}
    points = {"id": "H", "match_kind": "points", "instances": ends, "custom_attributes": {"k": [1, 2.5]}}
    return [json.dumps(entries).encode() for entries in ([scope, points], [scope | ports])]


def profiles() -> list[bytes]:
    shipped = resources.files("schemagraph.validation.targets").iterdir()
    texts = sorted(each.read_bytes() for each in shipped if each.name.endswith(".txtpb"))
    bare = [b"\n".join(line for line in text.splitlines() if not line.startswith(b"#")) for text in texts]
    return [*bare, MessageToJson(sg.load_target("example-int8-npu").to_proto()).encode()]
