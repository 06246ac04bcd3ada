"""A bounded folder of immutable files, each named by a hash. Any number of processes may share one.

A file is written in a scratch folder and linked into place when whole, so a kill at any moment leaves at
most a scratch folder, which the next sweep removes. The least recently used files are evicted, but
never while a request holds them: holding is a shared lock, and removing needs an exclusive one.
"""

import fcntl
import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from schemagraph.exceptions import LimitError
from schemagraph.service.errors import BusyError, ServiceError
from schemagraph.service.names import is_handle

_SCRATCH = "scratch-"
_MAX_ENTRIES = 8192
_UNLOCKED_SECONDS = 10  # Longer than it takes to lock a folder after making it.


def default_folder() -> Path:
    """The user's own cache folder."""
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "schemagraph")


class Store:
    """Keeps at most `capacity` bytes, in files of at most half that."""

    def __init__(self, parent: Path, capacity: int) -> None:
        # A folder of its own, so that sweeps and permissions touch nothing of the user's.
        self.folder = os.path.join(os.path.realpath(parent), "store-v1")
        self.capacity = capacity
        self._unswept = 0
        try:
            os.makedirs(self.folder, mode=0o700, exist_ok=True)
            if os.path.islink(self.folder) or os.stat(self.folder).st_uid != os.geteuid():
                raise ServiceError(f"the store {self.folder!r} is a link, or belongs to another user")
            os.chmod(self.folder, 0o700)
        except OSError as error:
            raise ServiceError(f"cannot make the store {self.folder!r}: {error.strerror}") from error

    def find(self, name: str, holds: ExitStack | None = None) -> str | None:
        """The path of an entry, which now counts as just used. It stays in the store until `holds` closes."""
        path = os.path.join(self.folder, name)
        with suppress(FileNotFoundError), ExitStack() as lock:
            descriptor = lock.enter_context(_locked(path, fcntl.LOCK_SH))
            # The time of the last change is part of the stamp by which graphs know their weights.
            os.utime(descriptor, ns=(time.time_ns(), os.fstat(descriptor).st_mtime_ns))
            if holds is not None:
                holds.push(lock.pop_all())
            return path
        return None

    def put(self, kind: str, chunks: Iterable[bytes], key: str = "", holds: ExitStack | None = None) -> str:
        """Keep the bytes, and give their name: `kind`, a dash, and their SHA-256 unless `key` is given.

        They stay in the store at least until `holds` closes.
        """
        digest, size = hashlib.sha256(), 0
        with self.scratch() as folder, open(os.path.join(folder, kind), "xb") as file:
            for chunk in chunks:
                size += len(chunk)
                self.make_room(len(chunk), size)
                digest.update(chunk)
                file.write(chunk)
            name = f"{kind}-{key or digest.hexdigest()}"
            fcntl.flock(file, fcntl.LOCK_SH)
            while not self.find(name, holds):  # Another process may add the same entry, and remove it.
                file.flush()
                os.fsync(file.fileno())
                with suppress(FileExistsError):
                    os.link(file.name, os.path.join(self.folder, name))
                self._unswept += self.capacity // _MAX_ENTRIES
        return name

    def discard(self, name: str) -> bool:
        """Remove an entry, unless it is held. Tells whether it is gone."""
        path = os.path.join(self.folder, name)
        try:
            with suppress(FileNotFoundError), _locked(path, fcntl.LOCK_EX | fcntl.LOCK_NB):
                os.unlink(path)
        except BlockingIOError:
            return False
        return True

    @contextmanager
    def scratch(self) -> Iterator[str]:
        """A folder for work in progress. The lock on it, which dies with its process, keeps sweeps away."""
        try:
            os.makedirs(self.folder, mode=0o700, exist_ok=True)  # Caches get cleared.
            with (
                tempfile.TemporaryDirectory("", _SCRATCH, self.folder, True) as folder,
                _locked(folder, fcntl.LOCK_EX),
            ):
                yield folder
        except OSError as error:
            raise ServiceError(f"the server cannot write to its store: {error.strerror}") from error

    def make_room(self, more: int, file_size: int) -> None:
        """Allow for `more` bytes, which will bring a file to `file_size`."""
        if file_size > self.capacity // 2:
            raise LimitError(f"the server keeps no file of more than {self.capacity // 2:,} bytes")
        # Sweeps leave an eighth free, so eight processes can each write this much between their sweeps.
        self._unswept += more
        if self._unswept > self.capacity // 64:
            self.sweep(more)

    def sweep(self, wanted: int = 0) -> None:
        """Remove what dead processes left, then the least recently used entries until `wanted` bytes fit."""
        self._unswept = 0
        entries, in_progress = [], 0
        for item in list(os.scandir(self.folder)):
            with suppress(FileNotFoundError):
                if item.name.startswith(_SCRATCH):
                    in_progress += _live_bytes(item)
                elif is_handle(item.name):
                    size = max(item.stat().st_size, self.capacity // _MAX_ENTRIES)
                    entries.append((item.stat().st_atime_ns, size, item.name))
        room = self.capacity * 7 // 8 - in_progress - wanted
        if room < 0 and wanted:
            raise BusyError("the server's store is full of uploads in progress")
        excess = sum(size for _, size, _ in entries) - room
        for _, size, name in sorted(entries):
            if excess > 0 and self.discard(name):
                excess -= size
        if wanted and excess - wanted > self.capacity // 8:
            raise BusyError("the server's store is full of models that are in use")


@contextmanager
def _locked(path: str, operation: int) -> Iterator[int]:
    """A descriptor of the file or folder at `path`, with a lock on it."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, operation)
        if not os.path.samestat(os.fstat(descriptor), os.stat(path)):
            raise FileNotFoundError(path)  # It was removed, and another made, before the lock was taken.
        yield descriptor
    finally:
        os.close(descriptor)


def _live_bytes(scratch: os.DirEntry[str]) -> int:
    """The size of a scratch folder. One that no process holds is removed."""
    if time.time() - scratch.stat().st_mtime > _UNLOCKED_SECONDS:
        with suppress(BlockingIOError), _locked(scratch.path, fcntl.LOCK_EX | fcntl.LOCK_NB):
            shutil.rmtree(scratch.path, ignore_errors=True)
            return 0
    return sum(item.stat().st_size for item in list(os.scandir(scratch.path)))
