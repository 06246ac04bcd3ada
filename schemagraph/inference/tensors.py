"""The tensors of an inference result."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, ValuesView
from functools import cached_property
from itertools import repeat
from operator import attrgetter
from typing import Any

from schemagraph.exceptions import GraphError, suggest
from schemagraph.ir import views
from schemagraph.ir.types import Container, DataType, Domain, Quantization, Shape, TensorInfo, format_shape

Roles = Mapping[str, tuple[Domain, str]]
"""The domain and layout of each tensor that is not a plain one."""


class NoSuchTensor(GraphError, KeyError):
    """A look-up in `result.tensors` failed."""

    __str__ = GraphError.__str__


def _field(path: str) -> Any:
    """A read-only property that follows a path of attributes."""
    return property(attrgetter(path))


class Tensor:
    """One tensor's inferred type."""

    __slots__ = ("_name", "_owner", "_type")

    def __init__(self, name: str, type_: TensorInfo, owner: Tensors) -> None:
        self._name, self._type, self._owner = name, type_, owner

    # These are read for every tensor, and a getter in C is twice as fast.
    name: str = _field("_name")
    dtype: DataType | None = _field("_type.dtype")
    """None when unknown."""
    shape: Shape | None = _field("_type.shape")
    """Each dim is a size, an expression or None. None itself when the rank is unknown."""

    @property
    def domain(self) -> Domain:
        return self._role[0]

    @property
    def layout(self) -> str:
        """One letter for each axis, such as `NCHW`: see `ir.views`. Empty in the tensor domain."""
        return self._role[1]

    @property
    def _role(self) -> tuple[Domain, str]:
        return self._owner.roles.get(self._name) or self._type[3:5]

    as_feature = views.as_feature
    as_filter = views.as_filter
    as_depthwise_filter = views.as_depthwise_filter
    as_bias = views.as_bias

    @property
    def quantization(self) -> Quantization | None:
        """Set for integers that stand for real numbers, if the scale and the zero point are constants."""
        return self._owner.quantizations.get(self._name) or self._type.quantization

    @property
    def container(self) -> Container | None:
        """Set for a sequence, an optional and the like, whose items `element` describes."""
        return self._type.container

    @property
    def element(self) -> TensorInfo | None:
        return self._type.element

    @property
    def declared(self) -> bool:
        """True when the type was taken from the file, behind an op with no rule."""
        return self._type.declared

    @property
    def info(self) -> TensorInfo:
        """All of the above as a record."""
        type_ = self._type
        fields = (self._name, *type_[1:3], *self._role, *type_[5:7], self.quantization, *type_[8:])
        return tuple.__new__(TensorInfo, fields)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tensor) and self.info == other.info

    def __hash__(self) -> int:
        return hash(self.info)

    def __repr__(self) -> str:
        return f"<Tensor {self.name!r} {self.container or self.dtype or '?'} {format_shape(self.shape)}>"


class Tensors(Mapping[str, Tensor]):
    """Tensors by name. Those of one type share an entry in a table, so new sizes change only the table."""

    def __init__(
        self,
        numbers: Mapping[str, int],
        table: Mapping[int, TensorInfo],
        find_roles: Callable[[], Roles] = dict,
        find_quantizations: Callable[[], Mapping[str, Quantization]] = dict,
    ) -> None:
        self.numbers = numbers
        self.table = table
        self._find_roles, self._find_quantizations = find_roles, find_quantizations

    @staticmethod
    def of(infos: Iterable[TensorInfo]) -> Tensors:
        """From records, which carry their own roles."""
        distinct: dict[TensorInfo, int] = {}
        numbers = {info.name: distinct.setdefault(info._replace(name=""), len(distinct)) for info in infos}
        return Tensors(numbers, dict(enumerate(distinct)))

    def with_table(self, table: Mapping[int, TensorInfo]) -> Tensors:
        """The same tensors in the same roles, with other types."""
        return Tensors(self.numbers, table, lambda: self.roles, lambda: self.quantizations)

    @cached_property
    def roles(self) -> Roles:
        """Worked out on first use, since it takes a pass of its own that shapes do not need."""
        return self._find_roles()

    @cached_property
    def quantizations(self) -> Mapping[str, Quantization]:
        """Worked out on first use, as `roles` is."""
        return self._find_quantizations()

    def __getitem__(self, name: str) -> Tensor:
        if name not in self.numbers:
            raise NoSuchTensor(f"there is no tensor {name!r}{suggest(str(name), self.numbers)}")
        return Tensor(name, self.table[self.numbers[name]], self)

    def get(self, name: str, default: None = None) -> Tensor | None:  # type: ignore[override]
        return self[name] if name in self.numbers else default

    def __contains__(self, name: object) -> bool:
        return name in self.numbers

    def __iter__(self) -> Iterator[str]:
        return iter(self.numbers)

    def __len__(self) -> int:
        return len(self.numbers)

    def values(self) -> ValuesView[Tensor]:
        return _Values(self)

    def add_to(self, messages: Any) -> None:
        """Append each tensor to a repeated `TensorInfo` field. Like ones are encoded only once."""
        from schemagraph.ir.codec import to_proto
        from schemagraph.v1.shape_pb2 import TensorInfo as Message

        encoded: dict[tuple[Any, ...], bytes] = {}
        role_of, quantization_of = self.roles.get, self.quantizations.get
        for name, number in self.numbers.items():
            if (key := (number, role_of(name), quantization_of(name))) not in encoded:
                encoded[key] = to_proto(self[name].info._replace(name=""), Message).SerializeToString()
            messages.add(name=name).MergeFromString(encoded[key])

    def __reduce__(self) -> tuple[Callable[..., Tensors], tuple[list[TensorInfo]]]:
        return Tensors.of, ([tensor.info for tensor in self.values()],)

    def __repr__(self) -> str:
        return f"<{len(self)} tensors>"


class _Values(ValuesView[Tensor]):
    _mapping: Tensors

    def __iter__(self) -> Iterator[Tensor]:
        owner = self._mapping
        return map(Tensor, owner.numbers, map(owner.table.__getitem__, owner.numbers.values()), repeat(owner))
