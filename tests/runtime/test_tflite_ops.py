"""Many more valid configurations of each op than the record holds, and the values that we follow."""

import pytest

import schemagraph as sg
from schemagraph.inference.analysis import Analysis
from tests.ops.tflite.cases import GENERATORS, generate
from tests.recorded.records import assert_agrees_with
from tests.runtime.tflite_oracle import invoked, output_types
from tests.runtime.tflite_trials import record_of

CASES_PER_FAMILY = 40


def run_here(content, feeds):
    try:
        return output_types(invoked(content, feeds)), ""
    except RuntimeError as error:
        return None, str(error)


@pytest.mark.parametrize("family", GENERATORS)
def test_shapes_and_followed_values_match_the_interpreter(family):
    for seed in range(CASES_PER_FAMILY):
        case = generate(family, seed)
        record = record_of(family, case, run_here)
        assert_agrees_with(record)
        analysis = Analysis(sg.load(record.model))
        for index, name in enumerate(record.outputs or ()):
            if values := analysis.type_of(name).values:
                interpreter = invoked(record.model, {})
                array = interpreter.get_tensor(interpreter.get_output_details()[index]["index"])
                for ours, theirs in zip(values, array.flat):
                    assert ours == theirs or not isinstance(ours, int | float), case
