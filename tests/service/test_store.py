import hashlib
import os
import subprocess
import sys
from pathlib import Path

import pytest

import schemagraph as sg
from schemagraph.service.errors import ServiceError
from schemagraph.service.server.store import Store


def size_of(store):
    return sum(path.stat().st_size for path in Path(store.folder).rglob("*") if path.is_file())


def test_entries_are_named_by_their_content(tmp_path):
    store = Store(tmp_path, 1000)
    name = store.put("model", [b"ab", b"c"])
    assert name == f"model-{hashlib.sha256(b'abc').hexdigest()}" == store.put("model", [b"abc"])
    assert os.listdir(store.folder) == [name]
    assert Path(store.find(name)).read_bytes() == b"abc"


def test_the_least_recently_used_go_and_the_bound_holds(tmp_path):
    (tmp_path / "mine.txt").write_text("not the store's")
    stores = [Store(tmp_path, 10_000) for _ in range(4)]
    kept, first = stores[0].put("model", [b"kept"]), stores[0].put("model", [b"first"])
    for number in range(150):
        store = stores[number % 4]
        store.put("model", [bytes([number]) * (number * 37 % 900)])
        assert store.find(kept) and size_of(store) <= 10_000
    assert not store.find(first)
    assert (tmp_path / "mine.txt").exists()


def test_a_file_past_the_limit_is_refused_early_and_leaves_nothing(tmp_path):
    store, chunks = Store(tmp_path, 1000), iter([bytes(100)] * 50)
    with pytest.raises(sg.LimitError, match="500 bytes"):
        store.put("model", chunks)
    assert len(list(chunks)) == 44
    assert not os.listdir(store.folder)


def test_what_a_killed_writer_leaves_is_swept_but_a_live_one_is_spared(tmp_path):
    script = """
import os, sys, pathlib
from schemagraph.service.server.store import Store
def chunks():
    yield bytes(50_000)
    os._exit(9)
Store(pathlib.Path(sys.argv[1]), 10**6).put("model", chunks())
"""
    assert subprocess.run([sys.executable, "-c", script, tmp_path]).returncode == 9
    store = Store(tmp_path, 10**6)
    assert [name[:8] for name in os.listdir(store.folder)] == ["scratch-"]
    with store.scratch() as live:
        for folder in Path(store.folder).iterdir():
            os.utime(folder, (0, 0))
        store.sweep()
        assert list(Path(store.folder).iterdir()) == [Path(live)]


def test_the_store_is_private(tmp_path):
    (tmp_path / "store-v1").mkdir(mode=0o755)
    assert os.stat(Store(tmp_path, 1000).folder).st_mode & 0o777 == 0o700
    (tmp_path / "other").mkdir()
    (tmp_path / "other/store-v1").symlink_to(tmp_path / "store-v1")
    with pytest.raises(ServiceError, match="link"):
        Store(tmp_path / "other", 1000)
