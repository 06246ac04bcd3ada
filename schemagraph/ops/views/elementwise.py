"""Ops that act on each element."""

import math
from typing import Any

from schemagraph.ir.types import DataType
from schemagraph.ops import Op, TensorType, roles, tensor
from schemagraph.ops.kernels import arithmetic
from schemagraph.ops.kernels.broadcast import broadcast
from schemagraph.ops.roles import Uses
from schemagraph.ops.view import View, view_class

OPERATIONS = {
    "abs": arithmetic.ABSOLUTE,
    "add": arithmetic.ADD,
    "and": arithmetic.AND,
    "ceil": arithmetic.CEILING,
    "divide": arithmetic.DIVIDE,
    "equal": arithmetic.EQUAL,
    "floor": arithmetic.FLOOR,
    "floor_divide": arithmetic.FLOOR_DIVIDE,
    "floor_modulo": arithmetic.FLOOR_MODULO,
    "greater": arithmetic.GREATER,
    "greater_or_equal": arithmetic.GREATER_OR_EQUAL,
    "less": arithmetic.LESS,
    "less_or_equal": arithmetic.LESS_OR_EQUAL,
    "maximum": arithmetic.MAXIMUM,
    "minimum": arithmetic.MINIMUM,
    "multiply": arithmetic.MULTIPLY,
    "negate": arithmetic.NEGATE,
    "not": arithmetic.NOT,
    "not_equal": arithmetic.NOT_EQUAL,
    "or": arithmetic.OR,
    "power": arithmetic.POWER,
    "reciprocal": arithmetic.RECIPROCAL,
    "relu": arithmetic.RELU,
    "round": arithmetic.ROUND,
    "sign": arithmetic.SIGN,
    "sqrt": arithmetic.SQUARE_ROOT,
    "subtract": arithmetic.SUBTRACT,
    "truncated_modulo": arithmetic.TRUNCATED_MODULO,
    "xor": arithmetic.XOR,
}
"""The functions that sizes are computed with, whose values inference follows in small tensors."""

ACTIVATIONS = frozenset({
    "celu", "clip", "elu", "gelu", "gelu_tanh", "hard_sigmoid", "hard_swish", "leaky_relu", "mish", "relu",
    "selu", "sigmoid", "softplus", "softsign", "swish", "tanh", "thresholded_relu",
})  # fmt: skip
_PREDICATES = frozenset({"is_finite", "is_inf", "is_nan"})

FUNCTIONS = frozenset({
    *OPERATIONS, *ACTIVATIONS, *_PREDICATES, "acos", "acosh", "asin", "asinh", "atan", "atan2", "atanh",
    "bitwise_and", "bitwise_not", "bitwise_or", "bitwise_xor", "cos", "cosh", "erf", "erfc", "exp", "expm1",
    "identity", "log", "log1p", "prelu", "rsqrt", "select", "shift_left", "shift_right", "sin", "sinh",
    "square", "squared_difference", "tan",
})  # fmt: skip
"""Every elementwise function. Each is also the kind of the ops that compute it."""

COMMUTATIVE = frozenset({
    "add", "and", "bitwise_and", "bitwise_or", "bitwise_xor", "equal", "maximum", "minimum", "multiply",
    "not_equal", "or", "squared_difference", "xor",
})  # fmt: skip
"""The kinds of op whose operands may come in any order."""


@view_class
class Elementwise(View):
    """One of `FUNCTIONS`, on operands that broadcast as NumPy's do."""

    DEFAULT_OPERANDS = None

    function: str
    parameters: tuple[float, ...] = ()
    """Such as a leaky relu's slope, or the bounds of a clip."""

    def outputs(self, op: Op, *operands: TensorType) -> TensorType:
        x = operands[0]
        if operation := OPERATIONS.get(self.function):
            if len(operands) > 2:
                return arithmetic.fold(op, operation, *operands)
            return arithmetic.elementwise(op, operation, *operands)
        is_plain = len(operands) == 1 and x.values is x.span is None and self.function not in _PREDICATES
        if is_plain or self.function == "identity":
            return x
        if self.function == "select":
            return arithmetic.select(op, *operands)
        return tensor(DataType.BOOL if self.function in _PREDICATES else x.dtype, broadcast(op, *operands))

    def roles(self, uses: Uses) -> None:
        if len(uses.inputs) == 1 or self.function in ("clip", "prelu"):
            roles.through(uses)
        else:
            roles.broadcasting(uses)

    @property
    def kind(self) -> str:
        return self.function


def clip(low: TensorType | None, high: TensorType | None) -> Elementwise:
    """A clip whose bounds are inputs 1 and 2. They become parameters if they are known floats, or absent."""
    bounds: list[Any] = [
        x.values[0] if x and len(x.values or ()) == 1 and x.values else x or limit
        for x, limit in ((low, -math.inf), (high, math.inf))
    ]
    if all(isinstance(bound, float) for bound in bounds):
        return Elementwise("clip", tuple(bounds), operands=(0,))
    return Elementwise("clip")


@view_class
class Cast(View):
    """Converts each element to another type."""

    dtype: DataType | None

    def outputs(self, op: Op, x: TensorType) -> TensorType:
        return arithmetic.cast(op, x, self.dtype)

    def roles(self, uses: Uses) -> None:
        roles.through(uses)

    @property
    def kind(self) -> str:
        return "cast"
