"""Finds the files that a model names for its weights."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from schemagraph.formats.paths import is_within, open_regular
from schemagraph.ir.constant import FileSpan, native_path, portable_path, stamp_of

DIGEST = "[0-9a-f]{16}"
"""In the name of a weights file that we write: the start of the SHA-256 of its content."""

SIDECAR_SUFFIX = ".weights"
EXTERNAL_DATA_SUFFIX = ".data"


def is_named_by_content(location: str) -> bool:
    """Whether every file of this name holds the same bytes."""
    return bool(re.search(rf"\.{DIGEST}(\{SIDECAR_SUFFIX}|\{EXTERNAL_DATA_SUFFIX})\Z", location))


class Neighbours:
    """The regular files in or under a model's folder and, if the model is a link, its target's folder.

    Model caches link a model and its weights from one folder into another, so a name in either folder may
    lead into the other. With `root`, a file must also be under that.
    """

    def __init__(self, model: str, root: str | None = None) -> None:
        self._model = model
        self._root = root
        self._found: dict[str, FileSpan | None] = {}

    @property
    def files(self) -> set[str]:
        """The paths of those found so far."""
        return {native_path(span.path) for span in self._found.values() if span}

    def find(self, location: str) -> FileSpan | None:
        """The whole of the file that the model calls `location`."""
        if location not in self._found:
            self._found[location] = next(filter(None, map(self._span, self._candidates(location))), None)
        return self._found[location]

    @cached_property
    def _folders(self) -> list[str]:
        named = os.path.dirname(self._model) or os.curdir
        return (
            [named, os.path.dirname(os.path.realpath(self._model))]
            if os.path.islink(self._model)
            else [named]
        )

    def _candidates(self, location: str) -> Iterator[str]:
        if os.path.isabs(location):
            return
        yield from (os.path.join(folder, native_path(location)) for folder in self._folders)
        # A stored file that was renamed or copied has its sidecar under another name, with the same digest.
        if location.endswith(SIDECAR_SUFFIX) and (ending := re.search(rf"\.{DIGEST}\.\w+\Z", location)):
            for folder in self._folders:
                with suppress(OSError):
                    names = sorted(name for name in os.listdir(folder) if name.endswith(ending[0]))
                    yield from (os.path.join(folder, name) for name in names)

    def _span(self, named: str) -> FileSpan | None:
        # Analysis goes on without the weights, and validation says that they are absent.
        with suppress(OSError, ValueError):
            os.stat(named)  # `realpath` would step back out of a folder that is not there.
            path = os.path.realpath(named)
            if any(is_within(path, os.path.realpath(folder)) for folder in self._folders):
                with open_regular(path, self._root) as file:
                    status = os.fstat(file.fileno())
                return FileSpan(portable_path(path), 0, status.st_size, stamp_of(status))
        return None
