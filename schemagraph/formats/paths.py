"""Finds and opens files as the operating system does: `link/..` is the parent of the link's target."""

import errno
import os
import stat
from contextlib import ExitStack
from pathlib import PurePath
from typing import BinaryIO

StrPath = str | os.PathLike[str]


def absolute(path: StrPath) -> str:
    """A path to the same file from any working folder. Unlike `os.path.abspath`, it keeps each `..`."""
    named = os.fsdecode(path)
    return named if not named or os.path.isabs(named) else os.path.join(os.getcwd(), named)


def in_real_folder(path: StrPath) -> str:
    """`path` with the links among its folders resolved. Raises `OSError` if there is no such folder."""
    folder, name = os.path.split(absolute(path))
    os.stat(folder)  # `realpath` would step back out of a folder that is not there.
    return os.path.join(os.path.realpath(folder), name)


def is_within(path: str, folder: str) -> bool:
    """Whether `path` is in or under `folder`. Neither may have links or `..`."""
    return PurePath(path).is_relative_to(folder)


def open_regular(path: str, root: str | None = None) -> BinaryIO:
    """Open a regular file, which with `root`, a path with no links, must be in or under that folder."""
    if "\0" in path or not stat.S_ISREG(os.stat(path).st_mode):  # Merely opening a device can act on it.
        raise OSError(errno.EINVAL, "it is not a regular file")
    if root is None:
        return open(path, "rb")
    file = open(_descend(root, os.path.realpath(path)), "rb")  # noqa: SIM115
    if not stat.S_ISREG(os.fstat(file.fileno()).st_mode):
        file.close()
        raise OSError(errno.EINVAL, "it is not a regular file")
    return file


def _descend(root: str, path: str) -> int:
    """Open `path` one name at a time from `root`, following no link, so one swapped in cannot lead out."""
    if path == root or not is_within(path, root):
        raise PermissionError(errno.EACCES, "it is outside the root")
    *folders, name = PurePath(path).relative_to(root).parts
    # With Linux's O_PATH, a folder need only be searchable, as it is for a whole path.
    as_folder = getattr(os, "O_PATH", os.O_RDONLY) | os.O_DIRECTORY | os.O_NOFOLLOW
    with ExitStack() as opened:
        parent = None
        for folder in (root, *folders):
            parent = os.open(folder, as_folder, dir_fd=parent)
            opened.callback(os.close, parent)
        return os.open(name, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=parent)
