"""Names for the dims in a written model, such that two axes with one name are always the same size."""

from collections import Counter
from collections.abc import Iterable

from schemagraph.inference.declared import to_dim
from schemagraph.inference.unconditional import Unconditional
from schemagraph.ir.graph import Graph
from schemagraph.ir.types import TensorInfo
from schemagraph.symbolic import UNKNOWN, Dim, identifier

_LONGEST_STEM = 40


class DimNames:
    """Names the dims of the unconditional pass over a graph."""

    def __init__(self, graph: Graph, certain: Unconditional) -> None:
        self._certain = certain
        self._meanings: dict[str, Dim] = {}
        """The size that each name stands for; `UNKNOWN` if it stands for several."""
        self._given: dict[Dim, str] = {}
        self._labels = Counter[str]()
        self.reserve(graph.inputs)
        self._declared_as = {
            dim: name for info in graph.inputs for name, dim in self._axes(info) if isinstance(name, str)
        }
        self._unambiguous = {
            symbol.atom
            for name, symbol in certain.inputs.symbols.items()
            if self._meanings.get(self._declared_as.get(symbol, name), symbol) is symbol
        }
        """The input symbols that may appear in a formula: those whose name no other input axis has."""

    def reserve(self, infos: Iterable[TensorInfo]) -> None:
        """Note the names in declarations that stay, so that none is given to an axis that may differ."""
        for info in infos:
            for name, dim in self._axes(info):
                if isinstance(name, str) and not self._claim(name, dim):
                    self._meanings[name] = UNKNOWN

    def written(self, dim: Dim, usual: Dim) -> int | str | None:
        """`dim` as a number, as its formula, or else as a label after the `usual` formula, like `batch_2`."""
        if isinstance(dim, int) or dim is UNKNOWN:
            return to_dim(dim)
        if dim not in self._given:
            formula = self._declared_as.get(dim, str(dim))
            is_usable = dim.symbols <= self._unambiguous and self._claim(formula, dim)
            self._given[dim] = formula if is_usable else self._new_label(dim, to_dim(usual))
        return self._given[dim]

    def _axes(self, info: TensorInfo) -> Iterable[tuple[int | str | None, Dim]]:
        declared = info.shape or ()
        return zip(declared, self._certain.type_of(info.name).shape or (UNKNOWN,) * len(declared))

    def _claim(self, name: str, dim: Dim) -> bool:
        """Have `name` stand for `dim`, unless it stands for something else already."""
        return self._meanings.setdefault(name, dim) == dim

    def _new_label(self, dim: Dim, usual: int | str | None) -> str:
        stem = identifier(usual) if isinstance(usual, str) and len(usual) <= _LONGEST_STEM else "size"
        while True:
            self._labels[stem] += 1
            label = f"{stem}_{self._labels[stem]}"
            if label not in self._certain.inputs.symbols and self._claim(label, dim):
                return label
