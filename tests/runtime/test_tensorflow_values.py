"""What each case's layers compute, beside TensorFlow's values: a wider search than the committed record holds."""

import os

import pytest

from tests.recorded.runs import assert_layers_agree_with
from tests.runtime.record_tensorflow import Runtime
from tests.runtime.record_tensorflow_runs import CASES, VALUE_CASES, runs_of

CONFIGURATIONS = int(os.environ.get("CONFIGURATIONS", 6))


@pytest.fixture(scope="module")
def runtime():
    with Runtime() as started:
        yield started


@pytest.mark.parametrize("case", [*CASES, *VALUE_CASES], ids=lambda case: case.name)
def test_layers_compute_what_tensorflow_does(runtime, case):
    runs = runs_of(runtime, case, CONFIGURATIONS)
    if not runs:
        pytest.skip("it has a foreign layer, or its tensors are not numbers")
    for run in runs:
        assert_layers_agree_with(run)
