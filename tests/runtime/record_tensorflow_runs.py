"""Records the values that TensorFlow computes in each case whose layers have no foreign one.

Usage: python -m tests.runtime.record_tensorflow_runs
"""

import numpy as np

import schemagraph as sg
from tests.layers.running import foreign_ops
from tests.recorded.runs import Run, graph_of, write_runs
from tests.runtime.record_tensorflow import Runtime, built
from tests.runtime.tensorflow_cases import CASES, VALUE_CASES, Draw
from tests.runtime.tensorflow_oracle import session_for

CONFIGURATIONS = 2
MOST_ELEMENTS = 1200
"""Of one recorded run's feeds and outputs, which keeps the record small."""

_ATTEMPTS = 12


def _refilled(array, random, is_signed):
    """Zeros are indices, and become 0 or 1. Other numbers are not 0, and are quarters so as to compress."""
    if array.dtype.kind == "b" or not array.any():
        return random.integers(0, 2, array.shape).astype(array.dtype)
    values = random.integers(1, 12, array.shape) * random.choice([1, -1 if is_signed else 1], array.shape)
    return np.asarray(values if array.dtype.kind in "iu" else values / 4).astype(array.dtype)


def _values(trial):
    with session_for(trial.graph) as session:
        return dict(zip(trial.fetches, map(np.asarray, session.run(trial.fetches, trial.feeds))))


def _has_foreign_layers(run, symbolic=False):
    return bool(foreign_ops(sg.layers(graph_of(run, symbolic))))


def _are_numbers(arrays):
    return all(array.dtype.kind in "biufc" for array in arrays.values())


def _run(runtime, case, seed):
    """None unless TensorFlow runs this configuration on numbers, and it has no foreign layer."""
    trial = built(case, draw := Draw(seed))
    if not trial or not _are_numbers(trial.feeds) or not all(":" in name for name in trial.fetches):
        return None
    random, is_signed = np.random.default_rng(draw.getrandbits(32)), not case.name.endswith("Shift")
    fresh = {name: _refilled(x, random, is_signed) for name, x in trial.feeds.items()}
    trial = trial._replace(feeds=fresh | {name: trial.feeds[name] for name in draw.meaningful})
    run = Run(case.name, trial.graph.SerializeToString(deterministic=True), trial.feeds, trial.fetches)
    if runtime.run(trial).stage != "ran" or not sg.validate(graph_of(run)).ok or _has_foreign_layers(run):
        return None
    outputs = runtime.run(trial, _values)
    if not _are_numbers(outputs):
        return None
    return run._replace(outputs=outputs, symbolic=not _has_foreign_layers(run, symbolic=True))


def runs_of(runtime, case, configurations, most_elements=np.inf):
    """Up to that many runs of a case."""
    runs, occurrence = [], [each for each in (*CASES, *VALUE_CASES) if each.name == case.name].index(case)
    for attempt in range(_ATTEMPTS * configurations):
        if run := _run(runtime, case, f"{case.name} {occurrence} {attempt}"):
            size = sum(array.size for array in (*run.feeds.values(), *run.outputs.values()))
            runs += [run] if size <= most_elements else []
        elif attempt >= _ATTEMPTS // 2 and not runs and case not in VALUE_CASES:
            break
        if len(runs) == configurations:
            break
    assert runs or case not in VALUE_CASES, f"no configuration of {case.name} runs without a foreign layer"
    return runs


def main():
    with Runtime() as runtime:
        cases = *CASES, *VALUE_CASES
        runs = [run for case in cases for run in runs_of(runtime, case, CONFIGURATIONS, MOST_ELEMENTS)]
    write_runs("tensorflow", runs)


if __name__ == "__main__":
    main()
