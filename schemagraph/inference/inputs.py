"""The types of a graph's inputs, with the sizes that a caller gives."""

import operator
from collections.abc import Mapping, Sequence
from typing import Any

from schemagraph.exceptions import LimitError, SizeError, suggest
from schemagraph.inference.declared import from_info
from schemagraph.ir.graph import Graph
from schemagraph.ir.types import Shape, TensorInfo, format_shape
from schemagraph.limits import MAX_RANK, MAX_SIZE
from schemagraph.ops.types import TensorType
from schemagraph.symbolic import UNKNOWN, Dim, Expr, identifier, symbol
from schemagraph.symbolic.expr import Atom
from schemagraph.symbolic.parsing import is_identifier

Sizes = Mapping[str, int]
Shapes = Mapping[str, Sequence[int | str | None]]


def checked_size(size: Any, what: str) -> int:
    """`size` as an `int`, if it can be a dim."""
    try:
        if not isinstance(size, bool) and 0 <= (number := operator.index(size)) <= MAX_SIZE:
            return number
    except TypeError:
        pass
    raise SizeError(f"{what} must be a whole number from 0 to 2**63 - 1, not {size!r}")


class Inputs:
    """Gives each dim of each input a size or a symbol.

    Dims of one name share a symbol, and each unnamed dim has its own. A name that looks like an expression
    is only a name: runtimes do not hold a model to it, and exporters write ones that are not true.
    """

    def __init__(
        self, graph: Graph, dims: Sizes | None = None, shapes: Shapes | None = None, *, least_size: int = 1
    ) -> None:
        self._least_size = least_size
        shapes = shapes or {}
        has_value = {constant.name for constant in graph.constants}
        declared = {
            info.name: info for info in graph.inputs if info.name not in has_value or info.name in shapes
        }
        for name in shapes:
            if name not in declared:
                raise SizeError(f"there is no input {name!r}{suggest(name, declared) or _listing(declared)}")
        self._renamed: dict[str, int | str] = {}
        given = {name: self._reshaped(declared[name], shape) for name, shape in shapes.items()}
        self.infos: list[TensorInfo] = [
            given.get(name) or self._follow(info) for name, info in declared.items()
        ]
        self._taken = {
            dim
            for info in self.infos
            for dim in info.shape or ()
            if isinstance(dim, str) and is_identifier(dim)
        }
        self.names: dict[str, str] = {}
        """The symbol for each dim name. An unnamed dim goes by its symbol's name."""
        self._wanted = {
            name: checked_size(size, f"the size of {name!r}") for name, size in (dims or {}).items()
        }
        self.pinned: dict[str, int] = {}
        self.symbols: dict[str, Expr] = {}
        """The symbols that are left, in order of appearance."""
        self.types: dict[str, TensorType] = {info.name: self._type(info) for info in self.infos}
        for name, size in self._wanted.items():
            if name not in self.names and name not in self.pinned and self._renamed.get(name) != size:
                if name in self._renamed:
                    raise SizeError(
                        f"{name!r} is given as {size}, but an input's shape makes it {self._renamed[name]}"
                    )
                known = self.names.values()
                raise SizeError(
                    f"no input has a dim called {name!r}{suggest(name, known) or _listing(known)}"
                )

    def _reshaped(self, info: TensorInfo, shape: Sequence[int | str | None]) -> TensorInfo:
        if isinstance(shape, str | bytes) or not hasattr(shape, "__len__"):
            raise SizeError(f"the shape of {info.name!r} must be a list of sizes and names, not {shape!r}")
        if info.container:
            raise SizeError(f"input {info.name!r} is a {info.container}, and has no shape to give")
        old: Shape = (None,) * len(shape) if info.shape is None else info.shape
        if len(old) != len(shape):
            raise SizeError(
                f"input {info.name!r} is {format_shape(old)}, so it takes {len(old)} sizes, not {len(shape)}"
            )
        dims = []
        for axis, (was, now) in enumerate(zip(old, shape)):
            if now is None or now in (-1, "?", ""):
                now = was
            elif not isinstance(now, str) or not (now.isidentifier() or now == was):
                now = checked_size(now, f"axis {axis} of {info.name!r}")
            if isinstance(was, int) and now != was:
                raise SizeError(
                    f"axis {axis} of input {info.name!r} is fixed at {was}, so it cannot be {now}"
                )
            if isinstance(was, str) and now is not None:
                self._renamed.setdefault(was, now)
            dims.append(now)
        return info._replace(shape=tuple(dims))

    def _follow(self, info: TensorInfo) -> TensorInfo:
        """A named dim that one input's shape sets is set everywhere."""
        if not self._renamed or info.shape is None:
            return info
        return info._replace(
            shape=tuple(self._renamed.get(dim, dim) if isinstance(dim, str) else dim for dim in info.shape)
        )

    def _type(self, info: TensorInfo) -> TensorType:
        if len(info.shape or ()) > MAX_RANK:
            raise LimitError(f"input {info.name!r} has more than {MAX_RANK} axes")

        def size_of(declared: str | None, axis: int) -> Dim:
            name = self.names.get(declared or "")
            if name is None:
                plain = declared and is_identifier(declared)
                name = (
                    declared
                    if declared and plain
                    else identifier(declared or f"{info.name}_{axis}", self._taken)
                )
                self._taken.add(name)
                self.names[declared or name] = name
            size = self._wanted.get(name, self._wanted.get(declared or name))
            if size is not None:
                self.pinned[name] = size
                return size
            return self.symbols.setdefault(name, symbol(name, self._least_size))

        dims = info.shape and tuple(None if isinstance(dim, int) and dim < 0 else dim for dim in info.shape)
        return from_info(info._replace(shape=dims), size_of)

    @property
    def symbol_order(self) -> dict[Atom, int]:
        """The symbols' order. Of two that turn out to be equal, the earlier is the one that is kept."""
        return {each.atom: rank for rank, each in enumerate(self.symbols.values()) if each.atom}

    def sizes_in(self, specific: "Inputs") -> dict[str, int]:
        """The size that each of these symbols has in `specific`, the same inputs with more sizes given."""
        return {
            str(dim): size
            for name, type_ in self.types.items()
            for dim, size in zip(type_.shape or (), specific.types[name].shape or ())
            if isinstance(dim, Expr) and isinstance(size, int)
        }

    def size_named(self, declared: str | None) -> Dim:
        """What a dim's name means elsewhere in the file: an input's size, or nothing."""
        meant = self._renamed.get(declared or "", declared or "")
        if isinstance(meant, int):
            return meant
        name = self.names.get(meant, meant)
        return self.pinned.get(name, self.symbols.get(name, UNKNOWN))


def _listing(names: Any) -> str:
    listed = list(dict.fromkeys(names))
    return f"; there {'is' if len(listed) == 1 else 'are'} {', '.join(map(repr, listed[:12])) or 'none'}"
