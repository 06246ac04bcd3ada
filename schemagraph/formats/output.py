"""Writes files so that a reader, or a crash at any moment, sees the old model or the new one, whole."""

import filecmp
import hashlib
import os
import re
import secrets
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from schemagraph.exceptions import FileError
from schemagraph.ir.constant import Constant, FileSpan

Progress = Callable[[int], object]
"""Told how many more bytes have been written."""

DIGEST = "[0-9a-f]{16}"

_PAGE_BYTES = 4096  # Runtimes map large weights, and need them to start on a page.
_VECTOR_BYTES = 64
_SCAN_BYTES = 2**20
_WEIGHTLESS_BYTES = 64 * 2**20  # A larger file holds its own weights, or is weights.


class Output:
    """A file being written, and the sidecar that holds its weights. Both are drafts until `commit`.

    The sidecar is named after its content, so it never replaces the weights of the file that is there now.
    Renaming the main file is then the one step that switches from the old model to the new.
    """

    def __init__(self, path: Path, sidecar_suffix: str, progress: Progress | None, drafts: ExitStack) -> None:
        self._path = path
        self._suffix = sidecar_suffix
        self._progress = progress or (lambda count: None)
        self._drafts = drafts
        self.file = self._draft()
        self._sidecar: BinaryIO | None = None
        self._hash = hashlib.sha256()
        self._placed: dict[FileSpan, FileSpan] = {}

    @property
    def digest(self) -> str:
        """Identifies what has been stored in the sidecar so far. Empty if nothing has."""
        return self._hash.hexdigest()[:16] if self._sidecar else ""

    @property
    def sidecar_name(self) -> str:
        return f"{self._path.name}.{self.digest}{self._suffix}"

    def write(self, chunks: Iterable[bytes]) -> None:
        """Add to the main file."""
        for chunk in chunks:
            self._progress(self.file.write(chunk))

    def store(self, constant: Constant) -> FileSpan:
        """Add a constant's bytes to the sidecar. Constants that shared their bytes still do."""
        shared = constant.reference if constant.data is None else None
        if shared in self._placed:
            return self._placed[shared]
        sidecar = self._sidecar = self._sidecar or self._draft()
        alignment = _PAGE_BYTES if constant.stored_bytes >= 256 * _PAGE_BYTES else _VECTOR_BYTES
        padding = bytes(-sidecar.tell() % alignment)
        sidecar.write(padding)
        self._hash.update(padding)
        span = FileSpan("", sidecar.tell(), constant.stored_bytes)
        for chunk in constant.chunks():
            self._hash.update(chunk)
            self._progress(sidecar.write(chunk))
        if shared:
            self._placed[shared] = span
        return span

    def commit(self) -> None:
        """Put the sidecar in place, then the file, then remove the sidecar of the file that it replaced."""
        draft = self._finish(self.file)
        try:
            superseded = self._superseded_sidecars(draft)
        except OSError:  # What cannot be shown to be unused stays.
            superseded = []
        if self._sidecar:
            weights, final = self._finish(self._sidecar), self._path.with_name(self.sidecar_name)
            # An equal file stays, so that graphs that refer to it can still read it.
            if not (final.is_file() and filecmp.cmp(weights, final, shallow=False)):
                weights.replace(final)
        draft.replace(self._path)
        for sidecar in superseded:
            with suppress(OSError):
                sidecar.unlink()

    def _draft(self) -> BinaryIO:
        draft = self._path.with_name(f".schemagraph-{secrets.token_hex(8)}.partial")
        file = draft.open("xb")
        self._drafts.callback(draft.unlink, missing_ok=True)
        self._drafts.enter_context(file)
        if self._path.exists():
            shutil.copymode(self._path, draft)
        return file

    @staticmethod
    def _finish(file: BinaryIO) -> Path:
        file.flush()
        os.fsync(file.fileno())
        file.close()
        return Path(file.name)

    def _superseded_sidecars(self, draft: Path) -> list[Path]:
        """The sidecars that the present file uses, and that no other will need once it is replaced."""
        old = self._path
        if not old.exists():
            return []
        named = re.compile(rf"{re.escape(old.name)}\.({DIGEST}){re.escape(self._suffix)}")
        siblings = set(old.parent.iterdir())

        def borrows(other: Path, digest: str) -> bool:
            """A file that was copied or renamed without its sidecar still uses the one under this name."""
            return (
                other != old
                and (old.suffix in other.suffixes or other.name.startswith(old.name))
                and other.with_name(f"{other.name}.{digest}{self._suffix}") not in siblings
                and other.is_file()
                and other.stat().st_size <= max(old.stat().st_size, _WEIGHTLESS_BYTES)
                and _mentions(other, digest)
            )

        return [
            sidecar
            for sidecar in siblings
            if (match := named.fullmatch(sidecar.name))
            and _mentions(old, match[1])
            and not _mentions(draft, match[1])
            and not any(borrows(other, match[1]) for other in siblings)
        ]


@contextmanager
def open_output(path: Path, sidecar_suffix: str = "", progress: Progress | None = None) -> Iterator[Output]:
    """An `Output` that is committed if the block succeeds, and otherwise leaves nothing behind."""
    try:
        if "\0" in str(path) or (path.exists() and not path.is_file()):
            raise FileError(f"cannot write {str(path)!r}: it is not a regular file")
        with ExitStack() as drafts:
            output = Output(path, sidecar_suffix, progress, drafts)
            yield output
            output.commit()
    except OSError as error:
        raise FileError(f"cannot write {str(path)!r}: {error.strerror}") from error


def _mentions(path: Path, digest: str) -> bool:
    with path.open("rb") as file:
        window = b""
        while chunk := file.read(_SCAN_BYTES):
            window = window[-len(digest) :] + chunk
            if digest.encode() in window:
                return True
    return False
