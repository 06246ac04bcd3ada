"""Our verdicts and shapes beside those that TensorFlow and LiteRT were recorded to give."""

from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest

from tests.recorded.records import assert_agrees_with, read_records

RUNTIMES = sorted(path.name.partition(".")[0] for path in Path(__file__).parent.glob("*.jsonl.xz"))


@cache
def cases(runtime):
    by_case = defaultdict(list)
    for record in read_records(runtime):
        by_case[record.case].append(record)
    return by_case


@pytest.mark.parametrize(("runtime", "case"), [(each, case) for each in RUNTIMES for case in cases(each)])
def test_we_agree_with_the_recorded_runtime(runtime, case):
    for record in cases(runtime)[case]:
        assert_agrees_with(record)
