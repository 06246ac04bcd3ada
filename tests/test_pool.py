import os
import time
from concurrent.futures import CancelledError, ThreadPoolExecutor
from functools import partial
from queue import Queue

import pytest

from schemagraph.processes.pool import Pool, WorkerDiedError
from schemagraph.processes.workers import ModuleWorker

WORKER = """
import operator, sys
from multiprocessing.connection import Connection
from schemagraph.processes.workers import serve

parent = Connection(int(sys.argv[1]))
parent.send("ready")
serve(parent, operator.call)
"""


@pytest.fixture
def deaths():
    return Queue()


@pytest.fixture
def pool(tmp_path, monkeypatch, deaths):
    (tmp_path / "calling_worker.py").write_text(WORKER)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    pool = Pool(2, partial(ModuleWorker, "calling_worker", ()))
    pool.keep_full(lambda pid, status: deaths.put(status))
    yield pool
    pool.close()


def for_seconds(seconds):
    end = time.monotonic() + seconds
    return lambda: time.monotonic() < end


@pytest.mark.parametrize(
    ("task", "seconds", "error", "status"),
    [(partial(os._exit, 7), 60, WorkerDiedError, 7), (partial(time.sleep, 600), 0.3, CancelledError, -9)],
)
def test_a_worker_that_dies_or_will_not_stop_costs_only_its_own_task(
    pool, deaths, task, seconds, error, status
):
    before = pool.pids
    with ThreadPoolExecutor(1) as thread:
        other = thread.submit(pool.run, partial(time.sleep, 1.5), for_seconds(60))
        with pytest.raises(error):
            pool.run(task, for_seconds(seconds))
        assert other.result() is None
    assert deaths.get(timeout=60) == status
    assert pool.run(os.getpid, for_seconds(60)) in pool.pids
    assert deaths.empty() and set(before) & set(pool.pids)


def test_a_worker_that_cannot_start_is_reported():
    pool = Pool(1, partial(ModuleWorker, "no_such_module", ()))
    with pytest.raises(WorkerDiedError):
        pool.keep_full(print)
    pool.close()
