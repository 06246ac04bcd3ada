"""Cutting a 430 MB model, as a whole process, beside `onnx.utils.extract_model`."""

import tempfile
from pathlib import Path

from measure import process_cost
from models import encoder

ENGINES = {
    "schemagraph": """import sys, schemagraph as sg
sg.save(sg.load("in.onnx", sg.InfoDef.of(inputs=["ids"], outputs=sys.argv[1:])), "out.onnx")""",
    "onnx": """import sys, onnx.utils
onnx.utils.extract_model("in.onnx", "out.onnx", ["ids"], sys.argv[1:], check_model=False)""",
}


def main() -> None:
    net = encoder()
    last = [node for node in net.nodes if "layer.10" in node.name][-1].output[0]
    with tempfile.TemporaryDirectory() as name:
        net.write(Path(name, "in.onnx"), "inline")
        costs = {engine: process_cost(code, last, folder=Path(name)) for engine, code in ENGINES.items()}
    for engine, cost in costs.items():
        print(f"  {engine:12}{cost}")
    print(f"  {costs['onnx'].seconds / costs['schemagraph'].seconds:.1f}x faster")


if __name__ == "__main__":
    main()
