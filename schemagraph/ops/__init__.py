"""Op signatures and shape rules: shared kernels, and each framework's thin mapping onto them.

The names here are what a rule for a custom op needs.
"""

from schemagraph.ir.codes import Code
from schemagraph.ops.op import GiveUp, Op
from schemagraph.ops.registry import rule
from schemagraph.ops.signature import AttributeSpec, Parameter, Signature
from schemagraph.ops.types import Contents, Dims, TensorType, scalar, tensor, vector

__all__ = [
    "AttributeSpec", "Code", "Contents", "Dims", "GiveUp", "Op", "Parameter", "Signature", "TensorType",
    "rule", "scalar", "tensor", "vector",
]  # fmt: skip
