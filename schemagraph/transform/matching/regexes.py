"""Users' regular expressions, with the meaning of Python's `re.match`, in bounded time.

RE2 runs them in linear time. The few that need backtracking (look-arounds, backreferences) go to Python's
engine, which nothing can interrupt, and so runs in a child process that can be killed. Neither engine would
do alone: RE2 lacks those features, and a backtracking one is exponential on some patterns that RE2 runs.
"""

import json
import re
import subprocess
import sys
import time
from collections.abc import Sequence

import re2  # type: ignore[import-untyped]

from schemagraph.exceptions import FormatError, LimitError
from schemagraph.limits import checkpoint

MAX_SECONDS = 10
"""For one call's regular expressions and pattern searches, beyond `SECONDS_PER_NODE`."""
SECONDS_PER_NODE = 1e-3
MAX_REGEX_LENGTH = 10_000

_OPTIONS = re2.Options()
_OPTIONS.log_errors = False
_OPTIONS.max_mem = 64 * 2**20
_SET_SIZE = 500

# Both engines take these, but read them differently: `{,n}` and `[:` always, the classes outside ASCII.
_DIFFERS = re.compile(r"\{,|\[:")
_DIFFERS_IN_UNICODE = re.compile(r"\\[bBdDsSwW]")

_CHILD = """
import json, re, signal, sys
patterns, names, seconds = json.load(sys.stdin)
if hasattr(signal, "alarm"):  # It must end even if its parent is gone.
    signal.alarm(seconds)
def hits(pattern):
    try:
        matches = re.compile(pattern).match
    except (re.error, RecursionError, OverflowError) as error:
        return str(error)
    return [index for index, name in enumerate(names) if matches(name)]
json.dump([hits(pattern) for pattern in patterns], sys.stdout)
"""


class Deadline:
    """The time that one call may spend on what a user wrote."""

    def __init__(self, node_count: int = 0) -> None:
        self._seconds = MAX_SECONDS + node_count * SECONDS_PER_NODE
        self._end = time.monotonic() + self._seconds

    def left(self) -> float:
        """The seconds that remain. Raises if there are none."""
        checkpoint()
        if (left := self._end - time.monotonic()) <= 0:
            raise self.missed("simplify the config, or split it")
        return left

    def missed(self, advice: str) -> LimitError:
        return LimitError(f"matching took more than {self._seconds:.0f} seconds; {advice}")


def find(patterns: Sequence[str], names: Sequence[str], deadline: Deadline) -> list[list[int]]:
    """For each pattern, the positions of the names whose start it matches."""
    if any(len(pattern) > MAX_REGEX_LENGTH for pattern in patterns):
        raise LimitError(f"a regular expression is longer than {MAX_REGEX_LENGTH:,} characters")
    is_ascii = all(map(str.isascii, names))
    encoded = [_encode(name) for name in names]
    hits: dict[str, list[int]] = {}
    linear = [
        pattern
        for pattern in dict.fromkeys(patterns)
        if not _DIFFERS.search(pattern) and (is_ascii or not _DIFFERS_IN_UNICODE.search(pattern))
    ]
    for start in range(0, len(linear), _SET_SIZE):
        hits |= _find_in_linear_time(linear[start : start + _SET_SIZE], encoded, deadline)
    if rest := [pattern for pattern in patterns if pattern not in hits]:
        hits |= _find_by_backtracking(rest, names, deadline)
    return [hits[pattern] for pattern in patterns]


def _encode(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def _find_in_linear_time(patterns: list[str], names: list[bytes], deadline: Deadline) -> dict[str, list[int]]:
    """The hits of the patterns that RE2 can run, all in one pass over the names."""
    automaton = re2.Set.MatchSet(_OPTIONS)
    # RE2 reports running out of memory as no match at all, which this first pattern tells from a true miss.
    automaton.Add(b"")
    accepted = []
    for pattern in patterns:
        deadline.left()
        try:
            automaton.Add(_encode(pattern))
        except re2.error:
            continue
        accepted.append(pattern)
    try:
        automaton.Compile()
    except re2.error:
        return {}
    hits: list[list[int]] = [[] for _ in range(len(accepted) + 1)]
    for position, name in enumerate(names):
        deadline.left()
        for index in automaton.Match(name) or ():
            hits[index].append(position)
    return dict(zip(accepted, hits[1:])) if len(hits[0]) == len(names) else {}


def _find_by_backtracking(
    patterns: list[str], names: Sequence[str], deadline: Deadline
) -> dict[str, list[int]]:
    seconds = deadline.left()
    try:
        child = subprocess.run(
            [sys.executable, "-I", "-S", "-c", _CHILD],
            input=json.dumps([patterns, names, int(seconds) + 2]),
            capture_output=True,
            text=True,
            timeout=seconds,
            check=True,
        )
    except subprocess.TimeoutExpired:
        advice = f"write {patterns[0][:200]!r} without look-arounds and backreferences, to run in linear time"
        raise deadline.missed(advice) from None
    except (OSError, subprocess.CalledProcessError):
        raise LimitError(f"{patterns[0][:200]!r} needs Python's regex engine, which failed to run") from None
    hits = dict(zip(patterns, json.loads(child.stdout)))
    for pattern, found in hits.items():
        if isinstance(found, str):
            raise FormatError(f"{pattern[:200]!r} is not a regular expression: {found}")
    return hits
