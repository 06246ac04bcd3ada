"""A dialect is everything known of one framework: its ops' declarations, and its conventions."""

from __future__ import annotations

import importlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from schemagraph.ir.conventions import Conventions, conventions, load_hooks
from schemagraph.ir.errors import Framework
from schemagraph.ir.graph import Node
from schemagraph.ops.roles import RoleRule
from schemagraph.ops.signature import Signature
from schemagraph.ops.types import TensorType
from schemagraph.ops.view import View

if TYPE_CHECKING:
    from schemagraph.ops.checks import Checks
    from schemagraph.ops.editing import EditingConventions
    from schemagraph.ops.semantics import Semantics

RuleResult = View | TensorType | Sequence[TensorType]
RuleFunction = Callable[..., RuleResult]
OpKey = tuple[str, str]
"""A domain and an op."""


class Rule(NamedTuple):
    """One op's declaration. See `registry.rule` for the fields."""

    function: RuleFunction
    reads_values: bool = False
    kind: str = ""
    roles: RoleRule | None = None
    pure: bool = True


@dataclass
class Dialect:
    """One framework's ops, and its hooks.

    Each set of hooks is a class with neutral defaults. A framework overrides what it needs to in a subclass,
    in the module of `ops/FRAMEWORK/dialect/` that is named as the property is.
    """

    framework: Framework
    rules: dict[OpKey, Rule] = field(default_factory=dict)
    signatures: dict[OpKey, Sequence[Signature]] = field(default_factory=dict)
    """Oldest first."""
    complete_domains: dict[str, int] = field(default_factory=dict)
    """The domains of which every op has a signature, with the newest version for which that is so."""
    implied_versions: dict[str, int] = field(default_factory=dict)
    """The domains that the runtime imports for a model that does not, each at its newest version."""

    @property
    def conventions(self) -> Conventions:
        """How the framework names tensors, and which cycles it allows."""
        return conventions(self.framework)

    @cached_property
    def semantics(self) -> Semantics:
        """What inference must know of how the framework's runtime reads a graph."""
        from schemagraph.ops.semantics import Semantics

        return load_hooks(self.framework, "semantics", Semantics)

    @cached_property
    def checks(self) -> Checks:
        """What the framework's runtime refuses that inference does not notice. Only validation asks."""
        from schemagraph.ops.checks import Checks

        return load_hooks(self.framework, "checks", Checks)

    @cached_property
    def editing(self) -> EditingConventions:
        """How the framework's graphs are cut and added to."""
        from schemagraph.ops.editing import EditingConventions

        return load_hooks(self.framework, "editing", EditingConventions)

    def signature(self, domain: str, op: str, version: int) -> Signature | None:
        """The signature in force at `version`."""
        versions: Sequence[Signature] = self.signatures.get((domain, op), ())
        for signature in versions[::-1]:
            if signature.since <= version:
                return signature
        return None

    def kind_of(self, node: Node) -> str:
        """The framework-neutral name of a node's op, such as `conv`. Empty if it has none."""
        rule = self.rules.get((node.domain, node.op))
        return rule.kind if rule else ""

    def is_pure(self, node: Node) -> bool:
        """Whether a node's op is known to compute its outputs from its inputs alone, and do nothing else."""
        rule = self.rules.get((node.domain, node.op))
        return rule is not None and rule.pure


DIALECTS = {framework: Dialect(framework) for framework in Framework}
"""Each is empty until `dialect` has imported its ops."""


def dialect(framework: Framework) -> Dialect:
    """A framework's dialect, with its ops imported on first use."""
    if framework is not Framework.INTERNAL:
        importlib.import_module(f"{__package__}.{framework}.rules")
    return DIALECTS[framework]
