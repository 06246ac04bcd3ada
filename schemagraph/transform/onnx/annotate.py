"""Writes inferred types into an ONNX graph, without changing what a runtime makes of it.

Runtimes act on annotations. onnxruntime computes Shape nodes from the numbers in them, and gives one buffer
to tensors whose dims have the same names. So a number is written only if it holds at every input that the
model accepts, and two axes get one name only if they are always the same size.
"""

from schemagraph.inference.analysis import Analysis
from schemagraph.inference.declared import from_claim, to_info
from schemagraph.inference.unconditional import Unconditional
from schemagraph.ir.graph import Graph
from schemagraph.ir.types import Shape, TensorInfo
from schemagraph.ops.types import TensorType
from schemagraph.symbolic import UNKNOWN, Dim, follows_from_inputs
from schemagraph.transform.onnx.dim_names import DimNames
from schemagraph.transform.onnx.fragile import fragile_tensors
from schemagraph.transform.stale_shapes import without_stale_shapes


def annotate(analysis: Analysis) -> Graph:
    """The analysed graph, with a type on every output and inner tensor that has a known one.

    An annotation that is complete and right stays as it is, and one that inference contradicts goes.
    """
    graph = analysis.graph
    annotator = _Annotator(analysis)
    claims = {info.name: info for info in graph.annotations}
    names = [each.name for each in graph.constants if each.name in claims and each.indices is None]
    names += [name for node in graph.nodes for name in node.outputs if name]
    at_ends = {info.name for info in (*graph.inputs, *graph.outputs)}
    inner = [claims.get(name) or TensorInfo(name) for name in dict.fromkeys(names) if name not in at_ends]
    kept = {info.name for info in inner if annotator.is_complete_and_right(info)}
    read = {name for node in graph.nodes for name in node.reads()}
    annotator.names.reserve(
        [*map(claims.__getitem__, kept), *(end for end in graph.outputs if end.name in read)]
    )
    inner = [info if info.name in kept else annotator.typed(info) for info in inner]
    return without_stale_shapes(analysis).replace(
        outputs=list(map(annotator.typed_output, graph.outputs)),
        annotations=[info for info in inner if info.dtype or info.container or info.extra],
    )


class _Annotator:
    """Ordinary inference judges what the file declares. The unconditional pass says what may be added."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._certain = Unconditional(analysis.graph)
        self._fragile = fragile_tensors(analysis)
        self.names = DimNames(analysis.graph, self._certain)

    def is_complete_and_right(self, claim: TensorInfo) -> bool:
        """True for an annotation to which inference has nothing to add, and nothing to object."""
        inferred = self._analysis.proved_type_of(claim.name)
        if claim.shape is None or not claim.dtype or inferred.type_name not in (None, claim.dtype):
            return False
        return self._confirmed_shape(claim) == claim.shape and (
            inferred.shape is None or None not in claim.shape
        )

    def typed(self, claim: TensorInfo, *, keeps_names: bool = False) -> TensorInfo:
        """`claim`, with its doc string and the like, given the type that is certain."""
        inferred = self._analysis.type_of(claim.name)
        if inferred.contents:
            return (
                claim
                if claim.name in self._fragile
                else _with_container(claim, self._certain.type_of(claim.name))
            )
        dtype = inferred.dtype or claim.dtype
        if not dtype or (claim.container and not inferred.dtype):
            return claim  # A shape without an element type would stop the model from loading.
        return claim._replace(
            dtype=dtype, shape=self._shape(claim, keeps_names), container=None, element=None
        )

    def typed_output(self, claim: TensorInfo) -> TensorInfo:
        """Callers know an output by its declaration, so its names stay where they are right.

        So does its type. A wrong one is a fault, which is left for validation to report.
        """
        typed = self.typed(claim, keeps_names=True)
        if claim.container or (claim.dtype and typed.container):
            return claim
        return typed._replace(dtype=claim.dtype or typed.dtype)

    def _confirmed_shape(self, claim: TensorInfo) -> Shape | None:
        """The declared shape, without the dims that are wrong or that name no input's size."""
        inferred = self._analysis.proved_type_of(claim.name).shape
        if claim.shape is None or inferred is None:
            return claim.shape
        if len(claim.shape) != len(inferred):
            return None
        meant = map(
            self._analysis.facts.simplify, from_claim(claim, self._analysis.inputs.size_named).shape or ()
        )
        return tuple(
            written if stated == dim or not follows_from_inputs(dim) else None
            for written, stated, dim in zip(claim.shape, meant, inferred)
        )

    def _shape(self, claim: TensorInfo, keeps_names: bool) -> Shape | None:
        confirmed, usual = self._confirmed_shape(claim), self._analysis.proved_type_of(claim.name).shape
        certain = None if claim.name in self._fragile else self._certain.type_of(claim.name).shape
        if certain is None or usual is None or len(certain) != len(usual):
            return confirmed

        def written(own: int | str | None, dim: Dim, usually: Dim) -> int | str | None:
            stays = (
                isinstance(own, int) or dim is UNKNOWN or (own and keeps_names and not isinstance(dim, int))
            )
            return own if stays else self.names.written(dim, usually)

        return tuple(map(written, confirmed or (None,) * len(certain), certain, usual))


def _with_container(claim: TensorInfo, certain: TensorType) -> TensorInfo:
    """A container's items may differ from each other, so only their fixed sizes are written."""
    if claim.container or not certain.type_name:
        return claim
    info = to_info(certain.map_dims(lambda dim: UNKNOWN))
    return claim._replace(dtype=info.dtype, shape=None, container=info.container, element=info.element)
