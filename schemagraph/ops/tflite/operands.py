"""A node's tensors with their scales and zero points, as its kernel sees them."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from schemagraph.ir.codes import Code
from schemagraph.ir.errors import OpError, PortFault
from schemagraph.ir.graph import Node
from schemagraph.ir.types import DataType, Quantization
from schemagraph.ops import Dims
from schemagraph.ops.op import Fault


class Operand(NamedTuple):
    """An input or output of a node."""

    side: str
    """`input` or `output`."""
    position: int
    name: str
    dtype: DataType | None
    shape: Dims | None
    quantization: Quantization | None

    def __str__(self) -> str:
        return f"{self.side} {self.position} {self.name!r}"

    @property
    def scales(self) -> tuple[float, ...]:
        return self.quantization.scales if self.quantization else ()

    @property
    def zero_points(self) -> tuple[int, ...]:
        return self.quantization.zero_points if self.quantization else ()

    @property
    def is_per_axis(self) -> bool:
        return len(self.scales) > 1

    @property
    def scale(self) -> float:
        """As in the runtime, 0 unless the whole tensor has one scale."""
        return self.scales[0] if len(self.scales) == 1 else 0.0

    @property
    def zero_point(self) -> int:
        """As in the runtime, 0 unless the whole tensor has one zero point."""
        return self.zero_points[0] if len(self.zero_points) == 1 else 0

    @property
    def parameters(self) -> str:
        """For messages."""
        if len(self.scales) == 1:
            return f"scale {self.scale:.8g} and zero point {self.zero_point}"
        return f"{len(self.scales)} scales" if self.scales else "no scale"

    def error(self, code: Code, reason: str) -> OpError:
        port = PortFault(self.position, self.name)
        return (
            OpError(code, reason, input=port) if self.side == "input" else OpError(code, reason, output=port)
        )


class Kernel:
    """One node's operands. A demand that is not met raises a `Fault` that blames an operand."""

    def __init__(self, node: Node, inputs: Sequence[Operand], outputs: Sequence[Operand]) -> None:
        self.node = node
        self.inputs = inputs
        self.outputs = outputs
        self.warnings: list[OpError] = []

    def require(self, x: Operand, holds: bool, demand: str, *args: Any) -> None:
        """`demand` is a template that completes the sentence "x has this scale, but ..."."""
        if not holds:
            raise Fault(x.error(Code.BAD_QUANTIZATION, self._reason(x, demand, args)))

    def should(self, x: Operand, holds: bool, doubt: str, *args: Any) -> None:
        """For parameters that the kernel ignores, and so computes wrong numbers with."""
        if not holds:
            self.warnings.append(x.error(Code.SPEC_VIOLATION, self._reason(x, doubt, args)))

    def _reason(self, x: Operand, template: str, args: tuple[Any, ...]) -> str:
        return f"{x} has {x.parameters}, but {template.format(*args)}"

    def require_quantized(self, *operands: Operand) -> None:
        for x in operands:
            self.require(x, bool(x.scales), "the kernel needs one")

    def require_positive(self, *operands: Operand) -> None:
        for x in operands:
            self.require(x, 0 < x.scale < math.inf, "the kernel needs one positive scale")

    def require_symmetric(self, *operands: Operand) -> None:
        for x in operands:
            self.require(x, x.zero_point == 0, "the kernel needs a zero point of 0 for {}", x.dtype)

    def require_storable_zero_point(self, *operands: Operand) -> None:
        for x in operands:
            if x.dtype and (bits := x.dtype.bits):
                least = 0 if x.dtype is DataType.UINT8 else -(2 ** (bits - 1))
                self.require(x, least <= x.zero_point < least + 2**bits, "that is no {} value", x.dtype)

    def require_alike(self, reference: Operand, *operands: Operand) -> None:
        for x in operands:
            if (x.scale, x.zero_point) != (reference.scale, reference.zero_point):
                self.require(
                    x, False, "{} has {}, and the kernel does not rescale", reference, reference.parameters
                )

    def require_channel_scales(self, weights: Operand, axis: int) -> None:
        """Require weights that have several scales to have one for each output channel, along `axis`."""
        if weights.is_per_axis and weights.quantization:
            along = weights.quantization.axis
            self.require(weights, along == axis, "they run along axis {}, and must run along {}", along, axis)
