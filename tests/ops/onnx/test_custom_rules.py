import json
import os
import subprocess
import sys

import onnx
import pytest

import schemagraph as sg
from schemagraph.ir.errors import Framework
from schemagraph.ops.dialect import dialect
from tests.support import codes, graph_of, onnx_model

MODEL = "g (float[n, 3] x) => (float[] y) { y = acme.Twice(x) }"
PLUGIN = """
import schemagraph as sg

@sg.rule("onnx", "Twice", domain="acme")
def twice(op, x):
    rows, columns = op.shape(x, 2)
    return x.with_shape([2 * rows, columns])
"""


@pytest.fixture
def restored_rules(monkeypatch):
    known = dialect(Framework.ONNX)
    monkeypatch.setattr(known, "rules", dict(known.rules))


@pytest.mark.usefixtures("restored_rules")
def test_a_registered_rule_gives_the_shapes_that_were_unchecked():
    graph = graph_of(MODEL, acme=1)
    assert codes(sg.infer_shapes(graph).warnings) == [("y", sg.Code.UNCHECKED_OP)]
    exec(PLUGIN, {"__name__": "acme_rules"})
    result = sg.infer_shapes(graph)
    assert result.tensors["y"].shape == ("2 * n", 3)
    assert not result.warnings


@pytest.mark.usefixtures("restored_rules")
def test_a_rule_that_raises_is_a_warning():
    sg.rule("onnx", "Twice", domain="acme")(lambda op, x: 1 // 0)
    assert codes(sg.infer_shapes(graph_of(MODEL, acme=1)).warnings) == [("y", sg.Code.RULE_FAILED)]


def infer_with_plugin(folder, source):
    """Run the command with a distribution on its path, laid out as an installer leaves one."""
    metadata = folder / "acme_ops-1.0.dist-info"
    metadata.mkdir()
    (metadata / "METADATA").write_text("Metadata-Version: 2.1\nName: acme-ops\nVersion: 1.0\n")
    (metadata / "entry_points.txt").write_text("[schemagraph.rules]\nacme = acme_rules\n")
    (folder / "acme_rules.py").write_text(source)
    onnx.save(onnx_model(MODEL, acme=1), folder / "model.onnx")
    command = [sys.executable, "-c", "from schemagraph.cli import main; main()", "infer", "--format", "json"]
    environment = {**os.environ, "PYTHONPATH": str(folder)}
    return subprocess.run([*command, folder / "model.onnx"], env=environment, capture_output=True, text=True)


def test_the_command_line_loads_an_installed_entry_point(tmp_path):
    tensors = json.loads(infer_with_plugin(tmp_path, PLUGIN).stdout)["tensors"]
    [dims] = [tensor["shape"]["dims"] for tensor in tensors if tensor["name"] == "y"]
    assert dims == [{"expr": "2 * n"}, {"size": "3"}]


def test_a_broken_plugin_is_named_without_a_traceback(tmp_path):
    done = infer_with_plugin(tmp_path, "import nothing_of_the_kind")
    assert done.returncode == 2
    assert "'acme' failed to load" in done.stderr
    assert "Traceback" not in done.stderr
