"""Declares ops. Users declare their own the same way that we do."""

from __future__ import annotations

import importlib
import pkgutil
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import TypeVar

from schemagraph.exceptions import SchemaGraphError
from schemagraph.ir.errors import Framework
from schemagraph.ops.dialect import DIALECTS, OpKey, Rule, RuleFunction, dialect
from schemagraph.ops.roles import RoleRule
from schemagraph.ops.signature import Signature

ENTRY_POINT_GROUP = "schemagraph.rules"

RuleT = TypeVar("RuleT", bound=RuleFunction)


def rule(
    framework: Framework | str,
    *ops: str | Mapping[str, str],
    domain: str = "",
    reads_values: bool = False,
    signature: Signature | None = None,
    kind: str = "",
    roles: RoleRule | None = None,
    pure: bool = True,
) -> Callable[[RuleT], RuleT]:
    """Declare one or more ops, at all their versions, by `function(op, *inputs)`.

    The function returns a `View`, or for an op that has none, its outputs' types. An input that is skipped
    arrives as None, and one left off the end does not arrive. Inputs carry `values` and `span` only with
    `reads_values`; without, a rule may return an input as it is, and is run less often.

    `kind` is the op's framework-neutral name, such as `conv`; a mapping among `ops` gives each op its own.
    `roles` gives the tensors their domains, in place of the view. An op is `pure` unless it is random, or
    reads or changes state.
    """

    def register(function: RuleT) -> RuleT:
        # Ours load first, so that a user's rule replaces ours and not the reverse.
        ours = str(getattr(function, "__module__", "")).startswith(f"{__package__}.")
        target = DIALECTS[Framework(framework)] if ours else dialect(Framework(framework))
        for each in ops:
            for op, own_kind in [(each, kind)] if isinstance(each, str) else each.items():
                target.rules[domain, op] = Rule(function, reads_values, own_kind, roles, pure)
                if signature:
                    target.signatures[domain, op] = (signature,)
        return function

    return register


def kinds_of(ops: str | Iterable[str], kind: str) -> Mapping[str, str]:
    """Each op's kind. `ops` is a mapping to kinds, or names of one `kind`: listed, or between spaces."""
    if isinstance(ops, Mapping):
        return ops
    return dict.fromkeys(ops.split() if isinstance(ops, str) else ops, kind)


def declare(
    framework: Framework,
    signatures: Mapping[OpKey, Sequence[Signature]],
    complete_domains: Mapping[str, int] | None = None,
    implied_versions: Mapping[str, int] | None = None,
) -> None:
    """Add a table of signatures."""
    DIALECTS[framework].signatures.update(signatures)
    DIALECTS[framework].complete_domains.update(complete_domains or {})
    DIALECTS[framework].implied_versions.update(implied_versions or {})


def import_rules(package: str) -> None:
    """Import each module of a framework's package. Its subpackages are left until they are needed."""
    for module in pkgutil.iter_modules(importlib.import_module(package).__path__):
        if not module.ispkg:
            importlib.import_module(f"{package}.{module.name}")


@cache
def load_plugins() -> None:
    """Import the modules that installed packages list under the entry point group."""
    from importlib.metadata import entry_points

    for entry in entry_points(group=ENTRY_POINT_GROUP):
        try:
            entry.load()
        except Exception as error:
            raise SchemaGraphError(f"the rules plugin {entry.name!r} failed to load: {error!r}") from error
