import gc
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

import schemagraph as sg
from schemagraph.batch import find_models, run_batch
from tests.support import onnx_model


def count_nodes(path):
    if "crash" in os.path.basename(path):
        os._exit(1)
    if "bug" in os.path.basename(path):
        raise KeyError("oops")
    return len(sg.load(path).nodes)


@pytest.fixture
def zoo(tmp_path):
    model = onnx_model("g (float[n] x) => (float[n] y) { y = Relu(x) }").SerializeToString()
    for name in ("a", "bug", "d", "e", "f"):
        (tmp_path / f"{name}.onnx").write_bytes(model)
    (tmp_path / "broken.onnx").write_text("<html>")
    return tmp_path


def by_name(outcomes):
    return {Path(path).stem: error or result for path, result, error in outcomes}


def test_a_folder_gives_its_models_and_nothing_else(tmp_path):
    files = "b.onnx b.onnx.data README.md ._b.onnx .git/x.pb deep/A.TFLITE"
    for name in *files.split(), "saved/saved_model.pb", "saved/fingerprint.pb":
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    found = find_models([tmp_path, tmp_path / "b.onnx", tmp_path / "missing.bin"])
    assert [os.path.relpath(path, tmp_path) for path in found] == [
        "b.onnx",
        "deep/A.TFLITE",
        "saved",
        "missing.bin",
    ]


def test_a_folder_without_models_is_refused(tmp_path):
    with pytest.raises(sg.FileError, match="no models"):
        find_models(tmp_path)


def test_bad_files_do_not_stop_the_rest(zoo):
    with ThreadPoolExecutor(2) as executor:
        outcomes = by_name(run_batch(count_nodes, zoo, executor=executor))
    assert isinstance(outcomes.pop("broken"), sg.FormatError)
    assert isinstance(outcomes.pop("bug").__cause__, KeyError)
    assert outcomes == dict.fromkeys("adef", 1)


@pytest.mark.parametrize("own_pool", [False, True])
def test_a_crash_is_laid_to_its_own_file(zoo, own_pool):
    (zoo / "crash.onnx").touch()
    with ProcessPoolExecutor(2) as pool:
        outcomes = by_name(run_batch(count_nodes, zoo, executor=pool if own_pool else None, jobs=2))
    assert [name for name, outcome in outcomes.items() if "died" in str(outcome)] == ["crash"]
    assert [outcomes[name] for name in "adef"] == [1] * 4


def is_collecting(path):
    return gc.isenabled()


def test_a_worker_forked_during_a_save_collects_garbage(zoo):
    saving, finish = threading.Event(), threading.Event()
    with ThreadPoolExecutor(1) as thread:
        graph = sg.load(zoo / "a.onnx")
        thread.submit(sg.save, graph, zoo / "a.sgpb", progress=lambda count: (saving.set(), finish.wait(30)))
        assert saving.wait(30) and not gc.isenabled()
        outcomes = list(run_batch(is_collecting, zoo / "a.onnx"))
        finish.set()
    assert outcomes[0].result and gc.isenabled()


ENDLESS_BATCH = """
import os, time
from schemagraph import api, cli

def endless(*arguments, **options):
    os.write(1, b"working\\n")
    time.sleep(600)

api.load = endless
cli.main()
"""


@pytest.mark.parametrize(
    ("send", "number", "status"),
    [
        (os.kill, signal.SIGTERM, -signal.SIGTERM),
        (os.kill, signal.SIGKILL, -signal.SIGKILL),
        (os.kill, signal.SIGINT, 130),
        (os.killpg, signal.SIGINT, 130),
    ],
)
def test_busy_workers_end_quietly_with_their_parent(zoo, send, number, status):
    command = [sys.executable, "-c", ENDLESS_BATCH, "validate", zoo, "--jobs=2"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, process_group=0) as parent:
        try:
            assert [parent.stdout.readline() for _ in range(2)] == [b"working\n"] * 2
            send(parent.pid, number)
            # The pipes close only when the workers, which share them, have ended too.
            assert (*parent.communicate(timeout=30), parent.returncode) == (b"", b"", status)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(parent.pid, signal.SIGKILL)


def test_ctrl_c_while_a_worker_starts_is_not_lost(zoo):
    script = """
import os, signal
from schemagraph import cli
os.register_at_fork(after_in_parent=lambda: signal.raise_signal(signal.SIGINT))
cli.main()
"""
    ran = subprocess.run([sys.executable, "-c", script, "validate", zoo], capture_output=True, timeout=60)
    assert (ran.returncode, ran.stderr) == (130, b"")


class NeedsTwo(Exception):
    def __init__(self, first, second):
        super().__init__(first)


def misbehave(path):
    name = Path(path).stem
    if name == "a":
        raise NeedsTwo(1, 2)  # It can be pickled, but not unpickled.
    if name == "d":
        sys.exit(3)
    return threading.Lock() if name == "e" else os.getpid()


def test_what_cannot_cross_the_pipe_fails_only_its_own_file(zoo):
    outcomes = by_name(run_batch(misbehave, zoo, jobs=1))
    assert [type(outcomes.pop(name).__cause__) for name in "ade"] == [TypeError, SystemExit, TypeError]
    assert len(outcomes) == 3 and len(set(outcomes.values())) == 1
    assert ["pickle" in str(error) for _, _, error in run_batch(lambda path: 1, zoo)] == [True] * 6


def test_a_worker_that_dies_between_files_fails_none(zoo):
    outcomes = run_batch(misbehave, [zoo / "bug.onnx", zoo / "f.onnx"], jobs=1)
    first = next(outcomes).result
    os.kill(first, signal.SIGKILL)
    os.waitid(os.P_PID, first, os.WEXITED | os.WNOWAIT)
    [second] = outcomes
    assert second.error is None and second.result != first


@pytest.mark.parametrize("ending", ["list(outcomes)", "outcomes.close()", "pass"])
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_started_work_finishes_however_the_caller_stops(zoo, method, ending):
    script = f"""
import multiprocessing, sys, schemagraph as sg
multiprocessing.set_start_method({method!r})
outcomes = sg.run_batch(print, sys.argv[1:], jobs=2)
next(outcomes)
{ending}
"""
    paths = [str(zoo / "a.onnx"), str(zoo / "d.onnx")]
    ran = subprocess.run([sys.executable, "-c", script, *paths], capture_output=True, text=True, timeout=60)
    assert (ran.returncode, ran.stderr) == (0, "")
    assert all(path in ran.stdout for path in paths)
