"""Records what LiteRT does with each op, and with each way of getting it wrong, for `make test` to replay.

It also records the values that each op gives on random inputs.
With `--search FIRST LAST`, it records nothing, and lists every disagreement on that range of seeds.
"""

import argparse
import re
from concurrent.futures import ProcessPoolExecutor
from itertools import chain, product

from tests.ops.tflite.cases import GENERATORS
from tests.ops.tflite.examples import FAULTS, FILES, SHAPES
from tests.recorded.records import Record, assert_agrees_with, write_records
from tests.recorded.runs import write_runs
from tests.runtime.tflite_exemptions import is_exempt
from tests.runtime.tflite_oracle import outcome
from tests.runtime.tflite_trials import Trial, record_of, trials
from tests.runtime.tflite_values import FAMILIES, runs

_UNPERTURBED_SEEDS = range(1, 4)
_VALUE_SEEDS = range(6)
_MOST_BYTES = 9000
_ROUNDING_SEEDS = range(4, 30)
_ROUNDING = ("DIV/as_a_shape", "FLOOR_DIV/as_a_shape", "FLOOR_MOD/as_a_shape", "RANGE/float", "RESHAPE/empty")


def _lesson(trial):
    """What a trial shows. The record keeps one trial for each, since thousands meet the same few checks."""
    port, change = re.fullmatch(r"((?:in|out)put \d+ )?(.*)", trial.change).groups()
    if trial.record.refusal:
        return re.sub(r"\(.*?\)|(?<![:\d])\d+", "", trial.record.refusal), change.partition(" ")[0]
    if not change or change.startswith("all quantization"):
        return trial.form, change
    if len(trial.case.operands) > 8:
        port = None
    if change.startswith("quantization"):
        return port, change.split()[1]
    return port, re.sub(r"(axis|dtype|value) \w+ ?(\+1|-?\d\d|-\d)?| #\d", r"\1", change)


def _records(family):
    first = {}
    for trial in trials(family, 0):
        if _lesson(trial) not in first and not is_exempt(trial):
            first[_lesson(trial)] = trial
    seeds = chain(_UNPERTURBED_SEEDS, _ROUNDING_SEEDS if family in _ROUNDING else ())
    others = [next(trials(family, seed, perturbed=False)) for seed in seeds]
    return [trial.record for trial in (*first.values(), *others)]


def _examples():
    cases = [case for case, _ in SHAPES] + [case for _, case in FAULTS]
    tried = (Trial("plain", "", case, record_of("examples", case)) for case in cases)
    yield from (trial.record for trial in tried if not is_exempt(trial))
    for build in FILES:
        types, refusal = outcome(content := build().serialize(), {})
        yield Record("files", content, {}, None if refusal else {"y": types[0]}, refusal)


def _runs(family):
    """One run in each dtype, and more of the first, whose options vary from seed to seed."""
    kept = {}
    for seed in _VALUE_SEEDS:
        for label, run in runs(family, seed):
            if (
                not label.startswith("all dtype")
                and len(run.model) + sum(x.nbytes for x in (*run.feeds.values(), *run.outputs.values()))
                < _MOST_BYTES
            ):
                kept.setdefault((label, seed % 3 if label == "plain" else 0), run)
    return list(kept.values())


def _disagreements(family_and_seed):
    found = []
    for trial in trials(*family_and_seed):
        try:
            assert_agrees_with(trial.record)
        except AssertionError:
            if not is_exempt(trial):
                found.append(f"{trial.change}: {trial.case}: {trial.record.refusal or trial.record.outputs}")
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--search", nargs=2, type=int, metavar=("FIRST", "LAST"))
    seeds = parser.parse_args().search
    with ProcessPoolExecutor() as pool:
        if seeds:
            for found in pool.map(_disagreements, product(GENERATORS, range(seeds[0], seeds[1] + 1))):
                print(*found, sep="\n", end="\n" * bool(found))
        else:
            write_records("tflite", [*chain.from_iterable(pool.map(_records, GENERATORS)), *_examples()])
            write_runs("tflite", chain.from_iterable(pool.map(_runs, FAMILIES)))


if __name__ == "__main__":
    main()
