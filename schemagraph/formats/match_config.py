"""Reads subgraph configs: OpenVINO Model Optimizer's JSON, with structural patterns added."""

import json
import os
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BaseModel, Field, NonNegativeInt, ValidationError

from schemagraph.exceptions import FormatError, LimitError
from schemagraph.formats.text import decode, located, parse_json, read_text
from schemagraph.ir.graph import Attribute
from schemagraph.ir.match import InputPort, MatchConfig, MatchKind, MatchRule, NodePort, Pattern, Term
from schemagraph.ir.types import DataType
from schemagraph.limits import MAX_SIZE, MAX_TEXT_BYTES

_Name = Annotated[str, Field(min_length=1)]


class _Port(BaseModel):
    node: _Name
    port: Annotated[NonNegativeInt, Field(lt=2**31)]


class _Entry(BaseModel):
    """What every kind has. Like Model Optimizer, it ignores the keys that it does not know."""

    id: _Name
    op: str | None = None
    domain: str = ""
    custom_attributes: dict[str, Any] | None = None

    def selection(self) -> dict[str, Any]:
        """The fields of a `MatchRule` that this kind adds."""
        return {}


class _Scope(_Entry):
    instances: Annotated[list[_Name], Field(min_length=1)]
    inputs: list[Annotated[list[_Port], Field(min_length=1)]] | None = None
    outputs: list[_Port] | None = None

    def selection(self) -> dict[str, Any]:
        def ports(listed: list[_Port]) -> tuple[NodePort, ...]:
            return tuple(NodePort(each.node, each.port) for each in listed)

        inputs = tuple(InputPort("", ports(group)) for group in self.inputs or ())
        return {"scopes": tuple(self.instances), "inputs": inputs, "outputs": ports(self.outputs or [])}


class _Ends(BaseModel):
    start_points: Annotated[tuple[_Name, ...], Field(min_length=1)]
    end_points: Annotated[tuple[_Name, ...], Field(min_length=1)]


class _Points(_Entry):
    instances: _Ends
    include_inputs_to_sub_graph: bool = True
    include_outputs_to_sub_graph: bool = True

    def selection(self) -> dict[str, Any]:
        return dict(self.instances) | {
            "exclude_start_points": not self.include_inputs_to_sub_graph,
            "exclude_end_points": not self.include_outputs_to_sub_graph,
        }


class _Term(BaseModel, extra="forbid"):
    """A misspelt condition would widen the match, so here unknown keys are refused."""

    name: _Name
    ops: tuple[_Name, ...] = ()
    inputs: tuple[_Name, ...] = ()
    more_inputs: bool = False
    commutative: bool = False
    port: NonNegativeInt = 0
    attributes: dict[str, Any] = {}
    one_of: tuple[_Name, ...] = ()
    dtype: DataType | None = None
    shape: tuple[int | str | None, ...] | None = None
    constant: bool = False
    values: tuple[float, ...] = ()


class _Pattern(BaseModel, extra="forbid"):
    terms: list[_Term]
    inputs: tuple[str, ...] = ()
    attributes: tuple[str, ...] = ()


class _Structure(_Entry):
    pattern: _Pattern

    def selection(self) -> dict[str, Any]:
        terms = (
            Term(**dict(each))._replace(attributes=attributes_of(each.attributes))
            for each in self.pattern.terms
        )
        return {"pattern": Pattern(tuple(terms), self.pattern.inputs, self.pattern.attributes)}


_ENTRIES: dict[str, type[_Entry]] = {
    MatchKind.SCOPE: _Scope,
    MatchKind.POINTS: _Points,
    MatchKind.GENERAL: _Entry,
    MatchKind.PATTERN: _Structure,
}


def read_config(path: str | os.PathLike[str]) -> MatchConfig:
    """The config in a file."""
    return parse_config(read_text(path), os.fspath(path))


def parse_config(text: str | bytes, name: str = "") -> MatchConfig:
    """The config in JSON text, which is never taken for a path. `name` is what errors call it."""
    if len(text) > MAX_TEXT_BYTES:
        raise LimitError(f"the config is larger than {MAX_TEXT_BYTES // 2**20} MiB")
    text = decode(text, name) if isinstance(text, bytes) else text.removeprefix("\ufeff")
    return config_of(parse_json(text, name), name)


def config_of(entries: Any, name: str = "") -> MatchConfig:
    """The config in parsed JSON: an array of entries, or a single one. An entry may already be a rule."""
    rules = []
    for number, entry in enumerate(entries if isinstance(entries, list | tuple) else [entries], 1):
        try:
            rules.append(_rule(entry))
        except FormatError as error:
            called = f" ({entry['id']!r})" if isinstance(entry, Mapping) and entry.get("id") else ""
            raise located(name, None, f"entry {number}{called}: {error}") from None
    return MatchConfig.trusted(rules=tuple(rules))


def _rule(data: Any) -> MatchRule:
    if isinstance(data, MatchRule):
        return data
    if not isinstance(data, Mapping):
        raise FormatError("it must be an object, with an `id` and a `match_kind`")
    kind = str(data.get("match_kind", "")).strip().lower()
    if kind not in _ENTRIES:
        given = f", not {data['match_kind']!r}" if "match_kind" in data else ""
        raise FormatError(f"`match_kind` must be one of {', '.join(_ENTRIES)}{given}")
    try:
        entry = _ENTRIES[kind].model_validate(data)
        return MatchRule.trusted(
            id=entry.id,
            match_kind=MatchKind(kind),
            op=entry.op or "",
            domain=entry.domain,
            custom_attributes_json=json.dumps(entry.custom_attributes) if entry.custom_attributes else "",
            **entry.selection(),
        )
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        reason = "Input should be an object" if first["type"] == "model_type" else first["msg"]
        raise FormatError(f"`{'.'.join(map(str, first['loc']))}`: {reason}") from None
    except (TypeError, ValueError, RecursionError) as error:
        raise FormatError(f"its attributes are not JSON: {error}") from None


def attributes_of(values: Mapping[str, Any]) -> tuple[Attribute, ...]:
    """Attributes from JSON values. What no attribute can hold, such as an object, stays JSON text."""
    try:
        json.dumps(values, ensure_ascii=False).encode()
    except (TypeError, ValueError, RecursionError) as error:
        raise FormatError(f"attributes must be JSON values: {error}") from None

    def attribute(name: str, value: Any) -> Attribute:
        items = value if isinstance(value, list | tuple) else [value]
        numbers = all(
            isinstance(item, float) or (isinstance(item, int) and -MAX_SIZE - 1 <= item <= MAX_SIZE)
            for item in items
        )
        fits = numbers or all(isinstance(item, str) for item in items)
        return Attribute.of(name, value if fits else json.dumps(value))

    return tuple(attribute(name, value) for name, value in values.items())
