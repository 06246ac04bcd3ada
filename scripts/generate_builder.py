"""The builder's typed methods, one for each ONNX op, from the signatures that validation uses."""

import keyword
from collections.abc import Iterator

from schemagraph.ops.onnx.dialect.editing import OnnxEditing
from schemagraph.ops.signature import UNBOUNDED, AttributeSpec, Signature
from schemagraph.tables.onnx import SIGNATURES
from schemagraph.transform.naming import snake_case
from schemagraph.transform.onnx.adapters import OLDEST_OPSET

HEADER = '''"""The builder's methods, generated from ONNX's op signatures. Do not edit."""
from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, overload

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, DTypeLike

    from schemagraph.ir.graph import Graph
    from schemagraph.ir.types import TensorInfo
    from schemagraph.transform.builder.values import Operand, Value


class OnnxMethods:
    """An argument that is None is left out of the node, so that the op's default applies."""

    def _onnx(
        self, op: str, domain: str, inputs: tuple[Any, ...], named: dict[str, Any], name: str | None,
        count: int | None,
    ) -> tuple[Value, ...]:
        raise NotImplementedError
'''
DOMAINS = ("", "ai.onnx.ml")
WRITTEN_BY_HAND = {"Constant"}
PYTHON_TYPES = {"int": "int", "float": "float", "string": "str", "tensor": "ArrayLike", "graph": "Graph"}


def python_name(name: str) -> str:
    name = snake_case(name, OnnxEditing.unsplit_words)
    return f"{name}_" if keyword.iskeyword(name) else name


def annotation(name: str, spec: AttributeSpec) -> str:
    item = PYTHON_TYPES.get(spec.kind or "", "TensorInfo")
    if OnnxEditing().names_dtype(name, spec.kind):
        item = "int | DTypeLike"
    return f"Sequence[{item}]" if spec.is_list else item


def method(domain: str, op: str, versions: list[Signature]) -> Iterator[str]:
    newest = versions[-1]
    # What was an attribute and is now an input goes by name, so that one call suits every opset.
    attributes = {name: spec for each in versions for name, spec in each.attributes.items()}
    parameters, positional, named = ["self"], [], {}
    for index, each in enumerate(newest.inputs):
        local = python_name(each.name)
        later = [other.arity for other in newest.inputs[index + 1 :]]
        if each.arity == "variadic":
            parameters.append(f"*{local}: Operand")
            positional.append(f"*{local}")
            continue
        if each.arity == "optional":
            parameters.append(f"{local}: Operand | None" + ("" if "single" in later else " = None"))
        else:
            parameters.append(f"{local}: Operand")
        has_moved = any(each.name in [other.name for other in old.inputs[:index]] for old in versions)
        if attributes.pop(local, None) or has_moved or named:
            named[local] = local
        else:
            positional.append(local)
    if not any(each.startswith("*") for each in parameters):
        parameters.append("*")
    for name, spec in attributes.items():
        local = python_name(name)
        required = name in newest.attributes and all(
            each.attributes.get(name, spec).required for each in versions
        )
        parameters.append(f"{local}: {annotation(name, spec)}" + ("" if required else " | None = None"))
        named[name] = local
    parameters.append("name: str | None = None")
    fewest, most = newest.output_count
    inputs = "".join(f"{each}, " for each in positional)
    keywords = ", ".join(f"{name!r}: {local}" for name, local in named.items())
    count = "None" if fewest == most else "outputs"
    call = f"self._onnx({op!r}, {domain!r}, ({inputs}), {{{keywords}}}, name, {count})"
    start = f"    def {python_name(op)}({', '.join(parameters)}"
    if fewest == most:
        yield f"{start}) -> {'Value' if most == 1 else 'tuple[Value, ...]'}:"
        body = [f"return {call}{'[0]' * (most == 1)}"]
    elif fewest == 1 and most < UNBOUNDED:
        yield f"    @overload\n{start}, outputs: None = None) -> Value: ..."
        yield f"    @overload\n{start}, outputs: int) -> tuple[Value, ...]: ..."
        yield f"{start}, outputs: int | None = None) -> Value | tuple[Value, ...]:"
        body = [f"values = {call}", "return values[0] if outputs is None else values"]
    else:
        yield f"{start}, outputs: int | None = None) -> tuple[Value, ...]:"
        body = [f"return {call}"]
    yield from (f"        {line}" for line in (docstring(op, newest), *body))


def docstring(op: str, newest: Signature) -> str:
    defaults = ", ".join(
        f"{python_name(name)}={spec.default:g}"
        if isinstance(spec.default, float)
        else f"{python_name(name)}={spec.default!r}"
        for name, spec in newest.attributes.items()
        if spec.default is not None
    )
    outputs = ", ".join(each.name for each in newest.outputs)
    return f'"""ONNX\'s {op}, which gives {outputs}.{f" By default {defaults}." if defaults else ""}"""'


def files() -> dict[str, str]:
    lines = [HEADER]
    for (domain, op), signatures in sorted(SIGNATURES.items()):
        usable = [
            each
            for each, following in zip(signatures, (*signatures[1:], None))
            if not (each.removed or each.open_attributes)
            and (domain or following is None or following.since > OLDEST_OPSET)
        ]
        if usable and domain in DOMAINS and op not in WRITTEN_BY_HAND:
            lines += [*method(domain, op, usable), ""]
    return {"generated/schemagraph/tables/onnx_methods.py": "\n".join(lines)}
