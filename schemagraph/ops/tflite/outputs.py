"""What each kernel does about the dtype that a file stores for its outputs. Most refuse a wrong one."""

from schemagraph.ir.errors import Framework
from schemagraph.ir.graph import Node
from schemagraph.ir.types import DataType
from schemagraph.ops.dialect import dialect

_RETYPING = """
ADD ADD_N ARG_MAX ARG_MIN BITWISE_XOR BUCKETIZE CEIL DENSIFY DEQUANTIZE DIV DYNAMIC_UPDATE_SLICE EQUAL EXP
EXPAND_DIMS FAKE_QUANT FILL FLOOR FLOOR_DIV FLOOR_MOD GATHER GATHER_ND GREATER GREATER_EQUAL IF LESS
LESS_EQUAL LOGICAL_AND LOGICAL_OR MATRIX_DIAG MATRIX_SET_DIAG MAXIMUM MINIMUM NEG NON_MAX_SUPPRESSION_V4
NON_MAX_SUPPRESSION_V5 NOT_EQUAL ONE_HOT POW PRELU RANGE RANK RESIZE_BILINEAR RESIZE_NEAREST_NEIGHBOR RFFT2D
RIGHT_SHIFT ROUND SCATTER_ND SELECT SELECT_V2 SHAPE SPARSE_TO_DENSE SPLIT SPLIT_V SQUARED_DIFFERENCE
STABLEHLO_COMPOSITE SUB TFLite_Detection_PostProcess WHERE ZEROS_LIKE
"""
RETYPING = frozenset(_RETYPING.split())
"""Ops whose kernels replace the stored dtype with the right one."""

_UNCHECKED = """
BIDIRECTIONAL_SEQUENCE_LSTM BIDIRECTIONAL_SEQUENCE_RNN CUMSUM LSH_PROJECTION LSTM MEAN REDUCE_ALL REDUCE_ANY
REDUCE_MAX REDUCE_MIN REDUCE_PROD RESHAPE RNN SEGMENT_SUM SQUEEZE SUM SVDF UNIDIRECTIONAL_SEQUENCE_LSTM
UNIDIRECTIONAL_SEQUENCE_RNN UNSORTED_SEGMENT_MAX UNSORTED_SEGMENT_MIN UNSORTED_SEGMENT_PROD
UNSORTED_SEGMENT_SUM
"""
UNCHECKED = frozenset(_UNCHECKED.split())
"""Ops whose kernels write their result into an output of any dtype.

A node holds that dtype as `output_dtype` if it is not its first input's.
"""


def refuses_wrong_dtype(node: Node, stored: DataType, inferred: DataType) -> bool:
    """True if the node cannot run when an output's stored dtype is not the one that its rule gives."""
    if node.op == "WHILE":  # It compares the tensors' sizes in bytes.
        return stored.bits != inferred.bits
    return node.op not in RETYPING


dialect(Framework.TFLITE).refuses_wrong_dtype = refuses_wrong_dtype
