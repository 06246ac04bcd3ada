"""Every simplification and proof, checked against Python's own integer arithmetic."""

import itertools

from hypothesis import given
from hypothesis import strategies as st

from schemagraph.symbolic import UNDECIDED, UNKNOWN, Facts, parse, parse_condition, restate, substitute
from schemagraph.symbolic.expr import range_of

SIZES = (1, 2, 3, 4, 5, 7, 8, 12, 13, 32)


def expressions(names):
    def grow(inner):
        positive = st.one_of(st.integers(1, 8).map(str), st.sampled_from(names))
        return st.one_of(
            st.builds("({} {} {})".format, inner, st.sampled_from("++--*"), inner),
            st.builds("({} {} {})".format, inner, st.sampled_from(["//", "%"]), positive),
            st.builds("({} {} {})".format, inner, st.sampled_from(["//", "%"]), st.integers(-4, -1)),
            st.builds("{}({}, {})".format, st.sampled_from(["min", "max"]), inner, inner),
            st.builds("({} if {} else {})".format, inner, comparisons(inner), inner),
        )

    leaves = st.one_of(st.sampled_from(names), st.sampled_from(names), st.integers(-4, 9).map(str))
    return st.recursive(leaves, grow, max_leaves=7)


def comparisons(sides):
    return st.builds("{} {} {}".format, sides, st.sampled_from(["==", "==", "!=", "<=", ">", ">="]), sides)


def conditions(names):
    single = comparisons(expressions(names))
    return st.one_of(single, st.builds("({} {} {})".format, single, st.sampled_from(["and", "or"]), single))


def points(names, sizes=SIZES):
    return [dict(zip(names, values)) for values in itertools.product(sizes, repeat=len(names))]


def python(text):
    code = compile(str(text), "<test>", "eval")
    return lambda point: eval(code, {}, point)


@given(expressions("ab"))
def test_canonical_form_keeps_the_value_and_the_bounds_hold(text):
    dim = parse(text)
    if dim is UNKNOWN:
        return
    expected, printed, (low, high) = python(text), python(dim), range_of(dim)
    for point in points("ab"):
        assert printed(point) == substitute(dim, point) == expected(point)
        assert low <= expected(point) <= high


@given(st.lists(conditions("ab"), max_size=3), expressions("ab"), conditions("ab"))
def test_what_follows_from_facts_holds_wherever_they_do(assumptions, text, question):
    facts = Facts()
    consistent = all(facts.assume(parse_condition(each)) for each in assumptions)
    checks = [python(each) for each in assumptions]
    allowed = [point for point in points("ab") if all(check(point) for check in checks)]
    if not consistent:
        assert not allowed
        return
    simplified, restated = facts.simplify(parse(text)), restate(facts, parse_condition(question))
    for original, derived in ((text, simplified), (question, restated)):
        if derived is not UNKNOWN and derived is not UNDECIDED:
            assert list(map(python(derived), allowed)) == list(map(python(original), allowed))


@given(conditions("a"))
def test_a_condition_on_one_symbol_keeps_its_solutions(text):
    restated = restate(Facts(), parse_condition(text))
    if restated is not UNDECIDED:
        tried = points("a", [*range(1, 130), 1000, 1001])
        assert list(map(python(restated), tried)) == list(map(python(text), tried))


factors = st.builds("(({{0}} + {}) // {})".format, st.integers(0, 3), st.sampled_from([1, 2, 4]))


@given(st.lists(factors, min_size=4, max_size=4), st.sampled_from([1, 2, 4, 8]), conditions(["(a + b)"]))
def test_products_and_sums_keep_their_solutions_when_taken_apart(parts, scale, of_sum):
    a, b, c, d = (part.format(name) for part, name in zip(parts, "abab"))
    for text in (f"{a} * {b} == {scale} * {c} * {d}", of_sum):
        restated = restate(Facts(), parse_condition(text))
        if restated is not UNDECIDED:
            assert list(map(python(restated), points("ab"))) == list(map(python(text), points("ab")))
