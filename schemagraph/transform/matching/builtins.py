"""The patterns that come with the package, in the forms that exporters write."""

import math

from schemagraph.exceptions import FormatError
from schemagraph.ir.match import MatchRule
from schemagraph.transform.matching.patterns import Sketch, constant, one_of, op, pattern, rule, tensor


def _gelu_of(x: Sketch, gate: Sketch) -> Sketch:
    """x * gate / 2, in each order of multiplication."""
    return one_of(x * gate * 0.5, x * 0.5 * gate, gate * 0.5 * x)


def _gelu() -> MatchRule:
    x = tensor("x")

    def scaled(value: Sketch) -> Sketch:
        return one_of(value / math.sqrt(2), value * math.sqrt(0.5))

    gate = one_of(op("Erf", scaled(x)) + 1, op("Erfc", scaled(op("Neg", x))))
    return rule("gelu", _gelu_of(x, gate), op="Gelu")


def _gelu_tanh() -> MatchRule:
    x = tensor("x")
    cube = one_of(op(("Pow", "POW"), x, 3), x * x * x)
    gate = op(("Tanh", "TANH"), (x + cube * 0.044715) * math.sqrt(2 / math.pi)) + 1
    return rule("gelu_tanh", _gelu_of(x, gate), op="Gelu", approximate="tanh")


def _mean_of_last_axis(value: Sketch) -> Sketch:
    ops = ("ReduceMean", "Mean", "MEAN")
    return one_of(
        op("ReduceMean", value, axes=[-1], keepdims=1),
        op("ReduceMean", value, -1, keepdims=1),
        op(ops[1:], value, -1, keep_dims=True),
        # However the axis is spelt, the shapes tell which it is.
        op(ops, value, ...).where(shape=["*outer", 1]),
    )


def _square(value: Sketch) -> Sketch:
    return one_of(op(("Pow", "POW"), value, 2), op(("Square", "SQUARE"), value), value * value)


def _layer_norm() -> MatchRule:
    x = tensor("x", shape=["*outer", "width"])
    scale, bias = tensor("scale", shape=["width"]), constant("bias").where(shape=["width"])
    mean = _mean_of_last_axis(x).named("mean")
    frozen_mean = one_of(op("StopGradient", mean), mean)
    deviation = x - frozen_mean
    squares = one_of(_square(deviation), op(("SquaredDifference", "SQUARED_DIFFERENCE"), x, frozen_mean))
    variance = _mean_of_last_axis(squares)
    # Keras takes off what rounding left in the mean.
    excess = _square(_mean_of_last_axis(deviation))
    corrected = one_of(
        op(("Maximum", "MAXIMUM"), variance - excess, 0),
        op("SUB", variance, excess, fused_activation_function="RELU"),
    )
    padded = one_of(variance, corrected).named("variance") + constant("epsilon")
    spread = op(("Sqrt", "SQRT"), padded)
    inverse = one_of(op(("Rsqrt", "RSQRT"), padded), op("Reciprocal", spread))
    centred = x - mean  # Old exporters compute it a second time.
    gain = inverse * scale
    scaled = one_of(one_of(centred / spread, centred * inverse) * scale, centred * gain)
    shift = one_of(bias - mean * gain, op(("Neg", "NEG"), mean) * gain + bias)
    output = one_of(scaled + bias, x * gain + shift, scaled)
    structure = pattern(output, inputs=["x", "scale", "bias"], attributes=["epsilon"])
    return rule("layer_norm", structure, op="LayerNormalization", axis=-1)


_BUILTINS = {"gelu": _gelu, "gelu_tanh": _gelu_tanh, "layer_norm": _layer_norm}


def builtin(name: str) -> MatchRule:
    """The rule called `gelu`, `gelu_tanh` or `layer_norm`. Each names the ONNX op that replaces it."""
    if name not in _BUILTINS:
        raise FormatError(f"there is no built-in pattern {name!r}; there are {', '.join(_BUILTINS)}")
    return _BUILTINS[name]()
