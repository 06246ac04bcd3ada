"""The verbs that Python, the CLI and the server share. What only some calls need is imported by them."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from schemagraph.bulk import collection_paused
from schemagraph.exceptions import FormatError
from schemagraph.formats.files import format_to_write, open_model, read_model
from schemagraph.formats.paths import StrPath
from schemagraph.formats.table import INFO_FRAMEWORK, STORED, Format, HeldShapes
from schemagraph.inference import analysis
from schemagraph.inference.analysis import Analysis
from schemagraph.inference.inputs import Shapes, Sizes
from schemagraph.inference.result import InferenceResult
from schemagraph.ir.errors import Framework
from schemagraph.ir.graph import Graph

if TYPE_CHECKING:
    from google.protobuf.message import Message

    from schemagraph.ir.info import InfoDef
    from schemagraph.reports.layers.result import Layers
    from schemagraph.validation.targets.profile import Target
    from schemagraph.validation.validate import ValidationReport


def load(
    model: StrPath | bytes | Message,
    info: InfoDef | StrPath | None = None,
    *,
    signature: str | None = None,
    neighbours: bool = True,
) -> Graph:
    """Read a model from a file, a SavedModel's folder, bytes or a framework's message, without its weights.

    `info`, an InfoDef or its path, cuts the graph. `signature` chooses one of a SavedModel's or a TFLite
    file's. Without `neighbours`, the model can make us read no other file, and external weights are absent.
    """
    with open_model(model, neighbours=neighbours) as (source, found):
        graph = read_model(source, found, signature)
    if info is None:
        return graph
    from schemagraph.formats.info import read_info
    from schemagraph.ir.info import InfoDef
    from schemagraph.transform.cut import cut

    if not isinstance(info, InfoDef):
        signature_names = {each.name for each in (*graph.inputs, *graph.outputs)}
        info = read_info(info, graph.framework, exempt=signature_names)
    return cut(graph, info)


def infer_shapes(
    graph: Graph | StrPath | bytes, dims: Sizes | None = None, shapes: Shapes | None = None
) -> InferenceResult:
    """The type of every tensor. `dims` gives sizes to named dims, and `shapes` gives inputs their shapes."""
    return analysis.infer_shapes(_loaded(graph), dims, shapes)


def analyze(
    model: Graph | StrPath | bytes, dims: Sizes | None = None, shapes: Shapes | None = None
) -> analysis.Analysis:
    """A graph with its types, known values and views. `dims` and `shapes` are as for `infer_shapes`."""
    return analysis.Analysis(_loaded(model), dims, shapes)


def validate(
    graph: Graph | StrPath | bytes,
    target: Target | None = None,
    *,
    dims: Sizes | None = None,
    shapes: Shapes | None = None,
) -> ValidationReport:
    """Check a graph's structure, signatures and shapes, and whether it fits `target`.

    `target` is a profile, a shipped profile's name, or a path. `dims` and `shapes` are as for `infer_shapes`.
    """
    from schemagraph.validation.validate import examine

    return examine(_loaded(graph), target, dims, shapes).report


def layers(
    model: Graph | StrPath | bytes, dims: Sizes | None = None, shapes: Shapes | None = None, fuse: bool = True
) -> Layers:
    """A model as framework-neutral layers. Raises `InvalidGraphError` if inference finds an error.

    With `fuse`, a convolution or a matrix product absorbs its padding, bias and activation, quantize and
    dequantize nodes become their tensors' `quantization`, and copies are dropped.
    """
    from schemagraph.reports.layers.build import layers_of

    return layers_of(analyze(model, dims, shapes), fuse)


def _loaded(graph: Graph | StrPath | bytes) -> Graph:
    return graph if isinstance(graph, Graph) else load(graph)


def load_info(path: StrPath, framework: Framework | str = INFO_FRAMEWORK) -> InfoDef:
    """Read an InfoDef, text or binary, whose names follow `framework`'s rules."""
    from schemagraph.formats.info import read_info

    return read_info(path, framework.lower())


def load_inference(model: StrPath | bytes) -> InferenceResult:
    """The shapes that were saved with a graph, as they were saved."""
    with open_model(model) as (source, found):
        message = found.read_inference(source) if found.read_inference else None
        if message is None:
            raise FormatError("it holds no inferred shapes; only a graph saved with `inferred=True` does")
        return InferenceResult.from_proto(message)


@collection_paused
def save(
    graph: Graph | Analysis,
    path: StrPath,
    *,
    weights: bool = True,
    inferred: bool | None = None,
    progress: Callable[[int], object] | None = None,
) -> tuple[str, ...]:
    """Write a graph atomically, in the format that the suffix of `path` names.

    Returns the weights files that the replaced model used and the new one does not. They are not deleted.

    `weights=False` leaves out the large constants. `inferred` says whether to write inferred shapes too:
    by default an ONNX file gets them and the others do not. `progress` is told of the bytes of each write.
    Given a graph's analysis, it writes that graph, and reuses the shapes unless they are for given sizes.
    """
    from schemagraph.formats.safeguards import check_absent_weights, noting_unused

    done = None
    if isinstance(graph, Analysis):
        done, graph = None if any(graph.given) else graph, graph.graph
    wanted = format_to_write(path, graph.framework)
    if weights:
        check_absent_weights(graph, path)
    return noting_unused(
        path, partial(_write, graph, done, Path(os.fsdecode(path)), wanted, weights, inferred, progress)
    )


def _write(
    graph: Graph,
    done: Analysis | None,
    path: Path,
    wanted: Format,
    weights: bool,
    inferred: bool | None,
    progress: Callable[[int], object] | None,
) -> None:
    from schemagraph.formats.output import open_output

    lacks_shapes = inferred and wanted.shapes is HeldShapes.NONE
    if lacks_shapes or not (weights or wanted.can_omit_weights):
        what = "hold inferred shapes" if lacks_shapes else "leave out its weights"
        raise FormatError(
            f"cannot write {str(path)!r}: a {wanted.name} cannot {what}; use {STORED.suffixes[0]}"
        )
    options: dict[str, object] = {} if weights else {"weights": False}
    if wanted.shapes is HeldShapes.RESULT and inferred:
        options["inference"] = (done or Analysis(graph)).result().to_proto()
    elif wanted.shapes is HeldShapes.ANNOTATIONS and inferred is not False:
        annotator = import_module(f"schemagraph.transform.{graph.framework}.annotate")
        graph = annotator.annotate(done or Analysis(graph))
    assert wanted.write
    with open_output(path, wanted.sidecar_suffix, progress) as output:
        wanted.write(graph, output, **options)
