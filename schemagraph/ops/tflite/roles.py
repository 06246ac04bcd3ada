"""The roles of TFLite ops' tensors. Features are always channels-last."""

from functools import partial

from schemagraph.ops import roles
from schemagraph.ops.roles import table

_convolution = partial(roles.convolution, layout="N*C")

ROLES = table(
    (partial(_convolution, filter_layout="O*I", bias=2), "CONV_2D"),
    (partial(_convolution, filter_layout="*IO", bias=2, groups=1), "CONV_3D"),
    (partial(_convolution, filter_layout="1*O", bias=2), "DEPTHWISE_CONV_2D"),
    (partial(_convolution, filter_layout="O*I", x=2, bias=3, groups=1), "TRANSPOSE_CONV"),
    (partial(_convolution, filter_layout="*OI", x=2, bias=3, groups=1), "CONV_3D_TRANSPOSE"),
    (
        partial(roles.feature_map, layout="N*C"),
        """AVERAGE_POOL_2D DEPTH_TO_SPACE L2_POOL_2D LOCAL_RESPONSE_NORMALIZATION MAX_POOL_2D RESIZE_BILINEAR
        RESIZE_NEAREST_NEIGHBOR SPACE_TO_DEPTH""",
    ),
    (roles.biased, "FULLY_CONNECTED"),
    (
        roles.through,
        """ABS BATCH_TO_SPACE_ND CAST CEIL COS CUMSUM DENSIFY DEQUANTIZE DILATE ELU EXP FAKE_QUANT FLOOR GELU
        HARD_SWISH L2_NORMALIZATION LEAKY_RELU LOG LOGICAL_NOT LOGISTIC LOG_SOFTMAX MIRROR_PAD NEG PAD PADV2
        PRELU QUANTIZE RELU RELU6 RELU_0_TO_1 RELU_N1_TO_1 REVERSE_V2 ROUND RSQRT SIGN SIN SLICE SOFTMAX
        SPACE_TO_BATCH_ND SQRT SQUARE TANH TILE""",
    ),
    (
        roles.broadcasting,
        """ADD ADD_N ATAN2 DIV EQUAL FLOOR_DIV FLOOR_MOD GREATER GREATER_EQUAL LESS LESS_EQUAL LOGICAL_AND
        LOGICAL_OR MAXIMUM MINIMUM MUL NOT_EQUAL POW SELECT SELECT_V2 SQUARED_DIFFERENCE SUB""",
    ),
    (roles.same_rank, "BROADCAST_TO MEAN REDUCE_MAX REDUCE_MIN REDUCE_PROD SUM"),
    (roles.strided_slice, "STRIDED_SLICE"),
    (roles.joined, "CONCATENATION"),
    (partial(roles.parted, x=1), "SPLIT"),
    (roles.parted, "SPLIT_V"),
    # The converter writes the other two as a RESHAPE where it knows the sizes.
    (roles.reshaped, "EXPAND_DIMS RESHAPE SQUEEZE"),
    (roles.transposed_by_input, "TRANSPOSE"),
)
