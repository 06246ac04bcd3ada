"""Makes a node of a builder call: binds its arguments to the op's signature, and counts its outputs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from schemagraph.exceptions import GraphError
from schemagraph.ir.graph import Node
from schemagraph.ir.types import DataType
from schemagraph.ops.signature import Parameter, Signature
from schemagraph.transform.builder.literals import as_attribute, as_constant, fitting_dtype
from schemagraph.transform.builder.values import Owner, Value
from schemagraph.transform.naming import snake_case


def holds_values(operand: Any) -> bool:
    return isinstance(operand, list | tuple) and any(isinstance(item, Value) for item in operand)


def make_call(
    builder: Owner,
    op: str,
    domain: str,
    operands: Sequence[Any],
    keywords: Mapping[str, Any],
    name: str | None,
    count: int | None,
) -> Node:
    """The node for one call. Its literals are now constants of the graph."""
    draft = builder.draft
    version = draft.version(domain)
    signature = draft.dialect.signature(domain, op, version)
    inputs, values = _bound(op, signature, operands, keywords)
    if signature:
        count = draft.editing.complete_call(op, signature, inputs, values, count)
    if count is None:  # Where every output is optional, as in an LSTM, all are wanted.
        count = signature.output_count[0] or len(signature.outputs) if signature else 1
    specs = signature.attributes if signature else {}
    attributes = tuple(
        as_attribute(key, value, specs.get(key), draft.editing) for key, value in values.items()
    )
    name = draft.node_name(name or snake_case(op, draft.editing.unsplit_words))
    tensors = _tensors(builder, name, signature, inputs)
    return Node(name, op, tensors, draft.output_names(name, count), attributes, domain, version)


def _bound(
    op: str, signature: Signature | None, operands: Sequence[Any], keywords: Mapping[str, Any]
) -> tuple[list[Any], dict[str, Any]]:
    """The inputs in order, and the attributes. A keyword is whichever it is at this opset."""
    inputs = list(operands)
    values = {key: value for key, value in keywords.items() if value is not None}
    parameters = signature.inputs if signature else ()
    is_variadic = bool(parameters) and parameters[-1].arity == "variadic"
    if is_variadic and len(inputs) == len(parameters) and holds_values(inputs[-1]):
        inputs[-1:] = inputs[-1]
    for index, parameter in enumerate(parameters):
        key = parameter.name if parameter.name in values else parameter.name.lower()
        if signature and key in values and key not in signature.attributes:
            inputs += [None] * (index + 1 - len(inputs))
            if inputs[index] is not None:
                raise GraphError(f"{op} is given {parameter.name!r} twice")
            inputs[index] = values.pop(key)
    fewest = signature.input_count[0] if signature else 0
    while len(inputs) > fewest and inputs[-1] is None:
        inputs.pop()
    return inputs, values


def _tensors(
    builder: Owner, node_name: str, signature: Signature | None, inputs: list[Any]
) -> tuple[str, ...]:
    """Each input's tensor. Literals take the type of the values that share their type variable."""
    listed = signature.inputs if signature and signature.inputs else (Parameter("input"),)
    parameters = [listed[min(index, len(listed) - 1)] for index in range(len(inputs))]
    inputs = [builder.vector(each) if holds_values(each) else each for each in inputs]
    tensors = [builder.tensor_of(each) if isinstance(each, Value) else "" for each in inputs]
    literals: dict[str | int, list[int]] = {}
    for index, (parameter, given) in enumerate(zip(parameters, inputs)):
        if given is not None and not isinstance(given, Value):
            literals.setdefault(parameter.variable or index, []).append(index)
    if not literals:
        return tuple(tensors)
    dtypes = [each.dtype if isinstance(each, Value) else None for each in inputs]
    bound: dict[str | int, DataType] = {
        parameter.variable: dtype for parameter, dtype in zip(parameters, dtypes) if dtype
    }
    for variable, indices in literals.items():
        parameter = parameters[indices[0]]
        try:
            dtype = bound.get(variable) or fitting_dtype(
                [inputs[at] for at in indices], parameter.types, dtypes
            )
            for index in indices:
                parameter = parameters[index]
                constant = as_constant(inputs[index], dtype)
                tensors[index] = builder.draft.literal(constant, f"{node_name}/{parameter.name.lower()}")
        except GraphError as error:
            raise GraphError(f"input {parameter.name!r} of {node_name!r}: {error}") from None
    return tuple(tensors)
