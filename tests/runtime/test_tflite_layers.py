"""What each op's layers compute on random inputs, beside what LiteRT does."""

import pytest

from tests.recorded.runs import assert_layers_agree_with
from tests.runtime.tflite_values import FAMILIES, runs

SEEDS = range(6, 12)

_FOREIGN_OPS = """
ASSIGN_VARIABLE BIDIRECTIONAL_SEQUENCE_LSTM BIDIRECTIONAL_SEQUENCE_RNN BITCAST BUCKETIZE CALL_ONCE COMPLEX_ABS DILATE
DYNAMIC_UPDATE_SLICE EMBEDDING_LOOKUP_SPARSE FAKE_QUANT FULLY_CONNECTED/shuffled HASHTABLE HASHTABLE_FIND
HASHTABLE_IMPORT HASHTABLE_LOOKUP HASHTABLE_SIZE IMAG LSH_PROJECTION LSTM MATRIX_DIAG MATRIX_SET_DIAG MUL/narrowing
MULTINOMIAL NON_MAX_SUPPRESSION_V4 NON_MAX_SUPPRESSION_V5 RANDOM_STANDARD_NORMAL RANDOM_UNIFORM READ_VARIABLE REAL
REDUCE_WINDOW REVERSE_SEQUENCE RFFT2D RNN SEGMENT_SUM SKIP_GRAM SOFTMAX/unusual_scale SPARSE_TO_DENSE SVDF
TFLite_Detection_PostProcess UNIDIRECTIONAL_SEQUENCE_LSTM UNIDIRECTIONAL_SEQUENCE_RNN UNIQUE UNSORTED_SEGMENT_MAX
UNSORTED_SEGMENT_MIN UNSORTED_SEGMENT_PROD UNSORTED_SEGMENT_SUM VAR_HANDLE WHILE
"""
FOREIGN = _FOREIGN_OPS.split()
"""The ops, and the families, that may have no case without a foreign layer."""


@pytest.mark.parametrize("family", FAMILIES)
def test_layers_compute_what_the_interpreter_does(family):
    found = [run for seed in SEEDS for _, run in runs(family, seed)]
    assert found or family in FOREIGN or family.partition("/")[0] in FOREIGN
    for run in found:
        assert_layers_agree_with(run)
