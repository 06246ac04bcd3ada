"""Writes inferred types into an ONNX graph, without changing what a runtime makes of it.

Runtimes act on annotations. onnxruntime computes Shape nodes from the numbers in them, and gives one buffer
to tensors whose dims have the same names. So a number is written only if it holds at every input that the
model accepts, and two axes get one name only if they are always the same size.
"""

from collections import Counter
from collections.abc import Iterable

from schemagraph.analysis.annotations import contradicted
from schemagraph.analysis.declared import from_claim, to_dim, to_info
from schemagraph.analysis.infer import Analysis
from schemagraph.analysis.unconditional import Unconditional
from schemagraph.ir.graph import Graph, Node
from schemagraph.ir.types import Shape, TensorInfo
from schemagraph.ops.types import Dims, TensorType
from schemagraph.symbolic import UNKNOWN, Dim, Expr, follows_from_inputs, identifier
from schemagraph.transform.reach import needed_for

_LONGEST_LABEL = 40


def annotate(graph: Graph) -> Graph:
    """`graph` with a type on every output and inner tensor that has a known one.

    An annotation that is complete and right stays as it is, and one that inference contradicts goes.
    """
    analysis = Analysis(graph)
    annotator = _Annotator(analysis)
    claims = {info.name: info for info in graph.annotations}
    names = [each.name for each in graph.constants if each.name in claims and each.indices is None]
    names += [name for node in graph.nodes for name in node.outputs if name]
    at_ends = {info.name for info in (*graph.inputs, *graph.outputs)}
    inner = [claims.get(name) or TensorInfo(name) for name in dict.fromkeys(names) if name not in at_ends]
    kept = {info.name for info in inner if annotator.is_complete_and_right(info)}
    read = {name for node in graph.nodes for name in node.reads()}
    annotator.reserve_names([*(claims[name] for name in kept), *(o for o in graph.outputs if o.name in read)])
    inner = [info if info.name in kept else annotator.typed(info) for info in inner]
    return without_stale_shapes(analysis).replace(
        outputs=list(map(annotator.typed_output, graph.outputs)),
        annotations=[info for info in inner if info.dtype or info.container or info.extra],
    )


def without_stale_shapes(analysis: Analysis) -> Graph:
    """The analysed graph, less the declared shapes that are wrong, at any depth."""
    stale: dict[int, set[TensorInfo]] = {}
    for scope in analysis.scopes:
        for info, _ in contradicted(scope, analysis.proved_type_of):
            stale.setdefault(id(scope.graph), set()).add(info)

    def cleaned(graph: Graph) -> Graph:
        def fresh(infos: tuple[TensorInfo, ...]) -> list[TensorInfo]:
            wrong = stale.get(id(graph), ())
            return [info._replace(shape=None) if info in wrong else info for info in infos]

        nested = graph.with_nested(cleaned)
        return nested.replace(outputs=fresh(graph.outputs), annotations=fresh(graph.annotations))

    return cleaned(analysis.graph) if stale else analysis.graph


class _Annotator:
    """Ordinary inference judges what the file declares. The unconditional pass says what may be added."""

    def __init__(self, analysis: Analysis) -> None:
        graph = analysis.graph
        self._analysis = analysis
        self._certain = Unconditional(graph)
        self._unshaped = _before_stacking_loops(graph)
        self._meanings: dict[str, Dim] = {}
        """The size that each name in the written model stands for; `UNKNOWN` if it stands for several."""
        self._names: dict[Dim, str] = {}
        self._labels = Counter[str]()
        self._declared_as: dict[Dim, str] = {}
        for info in graph.inputs:
            for name, dim in zip(info.shape or (), self._certain.type_of(info.name).shape or ()):
                if isinstance(name, str):
                    self._declared_as[dim] = name
        self.reserve_names(graph.inputs)
        self._nameable = {
            symbol.atom
            for name, symbol in self._certain.inputs.symbols.items()
            if self._meanings.get(self._declared_as.get(symbol, name), symbol) is symbol
        }
        """The input symbols that may appear in a written formula."""

    def reserve_names(self, infos: Iterable[TensorInfo]) -> None:
        """Note the dim names in declarations that stay, so that none is given to an axis that may differ."""
        for info in infos:
            shape = info.shape or ()
            for name, dim in zip(shape, self._certain.type_of(info.name).shape or (UNKNOWN,) * len(shape)):
                if isinstance(name, str) and self._meanings.setdefault(name, dim) is not dim:
                    self._meanings[name] = UNKNOWN

    def is_complete_and_right(self, claim: TensorInfo) -> bool:
        """True for an annotation to which inference has nothing to add, and nothing to object."""
        inferred = self._analysis.proved_type_of(claim.name)
        if claim.shape is None or not claim.dtype or inferred.dtype not in (None, claim.dtype):
            return False
        if inferred.shape is None:
            return not inferred.contents
        return len(claim.shape) == len(inferred.shape) and all(
            stated == dim or not follows_from_inputs(dim)
            for stated, dim in zip(self._stated(claim), inferred.shape)
        )

    def typed(self, claim: TensorInfo) -> TensorInfo:
        """`claim`, with its doc string and the like, given the type that is certain."""
        inferred = self._analysis.type_of(claim.name)
        if inferred.contents:
            return _with_container(claim, self._certain.type_of(claim.name))
        dtype = inferred.dtype or claim.dtype
        if not dtype or (claim.container and not inferred.dtype):
            return claim  # A shape without an element type would stop the model from loading.
        shape = self._shape(claim, keeps_names=False)
        return claim._replace(dtype=dtype, shape=shape, container=None, element=None)

    def typed_output(self, claim: TensorInfo) -> TensorInfo:
        """`typed`, but callers know an output by its declaration, so what is right in that stays."""
        typed = self.typed(claim)
        if claim.container or (claim.dtype and typed.container):
            return claim  # If it is wrong, that is a fault, which stays for validation to report.
        if typed.container or not typed.dtype:
            return typed
        return typed._replace(dtype=claim.dtype or typed.dtype, shape=self._shape(claim, keeps_names=True))

    def _shape(self, claim: TensorInfo, *, keeps_names: bool) -> Shape | None:
        inferred = self._analysis.proved_type_of(claim.name).shape
        certain = None if claim.name in self._unshaped else self._certain.type_of(claim.name).shape
        if inferred is None:
            return claim.shape
        declared = claim.shape if claim.shape is not None and len(claim.shape) == len(inferred) else None
        if certain is None or len(certain) != len(inferred):
            if declared is None:
                return None
            certain = (UNKNOWN,) * len(inferred)
        meant = self._stated(claim) if declared else (UNKNOWN,) * len(inferred)
        shape: list[int | str | None] = []
        for written, stated, usual, always in zip(
            declared or (None,) * len(inferred), meant, inferred, certain
        ):
            is_right = written is not None and (stated == usual or not follows_from_inputs(usual))
            if is_right and (
                isinstance(written, int) or always is UNKNOWN or (keeps_names and not isinstance(always, int))
            ):
                shape.append(written)
            else:
                shape.append(self._written(always, usual))
        return tuple(shape)

    def _stated(self, claim: TensorInfo) -> Dims:
        """What a declared shape means, in the symbols of ordinary inference."""
        dims = from_claim(claim, self._analysis.inputs.size_named).shape or ()
        return tuple(map(self._analysis.facts.simplify, dims))

    def _written(self, always: Dim, usual: Dim) -> int | str | None:
        """A dim as a number, as its formula in the inputs' names, or else as a label of its own."""
        if isinstance(always, int) or always is UNKNOWN:
            return to_dim(always)
        if always not in self._names:
            name = self._declared_as.get(always, str(always))
            if not always.symbols <= self._nameable or self._meanings.setdefault(name, always) is not always:
                name = self._new_label(usual)
                self._meanings[name] = always
            self._names[always] = name
        return self._names[always]

    def _new_label(self, usual: Dim) -> str:
        """A name after the formula that the axis usually follows, such as `batch_2`."""
        is_telling = isinstance(usual, Expr) and usual is not UNKNOWN and len(str(usual)) <= _LONGEST_LABEL
        stem = identifier(str(usual)) if is_telling else "size"
        while True:
            self._labels[stem] += 1
            label = f"{stem}_{self._labels[stem]}"
            if label not in self._meanings and label not in self._certain.inputs.symbols:
                return label


def _with_container(claim: TensorInfo, certain: TensorType) -> TensorInfo:
    """A container's items may differ from each other, so only their fixed sizes are written."""
    if claim.container or not certain.type_name:
        return claim
    info = to_info(certain.map_dims(lambda dim: UNKNOWN))
    return claim._replace(dtype=info.dtype, shape=None, container=info.container, element=info.element)


def _before_stacking_loops(graph: Graph) -> set[str]:
    """The tensors whose shapes, if written, could change what a Loop gives when it makes no pass.

    onnxruntime then shapes the empty stacked outputs by whatever it could infer of the body's.
    """

    def stacks(node: Node) -> bool:
        bodies = [body for attribute in node.attributes for body in attribute.graphs]
        stacked = bodies[0].outputs[len(node.inputs) - 1 :] if node.op == "Loop" and bodies else ()
        is_open = any(
            info.shape is None or not all(isinstance(dim, int) for dim in info.shape) for info in stacked
        )
        return is_open or any(stacks(inner) for body in bodies for inner in body.nodes)

    reads = [name for node in graph.nodes if node.attributes and stacks(node) for name in node.reads()]
    return {name for node in needed_for(graph, reads).nodes for name in node.outputs} if reads else set()
