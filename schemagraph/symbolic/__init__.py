"""Integer expressions over symbols, conditions on them, and proofs about both. Knows nothing of graphs."""

from schemagraph.symbolic.conditions import (
    UNDECIDED,
    Condition,
    Truth,
    all_of,
    any_of,
    at_least,
    at_most,
    choose,
    choose_truth,
    divisible,
    equal,
    follows_from_inputs,
    greater,
    less,
    negate,
    unequal,
)
from schemagraph.symbolic.expr import (
    UNKNOWN,
    Dim,
    Expr,
    ceildiv,
    exact_quotient,
    floordiv,
    modulo,
    product,
    symbol,
    symbols_of,
    total,
)
from schemagraph.symbolic.extrema import maximum, minimum
from schemagraph.symbolic.facts import Facts
from schemagraph.symbolic.parsing import identifier, parse, parse_condition
from schemagraph.symbolic.restating import restate
from schemagraph.symbolic.rewriting import substitute, substitute_in

__all__ = [
    "UNDECIDED", "UNKNOWN", "Condition", "Dim", "Expr", "Facts", "Truth", "all_of", "any_of", "at_least",
    "at_most", "ceildiv", "choose", "choose_truth", "divisible", "equal", "exact_quotient", "floordiv",
    "follows_from_inputs", "greater", "identifier", "less", "maximum", "minimum", "modulo", "negate", "parse",
    "parse_condition", "product", "restate", "substitute", "substitute_in", "symbol", "symbols_of", "total",
    "unequal",
]  # fmt: skip
