"""Tells a file's format from its content, or says what the file is when it is no model."""

import codecs
import re

from schemagraph.exceptions import FormatError, LimitError
from schemagraph.formats.outline import Outline
from schemagraph.formats.source import Source
from schemagraph.formats.table import (
    FORMATS,
    OTHER_BINARY_FILES,
    OTHER_TEXT_FILES,
    STORED,
    STORED_VERSION_FIELD,
    Format,
)
from schemagraph.formats.text import is_text

MAX_TEXT_MODEL_BYTES = 2**30
"""A model in any text format, which has to be parsed whole."""

_HEAD_BYTES = 4096
# The tags that the protobuf formats start with: a version in field 1, a node in field 1, a stored version.
_VERSION_TAG, _OTHER_FIRST_TAGS = 0x08, b"\x0a\xa8"


def detect(source: Source) -> Format:
    """The format of a model. Raises a `FormatError` that says what anything else is."""
    head = source.read(0, min(source.size, _HEAD_BYTES))
    if not head:
        raise FormatError("it is empty")
    if found := next((each for each in FORMATS if each.has_magic and each.has_magic(head, source)), None):
        return found
    looks_like_text = is_text(head) and head[0] < 0xFE
    if looks_like_text and (found := _text_format(source)):
        return found
    try:
        return _protobuf_format(Outline(source))
    except FormatError:
        if looks_like_text:
            raise FormatError("it is text of no known model format") from None
        if head[0] == _VERSION_TAG and b"\0\0" not in head[:8]:  # With zeros, it is a little-endian length.
            raise
        _refuse_if_listed(head, OTHER_BINARY_FILES)
        if head[0] in _OTHER_FIRST_TAGS:
            raise
        raise FormatError("it is binary data of no known model format") from None


def _refuse_if_listed(start: bytes, descriptions: dict[bytes, str]) -> None:
    for pattern, description in descriptions.items():
        if re.match(pattern, start, re.DOTALL):
            raise FormatError(f"it is {description}") from None


def _text_format(source: Source) -> Format | None:
    """None for other text, and for a protobuf message that starts with a long string."""
    head = source.read(0, min(source.size, 16 * _HEAD_BYTES)).removeprefix(codecs.BOM_UTF8)
    start = re.sub(rb"\A(\s+|#[^\n]*)*", b"", head)
    _refuse_if_listed(start, OTHER_TEXT_FILES)
    found = next((each for each in FORMATS if each.text_start and re.match(each.text_start, start)), None)
    if found and source.size > MAX_TEXT_MODEL_BYTES:
        raise LimitError(f"it is text of more than {MAX_TEXT_MODEL_BYTES // 2**30} GiB; save it as binary")
    return found


def _protobuf_format(file: Outline) -> Format:
    if found := next((each for each in FORMATS if each.has_fields and each.has_fields(file)), None):
        return found
    if STORED_VERSION_FIELD in file.integers:
        return STORED  # Of a later version, or cut short. Its reader says which.
    raise FormatError("it is a protobuf message that holds no graph: either not a model, or cut short")
