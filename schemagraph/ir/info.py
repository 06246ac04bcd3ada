"""InfoDef: which part of a graph to use, and at what sizes."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping
from enum import StrEnum, auto
from typing import TYPE_CHECKING, NamedTuple, Self

from pydantic import model_validator

from schemagraph.exceptions import FormatError
from schemagraph.ir.base import Model
from schemagraph.ir.conventions import conventions
from schemagraph.ir.errors import Framework

if TYPE_CHECKING:
    from schemagraph.v1 import info_pb2


class Dim(NamedTuple):
    """A shape hint: the size of one axis."""

    axis: int = 0
    size: int = 0


class Input(NamedTuple):
    """A tensor to feed."""

    name: str = ""
    dim: tuple[Dim, ...] = ()


class Output(NamedTuple):
    """A tensor to fetch."""

    name: str = ""


class SignatureKind(StrEnum):
    """Which end of the graph a tensor is at."""

    INPUT = auto()
    OUTPUT = auto()


class Signature(NamedTuple):
    """One tensor of an InfoDef, with its hints ordered by axis."""

    kind: SignatureKind
    name: str
    hints: tuple[Dim, ...] = ()


class InfoDef(Model):
    """The inputs and outputs to cut a graph to. With no inputs, those that the outputs need."""

    input: tuple[Input, ...] = ()
    output: tuple[Output, ...] = ()

    @staticmethod
    def of(
        *,
        inputs: Iterable[str] | Mapping[str, Mapping[int, int]] = (),
        outputs: Iterable[str],
        framework: Framework | str | None = None,
    ) -> InfoDef:
        """An InfoDef from names. `inputs` may map each name to its hints, as `{axis: size}`.

        Under TensorFlow's naming a bare op name gets `:0`: at once if `framework` says so, and otherwise
        when the InfoDef is applied to a TensorFlow graph.
        """
        from schemagraph.ir.codec import validated

        complete = conventions(_known(framework or Framework.INTERNAL)).full_tensor_name
        hints = inputs if isinstance(inputs, Mapping) else {}
        fields = {
            "input": [(complete(name), list(hints.get(name, {}).items())) for name in _names(inputs)],
            "output": [(complete(name),) for name in _names(outputs)],
        }
        info = validated(fields, InfoDef)
        if framework:
            info.check_naming(framework)
        return info

    @property
    def signatures(self) -> tuple[Signature, ...]:
        """The inputs, then the outputs, each in the order given."""
        return (
            *(Signature(SignatureKind.INPUT, name, tuple(sorted(dims))) for name, dims in self.input),
            *(Signature(SignatureKind.OUTPUT, each.name) for each in self.output),
        )

    def check_naming(self, framework: Framework | str, exempt: Container[str] = ()) -> None:
        """Refuse a name that `framework` cannot have. Only TensorFlow's names have a grammar."""
        framework = _known(framework)
        for kind, name, _ in self.signatures:
            if name not in exempt and (fault := conventions(framework).tensor_name_fault(name)):
                raise FormatError(f"{kind} {name!r} is not a {framework.label} tensor name: {fault}")

    def to_proto(self) -> info_pb2.InfoDef:
        """This InfoDef as a message."""
        from schemagraph.ir.codec import to_proto
        from schemagraph.v1 import info_pb2

        return to_proto(self, info_pb2.InfoDef)

    @classmethod
    def from_proto(cls, message: info_pb2.InfoDef) -> InfoDef:
        """The InfoDef that a message holds, validated."""
        from schemagraph.ir.codec import from_proto

        return from_proto(message, cls)

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not self.output:
            raise FormatError('it lists no output; add one, such as `output { name: "..." }`')
        kinds: dict[str, SignatureKind] = {}
        for kind, name, hints in self.signatures:
            if not name:
                raise FormatError(f"an {kind} has no name")
            if name in kinds:
                how = f"twice as an {kind}" if kinds[name] is kind else "as both an input and an output"
                raise FormatError(f"{name!r} is listed {how}")
            kinds[name] = kind
            _check_hints(name, hints)
        return self


def _known(framework: Framework | str) -> Framework:
    if framework not in list(Framework):
        *others, last = (each for each in Framework if each is not Framework.INTERNAL)
        raise FormatError(f"there is no framework {framework!r}; there are {', '.join(others)} and {last}")
    return Framework(framework)


def _names(names: Iterable[str]) -> Iterable[str]:
    return [names] if isinstance(names, str) else names


def _check_hints(name: str, hints: tuple[Dim, ...]) -> None:
    previous = None
    for axis, size in hints:
        if axis < 0:
            raise FormatError(f"input {name!r} has the negative axis {axis}; axes count from 0")
        if axis == previous:
            raise FormatError(f"input {name!r} gives axis {axis} twice")
        if size < 0:
            raise FormatError(
                f"input {name!r} gives axis {axis} the negative size {size}; omit an axis to keep it free"
            )
        previous = axis
