import dataclasses
import importlib
import pickle
import pkgutil
import typing

import numpy as np
import onnx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel, ValidationError

import schemagraph as sg
import schemagraph.v1
from schemagraph.inference.result import InferShapesResponse
from schemagraph.ir.arrays import from_array
from schemagraph.ir.codec import from_proto, to_proto
from schemagraph.ir.decoding import numpy_dtype
from schemagraph.ir.graph import AttributeKind
from schemagraph.ir.match import MatchConfig
from schemagraph.ops.onnx.dialect.dtypes import ONNX_NUMBERS
from schemagraph.reports.explain import Explanation
from schemagraph.reports.summary import Summary
from schemagraph.transform.matching.result import MatchResponse
from schemagraph.v1 import (
    diff_pb2,
    explain_pb2,
    graph_pb2,
    inference_pb2,
    info_pb2,
    layer_pb2,
    match_pb2,
    summary_pb2,
    target_pb2,
    validation_pb2,
)

PAIRS = [
    (graph_pb2.Graph, sg.Graph),
    (graph_pb2.Edge, sg.Edge),
    (inference_pb2.InferShapesResponse, InferShapesResponse),
    (validation_pb2.ValidateResponse, sg.ValidationReport),
    (summary_pb2.InspectResponse, Summary),
    (explain_pb2.ExplainResponse, Explanation),
    (info_pb2.InfoDef, sg.InfoDef),
    (layer_pb2.LayersResponse, sg.Layers),
    (diff_pb2.DiffResponse, sg.GraphDiff),
    (target_pb2.TargetProfile, sg.TargetProfile),
    (match_pb2.MatchResponse, MatchResponse),
    (match_pb2.MatchConfig, MatchConfig),
]


def annotations_of(model):
    if issubclass(model, BaseModel):
        model.model_rebuild()
        return {name: field.annotation for name, field in model.model_fields.items()}
    return typing.get_type_hints(model)


def classes_in(annotation):
    arguments = typing.get_args(annotation)
    return [each for argument in arguments for each in classes_in(argument)] if arguments else [annotation]


def assert_alike(descriptor, model, seen):
    if (
        descriptor in seen
        or descriptor.full_name in ("schemagraph.v1.Shape", "schemagraph.v1.Dim")
        or descriptor.GetOptions().map_entry
    ):
        return
    seen.add(descriptor)
    annotations = annotations_of(model)
    assert set(descriptor.fields_by_name) == set(annotations), (descriptor.name, model)
    for field in descriptor.fields:
        held = [each for each in classes_in(annotations[field.name]) if each not in (type(None), ...)]
        if field.message_type:
            assert_alike(field.message_type, held[-1], seen)
        elif field.enum_type:
            zero, *values = field.enum_type.values
            names = {value.name.removeprefix(zero.name.removesuffix("UNSPECIFIED")) for value in values}
            assert names <= set(held[-1].__members__)
            assert len(held[-1]) - len(names) <= 1, "only the default may stand for the zero value"


@pytest.mark.parametrize(("message", "model"), PAIRS)
def test_every_proto_field_has_a_model_field_and_the_reverse(message, model):
    assert_alike(message.DESCRIPTOR, model, set())


def records(record, *leading):
    return st.tuples(*leading).map(lambda fields: record(*fields))


names = st.text(max_size=4)
int64s = st.integers(-(2**63), 2**63 - 1)
shapes = st.none() | st.lists(st.sampled_from([None, 0, 9, "n", "n + 1"]), max_size=3).map(tuple)
infos = records(sg.TensorInfo, names, st.none() | st.sampled_from(sg.DataType), shapes)
constants = records(
    sg.Constant, names, st.sampled_from(sg.DataType), st.just((0, 2)), st.none() | st.binary()
)


def graphs(nested):
    values = [int64s, st.floats(allow_nan=False), names, st.binary(), st.booleans(), infos, constants, nested]
    value = st.one_of(*values, *(st.lists(each, max_size=2) for each in values))
    attributes = st.lists(st.builds(sg.Attribute.of, names, value), max_size=3).map(tuple)
    tensors = st.lists(names, max_size=2).map(tuple)
    nodes = st.lists(records(sg.Node, names, names, tensors, tensors, attributes), max_size=2)
    return st.builds(sg.Graph, name=names, nodes=nodes, inputs=st.lists(infos, max_size=2))


@settings(max_examples=60)
@given(st.recursive(st.builds(sg.Graph, name=names), graphs, max_leaves=3))
def test_a_graph_survives_the_wire_and_pickling(graph):
    assert sg.Graph.from_proto(graph_pb2.Graph.FromString(graph.to_proto().SerializeToString())) == graph
    assert pickle.loads(pickle.dumps(graph)) == graph


def test_an_unknown_enum_number_is_refused():
    message = graph_pb2.Graph(inputs=[{"name": "x", "dtype": 999}])
    with pytest.raises(sg.FormatError, match=r"Graph\.inputs\.0\.dtype"):
        sg.Graph.from_proto(message)


def test_dicts_are_validated_and_models_are_frozen():
    graph = sg.Graph.model_validate({"nodes": [{"op": "Relu", "inputs": ["x"], "outputs": ["y"]}]})
    assert graph.nodes == (sg.Node(op="Relu", inputs=("x",), outputs=("y",)),)
    with pytest.raises(ValidationError):
        sg.Graph.model_validate({"nodes": [{"op": 3}]})
    with pytest.raises(ValidationError):
        graph.name = "other"


def test_an_edge_keeps_its_shape_on_the_wire():
    edge = sg.Edge("a", 1, "b", 2, "t", (0, "n", None))
    assert dataclasses.astuple(from_proto(to_proto(edge, graph_pb2.Edge), sg.Edge)) == dataclasses.astuple(
        edge
    )


def test_an_attribute_gives_back_the_value_that_made_it():
    assert sg.Attribute.of("a", [1, 2]).value == (1, 2)
    assert sg.Attribute.of("a", [1, 2.5]).kind is AttributeKind.FLOAT
    assert sg.Attribute.of("a", sg.DataType.INT8).value is sg.DataType.INT8
    assert sg.Attribute.of("a", [1, None], AttributeKind.SHAPE).value == (1, None)


@pytest.mark.parametrize("dtype", [each for each in sg.DataType if each.bits and not each.startswith("q")])
def test_constants_agree_with_onnx_on_every_dtype(dtype):
    array = np.array([[1, 0, 1], [1, 1, 0.5]]).astype(numpy_dtype(dtype))
    constant = from_array(array)
    assert constant.numpy().tobytes() == array.tobytes()
    if dtype in ONNX_NUMBERS:
        assert constant.data == onnx.numpy_helper.from_array(array).raw_data


def test_every_public_name_imports():
    assert all(getattr(sg, name) for name in sg.__all__)
    for module in pkgutil.iter_modules(schemagraph.v1.__path__):
        importlib.import_module(f"schemagraph.v1.{module.name}")
