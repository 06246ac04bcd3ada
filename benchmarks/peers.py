"""From an ONNX file to every tensor's shape, beside the other tools that do that.

Each timing is a new process's first sight of the model, after its imports and a tiny other model.
"""

import html
import math
import subprocess
from collections.abc import Sequence
from pathlib import Path

from measure import CLI, Cost, process_cost, summary, title

_ONNX = "import onnx\nload = lambda path: onnx.load(path, load_external_data=False)\n"
ENGINES = {
    "schemagraph": """
import schemagraph as sg
run = lambda path: [tensor.shape for tensor in sg.infer_shapes(sg.load(path)).tensors.values()]""",
    "onnx C++": _ONNX + "run = lambda path: onnx.shape_inference.infer_shapes(load(path), data_prop=True)",
    "onnxruntime symbolic": _ONNX
    + """
from onnxruntime.tools.symbolic_shape_infer import SymbolicShapeInference
run = lambda path: SymbolicShapeInference.infer_shapes(load(path), auto_merge=True)""",
    "onnx-shape-inference": _ONNX
    + """
import onnx_ir, onnx_shape_inference
run = lambda path: onnx_shape_inference.infer_symbolic_shapes(onnx_ir.from_proto(load(path)))""",
}
_TIMED = """
import gc, logging, signal, sys, time
signal.alarm(60)
logging.disable()
run(sys.argv[1])
gc.collect()
start = time.perf_counter()
kept = run(sys.argv[2])
print(time.perf_counter() - start)
"""


def first_sight(engine: str, warm_up: Path, model: Path) -> Cost | None:
    """None where the engine fails, or takes over a minute."""
    try:
        costs = [
            process_cost(ENGINES[engine] + _TIMED, warm_up, model, repeats=1, folder=warm_up.parent)
            for _ in range(3)
        ]
    except subprocess.CalledProcessError:
        return None
    return min(cost._replace(seconds=float(cost.printed.split()[-1])) for cost in costs)


def compare(heading: str, warm_up: Path, models: Sequence[Path]) -> dict[str, dict[str, Cost | None]]:
    """Print each engine's cost for each model, and how many times faster we are."""
    title(heading)
    print(f"{'':28}" + "".join(f"{engine:>24}" for engine in ENGINES))
    table = {}
    for model in models:
        row = table[model.stem] = {engine: first_sight(engine, warm_up, model) for engine in ENGINES}
        print(
            f"{model.stem[:28]:28}" + "".join(f"{cost or 'failed'!s:>24}" for cost in row.values()),
            flush=True,
        )
    ours, *peers = ENGINES
    for peer in peers:
        pairs = [(row[ours], row[peer]) for row in table.values()]
        ratios = [theirs.seconds / own.seconds for own, theirs in pairs if own and theirs]
        print(f"beside {peer}: {summary(ratios)}")
    return table


def whole_processes(models: Sequence[Path]) -> None:
    title("Whole processes: `schemagraph infer`, and Python with onnx's inference")
    for model in models:
        ours = process_cost(CLI, "infer", model, repeats=5)
        theirs = process_cost(ENGINES["onnx C++"] + "\nimport sys; run(sys.argv[1])", model)
        print(f"{model.stem[:28]:28}{ours!s:>24}{theirs!s:>24}{theirs.seconds / ours.seconds:8.1f}x")
    print(f"{'--help':28}{process_cost(CLI, '--help', repeats=5)!s:>24}")


def chart(table: dict[str, dict[str, Cost | None]]) -> str:
    """The times as an SVG, with a bar for each engine under each model, on a logarithmic scale."""
    colours = dict(zip(ENGINES, ("#1f6feb", "#8c959f", "#d4a72c", "#bf8fd9")))
    left, decade, y, marks = 190, 130, 14, []
    for model, row in table.items():
        marks.append(f'<text x="8" y="{y + 12}" font-weight="bold">{html.escape(model)}</text>')
        y += 20
        for engine, cost in row.items():
            width = max(decade * math.log10(cost.seconds * 2e3), 2) if cost else 0
            label = f"{cost.seconds * 1e3:,.1f} ms" if cost else "failed"
            marks += [
                f'<text x="{left - 8}" y="{y + 11}" text-anchor="end">{engine}</text>',
                f'<rect x="{left}" y="{y}" width="{width:.0f}" height="13" fill="{colours[engine]}"/>',
                f'<text x="{left + width + 6:.0f}" y="{y + 11}">{label}</text>',
            ]
            y += 17
        y += 8
    marks.append(
        f'<text x="8" y="{y + 10}" fill="#57606a">File to shapes; logarithmic; shorter is faster.</text>'
    )
    size = f'width="760" height="{y + 22}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="12">'
    return "\n".join([head, f'<rect {size} fill="white"/>', *marks, "</svg>\n"])
