"""The bytes of a model, in a file or in memory, read only where asked."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from schemagraph.exceptions import FileError, FormatError
from schemagraph.ir.constant import FileSpan, stamp_of

LARGE_BYTES = 8192
"""Constants longer than this are weights: no shape depends on their values."""


class Source:
    """A model's bytes. Files are read, never mapped, so one that shrinks cannot crash the process."""

    def __init__(self, content: BinaryIO | bytes, path: str = "", *, neighbours: bool = True) -> None:
        self._content = content
        self.path = path
        """Absolute; empty for bytes."""
        self._folder = os.path.dirname(path) if neighbours else ""
        self._neighbours: dict[str, tuple[str, str, int]] = {}
        if isinstance(content, bytes):
            self.size, self._stamp = len(content), ""
        else:
            status = os.fstat(content.fileno())
            self.size, self._stamp = status.st_size, stamp_of(status)

    def read(self, offset: int, length: int) -> bytes:
        """Exactly `length` bytes."""
        self._check(offset, length)
        if isinstance(self._content, bytes):
            return self._content[offset : offset + length]
        self._content.seek(offset)
        data = self._content.read(length)
        if len(data) != length:
            raise FileError(f"{self.path!r} changed while it was being read")
        return data

    def weights(self, offset: int, length: int) -> tuple[bytes | None, FileSpan | None]:
        """The `data` and `reference` of a constant stored here. Weights in a file stay there."""
        if not self.path or length <= LARGE_BYTES:
            return self.read(offset, length), None
        self._check(offset, length)
        return None, FileSpan(self.path, offset, length, self._stamp)

    def beside(self, location: str, offset: int, length: int | None) -> FileSpan:
        """A run of bytes, by default to the end, in a file that the model names.

        Only regular files in or under the model's folder count. The span of any other has no stamp, so
        it is never opened.
        """
        if location not in self._neighbours:
            self._neighbours[location] = self._find(location)
        path, stamp, size = self._neighbours[location]
        return tuple.__new__(
            FileSpan, (path, offset, max(size - offset, 0) if length is None else length, stamp)
        )

    def _find(self, location: str) -> tuple[str, str, int]:
        if self._folder and not os.path.isabs(location) and ".." not in location.split("/"):
            try:
                named = os.path.join(self._folder, location)
                status = os.stat(named)
                path = Path(os.path.realpath(named))
                # Model caches link a model and its weights from one folder into another.
                homes = os.path.realpath(self._folder), os.path.dirname(os.path.realpath(self.path))
                if stat.S_ISREG(status.st_mode) and any(map(path.is_relative_to, homes)):
                    return str(path), stamp_of(status), status.st_size
            except (OSError, ValueError):
                pass  # Analysis goes on without the weights, and validation says that they are absent.
        return location, "", 0

    def _check(self, offset: int, length: int) -> None:
        if offset < 0 or length < 0 or offset + length > self.size:
            raise FormatError("it is cut short: its contents run past its end")


@contextmanager
def open_source(model: str | os.PathLike[str] | bytes, *, neighbours: bool = True) -> Iterator[Source]:
    """Open a path or wrap bytes. Without `neighbours`, the model can name no other file."""
    if isinstance(model, bytes):
        yield Source(model)
        return
    path = os.path.abspath(model)
    try:
        if "\0" in path or not stat.S_ISREG(os.stat(path).st_mode):
            raise FileError(f"cannot read {os.fspath(model)!r}: it is not a regular file")
        with open(path, "rb") as file:
            yield Source(file, path, neighbours=neighbours)
    except OSError as error:
        raise FileError(f"cannot read {os.fspath(model)!r}: {error.strerror}") from error
