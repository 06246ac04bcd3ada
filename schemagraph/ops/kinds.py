"""What the three frameworks call the same kind of op. Target profiles name ops by these kinds."""

from schemagraph.ir.errors import Framework, qualified
from schemagraph.ir.graph import Node

_FRAMEWORKS = (Framework.ONNX, Framework.TENSORFLOW, Framework.TFLITE)

# Each row lists ONNX's ops, then TensorFlow's, then TFLite's.
_TABLE = {
    "constant": ("Constant", "Const", ""),
    "variable": ("", "VarHandleOp Variable VariableV2", ""),
    "read_variable": ("", "ReadVariableOp", ""),
    "densify": ("", "", "DENSIFY"),
    "identity": ("Identity", "Identity IdentityN StopGradient Snapshot NoOp", ""),
    "conv": (
        "Conv ConvInteger QLinearConv com.microsoft.FusedConv",
        "Conv2D Conv3D DepthwiseConv2dNative",
        "CONV_2D CONV_3D DEPTHWISE_CONV_2D",
    ),
    "conv_transpose": (
        "ConvTranspose",
        "Conv2DBackpropInput Conv3DBackpropInputV2",
        "TRANSPOSE_CONV CONV_3D_TRANSPOSE",
    ),
    "max_pool": ("MaxPool", "MaxPool MaxPool3D", "MAX_POOL_2D"),
    "average_pool": ("AveragePool", "AvgPool AvgPool3D", "AVERAGE_POOL_2D"),
    "mean": ("ReduceMean GlobalAveragePool", "Mean", "MEAN"),
    "sum": ("ReduceSum", "Sum", "SUM"),
    "reduce_max": ("ReduceMax GlobalMaxPool", "Max", "REDUCE_MAX"),
    "reduce_min": ("ReduceMin", "Min", "REDUCE_MIN"),
    "arg_max": ("ArgMax", "ArgMax", "ARG_MAX"),
    "matmul": (
        "MatMul Gemm MatMulInteger QLinearMatMul",
        "MatMul BatchMatMul BatchMatMulV2 BatchMatMulV3",
        "FULLY_CONNECTED BATCH_MATMUL",
    ),
    "batch_norm": ("BatchNormalization", "FusedBatchNorm FusedBatchNormV2 FusedBatchNormV3", ""),
    "add": ("Add", "Add AddV2 BiasAdd", "ADD"),
    "subtract": ("Sub", "Sub", "SUB"),
    "multiply": ("Mul", "Mul", "MUL"),
    "divide": ("Div", "Div RealDiv", "DIV"),
    "maximum": ("Max", "Maximum", "MAXIMUM"),
    "minimum": ("Min", "Minimum", "MINIMUM"),
    "exp": ("Exp", "Exp", "EXP"),
    "sqrt": ("Sqrt", "Sqrt", "SQRT"),
    "relu": ("Relu", "Relu", "RELU"),
    "clip": ("Clip", "Relu6 ClipByValue", "RELU6 RELU_N1_TO_1 RELU_0_TO_1"),
    "leaky_relu": ("LeakyRelu PRelu", "LeakyRelu", "LEAKY_RELU PRELU"),
    "hard_swish": ("HardSwish", "", "HARD_SWISH"),
    "gelu": ("Gelu com.microsoft.Gelu", "", "GELU"),
    "sigmoid": ("Sigmoid", "Sigmoid", "LOGISTIC"),
    "tanh": ("Tanh", "Tanh", "TANH"),
    "softmax": ("Softmax", "Softmax", "SOFTMAX"),
    "reshape": (
        "Reshape Flatten Squeeze Unsqueeze",
        "Reshape Squeeze ExpandDims",
        "RESHAPE SQUEEZE EXPAND_DIMS",
    ),
    "transpose": ("Transpose", "Transpose", "TRANSPOSE"),
    "concat": ("Concat", "ConcatV2", "CONCATENATION"),
    "split": ("Split", "Split SplitV", "SPLIT SPLIT_V"),
    "slice": ("Slice", "Slice StridedSlice", "SLICE STRIDED_SLICE"),
    "gather": ("Gather", "GatherV2", "GATHER"),
    "pad": ("Pad", "Pad PadV2 MirrorPad", "PAD PADV2 MIRROR_PAD"),
    "resize": (
        "Resize Upsample",
        "ResizeBilinear ResizeNearestNeighbor ResizeBicubic",
        "RESIZE_BILINEAR RESIZE_NEAREST_NEIGHBOR",
    ),
    "cast": ("Cast", "Cast", "CAST"),
    "quantize": ("QuantizeLinear com.microsoft.QuantizeLinear", "QuantizeV2", "QUANTIZE"),
    "dequantize": ("DequantizeLinear com.microsoft.DequantizeLinear", "Dequantize", "DEQUANTIZE"),
    "branch": ("If", "If StatelessIf Case StatelessCase Switch Merge", "IF"),
    "call": ("", "PartitionedCall StatefulPartitionedCall", ""),
    "loop": ("Loop Scan", "While StatelessWhile Enter Exit NextIteration LoopCond", "WHILE"),
    "random": (
        "RandomNormal RandomNormalLike RandomUniform RandomUniformLike Bernoulli Multinomial",
        "RandomUniform RandomUniformInt RandomStandardNormal TruncatedNormal RandomShuffle Multinomial",
        "RANDOM_UNIFORM RANDOM_STANDARD_NORMAL MULTINOMIAL",
    ),
}

KINDS: dict[str, frozenset[tuple[Framework, str]]] = {
    kind: frozenset((framework, op) for framework, ops in zip(_FRAMEWORKS, row) for op in ops.split())
    for kind, row in _TABLE.items()
}
"""Each kind's ops, after their domains."""

LOOP_ENTRIES = frozenset({"Enter", "RefEnter"})
"""What follows one of these has a value for each pass of a TensorFlow 1 loop, until it leaves by an Exit."""

_KIND_OF = {op: kind for kind, ops in KINDS.items() for op in ops}


def kind_of(node: Node, framework: Framework) -> str:
    """The kind of a node's op; empty if it is of none."""
    return _KIND_OF.get((framework, qualified(node.domain, node.op)), "")
