"""A wider search than the committed record holds: each case is recorded afresh, and replayed."""

import os

import pytest
from tensorflow.python.framework import op_def_registry

from schemagraph.ir.errors import Framework
from schemagraph.ops.dialect import dialect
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


def test_no_stateful_op_is_declared_pure():
    """TensorFlow calls two copies stateful only so that its optimiser leaves them in place."""
    pure = {op for (_, op), rule in dialect(Framework.TENSORFLOW).rules.items() if rule.pure}
    stateful = {op for op in pure if (known := op_def_registry.get(op)) and known.is_stateful}
    assert stateful == {"DeepCopy", "GuaranteeConst"}
