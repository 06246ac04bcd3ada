"""Turns each node's view into steps on the view's own operands, or else leaves the node foreign."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from schemagraph.inference.quantization import ParameterReader, agreed
from schemagraph.ir.constant import Constant
from schemagraph.ir.types import INTEGERS
from schemagraph.limits import checkpoint
from schemagraph.ops.types import NOTHING_KNOWN, TensorType, tensor
from schemagraph.ops.view import Operand, Result, View
from schemagraph.ops.views import Conv, ConvTranspose, Elementwise, MatMul
from schemagraph.ops.views.quantization import Conversion
from schemagraph.reports.layers.program import Program, Step
from schemagraph.reports.layers.records import formulas_in, has_record
from schemagraph.symbolic import UNKNOWN, Expr, symbols_of
from schemagraph.symbolic.expr import Atom

ABSORBING = (Conv, ConvTranspose, MatMul)
"""The views whose layers have an activation of their own."""


def decode(program: Program) -> None:
    """Replace each node's step by those of its view."""
    decoder = _Decoder(program)
    program.steps = [step for whole in program.steps for step in decoder.steps_of(whole)]


class _Incomplete(Exception):
    """A view does not say all that a backend needs."""


class _Decoder:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._index = program.index()
        self._explicit: dict[tuple[Any, ...], tuple[View, set[Atom]] | None] = {}
        self._first_with: dict[Atom | None, str] = {}
        """For each size that depends on data, the first tensor that has it as a dim."""
        program.quantizations = {
            name: each for name, each in program.quantizations.items() if self._type(name).dtype in INTEGERS
        }
        self._recorded = set(program.quantizations)
        reader = ParameterReader(program.types, self._stored)
        stated = {
            id(step): list(reader.statements(step.wired_node(), step.view.scaled))
            for step in program.steps
            if step.view and step.view.scaled
        }
        program.quantizations |= agreed(each for statements in stated.values() for each in statements)
        self._has_own_scales = {
            key: all(name in program.quantizations for name, _ in statements)
            for key, statements in stated.items()
        }
        """For each step that is given scales as inputs, whether they have all become its tensors' own."""

    def _type(self, name: str) -> TensorType:
        return self._program.types.get(name, NOTHING_KNOWN)

    def _stored(self, name: str) -> Constant | None:
        """The stored constant that a tensor is, or is a copy of."""
        while name in self._index.producers:
            step = self._index.nodes[self._index.producers[name]]
            if not (step.view and step.view.kind == "identity" and name == step.outputs[0]):
                return None
            name = step.inputs[0]
        return self._program.stored.get(name)

    def steps_of(self, whole: Step) -> Sequence[Step]:
        checkpoint()
        steps = self._steps_of_view(whole) or [replace(whole, view=None)]
        for name in whole.outputs:
            for dim in self._type(name).shape or ():
                if isinstance(dim, Expr):
                    self._first_with.setdefault(dim.atom, name)
        return steps

    def _steps_of_view(self, whole: Step) -> Sequence[Step]:
        """None at all unless the view describes every output that is used."""
        steps: list[Step] = []
        with suppress(_Incomplete):
            if whole.view and self._follows_scales(whole, whole.view):
                self._add(whole, whole.view, steps, {})
                described = {name for step in steps for name in step.outputs}
                if not any(self._is_used(name) for name in whole.outputs if name not in described):
                    return steps
        return ()

    def _follows_scales(self, whole: Step, view: View) -> bool:
        program = self._program
        node = whole.node._replace(inputs=whole.inputs, outputs=whole.outputs)
        return program.dialect.semantics.follows_scales(node, view, program.types, program.quantizations)

    def _is_used(self, name: str) -> bool:
        return name in self._index.consumers or name in self._index.outputs

    def _add(
        self, whole: Step, view: View, steps: list[Step], nested: dict[View, tuple[str, ...]]
    ) -> tuple[str, ...]:
        """Add the steps of `view`, after those of the views nested in it. Returns its results' names."""

        def name_of(operand: Operand) -> str:
            if isinstance(operand, View):
                source, index = (
                    (operand.source, operand.index) if isinstance(operand, Result) else (operand, 0)
                )
                if source not in nested:
                    nested[source] = self._add(whole, source, steps, nested)
                return nested[source][index]
            return whole.inputs[operand] if operand is not None and operand < len(whole.node.inputs) else ""

        count = len(whole.node.inputs)
        names = {operand: name_of(operand) for operand in view.positions(count)}
        if names and not next(iter(names.values())):  # As when a function gives back an input that it lacks.
            raise _Incomplete
        outputs = self._result_names(whole, view, next(iter(names.values()), ""))
        explicit, symbols = self._made_explicit(
            view, [names[each] for each in view.positions(count)], outputs
        )
        inputs = [names[each] for each in explicit.positions(count)]
        step = Step(whole.node, whole.node_ids, _trimmed(inputs), _trimmed(outputs), explicit)
        if not self._first_with.keys() >= symbols:
            raise _Incomplete
        step.sized_by = tuple(sorted({self._first_with[atom] for atom in symbols}))
        self._set_quantized(whole, view, step)
        steps += self._with_activation(step, view)
        for sibling in view.siblings:
            name_of(sibling)
        return outputs

    def _result_names(self, whole: Step, view: View, source: str) -> tuple[str, ...]:
        is_nested, positions = view is not whole.view, view.results
        assert view.types or not is_nested, "a nested view must be given its types"
        if positions is None:
            positions = (
                [None] * len(view.types or ())
                if is_nested
                else range(view.result_count or len(whole.outputs))
            )
        names = [whole.outputs[at] if at is not None and at < len(whole.outputs) else "" for at in positions]
        if not is_nested:
            return tuple(names)
        label = f"{whole.id}/{view.kind or 'operand'}"
        return tuple(name or self._new_tensor(label, x, source) for name, x in zip(names, view.types or ()))

    def _new_tensor(self, label: str, type_: TensorType, source: str) -> str:
        """A nested view's result, which keeps the quantization of `source` if it keeps its dtype."""
        program = self._program
        name = program.new_tensor(label, type_.map_dims(program.facts.simplify))
        if (quantization := program.quantizations.get(source)) and type_.dtype is self._type(source).dtype:
            if len(quantization.scales) > 1:
                raise _Incomplete
            program.quantizations[name] = quantization
            self._recorded.update([name] if source in self._recorded else [])
        return name

    def _made_explicit(
        self, view: View, inputs: Sequence[str], outputs: Sequence[str]
    ) -> tuple[View, set[Atom]]:
        """The explicit view, and the sizes in it that depend on data."""
        operands = [self._type(name) if name else None for name in inputs]
        results = list(map(self._type, outputs))
        key = (view, *operands, *results)
        if key not in self._explicit:
            self._explicit[key] = _explicit(view, operands, results, outputs)
        if (found := self._explicit[key]) is None:
            raise _Incomplete
        return found

    def _set_quantized(self, whole: Step, view: View, step: Step) -> None:
        if view.scaled:
            step.quantized = self._has_own_scales[id(whole)]
            if isinstance(view, Conversion):  # It can keep its scale and zero point as operands.
                step.inputs = step.inputs[:1] if step.quantized else step.inputs
            elif not step.quantized:
                raise _Incomplete
        elif not self._recorded.isdisjoint((*step.inputs, *step.outputs)):
            step.quantized = not view.ignores_scales or self._has_one_scale(step)

    def _has_one_scale(self, step: Step) -> bool:
        """Whether a step's results, and the operands that it takes their elements from, share a scale."""
        quantizations, dtype = self._program.quantizations, self._type(step.outputs[0]).dtype
        sources = [name for name in step.inputs if name in quantizations or self._type(name).dtype is dtype]
        ends = {(quantizations.get(name), self._type(name).dtype) for name in (*sources, *step.outputs)}
        shared, _ = ends.pop()
        return bool(sources and not ends and shared and len(shared.scales) == 1)

    def _with_activation(self, step: Step, view: View) -> Iterator[Step]:
        """Only a convolution or a matrix product keeps its activation. Any other's becomes a step."""
        yield step
        if not view.activation or isinstance(view, ABSORBING):
            step.activation = view.activation
            return
        program, result = self._program, step.outputs[0]
        x = program.types[result]
        before = program.new_tensor(f"{step.id}/{view.kind}", tensor(x.dtype, x.shape))
        if result in program.quantizations:
            program.quantizations[before] = program.quantizations[result]
        activation = Elementwise(*view.activation)
        step.outputs = (before, *step.outputs[1:])
        yield replace(step, inputs=(before,), outputs=(result,), view=activation, merged=[])


def _trimmed(names: Sequence[str]) -> tuple[str, ...]:
    """Without the empty names at the end."""
    end = len(names)
    while end and not names[end - 1]:
        end -= 1
    return tuple(names[:end])


def _explicit(
    view: View, operands: Sequence[TensorType | None], results: Sequence[TensorType], names: Sequence[str]
) -> tuple[View, set[Atom]] | None:
    """None unless every size is known that the view has, or that it needs of its results."""
    if view.is_partial or not has_record(view) or any(x and x.contents for x in operands):
        return None
    explicit = view.explicit(operands, results)
    shaped = [x for x, name in zip(results, names) if name] if view.NEEDS_RESULT_SHAPE else []
    sizes = [*formulas_in(explicit), *(dim for x in shaped for dim in x.shape or ())]
    if explicit.is_partial or UNKNOWN in sizes or any(x.shape is None for x in shaped):
        return None
    return explicit, {atom for dim in sizes for atom in symbols_of(dim) if atom.low <= 0}
