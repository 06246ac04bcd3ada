"""The kinds of op: framework-neutral names, which each op states in its declaration."""

from schemagraph.ops.views.elementwise import FUNCTIONS
from schemagraph.ops.views.normalization import NORMALIZATIONS
from schemagraph.ops.views.reduction import REDUCTIONS

STRUCTURAL = frozenset({
    "branch", "call", "constant", "identity", "loop", "random", "read_variable", "variable",
})  # fmt: skip
"""The kinds that hold, pass on or draw values. They need no view to show that they have no window or axis."""

KINDS = frozenset({
    *STRUCTURAL, *FUNCTIONS, *NORMALIZATIONS, *REDUCTIONS, "attention", "average_pool", "bias_add", "cast",
    "concat", "conv", "conv_transpose", "densify", "dequantize", "gather", "log_softmax", "lp_pool", "matmul",
    "max_pool", "pad", "quantize", "recurrent", "reshape", "resize", "rotary", "slice", "softmax", "split",
    "transpose",
})  # fmt: skip

VARIANTS = {"add": ("bias_add",), "leaky_relu": ("prelu",)}
"""The kinds that a target profile includes in another, though their operands differ."""
