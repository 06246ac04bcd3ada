"""Cutting a 400 MB model, as a whole process, beside `onnx.utils.extract_model`.

usage: python benchmarks/cut.py
"""

import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

LAYERS, WIDTH = 100, 1024
FIRST, LAST = "relu_4", "relu_94"
REPEATS = 3

ENGINES = {
    "schemagraph": (
        "import schemagraph as sg\n"
        f"sg.save(sg.load('in.onnx', sg.InfoDef.of(inputs=[{FIRST!r}], outputs=[{LAST!r}])), 'out.onnx')"
    ),
    "onnx": f"import onnx.utils\nonnx.utils.extract_model('in.onnx', 'out.onnx', [{FIRST!r}], [{LAST!r}])",
}


def write_model(path: Path) -> None:
    import numpy as np
    import onnx
    from onnx import TensorProto, helper, numpy_helper

    values = np.random.default_rng(0).random((WIDTH, WIDTH), np.float32)
    weights = [numpy_helper.from_array(values + layer, f"w_{layer}") for layer in range(LAYERS)]
    nodes, previous = [], "x"
    for layer in range(LAYERS):
        nodes.append(helper.make_node("MatMul", [previous, f"w_{layer}"], [f"product_{layer}"]))
        nodes.append(helper.make_node("Relu", [f"product_{layer}"], [previous := f"relu_{layer}"]))
    x, y = (helper.make_tensor_value_info(name, TensorProto.FLOAT, ["n", WIDTH]) for name in ("x", previous))
    graph = helper.make_graph(nodes, "layers", [x], [y], weights)
    onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 21)], ir_version=10), path)


def measure(program: str, folder: Path) -> tuple[float, float, float]:
    """Seconds, CPU seconds and peak MiB."""
    (folder / "out.onnx").unlink(missing_ok=True)
    start = time.perf_counter()
    _, status, usage = os.wait4(subprocess.Popen([sys.executable, "-c", program], cwd=folder).pid, 0)
    if status:
        raise SystemExit(f"this failed:\n{program}")
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, peak


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # A child's peak memory starts at its parent's, so the model is made in another process.
        with ProcessPoolExecutor(1) as pool:
            pool.submit(write_model, folder / "in.onnx").result()
        print(f"cutting a {(folder / 'in.onnx').stat().st_size / 1e6:.0f} MB model, best of {REPEATS}")
        best = {
            engine: min(measure(program, folder) for _ in range(REPEATS))
            for engine, program in ENGINES.items()
        }
    for engine, (seconds, cpu, peak) in best.items():
        print(f"  {engine:12} {seconds:6.2f} s  {cpu:6.2f} s of CPU  {peak:6.0f} MiB")
    ours, theirs = best.values()
    print(f"  {theirs[0] / ours[0]:.1f}x faster, {theirs[1] / ours[1]:.1f}x less CPU")


if __name__ == "__main__":
    main()
