"""The patterns that come with the package, in the forms that exporters write.

They match in every framework, and each names the ONNX op that replaces it.
"""

import math
from types import EllipsisType
from typing import Any

from schemagraph.exceptions import FormatError
from schemagraph.ir.match import MatchRule
from schemagraph.transform.matching.patterns import (
    Operand,
    Sketch,
    constant,
    one_of,
    op,
    ops_for,
    pattern,
    rule,
    tensor,
)


def _call(function: str, *inputs: Operand | EllipsisType, **attributes: Any) -> Sketch:
    """A function, as any framework's op for it."""
    return op(ops_for(function), *inputs, **attributes)


def _gelu_of(x: Sketch, gate: Sketch) -> Sketch:
    """x * gate / 2, in each order of multiplication."""
    return one_of(x * gate * 0.5, x * 0.5 * gate, gate * 0.5 * x)


def _gelu() -> MatchRule:
    x = tensor("x")

    def scaled(value: Sketch) -> Sketch:
        return one_of(value / math.sqrt(2), value * math.sqrt(0.5))

    gate = one_of(_call("erf", scaled(x)) + 1, _call("erfc", scaled(_call("negate", x))))
    return rule("gelu", _gelu_of(x, gate), op="Gelu")


def _gelu_tanh() -> MatchRule:
    x = tensor("x")
    cube = one_of(_call("power", x, 3), x * x * x)
    gate = _call("tanh", (x + cube * 0.044715) * math.sqrt(2 / math.pi)) + 1
    return rule("gelu_tanh", _gelu_of(x, gate), op="Gelu", approximate="tanh")


def _mean_of_last_axis(value: Sketch) -> Sketch:
    return one_of(
        _call("mean", value, axes=[-1], keepdims=1),
        _call("mean", value, -1, keepdims=1),
        _call("mean", value, -1, keep_dims=True),
        # However the axis is spelt, the shapes tell which it is.
        _call("mean", value, ...).where(shape=["*outer", 1]),
    )


def _square(value: Sketch) -> Sketch:
    return one_of(_call("power", value, 2), _call("square", value), value * value)


def _layer_norm() -> MatchRule:
    x = tensor("x", shape=["*outer", "width"])
    scale, bias = tensor("scale", shape=["width"]), constant("bias").where(shape=["width"])
    mean = _mean_of_last_axis(x).named("mean")
    frozen_mean = one_of(_call("identity", mean), mean)
    deviation = x - frozen_mean
    squares = one_of(_square(deviation), _call("squared_difference", x, frozen_mean))
    variance = _mean_of_last_axis(squares)
    # Keras takes off what rounding left in the mean.
    excess = _square(_mean_of_last_axis(deviation))
    corrected = one_of(
        _call("maximum", variance - excess, 0),
        _call("subtract", variance, excess, fused_activation_function="RELU"),
    )
    padded = one_of(variance, corrected).named("variance") + constant("epsilon")
    spread = _call("sqrt", padded)
    inverse = one_of(_call("rsqrt", padded), _call("reciprocal", spread))
    centred = x - mean  # Old exporters compute it a second time.
    gain = inverse * scale
    scaled = one_of(one_of(centred / spread, centred * inverse) * scale, centred * gain)
    shift = one_of(bias - mean * gain, _call("negate", mean) * gain + bias)
    output = one_of(scaled + bias, x * gain + shift, scaled)
    structure = pattern(output, inputs=["x", "scale", "bias"], attributes=["epsilon"])
    return rule("layer_norm", structure, op="LayerNormalization", axis=-1)


_BUILTINS = {"gelu": _gelu, "gelu_tanh": _gelu_tanh, "layer_norm": _layer_norm}


def builtin(name: str) -> MatchRule:
    """The rule called `gelu`, `gelu_tanh` or `layer_norm`. Each names the ONNX op that replaces it."""
    if name not in _BUILTINS:
        raise FormatError(f"there is no built-in pattern {name!r}; there are {', '.join(_BUILTINS)}")
    return _BUILTINS[name]()
