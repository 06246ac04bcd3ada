"""The result of inference."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from schemagraph.bulk import collection_paused
from schemagraph.inference.binding import Binder, SymbolicShapes
from schemagraph.inference.tensors import Tensors
from schemagraph.ir.base import Model
from schemagraph.ir.errors import InvalidGraphError, OpErrors
from schemagraph.ir.inference import Constraint, Symbol, Unknown
from schemagraph.ir.types import TensorInfo

if TYPE_CHECKING:
    from schemagraph.v1 import inference_pb2


class InferShapesResponse(Model):
    """A result, field for field as its message has it."""

    tensors: tuple[TensorInfo, ...] = ()
    constraints: tuple[Constraint, ...] = ()
    errors: tuple[OpErrors, ...] = ()
    warnings: tuple[OpErrors, ...] = ()
    symbols: tuple[Symbol, ...] = ()
    unknowns: tuple[Unknown, ...] = ()
    inputs: tuple[str, ...] = ()
    outputs: tuple[str, ...] = ()
    next_page_token: str = ""
    exact_while: tuple[Constraint, ...] = ()


_FIELDS = InferShapesResponse.model_fields.keys() - {"next_page_token"}


@dataclass(frozen=True)
class InferenceResult(SymbolicShapes):
    """The type of every tensor, for all input symbols of at least 1 that meet `constraints`."""

    binder: Binder = field(default_factory=Binder, compare=False, repr=False)

    def bind(self, dims: Mapping[str, int]) -> InferenceResult:
        """The shapes that `infer_shapes` gives with these sizes. Refuses sizes that break a constraint."""
        return self.binder.bind(self, dims)

    def raise_for_errors(self) -> None:
        """Raise all the errors, if there are any, in one `InvalidGraphError`."""
        if self.errors:
            raise InvalidGraphError(self.errors)

    def only(self, names: tuple[str, ...] | list[str]) -> InferenceResult:
        """The same result with only the named tensors."""
        return replace(self, tensors=Tensors.of(self.tensors[name].info for name in names))

    @collection_paused
    def to_proto(self) -> inference_pb2.InferShapesResponse:
        """This result as the message that the server sends."""
        from schemagraph.ir.codec import to_proto
        from schemagraph.v1 import inference_pb2

        fields = {name: getattr(self, name) for name in _FIELDS}
        message = to_proto(
            InferShapesResponse.trusted(**{**fields, "tensors": ()}), inference_pb2.InferShapesResponse
        )
        self.tensors.add_to(message.tensors)
        return message

    @staticmethod
    def from_proto(message: inference_pb2.InferShapesResponse) -> InferenceResult:
        """The result that a message holds."""
        from schemagraph.ir.codec import from_proto

        response = from_proto(message, InferShapesResponse)
        fields = {name: getattr(response, name) for name in _FIELDS}
        return InferenceResult(**{**fields, "tensors": Tensors.of(fields["tensors"])})
