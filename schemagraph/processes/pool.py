"""A pool of worker processes, in which a worker that dies or is stopped costs only its own task."""

import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import suppress
from multiprocessing.connection import wait
from multiprocessing.util import Finalize
from queue import Empty, LifoQueue
from typing import Any, TypeVar

from schemagraph.processes.workers import Command, Reply, Worker, interrupt_deferred

TaskT = TypeVar("TaskT")

_BROKEN_PIPE = (EOFError, OSError)
_POLL_SECONDS = 0.05
_CANCEL_SECONDS = 1.0  # For a cancelled task to stop, before its worker is killed.
_RESTART_SECONDS = 1.0


class WorkerDiedError(Exception):
    """A worker process ended before it replied."""


class Pool:
    """Up to `size` workers, each made by `start`.

    A server calls `keep_full`, and then `run` from any number of threads. A batch calls `run_all`, once.
    """

    def __init__(self, size: int, start: Callable[[], Worker]) -> None:
        self._size = size
        self._start = start
        self._workers: list[Worker] = []
        self._idle: LifoQueue[Worker] = LifoQueue()  # The last one used has the warmest cache.
        self._closing = threading.Event()

    @property
    def pids(self) -> list[int]:
        return [worker.pid for worker in self._workers]

    def keep_full(self, on_death: Callable[[int, int | None], object]) -> None:
        """Start every worker, and replace any that dies, after calling `on_death` with its pid and status.

        Each must send one message when it is ready. Raises `WorkerDiedError` if one of the first does not.
        """
        self._workers += (self._start() for _ in range(self._size))
        if not all(map(self._admit, self._workers)):
            raise WorkerDiedError
        for slot in range(self._size):
            threading.Thread(target=self._supervise, args=(slot, on_death), daemon=True).start()

    def run(self, task: object, is_wanted: Callable[[], bool]) -> Any:
        """A task's result. Once `is_wanted` is false, it is cancelled, which may raise `CancelledError`."""
        while is_wanted():
            if worker := self._take_idle(_POLL_SECONDS):
                break
        else:
            raise CancelledError
        _send(worker, task)
        while not worker.pipe.poll(_POLL_SECONDS):
            if not is_wanted():
                _send(worker, Command.CANCEL)
                if not worker.pipe.poll(_CANCEL_SECONDS):
                    _discard(worker)
                    raise CancelledError
        result, error = self._receive(worker)
        if error is not None:
            raise error
        return result

    def run_all(self, tasks: Iterable[TaskT]) -> Generator[tuple[TaskT, Reply], None, None]:
        """Each task with its reply, as they end. Workers start as they are needed, and the pool closes after.

        If the caller stops reading, the running tasks finish. An exception, such as Ctrl-C's, kills them.
        """
        busy: dict[Worker, TaskT] = {}
        # It also runs at exit, where `multiprocessing` would otherwise wait for ever for idle workers.
        finish = Finalize(None, self._finish, (busy,), exitpriority=0)
        try:
            with suppress(GeneratorExit):
                yield from self._dispatch(deque(tasks), busy)
            finish()
        finally:
            finish.cancel()
            self.close()

    def close(self) -> None:
        """Kill every worker."""
        self._closing.set()
        for worker in self._workers:
            worker.kill()

    def _take_idle(self, timeout: float) -> Worker | None:
        with suppress(Empty):
            # An idle worker sends nothing, so its pipe is readable only if it has died.
            while (worker := self._idle.get(timeout=timeout)).pipe.poll():
                _discard(worker)
            return worker
        return None

    def _add_worker(self) -> Worker:
        self._workers = self._live_workers()
        with interrupt_deferred():
            self._workers.append(self._start())
        return self._workers[-1]

    def _live_workers(self) -> list[Worker]:
        return [worker for worker in self._workers if not worker.pipe.closed]

    def _receive(self, worker: Worker) -> Reply:
        """Wait for a busy worker's reply, after which the worker is idle or gone."""
        try:
            reply: Reply = worker.pipe.recv()
        except _BROKEN_PIPE:
            _discard(worker)
            return Reply(error=WorkerDiedError())
        except Exception as error:  # It cannot be unpickled.
            reply = Reply(error=error)
        self._idle.put(worker)
        return reply

    def _dispatch(self, waiting: deque[TaskT], busy: dict[Worker, TaskT]) -> Iterator[tuple[TaskT, Reply]]:
        """This uses no threads, since forking beside them is unsafe."""
        while waiting or busy:
            while waiting and len(busy) < self._size:
                worker, task = self._take_idle(0) or self._add_worker(), waiting.popleft()
                try:
                    _send(worker, task)
                    busy[worker] = task
                except Exception as error:  # It cannot be pickled.
                    self._idle.put(worker)
                    yield task, Reply(error=error)
            ready = wait([worker.pipe for worker in busy]) if busy else []
            for worker in [each for each in busy if each.pipe in ready]:
                yield busy.pop(worker), self._receive(worker)

    def _finish(self, busy: Iterable[Worker]) -> None:
        """Let the workers exit by themselves, so that what their tasks printed is flushed."""
        for worker in busy:
            self._receive(worker)
        for worker in self._live_workers():
            _send(worker, Command.EXIT)
        for worker in self._workers:
            worker.wait()
            worker.pipe.close()

    def _admit(self, worker: Worker) -> bool:
        """Wait until a new worker is ready. False if it dies first."""
        try:
            worker.pipe.recv()
        except _BROKEN_PIPE:
            return False
        self._idle.put(worker)
        return True

    def _supervise(self, slot: int, on_death: Callable[[int, int | None], object]) -> None:
        while True:
            worker = self._workers[slot]
            status = worker.wait()
            if self._closing.is_set():
                return
            on_death(worker.pid, status)
            while not self._replace(slot):
                if self._closing.wait(_RESTART_SECONDS):
                    return

    def _replace(self, slot: int) -> bool:
        try:
            worker = self._workers[slot] = self._start()
        except OSError:
            return False
        if not self._closing.is_set() and self._admit(worker):
            return True
        _discard(worker)
        return False


def _send(worker: Worker, message: object) -> None:
    with suppress(ConnectionError):  # A death shows when the reply is read.
        worker.pipe.send(message)


def _discard(worker: Worker) -> None:
    worker.kill()
    worker.pipe.close()
