"""Branches and loops."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Op, TensorType
from schemagraph.ops.kernels.joining import by_test, join
from schemagraph.ops.op import Body, Trace
from schemagraph.symbolic import (
    UNDECIDED,
    UNKNOWN,
    Condition,
    Dim,
    Expr,
    Truth,
    all_of,
    any_of,
    at_least,
    choose,
    equal,
    floordiv,
    follows_from_inputs,
    less,
    maximum,
    minimum,
    negate,
    solver,
    substitute,
    symbols_of,
)
from schemagraph.symbolic.conditions import Relation, conjuncts
from schemagraph.symbolic.expr import Atom, split
from schemagraph.symbolic.intervals import INF

_MAX_UNROLLED = 32
_ANY_INTEGER = -(2**63)


def branch(
    op: Op, test: Truth, then: Body, otherwise: Body, inputs: Sequence[TensorType] = ()
) -> list[TensorType]:
    """The outputs of `then` where `test` holds, and of `otherwise` elsewhere."""
    return cases(op, [(then, test), (otherwise, negate(test))], inputs)


class _Case(NamedTuple):
    body: Body
    test: Truth
    trace: Trace


def cases(op: Op, bodies: Sequence[tuple[Body, Truth]], inputs: Sequence[TensorType]) -> list[TensorType]:
    """The outputs of the one body whose test holds.

    A body that does not fit the sizes is no fault while another does: the model runs unless it is taken.
    """
    reduced = [(body, op.context.facts.reduce(test)) for body, test in bodies]
    possible = [(body, test) for body, test in reduced if test is not False]
    if len(possible) == 1:
        return op.inline(possible[0][0], inputs)
    tried = [_Case(body, test, op.trace(body, inputs, test)) for body, test in possible]
    unfit = [each for each in tried if each.trace.is_unfit]
    # The others fail only at the sizes that choose them, which is how a model guards a branch.
    broken = [each for each in unfit if each.test is UNDECIDED or op.trace(each.body, inputs).failed]
    if len(unfit) == len(tried):
        tried = broken or tried
    elif unfit:
        for each in broken:
            op.context.excuse(each.trace)
        for body, test, _ in unfit:
            op.require(negate(test), Code.UNSATISFIABLE, "{} cannot run when {}", body.label, test)
        return cases(op, [(each.body, each.test) for each in tried if not each.trace.is_unfit], inputs)
    for each in tried:
        op.adopt(each.trace, each.test)
    if not unfit and not all(follows_from_inputs(each.test) for each in tried):
        _require_one_to_fit(op, [each.trace for each in tried])
    outputs = tried[-1].trace.outputs
    for each in reversed(tried[:-1]):
        outputs = either(op, each.test, each.trace.outputs, outputs)
    return outputs


def _require_one_to_fit(op: Op, traces: Sequence[Trace]) -> None:
    """Where data chooses the branch, the sizes must suit at least one."""
    needs = [list(filter(follows_from_inputs, trace.needs())) for trace in traces]
    if not all(needs):
        return
    supposed = [op.context.facts.fork() for _ in needs]
    for facts, own in zip(supposed, needs):
        facts.assume(all_of(own))
    common = [each for own in needs for each in own if all(facts.decide(each) for facts in supposed)]
    for condition in (*common, any_of(map(all_of, needs))):
        op.require(condition, Code.SHAPE_MISMATCH, "no branch can run unless {}", condition)


def either(op: Op, test: Truth, ones: Sequence[TensorType], others: Sequence[TensorType]) -> list[TensorType]:
    """The outputs of two branches, as one."""
    op.require(
        len(ones) == len(others),
        Code.OUTPUT_COUNT,
        "the branches have {} and {} outputs",
        len(ones),
        len(others),
    )
    require_same_types(op, ones, others, "output {} is {} in one branch and {} in another")
    return [join(one, other, by_test(test)) for one, other in zip(ones, others)]


def require_same_types(
    op: Op, ones: Sequence[TensorType], others: Sequence[TensorType], message: str
) -> None:
    """`message` is given the position of a pair that differs, and the two types."""
    for index, (one, other) in enumerate(zip(ones, others)):
        agree = not one.dtype or not other.dtype or one.dtype is other.dtype
        op.require(agree, Code.DTYPE_MISMATCH, message, index, one.dtype, other.dtype)


class Iteration(NamedTuple):
    """One pass of a loop."""

    traces: Sequence[Trace]
    state: Sequence[TensorType]
    """What it carries to the next."""
    emitted: Sequence[TensorType]
    """What it adds to the stacked outputs."""
    continues: Truth
    """Whether there is a next one."""


Step = Callable[[Sequence[TensorType], Dim, Truth], Iteration]
"""Traces a pass, given the carried state, the pass's number from 0, and what to assume."""


class Looped(NamedTuple):
    """A finished loop."""

    state: list[TensorType]
    emitted: list[TensorType]
    """The type of each pass's contribution."""
    trips: Dim


def loop(op: Op, step: Step, initial: Sequence[TensorType], enters: Truth, limit: Dim = UNKNOWN) -> Looped:
    """Analyse a loop for all its passes at once. It makes at most `limit`, and the first only if `enters`.

    Whatever changes from one pass to the next is replaced by a symbol until nothing else does. A symbol
    that grows by a fixed amount then gets its closed form; any other stays, as a size that depends on data.
    """
    enters = op.context.facts.reduce(enters)
    index = op.fresh()
    assert isinstance(index, Expr) and index.atom
    outside = _Outside(op, index.atom)
    state, starts, last = _generalise(op, step, initial, index, less(index, limit), outside)
    forms = _closed_forms(state, last.state, starts, index, outside)

    def at(types: Sequence[TensorType], number: Dim) -> list[TensorType]:
        sizes = {name: substitute(form, {str(index): number}) for name, form in forms.items()}
        return [each.map_dims(lambda dim: substitute(dim, sizes)) for each in types]

    if enters is False:
        return Looped(list(initial), [each.map_dims(outside.only) for each in last.emitted], 0)
    if forms:
        last = step(at(state, index), index, less(index, limit))
    count = _trips(last.continues, index.atom, outside)
    is_counted = enters is op.context.facts.reduce(at_least(count, 1))  # As in any `for` loop.
    trips = op.simplify(maximum(count, 0) if is_counted else choose(enters, maximum(count, 1), 0))
    if len(forms) < len(starts) and trips is not UNKNOWN:
        # A size that grows by `x[i : i + 1]` shows its formula only once the counter's range is known.
        counted, within = at(state, index), less(index, trips)
        if more := _closed_forms(counted, step(counted, index, within).state, starts, index, outside):
            forms |= more
            last = step(at(state, index), index, less(index, limit))
    is_solved = len(forms) == len(starts) and all(map(_is_whole, state))
    if isinstance(trips, int) and 0 < trips <= _MAX_UNROLLED and not is_solved:
        return _unrolled(op, step, initial, trips)
    if trips is UNKNOWN:
        trips = op.fresh(maximum(limit, 0), at_least=0)
    for trace in last.traces:
        op.adopt(trace, enters)
    for number, happens in _critical_passes(last, index, trips, enters):
        _require_pass(op, step(at(state, number), number, happens), happens)
    return Looped(at(state, trips), [each.map_dims(outside.only) for each in last.emitted], trips)


def _critical_passes(general: Iteration, index: Expr, trips: Dim, enters: Truth) -> list[tuple[Dim, Truth]]:
    """The passes at which what the body requires of its counter may fail, each with when it happens.

    A bound on an index is tightest at the first pass or the last. A condition on the counter alone is solved.
    """
    needs = [each for trace in general.traces for each in trace.needs() if index.atom in each.symbols]
    if not needs or any(trace.failed for trace in general.traces):
        return []
    passes: dict[Dim, Truth] = {0: enters}
    if follows_from_inputs(trips):
        broken = any_of(negate(each) for each in needs if len(each.symbols) == 1)
        if isinstance(broken, Condition) and (failing := solver.solutions(broken, 0, INF)):
            first = min(run.first for run in failing)
            passes[first] = less(first, trips)
        passes[trips - 1] = at_least(trips, 1)
    return [(number, happens) for number, happens in passes.items() if happens is not UNDECIDED]


def _require_pass(op: Op, iteration: Iteration, happens: Truth) -> None:
    """Require that one pass of a loop can run, at the sizes at which it `happens`."""
    happens = op.context.facts.reduce(happens)
    for trace in iteration.traces if happens is not False else ():
        if trace.failed and happens is not True:
            op.require(negate(happens), Code.UNSATISFIABLE, "the loop's body fails when {}", happens)
        else:
            op.context.enforce(trace, happens)


def _is_whole(x: TensorType) -> bool:
    """A sequence counts only if its items' shape is known too."""
    if x.contents and x.contents.element.shape is not None:
        return x.contents.element.is_whole
    return x.is_whole


class _Outside:
    """Tells what is fixed for the whole loop from what was made up inside it."""

    def __init__(self, op: Op, first_inside: Atom) -> None:
        self._made_after = op.context.made_after
        self._first_inside = first_inside

    def has(self, value: Any) -> bool:
        return value is not UNKNOWN and not any(
            self._made_after(atom, self._first_inside) for atom in symbols_of(value)
        )

    def only(self, dim: Dim) -> Dim:
        return dim if self.has(dim) else UNKNOWN


def _generalise(
    op: Op, step: Step, initial: Sequence[TensorType], index: Dim, assuming: Truth, outside: _Outside
) -> tuple[list[TensorType], dict[Expr, Dim], Iteration]:
    """A state that covers every pass, the first value of each symbol put into it, and a pass from it."""
    starts: dict[Expr, Dim] = {}

    def widen(dtype: DataType | None, old: Any, new: Any) -> Any:
        if old == new or old is UNKNOWN or old in starts:
            return old
        if dtype not in (None, DataType.INT32, DataType.INT64):
            return by_test(UNDECIDED)(dtype, old, new)
        if new is UNKNOWN:
            return UNKNOWN
        placeholder = op.fresh(at_least=_ANY_INTEGER if dtype else 0)
        assert isinstance(placeholder, Expr)
        starts[placeholder] = old
        return placeholder

    def steady(carried: TensorType) -> TensorType:
        if not carried.contents:
            return carried
        element = carried.contents.element.map_dims(outside.only)
        return carried._replace(contents=carried.contents._replace(element=element))

    state = list(initial)
    while True:
        iteration = step(state, index, assuming)
        message = "the loop carries {} values, but its body gives back {}"
        op.require(
            len(iteration.state) == len(state), Code.OUTPUT_COUNT, message, len(state), len(iteration.state)
        )
        require_same_types(op, state, iteration.state, "carried value {} enters as {} and comes back as {}")
        if any(trace.failed for trace in iteration.traces):
            return [TensorType(each.dtype) for each in state], {}, iteration
        widened = [join(old, steady(new), widen) for old, new in zip(state, iteration.state)]
        if widened == state:
            return state, starts, iteration
        state = widened


def _closed_forms(
    state: Sequence[TensorType],
    following: Sequence[TensorType],
    starts: dict[Expr, Dim],
    index: Dim,
    outside: _Outside,
) -> dict[str, Dim]:
    """Each symbol's value at the start of pass `index`, where there is a formula for it."""
    forms: dict[str, Dim] = {}

    def solve(dtype: DataType | None, old: Any, new: Any) -> Any:
        if isinstance(old, Expr) and old in starts:
            if outside.has(new - old):
                forms[str(old)] = starts[old] + index * (new - old)
            elif outside.has(new):
                forms[str(old)] = choose(equal(index, 0), starts[old], new)
            elif outside.has(first := substitute(new - old, {str(old): starts[old], str(index): 0})):
                # By induction, as for a list that is resized to hold each index.
                form = starts[old] + index * first
                if substitute(new, {str(old): form}) == form + first:
                    forms[str(old)] = form
        return old

    for old, new in zip(state, following):
        join(old, new, solve)
    return forms


def _trips(continues: Truth, index: Atom, outside: _Outside) -> Dim:
    """How many passes a loop makes while `index` is within bounds. Once entered, it makes at least one."""
    if isinstance(continues, bool):
        return UNKNOWN if continues else 1
    counts = []
    for bound in conjuncts(continues):
        if bound.relation is not Relation.NONNEGATIVE:
            return UNKNOWN
        slope, rest = split(bound.args[0], index)
        if not isinstance(slope, int) or slope >= 0 or not outside.has(rest):
            return UNKNOWN
        counts.append(floordiv(rest, -slope) + 2)
    return minimum(*counts)


def _unrolled(op: Op, step: Step, state: Sequence[TensorType], trips: int) -> Looped:
    emitted: list[TensorType] = []
    for number in range(trips):
        iteration = step(state, number, True)
        for trace in iteration.traces:
            op.adopt(trace, True)
        state = iteration.state
        emitted = (
            [join(*pair) for pair in zip(emitted, iteration.emitted)] if number else list(iteration.emitted)
        )
    return Looped(list(state), emitted, trips)
