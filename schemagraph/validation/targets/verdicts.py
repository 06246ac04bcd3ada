"""Applies a profile's conditions to one node."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from schemagraph.ir.codes import Code
from schemagraph.ir.errors import OpError, ParameterFault, PortFault
from schemagraph.ir.graph import Node
from schemagraph.symbolic import UNDECIDED, Truth, any_of, negate
from schemagraph.validation.targets.language import Predicate
from schemagraph.validation.targets.rules import Rule
from schemagraph.validation.targets.subjects import Operand, Subject
from schemagraph.validation.targets.terms import Term


class Verdict(NamedTuple):
    """One case of one condition that does not evidently hold."""

    rule: Rule
    predicate: Predicate
    truth: Truth
    values: tuple[tuple[Term, Any], ...]
    operand: Operand | None

    def error(self, node: Node, code: Code, remark: str = "") -> OpError:
        """The violation at `node`, with the values found and the limit."""
        shown = [
            (term, str(value).lower() if isinstance(value, bool) else str(value))
            for term, value in self.values
        ]
        reason = f"{self.rule.label} requires `{self.predicate.text}`"
        reason += f" when `{self.rule.when.text}`" if self.rule.when else ""
        found = " and ".join(f"{term.text} is {text or repr('')}" for term, text in shown)
        value, supported = ", ".join(text for _, text in shown), self.predicate.text
        if self.operand:
            side, position = self.operand[:2]
            name = (node.inputs if side == "input" else node.outputs)[position]
            port: dict[str, Any] = {side: PortFault(position, name, value, supported)}
            return OpError(code, f"{reason}, but at {side} {position} {name!r}, {found}{remark}", **port)
        if not shown:
            return OpError(code, f"{reason}, which never holds")
        name = shown[0][0].text.removeprefix("attribute.")
        return OpError(code, f"{reason}, but {found}{remark}", ParameterFault(name, value, supported))


def verdicts(subject: Subject, rules: Sequence[Rule]) -> Iterator[Verdict]:
    """The cases in which a node breaks a rule, or may."""
    for rule in rules:
        for predicate in rule.require:
            paths = list({**predicate.terms, **(rule.when.terms if rule.when else {})})
            distinct = set()
            for values, operand in subject.cases(paths):
                applies = rule.when.holds(values) if rule.when else True
                exempt = UNDECIDED if applies is UNDECIDED else negate(applies)
                truth = exempt is True or any_of([exempt, predicate.holds(values)])
                if truth is not True and truth not in distinct:
                    distinct.add(truth)
                    found = tuple((term, values[path]) for path, term in predicate.terms.items())
                    yield Verdict(rule, predicate, truth, found, operand)
