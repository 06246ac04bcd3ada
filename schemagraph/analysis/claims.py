"""The types that a file states for inner tensors and outputs. They are checked, not believed."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from schemagraph.analysis.declared import from_claim, to_shape
from schemagraph.analysis.inputs import Inputs
from schemagraph.ir.codes import Code
from schemagraph.ir.errors import OpError, PortFault
from schemagraph.ir.graph import Graph
from schemagraph.ir.types import TensorInfo, format_shape
from schemagraph.ops.types import TensorType
from schemagraph.symbolic import Expr

if TYPE_CHECKING:
    from schemagraph.analysis.engine import Pass


class Claims:
    """The outermost graph's annotations and declared outputs."""

    def __init__(self, graph: Graph, inputs: Inputs) -> None:
        self._graph = graph
        self._inputs = inputs
        self.used: set[str] = set()
        """The tensors whose type is a claim, for want of a rule."""

    @cached_property
    def _by_name(self) -> dict[str, TensorInfo]:
        infos = (*self._graph.annotations, *self._graph.outputs)
        return {info.name: info for info in sorted(infos, key=lambda info: info.shape is not None)}

    def fill_in(self, name: str) -> TensorType | None:
        """The claimed type of a tensor that cannot be inferred."""
        info = self._by_name.get(name)
        if info is None or not (info.dtype or info.container):
            return None
        self.used.add(name)
        return from_claim(info, self._inputs.size_named)

    def check(self, owner: Pass) -> None:
        """Report the claims that contradict what was inferred."""
        tensors, types = owner.frame.tensors, owner.shared.table.types
        agreeing = set()
        for are_outputs, infos in ((False, self._graph.annotations), (True, self._graph.outputs)):
            for info in infos:
                number = tensors.get(info.name)
                key = (number, info.dtype, info.shape)
                if number is None or key in agreeing:
                    continue
                inferred = owner.simplified(types[number])
                if info.dtype and inferred.dtype and info.dtype is not inferred.dtype:
                    self._report(owner, info, str(info.dtype), str(inferred.dtype), is_error=are_outputs)
                elif self._shapes_differ(info, inferred):
                    self._report(
                        owner, info, format_shape(info.shape), format_shape(to_shape(inferred.shape))
                    )
                else:
                    agreeing.add(key)

    def _shapes_differ(self, info: TensorInfo, inferred: TensorType) -> bool:
        if info.shape is None or inferred.shape is None:
            return False
        return len(info.shape) != len(inferred.shape) or any(
            isinstance(claimed, int) and claimed != dim and (isinstance(dim, int) or self._is_of_inputs(dim))
            for claimed, dim in zip(info.shape, inferred.shape)
        )

    def _is_of_inputs(self, dim: Expr) -> bool:
        return bool(dim.symbols) and all(symbol.low > 0 for symbol in dim.symbols)

    def _report(
        self, owner: Pass, info: TensorInfo, claimed: str, inferred: str, is_error: bool = False
    ) -> None:
        source = self._graph.connectivity.sources.get(info.name)
        code = Code.OUTPUT_TYPE_MISMATCH if is_error else Code.STALE_ANNOTATION
        reason = f"the file says that {info.name!r} is {claimed}, but it is {inferred}"
        error = OpError(
            code, reason, output=PortFault(source.index if source else 0, info.name, claimed, inferred)
        )
        blamed = (owner.info(source.node), source.node.origin) if source else (owner.graph_info(), ())
        (owner.findings.errors if is_error else owner.findings.warnings).append((*blamed, error))
