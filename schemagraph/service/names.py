"""The names that cross the wire: handles of stored entries, and names of converted files."""

import re

_HANDLE = re.compile(r"[a-z]+-[0-9a-f]{64}")
_FILE_NAME = re.compile(r"(?!\.)[^/\\\x00-\x1f\ud800-\udfff]+")
_MAX_FILE_NAME_BYTES = 220  # With what a sidecar adds to it, a name must fit in 255.


def is_handle(text: str) -> bool:
    """Whether `text` has the form of a name in the store, and so cannot lead out of it."""
    return _HANDLE.fullmatch(text) is not None


def is_plain_file_name(text: str) -> bool:
    """Whether Convert takes `text` as a file's name: it is short, not hidden, UTF-8 and without a folder."""
    return _FILE_NAME.fullmatch(text) is not None and len(text.encode()) <= _MAX_FILE_NAME_BYTES
