"""Worker processes. They do all the parsing and analysis, so no input can stop the server itself."""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import Pipe
from queue import Empty, LifoQueue
from typing import NamedTuple

from schemagraph.service.errors import DeadlineError, ErrorStatus, ServiceError
from schemagraph.service.server.telemetry import Telemetry

_POLL_SECONDS = 0.05
_STOP_SECONDS = 1.0  # For a worker to reach a checkpoint, before it is killed.
_RESTART_SECONDS = 1.0
_GONE = (EOFError, OSError)


class Job(NamedTuple):
    """A serialised request. A streamed answer is written as files into `folder`."""

    method: str
    request: bytes
    folder: str = ""


class _Worker:
    def __init__(self) -> None:
        self.pipe, theirs = Pipe()
        with theirs:
            command = [sys.executable, "-P", "-m", "schemagraph.service.server.worker", str(theirs.fileno())]
            # A group of its own keeps Ctrl-C from it, so that it can finish its job during a drain.
            self.process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, pass_fds=[theirs.fileno()], process_group=0
            )

    def kill(self) -> None:
        """End it, with any process that it started."""
        if self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()


class Pool:
    """Keeps `size` workers alive, and gives each job to an idle one."""

    def __init__(self, size: int, setup: tuple[str, int, str | None], telemetry: Telemetry) -> None:
        self._setup = setup
        self._telemetry = telemetry
        self._idle: LifoQueue[_Worker] = LifoQueue()  # The last one used has the warmest cache.
        self._closing = threading.Event()
        self._workers = [_Worker() for _ in range(size)]
        if not all(map(self._greet, self._workers)):
            self.close()
            raise ServiceError("a worker process failed to start")
        for slot in range(size):
            threading.Thread(target=self._supervise, args=(slot,), daemon=True).start()

    @property
    def pids(self) -> list[int]:
        return [worker.process.pid for worker in self._workers]

    def run(self, job: Job, is_wanted: Callable[[], bool]) -> bytes | ErrorStatus:
        """A job's outcome. Jobs are safe to repeat, so one whose worker dies gets a second."""
        for _ in range(2):
            worker = self._acquire(is_wanted)
            try:
                outcome = self._converse(worker, job, is_wanted)
            except _GONE:
                worker.kill()
                worker.pipe.close()
            else:
                self._idle.put(worker)
                return outcome
        raise ServiceError("two workers died on this request, perhaps for want of memory")

    def close(self) -> None:
        self._closing.set()
        for worker in self._workers:
            worker.kill()

    def _acquire(self, is_wanted: Callable[[], bool]) -> _Worker:
        while is_wanted():
            with suppress(Empty):
                worker = self._idle.get(timeout=_POLL_SECONDS)
                if worker.process.returncode is None:
                    return worker
                worker.pipe.close()
        raise DeadlineError("the call was cancelled, or passed its deadline")

    def _converse(self, worker: _Worker, job: Job, is_wanted: Callable[[], bool]) -> bytes | ErrorStatus:
        worker.pipe.send(job)
        while not worker.pipe.poll(_POLL_SECONDS):
            if not is_wanted():
                worker.pipe.send(None)
                if not worker.pipe.poll(_STOP_SECONDS):
                    raise TimeoutError
        outcome: bytes | ErrorStatus = worker.pipe.recv()
        return outcome

    def _greet(self, worker: _Worker) -> bool:
        try:
            worker.pipe.send(self._setup)
            worker.pipe.recv()
        except _GONE:
            return False
        self._idle.put(worker)
        return True

    def _supervise(self, slot: int) -> None:
        while True:
            process = self._workers[slot].process
            status = process.wait()
            if self._closing.is_set():
                return
            self._telemetry.worker_died(process.pid, status)
            while not self._replace(slot):
                if self._closing.wait(_RESTART_SECONDS):
                    return

    def _replace(self, slot: int) -> bool:
        try:
            worker = self._workers[slot] = _Worker()
        except OSError:
            return False
        if not self._closing.is_set() and self._greet(worker):
            return True
        worker.kill()
        return False
