"""TensorFlow's runtime as the oracle for our shapes."""

import numpy as np
import tensorflow as tf

import schemagraph as sg

v1 = tf.compat.v1


def session_for(graph_def):
    """A session that runs the graph as it is written."""
    graph = tf.Graph()
    with graph.as_default():
        tf.import_graph_def(graph_def, name="")
    config = v1.ConfigProto(inter_op_parallelism_threads=1, intra_op_parallelism_threads=1)
    config.graph_options.rewrite_options.disable_meta_optimizer = True
    config.graph_options.optimizer_options.opt_level = v1.OptimizerOptions.L0
    return v1.Session(graph=graph, config=config)


def evaluate(dim, sizes):
    """A dim or a constraint at the given sizes, by Python itself. None if it needs other symbols."""
    try:
        return eval(str(dim), {}, dict(sizes))
    except NameError:
        return None


def assert_agrees(result, arrays, sizes, exact=True):
    """`result` has no errors, allows `sizes`, and gives the shapes of `arrays`, by tensor name."""
    assert not result.errors, result.errors
    warned = {error.code for each in result.warnings for error in each.errors}
    assert not warned & {sg.Code.RULE_FAILED, sg.Code.UNCHECKED_OP}, result.warnings
    assert all(evaluate(each, sizes) is not False for each in result.constraints), (result.constraints, sizes)
    for name, array in arrays.items():
        tensor, shape = result.tensors[name], np.shape(array)
        context = (tensor, shape, sizes)
        if tensor.shape is None:
            assert not exact, context
            continue
        assert len(tensor.shape) == len(shape), context
        for dim, size in zip(tensor.shape, shape):
            assert evaluate(dim, sizes) in (size, *[None] * (not exact)), context
