"""What TFLite's FlatBuffers schema says of ops: their codes, and the fields of their options."""

import re
from typing import Any, NamedTuple

from schemagraph.ir.graph import AttributeKind
from schemagraph.ir.types import DataType

CUSTOM_DOMAIN = "custom"

_BUILTINS = """
ADD AVERAGE_POOL_2D CONCATENATION CONV_2D DEPTHWISE_CONV_2D DEPTH_TO_SPACE DEQUANTIZE EMBEDDING_LOOKUP FLOOR
FULLY_CONNECTED HASHTABLE_LOOKUP L2_NORMALIZATION L2_POOL_2D LOCAL_RESPONSE_NORMALIZATION LOGISTIC
LSH_PROJECTION LSTM MAX_POOL_2D MUL RELU RELU_N1_TO_1 RELU6 RESHAPE RESIZE_BILINEAR RNN SOFTMAX SPACE_TO_DEPTH
SVDF TANH CONCAT_EMBEDDINGS SKIP_GRAM CALL CUSTOM EMBEDDING_LOOKUP_SPARSE PAD UNIDIRECTIONAL_SEQUENCE_RNN
GATHER BATCH_TO_SPACE_ND SPACE_TO_BATCH_ND TRANSPOSE MEAN SUB DIV SQUEEZE UNIDIRECTIONAL_SEQUENCE_LSTM
STRIDED_SLICE BIDIRECTIONAL_SEQUENCE_RNN EXP TOPK_V2 SPLIT LOG_SOFTMAX DELEGATE BIDIRECTIONAL_SEQUENCE_LSTM
CAST PRELU MAXIMUM ARG_MAX MINIMUM LESS NEG PADV2 GREATER GREATER_EQUAL LESS_EQUAL SELECT SLICE SIN
TRANSPOSE_CONV SPARSE_TO_DENSE TILE EXPAND_DIMS EQUAL NOT_EQUAL LOG SUM SQRT RSQRT SHAPE POW ARG_MIN
FAKE_QUANT REDUCE_PROD REDUCE_MAX PACK LOGICAL_OR ONE_HOT LOGICAL_AND LOGICAL_NOT UNPACK REDUCE_MIN FLOOR_DIV
REDUCE_ANY SQUARE ZEROS_LIKE FILL FLOOR_MOD RANGE RESIZE_NEAREST_NEIGHBOR LEAKY_RELU SQUARED_DIFFERENCE
MIRROR_PAD ABS SPLIT_V UNIQUE CEIL REVERSE_V2 ADD_N GATHER_ND COS WHERE RANK ELU REVERSE_SEQUENCE MATRIX_DIAG
QUANTIZE MATRIX_SET_DIAG ROUND HARD_SWISH IF WHILE NON_MAX_SUPPRESSION_V4 NON_MAX_SUPPRESSION_V5 SCATTER_ND
SELECT_V2 DENSIFY SEGMENT_SUM BATCH_MATMUL PLACEHOLDER_FOR_GREATER_OP_CODES CUMSUM CALL_ONCE BROADCAST_TO
RFFT2D CONV_3D IMAG REAL COMPLEX_ABS HASHTABLE HASHTABLE_FIND HASHTABLE_IMPORT HASHTABLE_SIZE REDUCE_ALL
CONV_3D_TRANSPOSE VAR_HANDLE READ_VARIABLE ASSIGN_VARIABLE BROADCAST_ARGS RANDOM_STANDARD_NORMAL BUCKETIZE
RANDOM_UNIFORM MULTINOMIAL GELU DYNAMIC_UPDATE_SLICE RELU_0_TO_1 UNSORTED_SEGMENT_PROD UNSORTED_SEGMENT_MAX
UNSORTED_SEGMENT_SUM ATAN2 UNSORTED_SEGMENT_MIN SIGN BITCAST BITWISE_XOR RIGHT_SHIFT STABLEHLO_LOGISTIC
STABLEHLO_ADD STABLEHLO_DIVIDE STABLEHLO_MULTIPLY STABLEHLO_MAXIMUM STABLEHLO_RESHAPE STABLEHLO_CLAMP
STABLEHLO_CONCATENATE STABLEHLO_BROADCAST_IN_DIM STABLEHLO_CONVOLUTION STABLEHLO_SLICE STABLEHLO_CUSTOM_CALL
STABLEHLO_REDUCE STABLEHLO_ABS STABLEHLO_AND STABLEHLO_COSINE STABLEHLO_EXPONENTIAL STABLEHLO_FLOOR
STABLEHLO_LOG STABLEHLO_MINIMUM STABLEHLO_NEGATE STABLEHLO_OR STABLEHLO_POWER STABLEHLO_REMAINDER
STABLEHLO_RSQRT STABLEHLO_SELECT STABLEHLO_SUBTRACT STABLEHLO_TANH STABLEHLO_SCATTER STABLEHLO_COMPARE
STABLEHLO_CONVERT STABLEHLO_DYNAMIC_SLICE STABLEHLO_DYNAMIC_UPDATE_SLICE STABLEHLO_PAD STABLEHLO_IOTA
STABLEHLO_DOT_GENERAL STABLEHLO_REDUCE_WINDOW STABLEHLO_SORT STABLEHLO_WHILE STABLEHLO_GATHER
STABLEHLO_TRANSPOSE DILATE STABLEHLO_RNG_BIT_GENERATOR REDUCE_WINDOW STABLEHLO_COMPOSITE STABLEHLO_SHIFT_LEFT
STABLEHLO_CBRT STABLEHLO_CASE
"""
BUILTINS = tuple(_BUILTINS.split())
"""By code."""

_DTYPES = """
float32 float16 int32 uint8 int64 string bool int16 complex64 int8 float64 complex128 uint64 resource variant
uint32 uint16 int4 bfloat16 int2 uint4 float8_e4m3fn float8_e5m2
"""
DTYPES = dict(enumerate(map(DataType, _DTYPES.split())))

SECOND_UNION = 256
"""Added to the number of an options table that is in `builtin_options_2`."""

# Each entry: the table's number in its union, its ops, then its fields in slot order as `name:type=default`.
# The type is `int` and the default 0 unless they are given. `_` is a slot that is not read.
_OPTIONS = """
1 CONV_2D: padding:padding stride_w stride_h fused_activation_function:activation dilation_w_factor=1
    dilation_h_factor=1 quantized_bias_type:dtype
2 DEPTHWISE_CONV_2D: padding:padding stride_w stride_h depth_multiplier fused_activation_function:activation
    dilation_w_factor=1 dilation_h_factor=1
3 CONCAT_EMBEDDINGS: num_channels num_columns_per_channel:ints embedding_dim_per_channel:ints
4 LSH_PROJECTION: type:projection
5 AVERAGE_POOL_2D L2_POOL_2D MAX_POOL_2D: padding:padding stride_w stride_h filter_width filter_height
    fused_activation_function:activation
6 SVDF: rank fused_activation_function:activation asymmetric_quantize_inputs:bool
7 RNN: fused_activation_function:activation asymmetric_quantize_inputs:bool
8 FULLY_CONNECTED: fused_activation_function:activation weights_format:weights_format keep_num_dims:bool
    asymmetric_quantize_inputs:bool quantized_bias_type:dtype
9 SOFTMAX: beta:float
10 CONCATENATION: axis fused_activation_function:activation
11 ADD: fused_activation_function:activation pot_scale_int16:bool=1
12 L2_NORMALIZATION: fused_activation_function:activation
13 LOCAL_RESPONSE_NORMALIZATION: radius bias:float alpha:float beta:float
14 LSTM: fused_activation_function:activation cell_clip:float proj_clip:float kernel_type:lstm_kernel
    asymmetric_quantize_inputs:bool
15 RESIZE_BILINEAR: _ _ align_corners:bool half_pixel_centers:bool
16 CALL: subgraph:subgraph
17 RESHAPE: new_shape:ints
18 SKIP_GRAM: ngram_size max_skip_size include_all_ngrams:bool
19 SPACE_TO_DEPTH: block_size
20 EMBEDDING_LOOKUP_SPARSE: combiner:combiner
21 MUL: fused_activation_function:activation
23 GATHER: axis batch_dims
27 MEAN REDUCE_ALL REDUCE_ANY REDUCE_MAX REDUCE_MIN REDUCE_PROD SUM: keep_dims:bool
28 SUB: fused_activation_function:activation pot_scale_int16:bool=1
29 DIV: fused_activation_function:activation
30 SQUEEZE: squeeze_dims:ints
31 UNIDIRECTIONAL_SEQUENCE_RNN: time_major:bool fused_activation_function:activation
    asymmetric_quantize_inputs:bool
32 STRIDED_SLICE: begin_mask end_mask ellipsis_mask new_axis_mask shrink_axis_mask offset:bool
35 SPLIT: num_splits
37 CAST: in_data_type:dtype out_data_type:dtype
40 ARG_MAX: output_type:dtype
49 TRANSPOSE_CONV: padding:padding stride_w stride_h fused_activation_function:activation
    quantized_bias_type:dtype
50 SPARSE_TO_DENSE: validate_indices:bool
55 SHAPE: out_type:dtype
57 ARG_MIN: output_type:dtype
58 FAKE_QUANT: min:float max:float num_bits narrow_range:bool
59 PACK: values_count axis
61 ONE_HOT: axis
64 UNPACK: num axis
69 BIDIRECTIONAL_SEQUENCE_LSTM: fused_activation_function:activation cell_clip:float proj_clip:float
    merge_outputs:bool time_major:bool=1 asymmetric_quantize_inputs:bool
70 BIDIRECTIONAL_SEQUENCE_RNN: time_major:bool fused_activation_function:activation merge_outputs:bool
    asymmetric_quantize_inputs:bool
71 UNIDIRECTIONAL_SEQUENCE_LSTM: fused_activation_function:activation cell_clip:float proj_clip:float
    time_major:bool asymmetric_quantize_inputs:bool diagonal_recurrent_tensors:bool
74 RESIZE_NEAREST_NEIGHBOR: align_corners:bool half_pixel_centers:bool
75 LEAKY_RELU: alpha:float
77 MIRROR_PAD: mode:mirror
79 SPLIT_V: num_splits
80 UNIQUE: idx_out_type:dtype=2
87 REVERSE_SEQUENCE: seq_dim batch_dim
92 IF: then_subgraph_index:subgraph else_subgraph_index:subgraph
93 WHILE: cond_subgraph_index:subgraph body_subgraph_index:subgraph
94 DEPTH_TO_SPACE: block_size
101 BATCH_MATMUL: adj_x:bool adj_y:bool asymmetric_quantize_inputs:bool
102 CUMSUM: exclusive:bool reverse:bool
103 CALL_ONCE: init_subgraph_index:subgraph
106 CONV_3D CONV_3D_TRANSPOSE: padding:padding stride_d stride_w stride_h fused_activation_function:activation
    dilation_d_factor=1 dilation_w_factor=1 dilation_h_factor=1
107 HASHTABLE: table_id key_dtype:dtype value_dtype:dtype
111 VAR_HANDLE: container:string shared_name:string
114 MULTINOMIAL RANDOM_STANDARD_NORMAL RANDOM_UNIFORM: seed:long seed2:long
115 BUCKETIZE: boundaries:floats
116 GELU: approximate:bool
276 REDUCE_WINDOW: reduce_function:reduction
277 STABLEHLO_COMPOSITE: name:string decomposition_subgraph_index:subgraph _ _ version
"""

ENUMS = {
    "activation": ("NONE", "RELU", "RELU_N1_TO_1", "RELU6", "TANH", "SIGN_BIT"),
    "combiner": ("SUM", "MEAN", "SQRTN"),
    "lstm_kernel": ("FULL", "BASIC"),
    "mirror": ("REFLECT", "SYMMETRIC"),
    "padding": ("SAME", "VALID"),
    "projection": ("UNKNOWN", "SPARSE", "DENSE"),
    "reduction": ("UNSUPPORTED", "ADD", "MUL", "MINIMUM", "MAXIMUM", "ALL", "ANY"),
    "weights_format": ("DEFAULT", "SHUFFLED4x16INT8"),
}

# The `struct` code of each type's slot, with `@` for an offset, and the kind of attribute that it becomes.
_TYPES = {
    **dict.fromkeys(ENUMS, ("b", AttributeKind.STRING)),
    "reduction": ("i", AttributeKind.STRING),
    "bool": ("?", AttributeKind.BOOL),
    "dtype": ("b", AttributeKind.DTYPE),
    "float": ("f", AttributeKind.FLOAT),
    "floats": ("@", AttributeKind.FLOAT),
    "int": ("i", AttributeKind.INT),
    "ints": ("@", AttributeKind.INT),
    "long": ("q", AttributeKind.INT),
    "string": ("@", AttributeKind.STRING),
    "subgraph": ("i", AttributeKind.FUNCTION),
}

_TYPED_BY_OUTPUT = """
BATCH_MATMUL BITCAST CAST CONV_2D DEPTHWISE_CONV_2D EMBEDDING_LOOKUP FULLY_CONNECTED LSH_PROJECTION MUL
MULTINOMIAL QUANTIZE RANDOM_STANDARD_NORMAL RANDOM_UNIFORM READ_VARIABLE SOFTMAX TOPK_V2 TRANSPOSE_CONV
"""
TYPED_BY_OUTPUT = frozenset(_TYPED_BY_OUTPUT.split())
"""Ops that learn what dtype to give from their output tensor. Nodes hold it as `output_dtype`."""


class Field(NamedTuple):
    """One option."""

    name: str
    type: str
    default: int

    @property
    def code(self) -> str:
        return _TYPES[self.type][0]

    @property
    def kind(self) -> AttributeKind:
        return _TYPES[self.type][1]

    @property
    def is_list(self) -> bool:
        return self.type in ("ints", "floats")

    def meaning(self, stored: Any) -> Any:
        """An attribute's value for what a slot holds. An enum's unknown member goes by its number."""
        if members := ENUMS.get(self.type):
            return members[stored] if 0 <= stored < len(members) else str(stored)
        if self.type == "dtype":
            return DTYPES.get(stored)
        return bool(stored) if self.type == "bool" else stored


class Options(NamedTuple):
    """An op's options table."""

    number: int
    fields: tuple[Field, ...]


def _parse(text: str) -> dict[str, Options]:
    options: dict[str, Options] = {}
    for number, ops, listed in re.findall(r"^(\d+) (.+?):(.+(?:\n .+)*)", text, re.MULTILINE):
        fields = re.findall(r"(\w+):?(\w*)=?(\d*)", listed)
        table = tuple(Field(name, type_ or "int", int(default or 0)) for name, type_, default in fields)
        options |= dict.fromkeys(ops.split(), Options(int(number), table))
    return options


OPTIONS = _parse(_OPTIONS)
"""By op, for those whose options have fields."""
