"""A model's layers, as `sg.layers` and the server give them."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Self

from schemagraph.exceptions import GraphError, suggest
from schemagraph.ir.base import Model
from schemagraph.ir.constant import Constant
from schemagraph.ir.graph import Function
from schemagraph.ir.inference import Constraint
from schemagraph.ir.layer import Layer
from schemagraph.ir.types import TensorInfo

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from schemagraph.v1 import layer_pb2

ValueSource = Callable[[str, str], Constant]
"""Gives a constant by its name, in a layout, or for an empty one, in its own."""


class Layers(Model):
    """Framework-neutral layers in running order, and their tensors. `layer.proto` describes the fields."""

    # Slots, so that copies, pickles and comparisons leave them behind.
    __slots__ = ("_by_name", "_values")

    layers: tuple[Layer, ...] = ()
    tensors: tuple[TensorInfo, ...] = ()
    inputs: tuple[str, ...] = ()
    outputs: tuple[str, ...] = ()
    constants: tuple[str, ...] = ()
    constraints: tuple[Constraint, ...] = ()
    exact_while: tuple[Constraint, ...] = ()
    functions: tuple[Function, ...] = ()
    next_page_token: str = ""
    variables: tuple[str, ...] = ()

    def tensor(self, name: str) -> TensorInfo:
        """One of `tensors`."""
        if not hasattr(self, "_by_name"):
            object.__setattr__(self, "_by_name", {info.name: info for info in self.tensors})
        by_name: dict[str, TensorInfo] = object.__getattribute__(self, "_by_name")
        if name not in by_name:
            raise GraphError(f"the layers have no tensor {name!r}{suggest(name, by_name)}")
        return by_name[name]

    def constant(self, name: str, layout: str = "") -> NDArray[Any]:
        """The values of a constant, stored or computed. With `layout`, its axes are put in that order."""
        return self.encoded_constant(name, layout).numpy()

    def encoded_constant(self, name: str, layout: str = "") -> Constant:
        """`constant`, as dense, raw bytes. Those that the file holds in that form stay on disk."""
        if not hasattr(self, "_values"):
            raise GraphError("these layers were copied or read from a message, and have no values")
        values: ValueSource = object.__getattribute__(self, "_values")
        return values(name, layout)

    def with_values(self, values: ValueSource) -> Self:
        """Attach the source of the constants' values."""
        object.__setattr__(self, "_values", values)
        return self

    def to_proto(self) -> layer_pb2.LayersResponse:
        """These layers as the message that the server sends."""
        from schemagraph.ir.codec import to_proto
        from schemagraph.v1 import layer_pb2

        return to_proto(self, layer_pb2.LayersResponse)

    @staticmethod
    def from_proto(message: layer_pb2.LayersResponse) -> Layers:
        """The layers that a message holds."""
        from schemagraph.ir.codec import from_proto

        return from_proto(message, Layers)

    def __repr__(self) -> str:
        return f"<{len(self.layers)} layers: {list(self.inputs)} -> {list(self.outputs)}>"

    __str__ = __repr__
