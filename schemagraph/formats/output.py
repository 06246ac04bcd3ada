"""The one writer of users' files. A reader, or a crash at any moment, sees the old file or the new, whole."""

import filecmp
import hashlib
import os
import secrets
import shutil
import stat
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from schemagraph.exceptions import FileError
from schemagraph.formats.neighbours import EXTERNAL_DATA_SUFFIX
from schemagraph.formats.paths import StrPath, in_real_folder
from schemagraph.ir.constant import Constant, FileSpan

Progress = Callable[[int], object]
"""Told how many more bytes have been written."""

_PAGE_BYTES = 4096  # Runtimes map large weights, and need them to start on a page.
_VECTOR_BYTES = 64


class Output:
    """A file being written, and the sidecar that holds its weights. Both are drafts until `commit`.

    The sidecar is named after its content, so it never replaces the weights of another model, and none is
    ever deleted. Renaming the main file is then the one step that switches from the old model to the new.
    """

    def __init__(
        self, path: StrPath, sidecar_suffix: str, progress: Progress | None, drafts: ExitStack
    ) -> None:
        self._named = Path(in_real_folder(path))
        self.target = _written_through(self._named)
        """The file that is replaced: the one that was named or, if that is a link, the link's target."""
        self.sidecar_stem = self.target.name
        self._suffix = sidecar_suffix
        self._progress = progress or (lambda count: None)
        self._drafts = drafts
        self._file = self._draft()
        self._sidecar: BinaryIO | None = None
        self._hash = hashlib.sha256()
        self._placed: dict[FileSpan, FileSpan] = {}

    @property
    def digest(self) -> str:
        """Identifies what has been stored in the sidecar so far. Empty if nothing has."""
        return self._hash.hexdigest()[:16] if self._sidecar else ""

    @property
    def sidecar_name(self) -> str:
        return f"{self.sidecar_stem}.{self.digest}{self._suffix}"

    def write(self, chunks: Iterable[bytes]) -> None:
        """Add to the main file."""
        for chunk in chunks:
            self._progress(self._file.write(chunk))

    def write_sidecar(self, chunks: Iterable[bytes]) -> None:
        """Add to the sidecar."""
        sidecar = self._sidecar = self._sidecar or self._draft()
        for chunk in chunks:
            self._hash.update(chunk)
            self._progress(sidecar.write(chunk))

    def store(self, constant: Constant) -> FileSpan:
        """Add a constant's bytes to the sidecar. Constants that shared their bytes still do."""
        shared = constant.reference if constant.data is None else None
        if shared in self._placed:
            return self._placed[shared]
        end = self._sidecar.tell() if self._sidecar else 0
        padding = -end % (_PAGE_BYTES if constant.stored_bytes >= 256 * _PAGE_BYTES else _VECTOR_BYTES)
        self.write_sidecar(chain([bytes(padding)], constant.chunks()))
        span = FileSpan("", end + padding, constant.stored_bytes)
        if shared:
            self._placed[shared] = span
        return span

    def commit(self) -> None:
        """Put the sidecar in place, and then the file."""
        draft = _finish(self._file)
        if self._sidecar:
            sidecar = self.target.with_name(self.sidecar_name)
            _place_sidecar(_finish(self._sidecar), sidecar)
            if self._suffix == EXTERNAL_DATA_SUFFIX and self._named.parent != sidecar.parent:
                # ONNX's runtimes look for the data beside the link by which they were given the model.
                with suppress(FileExistsError):
                    self._named.with_name(sidecar.name).symlink_to(
                        os.path.relpath(sidecar, self._named.parent)
                    )
        draft.replace(self.target)

    def _draft(self) -> BinaryIO:
        draft = self.target.with_name(f".schemagraph-{secrets.token_hex(8)}.partial")
        self._drafts.callback(draft.unlink, missing_ok=True)
        file = self._drafts.enter_context(draft.open("xb"))
        with suppress(FileNotFoundError):
            shutil.copymode(self.target, draft)
        return file


@contextmanager
def open_output(
    path: StrPath, sidecar_suffix: str = "", progress: Progress | None = None
) -> Iterator[Output]:
    """An `Output` that is committed if the block succeeds, and otherwise leaves nothing behind."""
    named = os.fsdecode(path)
    try:
        if "\0" in named or not os.path.basename(named) or not _is_replaceable(named):
            raise FileError(f"cannot write {named!r}: it is not a regular file")
        with ExitStack() as drafts:
            output = Output(named, sidecar_suffix, progress, drafts)
            yield output
            output.commit()
    except OSError as error:
        raise FileError(f"cannot write {named!r}: {error.strerror}") from error


def write_file(path: StrPath, content: bytes) -> None:
    """Write a file that has no sidecar."""
    with open_output(path) as output:
        output.write([content])


def _is_replaceable(path: str) -> bool:
    """Raises `OSError` for links that form a loop."""
    try:
        return stat.S_ISREG(os.stat(path).st_mode)
    except FileNotFoundError:
        return True


def _written_through(path: Path) -> Path:
    """Where a chain of links ends, whether or not a file is there yet."""
    while path.is_symlink():
        path = Path(in_real_folder(path.parent / os.readlink(path)))
    return path


def _finish(file: BinaryIO) -> Path:
    file.flush()
    os.fsync(file.fileno())
    file.close()
    return Path(file.name)


def _place_sidecar(draft: Path, sidecar: Path) -> None:
    if os.path.lexists(sidecar):
        if not (sidecar.is_file() and filecmp.cmp(draft, sidecar, shallow=False)):
            # It is not what its name says, but it may be someone's only copy of something.
            os.link(sidecar, f"{sidecar}.{secrets.token_hex(4)}.displaced", follow_symlinks=False)
        elif not sidecar.is_symlink():  # A link may lead where readers do not follow.
            return  # It stays, so that graphs that refer to it can still read it.
    draft.replace(sidecar)
    # After a power cut, the model must not be in place without it. Not every system can sync a folder.
    with suppress(OSError), ExitStack() as opened:
        opened.callback(os.close, folder := os.open(sidecar.parent, os.O_RDONLY))
        os.fsync(folder)
