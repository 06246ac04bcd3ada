"""The manual's Python blocks and the examples run, and the manual's links lead somewhere."""

import re
import runpy
import subprocess
import sys
from pathlib import Path

import onnx
import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = [path for path in sorted((ROOT / "examples").glob("*.py")) if "usage:" not in path.read_text()]


@pytest.fixture
def folder(tmp_path):
    onnx.save(runpy.run_path(str(ROOT / "examples/make_model.py"))["make_model"](), tmp_path / "example.onnx")
    return tmp_path


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE)


def run(folder, *command):
    # A process of its own, since pages register rules and start servers.
    ran = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=120)
    assert "Traceback" not in ran.stderr, ran.stderr
    return ran


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name
)
def test_python_blocks_run(page, folder):
    (folder / "page.py").write_text("\n".join(blocks(page, "python")))
    assert run(folder, sys.executable, "page.py").returncode == 0


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "console")], ids=lambda page: page.name
)
def test_console_blocks_show_real_output(page, folder):
    for block in blocks(page, "console"):
        for command, shown in re.findall(r"^\$ schemagraph (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE):
            ran = run(folder, Path(sys.executable).with_name("schemagraph"), *command.split())
            assert (ran.stdout + ran.stderr).strip() == shown.strip(), command


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.name)
def test_examples_run(example, folder):
    assert run(folder, sys.executable, example).returncode == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in PAGES[0].read_text()] == []
