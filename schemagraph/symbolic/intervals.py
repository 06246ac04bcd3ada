"""The kinds of atom, and interval arithmetic over them."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from enum import StrEnum, auto
from typing import TypeAlias, TypeVar

AtomT = TypeVar("AtomT")
Bound: TypeAlias = int | float  # A float only when infinite.
INF = math.inf


class Kind(StrEnum):
    """The kinds of factor."""

    SYMBOL = auto()
    FLOORDIV = auto()
    MOD = auto()
    MIN = auto()
    MAX = auto()
    IF = auto()


def sum_range(
    terms: Mapping[tuple[AtomT, ...], int], constant: int, atom_range: Callable[[AtomT], tuple[Bound, Bound]]
) -> tuple[Bound, Bound]:
    """The range of `constant` plus a sum of products of atoms, each with its coefficient."""
    total_low: Bound = constant
    total_high: Bound = constant
    try:
        for monomial, coefficient in terms.items():
            low: Bound = coefficient
            high: Bound = coefficient
            for atom in monomial:
                least, most = atom_range(atom)
                if low > 0 and least > 0:
                    low, high = low * least, high * most
                elif high < 0 < least:
                    low, high = low * most, high * least
                else:
                    corners = [a * b if a and b else 0 for a in (low, high) for b in (least, most)]
                    low, high = min(corners), max(corners)
            total_low += low
            total_high += high
    except OverflowError:  # An integer too large for a float met an infinity.
        return -INF, INF
    return total_low, total_high


def composite_range(kind: Kind, ranges: list[tuple[Bound, Bound]]) -> tuple[Bound, Bound]:
    """The range of an atom, from its operands' ranges, or its two branches'."""
    lows, highs = zip(*ranges)
    if kind is Kind.MIN:
        return min(lows), min(highs)
    if kind is Kind.MAX:
        return max(lows), max(highs)
    if kind is Kind.IF:
        return min(lows), max(highs)
    (low, high), (least, most) = ranges
    if least < 0 or most == 0:
        return -INF, INF
    least = max(least, 1)  # Nothing that runs divides by zero.
    if kind is Kind.MOD:
        return 0, min(most - 1, high if low >= 0 else INF)
    return _floor(low, most if low >= 0 else least), _floor(high, least if high >= 0 else most)


def _floor(dividend: Bound, divisor: Bound) -> Bound:
    if isinstance(dividend, float):
        return dividend
    return -(dividend < 0) if isinstance(divisor, float) else dividend // divisor
