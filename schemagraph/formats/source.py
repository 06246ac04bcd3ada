"""The bytes of a model, in a file or in memory, read only where asked."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import BinaryIO

from schemagraph.exceptions import FileError, FormatError
from schemagraph.formats.neighbours import Neighbours
from schemagraph.formats.paths import StrPath, absolute, open_regular
from schemagraph.ir.constant import FileSpan, portable_path, stamp_of

LARGE_BYTES = 8192
"""Constants longer than this are weights: no shape depends on their values."""


class Source:
    """A model's bytes. Files are read, never mapped, so one that shrinks cannot crash the process."""

    def __init__(
        self, content: BinaryIO | bytes, path: str = "", neighbours: Neighbours | None = None
    ) -> None:
        self._content = content
        self.path = path
        """Absolute; empty for bytes."""
        self.neighbours = neighbours
        """The other files that the model may name, if any."""
        if isinstance(content, bytes):
            self.size, self.stamp = len(content), ""
        else:
            status = os.fstat(content.fileno())
            self.size, self.stamp = status.st_size, stamp_of(status)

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
        return None, FileSpan(self._lasting_path, offset, length, self.stamp)

    def beside(self, location: str, offset: int, length: int | None) -> FileSpan:
        """A run of bytes, by default to the end, in a file that the model names.

        The span of a file that is not among its neighbours has no stamp, so it is never opened.
        """
        path, _, size, stamp = (self.neighbours and self.neighbours.find(location)) or (location, 0, 0, "")
        return tuple.__new__(
            FileSpan, (path, offset, max(size - offset, 0) if length is None else length, stamp)
        )

    @cached_property
    def _lasting_path(self) -> str:
        """A path that leads here even if a link changes. A file with no name keeps its `/dev/fd` path."""
        real = os.path.realpath(self.path)
        return portable_path(real if os.path.exists(real) else self.path)

    def _check(self, offset: int, length: int) -> None:
        if offset < 0 or length < 0 or offset + length > self.size:
            raise FormatError("it is cut short: its contents run past its end")


@contextmanager
def open_source(
    model: StrPath | bytes, *, neighbours: bool = True, root: str | None = None
) -> Iterator[Source]:
    """Open a path or wrap bytes. Without `neighbours`, the model can name no other file.

    With `root`, a path that has no links, no file outside that folder is opened.
    """
    if isinstance(model, bytes):
        yield Source(model)
        return
    try:
        path = absolute(model)
        with open_regular(path, root) as file:
            source = Source(file, path, Neighbours(path, root) if neighbours else None)
            yield source
            if stamp_of(os.fstat(file.fileno())) != source.stamp:
                raise FileError(f"{path!r} changed while it was being read")
    except OSError as error:
        raise FileError(f"cannot read {os.fsdecode(model)!r}: {error.strerror}") from error
