"""Infers one node that the pass has not seen the like of: signature first, then the rule."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from schemagraph.analysis.signatures import (
    attribute_values,
    check_attributes,
    check_outputs,
    check_ports,
    types_by_signature,
)
from schemagraph.analysis.state import UNTYPED, Definition
from schemagraph.exceptions import LimitError, SchemaGraphError, suggest
from schemagraph.ir.codes import Code
from schemagraph.ir.errors import OpError, PortFault, UnsupportedOp, qualified
from schemagraph.ir.graph import Node
from schemagraph.ir.inference import Unknown
from schemagraph.limits import MAX_RANK, MAX_SIZE
from schemagraph.ops.op import Fault, GiveUp, Op
from schemagraph.ops.types import TensorType
from schemagraph.symbolic import UNKNOWN, Dim, Expr

if TYPE_CHECKING:
    from schemagraph.analysis.engine import Pass

Key = tuple[Any, ...]
Numbers = tuple[int, ...]
"""Types, by their numbers in the `TypeTable`."""


class NodeInference:
    """The slow path of a `Pass`."""

    def __init__(self, owner: Pass) -> None:
        self._pass = owner
        self._shared = owner.shared
        self._table = owner.shared.table
        self.memo: dict[Key, Numbers] = {}
        """By op, domain, version, overload, `id` of the attributes, output count, and each input's type."""
        self._memo_by_value: dict[tuple[Any, ...], Numbers] = {}
        self._definitions: dict[tuple[Any, ...], Definition] = {}
        self._attributes: dict[tuple[Any, ...], dict[str, Any]] = {}
        """The values of each set of attributes that met its signature."""
        self._wirings: set[tuple[Any, ...]] = set()
        """Each op's combinations of input types and output count that met its signature."""
        self._keep_alive: list[object] = []
        """Objects whose `id` is part of a key."""
        self._revision = 0
        self._plain: set[Any] = set()
        """The dims and elements that the facts, at that revision, cannot simplify."""
        self._sizes: set[Dim] = set()

    def infer(self, node: Node, key: Key) -> Numbers | None:
        """The output types of a node that is not in `memo`. None if it must wait for a later node."""
        definition = self._definitions.get(key[:4])
        if definition is None:
            definition = self._definitions[key[:4]] = self._shared.definition(node)
        rule, inputs, attributes = definition[0], key[6:], node.attributes
        self._keep_alive.append(attributes)
        for attribute in attributes:
            if attribute.graphs:
                return None if self._must_wait(node) else self._infer(node, definition, inputs)
        if rule and not rule.reads_values:
            inputs = tuple(map(self._table.valueless.__getitem__, inputs))
        # Equal attributes need not be one object, and most rules do not look at values.
        by_value = (id(definition), attributes, key[5], inputs)
        if (produced := self._memo_by_value.get(by_value)) is None:
            before = self._pass.particulars
            produced = self._infer(node, definition, inputs)
            if self._pass.particulars != before:
                return produced
            self._memo_by_value[by_value] = produced
        self.memo[key] = produced
        return produced

    def simplified(self, type_: TensorType) -> TensorType:
        """`type_` as plain as the constraints so far allow."""
        facts, plain = self._pass.facts, self._plain
        if facts.revision != self._revision:
            self._revision = facts.revision
            plain.clear()
        _, shape, values, span, contents, _ = type_
        items = (*(shape or ()), *(values or ()), *(span or ())) if values or span else shape or ()
        if not contents and not plain.issuperset(items):
            for item in items:
                if isinstance(item, Expr) and facts.simplify(item) is not item:
                    return type_.map_dims(facts.simplify)
            plain.update(items)
        return type_.map_dims(facts.simplify) if contents else type_

    def _must_wait(self, node: Node) -> bool:
        """True when a nested graph reads a tensor that a later node produces."""
        tensors = self._pass.frame.tensors
        graphs = (graph for attribute in node.attributes for graph in attribute.graphs)
        missing = {name for graph in graphs for name in self._shared.captures(graph) if name not in tensors}
        return bool(missing) and not missing.isdisjoint(self._shared.produced(self._pass.frame.graph))

    def _infer(self, node: Node, definition: Definition, inputs: Numbers) -> Numbers:
        try:
            outputs = self._outputs(node, definition, inputs)
        except Fault as fault:
            self._pass.error(node, fault.error)
            outputs = None
        if outputs is None:
            return (UNTYPED,) * len(node.outputs)
        return tuple(map(self._table.number, outputs))

    def _outputs(self, node: Node, definition: Definition, numbers: Numbers) -> Sequence[TensorType] | None:
        """None after a fault, so that the nodes that follow find nothing to complain of."""
        rule, signature, function = definition
        table = self._table
        inputs = [table.types[number] if number else None for number in numbers]
        if self._pass.facts.revision:
            inputs = [x and self.simplified(x) for x in inputs]
        if function:
            return self._fit(node, self._pass.call_function(node, function, inputs))
        if not (signature and not signature.removed) and self._refuse(node, definition):
            return None
        names = tuple(map(table.names.__getitem__, numbers))
        wiring, parameters = (id(signature), len(node.outputs), names), (id(signature), id(node.attributes))
        attributes = self._attributes.get(parameters)
        if signature and (attributes is None or wiring not in self._wirings):
            errors = [] if wiring in self._wirings else check_ports(node, signature, names)
            if attributes is None:
                errors += check_attributes(node, signature)
            if (
                errors
                and node.domain in self._shared.dialect.complete_domains
                and not self._shared.is_standard(node)
            ):
                return self._unchecked(
                    node, f"{node.op} has changed since the newest opset that is known", None
                )
            if errors:
                self._report(node, errors)
                return None
            self._wirings.add(wiring)
        if attributes is None:
            attributes = self._attributes[parameters] = attribute_values(node, signature)
        if not rule:
            fallback = types_by_signature(node, signature, names)
            return self._unchecked(
                node, f"there is no shape rule for {qualified(node.domain, node.op)}", fallback
            )
        try:
            result = rule.function(Op(self._pass, node, attributes, inputs), *inputs)
            outputs = self._fit(node, [result] if isinstance(result, TensorType) else result)
        except GiveUp as reason:
            self._note_loss(node, inputs, str(reason))
            return reason.outputs or types_by_signature(node, signature, names)
        except (Fault, SchemaGraphError):
            raise
        except Exception as error:  # A rule may be a user's, and one node must not stop the pass.
            reason_text = f"the rule for {node.op} could not make sense of this node: {error!r}"
            self._pass.warn(node, OpError(Code.RULE_FAILED, reason_text))
            self._note_loss(node, (), reason_text)
            return None
        if signature and (errors := check_outputs(node, signature, outputs)):
            self._report(node, errors)
            return None
        for output in outputs:
            if (output.shape is None or UNKNOWN in output.shape) and not output.contents:
                self._note_loss(
                    node, inputs, "its shape depends on values that are not known until the model runs"
                )
                break
        return outputs

    def _fit(self, node: Node, outputs: Sequence[TensorType]) -> list[TensorType]:
        """As many outputs as the node has, simplified, and within what a tensor can be."""
        if len(outputs) < len(node.outputs):
            reason = f"{node.op} gives {len(outputs)} outputs here, but has {len(node.outputs)}"
            raise Fault(OpError(Code.OUTPUT_COUNT, reason))
        fitted = list(map(self.simplified, outputs[: len(node.outputs)]))
        for index, output in enumerate(fitted):
            shape = output.shape or ()
            if len(shape) > MAX_RANK:
                raise LimitError(f"{node.id!r} gives a tensor of more than {MAX_RANK} axes")
            for dim in () if self._sizes.issuperset(shape) else shape:
                if isinstance(dim, int) and not 0 <= dim <= MAX_SIZE:
                    reason = f"output {index} would have a size of {dim if dim < 0 else 'more than 2**63'}"
                    raise Fault(OpError(Code.BAD_VALUE, reason, output=PortFault(index, node.outputs[index])))
                self._sizes.add(dim)
        return fitted

    def _refuse(self, node: Node, definition: Definition) -> bool:
        """Report a node whose own standard domain lacks its op, at its version."""
        dialect, name = self._shared.dialect, qualified(node.domain, node.op)
        versions = dialect.signatures.get((node.domain, node.op))
        if definition.signature:
            code, reason = Code.OPSET_MISMATCH, f"{name} was removed in opset {definition.signature.since}"
        elif versions:
            imported = f"imports opset {node.version}" if node.version else "does not import its domain"
            code, reason = (
                Code.OPSET_MISMATCH,
                f"{name} needs opset {versions[0].since}, but the model {imported}",
            )
        elif not definition.rule and self._shared.is_standard(node):
            known = (op for domain, op in dialect.signatures if domain == node.domain)
            code, reason = (
                Code.UNKNOWN_OP,
                f"{self._shared.framework.label} has no op {name!r}{suggest(node.op, known)}",
            )
        else:
            return False
        self._pass.error(node, OpError(code, reason, unsupported_op=UnsupportedOp(name)))
        return True

    def _unchecked(self, node: Node, reason: str, fallback: list[TensorType] | None) -> list[TensorType]:
        """The outputs of an op with no rule: what the file claims, if anything."""
        unsupported = UnsupportedOp(qualified(node.domain, node.op))
        self._pass.warn(node, OpError(Code.UNCHECKED_OP, reason, unsupported_op=unsupported))
        claims = self._pass.frame.claims
        outputs = fallback or [TensorType()] * len(node.outputs)
        outputs = [(claims and claims.fill_in(name)) or output for name, output in zip(node.outputs, outputs)]
        if not all(output.is_whole for output in outputs):
            self._note_loss(node, (), reason)
        return outputs

    def _note_loss(self, node: Node, inputs: Sequence[TensorType | None], reason: str) -> None:
        """Record where a shape was first lost. What only inherits the loss is not recorded."""
        if all(x is None or x.is_whole for x in inputs):
            self._pass.particulars += 1
            self._pass.findings.unknowns.append(
                Unknown(next(filter(None, node.outputs), ""), node.id, reason)
            )

    def _report(self, node: Node, errors: list[OpError]) -> None:
        for error in errors:
            self._pass.error(node, error)
