"""What a target profile holds."""

from enum import StrEnum, auto
from typing import NamedTuple

from schemagraph.ir.base import Model


class Severity(StrEnum):
    """What it means for a node to break a rule."""

    ERROR = auto()
    FALL_BACK = auto()


class OpGroup(NamedTuple):
    """A name for several ops."""

    name: str = ""
    ops: tuple[str, ...] = ()


class TargetRule(NamedTuple):
    """A limit on `ops`, or on all: wherever `when` holds, so must each of `require`."""

    name: str = ""
    ops: tuple[str, ...] = ()
    when: str = ""
    require: tuple[str, ...] = ()
    static_shapes: bool = False
    severity: Severity = Severity.ERROR


class TargetLimits(Model):
    """The fields of a `TargetProfile`, before its op names and conditions are checked."""

    name: str = ""
    version: str = ""
    description: str = ""
    custom_ops: tuple[str, ...] = ()
    group: tuple[OpGroup, ...] = ()
    allowed_ops: tuple[str, ...] = ()
    other_ops: Severity = Severity.ERROR
    rule: tuple[TargetRule, ...] = ()
    max_constant_bytes: int = 0
    folds_constants: bool = False
    folds_quantization: bool = False
