"""Target profiles, and where they come from: a message, a file, or this package."""

from __future__ import annotations

import json
import os
import re
from importlib import resources
from typing import TYPE_CHECKING

from schemagraph.exceptions import FileError, FormatError, suggest
from schemagraph.formats.text import located, parse_message, read_text
from schemagraph.ir.target import TargetLimits
from schemagraph.validation.targets.rules import ProfileError, Rulebook

if TYPE_CHECKING:
    from schemagraph.v1 import target_pb2

_SUFFIX = ".txtpb"


class TargetProfile(TargetLimits):
    """A device, a compiler or a runtime, by the models that it accepts."""

    def to_proto(self) -> target_pb2.TargetProfile:
        """This profile as a message."""
        from schemagraph.ir.codec import to_proto
        from schemagraph.v1 import target_pb2

        return to_proto(self, target_pb2.TargetProfile)

    @staticmethod
    def from_proto(message: target_pb2.TargetProfile) -> TargetProfile:
        """The profile that a message holds, with its op names and conditions checked."""
        from schemagraph.ir.codec import from_proto

        profile = from_proto(message, TargetProfile)
        Rulebook(profile)
        return profile


Target = TargetProfile | str | os.PathLike[str]
"""A profile, the name of one that ships with the package, or a file's path."""


def load_target(target: Target) -> TargetProfile:
    """A profile by its shipped name, or from a file of protobuf text or JSON."""
    if isinstance(target, TargetProfile):
        return target
    if isinstance(target, str) and target in shipped_names():
        return shipped_target(target)
    try:
        text = read_text(target)
    except FileError as error:
        raise FileError(f"{error}; the shipped profiles are {', '.join(shipped_names())}") from None
    return _parse(text, os.fspath(target))


def shipped_names() -> list[str]:
    """The names of the profiles that ship with the package."""
    files = (file.name for file in resources.files(__package__).iterdir())
    return sorted(name.removesuffix(_SUFFIX) for name in files if name.endswith(_SUFFIX))


def shipped_target(name: str) -> TargetProfile:
    """A shipped profile. `name` is never taken as a path."""
    if name not in (names := shipped_names()):
        hint = suggest(name, names) or f"; there are {', '.join(names)}"
        raise FormatError(f"there is no shipped target {name[:80]!r}{hint}")
    return _parse(resources.files(__package__).joinpath(name + _SUFFIX).read_text("utf-8"), name)


def _parse(text: str, name: str) -> TargetProfile:
    from schemagraph.v1 import target_pb2

    message = parse_message(text, target_pb2.TargetProfile, name)
    if not (message.allowed_ops or message.rule or message.max_constant_bytes):
        raise located(name, None, "it limits nothing; give it `allowed_ops` or a `rule`")
    try:
        return TargetProfile.from_proto(message)
    except FormatError as error:
        line = _line_of(error.quoted, text) if isinstance(error, ProfileError) else None
        raise located(name, line, str(error)) from None


def _line_of(value: str, text: str) -> int | None:
    """The first line with the string `value` on it. A parsed message no longer knows its lines."""
    tokens = re.finditer(r"""#.*|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'""", text)
    strings = [token for token in tokens if not token[0].startswith("#")]
    spellings = {value, json.dumps(value)[1:-1], value.replace("'", "\\'")}
    whole = (token for token in strings if token[0][1:-1] in spellings)
    # The text format joins adjacent strings into one.
    start = (token for token in strings if len(token[0]) > 8 and value.startswith(token[0][1:-1]))
    found = next(whole, None) or next(start, None)
    return text.count("\n", 0, found.start()) + 1 if found else None
