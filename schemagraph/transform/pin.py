"""Writes sizes into a graph's inputs and declared shapes."""

from collections.abc import Mapping

from schemagraph.exceptions import SizeError
from schemagraph.inference.analysis import Analysis, infer_shapes
from schemagraph.inference.binding import refuse_new_faults
from schemagraph.inference.inputs import Inputs, Shapes, Sizes
from schemagraph.ir.graph import Graph
from schemagraph.ir.types import TensorInfo, format_shape
from schemagraph.ops.dialect import dialect
from schemagraph.symbolic import UNKNOWN
from schemagraph.transform.stale_shapes import without_stale_shapes


def pin(graph: Graph, dims: Sizes | None = None, shapes: Shapes | None = None) -> Graph:
    """`graph` with sizes written into it, given as to `infer_shapes`. Refuses any that break a constraint."""
    return _cleaned(_checked(graph, dims, shapes)) if dims or shapes else graph


def pin_and_analyze(graph: Graph, dims: Sizes | None = None, shapes: Shapes | None = None) -> Analysis:
    """The analysis of what `pin` returns. It is the one that checked the sizes, unless shapes went stale."""
    if not dims and not shapes:
        return Analysis(graph)
    analysis = _checked(graph, dims, shapes)
    cleaned = _cleaned(analysis)
    return analysis if cleaned is analysis.graph else Analysis(cleaned)


def pin_unchecked(graph: Graph, dims: Sizes, shapes: Shapes) -> Graph:
    """`pin`, for a graph whose faulty nodes may yet be cut away."""
    if not dims and not shapes:
        return graph
    pinned = _with_sizes(graph, dims, shapes)
    return (
        _cleaned(Analysis(pinned)) if dialect(graph.framework).editing.runtime_trusts_annotations else pinned
    )


def _checked(graph: Graph, dims: Sizes | None, shapes: Shapes | None) -> Analysis:
    """Analyse the graph with the sizes written in. Only if it has faults, ask whether they caused them."""
    analysis = Analysis(_with_sizes(graph, dims, shapes))
    if analysis.findings.errors and (faults := infer_shapes(graph, dims, shapes).errors):
        refuse_new_faults(infer_shapes(graph).errors, faults)
    return analysis


def _cleaned(analysis: Analysis) -> Graph:
    """A wrong dim name did no harm, but a runtime may act on the wrong number that it has become."""
    is_trusted = dialect(analysis.graph.framework).editing.runtime_trusts_annotations
    return without_stale_shapes(analysis) if is_trusted else analysis.graph


def _with_sizes(graph: Graph, dims: Sizes | None, shapes: Shapes | None) -> Graph:
    inputs = Inputs(graph, dims, shapes)
    declared_as = {symbol: name for name, symbol in inputs.names.items()}

    def pinned_input(info: TensorInfo) -> TensorInfo:
        sizes = inputs.types[info.name].shape
        if info.shape is None or sizes is None or info.container:
            return info
        return info._replace(
            shape=tuple(size if isinstance(size, int) else dim for dim, size in zip(info.shape, sizes))
        )

    def pinned_dim(dim: int | str | None) -> int | str | None:
        size = inputs.size_named(dim) if isinstance(dim, str) else UNKNOWN
        return dim if size is UNKNOWN else size if isinstance(size, int) else declared_as[str(size)]

    def pinned_claims(infos: tuple[TensorInfo, ...]) -> list[TensorInfo]:
        return [info._replace(shape=info.shape and tuple(map(pinned_dim, info.shape))) for info in infos]

    fed = {info.name: pinned_input(info) for info in inputs.infos}
    _refuse_unfit_defaults(graph, fed)
    return graph.replace(
        inputs=[fed.get(info.name, info) for info in graph.inputs],
        outputs=pinned_claims(graph.outputs),
        annotations=pinned_claims(graph.annotations),
    )


def _refuse_unfit_defaults(graph: Graph, inputs: Mapping[str, TensorInfo]) -> None:
    for default in graph.constants:
        if default.name in inputs and not default.fits(inputs[default.name]):
            wanted, own = format_shape(inputs[default.name].shape), format_shape(default.shape)
            raise SizeError(
                f"input {default.name!r} cannot be {wanted}, since its default value is {own}; "
                "list it as an input in an InfoDef to drop that value"
            )
