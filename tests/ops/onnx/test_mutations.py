"""Breaks valid nodes at random, and compares our verdict on each with onnxruntime's."""

import os
import random
from collections import Counter, defaultdict
from contextlib import closing

import numpy as np
import onnx
from onnx import AttributeProto, TensorProto, helper, numpy_helper

import schemagraph as sg
from tests.ops.onnx.nodes import lines_of, one_node
from tests.ops.onnx.oracle import Sandbox
from tests.support import assert_agrees, codes

MUTANTS_PER_NODE = int(os.environ.get("MUTANTS_PER_NODE", "30"))
OTHER_OPSETS = (7, 9, 11, 13, 18, 25)
SIZES = {"n": 2, "h": 12, "w": 8}
DTYPES = [
    TensorProto.FLOAT,
    TensorProto.DOUBLE,
    TensorProto.INT32,
    TensorProto.INT64,
    TensorProto.UINT8,
    TensorProto.BOOL,
]

# onnxruntime and the checker let these through, though the op's documentation rules them out.
FORBIDDEN_BY_TEXT = {
    ("CenterCropPad", sg.Code.BAD_VALUE),  # A negative size.
    ("MelWeightMatrix", sg.Code.BAD_VALUE),  # A negative length.
    ("ImageScaler", sg.Code.RANK_MISMATCH),  # No image.
    ("PRelu", sg.Code.BROADCAST_MISMATCH),  # A slope that would enlarge the input.
    ("SkipLayerNormalization", sg.Code.BROADCAST_MISMATCH),  # A skip of another batch size.
    ("SkipSimplifiedLayerNormalization", sg.Code.BROADCAST_MISMATCH),
    ("ReverseSequence", sg.Code.BAD_ATTRIBUTE),  # A negative axis.
    ("RotaryEmbedding", sg.Code.SHAPE_MISMATCH),  # An odd number of elements to rotate in pairs.
    ("GatherND", sg.Code.SHAPE_MISMATCH),  # Batch sizes that differ.
}


def nearby(random, number):
    return random.choice([number + 1, number - 1, number * 2, -number, 0, 1, 5, -1])


def mutate_attribute(random, graph):
    attributes = graph.node[0].attribute
    if not attributes:
        attributes.append(helper.make_attribute("axis", 1))
        return
    index = random.randrange(len(attributes))
    attribute = attributes[index]
    if random.random() < 0.15:
        del attributes[index]
    elif attribute.type == AttributeProto.INT:
        attribute.i = nearby(random, attribute.i)
    elif attribute.type == AttributeProto.INTS:
        mutate_list(random, attribute.ints)
    elif attribute.type == AttributeProto.STRING:
        attribute.s = random.choice([b"other", attribute.s[1:]])
    else:
        attribute.CopyFrom(helper.make_attribute(attribute.name, 1))


def mutate_list(random, numbers):
    roll = random.random()
    if roll < 0.15 or not numbers:
        numbers.append(2)
    elif roll < 0.3:
        del numbers[random.randrange(len(numbers))]
    else:
        index = random.randrange(len(numbers))
        numbers[index] = nearby(random, numbers[index])


def mutate_dtype(random, graph):
    if graph.input:
        random.choice(graph.input).type.tensor_type.elem_type = random.choice(DTYPES)


def mutate_shape(random, graph):
    if graph.input:
        shape = random.choice(graph.input).type.tensor_type.shape
        dims = [dim.dim_value for dim in shape.dim]
        mutate_list(random, dims)
        del shape.dim[:]
        for dim in dims:
            shape.dim.add(dim_value=max(abs(dim), 1))


def mutate_constant(random, graph):
    if not graph.initializer:
        return mutate_shape(random, graph)
    constant = random.choice(graph.initializer)
    array = numpy_helper.to_array(constant)
    numbers = array.ravel().tolist()
    mutate_list(random, numbers)
    changed = np.array(numbers).astype(array.dtype)
    changed = changed.reshape(array.shape) if changed.size == array.size else changed
    return constant.CopyFrom(numpy_helper.from_array(changed, constant.name))


def mutate_wiring(random, graph):
    inputs = graph.node[0].input
    roll = random.random()
    if roll < 0.15 or not inputs:
        inputs.append(random.choice([*inputs, "nowhere"]))
    elif roll < 0.3:
        del inputs[random.randrange(len(inputs))]
    else:
        inputs[random.randrange(len(inputs))] = random.choice([*inputs, *inputs, "", "nowhere"])


MUTATIONS = [mutate_attribute, mutate_dtype, mutate_shape, mutate_shape, mutate_constant, mutate_wiring]


def originals():
    for line in lines_of("valid_nodes.txt"):
        model = one_node(line)
        for info in model.graph.input:
            for dim in info.type.tensor_type.shape.dim:
                dim.dim_value = SIZES.get(dim.dim_param, dim.dim_value)
        yield line, model


def mutants():
    for line, original in originals():
        seeded = random.Random(line)
        seen = {original.SerializeToString()}
        for _ in range(MUTANTS_PER_NODE):
            model = onnx.ModelProto.FromString(original.SerializeToString())
            seeded.choice(MUTATIONS)(seeded, model.graph)
            if (data := model.SerializeToString()) not in seen:
                seen.add(data)
                yield model


def is_valid(model, result):
    """By ONNX's checker, and by the rules that only the specification's text states."""
    try:
        onnx.checker.check_model(model, full_check=True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError):
        return False
    return (model.graph.node[0].op_type, result.errors[0].errors[0].code) not in FORBIDDEN_BY_TEXT


def judge(model, outcome):
    """One of `agreed`, `caught`, `missed`, `refused wrongly` and `undecided`."""
    result = sg.infer_shapes(sg.load(model.SerializeToString()))
    assert sg.Code.RULE_FAILED not in dict(codes(result.warnings)).values(), result.warnings
    if outcome == "NotImplemented":
        return "undecided"
    if isinstance(outcome, str):
        return "caught" if result.errors else "missed"
    if result.errors:
        return "refused wrongly" if is_valid(model, result) else "undecided"
    for name, array in outcome.items():
        if array is not None:
            assert_agrees(result.tensors[name], array, {}, exact=False)
    return "agreed"


def test_each_node_is_judged_rightly_at_other_opsets():
    verdicts = Counter()
    with closing(Sandbox()) as sandbox:
        for line, original in originals():
            for opset in () if line.startswith(("ms.", "ml.")) else OTHER_OPSETS:
                original.opset_import[0].version = opset
                verdict = judge(original, sandbox.attempt(original))
                assert verdict not in ("missed", "refused wrongly"), (line, opset, verdict)
                verdicts[verdict] += 1
    assert verdicts["agreed"] > 300


def test_we_refuse_what_the_runtime_refuses_and_nothing_valid():
    verdicts = defaultdict(list)
    with closing(Sandbox()) as sandbox:
        for model in mutants():
            verdicts[judge(model, sandbox.attempt(model))].append(onnx.printer.to_text(model.graph))
    caught, missed = len(verdicts["caught"]), len(verdicts["missed"])
    assert verdicts["refused wrongly"] == []
    assert caught > 500
    assert caught >= 0.98 * (caught + missed), verdicts["missed"]
