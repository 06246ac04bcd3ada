"""No modules import each other, and only a framework's own folders name it or its ops."""

import ast
import re
import sys
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import grimp
import pytest

from schemagraph.ir.errors import Framework, qualified
from schemagraph.ops.dialect import dialect

SOURCE = Path(__file__).parent.parent / "schemagraph"
FRAMEWORKS = [each for each in Framework if each is not Framework.INTERNAL]
FRAMEWORK_NAME = re.compile("|".join([*FRAMEWORKS, "litert", "graph_?def", "saved_?model"]), re.IGNORECASE)
HELP_KEYWORDS = {"help", "short_help", "epilog", "metavar"}

# What a neutral file may name all the same: a whole file, or one definition in it.
TABLES = {
    "formats/table.py",
    "ir/errors.py:Framework",
    "ir/graph.py:Graph.framework",  # The default.
    "ir/findings.py:_CONSTANT",  # What reports call a stored constant, which is no op.
    "ops/views/__init__.py:__all__",  # Views, some of which are called as ops are.
    # These only re-export names that the manual shows.
    "transform/builder/__init__.py",
    "transform/matching/__init__.py",
}


def import_circle(package):
    """Some modules that import each other, even if only inside functions or for types. None if none do."""
    graph = grimp.build_graph(package, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        return error.args[1]
    return None


@cache
def op_names():
    dialects = map(dialect, FRAMEWORKS)
    keys = [key for each in dialects for key in (*each.rules, *each.signatures)]
    return {name for domain, op in keys for name in (op, qualified(domain, op))}


def defined_name(node):
    """The name that a class, a function or a simple assignment defines."""
    match node:
        case ast.ClassDef(name=name) | ast.FunctionDef(name=name):
            return name
        case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
            return name
    return None


def code_in(node, exempt, path=()):
    """The syntax nodes that are neither prose nor inside one of the `exempt` definitions."""
    if name := defined_name(node):
        path = (*path, name)
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    is_help = isinstance(node, ast.keyword) and node.arg in HELP_KEYWORDS
    if not (is_docstring or is_help or ".".join(path) in exempt):
        yield node
        for child in ast.iter_child_nodes(node):
            yield from code_in(child, exempt, path)


def names_op(node):
    """A string of op names, or a builder's call such as `op.Relu`. Other names are free, such as a view's."""
    match node:
        case ast.Constant(value=str(text)):
            return bool(words := set(text.split())) and words <= op_names()
        case ast.Attribute(value=ast.Name(id="op" | "ops" | "builder"), attr=name):
            return name in op_names()
    return False


def names_framework(node):
    """Whether an identifier, an import or a literal has a framework's name in it."""
    texts = (value for _, value in ast.iter_fields(node) if isinstance(value, str | bytes))
    return any(FRAMEWORK_NAME.search(str(text)) for text in texts)


def violations(root, tables=()):
    """By neutral file under `root`, the lines that name a framework or an op."""
    files = [path.relative_to(root) for path in sorted(root.rglob("*.py*")) if path.suffix in (".py", ".pyi")]
    trees = {
        file.as_posix(): ast.parse((root / file).read_text())
        for file in files
        if set(file.parent.parts).isdisjoint(FRAMEWORKS) and file.as_posix() not in tables
    }
    found = {}
    for file, tree in trees.items():
        exempt = {each.partition(":")[2] for each in tables if each.startswith(f"{file}:")}
        nodes = [node for node in code_in(tree, exempt) if names_framework(node) or names_op(node)]
        if lines := [f"{node.lineno}: {ast.unparse(node)[:80]}" for node in nodes]:
            found[file] = lines
    return found


def test_no_modules_import_each_other():
    assert import_circle("schemagraph") is None


def test_neutral_layers_name_no_framework_and_no_op():
    assert violations(SOURCE, TABLES) == {}


@pytest.mark.parametrize(
    "closing",
    [
        "from planted import a",
        "def late():\n    import planted.a",
        "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    from planted.a import A",
    ],
)
def test_a_planted_circle_is_found(closing, tmp_path, monkeypatch):
    (package := tmp_path / "planted").mkdir()
    for name, text in {"__init__": "", "a": "import planted.b", "b": "from . import c", "c": ""}.items():
        (package / f"{name}.py").write_text(text)
    monkeypatch.setattr(sys, "path", [str(tmp_path), *sys.path])
    assert import_circle("planted") is None
    (package / "c.py").write_text(closing)
    assert set(import_circle("planted")) == {"planted.a", "planted.b", "planted.c"}


@pytest.mark.parametrize(
    "code",
    [
        "strict = graph.framework is Framework.ONNX",
        "strict = graph.framework == 'tflite'",
        "def check_tensorflow_names(): ...",
        "from schemagraph.formats.onnx.writer import write",
        "import onnx",
        "reason = f'{name} is not in the SavedModel'",
        "folds = node.op == 'Constant'",
        "LOOPS = 'NextIteration WHILE'.split()",
        "FUSED = {'com.microsoft.FusedConv'}",
        "y = op.Relu(x)",
    ],
)
def test_a_planted_name_is_found_outside_its_framework(code, tmp_path):
    for folder in ("inference", "ops/onnx"):
        (tmp_path / folder).mkdir(parents=True)
        (tmp_path / folder / "planted.py").write_text(code)
    assert list(violations(tmp_path)) == ["inference/planted.py"]


def test_prose_and_views_and_tables_are_no_violations(tmp_path):
    (tmp_path / "neutral.py").write_text(
        '"""As in ONNX."""\n'
        "class Conv: ...  # TFLite's CONV_2D\n"
        "view = views.Conv()\n"
        "option('--op', help='An ONNX op, such as Relu.')\n"
        "LABELS = {'onnx': 'ONNX'}\n"
    )
    assert violations(tmp_path, {"neutral.py:LABELS"}) == {}
    assert list(violations(tmp_path)) == ["neutral.py"]
