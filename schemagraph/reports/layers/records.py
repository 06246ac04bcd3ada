"""Turns steps into `Layer` records. An op's record takes its fields from the view of the same name."""

from collections.abc import Iterator, Sequence
from typing import Any

from schemagraph.inference.declared import to_dim, to_info
from schemagraph.ir import layer
from schemagraph.ir.base import Model
from schemagraph.ir.layer import OP_FIELDS, Layer
from schemagraph.ir.types import TensorInfo
from schemagraph.ops.view import View
from schemagraph.ops.views import Window
from schemagraph.reports.layers.program import Program, Step
from schemagraph.symbolic import Expr

_RECORDS: dict[str, type[Model]] = {record.__name__: record for record in OP_FIELDS} | {
    "Window": layer.Window
}


def _record_of(view: View | Window) -> type[Model] | None:
    """A user's view has the record of the view that it extends, and none if it extends only `View`."""
    return next((_RECORDS[each.__name__] for each in type(view).__mro__ if each.__name__ in _RECORDS), None)


def has_record(view: View) -> bool:
    return _record_of(view) is not None


def _fields_of(view: View | Window) -> dict[str, Any]:
    record = _record_of(view)
    return {name: getattr(view, name) for name in record.model_fields} if record else {}


def formulas_in(value: Any) -> Iterator[Expr]:
    """The sizes that are not numbers in a view, or in one of its fields."""
    if isinstance(value, Expr):
        yield value
    elif isinstance(value, View | Window):
        for field in _fields_of(value).values():
            yield from formulas_in(field)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from formulas_in(item)


class Recorder:
    """Makes the records of one program. Steps that share a view share its record."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._ops: dict[View, Model] = {}

    def layer(self, step: Step) -> Layer:
        op = self._op(step.view) if step.view else layer.Foreign.trusted(node=step.node)
        activation = step.activation and layer.Elementwise.trusted(**step.activation._asdict())
        fields: dict[str, Any] = {OP_FIELDS[type(op)]: op}
        return Layer(
            step.all_node_ids() if step.merged else step.node_ids,
            step.inputs,
            step.outputs,
            activation,
            step.quantized,
            **fields,
        )

    def tensor(self, name: str) -> TensorInfo:
        program = self._program
        info = to_info(program.types[name])
        domain, layout = program.roles.get(name, (info.domain, ""))
        return info._replace(
            name=name,
            domain=domain,
            layout=layout,
            quantization=program.quantizations.get(name),
            declared=name in program.declared,
        )

    def _op(self, view: View) -> Model:
        if view not in self._ops:
            self._ops[view] = self._converted(view)
        return self._ops[view]

    def _converted(self, value: Any) -> Any:
        if isinstance(value, View | Window) and (record := _record_of(value)):
            return record.trusted(**{name: self._converted(each) for name, each in _fields_of(value).items()})
        if isinstance(value, Sequence) and not isinstance(value, str):
            return tuple(map(self._converted, value))
        return to_dim(self._program.facts.simplify(value)) if isinstance(value, Expr) else value
