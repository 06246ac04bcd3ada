"""How much of a model a target can run, as data."""

from typing import NamedTuple

from schemagraph.ir.inference import Constraint
from schemagraph.ir.info import InfoDef


class TargetFit(NamedTuple):
    """`fits` is True when every node is proved to run on the target, at sizes that meet `conditions`."""

    name: str = ""
    version: str = ""
    fits: bool = False
    conditions: tuple[Constraint, ...] = ()
    cut: InfoDef | None = None
    """The largest leading part that fits. None when that is all of the model, or none of it."""
    leading_nodes: int = 0
    total_nodes: int = 0
