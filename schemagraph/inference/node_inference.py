"""Infers a node that is not in the cache: checks its signature, and then calls its rule."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import repeat
from operator import attrgetter
from typing import Any

from schemagraph.exceptions import LimitError, SchemaGraphError, suggest
from schemagraph.inference.context import PassContext
from schemagraph.inference.signatures import (
    TypeNames,
    attribute_values,
    check_attributes,
    check_outputs,
    check_ports,
    types_by_signature,
)
from schemagraph.inference.state import SKIPPED, UNTYPED, Definition, Frame, TypeTable
from schemagraph.ir.codes import Code
from schemagraph.ir.errors import Framework, OpError, PortFault, UnsupportedOp, qualified
from schemagraph.ir.graph import Node
from schemagraph.ir.inference import Unknown
from schemagraph.limits import MAX_RANK, MAX_SIZE
from schemagraph.ops.dialect import dialect
from schemagraph.ops.op import Fault, GiveUp, Op
from schemagraph.ops.signature import UNBOUNDED
from schemagraph.ops.types import TensorType
from schemagraph.ops.view import Call, View
from schemagraph.symbolic import Expr

Key = tuple[Any, ...]
Numbers = tuple[int, ...]
"""Types, by their numbers in the `TypeTable`."""

_INPUTS_FROM = 6
"""Where the inputs start in a key of `NodeInference.cache`. The part before names a configuration."""

_graphs_of = attrgetter("graphs")


@lru_cache(maxsize=256)
def _similar_ops(framework: Framework, domain: str, op: str) -> str:
    return suggest(op, (name for context, name in dialect(framework).signatures if context == domain))


class _Configuration:
    """An op with one set of attributes and one output count, and the results cached for it."""

    __slots__ = ("accepted", "cache", "definition", "has_graphs", "ignores_values", "values", "views")

    def __init__(self, definition: Definition, has_graphs: bool) -> None:
        self.definition = definition
        self.has_graphs = has_graphs
        self.ignores_values = definition.rule is not None and not definition.rule.reads_values
        self.values: dict[str, Any] | None = None
        """The attributes' values, once they have met the signature."""
        self.accepted: set[TypeNames] = set()
        """The input dtypes that have met the signature."""
        self.cache: dict[Numbers, Numbers] = {}
        """Outputs by inputs, without the inputs' values unless the rule reads them."""
        self.views: dict[Numbers, View | None] = {}
        """Keyed as `cache` is."""


class ScopeViews:
    """Gives the view that a pass decoded for a node of one graph. Nodes that share a rule's call share it."""

    def __init__(
        self, configs: Mapping[Key, _Configuration], table: TypeTable, frame: Frame, nodes: Sequence[Node]
    ) -> None:
        self._configs, self._valueless = configs, table.valueless
        self._tensors, self._uncached, self._nodes = frame.tensors, frame.views, nodes

    def __call__(self, node: Node) -> View | None:
        return self._by_id.get(id(node))

    @cached_property
    def _by_id(self) -> dict[int, View | None]:
        found: dict[int, View | None] = {}
        configs, valueless, uncached, number_of = (
            self._configs,
            self._valueless,
            self._uncached,
            self._tensors.get,
        )
        for node in self._nodes:
            _, op, names, outputs, attributes, domain, version, overload, _, _, _ = node
            if config := configs.get((op, domain, version, overload, id(attributes), len(outputs))):
                inputs = tuple(map(number_of, names, repeat(UNTYPED)))
                if config.ignores_values:
                    inputs = tuple(map(valueless.__getitem__, inputs))
                found[id(node)] = (uncached and uncached.get((id(node), inputs))) or config.views.get(inputs)
        return found


class NodeInference:
    """The slow path of a pass, and the caches that let later nodes avoid it."""

    def __init__(self, context: PassContext) -> None:
        self._context = context
        self._model = context.model
        self._table = context.model.table
        self.cache: dict[Key, Numbers] = {}
        """By op, domain, version, overload, `id` of the attributes, output count, and each input's type."""
        self._configs: dict[Key, _Configuration] = {}
        self._keep_alive: list[object] = []
        """Objects whose `id` is part of a key."""
        self._valid_ports: set[Key] = set()
        """The combinations of signature, output count and input dtypes that have passed `check_ports`."""
        self._revision = 0
        """The revision of the facts for which the next two sets hold."""
        self._simplest_dims: set[Any] = set()
        """The dims and elements that cannot be simplified further."""
        self._checked_types: set[int] = set()
        """The numbers of the types already checked: simplified, fully known and of legal size."""

    def infer(self, node: Node, key: Key) -> Numbers | None:
        """The output types of a node that is not in `cache`. None if it must wait for a later node."""
        config_key, inputs = key[:_INPUTS_FROM], key[_INPUTS_FROM:]
        config = self._configs.get(config_key) or self._new_config(node, config_key)
        if config.has_graphs and self._must_wait(node):
            return None
        if config.ignores_values:
            inputs = tuple(map(self._table.valueless.__getitem__, inputs))
        produced = config.cache.get(inputs)
        if produced is None:
            context, before = self._context, self._context.node_specific_events
            op = self._op(node, config, inputs)
            try:
                produced = self._outputs(op, config, inputs)
            except Fault as fault:
                context.error(node, fault.error)
            if produced is None or context.node_specific_events != before or config.has_graphs:
                context.frame.views[id(node), inputs] = op.view
                # After a fault nothing is known, so that the nodes that follow find nothing wrong.
                return (UNTYPED,) * len(node.outputs) if produced is None else produced
            config.cache[inputs], config.views[inputs] = produced, op.view
        self.cache[key] = produced
        return produced

    def views_of(self, nodes: Sequence[Node]) -> ScopeViews:
        """The views of the present frame's nodes, once they have been visited."""
        return ScopeViews(self._configs, self._table, self._context.frame, nodes)

    def _new_config(self, node: Node, key: Key) -> _Configuration:
        definition, attributes = self._model.definition(node), node.attributes
        self._keep_alive.append(attributes)
        if attributes and any(map(_graphs_of, attributes)):
            config = _Configuration(definition, has_graphs=True)
        else:  # Equal attributes need not be one object.
            by_value = (id(definition), attributes, len(node.outputs))
            config = self._configs.setdefault(by_value, _Configuration(definition, has_graphs=False))
        self._configs[key] = config
        return config

    def simplified(self, type_: TensorType) -> TensorType:
        """`type_`, simplified under the constraints so far."""
        facts, simplest = self._context.facts, self._simplest_dims
        if facts.revision != self._revision:
            self._reset_for_new_facts()
        _, shape, values, span, contents, _ = type_
        items = (*(shape or ()), *(values or ()), *(span or ())) if values or span else shape or ()
        if not contents and not simplest.issuperset(items):
            for item in items if Expr in map(type, items) else ():
                if isinstance(item, Expr) and facts.simplify(item) is not item:
                    return type_.map_dims(facts.simplify)
            simplest.update(items)
        return type_.map_dims(facts.simplify) if contents else type_

    def _reset_for_new_facts(self) -> None:
        self._revision = self._context.facts.revision
        self._simplest_dims.clear()
        self._checked_types.clear()

    def _must_wait(self, node: Node) -> bool:
        """True when a nested graph reads a tensor that a later node produces."""
        tensors = self._context.frame.tensors
        graphs = (graph for attribute in node.attributes for graph in attribute.graphs)
        missing = {name for graph in graphs for name in self._model.captures(graph) if name not in tensors}
        return bool(missing) and not self._context.frame.graph.connectivity.producers.keys().isdisjoint(
            missing
        )

    def _op(self, node: Node, config: _Configuration, numbers: Numbers) -> Op:
        """The node as its rule sees it. The attributes are added once they have met the signature."""
        types, rule = self._table.types, config.definition.rule
        if not node.version and (version := self._model.version(node)):
            node = node._replace(version=version)
        if self._context.facts.revision != self._revision:
            self._reset_for_new_facts()
        inputs: list[TensorType | None] = list(map(types.__getitem__, numbers))
        if SKIPPED in numbers or (self._revision and not self._checked_types.issuperset(numbers)):
            inputs = [self.simplified(types[number]) if number else None for number in numbers]
        return Op(self._context, node, config.values or {}, inputs, rule.kind if rule else "")

    def _outputs(self, op: Op, config: _Configuration, numbers: Numbers) -> Numbers | None:
        """Check a node and infer its outputs. None after a fault."""
        rule, signature, function = config.definition
        context, node, inputs = self._context, op.node, op.inputs
        if function:
            results = context.call_function(node, function, inputs)
            op.view = Call(function.name, context.last_scope())
            return self._intern_outputs(node, results)
        names = tuple(map(self._table.names.__getitem__, numbers))
        if names not in config.accepted and (errors := self._signature_errors(op, config, names)):
            return self._reject(node, errors)
        if not rule:
            reason = f"there is no shape rule for {qualified(node.domain, node.op)}"
            return self._outputs_without_rule(node, reason, types_by_signature(node, signature, names))
        try:
            outputs = op.resolve(rule.function(op, *inputs))
        except GiveUp as gave_up:
            self._record_unknown(node, inputs, str(gave_up))
            return self._intern_outputs(node, gave_up.outputs or types_by_signature(node, signature, names))
        except Fault as fault:
            self._model.rule_faults.add(fault.error)
            raise
        except SchemaGraphError:
            raise
        except Exception as error:  # A rule may be a user's, and one node must not stop the pass.
            op.view = None
            reason = f"the rule for {node.op} could not make sense of this node: {error!r}"
            context.warn(node, OpError(Code.RULE_FAILED, reason))
            self._record_unknown(node, (), reason)
            return None
        if len(outputs) > len(node.outputs):
            outputs = outputs[: len(node.outputs)]
        if signature and (errors := check_outputs(node, signature, outputs)):
            return self._reject(node, errors)
        return self._intern_outputs(node, outputs, inputs, signature.scratch_from if signature else UNBOUNDED)

    def _signature_errors(self, op: Op, config: _Configuration, input_types: TypeNames) -> list[OpError]:
        """If there are none, `op` gets its attributes' values, and `config` accepts these input types."""
        node, signature = op.node, config.definition.signature
        if (not signature or signature.removed) and (
            refusal := self._unsupported_op_fault(node, config.definition)
        ):
            raise Fault(refusal)
        if signature:
            ports = (id(signature), len(node.outputs), input_types)
            errors = [] if ports in self._valid_ports else check_ports(node, signature, input_types)
            if not errors:
                self._valid_ports.add(ports)
            if config.values is None:
                errors += check_attributes(node, signature)
            if errors:
                return errors
        if config.values is None:
            op.attributes = config.values = attribute_values(node, signature)
        config.accepted.add(input_types)
        return []

    def _intern_outputs(
        self,
        node: Node,
        outputs: Sequence[TensorType],
        inputs: Sequence[TensorType | None] = (),
        reported: int = 0,
    ) -> Numbers:
        """Simplify and intern a node's output types.

        Among the first `reported` outputs, the first whose shape is unknown is recorded.
        """
        if len(outputs) < len(node.outputs):
            reason = f"{node.op} gives {len(outputs)} outputs here, but has {len(node.outputs)}"
            raise Fault(OpError(Code.OUTPUT_COUNT, reason))
        if self._context.facts.revision != self._revision:
            self._reset_for_new_facts()
        table, checked, numbers = self._table, self._checked_types, []
        for index in range(len(node.outputs)):
            number = table.number(output := outputs[index])
            if number not in checked:
                if (simpler := self.simplified(output)) is not output:
                    number = table.number(simpler)
                if table.valueless[number] in checked or self._check_shape(node, index, simpler):
                    checked.update((number, table.valueless[number]))
                elif index < reported:
                    self._record_unknown(
                        node, inputs, "its shape depends on values that are known only at run time", index
                    )
                    reported = 0
            numbers.append(number)
        return tuple(numbers)

    def _check_shape(self, node: Node, index: int, output: TensorType) -> bool:
        """Whether an output's shape is fully known. Raises if no tensor can have it."""
        shape = output.shape or ()
        if len(shape) > MAX_RANK:
            raise LimitError(f"{node.id!r} gives a tensor of more than {MAX_RANK} axes")
        for dim in shape:
            if isinstance(dim, int) and not 0 <= dim <= MAX_SIZE:
                reason = f"output {index} would have a size of {dim if dim < 0 else 'more than 2**63'}"
                raise Fault(OpError(Code.BAD_VALUE, reason, output=PortFault(index, node.outputs[index])))
        return output.is_whole

    def _unsupported_op_fault(self, node: Node, definition: Definition) -> OpError | None:
        """The fault of a node whose op does not exist at its version, if we know that for certain."""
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

    def _outputs_without_rule(self, node: Node, reason: str, fallback: list[TensorType] | None) -> Numbers:
        """The outputs of an op with no rule: `fallback`, unless this pass follows the file's claims."""
        unsupported = UnsupportedOp(qualified(node.domain, node.op))
        self._context.warn(node, OpError(Code.UNCHECKED_OP, reason, unsupported_op=unsupported))
        self._model.unchecked_outputs.update(node.outputs)
        claims = self._context.frame.claims or {}
        outputs = list(map(claims.get, node.outputs, fallback or [TensorType()] * len(node.outputs)))
        if not all(output.is_whole for output in outputs):
            self._record_unknown(node, (), reason)
        return self._intern_outputs(node, outputs)

    def _record_unknown(
        self, node: Node, inputs: Sequence[TensorType | None], reason: str, index: int = 0
    ) -> None:
        """Record that a shape becomes unknown at this node, unless an input's already is."""
        if all(x is None or x.is_whole for x in inputs):
            self._context.node_specific_events += 1
            self._context.findings.unknowns.append(
                Unknown(next(filter(None, node.outputs[index:]), ""), node.id, reason)
            )

    def _reject(self, node: Node, errors: list[OpError]) -> Numbers | None:
        """Report how a node breaks its signature, unless it is written against a newer one than ours."""
        if node.domain in self._model.dialect.complete_domains and not self._model.is_standard(node):
            return self._outputs_without_rule(
                node, f"{node.op} has changed since the newest opset that is known", None
            )
        for error in errors:
            self._context.error(node, error)
        return None
