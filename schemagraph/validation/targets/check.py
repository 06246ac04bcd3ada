"""Checks every node of an analysed model against a target."""

from typing import Any

from schemagraph.inference.analysis import Analysis
from schemagraph.inference.constraints import as_constraints, essential
from schemagraph.inference.declared import to_shape
from schemagraph.inference.signatures import attribute_values
from schemagraph.inference.state import Requirement
from schemagraph.ir.codes import Code
from schemagraph.ir.errors import Framework, OpError, OpInfo, PortFault, UnsupportedOp, qualified
from schemagraph.ir.findings import Findings
from schemagraph.ir.fit import TargetFit
from schemagraph.ir.graph import Node
from schemagraph.ir.inference import Constraint
from schemagraph.ir.target import Severity
from schemagraph.ir.types import format_shape
from schemagraph.limits import checkpoint
from schemagraph.ops.types import TensorType
from schemagraph.symbolic import UNDECIDED, UNKNOWN, Condition, Expr, restate
from schemagraph.symbolic.conditions import conjuncts
from schemagraph.validation.targets.leading import leading_part
from schemagraph.validation.targets.operands import DeviceGraph
from schemagraph.validation.targets.profile import Target, load_target
from schemagraph.validation.targets.rules import Ops, Rule, Rulebook
from schemagraph.validation.targets.subjects import Operand, Subject
from schemagraph.validation.targets.verdicts import Verdict, verdicts


def check_target(
    analysis: Analysis, target: Target, findings: Findings
) -> tuple[tuple[Constraint, ...], TargetFit]:
    """Add the violations to the model's own faults. Returns the constraints of both, and how much fits."""
    profile = load_target(target)
    check = _Check(analysis, Rulebook(profile), findings)
    device = check.run()
    cut, count = leading_part(analysis, device, check.unfit, profile)
    fits = not check.unfit and not findings.errors
    conditions = _constraints([*check.conditions[True], *check.conditions[False]])
    total = len(analysis.graph.nodes)
    fit = TargetFit(
        profile.name,
        profile.version,
        fits,
        conditions,
        cut if check.unfit else None,
        count if check.unfit else total,
        total,
    )
    return _constraints([*analysis.requirements, *check.conditions[True]]), fit


def _constraints(requirements: list[Requirement]) -> tuple[Constraint, ...]:
    return as_constraints(essential(requirements))


class _Check:
    def __init__(self, analysis: Analysis, book: Rulebook, findings: Findings) -> None:
        self._analysis, self._book, self._findings = analysis, book, findings
        self._framework = analysis.graph.framework
        self._definition = analysis.definition_of
        self._broken = {op for op, _, _ in findings.errors}
        self._verdicts: dict[tuple[Any, ...], list[Verdict]] = {}
        self._rules: dict[Ops, list[Rule]] = {}
        self._reads_values = any(
            "values" in path
            for rule in book.rules
            for predicate in filter(None, (rule.when, *rule.require))
            for path in predicate.terms
        )
        # What a rule that may fall back asks of the sizes must not be assumed by one that may not.
        self._facts = {is_error: analysis.facts.fork() for is_error in (True, False)}
        self.conditions: dict[bool, list[Requirement]] = {True: [], False: []}
        self._said: set[tuple[Any, ...]] = set()
        self._constant_bytes: dict[Any, int] = {}
        self._total_bytes = 0
        self._first_over: tuple[OpInfo, Node] | None = None
        self._unfit_bodies: set[str] = set()
        self.unfit: set[str] = set()
        """The outermost graph's nodes that are not proved to run on the target, by id."""
        for op in self._broken:
            self._exclude(op)

    def run(self) -> DeviceGraph:
        """Returns the outermost graph."""
        devices: dict[tuple[str, ...], DeviceGraph] = {}
        taken_whole: set[tuple[str, ...]] = set()
        for scope in sorted(self._analysis.scopes, key=lambda scope: len(scope.path)):
            if any(scope.path[:end] in taken_whole for end in range(1, len(scope.path), 2)):
                continue
            device = DeviceGraph(self._analysis, scope, self._book.profile, devices.get(scope.path[:-2]))
            devices[scope.path] = device
            for node in device.nodes:
                checkpoint()
                if id(node) in device.folded or self._check_node(device, node):
                    taken_whole.add((*scope.path, node.id))
        self._spread_to_like_calls(devices)
        if self._first_over:
            total, most = self._total_bytes, self._book.profile.max_constant_bytes
            reason = (
                f"the constants take {total:,} bytes, and at this node pass the target's limit of {most:,}"
            )
            self._report(*self._first_over, True, OpError(Code.TARGET_LIMIT, reason))
        return devices[()]

    def _spread_to_like_calls(self, devices: dict[tuple[str, ...], DeviceGraph]) -> None:
        """Like calls are analysed once, so one that does not fit speaks for those that were not entered."""
        entered = {path[:-1] for path in devices}
        skipped = {
            node.info(self._framework, path): callee
            for path, device in devices.items()
            for node in device.nodes
            if (callee := device.callee(node)) and (*path, node.id) not in entered
        }
        while like := [op for op, callee in skipped.items() if callee in self._unfit_bodies]:
            for op in like:
                del skipped[op]
                self._exclude(op)

    def _check_node(self, device: DeviceGraph, node: Node) -> bool:
        """True when the graphs inside the node are not the device's concern."""
        op, name = node.info(self._framework, device.scope.path), qualified(node.domain, node.op)
        names: Ops = frozenset([(self._framework, name), device.kind_of(node)])
        allowed = self._book.allowed
        is_listed = allowed is not None and not allowed.isdisjoint(names)
        if device.callee(node) and not is_listed:
            return False  # Compilers inline it.
        if allowed is not None and not is_listed:
            if op not in self._broken:
                error = OpError(
                    Code.TARGET_OP, f"the target has no op {name}", unsupported_op=UnsupportedOp(name)
                )
                self._report(op, node, self._book.profile.other_ops is Severity.ERROR, error)
            return True
        if op not in self._broken:
            self._check_limits(device, node, op, names)
        return is_listed and self._definition(node).function is not None

    def _check_limits(self, device: DeviceGraph, node: Node, op: OpInfo, names: Ops) -> None:
        if names not in self._rules:
            self._rules[names] = [
                rule for rule in self._book.rules if rule.ops is None or not rule.ops.isdisjoint(names)
            ]
        rules, operands, view = (
            self._rules[names],
            device.operands(node, self._reads_values),
            device.view_of(node),
        )
        key = (names, node.version, id(node.attributes), len(node.inputs), len(node.outputs), operands, view)
        if key not in self._verdicts:
            declared, signature, _ = self._definition(node)
            attributes, kind = attribute_values(node, signature), device.kind_of(node)
            subject = Subject(node, self._framework, attributes, operands, kind, view, declared is not None)
            self._verdicts[key] = list(verdicts(subject, rules))
        violated = set()
        for verdict in self._verdicts[key]:
            if verdict.predicate not in violated and not self._settle(op, node, verdict):
                violated.add(verdict.predicate)
        for rule in rules:
            if rule.static_shapes:
                self._check_static(op, node, rule, operands)
        if self._book.profile.max_constant_bytes:
            self._count_constants(device, node, op)

    def _settle(self, op: OpInfo, node: Node, verdict: Verdict) -> bool:
        """Turn a verdict into a condition on the inputs if it can be, and otherwise report it."""
        is_error = verdict.rule.is_error
        facts = self._facts[is_error]
        truth = restate(facts, verdict.truth)
        if truth is True:
            return True
        if isinstance(truth, Condition) and (
            truth is UNDECIDED or any(each.low < 1 for each in truth.symbols)
        ):
            why = "what is not known" if truth is UNDECIDED else "data"
            error = verdict.error(node, Code.TARGET_UNDECIDED, f"; whether it holds depends on {why}")
            self._undecided(op, node, verdict.predicate, error)
        elif isinstance(truth, Condition) and facts.fork().assume(truth):
            facts.assume(truth)
            self.conditions[is_error] += [Requirement(part, op) for part in conjuncts(truth)]
            return True
        else:
            remark = "" if verdict.truth is False else ", and no legal input size allows it"
            self._report(op, node, is_error, verdict.error(node, Code.TARGET_LIMIT, remark))
        return False

    def _check_static(self, op: OpInfo, node: Node, rule: Rule, operands: tuple[Operand, ...]) -> None:
        """Each symbol is reported once: at its input, or else at the first node that has it."""
        for side, position, type_, *_ in operands:
            name = (node.inputs if side == "input" else node.outputs)[position]
            dims = [dim for dim in type_.shape or () if isinstance(dim, Expr)]
            if dims or not type_.is_whole:
                self._exclude(op)
            port: dict[str, Any] = {side: PortFault(position, name, _shape_text(type_), "numbers")}
            reason = f"{rule.label} requires sizes that are numbers, but {side} {position} {name!r} is "
            if not type_.is_whole:
                error = OpError(Code.TARGET_UNDECIDED, f"{reason}not fully known", **port)
                self._undecided(op, node, rule.label, error)
            symbols = {atom for dim in dims if dim is not UNKNOWN for atom in dim.symbols}
            if fresh := {atom for atom in symbols if (rule.label, atom) not in self._said}:
                self._said.update((rule.label, atom) for atom in fresh)
                self._blame_inputs(rule, fresh)
                if any(atom.low < 1 for atom in fresh):
                    reason += f"{_shape_text(type_)}, which depends on data"
                    self._report(op, node, rule.is_error, OpError(Code.TARGET_DYNAMIC_SHAPE, reason, **port))

    def _blame_inputs(self, rule: Rule, symbols: set[Any]) -> None:
        for index, (name, type_) in enumerate(self._analysis.inputs.types.items()):
            if any(isinstance(dim, Expr) and dim.atom in symbols for dim in type_.shape or ()):
                shape = _shape_text(type_)
                reason = (
                    f"{rule.label} requires sizes that are numbers, but input {index} {name!r} is {shape}"
                )
                error = OpError(
                    Code.TARGET_DYNAMIC_SHAPE,
                    f"{reason}; give them with --dim or --shape",
                    input=PortFault(index, name, shape, "numbers"),
                )
                graph = OpInfo(self._analysis.graph.name, "Graph", Framework.INTERNAL)
                (self._findings.errors if rule.is_error else self._findings.warnings).append(
                    (graph, (), error)
                )

    def _count_constants(self, device: DeviceGraph, node: Node, op: OpInfo) -> None:
        added = 0
        for name in node.inputs:
            if name in device.sources:
                key = id(source) if (source := device.sources[name]) else (op.path, name)
                if key not in self._constant_bytes:
                    added += self._constant_bytes.setdefault(key, device.constant_bytes(name))
        self._total_bytes += added
        if added and self._total_bytes > self._book.profile.max_constant_bytes:
            self._first_over = self._first_over or (op, node)
            self._exclude(op)

    def _undecided(self, op: OpInfo, node: Node, what: object, error: OpError) -> None:
        """Warn once of each condition that cannot be judged, unless a fault already explains that."""
        self._exclude(op)
        if not self._broken and (what,) not in self._said:
            self._said.add((what,))
            self._report(op, node, False, error)

    def _report(self, op: OpInfo, node: Node, is_error: bool, error: OpError) -> None:
        self._exclude(op)
        (self._findings.errors if is_error else self._findings.warnings).append((op, node.origin, error))

    def _exclude(self, op: OpInfo) -> None:
        self.unfit.add(op.path[0] if op.path else op.node_id)
        self._unfit_bodies.update(op.path[1::2])


def _shape_text(type_: TensorType) -> str:
    return format_shape(to_shape(type_.shape))
