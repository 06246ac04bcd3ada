"""Declares a builtin's signature beside its rule. TFLite publishes no signatures, only kernels."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from schemagraph.ir.errors import Framework
from schemagraph.ir.graph import AttributeKind
from schemagraph.ir.types import FLOATS, INTEGERS, DataType
from schemagraph.ops import AttributeSpec, Code, Op, Parameter, Signature, TensorType, rule
from schemagraph.ops.registry import RuleT, declare, kinds_of
from schemagraph.ops.roles import RoleRule
from schemagraph.ops.signature import UNBOUNDED
from schemagraph.ops.tflite.activations import fuse_activation
from schemagraph.ops.tflite.outputs import UNCHECKED
from schemagraph.ops.tflite.schema import BUILTINS, OPTIONS, TYPED_BY_OUTPUT
from schemagraph.ops.tflite.unchecked import read_as, written_as_stored
from schemagraph.symbolic import Dim, all_of, any_of, at_least, equal

QUANTIZED = frozenset({DataType.INT8, DataType.UINT8, DataType.INT16})
NARROW = frozenset({DataType.INT4, DataType.UINT4, DataType.INT2})
STATEFUL = frozenset(op for op in BUILTINS if op.endswith(("LSTM", "RNN", "SVDF")))
"""Ops that keep their state in variables. Their nodes say which inputs are variables."""

# A recurrent op has the option too, but for its cell and not for its result.
_FUSING = {
    op for op, (_, fields) in OPTIONS.items() if "fused_activation_function" in (each.name for each in fields)
} - STATEFUL

_COMPLEX = frozenset({DataType.COMPLEX64, DataType.COMPLEX128})

# Each release adds types to some kernels, so these are classes of type and not one release's lists.
_TYPES: dict[str, frozenset[str]] = {
    "any": frozenset(),
    "complex": _COMPLEX,
    "float": FLOATS,
    "handle": frozenset({DataType.RESOURCE, DataType.INT32}),
    "index": frozenset({DataType.INT16, DataType.INT32, DataType.INT64}),
    "integer": INTEGERS,
    "number": FLOATS | INTEGERS | _COMPLEX,
    "real": FLOATS | QUANTIZED,
    "weight": FLOATS | QUANTIZED | NARROW,
    **{dtype: frozenset({dtype}) for dtype in DataType},
}

_ANYTHING = (Parameter("values", arity="variadic"),)
_UNCHECKED = Signature(0, _ANYTHING, _ANYTHING, {}, (0, UNBOUNDED), (0, UNBOUNDED), open_attributes=True)

# The StableHLO set, and the codes that no kernel implements, keep this signature.
declare(Framework.TFLITE, {("", op): (_UNCHECKED,) for op in BUILTINS}, {"": UNBOUNDED})


class _Port(NamedTuple):
    """One word of the notation that `builtin` takes."""

    name: str
    type: str
    unchecked: str
    arity: str
    at_most: str
    rank: str

    @staticmethod
    def all_in(text: str) -> "list[_Port]":
        return list(map(_Port._make, re.findall(r"(\w+):?(\w*)(~?)([?*+]?)(?:/(<=)?(\d))?", text)))

    def admit(self, op: Op, x: TensorType) -> TensorType:
        """An input as the kernel sees it, once its rank is checked."""
        if self.at_most:
            require_rank_at_most(op, x, int(self.rank))
        elif self.rank:
            op.shape(x, int(self.rank))
        if not self.unchecked or x.dtype in _TYPES[self.type.lower()]:
            return x
        return read_as(op, x, DataType.INT32 if self.type == "int32" else DataType.FLOAT32)


def builtin(
    ops: str | Mapping[str, str],
    ports: str,
    *,
    reads_values: bool = False,
    kind: str = "",
    roles: RoleRule | None = None,
    pure: bool = True,
    ignores_scales: bool = False,
) -> Callable[[RuleT], RuleT]:
    """Register the rule and the signature of the builtins in `ops`, which is as `kinds_of` takes it.

    `ports` reads `a:Real b:Real bias? -> sum:Real`. Types that are capitalised must be one and the same.
    `~` follows a type that the kernel does not check: it reads any other as int32 or float32.
    `?` marks a port as optional, `*` as any number, and `+` as one or more.
    `/1` gives an input's rank, and `/<=5` the greatest rank that the kernel takes.

    With `ignores_scales`, the kernels only move or compare a quantised tensor's stored integers.
    """
    signature = parse_signature(ports)
    checked = [(at, port) for at, port in enumerate(_Port.all_in(ports)) if port.rank or port.unchecked]

    def register(function: RuleT) -> RuleT:
        def decode(op: Op, *given: TensorType) -> Sequence[TensorType]:
            inputs, is_misread = list(given), False
            for index, port in checked:
                inputs[index] = port.admit(op, given[index])
                is_misread |= inputs[index] is not given[index]
            outputs = op.resolve(function(op, *inputs))
            if op.name in UNCHECKED and op.get("output_dtype"):
                *others, last = outputs
                outputs = [*others, written_as_stored(op, last)]
                is_misread |= outputs[-1] is not last
            if view := op.view:
                view.is_partial |= is_misread
                view.ignores_scales |= ignores_scales
                if op.name in _FUSING:
                    fuse_activation(op, view)
            return outputs

        for name, own_kind in kinds_of(ops, kind).items():
            own = signature._replace(attributes=_attributes(name))
            if name in UNCHECKED:
                own = own._replace(outputs=tuple(each._replace(types=frozenset()) for each in own.outputs))
            register_rule = rule(
                "tflite",
                name,
                reads_values=reads_values,
                signature=own,
                kind=own_kind,
                roles=roles,
                pure=pure and name not in STATEFUL,
            )
            is_plain = not (checked or ignores_scales or name in UNCHECKED or name in _FUSING)
            register_rule(function if is_plain else decode)
        return function

    return register


def parse_signature(ports: str) -> Signature:
    """A signature with no attributes, from the notation that `builtin` takes."""
    (inputs, input_count), (outputs, output_count) = map(_parameters, ports.split("->"))
    return Signature(0, inputs, outputs, {}, input_count, output_count)


def _parameters(text: str) -> tuple[tuple[Parameter, ...], tuple[int, int]]:
    parameters = []
    fewest = most = 0
    for name, type_, unchecked, mark, _, _ in _Port.all_in(text):
        types = _TYPES["any" if unchecked or not type_ else type_.lower()]
        parameter = Parameter(name, types, type_ if type_.istitle() else "")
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
    if op in STATEFUL:
        specs["variable_inputs"] = AttributeSpec(AttributeKind.INT, is_list=True)
        specs["intermediate_count"] = AttributeSpec(AttributeKind.INT)
    if op in TYPED_BY_OUTPUT or op in UNCHECKED:
        specs["output_dtype"] = AttributeSpec(AttributeKind.DTYPE)
    if op in ("READ_VARIABLE", "SELECT", "SELECT_V2"):
        specs["output_shape"] = AttributeSpec(AttributeKind.SHAPE)
    return specs


def result_dtype(op: Op, x: TensorType) -> DataType | None:
    """A float kernel gives its input's dtype. A quantised one may give another, which its output names."""
    stored: DataType | None = op.get("output_dtype", x.dtype)
    return stored if not x.dtype or (x.dtype in QUANTIZED and stored in QUANTIZED) else x.dtype


def require_rank_at_most(op: Op, x: TensorType, most: int) -> None:
    """Many kernels are written for a fixed number of axes, and pad smaller shapes to it."""
    if x.shape is not None and len(x.shape) > most:
        op.fail(Code.RANK_MISMATCH, "{} has rank {}, but the kernel takes at most {}", x, len(x.shape), most)


def require_dtype(op: Op, x: TensorType | None, *allowed: DataType | None) -> None:
    """Require an input, if present, to have a dtype that goes with the other inputs'."""
    if x and x.dtype and None not in allowed and x.dtype not in allowed:
        needed = " or ".join(map(str, allowed))
        op.fail(Code.DTYPE_MISMATCH, "{} is {}, but must be {} here", x, x.dtype, needed)


def require_elements(op: Op, x: TensorType, *dims: Dim, unless_empty: Sequence[Dim] = ()) -> None:
    """Require that none of `dims`, which are sizes of `x`, is 0. A 0 in `unless_empty` excuses it."""
    filled = all_of(at_least(dim, 1) for dim in dims)
    if filled is not True:
        excuses = (equal(dim, 0) for dim in unless_empty)
        op.require(any_of([filled, *excuses]), Code.SHAPE_MISMATCH, "{} may not be empty", x)


def unscaled(x: TensorType) -> TensorType:
    """`x` without its values if it may be quantised, since arithmetic acts on what they stand for."""
    return x.with_shape(x.shape) if x.dtype in QUANTIZED else x
