"""What our layers compute, beside the values that TensorFlow and LiteRT were recorded to give."""

from collections import defaultdict
from functools import cache

import pytest

from tests.recorded.runs import assert_layers_agree_with, read_runs, recorded_runtimes


@cache
def cases(runtime):
    by_case = defaultdict(list)
    for run in read_runs(runtime):
        by_case[run.case].append(run)
    return by_case


@pytest.mark.parametrize(
    ("runtime", "case"), [(each, case) for each in recorded_runtimes() for case in cases(each)]
)
def test_layers_compute_what_the_runtime_did(runtime, case):
    for run in cases(runtime)[case]:
        assert_layers_agree_with(run)
