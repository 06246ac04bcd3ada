"""How ONNX graphs are edited. Opsets are left to `transform/onnx/`, since raising one takes inference."""

from collections.abc import Sequence
from typing import Any

from schemagraph.exceptions import GraphError
from schemagraph.ir.errors import Framework
from schemagraph.ir.graph import Graph
from schemagraph.ir.types import DataType
from schemagraph.ops.dialect import dialect
from schemagraph.ops.editing import CUSTOM_DOMAIN, EditingConventions
from schemagraph.ops.onnx.dialect.dtypes import ONNX_NUMBERS
from schemagraph.ops.signature import Signature

_BODIES = {"If": ("then_branch", 0), "Loop": ("body", 1), "Scan": ("body", 0), "SequenceMap": ("body", 0)}
"""The attribute whose graph gives an op its outputs, and how many of that graph's the op keeps to itself."""


class OnnxEditing(EditingConventions):
    unsplit_words = ("NaN", "PRelu", "QLinear", "GLU", "Col2Im")
    identity_op = "Identity"
    outputs_need_own_producers = True
    runtime_trusts_annotations = True

    def domain_of(self, op: str) -> str:
        return "" if standard_signatures("", op) else CUSTOM_DOMAIN

    def names_dtype(self, attribute: str, kind: str | None) -> bool:
        return kind == "int" and (attribute == "to" or attribute.endswith(("type", "precision")))

    def attribute_item(self, item: Any) -> Any:
        """ONNX writes truth values and data types as integers."""
        if isinstance(item, DataType):
            return ONNX_NUMBERS.get(item, 0)
        return int(item) if isinstance(item, bool) else item

    def complete_call(
        self,
        op: str,
        signature: Signature,
        inputs: Sequence[Any],
        attributes: dict[str, Any],
        count: int | None,
    ) -> int | None:
        if op == "Split" and signature.inputs[0].name == "input":
            return _split_count(signature, inputs, attributes, count)
        attribute, kept = _BODIES.get(op, ("", 0))
        if count is None and isinstance(body := attributes.get(attribute), Graph):
            return len(body.outputs) - kept
        return count


def standard_signatures(domain: str, op: str) -> list[Signature]:
    """An op's signatures in ONNX itself, oldest first, without those that only onnxruntime has."""
    known = dialect(Framework.ONNX).signatures.get((domain, op), ())
    return [signature for signature in known if not signature.open_attributes]


def _split_count(
    signature: Signature, inputs: Sequence[Any], values: dict[str, Any], count: int | None
) -> int:
    """Split's outputs follow from its sizes, or their number, which is an attribute in later opsets."""
    sizes = inputs[1] if len(inputs) > 1 else values.get("split")
    count = values.pop("num_outputs", count)
    if sizes is None and count is not None and "num_outputs" in signature.attributes:
        values["num_outputs"] = count
    if count is None and sizes is not None:
        length = (sizes.shape or (None,))[0] if hasattr(sizes, "shape") else len(sizes)
        count = length if isinstance(length, int) else None
    if count is None:
        raise GraphError("Split needs its sizes as `split`, or their number as `num_outputs`")
    return count
