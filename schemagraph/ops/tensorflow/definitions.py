"""What TensorFlow's registry says of each op. A node's attributes give its dtypes and lists' lengths."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

from schemagraph.ir.graph import Node
from schemagraph.ir.types import DataType
from schemagraph.ops.signature import UNBOUNDED, AttributeSpec, Parameter, Signature
from schemagraph.tables.tensorflow import OPS


class Argument(NamedTuple):
    """An input or output, which may be a list of tensors."""

    name: str
    type_attribute: str
    """Holds its dtype, or the dtype of each of its tensors."""
    dtype: DataType | None
    """Its dtype, if that is fixed."""
    count_attribute: str
    is_list: bool
    is_reference: bool
    """True if it is a TensorFlow 1 variable itself, and not a value read from one."""

    def length(self, attribute: Callable[[str], Any]) -> int | None:
        """How many tensors it stands for. None if the attribute that says so is missing or malformed."""
        if not self.is_list:
            return 1
        value = attribute(self.count_attribute or self.type_attribute)
        if self.count_attribute:
            return value if type(value) is int and value >= 0 else None
        return len(value) if type(value) is tuple else None

    def dtypes(self, attribute: Callable[[str], Any]) -> Sequence[DataType | None]:
        """The dtype of each of its tensors, given attributes that meet the signature."""
        value: Any = self.dtype or attribute(self.type_attribute)
        return value if type(value) is tuple else [value] * (self.length(attribute) or 0)


class AttributeRange(NamedTuple):
    """What an attribute's value is limited to."""

    name: str
    allowed: tuple[Any, ...] | None
    minimum: int | None
    """Of a number, or of the length of a list."""


class Definition(NamedTuple):
    """One op."""

    inputs: tuple[Argument, ...]
    outputs: tuple[Argument, ...]
    attributes: dict[str, AttributeSpec]
    defaults: dict[str, Any]
    ranges: tuple[AttributeRange, ...]
    removed_in: int
    """The first version of GraphDef that may not use it, or 0."""

    def attributes_of(self, node: Node) -> Callable[[str], Any]:
        """Gives the value of each of a node's attributes, or its default."""
        return lambda name: node.attribute(name, self.defaults.get(name))

    def per_tensor(self, arguments: Sequence[Argument], node: Node) -> list[Argument]:
        """The argument that each of a node's inputs, or each of its outputs, belongs to."""
        most, attribute = max(len(node.inputs), len(node.outputs)), self.attributes_of(node)
        return [each for each in arguments for _ in range(min(each.length(attribute) or 0, most))]

    @property
    def signature(self) -> Signature:
        """What can be checked in any framework's terms. Runtimes ignore attributes that they do not know."""
        inputs, outputs = _parameters(self.inputs), _parameters(self.outputs)
        counts = _count(self.inputs), _count(self.outputs)
        scratch = next((at for at, each in enumerate(outputs) if each.name == "reserve_space_3"), UNBOUNDED)
        return Signature(
            0, inputs, outputs, self.attributes, *counts, open_attributes=True, scratch_from=scratch
        )


@cache
def _known(op: str) -> Definition:
    inputs, outputs, listed, removed_in = OPS[op]
    attributes, ranges = {}, []
    for name, kind, is_list, required, default, allowed, minimum in listed:
        if kind == "dtype" and default:
            default = tuple(map(DataType, default)) if is_list else DataType(default)
        attributes[name] = AttributeSpec(kind, is_list, required, default)
        if allowed or minimum is not None:
            ranges.append(AttributeRange(name, allowed, minimum))

    def argument(
        name: str, typed_by: str, dtype: str | None, counted_by: str, is_reference: bool
    ) -> Argument:
        is_list = bool(counted_by or (typed_by and attributes[typed_by].is_list))
        return Argument(name, typed_by, DataType(dtype) if dtype else None, counted_by, is_list, is_reference)

    return Definition(
        tuple([argument(*each) for each in inputs]),
        tuple([argument(*each) for each in outputs]),
        attributes,
        {name: spec.default for name, spec in attributes.items()},
        tuple(ranges),
        removed_in,
    )


def definition(op: str) -> Definition | None:
    """None for a custom op."""
    return _known(op) if op in OPS else None


def argument_prefix(attribute: str, index: int) -> str:
    """The attribute `f.0.T` is the value of `T` for the first function in `f`. No op's own name has a dot."""
    return f"{attribute}.{index}."


def _parameters(arguments: Sequence[Argument]) -> tuple[Parameter, ...]:
    """A list may come anywhere, so the last parameter stands for the first list and all that follows it."""
    parameters = []
    for argument in arguments:
        parameters.append(Parameter(argument.name, arity="variadic" if argument.is_list else "single"))
        if argument.is_list:
            break
    return tuple(parameters)


def _count(arguments: Sequence[Argument]) -> tuple[int, int]:
    singles = sum(not each.is_list for each in arguments)
    return singles, singles if singles == len(arguments) else UNBOUNDED
