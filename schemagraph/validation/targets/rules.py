"""A profile made ready for use: its op names resolved, its conditions parsed, and its typos refused."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from schemagraph.exceptions import FormatError, LimitError, suggest
from schemagraph.ir.errors import Framework, qualified
from schemagraph.ir.target import TargetLimits, TargetRule
from schemagraph.ops.dialect import dialect
from schemagraph.ops.views.vocabulary import KINDS, VARIANTS
from schemagraph.validation.targets.language import Predicate

MAX_ENTRIES = 2000
"""Custom ops, groups, rules and conditions in one profile."""

OpName = tuple[Framework, str] | str
"""One framework's op, by its name after its domain; or a kind."""
Ops = frozenset[OpName]

_FRAMEWORKS = [each for each in Framework if each is not Framework.INTERNAL]

_RESERVED_KINDS = frozenset({
    "add", "arg_max", "average_pool", "batch_norm", "branch", "call", "cast", "clip", "concat", "constant",
    "conv", "conv_transpose", "dequantize", "divide", "exp", "gather", "gelu", "hard_swish", "identity",
    "leaky_relu", "loop", "matmul", "max_pool", "maximum", "mean", "minimum", "multiply", "pad", "quantize",
    "random", "reduce_max", "reduce_min", "relu", "reshape", "resize", "sigmoid", "slice", "softmax", "split",
    "sqrt", "subtract", "sum", "tanh", "transpose",
})  # fmt: skip
"""A group may take the name of any other kind, and hides it. So a new kind breaks no stored profile."""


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

    def __init__(self, profile: TargetLimits) -> None:
        if (
            len(profile.custom_ops) + len(profile.group) + sum(len(rule.require) + 1 for rule in profile.rule)
            > MAX_ENTRIES
        ):
            raise LimitError(f"a target profile has more than {MAX_ENTRIES:,} entries")
        if profile.max_constant_bytes < 0:
            raise ProfileError("max_constant_bytes is negative")
        self.profile = profile
        self._attribute_names: dict[Ops | None, set[str | None]] = {}
        self._named: dict[str, Ops] = {kind: frozenset([kind, *VARIANTS.get(kind, ())]) for kind in KINDS}
        for op in profile.custom_ops:
            self._named[op] = self._named.get(op, frozenset()).union((each, op) for each in _FRAMEWORKS)
        taken = {*_RESERVED_KINDS, *profile.custom_ops}
        for name, ops in profile.group:
            if name in taken or not name or not ops:
                fault = (
                    "has the name of a kind, an op or another group"
                    if name and ops
                    else "needs a name and ops"
                )
                raise ProfileError(f"the group {name!r} {fault}", name)
            self._named[name] = self._resolve(ops)
            taken.add(name)
        self.allowed = self._resolve(profile.allowed_ops) if profile.allowed_ops else None
        self.rules = [self._rule(rule, number) for number, rule in enumerate(profile.rule, start=1)]

    @cached_property
    def _known_ops(self) -> Collection[tuple[Framework, str]]:
        """Every op that we know. A profile that names only kinds does not pay for importing them all."""
        return {
            (framework, qualified(*key)): None
            for framework in _FRAMEWORKS
            for key in (*dialect(framework).signatures, *dialect(framework).rules)
        }

    def _resolve(self, names: Iterable[str]) -> Ops:
        return frozenset(op for name in dict.fromkeys(names) for op in self._ops_named(name))

    def _ops_named(self, name: str) -> Ops:
        if name in self._named:
            return self._named[name]
        only, _, op = name.rpartition(":")
        if ops := {
            (each, op) for each in _FRAMEWORKS if only in ("", each) and (each, op) in self._known_ops
        }:
            return frozenset(ops)
        hint = suggest(name, dict.fromkeys([*sorted(self._named), *(op for _, op in self._known_ops)]))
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
        if custom and (ops is None or any(op[1] in custom for op in ops if isinstance(op, tuple))):
            yield None
        for framework in _FRAMEWORKS:
            known = dialect(framework)
            for key, signatures in known.signatures.items():
                kind = known.rules[key].kind if key in known.rules else ""
                if ops is None or not ops.isdisjoint([(framework, qualified(*key)), kind]):
                    yield from (name for signature in signatures for name in signature.attributes)
