"""Runs one function over many model files, in parallel. No file's failure stops the rest."""

import os
import signal
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    Executor,
    Future,
    as_completed,
    wait,
)
from contextlib import contextmanager
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from schemagraph.exceptions import FileError, SchemaGraphError
from schemagraph.formats.files import format_named_by
from schemagraph.formats.paths import in_real_folder
from schemagraph.formats.table import FORMATS

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

ResultT = TypeVar("ResultT")
Paths = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]

_FOLDER_FILES = {name for each in FORMATS for name in each.folder_files}
_WATCH_SECONDS = 1.0


class Outcome(NamedTuple, Generic[ResultT]):
    """What became of one model: the function's result, or the error that took its place."""

    path: str
    result: ResultT | None = None
    error: SchemaGraphError | None = None


def find_models(paths: Paths) -> list[str]:
    """The given files, and the models at any depth in the given folders, each once.

    In a folder, a model is a SavedModel's folder or a file with a model's suffix, unless it is hidden.
    Links to folders are followed only where they are given.
    """
    found: dict[str, str] = {}
    for each in [paths] if isinstance(paths, str | os.PathLike) else paths:
        given = os.fsdecode(each)
        models = list(_models_in(given)) if os.path.isdir(given) else [given]
        if not models:
            raise FileError(f"there are no models in {given!r}")
        for path in models:
            found.setdefault(_identity(path), path)
    return list(found.values())


def _identity(path: str) -> str:
    """The same for every spelling of a path. A link to a file differs: it has its own neighbours."""
    try:
        return os.path.realpath(path) if os.path.isdir(path) else in_real_folder(path)
    except (OSError, ValueError):
        return path


def _models_in(top: str) -> Iterator[str]:
    unreadable: list[OSError] = []
    for folder, subfolders, files in os.walk(top, onerror=unreadable.append):
        if _FOLDER_FILES.intersection(files):
            subfolders.clear()
            yield folder
            continue
        subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
        for name in sorted(files):
            if format_named_by(name) and not name.startswith("."):
                yield os.path.join(folder, name)
    # Loading these fails with the cause, so a sweep never passes for want of looking.
    yield from (error.filename for error in unreadable)


def run_batch(
    function: Callable[[str], ResultT],
    paths: Paths,
    *,
    executor: Executor | None = None,
    jobs: int | None = None,
) -> Iterator[Outcome[ResultT]]:
    """Call `function` on the path of each model that `find_models` gives, and yield outcomes as they come.

    Without an `executor`, `jobs` processes do the work: by default, one for each core. The function and its
    results must be picklable.
    """
    models = find_models(paths)
    if executor is not None:
        models = yield from _on_executor(function, models, executor)
    yield from _on_own_processes(function, models, jobs or _cores())


def _on_executor(
    function: Callable[[str], ResultT], models: list[str], executor: Executor
) -> Generator[Outcome[ResultT], None, list[str]]:
    """Returns the models left if the executor breaks, as a process pool does when one worker dies."""
    futures: dict[Future[Outcome[ResultT]], str] = {}
    left = dict.fromkeys(models)
    try:
        try:
            for path in models:
                futures[executor.submit(_attempt, function, path)] = path
        except BrokenExecutor:
            pass
        for future in as_completed(futures):
            path = futures.pop(future)
            if not isinstance(future.exception(), BrokenExecutor):
                del left[path]
                yield _outcome(path, future)
    finally:
        for future in futures:
            future.cancel()
    return list(left)


def _on_own_processes(
    function: Callable[[str], ResultT], models: list[str], jobs: int
) -> Iterator[Outcome[ResultT]]:
    """Each process has a pool to itself, so that a crash is laid to the one file that caused it."""
    from concurrent.futures import ProcessPoolExecutor  # Slow to import, and one file needs none.
    from multiprocessing import Pipe

    stop_signal, stop = Pipe(duplex=False)
    waiting = models[::-1]
    idle: list[Executor] = []
    running: dict[Future[Outcome[ResultT]], tuple[str, Executor]] = {}
    try:
        while waiting or running:
            while waiting and len(running) < jobs:
                pool = (
                    idle.pop()
                    if idle
                    else ProcessPoolExecutor(1, initializer=_follow_parent, initargs=(stop_signal,))
                )
                try:
                    with _interrupt_deferred():
                        running[pool.submit(_attempt, function, waiting[-1])] = waiting[-1], pool
                    waiting.pop()
                except BrokenExecutor:
                    pool.shutdown()
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                path, pool = running.pop(future)
                idle.append(pool)
                yield _outcome(path, future)
    except (KeyboardInterrupt, SystemExit):
        stop.send(None)
        raise
    finally:
        with stop_signal, stop:
            for pool in (*idle, *(pool for _, pool in running.values())):
                pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupt_deferred() -> Iterator[None]:
    """Put off Ctrl-C while a worker may be starting. Python's fork hooks would print it, and then drop it."""
    if threading.current_thread() is not threading.main_thread() or not callable(
        signal.getsignal(signal.SIGINT)
    ):
        yield
        return
    interrupted: list[int] = []
    handler = signal.signal(signal.SIGINT, lambda number, _: interrupted.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if interrupted:
            signal.raise_signal(signal.SIGINT)


def _follow_parent(stop_signal: "Connection") -> None:
    """Have this worker end when its parent dies, or sends anything to `stop_signal`."""
    from multiprocessing import connection, parent_process

    parent, first_parent_id = parent_process(), os.getppid()
    assert parent is not None

    def watch() -> None:
        # Another child of the parent can hold its sentinel open. An orphan's parent id changes all the same.
        while os.getppid() == first_parent_id:
            if connection.wait([parent.sentinel, stop_signal], _WATCH_SECONDS):
                break
        os._exit(1)

    signal.signal(
        signal.SIGINT, lambda *_: None
    )  # Ctrl-C reaches the whole group, and is the parent's to act on.
    threading.Thread(target=watch, daemon=True).start()


def _attempt(function: Callable[[str], ResultT], path: str) -> Outcome[ResultT]:
    """A bad file is an outcome like any other, which an executor should neither log nor retry."""
    try:
        return Outcome(path, function(path))
    except SchemaGraphError as error:
        return Outcome(path, error=error)


def _outcome(path: str, future: Future[Outcome[ResultT]]) -> Outcome[ResultT]:
    cause = future.exception()
    if cause is None:
        return future.result()
    died = isinstance(cause, BrokenExecutor)
    error = SchemaGraphError("the process working on it died" if died else f"{type(cause).__name__}: {cause}")
    error.__cause__ = cause
    return Outcome(path, error=error)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
