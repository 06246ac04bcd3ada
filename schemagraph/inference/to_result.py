"""Makes an `InferenceResult`, in which expressions are text, from a finished pass."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from schemagraph.inference.binding import Binder
from schemagraph.inference.constraints import as_constraints
from schemagraph.inference.declared import to_dim, to_info
from schemagraph.inference.domains import RoleFinder
from schemagraph.inference.engine import Pass
from schemagraph.inference.inputs import Inputs
from schemagraph.inference.quantization import find_quantizations
from schemagraph.inference.result import InferenceResult
from schemagraph.inference.state import Requirement
from schemagraph.inference.tensors import Tensors
from schemagraph.ir.findings import by_node
from schemagraph.ir.inference import Symbol, Unknown
from schemagraph.ir.types import Shape, TensorInfo
from schemagraph.ops.types import Dims
from schemagraph.symbolic import UNKNOWN, Dim, symbols_of
from schemagraph.symbolic.expr import Atom


def make_result(
    done: Pass,
    inputs: Inputs,
    proved: Mapping[str, int],
    requirements: Sequence[Requirement],
    limits: Sequence[Requirement],
    infer_again: Callable[[Mapping[str, int]], InferenceResult],
) -> InferenceResult:
    """`proved` has the proved type's number for each tensor that the file's claims say more of."""
    parsed: dict[str, Any] = {str(each.condition): each.condition for each in requirements}
    unranked = [name for name, type_ in inputs.types.items() if not type_.is_whole]
    tensors = _tensors(done, inputs, proved, _DimTexts(parsed))
    in_use = {atom for meaning in parsed.values() for atom in meaning.symbols}
    limits = [
        each for each in limits if all(atom.low > 0 or atom in in_use for atom in each.condition.symbols)
    ]
    parsed |= {str(each.condition): each.condition for each in limits}
    return InferenceResult(
        tensors=tensors,
        constraints=as_constraints(requirements),
        errors=by_node(done.findings.errors),
        warnings=by_node(done.findings.warnings),
        symbols=_symbols(done, inputs, in_use),
        unknowns=(
            *(Unknown(name, "", "the model does not give this input's rank") for name in unranked),
            *dict.fromkeys(done.findings.unknowns),
        ),
        inputs=tuple(inputs.types),
        outputs=tuple([info.name for info in done.frame.graph.outputs]),
        exact_while=as_constraints(limits),
        infer_again=infer_again,
        binder=Binder(parsed),
    )


class _DimTexts(dict[Dim, int | str | None]):
    """Caches each dim's text, and records in `parsed` the expression that each text stands for."""

    def __init__(self, parsed: dict[str, Any]) -> None:
        self._parsed = parsed

    def __missing__(self, dim: Dim) -> int | str | None:
        text = self[dim] = to_dim(dim)
        if isinstance(text, str):
            self._parsed[text] = dim
        return text

    def of(self, dims: Dims | None) -> Shape | None:
        return None if dims is None else tuple(map(self.__getitem__, dims))


def _tensors(done: Pass, inputs: Inputs, proved: Mapping[str, int], texts: _DimTexts) -> Tensors:
    table, found = done.model.table, done.frame.tensors
    numbers = dict(zip(found, map(table.valueless.__getitem__, found.values())))
    del numbers[""]
    infos = {
        number: to_info(done.simplified(table.types[number]), texts.of) for number in set(numbers.values())
    }
    # Inputs keep their own symbols, even those that constraints settle, so that callers can bind them.
    special = {name: to_info(type_, texts.of) for name, type_ in inputs.types.items()}
    special |= {
        name: infos[numbers[name]]._replace(declared=True)
        for name, number in proved.items()
        if numbers[name] != table.valueless[number]
    }
    distinct: dict[TensorInfo, int] = {}
    for name, info in special.items():
        numbers[name] = distinct.setdefault(info, -1 - len(distinct))
        infos[numbers[name]] = info
    numbers.pop("", None)
    scope, dialect = done.findings.scopes[-1], done.model.dialect
    roles = partial(RoleFinder(dialect, table.types).roles, scope)
    return Tensors(numbers, infos, roles, partial(find_quantizations, scope, table.types, dialect))


def _symbols(done: Pass, inputs: Inputs, in_use: set[Atom]) -> tuple[Symbol, ...]:
    """The inputs' symbols, then those that depend on data and that a shape or a bound mentions."""
    declared = {name: original for original, name in inputs.names.items() if original != name}
    from_data = []
    for atom, (_, node_id, at_most) in reversed(done.model.fresh.items()):
        if atom in in_use:
            at_most = done.facts.simplify(at_most)
            in_use |= symbols_of(at_most)
            from_data.append(Symbol(atom.args[0], node_id, "" if at_most is UNKNOWN else str(at_most)))
    return (*(Symbol(name, declared_as=declared.get(name, "")) for name in inputs.symbols), *from_data[::-1])
