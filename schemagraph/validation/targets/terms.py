"""The words that a profile's conditions may use, such as `filter.height`, and what each stands for."""

from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from schemagraph.exceptions import FormatError, suggest
from schemagraph.ir.errors import Framework
from schemagraph.ir.types import DataType


class Span(NamedTuple):
    """A slice that can be hashed."""

    start: int | None
    stop: int | None


Step = str | int | Span
Path = tuple[Step, ...]
"""The way from a node to a value, by fields and indices. A list that is not indexed means each item."""


class Sort(Enum):
    """What a term's values are."""

    NUMBER = auto()
    TEXT = auto()
    FLAG = auto()
    ANY = auto()


class Term(NamedTuple):
    """One word of a condition."""

    text: str
    path: Path
    sort: Sort = Sort.NUMBER
    choices: Collection[str] = ()
    """Every text that it can be, where they can be listed."""


AXIS_NAMES = ("count", "height", "width", "depth", "planes", "multiplier", "length")

_TENSORS = ("input", "output", "tensor", "feature", "filter", "bias")
_WINDOW = ("kernel", "stride", "dilation", "pad")
_SPATIAL = {"planes": -3, "height": -2, "width": -1}
_LISTS = ("shape", "values")

_Meanings = dict[str, tuple[Sort, Collection[str]]]
_OF_TENSOR: _Meanings = {
    **dict.fromkeys((*AXIS_NAMES, *_LISTS, "rank", "elements", "bytes"), (Sort.NUMBER, ())),
    "dtype": (Sort.TEXT, tuple(DataType)),
    "layout": (Sort.TEXT, ()),
    "constant": (Sort.FLAG, ()),
}
_OF_NODE: _Meanings = {
    **dict.fromkeys(("inputs", "outputs", "groups", "version"), (Sort.NUMBER, ())),
    "depthwise": (Sort.FLAG, ()),
    "fused_activation": (Sort.TEXT, ()),
    "framework": (Sort.TEXT, tuple(Framework)),
}


def term_for(text: str, words: Path) -> Term:
    """The term written as `text`, whose names and indices are `words`."""
    match words:
        case [str(name)] if name in _OF_NODE:
            return Term(text, words, *_OF_NODE[name])
        case [str(name), int() | Span() as index, *rest] if name in _TENSORS:
            return _of_tensor(text, (name, index), rest)
        case [str(name), *rest] if name in _TENSORS:
            return _of_tensor(text, (name,), rest)
        case [str(name)] if name in _WINDOW:
            return Term(text, ("window", name))
        case [str(name), str(axis)] if name in _WINDOW and axis in _SPATIAL:
            return Term(text, ("window", _SPATIAL[axis], name))
        case [str(name), *_] if name in _WINDOW:
            raise FormatError(f"there is no term {text!r}; {name} has {', '.join(_SPATIAL)}")
        case ["axis"]:
            return Term(text, ("axis", "position"))
        case ["axis", "name"]:
            return Term(text, words, Sort.TEXT, (*AXIS_NAMES, ""))
        case ["attribute", str()] | ["attribute", str(), int() | Span()]:
            return Term(text, words, Sort.ANY)
    known = (*_OF_NODE, *_TENSORS, *_WINDOW, "axis", "axis.name", "attribute.NAME")
    hint = f"; text goes in quotes, as in '{text}'" if text in tuple(DataType) else ""
    raise FormatError(f"there is no term {text!r}{hint or suggest(str(words[0]), known)}")


def _of_tensor(text: str, tensor: Path, rest: list[Step]) -> Term:
    match rest:
        case [str(name)] if name in _OF_TENSOR:
            return Term(text, (*tensor, name), *_OF_TENSOR[name])
        case [str(name), int() | Span() as index] if name in _LISTS:
            return Term(text, (*tensor, name, index))
    hint = suggest(str(rest[0]), _OF_TENSOR) if rest else ""
    raise FormatError(f"there is no term {text!r}{hint or '; a tensor has ' + ', '.join(_OF_TENSOR)}")
