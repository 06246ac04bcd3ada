"""Files from the real converter, and our table of the schema beside the real one."""

import re

import numpy as np
import pytest
import tensorflow as tf
from ai_edge_litert import schema_py_generated as real

import schemagraph as sg
from schemagraph.ops.tflite import schema
from schemagraph.tables.tflite import ENUMS
from tests.recorded.records import Record, assert_agrees_with
from tests.runtime.tflite_oracle import invoked, output_types

CODES = {
    "Bool": "?",
    "Float32": "f",
    "Int8": "b",
    "Int32": "i",
    "Uint32": "I",
    "Int64": "q",
    "UOffsetTRelative": "@",
}


def members(enum):
    return tuple(name for name in vars(enum) if not name.startswith("_"))


class SlotRecorder:
    """Stands in for a builder, to learn what a generated `Add...` function writes."""

    def __getattr__(self, method):
        code = CODES[method.removeprefix("Prepend").removesuffix("Slot")]
        return lambda slot, value, default: setattr(self, "written", (slot, code, default))


def test_codes_and_enums_are_the_schemas():
    assert members(real.BuiltinOperator) == schema.BUILTINS
    assert members(real.TensorType) == tuple(dtype.upper() for dtype in schema.DTYPES.values())
    assert {name: members(getattr(real, name)) for name in ENUMS} == ENUMS


@pytest.mark.parametrize("op", schema.OPTIONS)
def test_options_are_the_schemas(op):
    number, fields = schema.OPTIONS[op]
    union, number = divmod(number, schema.SECOND_UNION)
    table = members((real.BuiltinOptions, real.BuiltinOptions2)[union])[number]
    expected = {}
    for function in vars(real):
        if function.startswith(f"{table}Add"):
            getattr(real, function)(recorder := SlotRecorder(), 0)
            name = re.sub("(?<=.)([A-Z])", r"_\1", function.removeprefix(f"{table}Add")).lower()
            if not name.startswith(("composite_attributes", "quant_spec")):
                expected[name] = recorder.written
    assert {field.name: (field.slot, field.code, field.default) for field in fields} == expected


def converted(function, shape, module=None, **settings):
    module = module or tf.Module()
    concrete = tf.function(function, autograph=False).get_concrete_function(tf.TensorSpec(shape, name="x"))
    converter = tf.lite.TFLiteConverter.from_concrete_functions([concrete], module)
    for name, value in settings.items():
        setattr(converter, name, value)
    return converter.convert()


def assert_matches_runtime(content, *shapes, exact=True):
    graph = sg.load(content)
    assert sg.validate(graph).warnings == ()
    [name] = [info.name for info in graph.inputs]
    for shape in shapes:
        types = output_types(invoked(content, {name: shape}))
        outputs = dict(zip([info.name for info in graph.outputs], types))
        assert_agrees_with(Record("converted", content, {name: shape}, outputs, exact=exact))
    return graph


def weights(*shape):
    return tf.constant(np.random.default_rng(0).normal(size=shape), tf.float32)


def network(x):
    x = tf.nn.relu6(tf.nn.conv2d(x, weights(3, 3, 3, 64), 2, "SAME") + weights(64))
    x = tf.nn.depthwise_conv2d(x, weights(3, 3, 64, 2), [1] * 4, "VALID")
    return tf.nn.softmax(tf.reduce_mean(x, [1, 2]) @ weights(128, 32))


def samples():
    yield [np.random.default_rng(0).normal(size=[1, 16, 16, 3]).astype("float32")]


QUANTISED = {"optimizations": [tf.lite.Optimize.DEFAULT]}
SETTINGS = {
    "float": {},
    "buffers after the flatbuffer": {"_experimental_use_buffer_offset": True},
    "dynamic range": QUANTISED,
    "float16": {**QUANTISED, "target_spec": tf.lite.TargetSpec(supported_types=[tf.float16])},
    "int8": {**QUANTISED, "representative_dataset": samples, "inference_output_type": tf.uint8},
    "int16": {
        **QUANTISED,
        "representative_dataset": samples,
        "target_spec": tf.lite.TargetSpec(
            [tf.lite.OpsSet.EXPERIMENTAL_TFLITE_BUILTINS_ACTIVATIONS_INT16_WEIGHTS_INT8]
        ),
    },
}


@pytest.mark.parametrize("kind", SETTINGS)
def test_a_converted_network(kind):
    content = converted(network, [None, None, None, 3], **SETTINGS[kind])
    graph = assert_matches_runtime(content, [1, 16, 16, 3], [3, 21, 9, 3])
    tensors = sg.infer_shapes(graph).tensors
    [depthwise] = [node for node in graph.nodes if node.op == "DEPTHWISE_CONV_2D"]
    assert tensors[depthwise.inputs[1]].as_depthwise_filter()[:4] == (3, 3, 64, 2)
    assert tensors[graph.inputs[0].name].as_feature().depth == 3
    interpreter = tf.lite.Interpreter(model_content=content)
    constants = {constant.name: constant for constant in graph.constants}
    for details in interpreter.get_tensor_details():
        ours, theirs = tensors[details["name"]].quantization, details["quantization_parameters"]
        assert (ours.scales if ours else ()) == tuple(theirs["scales"])
        assert (ours.zero_points if ours else ()) == tuple(theirs["zero_points"])
        if details["name"] in constants:
            assert np.array_equal(
                constants[details["name"]].numpy(), interpreter.get_tensor(details["index"])
            )


def growing(x):
    invariants = [[], tf.TensorShape([None, 4])]
    step = lambda i, y: (i + 1, tf.concat([y, x], 0))  # noqa: E731
    return tf.while_loop(lambda i, y: i < tf.shape(x)[0], step, [0, x], [*map(tf.TensorShape, invariants)])[1]


FUNCTIONS = {
    "if": lambda x: tf.cond(tf.shape(x)[0] > 2, lambda: tf.tile(x, [2, 1]), lambda: x[1:] + 1),
    "while": growing,
    "einsum": lambda x: tf.einsum("abc,cde->abde", tf.stack([x, x], 1), weights(4, 2, 3)),
    "tensordot": lambda x: tf.tensordot(x, x, [[0], [0]]),
    "mask": lambda x: tf.boolean_mask(x, x[:, 0] > 2),
    "repeat": lambda x: tf.repeat(x, 3, axis=0),
    "reversed shape": lambda x: tf.reshape(x, tf.reverse(tf.shape(x), [0])),
    "frames": lambda x: tf.signal.frame(tf.reshape(x, [-1]), 4, 2),
    "conv1d": lambda x: tf.nn.conv1d(x[None], weights(2, 4, 5), 2, "SAME"),
}


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_converted_function(name):
    assert_matches_runtime(converted(FUNCTIONS[name], [None, 4]), [2, 4], [5, 4], exact=name != "mask")


def test_variables_and_signatures(tmp_path):
    module = tf.Module()
    module.total = tf.Variable(tf.zeros([2, 4]))
    spec = [tf.TensorSpec([None, 4], name="x")]
    module.add = tf.function(lambda x: module.total.assign_add(x[:2]) * 2, spec, autograph=False)
    module.flip = tf.function(lambda x: tf.transpose(x), spec, autograph=False)
    tf.saved_model.save(module, str(tmp_path), {"add": module.add, "flip": module.flip})
    content = tf.lite.TFLiteConverter.from_saved_model(str(tmp_path)).convert()
    for signature, shape in (("add", (2, 4)), ("flip", (4, "x_0"))):
        graph = sg.load(content, signature=signature)
        result = sg.infer_shapes(graph)
        assert result.tensors[result.outputs[0]].shape == shape
        assert sg.validate(graph).warnings == result.errors == ()
