"""Our answers beside the TFLite interpreter's, on random configurations of each op."""

import random

import numpy as np
import pytest
import tensorflow as tf

import schemagraph as sg
from schemagraph.analysis.infer import Analysis
from tests.ops.tflite.cases import GENERATORS
from tests.ops.tflite.examples import FAULTS, SHAPES

CASES_PER_OP = 40


def run(content, shapes=None):
    """Every output as the builtin kernels compute it, on random inputs."""
    kernels = tf.lite.experimental.OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES
    interpreter = tf.lite.Interpreter(model_content=content, experimental_op_resolver_type=kernels)
    for details in interpreter.get_input_details() if shapes else ():
        interpreter.resize_tensor_input(details["index"], shapes[details["name"]], strict=True)
    interpreter.allocate_tensors()
    for details in interpreter.get_input_details():
        values = np.random.default_rng(0).uniform(1, 3, details["shape"])
        interpreter.set_tensor(details["index"], np.asarray(values, details["dtype"]))
    interpreter.invoke()
    outputs = interpreter.get_output_details()
    return {
        each["name"]: interpreter.get_tensor(each["index"])
        if all(each["shape"])
        else np.empty(each["shape"], each["dtype"])
        for each in outputs
    }


def assert_agrees(result, arrays, sizes):
    """Every dim must be exact, except that one which depends on data need only keep to its bound."""
    assert not result.errors
    assert not [error for each in result.warnings for error in each.errors if error.code != "FROZEN_DIM"]
    assert all(eval(each.expr, {}, sizes) for each in result.constraints)
    bounds = {symbol.name: symbol.at_most for symbol in result.symbols if symbol.node_id}
    for name, array in arrays.items():
        tensor = result.tensors[name]
        assert (tensor.dtype, len(tensor.shape)) == (array.dtype.name, array.ndim)
        for dim, size in zip(tensor.shape, array.shape):
            assert (
                size <= eval(bounds[dim] or "size", {"size": size}, sizes)
                if dim in bounds
                else size == eval(str(dim), {}, sizes)
            )


@pytest.mark.parametrize("op", GENERATORS)
def test_shapes_and_followed_values_match_the_interpreter(op):
    for seed in range(CASES_PER_OP):
        case = GENERATORS[op](random.Random(seed), op)
        print(case, flush=True)
        arrays, graph = run(case.serialize()), sg.load(case.serialize())
        assert_agrees(sg.infer_shapes(graph), arrays, {})
        assert_agrees(sg.infer_shapes(sg.load(case.serialize(dynamic=True))), arrays, case.sizes)
        analysis = Analysis(graph)
        for name, array in arrays.items():
            for ours, theirs in zip(analysis.type_of(name).values or (), array.flat):
                assert ours == theirs or not isinstance(ours, int | float)


@pytest.mark.parametrize(("case", "shape"), SHAPES, ids=lambda case: getattr(case, "op", ""))
def test_the_shapes_that_the_default_tests_expect_are_the_interpreters(case, shape):
    arrays = run(case.serialize())
    assert arrays["y0"].shape == shape
    assert_agrees(sg.infer_shapes(sg.load(case.serialize())), arrays, {})


# The interpreter cannot be relied on to notice these: it may misread an operand, or drop part of one.
UNNOTICED = {
    ("CHANNEL_MISMATCH", "FULLY_CONNECTED"),
    ("DTYPE_MISMATCH", "CONV_2D"),
    ("MISSING_INPUT", "CONV_2D"),
    ("OUTPUT_TYPE_MISMATCH", "SOFTMAX"),
    ("WINDOW_TOO_LARGE", "CONV_2D"),
}
CHECKED_FAULTS = [case for code, case in FAULTS if (code, case.op) not in UNNOTICED]


@pytest.mark.parametrize("case", CHECKED_FAULTS, ids=lambda case: case.op)
def test_the_faults_that_the_default_tests_expect_stop_the_interpreter(case):
    with pytest.raises((RuntimeError, ValueError)):
        run(case.serialize())
