"""Compares two graphs' interfaces, and tells whether the second can replace the first.

B is analysed with A's inputs, so that both use the same symbols. A claim about sizes is then proved from
A's constraints, refuted by sizes that meet them, or left open.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

from schemagraph.inference.analysis import Analysis
from schemagraph.inference.constraints import holds_at_ordinary_sizes
from schemagraph.inference.result import InferenceResult
from schemagraph.ir.differences import Aspect, Compatibility, Difference, GraphDiff
from schemagraph.ir.graph import Graph
from schemagraph.ir.types import Container, Quantization, Shape, TensorInfo, format_shape
from schemagraph.limits import checkpoint
from schemagraph.ops.types import TensorType, type_of
from schemagraph.reports.interface import (
    Pairs,
    declares_alike,
    feeding,
    known_as,
    optional_inputs,
    paired_by_name,
)
from schemagraph.reports.size_search import find_sizes
from schemagraph.symbolic import (
    UNKNOWN,
    Dim,
    Facts,
    Truth,
    at_most,
    equal,
    follows_from_inputs,
    negate,
    parse,
    parse_condition,
    restate,
    symbol,
    symbols_of,
)
from schemagraph.validation.validate import ValidationReport, examine

__all__ = ["GraphDiff", "diff"]

COMPATIBLE, UNDECIDED, BREAKING = Compatibility
_UNPROVABLE = equal(UNKNOWN, 0)


def diff(a: Graph, b: Graph, *, by_position: bool = False) -> GraphDiff:
    """How `b` differs from `a` for a caller. Inputs and outputs are paired by name, or `by_position`."""
    required = {info.name for info in a.inputs}.difference(optional := optional_inputs(a))
    found = _Comparison(a, feeding(b, required), by_position).run()
    if optional and not by_position:
        reported = {each.reason for each in found}
        overridden = _Comparison(feeding(a, optional), feeding(b, {*required, *optional}), by_position).run()
        found += [each for each in overridden if each.reason not in reported]
    found.sort(key=lambda each: list(Compatibility).index(each.effect), reverse=True)
    return GraphDiff.trusted(verdict=found[0].effect if found else COMPATIBLE, differences=tuple(found))


class _Sizes:
    """The input sizes that meet some conditions."""

    def __init__(self, conditions: Sequence[Truth] = ()) -> None:
        self.conditions: list[Truth] = []
        self.facts = Facts()
        for condition in conditions:
            self.narrow(condition)

    def narrow(self, condition: Truth) -> None:
        # A contradiction would prove anything.
        if self.facts.fork().assume(condition):
            self.facts.assume(condition)
            self.conditions.append(condition)

    def judge(self, claim: Truth) -> tuple[Compatibility, dict[str, int]]:
        """Whether `claim` holds at all these sizes, with sizes at which it does not."""
        checkpoint()
        if restate(self.facts, claim) is True or not self.facts.fork().assume(negate(claim)):
            return COMPATIBLE, {}
        if claim is False:
            return BREAKING, {}
        if any(each.low < 1 for each in symbols_of(claim)):  # No caller chooses a size that depends on data.
            return UNDECIDED, {}
        example = find_sizes(negate(claim), self.conditions)
        return (UNDECIDED, {}) if example is None else (BREAKING, example)


class _Comparison:
    def __init__(self, a: Graph, b: Graph, by_position: bool) -> None:
        self._graphs = a, b
        self._by_position = by_position
        self._found: list[Difference] = []
        self._a_report, self._a, self._a_analysis = examine(a)
        self._accepted = _Sizes([parse_condition(each.expr) for each in self._a.constraints])
        self._a_is_known = True
        """False when A may refuse more sizes than its constraints say, so that an example shows nothing."""

    def run(self) -> list[Difference]:
        a, b = self._graphs
        b_report, own, _ = examine(b)
        reports = self._a_report, b_report
        same = _same_program(a, b)
        self._check_validity(*reports, same)
        inputs = self._pair(
            "input", _interface(a.inputs, self._a, self._a.inputs), _interface(b.inputs, own, own.inputs)
        )
        fed, needs = self._with_inputs_of_a(inputs, own)
        analysis = Analysis(fed)
        result = analysis.result()
        outputs = self._pair(
            "output",
            _interface(a.outputs, self._a, self._a.outputs),
            _interface(b.outputs, result, result.outputs),
        )
        self._compare_signatures()
        self._compare_types("input", [] if same else inputs)
        if not all(report.ok for report in reports):
            return self._found
        if not result.errors and not same:
            self._compare_types("output", outputs)
        self._compare_quantization("input", inputs)
        self._compare_quantization("output", outputs)
        if not same:
            self._check_exactness(result)
            for each in [each for each in b_report.constraints if each not in own.constraints]:
                reason = f"B's stale annotations make it need {each} at node {each.node_id!r}"
                self._note(Aspect.SIZES, UNDECIDED, reason, b=each.expr)
            self._compare_sizes(needs, result, {name for old, _ in inputs for name in old.shape or ()})
            if not result.errors:
                self._compare_shapes(outputs, result, analysis)
        return self._found

    def _note(self, aspect: Aspect, effect: Compatibility, reason: str, **fields: Any) -> None:
        if example := fields.get("example"):
            reason += f", as at {', '.join(f'{name} = {size}' for name, size in example.items())}"
            if effect is BREAKING and not self._a_is_known:
                effect, reason = UNDECIDED, f"{reason}, which A may refuse too"
        self._found.append(Difference.trusted(aspect=aspect, effect=effect, reason=reason, **fields))

    def _check_validity(self, a: ValidationReport, b: ValidationReport, same: bool) -> None:
        for label, report, effect in (("A", a, UNDECIDED), ("B", b, BREAKING if a.ok else UNDECIDED)):
            if report.errors:
                op, _, (error, *_) = report.errors[0]
                self._note(Aspect.VALIDITY, effect, f"{label} does not run: {op}: {error.reason}")
        self._a_is_known = not a.unchecked_nodes and not _first_unknown_shape(self._graphs[0], self._a)
        if b.unchecked_nodes and not same:
            ops = ", ".join(each.op for each in b.unsupported_ops) or "some nodes"
            self._note(Aspect.VALIDITY, UNDECIDED, f"what B requires at {ops} cannot be checked")

    def _check_exactness(self, b: InferenceResult) -> None:
        """A formula says nothing of the sizes past its limit, unless both graphs have that limit."""
        limits = [{each.expr for each in side.exact_while} for side in (self._a, b)]
        for limit in sorted(limits[0] ^ limits[1]):
            effect = COMPATIBLE if holds_at_ordinary_sizes(parse_condition(limit)) else UNDECIDED
            reason = f"sizes pass through float32, so they were compared only while {limit}"
            self._note(Aspect.SIZES, effect, reason)

    def _compare_signatures(self) -> None:
        """Only one signature's graph is at hand. The others are judged by what they declare."""
        a, b = self._graphs
        if a.framework is not b.framework or self._by_position:
            return
        offered = {each.signature: each for each in (b, *b.other_signatures)}
        for old in (each for each in (a, *a.other_signatures) if each.signature):
            key, new = old.signature, offered.get(old.signature)
            if new is None:
                self._note(Aspect.PRESENCE, BREAKING, f"the signature {key!r} is not in B", a=key)
            elif old is not a and new is not b and declares_alike(old, new):
                reason = f"the signature {key!r} is declared alike in both, and was not analysed"
                self._note(Aspect.PRESENCE, COMPATIBLE, reason, a=key, b=key)
            elif old is not a or new is not b:
                reason = f"the signature {key!r} may have changed; choose it to compare it"
                self._note(Aspect.PRESENCE, UNDECIDED, reason, a=key, b=key)

    def _pair(self, noun: str, olds: list[TensorInfo], news: list[TensorInfo]) -> Pairs:
        """The inputs or outputs that both graphs have, after noting the others."""
        pairs = list(zip(olds, news)) if self._by_position else paired_by_name(olds, news)
        kept, taken = ({pair[side] for pair in pairs} for side in (0, 1))
        for name in (known_as(old) for old in olds if old not in kept):
            self._note(Aspect.PRESENCE, BREAKING, f"{noun} {name!r} is not in B", tensor=name)
        for new in (new for new in news if new not in taken):
            effect, verb = (BREAKING, "needs") if noun == "input" else (COMPATIBLE, "adds")
            if noun == "input" and new.container is Container.OPTIONAL:  # It may run without, or not.
                effect, verb = UNDECIDED, "takes"
            self._note(
                Aspect.PRESENCE, effect, f"B {verb} the {noun} {known_as(new)!r}", tensor=known_as(new)
            )
        if [new for _, new in pairs] != [new for new in news if new in taken]:
            reason = f"the {noun}s are in another order, which matters only to callers that go by position"
            self._note(Aspect.ORDER, COMPATIBLE, reason)
        return pairs

    def _compare_types(self, noun: str, pairs: Pairs) -> None:
        for old, new in pairs:
            was, now = _type_text(old), _type_text(new)
            if "?" in was + now or (old.extra != new.extra and Container.OPAQUE in was):
                self._contrast(Aspect.DTYPE, UNDECIDED, noun, known_as(old), was, now)
            elif was != now:
                # A runtime takes a plain value for an optional input.
                is_wrapped = noun == "input" and now == f"{Container.OPTIONAL}({was})"
                self._contrast(
                    Aspect.DTYPE, UNDECIDED if is_wrapped else BREAKING, noun, known_as(old), was, now
                )
            elif noun == "input" and old.container:
                self._compare_items(known_as(old), _innermost(old).shape, _innermost(new).shape)

    def _compare_items(self, name: str, was: Shape | None, now: Shape | None) -> None:
        """B must take every shape of item that A's container input does."""
        if now is None or was == now:
            return
        effect = UNDECIDED if was is None else BREAKING
        if was is not None and len(was) == len(now) and all(new in (None, old) for old, new in zip(was, now)):
            effect = COMPATIBLE
        a, b = (f"of items {format_shape(each)}" for each in (was, now))
        self._contrast(Aspect.SHAPE, effect, "input", name, a, b)

    def _compare_quantization(self, noun: str, pairs: Pairs) -> None:
        for old, new in pairs:
            if old.quantization != new.quantization and old.dtype is new.dtype:
                effect = BREAKING if old.quantization and new.quantization else UNDECIDED
                was, now = (_quantization_text(each.quantization) for each in (old, new))
                self._contrast(Aspect.QUANTIZATION, effect, noun, known_as(old), was, now)

    def _contrast(
        self, aspect: Aspect, effect: Compatibility, noun: str, name: str, a: str, b: str, **fields: Any
    ) -> None:
        self._note(
            aspect, effect, f"{noun} {name!r} is {a} in A and {b} in B", tensor=name, a=a, b=b, **fields
        )

    def _with_inputs_of_a(
        self, inputs: Pairs, own: InferenceResult
    ) -> tuple[Graph, list[tuple[Truth, str, str]]]:
        """B with A's dims on its inputs, and each condition that B's declarations put on those."""
        a_names = {each.name for each in self._a.symbols}
        meanings: dict[str, Any] = {}
        needs: list[tuple[Truth, str, str]] = []
        shapes = {}
        for old, new in inputs:
            was, now = format_shape(old.shape), format_shape(new.shape)
            if new.shape is None:
                shapes[new.name] = old.shape
            elif old.shape is None or len(old.shape) != len(new.shape):
                effect = UNDECIDED if old.shape is None else BREAKING
                self._contrast(Aspect.SHAPE, effect, "input", old.name, was, now)
            else:
                for axis, (given, taken) in enumerate(zip(old.shape, new.shape)):
                    wanted = meanings.setdefault(taken, given) if isinstance(taken, str) else taken
                    if wanted != given and isinstance(given, int) and isinstance(wanted, int):
                        self._contrast(Aspect.SHAPE, BREAKING, "input", old.name, was, now)
                        break
                    if wanted != given:
                        claim = equal(_dim(given, symbol), _dim(wanted, symbol))
                        needs.append((claim, old.name, f"axis {axis} of input {old.name!r}"))
                if any(isinstance(x, int) and isinstance(y, str) for x, y in zip(old.shape, new.shape)):
                    self._contrast(Aspect.SHAPE, COMPATIBLE, "input", old.name, was, now)
        for each in own.symbols:  # Those that A gives no meaning must not be mistaken for A's.
            meanings.setdefault(each.name, f"{each.name}_in_b" if each.name in a_names else each.name)
        for name in own.inputs:
            if (shape := own.tensors[name].shape) is not None:
                shapes[name] = tuple(meanings[dim] if isinstance(dim, str) else dim for dim in shape)
        b = self._graphs[1]
        fed = [info._replace(shape=shapes.get(info.name, info.shape)) for info in b.inputs]
        return b.replace(inputs=fed, annotations=()), needs

    def _compare_sizes(
        self, needs: list[tuple[Truth, str, str]], result: InferenceResult, shared: set[Any]
    ) -> None:
        for op, _, (error, *_) in result.errors[:1]:
            self._note(Aspect.SIZES, BREAKING, f"B does not run at A's input sizes: {op}: {error.reason}")
        for each in result.constraints:
            condition = parse_condition(each.expr)
            if all(atom.args[0] in shared for atom in symbols_of(condition)):
                needs.append((condition, "", f"node {each.node_id!r}"))
        lost = _first_unknown_shape(self._graphs[1], result)
        if lost and not result.errors and any(not each.node_id for each in result.symbols):
            reason = f"B's shapes are not known from {lost!r} on, so it may refuse more sizes"
            self._note(Aspect.SIZES, UNDECIDED, reason, tensor=lost)
        b_accepts = _Sizes([condition for condition, _, _ in needs])
        for condition in self._accepted.conditions if not (result.errors or lost) else ():
            effect, example = b_accepts.judge(condition)
            if effect is BREAKING:
                reason = f"B does without A's constraint {condition}"
                self._note(Aspect.SIZES, COMPATIBLE, reason, a=str(condition), example=example)
        for condition, tensor, place in needs:
            effect, example = self._accepted.judge(condition)
            if effect is not COMPATIBLE:
                how = "A does not" if effect is BREAKING else "it is not known whether A does"
                reason = f"B needs {condition} at {place}, and {how}"
                self._note(Aspect.SIZES, effect, reason, tensor=tensor, b=str(condition), example=example)
            self._accepted.narrow(condition)  # Later claims are about the sizes that both accept.

    def _compare_shapes(self, outputs: Pairs, result: InferenceResult, b: Analysis) -> None:
        data = _DataSizes(self._a, result)
        for old, new in outputs:
            claims: Iterable[Truth] = [_UNPROVABLE]
            if old.container and old.container is new.container:
                claims = _same_contents(self._a_analysis.proved_type_of(old.name), b.proved_type_of(new.name))
            elif old.container or new.container:
                continue
            elif old.shape is not None and new.shape is not None and not (old.declared or new.declared):
                claims = data.claims(old.shape, new.shape) if len(old.shape) == len(new.shape) else [False]
            verdicts = [(COMPATIBLE, {}), *map(self._accepted.judge, claims)]
            effect, example = max(verdicts, key=lambda each: list(Compatibility).index(each[0]))
            if effect is not COMPATIBLE:
                was, now = _shape_text(old, self._a_analysis), _shape_text(new, b)
                self._contrast(Aspect.SHAPE, effect, "output", known_as(old), was, now, example=example)


def _same_contents(old: TensorType, new: TensorType) -> Iterator[Truth]:
    """What must hold for two containers, or two of their items, to have the same sizes."""
    if old.contents and new.contents:
        ours, theirs = old.contents, new.contents
        if ours.kind in (Container.SEQUENCE, Container.OPTIONAL):
            yield _same_size(ours.length, theirs.length)
        if (
            ours.split and theirs.split and ours.split[0] == theirs.split[0]
        ):  # Only the last piece is smaller.
            yield from map(_same_size, ours.split[1:], theirs.split[1:])
            yield from _same_contents(
                *(_without_axis(each.element, ours.split[0]) for each in (ours, theirs))
            )
        elif ours.items is not None and theirs.items is not None:
            yield from chain.from_iterable(map(_same_contents, ours.items, theirs.items))
        elif ours.kind is not Container.OPAQUE:
            yield from _same_contents(ours.element, theirs.element)
    elif old.shape is None or new.shape is None:
        yield _UNPROVABLE
    else:
        yield from map(_same_size, old.shape, new.shape) if len(old.shape) == len(new.shape) else [False]


def _same_size(old: Dim, new: Dim) -> Truth:
    return equal(*(dim if follows_from_inputs(dim) else UNKNOWN for dim in (old, new)))


def _without_axis(x: TensorType, axis: int) -> TensorType:
    return x.with_shape(x.shape and (*x.shape[:axis], *x.shape[axis + 1 :]))


class _DataSizes:
    """Pairs the sizes that depend on data. B's stands for A's if it is in the same places, and no larger."""

    def __init__(self, a: InferenceResult, b: InferenceResult) -> None:
        self._bounds = [{each.name: each.at_most for each in side.symbols if each.node_id} for side in (a, b)]
        self._paired: dict[str, str] = {}
        """A's name for each of B's."""

    def _in_a(self, name: str) -> Dim:
        return symbol(name, 0) if name in self._bounds[0] else symbol(name)

    def _in_b(self, name: str) -> Dim:
        return symbol(self._paired.get(name, f"{name}_in_b"), 0) if name in self._bounds[1] else symbol(name)

    def claims(self, olds: Sequence[Any], news: Sequence[Any]) -> Iterator[Truth]:
        """What must hold for two shapes to be the same to a caller."""
        for old, new in zip(olds, news):
            yield from self._pair(old, new)
            yield equal(_dim(old, self._in_a), _dim(new, self._in_b))

    def _pair(self, old: Any, new: Any) -> Iterator[Truth]:
        ours, theirs = (
            sorted(name for atom in symbols_of(_dim(dim, symbol)) if (name := atom.args[0]) in bounds)
            for dim, bounds in zip((old, new), self._bounds)
        )
        ours = [name for name in ours if name not in self._paired.values()]
        for mine, other in zip(ours, [name for name in theirs if name not in self._paired]):
            self._paired[other] = mine
            if bound := self._bounds[0][mine]:
                other_bound = self._bounds[1][other] or None
                yield from self._pair(bound, other_bound)
                within = at_most(_dim(other_bound, self._in_b), _dim(bound, self._in_a))
                # A looser bound does not show that B ever reaches it.
                yield within if within is True else _UNPROVABLE


def _dim(dim: int | str | None, names: Callable[[str], Dim]) -> Dim:
    return UNKNOWN if dim is None else dim if isinstance(dim, int) else parse(dim, names)


def _first_unknown_shape(graph: Graph, result: InferenceResult) -> str | None:
    """The first tensor that a node reads without its shape being known. That node's needs are unknown too."""
    read = (name for node in graph.nodes for name in node.reads()) if result.unknowns else ()
    tensors = filter(None, map(result.tensors.get, read))
    return next((x.name for x in tensors if not x.container and (x.shape is None or None in x.shape)), None)


def _interface(
    declared: Sequence[TensorInfo], result: InferenceResult, names: Sequence[str]
) -> list[TensorInfo]:
    """The inputs or outputs in `names`, as they are declared but with their inferred types."""
    ends = []
    wanted = set(names)
    for stated in (info for info in declared if info.name in wanted):
        info = result.tensors[stated.name].info if stated.name in result.tensors else TensorInfo(stated.name)
        ends.append(info._replace(quantization=stated.quantization, extra=stated.extra, alias=stated.alias))
    return ends


def _type_text(info: TensorInfo) -> str:
    """Such as `float32` or `sequence(map(string, float32))`, with `?` for what is not known."""
    if info.container in (None, Container.OPAQUE):
        return info.container or info.dtype or "?"
    key = f"{info.dtype or '?'}, " if info.container is Container.MAP else ""
    return f"{info.container}({key}{_type_text(info.element or TensorInfo())})"


def _innermost(info: TensorInfo) -> TensorInfo:
    return _innermost(info.element) if info.element else info


def _shape_text(info: TensorInfo, analysis: Analysis) -> str:
    contents = analysis.type_of(info.name).contents
    if not contents:
        return format_shape(info.shape) + " as declared" * info.declared
    return f"{contents.length} items of {format_shape(_innermost(info).shape)}"


def _quantization_text(parameters: Quantization | None) -> str:
    if parameters is None:
        return "not quantized"
    along = f" along axis {parameters.axis}" if len(parameters.scales) > 1 else ""
    return (
        f"quantized by scale {list(parameters.scales)} and zero point {list(parameters.zero_points)}{along}"
    )


def _same_program(a: Graph, b: Graph) -> bool:
    """True when only weights may differ, so that even what cannot be inferred is the same in both."""
    return (a.framework, a.inputs, a.outputs, a.nodes, a.functions) == (
        (b.framework, b.inputs, b.outputs, b.nodes, b.functions)
    ) and [(each.name, type_of(each)) for each in a.constants] == [
        (each.name, type_of(each)) for each in b.constants
    ]
