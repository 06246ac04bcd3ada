"""The activation that a kernel applies to its result, by the option `fused_activation_function`."""

from schemagraph.ir.types import FLOATS, INTEGERS
from schemagraph.ops import Op
from schemagraph.ops.views import Activation, View

CLAMPS = {
    "RELU": Activation("relu"),
    "RELU_N1_TO_1": Activation("clip", (-1.0, 1.0)),
    "RELU6": Activation("clip", (0.0, 6.0)),
}
"""Most kernels only clamp their result to a range, and ignore any other activation."""

ACTIVATIONS = CLAMPS | {"TANH": Activation("tanh"), "SIGN_BIT": Activation("sign_bit")}
"""No layer has the function `sign_bit`."""


def has_every_activation(op: Op) -> bool:
    """True for a dense layer on floats with quantised weights, whose kernel does more than clamp."""
    x, weights, *_ = *op.inputs, None
    return bool(
        op.name == "FULLY_CONNECTED" and x and weights and x.dtype in FLOATS and weights.dtype in INTEGERS
    )


def fuse_activation(op: Op, view: View) -> None:
    """Give a node's view the activation that its kernel applies."""
    if (name := op["fused_activation_function"]) != "NONE":
        view.activation = (ACTIVATIONS if has_every_activation(op) else CLAMPS).get(name)
        view.is_partial |= view.activation is ACTIVATIONS["SIGN_BIT"]
