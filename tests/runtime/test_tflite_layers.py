"""What each op's layers compute on random inputs, beside what LiteRT does."""

import pytest

from tests.recorded.runs import assert_layers_agree_with
from tests.runtime.tflite_values import FAMILIES, runs

SEEDS = range(6, 12)

_FOREIGN_OPS = """
"""
FOREIGN = _FOREIGN_OPS.split()
"""The ops, and the families, that may have no case without a foreign layer."""


@pytest.mark.parametrize("family", FAMILIES)
def test_layers_compute_what_the_interpreter_does(family):
    found = [run for seed in SEEDS for _, run in runs(family, seed)]
    assert found or family in FOREIGN or family.partition("/")[0] in FOREIGN
    for run in found:
        assert_layers_agree_with(run)
