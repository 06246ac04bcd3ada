"""What an op takes and gives. One declaration serves validation, the builder and the docs."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

UNBOUNDED = 2**31 - 1


class Parameter(NamedTuple):
    """An input or output."""

    name: str
    types: frozenset[str] = frozenset()
    """What it may be, such as `float32` or `sequence(int64)`. Empty allows anything."""
    variable: str = ""
    """Parameters that name the same type variable must have the same type."""
    arity: Literal["single", "optional", "variadic"] = "single"
    """Only the last parameter may be variadic."""


class AttributeSpec(NamedTuple):
    """An attribute. `kind` is an `AttributeKind`, or None to allow any."""

    kind: str | None
    is_list: bool = False
    required: bool = False
    default: Any = None


class Signature(NamedTuple):
    """An op's interface, from version `since` until its next signature."""

    since: int
    inputs: tuple[Parameter, ...]
    outputs: tuple[Parameter, ...]
    attributes: Mapping[str, AttributeSpec]
    input_count: tuple[int, int]
    """The fewest and the most."""
    output_count: tuple[int, int]
    removed: bool = False
    """True when the op is deprecated, and may not be used from this version on."""
    open_attributes: bool = False
    """True when attributes that are not listed are tolerated."""
    unenforced: tuple[str, ...] = ()
    """The codes of the faults in attributes that the runtime does not look for."""
    scratch_from: int = UNBOUNDED
    """The outputs from this one on are the device's working space, whose shapes nobody misses."""
