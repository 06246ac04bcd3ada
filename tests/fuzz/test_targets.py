"""The fuzz targets, on seeded mutations of their seeds."""

import random

import pytest

from tests.fuzz.targets import TARGETS

MUTANTS = 300
AWKWARD = [
    b"\0",
    b"\x7f",
    b"\xff" * 4,
    b"\xff" * 9 + b"\x01",
    b"-1",
    b"9" * 20,
    b'"',
    b"{",
    b"(",
    b"\\",
    b"\n",
]


def mutated(data, choices):
    for _ in range(choices.randint(1, 3)):
        at, other, length = (
            choices.randint(0, len(data)),
            choices.randint(0, len(data)),
            choices.randint(1, 12),
        )
        new = choices.choice(
            [choices.randbytes(1), choices.choice(AWKWARD), data[other : other + length], b""]
        )
        # Most changes keep the length, or few binary files would get past their first check.
        data = data[:at] + new + data[at + choices.choice([len(new)] * 4 + [0, length]) :]
    return data


@pytest.mark.filterwarnings("ignore:.*invalid.*escape sequence")
@pytest.mark.parametrize("name", TARGETS)
def test_only_our_own_errors_escape(name):
    target, choices = TARGETS[name], random.Random(name)
    seeds = target.seeds()
    for seed in seeds:
        target.read(seed)
    for _ in range(MUTANTS):
        data = mutated(choices.choice(seeds), choices)
        try:
            target.run(data)
        except Exception as error:
            raise AssertionError(f"{name} failed on {data!r}") from error
