"""Worker processes: the two ways to start one, and the loop that it runs.

Each has a pipe of its own and runs one task at a time, so that its death affects no other task.
"""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import traceback
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from enum import Enum, auto
from multiprocessing.connection import Connection, wait
from typing import Any, NamedTuple

_WATCH_SECONDS = 1.0


class Command(Enum):
    """What a parent sends other than tasks."""

    CANCEL = auto()
    """Stop the task early, if it looks for this. It is ignored if the task has ended."""
    EXIT = auto()


class Reply(NamedTuple):
    """A task's result, or the exception that took its place."""

    result: Any = None
    error: BaseException | None = None


class Worker(ABC):
    """The parent's handle on a worker process."""

    pipe: Connection
    pid: int

    @abstractmethod
    def wait(self) -> int | None:
        """Wait for the process to end, and give its exit status."""

    @abstractmethod
    def kill(self) -> None:
        """End the process at once, and wait for it."""


class ModuleWorker(Worker):
    """A new interpreter that runs `module`, with a descriptor of the pipe and then `arguments` in `sys.argv`.

    It inherits no threads, and does not import the parent's `__main__`. It has a process group of its own, so
    Ctrl-C does not reach it and it can finish its task. Not for Windows.
    """

    def __init__(self, module: str, arguments: Sequence[str]) -> None:
        self.pipe, theirs = multiprocessing.Pipe()
        with theirs:
            command = [sys.executable, "-P", "-m", module, str(theirs.fileno()), *arguments]
            self._process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, pass_fds=[theirs.fileno()], process_group=0
            )
        self.pid = self._process.pid

    def wait(self) -> int:
        return self._process.wait()

    def kill(self) -> None:
        if self._process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.pid, signal.SIGKILL)  # With any process that it started.
        self.wait()


class FunctionWorker(Worker):
    """A `multiprocessing` child that gives each task to `handler`. It ends when its parent does.

    It can run the caller's own functions and, where processes fork, it sees the rules that they registered.
    """

    def __init__(self, handler: Callable[[Any], object]) -> None:
        self.pipe, theirs = multiprocessing.Pipe()
        self._process = multiprocessing.Process(target=_serve_as_child, args=(theirs, handler))
        with theirs:
            self._process.start()
        self.pid = self._process.pid or 0

    def wait(self) -> int | None:
        self._process.join()
        return self._process.exitcode

    def kill(self) -> None:
        self._process.kill()
        self.wait()


def serve(parent: Connection, handler: Callable[[Any], object]) -> None:
    """The worker's loop: reply to each task with what `handler` makes of it, until the parent is done."""
    with suppress(EOFError, ConnectionError):
        while (task := parent.recv()) is not Command.EXIT:
            if task is not Command.CANCEL:
                _reply(parent, handler, task)


def _reply(parent: Connection, handler: Callable[[Any], object], task: object) -> None:
    try:
        reply = Reply(handler(task))
    except BaseException as error:
        error.add_note(f"In the worker process:\n{traceback.format_exc()}")  # Pickling drops a traceback.
        reply = Reply(error=error)
    try:
        parent.send(reply)
    except Exception as error:  # It cannot be pickled, and so nothing was sent.
        parent.send(Reply(error=error))


def _serve_as_child(parent: Connection, handler: Callable[[Any], object]) -> None:
    # Ctrl-C reaches the whole process group, and is the parent's to act on.
    signal.signal(signal.SIGINT, lambda *_: None)
    threading.Thread(target=_exit_with_parent, args=(os.getppid(),), daemon=True).start()
    serve(parent, handler)


def _exit_with_parent(parent_id: int) -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    # Another child of the parent can hold its sentinel open. An orphan's parent id changes all the same.
    while os.getppid() == parent_id and not wait([parent.sentinel], _WATCH_SECONDS):
        pass
    os._exit(1)


@contextmanager
def interrupt_deferred() -> Iterator[None]:
    """Put off Ctrl-C while a worker starts. Python's fork hooks would print it, and then drop it."""
    is_main_thread = threading.current_thread() is threading.main_thread()
    if not is_main_thread or not callable(signal.getsignal(signal.SIGINT)):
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
