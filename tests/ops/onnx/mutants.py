"""Copies of a one-node model, each with one thing changed."""

import math
import random
from collections import defaultdict
from functools import cache

import numpy as np
import onnx
from onnx import AttributeProto, TensorProto, helper, numpy_helper
from onnxruntime.capi.onnxruntime_pybind11_state import get_all_operator_schema

from tests.ops.onnx.nodes import import_of

DTYPES = (
    TensorProto.FLOAT,
    TensorProto.DOUBLE,
    TensorProto.INT32,
    TensorProto.INT64,
    TensorProto.UINT8,
    TensorProto.INT8,
    TensorProto.BOOL,
    TensorProto.FLOAT16,
)
SIBLINGS = {
    TensorProto.FLOAT: TensorProto.FLOAT16,
    TensorProto.INT32: TensorProto.INT64,
    TensorProto.INT64: TensorProto.INT32,
    TensorProto.INT8: TensorProto.UINT8,
    TensorProto.UINT8: TensorProto.INT8,
}
TRIAL_VALUES = {
    "INT": (-1, 0, 1, 2),
    "FLOAT": (-1.0, 0.0),
    "STRING": ("other",),
    "INTS": ([1], [1, 1]),
    "FLOATS": ([1.0],),
}
"""What an attribute that the node lacks is set to."""


def copy_of(model):
    return onnx.ModelProto.FromString(model.SerializeToString())


def shapes_of(model):
    """The shape of each input and constant."""
    graph = model.graph
    inputs = {info.name: [dim.dim_value for dim in info.type.tensor_type.shape.dim] for info in graph.input}
    return inputs | {constant.name: list(constant.dims) for constant in graph.initializer}


def dtypes_of(model):
    inputs = {info.name: info.type.tensor_type.elem_type for info in model.graph.input}
    return inputs | {constant.name: constant.data_type for constant in model.graph.initializer}


def with_tensor(model, name, *, shape=None, dtype=None, values=None):
    """With another shape, dtype or values for an input or a constant. Values repeat to fill the shape."""
    changed = copy_of(model)
    shape, dtype = shapes_of(model)[name] if shape is None else shape, dtype or dtypes_of(model)[name]
    for info in changed.graph.input:
        if info.name == name:
            info.type.CopyFrom(helper.make_tensor_type_proto(dtype, shape))
    for constant in changed.graph.initializer:
        if constant.name == name:
            array = np.resize(numpy_helper.to_array(constant) if values is None else values, shape)
            constant.CopyFrom(
                numpy_helper.from_array(array.astype(helper.tensor_dtype_to_np_dtype(dtype)), name)
            )
    return changed


def with_attribute(model, name, value, kind=None):
    """With an attribute set, or removed if the value is None."""
    changed = copy_of(model)
    attributes = changed.graph.node[-1].attribute
    kept = [each for each in attributes if each.name != name]
    del attributes[:]
    attributes.extend(kept if value is None else [*kept, helper.make_attribute(name, value, attr_type=kind)])
    return changed


def with_ports(model, side, names):
    changed = copy_of(model)
    getattr(changed.graph.node[-1], side)[:] = names
    return changed


def replaced(items, index, item):
    return [*items[:index], item, *items[index + 1 :]]


def nearby(number):
    return dict.fromkeys(type(number)(each) for each in (number + 1, number - 1, 0, -1, 2 * number + 5))


def other_sizes(size):
    return [each for each in dict.fromkeys((size + 1, size - 1, 1)) if 0 < each != size]


def other_lists(items):
    """One item longer, one shorter, and with the first or the last changed."""
    yield items + items[-1:]
    yield items[:-1]
    for index in {0, len(items) - 1} if items else ():
        for item in [b"other"] if isinstance(items[index], bytes) else nearby(items[index]):
            yield replaced(items, index, item)


def resized(model):
    for name, shape in shapes_of(model).items():
        for axis, size in enumerate(shape):
            for other in other_sizes(size):
                yield with_tensor(model, name, shape=replaced(shape, axis, other))


def resized_together(model):
    """Every axis of one size, and then every last axis, so that the inputs may still agree."""
    shapes = shapes_of(model)
    changes = [
        {name: [other if dim == size else dim for dim in shape] for name, shape in shapes.items()}
        for size in sorted({dim for shape in shapes.values() for dim in shape})
        for other in (*other_sizes(size), 2 * size)
    ]
    for factor in (0.5, 2):
        changes.append(
            {
                name: [*shape[:-1], math.ceil(shape[-1] * factor)]
                for name, shape in shapes.items()
                if len(shape) > 1
            }
        )
    for change in changes:
        changed = model
        for name, shape in change.items():
            changed = changed if shape == shapes[name] else with_tensor(changed, name, shape=shape)
        yield changed


def reranked(model):
    for name, shape in shapes_of(model).items():
        for other in ([1, *shape], [*shape, 1], [2, *shape], shape[1:], shape[:-1], []):
            yield with_tensor(model, name, shape=other)


def retyped(model):
    for name, own in dtypes_of(model).items():
        for dtype in (TensorProto.FLOAT, SIBLINGS.get(own, own)):
            yield with_tensor(model, name, dtype=dtype)


def retyped_together(model):
    """All the inputs that share a dtype."""
    dtypes = dtypes_of(model)
    for own in dict.fromkeys(dtypes.values()):
        for dtype in DTYPES:
            changed = model
            for name in (name for name in dtypes if dtypes[name] == own):
                changed = with_tensor(changed, name, dtype=dtype)
            yield changed


def revalued(model):
    for constant in model.graph.initializer:
        values = numpy_helper.to_array(constant).ravel().tolist()
        for index, value in enumerate(values if len(values) <= 8 else ()):
            for other in nearby(value):
                yield with_tensor(model, constant.name, values=replaced(values, index, other))


def rewired(model):
    inputs, outputs = list(model.graph.node[-1].input), list(model.graph.node[-1].output)
    for index in range(len(inputs)):
        yield with_ports(model, "input", replaced(inputs, index, ""))
        yield with_ports(model, "input", inputs[:index])
    yield with_ports(model, "input", inputs + inputs[-1:])
    yield with_ports(model, "output", [*outputs, f"y{len(outputs)}"])
    for count in range(1, len(outputs)):
        yield with_ports(model, "output", outputs[:count])


def with_other_attributes(model):
    for attribute in model.graph.node[-1].attribute:
        name, value = attribute.name, helper.get_attribute_value(attribute)
        yield with_attribute(model, name, None)
        yield with_attribute(model, name, 1.0 if attribute.type == AttributeProto.INT else 1)
        if isinstance(value, list):
            others = other_lists(value)
        elif isinstance(value, TensorProto):
            array = numpy_helper.to_array(value)
            others = (
                numpy_helper.from_array(np.resize(array, shape)) for shape in ([], [1, 1], [array.size + 1])
            )
        else:
            others = (
                nearby(value)
                if isinstance(value, int | float)
                else [b"other", b""] * isinstance(value, bytes)
            )
        for other in others:
            yield with_attribute(model, name, other, attribute.type)


@cache
def _all_schemas():
    by_op = defaultdict(list)
    for schema in sorted(get_all_operator_schema(), key=lambda schema: schema.since_version):
        by_op[schema.domain, schema.name].append(schema)
    return by_op


def _schemas(model):
    """onnxruntime's schemas of the node's op, oldest first."""
    return _all_schemas()[model.graph.node[-1].domain, model.graph.node[-1].op_type]


def with_more_attributes(model):
    opset, schemas = import_of(model), _schemas(model)
    given = {attribute.name for attribute in model.graph.node[-1].attribute}
    yield with_attribute(model, "unheard_of", 1)
    for schema in [each for each in schemas if each.since_version <= opset.version][-1:]:
        for name in sorted(schema.attributes.keys() - given):
            for value in TRIAL_VALUES.get(schema.attributes[name].type.name, ()):
                yield with_attribute(model, name, value)


def at_other_opsets(model):
    """At each opset in which the op changed, and the one before."""
    opset, schemas = import_of(model), _schemas(model)
    oldest = 1 if opset.domain else 7
    for version in sorted(
        {max(schema.since_version - back, oldest) for schema in schemas for back in (0, 1)}
    ):
        changed = copy_of(model)
        import_of(changed).version = version
        yield changed


MUTATIONS = (
    resized,
    resized_together,
    reranked,
    retyped,
    retyped_together,
    revalued,
    rewired,
    with_other_attributes,
    with_more_attributes,
    at_other_opsets,
)


def systematic(model, mutations=MUTATIONS):
    for mutation in mutations:
        yield from mutation(model)


def at_random(model, seed, count):
    """Mutants with two changes each."""
    seeded = random.Random(seed)
    for _ in range(count):
        changed = model
        for mutation in seeded.choices(MUTATIONS, k=2):
            changed = seeded.choice(list(mutation(changed)) or [changed])
        yield changed
