"""Whatever a node is given, its rule gives an answer or a fault, and never breaks."""

import random

import pytest

from schemagraph import Code
from schemagraph.ir.errors import Framework
from schemagraph.ops.dialect import dialect
from schemagraph.ops.tensorflow.definitions import definition
from tests.support import codes
from tests.tensorflow_support import Net

NODES_PER_OP = 6
OPS = sorted(
    op
    for _, op in dialect(Framework.TENSORFLOW).rules
    if (known := definition(op))
    and not any(each.kind in ("function", "tensor") for each in known.attributes.values())
)


def random_shape(draw):
    return draw.choice(
        [
            None,
            *[[draw.choice([0, 1, 2, 2, 3, "n"]) for _ in range(rank)] for rank in (0, 0, 1, 1, 2, 3, 4, 4)],
        ]
    )


def random_attribute(draw, spec, limits):
    choices = {
        "int": [-1, 0, 1, 1, 2],
        "float": [0.5],
        "bool": [True, False],
        "string": ["a,a->a"],
        "dtype": ["int32"],
    }
    options = (limits and limits.allowed) or choices.get(spec.kind) or [random_shape(draw)]
    options = ["int32"] if "int32" in options else options
    if spec.is_list:
        return tuple(
            draw.choice([1, 1, 1, 2] if spec.kind == "int" else options)
            for _ in range(draw.choice([1, 4, 4]))
        )
    return max(draw.choice(options), limits.minimum) if limits and limits.minimum else draw.choice(options)


def random_input(draw, net, dtype):
    if dtype == "int32" and draw.random() < 0.6:
        made = draw.choice(
            [draw.randint(-2, 3), [draw.randint(-2, 3) for _ in range(draw.randint(0, 4))], [[0, 1]] * 2]
        )
        return net.constant(made) if draw.random() < 0.8 else net.Shape(net.input(random_shape(draw)))
    return net.input(random_shape(draw), dtype)


def random_nodes(op, count):
    draw, net, known = random.Random(op), Net(), definition(op)
    limits = {each.name: each for each in known.ranges}
    for _ in range(count):
        attributes = {
            name: random_attribute(draw, spec, limits.get(name))
            for name, spec in known.attributes.items()
            if spec.required or draw.random() < 0.3
        }
        attributes |= {
            name: value
            for name, value in known.defaults.items()
            if name not in attributes and value is not None
        }
        dtypes = [dtype for each in known.inputs for dtype in each.dtypes(attributes.get)]
        getattr(net, op)(*[random_input(draw, net, dtype) for dtype in dtypes], **attributes)
    return net


@pytest.mark.parametrize("op", OPS)
def test_no_rule_breaks(op):
    result = random_nodes(op, NODES_PER_OP).infer()
    assert Code.RULE_FAILED not in dict(codes(result.warnings)).values(), result.warnings
