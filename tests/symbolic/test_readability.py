import pytest

from schemagraph.exceptions import SchemaGraphError
from schemagraph.symbolic import Facts, identifier, parse, parse_condition, restate


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("((((h - 1) // 2 + 1) - 1) // 2 + 1 + 7) // 8", "(h + 31) // 32"),
        ("h + (7 - h % 7) % 7", "7 * ((h + 6) // 7)"),
        ("(h - 3) // 2 + 1", "(h - 1) // 2"),
        ("b * (h + 1) * 12 // (4 * (h + 1))", "3 * b"),
        ("h - 4 * (h // 4)", "h % 4"),
        ("min(h, h + 1, 512)", "min(h, 512)"),
        ("(b * s + s - 1) // s", "b"),
        ("h + h % 2", "2 * ((h + 1) // 2)"),
        ("h // 2 + (h + 1) // 2", "h"),
        ("(h // 4 + 1) * (w // 4 + 1)", "(h // 4 + 1) * (w // 4 + 1)"),
        ("0 - h // 2", "-(h // 2)"),
    ],
)
def test_expressions_print_in_their_shortest_form(text, expected):
    assert str(parse(text)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("n == min(n, 512) or n == 1 or min(n, 512) == 1", "n <= 512"),
        ("2 * (h // 2) == h", "h % 2 == 0"),
        ("2 * ((h + 31) // 32) == (h + 15) // 16", "h % 32 == 0 or h % 32 >= 17"),
        ("h // 4 // 2 >= 3", "h >= 24"),
        ("h * w == 4 * (h // 2) * (w // 2)", "h % 2 == 0 and w % 2 == 0"),
        ("min(p + s, 64) == p + s or min(p + s, 64) == 1 or (p + s) // 99 < 0", "p + s <= 64"),
        ("h == 1 or (h + 1) % 2 == 1", "h == 1 or h % 2 == 0"),
        ("max(a, b) == 1", "a == 1 and b == 1"),
        ("b * h == b * 7", "h == 7"),
        ("(h + 1) // 2 == 4", "h <= 8 and h >= 7"),
    ],
)
def test_conditions_are_said_as_ranges_and_remainders(text, expected):
    assert str(restate(Facts(), parse_condition(text))) == expected


@pytest.mark.parametrize(
    ("assumption", "text", "expected"),
    [
        ("n <= 512", "min(n, 512)", "n"),
        ("total == past + n", "total - n", "past"),
        ("past + n <= 1024", "min(n, 1024)", "n"),
        ("h % 4 == 0", "8 * (h // 4)", "2 * h"),
        ("a >= 1", "max(a * b, a)", "a * b"),
        ("a >= 1", "min(a, a - a // 2)", "(a + 1) // 2"),
    ],
)
def test_facts_simplify(assumption, text, expected):
    facts = Facts()
    assert facts.assume(parse_condition(assumption))
    assert str(facts.simplify(parse(text))) == expected


@pytest.mark.parametrize(
    "text", ["", "a +", "__import__('os')", "a ** 2", "a / 2", "1.5", "a.b", "-" * 9000 + "1"]
)
def test_anything_but_arithmetic_is_refused(text):
    with pytest.raises(SchemaGraphError):
        parse(text)


@pytest.mark.parametrize(
    ("name", "expected"),
    [("batch", "batch"), ("past + 1", "past_plus_1"), ("x:0", "x_0"), ("7", "dim_7"), ("min", "dim_min")],
)
def test_names_become_identifiers(name, expected):
    assert identifier(name) == expected
