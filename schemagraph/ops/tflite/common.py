"""Declares a builtin's signature beside its rule. TFLite publishes no signatures, only kernels."""

import re
from collections.abc import Callable, Sequence

from schemagraph.ir.errors import Framework
from schemagraph.ir.graph import AttributeKind
from schemagraph.ir.types import FLOATS, INTEGERS, DataType
from schemagraph.ops import AttributeSpec, Op, Parameter, Signature, TensorType, rule
from schemagraph.ops.registry import RuleT, declare
from schemagraph.ops.signature import UNBOUNDED
from schemagraph.ops.tflite.schema import BUILTINS, OPTIONS, TYPED_BY_OUTPUT

QUANTIZED = frozenset({DataType.INT8, DataType.UINT8, DataType.INT16})
_NARROW = frozenset({DataType.INT4, DataType.UINT4, DataType.INT2})
_COMPLEX = frozenset({DataType.COMPLEX64, DataType.COMPLEX128})

# Each release adds types to some kernels, so these are classes of type and not one release's lists.
_TYPES: dict[str, frozenset[str]] = {
    "any": frozenset(),
    "complex": _COMPLEX,
    "float": FLOATS,
    "index": frozenset({DataType.INT16, DataType.INT32, DataType.INT64}),
    "integer": INTEGERS,
    "number": FLOATS | INTEGERS | _COMPLEX,
    "real": FLOATS | QUANTIZED,
    "weight": FLOATS | QUANTIZED | _NARROW,
    **{dtype: frozenset({dtype}) for dtype in DataType},
}

_ANYTHING = (Parameter("values", arity="variadic"),)
_UNCHECKED = Signature(0, _ANYTHING, _ANYTHING, {}, (0, UNBOUNDED), (0, UNBOUNDED), open_attributes=True)

# The StableHLO set, and the codes that no kernel implements, keep this signature.
declare(Framework.TFLITE, {("", op): (_UNCHECKED,) for op in BUILTINS}, {"": UNBOUNDED})


def builtin(ops: str, ports: str, *, reads_values: bool = False) -> Callable[[RuleT], RuleT]:
    """Register the rule and the signature of the builtins in `ops`, which has spaces between them.

    `ports` reads `a:Real b:Real bias? -> sum:Real`. Types that are capitalised must be one and the same.
    `?` marks a port as optional, `*` as any number, and `+` as one or more. `/1` gives an input's rank.
    """
    signature = parse_signature(ports)
    ranks = [(at, int(port[-1])) for at, port in enumerate(ports.split()) if "/" in port]

    def register(function: RuleT) -> RuleT:
        def with_ranks(op: Op, *inputs: TensorType) -> TensorType | Sequence[TensorType]:
            for index, rank in ranks:
                op.shape(inputs[index], rank)
            return function(op, *inputs)

        for name in ops.split():
            own = signature._replace(attributes=_attributes(name))
            rule("tflite", name, reads_values=reads_values, signature=own)(with_ranks if ranks else function)
        return function

    return register


def parse_signature(ports: str) -> Signature:
    """A signature with no attributes, from the notation that `builtin` takes."""
    (inputs, input_count), (outputs, output_count) = map(_parameters, ports.split("->"))
    return Signature(0, inputs, outputs, {}, input_count, output_count)


def _parameters(text: str) -> tuple[tuple[Parameter, ...], tuple[int, int]]:
    parameters = []
    fewest = most = 0
    for name, type_, mark in re.findall(r"(\w+):?(\w*)([?*+]?)(?:/\d)?", text):
        parameter = Parameter(name, _TYPES[type_.lower() or "any"], type_ if type_.istitle() else "")
        parameters.append(
            parameter._replace(arity="optional" if mark == "?" else "variadic") if mark else parameter
        )
        most = UNBOUNDED if mark in ("*", "+") else len(parameters)
        fewest = len(parameters) if mark in ("", "+") else fewest
    return tuple(parameters), (fewest, most)


def _attributes(op: str) -> dict[str, AttributeSpec]:
    specs = {}
    for field in OPTIONS[op].fields if op in OPTIONS else ():
        has_default = field.code != "@" and field.kind is not AttributeKind.FUNCTION
        default = field.meaning(field.default) if has_default else None
        specs[field.name] = AttributeSpec(field.kind, field.is_list, default=default)
    specs.pop("_", None)
    if op in TYPED_BY_OUTPUT:
        specs["output_dtype"] = AttributeSpec(AttributeKind.DTYPE)
    if op == "READ_VARIABLE":
        specs["output_shape"] = AttributeSpec(AttributeKind.SHAPE)
    return specs


def result_dtype(op: Op, x: TensorType) -> DataType | None:
    """A float kernel gives its input's dtype. A quantised one may give another, which its output names."""
    return x.dtype if x.dtype and x.dtype not in QUANTIZED else op.get("output_dtype", x.dtype)


def unscaled(x: TensorType) -> TensorType:
    """`x` without its values if it may be quantised, since arithmetic acts on what they stand for."""
    return x.with_shape(x.shape) if x.dtype in QUANTIZED else x
