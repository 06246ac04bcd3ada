"""Tries each TFLite case, its other forms and their perturbations on LiteRT."""

from typing import NamedTuple

import schemagraph as sg
from tests.ops.tflite.case import Case
from tests.ops.tflite.cases import generate
from tests.recorded.records import Record
from tests.runtime.tflite_oracle import outcome
from tests.runtime.tflite_variants import forms, other_dtypes, perturbations
from tests.support import codes

_MANY_OPERANDS = 8
_HIGH_RANKS = range(5, 10)

# Families with a size that depends on data, or that only the file states.
_INEXACT = {"FULLY_CONNECTED/shuffled", "SKIP_GRAM", "UNIQUE", "WHERE", "WHILE"}


class Trial(NamedTuple):
    form: str
    change: str
    """Empty for the form as it stands."""
    case: Case
    record: Record


def record_of(family, case, run=outcome):
    content = case.serialize()
    feeds = {name: x.values for name, x in case.inputs.items() if x.values is not None}
    types, refusal = run(content, feeds)
    outputs = None if refusal else dict(zip(case.outputs, types))
    # Scales are checked against stored sizes, so the replay must not make those of such a model symbolic.
    has_bad_scales = refusal and "BAD_QUANTIZATION" in dict(codes(sg.validate(content).errors)).values()
    shapes = {} if has_bad_scales else {name: x.shape for name, x in case.inputs.items()}
    exact = not (feeds or family in _INEXACT or case.options.get("offset"))
    return Record(family, content, shapes, outputs, refusal, exact)


def trials(family, seed, perturbed=True):
    """Each form of one random case and, of those that run, each perturbation."""

    def tried(form, change, case):
        record = record_of(family, case, outcome)
        may_be_malformed = change and family == "STRIDED_SLICE"
        return Trial(form, change, case, record._replace(exact=False) if may_be_malformed else record)

    base = generate(family, seed)
    for name, form in forms(base).items():
        yield (trial := tried(name, "", form))
        if perturbed and not trial.record.refusal:
            for change, case in perturbations(form):
                if _is_worth_trying(form, name, change):
                    yield tried(name, change, case)
            for rank in _HIGH_RANKS:
                if case := forms(generate(family, seed, rank)).get(name):
                    yield tried(name, f"rank {rank}", case)
    for change, case in other_dtypes(base).items() if perturbed else ():
        yield tried("plain", change, case)


def _is_worth_trying(case, form, change):
    """Rare forms share their kernels' checks of shapes with the usual ones."""
    if len(case.operands) > _MANY_OPERANDS:
        return form == "plain" or (form == "hybrid" and "quantization" in change)
    is_about_types = any(word in change for word in ("quantization", "dtype", "option"))
    return is_about_types or form in ("plain", "int8", "hybrid")
