"""Timing, for calls and for whole processes."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

CLI = "from schemagraph.cli import main; main()"

# A child's peak memory starts from its parent's, so a small process stands between the two.
_LAUNCHER = """
import os, subprocess, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:], stdout=sys.stderr).pid, 0)
print(time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
sys.exit(os.waitstatus_to_exitcode(status))
"""


class Cost(NamedTuple):
    seconds: float
    peak_mib: float
    printed: str

    def __str__(self) -> str:
        return f"{self.seconds * 1e3:8.1f} ms {self.peak_mib:5.0f} MiB"


def process_cost(code: str, *arguments: object, repeats: int = 3, folder: Path | None = None) -> Cost:
    """What a Python process that runs `code` takes from start to exit, at best."""
    command = [sys.executable, "-S", "-c", _LAUNCHER, sys.executable, "-c", code, *map(str, arguments)]
    costs = []
    for _ in range(repeats):
        ran = subprocess.run(command, capture_output=True, text=True, cwd=folder, check=True)
        costs.append(Cost(*map(float, ran.stdout.split()), ran.stderr))
    return min(costs)


def seconds(work: Callable[..., Any], *arguments: Any, repeats: int = 5) -> float:
    """The least wall time of a call. Freeing its result is not counted."""

    def once() -> float:
        start = time.perf_counter()
        _kept = work(*arguments)
        return time.perf_counter() - start

    return min(once() for _ in range(repeats))


def summary(ratios: Iterable[float]) -> str:
    listed = list(ratios)
    return f"{statistics.geometric_mean(listed):.2f}x (worst {min(listed):.2f}x)" if listed else "no result"


def title(text: str) -> None:
    print(f"\n{text}\n{'=' * len(text)}", flush=True)


def machine() -> str:
    return f"Python {sys.version.split()[0]}, {os.cpu_count()} cores, {os.uname().machine}"
