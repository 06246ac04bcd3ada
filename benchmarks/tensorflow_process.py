"""A whole `schemagraph infer` process on a 100 MB frozen graph, beside one that loads it with TensorFlow.

Needs TensorFlow: `make bench-tensorflow`.
"""

import importlib.util
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

RUNS = 3

# A child's peak memory starts from its parent's, so this process never imports TensorFlow.
MAKE_MODEL = """
import sys, keras, tensorflow as tf
from tensorflow.python.framework.convert_to_constants import convert_variables_to_constants_v2
model = keras.applications.ResNet50(weights=None)
function = tf.function(model).get_concrete_function(tf.TensorSpec([None, 224, 224, 3]))
frozen = convert_variables_to_constants_v2(function).graph.as_graph_def()
open(sys.argv[1], "wb").write(frozen.SerializeToString())
"""
LOAD_WITH_TENSORFLOW = """
import sys, tensorflow as tf
with tf.Graph().as_default():
    tf.import_graph_def(tf.compat.v1.GraphDef.FromString(open(sys.argv[1], "rb").read()))
"""


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_mib: float


def cost_of(code: str, *arguments: str | Path) -> Cost:
    """What a Python process that runs `code` takes, from start to exit."""
    start = time.perf_counter()
    command = [sys.executable, "-c", code, *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise subprocess.CalledProcessError(os.waitstatus_to_exitcode(status), command)
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, peak)


def compare(label: str, model: Path, peer_code: str) -> None:
    """Print the best of a few runs of `schemagraph infer`, and of `peer_code`, which reads `sys.argv[1]`."""
    runs = [
        (cost_of("from schemagraph.cli import main; main()", "infer", model), cost_of(peer_code, model))
        for _ in range(RUNS)
    ]
    ours, theirs = (Cost(*map(min, zip(*costs))) for costs in zip(*runs))
    print(f"{label}, {model.stat().st_size / 1e6:.0f} MB")
    for name, cost in (("schemagraph", ours), ("TensorFlow", theirs)):
        print(f"  {name:12} {cost.seconds:6.2f} s {cost.cpu_seconds:6.2f} s of CPU {cost.peak_mib:6.0f} MiB")
    faster, cheaper = theirs.seconds / ours.seconds, theirs.cpu_seconds / ours.cpu_seconds
    print(f"  {faster:.1f}x faster, {cheaper:.1f}x in CPU time")


def main() -> None:
    if importlib.util.find_spec("tensorflow") is None:
        print("TensorFlow is not installed: run `make bench-tensorflow`")
        return
    with tempfile.TemporaryDirectory() as folder:
        model = Path(folder, "resnet50.pb")
        cost_of(MAKE_MODEL, model)
        compare("Frozen ResNet-50", model, LOAD_WITH_TENSORFLOW)


if __name__ == "__main__":
    main()
