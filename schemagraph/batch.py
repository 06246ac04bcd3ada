"""Runs one function over many model files, in parallel. No file's failure stops the rest."""

import os
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, as_completed
from contextlib import closing
from functools import partial
from operator import call
from typing import Generic, NamedTuple, TypeVar

from schemagraph.exceptions import FileError, SchemaGraphError
from schemagraph.formats.files import format_named_by
from schemagraph.formats.paths import in_real_folder
from schemagraph.formats.table import FORMATS

ResultT = TypeVar("ResultT")
Paths = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]

_FOLDER_FILES = {name for each in FORMATS for name in each.folder_files}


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
            if not isinstance(cause := future.exception(), BrokenExecutor):
                del left[path]
                yield future.result() if cause is None else _failure(path, cause)
    finally:
        for future in futures:
            future.cancel()
    return list(left)


def _on_own_processes(
    function: Callable[[str], ResultT], models: list[str], jobs: int
) -> Iterator[Outcome[ResultT]]:
    # `multiprocessing` is slow to import, and one file needs none.
    from schemagraph.processes.pool import Pool, WorkerDiedError
    from schemagraph.processes.workers import FunctionWorker

    paths = {partial(_attempt, function, path): path for path in models}
    with closing(Pool(jobs, partial(FunctionWorker, call)).run_all(paths)) as replies:
        for task, (outcome, cause) in replies:
            message = "the process working on it died" if isinstance(cause, WorkerDiedError) else None
            yield outcome if cause is None else _failure(paths[task], cause, message)


def _attempt(function: Callable[[str], ResultT], path: str) -> Outcome[ResultT]:
    """A bad file is an outcome like any other, which an executor should neither log nor retry."""
    try:
        return Outcome(path, function(path))
    except SchemaGraphError as error:
        return Outcome(path, error=error)


def _failure(path: str, cause: BaseException, message: str | None = None) -> Outcome[ResultT]:
    error = SchemaGraphError(message or f"{type(cause).__name__}: {cause}")
    error.__cause__ = cause
    return Outcome(path, error=error)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
