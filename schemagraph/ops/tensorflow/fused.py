"""The bias and the activation that TensorFlow's optimiser fuses into a convolution or a matrix product."""

from collections.abc import Sequence

from schemagraph.ops import Op, TensorType
from schemagraph.ops.views import Activation, View
from schemagraph.symbolic import Dim, equal

_ACTIVATIONS = {
    "Elu": Activation("elu", (1.0,)),
    "GeluApproximate": Activation("gelu_tanh"),
    "GeluExact": Activation("gelu"),
    "Relu": Activation("relu"),
    "Relu6": Activation("clip", (0.0, 6.0)),
    "Sigmoid": Activation("sigmoid"),
    "Tanh": Activation("tanh"),
}


def add_fused_ops(op: Op, view: View, arguments: Sequence[TensorType], channels: Dim) -> None:
    """Add a node's `fused_ops` to its view, which is partial unless they are a bias and an activation."""
    first, *others = op["fused_ops"] or [""]
    has_bias = first == "BiasAdd" and bool(arguments)
    view.operands = (0, 1, 2) if has_bias else (0, 1)
    if others == ["LeakyRelu"]:
        view.activation = Activation("leaky_relu", (op["leakyrelu_alpha"],))
    elif len(others) == 1:
        view.activation = _ACTIVATIONS.get(others[0])
    is_plain = has_bias and len(arguments) == 1 and is_vector_of(op, arguments[0], channels)
    view.is_partial |= not is_plain or (bool(others) and not view.activation)


def is_vector_of(op: Op, x: TensorType, length: Dim) -> bool:
    """Whether an input is proved to have the shape that its kernel takes on trust."""
    return x.shape is not None and len(x.shape) == 1 and op.decide(equal(x.shape[0], length)) is True
