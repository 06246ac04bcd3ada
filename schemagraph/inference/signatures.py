"""Checks a node against its op's signature."""

from collections.abc import Iterator, Sequence
from itertools import chain, repeat
from typing import Any

from schemagraph.exceptions import suggest
from schemagraph.ir.codes import Code
from schemagraph.ir.errors import CountFault, OpError, ParameterFault, PortFault
from schemagraph.ir.graph import Attribute, AttributeKind, Node
from schemagraph.ir.types import DataType
from schemagraph.ops.signature import UNBOUNDED, AttributeSpec, Parameter, Signature
from schemagraph.ops.types import TensorType

TypeNames = Sequence[str | None]
"""For each input its `type_name`: None when unknown, and empty when the input is skipped."""


def attribute_values(node: Node, signature: Signature | None) -> dict[str, Any]:
    """The node's attributes over the signature's defaults."""
    values = {}
    for name, spec in signature.attributes.items() if signature else ():
        if spec.default is not None:
            values[name] = spec.default
    for attribute in node.attributes:
        values[attribute.name] = attribute.value
    return values


def check_signature(node: Node, signature: Signature, types: TypeNames) -> list[OpError]:
    """Every way in which the node breaks the signature, whether or not the runtime minds."""
    return [*check_ports(node, signature, types), *_check_attributes(node, signature)]


def check_ports(node: Node, signature: Signature, types: TypeNames) -> list[OpError]:
    """The faults in the number of inputs and outputs, or failing that in the inputs' types."""
    (fewest_in, most_in), (fewest_out, most_out) = signature.input_count, signature.output_count
    if fewest_in <= len(types) <= most_in and fewest_out <= len(node.outputs) <= most_out:
        return list(_check_inputs(node, signature, types)) if types else []
    return list(_check_counts(node, signature))


def check_attributes(node: Node, signature: Signature) -> list[OpError]:
    """The attributes that are missing, unknown, repeated or of the wrong type, where the runtime minds."""
    if not node.attributes and not signature.attributes:
        return []
    return [error for error in _check_attributes(node, signature) if error.code not in signature.unenforced]


def _check_counts(node: Node, signature: Signature) -> Iterator[OpError]:
    fewest, most = signature.input_count
    if not fewest <= (actual := len(node.inputs)) <= most:
        reason = f"{node.op} takes {_amount(fewest, most, 'input')}, but has {actual}"
        yield OpError(
            Code.INPUT_COUNT, reason, input_count=CountFault(fewest if actual < fewest else most, actual)
        )
    fewest, most = signature.output_count
    if not fewest <= (actual := len(node.outputs)) <= most:
        reason = f"{node.op} gives {_amount(fewest, most, 'output')}, but has {actual}"
        yield OpError(
            Code.OUTPUT_COUNT, reason, output_count=CountFault(fewest if actual < fewest else most, actual)
        )


def _amount(fewest: int, most: int, noun: str) -> str:
    number = (
        f"at least {fewest}" if most == UNBOUNDED else f"{fewest} to {most}" if fewest < most else str(most)
    )
    return f"{number} {noun}{'' if number.endswith(' 1') or number == '1' else 's'}"


def _parameter(parameters: Sequence[Parameter], index: int) -> Parameter:
    if index < len(parameters):
        return parameters[index]
    return parameters[-1] if parameters else Parameter("", arity="variadic")


def _check_inputs(node: Node, signature: Signature, types: TypeNames) -> Iterator[OpError]:
    bound: dict[str, int] = {}
    parameters = chain(signature.inputs, repeat(_parameter(signature.inputs, UNBOUNDED)))
    for index, (given, parameter, name) in enumerate(zip(types, parameters, node.inputs)):
        if given == "" and parameter.arity != "optional":
            reason = f"input {index} ({parameter.name}) is required, but is left empty"
            yield OpError(Code.MISSING_INPUT, reason, input=PortFault(index))
        elif given and parameter.types and given not in parameter.types:
            supported = ", ".join(sorted(parameter.types))
            reason = f"input {index} {name!r} is {given}, but {node.op} takes {supported}"
            yield OpError(Code.DTYPE_MISMATCH, reason, input=PortFault(index, name, str(given), supported))
        elif (
            given
            and parameter.variable
            and types[first := bound.setdefault(parameter.variable, index)] != given
        ):
            other = f"input {first} {node.inputs[first]!r} is {types[first]}"
            reason = f"input {index} {name!r} is {given}, but {other}"
            yield OpError(
                Code.DTYPE_MISMATCH, reason, input=PortFault(index, name, str(given), str(types[first]))
            )


def _check_attributes(node: Node, signature: Signature) -> Iterator[OpError]:
    seen = set()
    for attribute in node.attributes:
        name, spec = attribute.name, signature.attributes.get(attribute.name)
        if name in seen:
            yield OpError(Code.BAD_ATTRIBUTE, f"attribute {name!r} is given twice", _fault(attribute))
        elif spec is None:
            # Runtimes keep notes of their own under names that start with underscores.
            if not signature.open_attributes and not name.startswith("__"):
                reason = f"{node.op} has no attribute {name!r}{suggest(name, signature.attributes)}"
                yield OpError(Code.UNKNOWN_ATTRIBUTE, reason, _fault(attribute))
        elif not _fits(attribute, spec):
            given, wanted = (f"{'list of ' * each.is_list}{each.kind}" for each in (attribute, spec))
            reason = f"attribute {name!r} is of type {given}, but must be of type {wanted}"
            yield OpError(Code.BAD_ATTRIBUTE, reason, _fault(attribute, wanted))
        seen.add(name)
    for name, spec in signature.attributes.items():
        if spec.required and name not in seen:
            yield OpError(Code.MISSING_ATTRIBUTE, f"attribute {name!r} is required", ParameterFault(name))


def _fits(attribute: Attribute, spec: AttributeSpec) -> bool:
    if spec.kind is None or (spec.kind == attribute.kind and spec.is_list == attribute.is_list):
        return True
    kind = AttributeKind.STRING if attribute.kind is AttributeKind.BYTES else attribute.kind
    return spec.is_list == attribute.is_list and (kind == spec.kind or attribute.value == ())


def _fault(attribute: Attribute, supported: str = "") -> ParameterFault:
    return ParameterFault(attribute.name, "" if attribute.tensors else str(attribute.value)[:200], supported)


def types_by_signature(node: Node, signature: Signature | None, types: TypeNames) -> list[TensorType]:
    """The outputs' dtypes, where the signature alone settles them."""
    if signature is None:
        return [TensorType()] * len(node.outputs)
    bound = {
        _parameter(signature.inputs, index).variable: given for index, given in enumerate(types) if given
    }
    outputs = []
    for index in range(len(node.outputs)):
        parameter = _parameter(signature.outputs, index)
        name = (
            min(parameter.types)
            if len(parameter.types) == 1
            else parameter.variable and bound.get(parameter.variable)
        )
        outputs.append(TensorType(DataType(name) if name and name in DataType.__members__.values() else None))
    return outputs


def check_outputs(node: Node, signature: Signature, outputs: Sequence[TensorType]) -> list[OpError]:
    """The outputs whose types the op cannot give, as when a Cast names a type that its opset lacks."""
    if len(outputs) == 1 and signature.outputs and outputs[0].dtype in signature.outputs[0].types:
        return []
    errors = []
    for index, output in enumerate(outputs):
        allowed = _parameter(signature.outputs, index).types
        if (
            allowed
            and output.contents is None
            and output.dtype
            and output.dtype not in allowed
            and node.outputs[index]
        ):
            name, supported = node.outputs[index], ", ".join(sorted(allowed))
            reason = f"output {index} {name!r} would be {output.dtype}, but {node.op} gives {supported}"
            errors.append(
                OpError(
                    Code.DTYPE_MISMATCH, reason, output=PortFault(index, name, str(output.dtype), supported)
                )
            )
    return errors
