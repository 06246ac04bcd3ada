"""The elementwise functions."""

import math
from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np

from schemagraph.reports.layers.evaluation.kernel import Array, Call, Kernels

_erf, _erfc = (np.vectorize(each, otypes=[np.float64]) for each in (math.erf, math.erfc))


def _divide(a: Array, b: Array) -> Any:
    """Integers round towards zero."""
    return (a - np.fmod(a, b)) // b if a.dtype.kind in "iu" else a / b


def _power(a: Array, b: Array) -> Any:
    """NumPy refuses an integer to a negative power."""
    return a ** b.astype(np.float64) if a.dtype.kind in "iu" and np.any(b < 0) else a**b


def _clip(x: Array, low: Array | float | None = None, high: Array | float | None = None) -> Any:
    x = x if low is None else np.maximum(x, low)
    return x if high is None else np.minimum(x, high)


def _sigmoid(x: Array) -> Any:
    return 1 / (1 + np.exp(-x))


def _folded(function: Callable[[Any, Any], Any]) -> Callable[..., Any]:
    return lambda *operands: reduce(function, operands)


_SAME_IN_NUMPY = """
    abs acos acosh asin asinh atan atan2 atanh bitwise_and bitwise_not bitwise_or bitwise_xor ceil cos cosh
    equal exp expm1 floor floor_divide greater less log log1p multiply not_equal reciprocal round sign sin
    sinh sqrt square subtract tan tanh
"""

FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{name: getattr(np, name) for name in _SAME_IN_NUMPY.split()},
    "add": _folded(np.add),
    "and": np.logical_and,
    "celu": lambda x, alpha: np.maximum(x, 0) + np.minimum(alpha * np.expm1(x / alpha), 0),
    "clip": _clip,
    "divide": _divide,
    "elu": lambda x, alpha: np.where(x < 0, alpha * np.expm1(x), x),
    "erf": _erf,
    "erfc": _erfc,
    "floor_modulo": np.mod,
    "gelu": lambda x: x * (1 + _erf(x / math.sqrt(2))) / 2,
    "gelu_tanh": lambda x: x * (1 + np.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x**3))) / 2,
    "greater_or_equal": np.greater_equal,
    "hard_sigmoid": lambda x, alpha, beta: _clip(alpha * x + beta, 0, 1),
    "hard_swish": lambda x: x * _clip(x / 6 + 0.5, 0, 1),
    "identity": lambda x: x,
    "is_finite": np.isfinite,
    "is_inf": np.isinf,
    "is_nan": np.isnan,
    "leaky_relu": lambda x, alpha: np.where(x < 0, alpha * x, x),
    "less_or_equal": np.less_equal,
    "maximum": _folded(np.maximum),
    "minimum": _folded(np.minimum),
    "mish": lambda x: x * np.tanh(np.logaddexp(x, 0)),
    "negate": np.negative,
    "not": np.logical_not,
    "or": np.logical_or,
    "power": _power,
    "prelu": lambda x, slope: np.where(x < 0, slope * x, x),
    "relu": lambda x: np.maximum(x, 0),
    "rsqrt": lambda x: 1 / np.sqrt(x),
    "select": np.where,
    "selu": lambda x, alpha, gamma: gamma * np.where(x > 0, x, alpha * np.expm1(x)),
    "shift_left": np.left_shift,
    "shift_right": np.right_shift,
    "sigmoid": _sigmoid,
    "softplus": lambda x: np.logaddexp(x, 0),
    "softsign": lambda x: x / (1 + np.abs(x)),
    "squared_difference": lambda a, b: np.square(a - b),
    "swish": lambda x, alpha: x * _sigmoid(alpha * x),
    "thresholded_relu": lambda x, alpha: np.where(x > alpha, x, 0),
    "truncated_modulo": np.fmod,
    "xor": np.logical_xor,
}
"""Each takes the operands, and then the parameters."""


def apply(call: Call, *operands: Array | None) -> Any:
    return FUNCTIONS[call.op.function](*operands, *call.op.parameters)


# A cast is done when its result is stored.
KERNELS: Kernels = {"elementwise": apply, "cast": lambda call, x: x}
