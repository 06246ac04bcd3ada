"""Finds an op's signature and rule. Users register their own ops the same way that we do."""

from __future__ import annotations

import importlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple, TypeVar

from schemagraph.exceptions import SchemaGraphError
from schemagraph.ir.errors import Framework, OpError
from schemagraph.ir.graph import Graph, Node
from schemagraph.ir.types import DataType
from schemagraph.ops.signature import Signature
from schemagraph.ops.types import TensorType

ENTRY_POINT_GROUP = "schemagraph.rules"

RuleFunction = Callable[..., TensorType | Sequence[TensorType]]
RuleT = TypeVar("RuleT", bound=RuleFunction)
OpKey = tuple[str, str]
"""A domain and an op."""
StoredFaults = Callable[[Graph, Callable[[str], TensorType]], Iterable[tuple[Node | None, OpError]]]
"""Given one graph and its tensors' inferred types, each fault and the node to blame, if any."""


class Rule(NamedTuple):
    """How to infer an op's outputs."""

    function: RuleFunction
    reads_values: bool


@dataclass
class Dialect:
    """Everything known of one framework's ops."""

    rules: dict[OpKey, Rule] = field(default_factory=dict)
    signatures: dict[OpKey, Sequence[Signature]] = field(default_factory=dict)
    """Oldest first."""
    complete_domains: dict[str, int] = field(default_factory=dict)
    """The domains of which every op has a signature, with the newest version for which that is so."""
    implied_versions: dict[str, int] = field(default_factory=dict)
    """The domains that the runtime imports for a model that does not, each at its newest version."""
    stored_faults: StoredFaults | None = None
    """Finds the faults that shapes do not depend on. Only validation calls it."""
    refuses_wrong_dtype: Callable[[Node, DataType, DataType], bool] | None = None
    """Whether a node fails if the file claims the first dtype for an output that is of the second."""

    def signature(self, domain: str, op: str, version: int) -> Signature | None:
        """The signature in force at `version`."""
        versions: Sequence[Signature] = self.signatures.get((domain, op), ())
        for signature in versions[::-1]:
            if signature.since <= version:
                return signature
        return None


_DIALECTS = {framework: Dialect() for framework in Framework}


def rule(
    framework: Framework | str,
    *ops: str,
    domain: str = "",
    reads_values: bool = False,
    signature: Signature | None = None,
) -> Callable[[RuleT], RuleT]:
    """Register `function(op, *inputs)` as the rule of one or more ops, at all their versions.

    An input that is skipped arrives as None, and one left off the end does not arrive. Inputs carry `values`
    and `span` only with `reads_values`; without, a rule may return an input as it is, and is run less often.
    """

    def register(function: RuleT) -> RuleT:
        # Ours load first, so that a user's rule replaces ours and not the reverse.
        ours = str(getattr(function, "__module__", "")).startswith(f"{__package__}.")
        target = _DIALECTS[Framework(framework)] if ours else dialect(Framework(framework))
        for op in ops:
            target.rules[domain, op] = Rule(function, reads_values)
            if signature:
                target.signatures[domain, op] = (signature,)
        return function

    return register


def declare(
    framework: Framework,
    signatures: Mapping[OpKey, Sequence[Signature]],
    complete_domains: Mapping[str, int] | None = None,
    implied_versions: Mapping[str, int] | None = None,
) -> None:
    """Add a table of signatures."""
    _DIALECTS[framework].signatures.update(signatures)
    _DIALECTS[framework].complete_domains.update(complete_domains or {})
    _DIALECTS[framework].implied_versions.update(implied_versions or {})


def dialect(framework: Framework) -> Dialect:
    """A framework's ops, imported on first use."""
    if framework is not Framework.INTERNAL:
        importlib.import_module(f"{__package__}.{framework}")
    return _DIALECTS[framework]


@cache
def load_plugins() -> None:
    """Import the modules that installed packages list under the entry point group."""
    from importlib.metadata import entry_points

    for entry in entry_points(group=ENTRY_POINT_GROUP):
        try:
            entry.load()
        except Exception as error:
            raise SchemaGraphError(f"the rules plugin {entry.name!r} failed to load: {error!r}") from error
