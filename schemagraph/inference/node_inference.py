"""Infers one node that the pass has not seen the like of: signature first, then the rule."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from schemagraph.exceptions import LimitError, SchemaGraphError, suggest
from schemagraph.inference.signatures import (
    attribute_values,
    check_attributes,
    check_outputs,
    check_ports,
    types_by_signature,
)
from schemagraph.inference.state import SKIPPED, UNTYPED, Definition, TypeTable
from schemagraph.ir.codes import Code
from schemagraph.ir.errors import Framework, OpError, PortFault, UnsupportedOp, qualified
from schemagraph.ir.graph import Node
from schemagraph.ir.inference import Unknown
from schemagraph.limits import MAX_RANK, MAX_SIZE
from schemagraph.ops.dialect import dialect
from schemagraph.ops.op import Fault, GiveUp, Op
from schemagraph.ops.signature import UNBOUNDED, Signature
from schemagraph.ops.types import TensorType
from schemagraph.ops.view import Call, View
from schemagraph.symbolic import Expr

if TYPE_CHECKING:
    from schemagraph.inference.engine import Pass

Key = tuple[Any, ...]
Numbers = tuple[int, ...]
"""Types, by their numbers in the `TypeTable`."""

_graphs_of = attrgetter("graphs")


@lru_cache(maxsize=256)
def _similar_ops(framework: Framework, domain: str, op: str) -> str:
    return suggest(op, (name for owner, name in dialect(framework).signatures if owner == domain))


class _Setting:
    """What the nodes of one op with equal attributes and as many outputs have in common."""

    __slots__ = ("definition", "has_graphs", "memo", "values", "views")

    def __init__(self, definition: Definition, has_graphs: bool) -> None:
        self.definition = definition
        self.has_graphs = has_graphs
        self.values: dict[str, Any] | None = None
        """The attributes' values, once they have met the signature."""
        self.memo: dict[Numbers, Numbers] = {}
        """Outputs by inputs, without the inputs' values unless the rule reads them."""
        self.views: dict[Numbers, View] = {}
        """Keyed as `memo` is."""


class ViewCache:
    """Finds the view that a pass decoded for a node. Nodes that share a call to their rule share the view."""

    def __init__(self, settings: Mapping[Key, _Setting], table: TypeTable) -> None:
        self._settings, self._valueless = settings, table.valueless

    def find(
        self, tensors: Mapping[str, int], uncached: Mapping[tuple[int, Numbers], View], node: Node
    ) -> View | None:
        _, op, names, outputs, attributes, domain, version, overload, _, _, _ = node
        setting = self._settings.get((op, domain, version, overload, id(attributes), len(outputs)))
        if setting is None:
            return None
        inputs = tuple([tensors.get(name, UNTYPED) for name in names])
        if (rule := setting.definition.rule) and not rule.reads_values:
            inputs = tuple(map(self._valueless.__getitem__, inputs))
        return (uncached and uncached.get((id(node), inputs))) or setting.views.get(inputs)


class NodeInference:
    """The slow path of a `Pass`."""

    def __init__(self, owner: Pass) -> None:
        self._pass = owner
        self._model = owner.model
        self._table = owner.model.table
        self.memo: dict[Key, Numbers] = {}
        """By op, domain, version, overload, `id` of the attributes, output count, and each input's type."""
        self._settings: dict[Key, _Setting] = {}
        self.views = ViewCache(self._settings, self._table)
        self._keep_alive: list[object] = []
        """Objects whose `id` is part of a key."""
        self._wirings: set[Key] = set()
        """The combinations of signature, output count and input dtypes that are in order."""
        self._revision = 0
        self._plain: set[Any] = set()
        """The dims and elements that the facts, at that revision, cannot simplify."""
        self._settled: set[int] = set()
        """The types that are plain at that revision, whole, and within what a tensor can be."""

    def infer(self, node: Node, key: Key) -> Numbers | None:
        """The output types of a node that is not in `memo`. None if it must wait for a later node."""
        setting = self._settings.get(key[:6]) or self._new_setting(node, key[:6])
        rule, inputs = setting.definition[0], key[6:]
        if setting.has_graphs and self._must_wait(node):
            return None
        if rule and not rule.reads_values:
            inputs = tuple(map(self._table.valueless.__getitem__, inputs))
        produced = setting.memo.get(inputs)
        if produced is None:
            before = self._pass.node_specific_events
            op = self._op(node, setting, inputs)
            try:
                produced = self._outputs(op, setting, inputs)
            except Fault as fault:
                self._pass.error(node, fault.error)
            if produced is None or self._pass.node_specific_events != before or setting.has_graphs:
                if op.view:
                    self._pass.frame.views[id(node), inputs] = op.view
                # After a fault nothing is known, so that the nodes that follow find nothing wrong.
                return (UNTYPED,) * len(node.outputs) if produced is None else produced
            setting.memo[inputs] = produced
            if op.view:
                setting.views[inputs] = op.view
        self.memo[key] = produced
        return produced

    def _new_setting(self, node: Node, key: Key) -> _Setting:
        definition, attributes = self._model.definition(node), node.attributes
        self._keep_alive.append(attributes)
        setting = _Setting(definition, any(map(_graphs_of, attributes)))
        if not setting.has_graphs:  # Equal attributes need not be one object.
            setting = self._settings.setdefault((id(definition), attributes, key[5]), setting)
        self._settings[key] = setting
        return setting

    def simplified(self, type_: TensorType) -> TensorType:
        """`type_` as plain as the constraints so far allow."""
        facts, plain = self._pass.facts, self._plain
        if facts.revision != self._revision:
            self._revise()
        _, shape, values, span, contents, _ = type_
        items = (*(shape or ()), *(values or ()), *(span or ())) if values or span else shape or ()
        if not contents and not plain.issuperset(items):
            for item in items if Expr in map(type, items) else ():
                if isinstance(item, Expr) and facts.simplify(item) is not item:
                    return type_.map_dims(facts.simplify)
            plain.update(items)
        return type_.map_dims(facts.simplify) if contents else type_

    def _revise(self) -> None:
        self._revision = self._pass.facts.revision
        self._plain.clear()
        self._settled.clear()

    def _must_wait(self, node: Node) -> bool:
        """True when a nested graph reads a tensor that a later node produces."""
        tensors = self._pass.frame.tensors
        graphs = (graph for attribute in node.attributes for graph in attribute.graphs)
        missing = {name for graph in graphs for name in self._model.captures(graph) if name not in tensors}
        return bool(missing) and not self._pass.frame.graph.connectivity.producers.keys().isdisjoint(missing)

    def _op(self, node: Node, setting: _Setting, numbers: Numbers) -> Op:
        """The node as its rule sees it. The attributes are added once they have met the signature."""
        types, rule = self._table.types, setting.definition.rule
        if not node.version and (version := self._model.version(node)):
            node = node._replace(version=version)
        if self._pass.facts.revision != self._revision:
            self._revise()
        inputs: list[TensorType | None] = list(map(types.__getitem__, numbers))
        if SKIPPED in numbers or (self._revision and not self._settled.issuperset(numbers)):
            inputs = [self.simplified(types[number]) if number else None for number in numbers]
        return Op(self._pass, node, setting.values or {}, inputs, rule.kind if rule else "")

    def _outputs(self, op: Op, setting: _Setting, numbers: Numbers) -> Numbers | None:
        """None after a fault."""
        rule, signature, function = setting.definition
        owner, node, inputs = self._pass, op.node, op.inputs
        if function:
            results = owner.call_function(node, function, inputs)
            op.view = Call(function.name, owner.last_scope())
            return self._numbered(node, results)
        names = tuple(map(self._table.names.__getitem__, numbers))
        wiring = (id(signature), len(node.outputs), names)
        if setting.values is None or wiring not in self._wirings:
            if (not signature or signature.removed) and (refusal := self._refusal(node, setting.definition)):
                raise Fault(refusal)
            if signature and (errors := self._signature_errors(node, setting, signature, wiring)):
                return self._reject(node, errors)
            op.attributes = setting.values = setting.values or attribute_values(node, signature)
        if not rule:
            reason = f"there is no shape rule for {qualified(node.domain, node.op)}"
            return self._unchecked(node, reason, types_by_signature(node, signature, names))
        try:
            outputs = op.resolve(rule.function(op, *inputs))
        except GiveUp as gave_up:
            self._note_loss(node, inputs, str(gave_up))
            return self._numbered(node, gave_up.outputs or types_by_signature(node, signature, names))
        except Fault as fault:
            self._model.rule_faults.add(fault.error)
            raise
        except SchemaGraphError:
            raise
        except Exception as error:  # A rule may be a user's, and one node must not stop the pass.
            reason = f"the rule for {node.op} could not make sense of this node: {error!r}"
            owner.warn(node, OpError(Code.RULE_FAILED, reason))
            self._note_loss(node, (), reason)
            return None
        outputs = outputs[: len(node.outputs)]
        if signature and (errors := check_outputs(node, signature, outputs)):
            return self._reject(node, errors)
        return self._numbered(node, outputs, inputs, signature.scratch_from if signature else UNBOUNDED)

    def _signature_errors(
        self, node: Node, setting: _Setting, signature: Signature, wiring: Key
    ) -> list[OpError]:
        errors = [] if wiring in self._wirings else check_ports(node, signature, wiring[2])
        if not errors:
            self._wirings.add(wiring)
        return errors + check_attributes(node, signature) if setting.values is None else errors

    def _numbered(
        self,
        node: Node,
        outputs: Sequence[TensorType],
        inputs: Sequence[TensorType | None] = (),
        missed: int = 0,
    ) -> Numbers:
        """As many outputs as the node has, simplified. Notes a shape lost here among the first `missed`."""
        if len(outputs) < len(node.outputs):
            reason = f"{node.op} gives {len(outputs)} outputs here, but has {len(node.outputs)}"
            raise Fault(OpError(Code.OUTPUT_COUNT, reason))
        if self._pass.facts.revision != self._revision:
            self._revise()
        numbers = []
        for index, output in enumerate(outputs[: len(node.outputs)]):
            number = self._table.number(output)
            if number not in self._settled:
                if (plain := self.simplified(output)) is not output:
                    number = self._table.number(plain)
                if self._table.valueless[number] in self._settled or self._is_sound(node, index, plain):
                    self._settled.update((number, self._table.valueless[number]))
                elif index < missed:
                    self._note_loss(
                        node, inputs, "its shape depends on values that are known only at run time", index
                    )
                    missed = 0
            numbers.append(number)
        return tuple(numbers)

    def _is_sound(self, node: Node, index: int, output: TensorType) -> bool:
        """Whether an output is whole. Raises if no tensor can have its shape."""
        shape = output.shape or ()
        if len(shape) > MAX_RANK:
            raise LimitError(f"{node.id!r} gives a tensor of more than {MAX_RANK} axes")
        for dim in shape:
            if isinstance(dim, int) and not 0 <= dim <= MAX_SIZE:
                reason = f"output {index} would have a size of {dim if dim < 0 else 'more than 2**63'}"
                raise Fault(OpError(Code.BAD_VALUE, reason, output=PortFault(index, node.outputs[index])))
        return output.is_whole

    def _refusal(self, node: Node, definition: Definition) -> OpError | None:
        """The fault of a node whose own standard domain lacks its op, at its version."""
        name = qualified(node.domain, node.op)
        code, versions = Code.OPSET_MISMATCH, self._model.dialect.signatures.get((node.domain, node.op))
        if definition.signature:
            reason = f"{name} was removed in opset {definition.signature.since}"
        elif versions:
            reason = f"{name} needs opset {versions[0].since}, but the model imports opset {node.version}"
        elif not definition.rule and self._model.is_standard(node):
            advice = _similar_ops(self._model.framework, node.domain, node.op[:100])
            code, reason = Code.UNKNOWN_OP, f"{self._model.framework.label} has no op {name!r}{advice}"
        else:
            return None
        return OpError(code, reason, unsupported_op=UnsupportedOp(name))

    def _unchecked(self, node: Node, reason: str, fallback: list[TensorType] | None) -> Numbers:
        """The outputs of an op with no rule: `fallback`, unless this pass follows the file's claims."""
        unsupported = UnsupportedOp(qualified(node.domain, node.op))
        self._pass.warn(node, OpError(Code.UNCHECKED_OP, reason, unsupported_op=unsupported))
        self._model.unchecked_outputs.update(node.outputs)
        claims = self._pass.frame.claims or {}
        outputs = list(map(claims.get, node.outputs, fallback or [TensorType()] * len(node.outputs)))
        if not all(output.is_whole for output in outputs):
            self._note_loss(node, (), reason)
        return self._numbered(node, outputs)

    def _note_loss(
        self, node: Node, inputs: Sequence[TensorType | None], reason: str, index: int = 0
    ) -> None:
        """Record where a shape was first lost. What only inherits the loss is not recorded."""
        if all(x is None or x.is_whole for x in inputs):
            self._pass.node_specific_events += 1
            self._pass.findings.unknowns.append(
                Unknown(next(filter(None, node.outputs[index:]), ""), node.id, reason)
            )

    def _reject(self, node: Node, errors: list[OpError]) -> Numbers | None:
        """Report how a node breaks its signature, unless it is written against a newer one than ours."""
        if node.domain in self._model.dialect.complete_domains and not self._model.is_standard(node):
            return self._unchecked(node, f"{node.op} has changed since the newest opset that is known", None)
        for error in errors:
            self._pass.error(node, error)
        return None
