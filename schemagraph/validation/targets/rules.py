"""A profile made ready for use: its op names resolved, its conditions parsed, and its typos refused."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from schemagraph.exceptions import FormatError, LimitError, suggest
from schemagraph.ir.errors import Framework, qualified
from schemagraph.ops.dialect import dialect
from schemagraph.ops.kinds import KINDS
from schemagraph.ops.signature import Signature
from schemagraph.validation.targets.language import Predicate

if TYPE_CHECKING:
    from schemagraph.validation.targets.profile import TargetProfile, TargetRule

MAX_ENTRIES = 2000
"""Custom ops, groups, rules and conditions in one profile."""

Ops = frozenset[tuple[Framework, str]]
"""Ops by their frameworks, and their names after their domains."""

_FRAMEWORKS = [each for each in Framework if each is not Framework.INTERNAL]


class ProfileError(FormatError):
    """A fault in a profile. `quoted` is the string at fault, by which its line can be found."""

    def __init__(self, reason: str, quoted: str = "") -> None:
        super().__init__(reason)
        self.quoted = quoted


class Rule(NamedTuple):
    """A `TargetRule`, resolved."""

    label: str
    ops: Ops | None
    """None for every op."""
    when: Predicate | None
    require: tuple[Predicate, ...]
    static_shapes: bool
    is_error: bool


class Rulebook:
    """The ops that a profile allows, and its rules."""

    def __init__(self, profile: TargetProfile) -> None:
        if (
            len(profile.custom_ops) + len(profile.group) + sum(len(rule.require) + 1 for rule in profile.rule)
            > MAX_ENTRIES
        ):
            raise LimitError(f"a target profile has more than {MAX_ENTRIES:,} entries")
        if profile.max_constant_bytes < 0:
            raise ProfileError("max_constant_bytes is negative")
        self.profile = profile
        self._attribute_names: dict[Ops | None, set[str | None]] = {}
        self._named = {op: frozenset((each, op) for each in _FRAMEWORKS) for op in profile.custom_ops} | KINDS
        for name, ops in profile.group:
            if name in self._named or not name or not ops:
                fault = (
                    "has the name of a kind, an op or another group"
                    if name and ops
                    else "needs a name and ops"
                )
                raise ProfileError(f"the group {name!r} {fault}", name)
            self._named[name] = self._resolve(ops)
        self.allowed = self._resolve(profile.allowed_ops) if profile.allowed_ops else None
        self.rules = [self._rule(rule, number) for number, rule in enumerate(profile.rule, start=1)]

    @cached_property
    def _signatures(self) -> Mapping[tuple[Framework, str], Iterable[Signature]]:
        """Every op that we know. A profile that names only kinds does not pay for importing them all."""
        return {
            (framework, qualified(*key)): known.signatures.get(key, ())
            for framework in _FRAMEWORKS
            for known in [dialect(framework)]
            for key in (*known.signatures, *known.rules)
        }

    def _resolve(self, names: Iterable[str]) -> Ops:
        return frozenset(op for name in dict.fromkeys(names) for op in self._ops_named(name))

    def _ops_named(self, name: str) -> Ops:
        if name in self._named:
            return self._named[name]
        only, _, op = name.rpartition(":")
        if ops := {
            (each, op) for each in _FRAMEWORKS if only in ("", each) and (each, op) in self._signatures
        }:
            return frozenset(ops)
        hint = suggest(name, dict.fromkeys([*self._named, *(op for _, op in self._signatures)]))
        hint = hint or "; a custom op must be listed in `custom_ops`"
        raise ProfileError(f"there is no op, kind or group {name[:80]!r}{hint}", name)

    def _rule(self, rule: TargetRule, number: int) -> Rule:
        label = f"rule {rule.name!r}" if rule.name else f"rule {number}"
        if not (rule.require or rule.static_shapes):
            raise ProfileError(f"{label} requires nothing", rule.name or rule.when)
        if rule.when and rule.static_shapes:
            raise ProfileError(f"{label} has `when`, which `static_shapes` cannot depend on", rule.when)
        ops = self._resolve(rule.ops) if rule.ops else None
        when = self._predicate(rule.when, ops, label) if rule.when else None
        require = tuple(self._predicate(text, ops, label) for text in rule.require)
        return Rule(label, ops, when, require, rule.static_shapes, rule.severity == "error")

    def _predicate(self, text: str, ops: Ops | None, label: str) -> Predicate:
        try:
            predicate = Predicate(text)
        except FormatError as error:
            raise ProfileError(f"{label}: {error}", text) from None
        for name in (str(path[1]) for path in predicate.terms if path[0] == "attribute"):
            if ops not in self._attribute_names:
                self._attribute_names[ops] = set(self._attributes(ops))
            if (known := self._attribute_names[ops]).isdisjoint([None, name]):
                hint = suggest(name, sorted(filter(None, known)))
                raise ProfileError(f"{label}: none of its ops has an attribute {name!r}{hint}", text)
        return predicate

    def _attributes(self, ops: Ops | None) -> Iterator[str | None]:
        """The names of the ops' attributes, and None for a custom op, which may have any."""
        custom = set(self.profile.custom_ops)
        if custom and (ops is None or any(name in custom for _, name in ops)):
            yield None
        for op in self._signatures if ops is None else ops:
            for signature in self._signatures.get(op, ()):
                yield from signature.attributes
