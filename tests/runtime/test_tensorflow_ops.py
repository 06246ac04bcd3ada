"""A wider search than the committed record holds: each case is recorded afresh, and replayed."""

import os

import pytest

from tests.recorded.records import assert_agrees_with
from tests.runtime.record_tensorflow import CASES, Recorder, Runtime

CONFIGURATIONS = int(os.environ.get("CONFIGURATIONS", 6))


@pytest.fixture(scope="module")
def runtime():
    with Runtime() as started:
        yield started


@pytest.mark.parametrize("case", CASES, ids=[case.name for case in CASES])
def test_agrees_with_the_runtime(runtime, case):
    for record in Recorder(runtime, case).record(CONFIGURATIONS):
        assert_agrees_with(record)
