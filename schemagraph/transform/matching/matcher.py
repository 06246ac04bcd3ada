"""Applies a config's rules to a graph."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from schemagraph.bulk import collection_paused
from schemagraph.exceptions import FormatError
from schemagraph.formats.match_config import attributes_of, config_of, parse_config, read_config
from schemagraph.formats.text import parse_json
from schemagraph.ir.connectivity import Connectivity
from schemagraph.ir.graph import Graph, Node
from schemagraph.ir.match import MatchConfig, MatchKind, MatchRule, Mismatch, Pattern
from schemagraph.transform.matching import patterns
from schemagraph.transform.matching.by_name import Scopes, Selection, between_points
from schemagraph.transform.matching.by_structure import Search
from schemagraph.transform.matching.conditions import Conditions
from schemagraph.transform.matching.regexes import Deadline
from schemagraph.transform.matching.result import Match, MatchResult, NoMatch

Rule = MatchRule | Pattern | patterns.Sketch | Mapping[str, Any]
Config = MatchConfig | Rule | Sequence[Rule] | str | bytes | os.PathLike[str]


@collection_paused
def match(graph: Graph, config: Config) -> MatchResult:
    """What each rule of `config` finds in the outermost graph, and why its other instances did not match."""
    rules = as_config(config).rules
    index = graph.connectivity
    conditions, deadline = Conditions(graph), Deadline(len(graph.nodes))
    found: list[Match | Mismatch] = []
    for rule in rules:
        deadline.left()
        try:
            found += _apply(rule, index, conditions, deadline)
        except FormatError as error:
            raise FormatError(f"rule {rule.id!r}: {error}") from None
    return MatchResult(
        tuple(each for each in found if isinstance(each, Match)),
        tuple(each for each in found if isinstance(each, Mismatch)),
    )


def as_config(config: Config) -> MatchConfig:
    """A config from a path, JSON text, parsed JSON, rules or patterns. Text starts with `[` or `{`."""
    if isinstance(config, MatchConfig):
        return config
    if isinstance(config, bytes):
        return parse_config(config)
    if isinstance(config, str) and config.lstrip("\ufeff \t\r\n").startswith(("[", "{")):
        return read_config(config) if os.path.isfile(config) else parse_config(config)
    if isinstance(config, str | os.PathLike):
        return read_config(config)
    entries = config if isinstance(config, Sequence) and not isinstance(config, Pattern) else [config]
    return config_of(
        [
            patterns.rule("pattern", each) if isinstance(each, Pattern | patterns.Sketch) else each
            for each in entries
        ]
    )


def _apply(
    rule: MatchRule, index: Connectivity[Node], conditions: Conditions, deadline: Deadline
) -> Iterator[Match | Mismatch]:
    custom = parse_json(rule.custom_attributes_json or "{}", "its custom attributes")
    if not isinstance(custom, dict):
        raise FormatError("its custom attributes must be a JSON object")
    fields: dict[str, Any] = {"id": rule.id, "op": rule.op, "domain": rule.domain}
    fields["attributes"] = attributes_of(custom)

    def instance(label: str, select: Callable[[], Selection], scope: str = "") -> Match | Mismatch:
        deadline.left()
        try:
            return Match.of(index, conditions.constants, *select(), scope=scope, **fields)
        except NoMatch as reason:
            return Mismatch(rule.id, label, str(reason))

    if rule.match_kind is MatchKind.SCOPE and rule.scopes:
        scopes = Scopes(index, conditions.constants, rule, deadline)
        yield from (instance(scope, partial(scopes.select, scope), scope) for scope in rule.scopes)
    elif rule.match_kind is MatchKind.POINTS and rule.start_points and rule.end_points:
        label = f"{', '.join(rule.start_points)} -> {', '.join(rule.end_points)}"
        yield instance(label, partial(between_points, index, conditions.constants, rule))
    elif rule.match_kind is MatchKind.PATTERN and rule.pattern:
        search = Search(index, conditions, rule.pattern, deadline)
        yield from (matches := search.matches(**fields))
        misses = search.refused[::-1] or ([] if matches else [search.closest])
        yield from (Mismatch(rule.id, miss.node_id, miss.reason) for miss in misses)
    elif rule.match_kind is not MatchKind.GENERAL:
        raise FormatError("it needs a `match_kind`, and the scopes, points or pattern that its kind uses")
