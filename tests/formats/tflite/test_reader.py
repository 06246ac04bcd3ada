import random
import struct

import numpy as np
import pytest

import schemagraph as sg
from schemagraph.formats.safeguards import without_values
from schemagraph.formats.source import Source
from schemagraph.formats.tflite.reader import read_tflite
from schemagraph.ir.types import Quantization
from tests.support import codes
from tests.tflite_models import Model, conv_network, serialize


def load(model, **options):
    return sg.load(model.serialize(), **options)


def test_options_become_attributes_with_their_defaults():
    graph = sg.load(conv_network())
    conv = graph.node("conv")
    assert (graph.framework, conv.op, conv.version) == ("tflite", "CONV_2D", 1)
    assert conv.inputs == ("image", "conv/weights", "conv/bias")
    names = "padding", "stride_h", "dilation_w_factor", "fused_activation_function"
    assert [conv.attribute(name) for name in names] == ["SAME", 2, 1, "NONE"]
    assert sg.Graph.from_proto(graph.to_proto()) == graph


def test_equal_options_share_one_tuple():
    model = Model()
    x = model.input("x", [2])
    model.outputs = [model.op("LEAKY_RELU", [x], alpha=alpha) for alpha in (0.5, 0.5, 0.25)]
    first, second, third = (node.attributes for node in load(model).nodes)
    assert first is second
    assert third[0].value == 0.25


def test_options_of_another_ops_type_are_ignored():
    model = Model()
    model.op("LEAKY_RELU", [model.input("x", [2])], alpha=0.5)
    model.operators[0][3] = ("B", 1)
    assert load(model).nodes[0].attributes == ()


def test_weights_stay_on_disk(tmp_path):
    model, values = Model(), np.arange(250_000, dtype="float32")
    model.outputs = [model.op("RELU", [model.constant(values)])]
    (path := tmp_path / "big.tflite").write_bytes(model.serialize())
    lengths = []

    class Counting(Source):
        def read(self, offset, length):
            lengths.append(length)
            return super().read(offset, length)

    with path.open("rb") as file:
        [constant] = read_tflite(Counting(file, str(path))).constants
    assert sum(lengths) < 20_000
    assert constant.data is None
    assert np.array_equal(constant.numpy(), values)


def test_a_buffer_after_the_flatbuffer():
    model = Model()
    model.outputs = [model.op("RESHAPE", [model.input("x", [6]), model.constant([0, 0])], "y")]
    root = model.root()
    root[4][1] = {1: ("Q", 1024), 2: ("Q", 8)}
    content = serialize(root).ljust(1024, b"\0") + struct.pack("<2i", 3, 2)
    assert sg.infer_shapes(sg.load(content)).tensors["y"].shape == (3, 2)
    with pytest.raises(sg.FormatError, match="cut short"):
        sg.load(content[:-1])


@pytest.mark.parametrize(("location", "found"), [("weights.bin", True), ("../weights.bin", False)])
def test_a_buffer_in_a_file_beside_the_model(tmp_path, location, found):
    model = Model()
    model.outputs = [model.tensor("w", [2], "uint8")]
    model.tensors[0][10] = ("I", 7)
    external = {8: [{0: location}], 9: [{0: ("I", 7), 2: ("Q", 1), 3: ("Q", 2)}]}
    (folder := tmp_path / "model").mkdir()
    (folder / location).write_bytes(b"\1\2\3")
    (folder / "m.tflite").write_bytes(serialize(model.root() | external))
    graph = sg.load(folder / "m.tflite")
    assert codes(sg.validate(graph).warnings) == ([] if found else [("main", "MISSING_WEIGHTS")])
    assert not found or graph.constants[0].numpy().tolist() == [2, 3]


def test_strings():
    model = Model()
    model.outputs = [model.tensor("words", [2], "string", struct.pack("<4i", 2, 16, 18, 21) + b"abcde")]
    assert load(model).constants[0].numpy().tolist() == [b"ab", b"cde"]


def test_quantisation_reaches_results_and_their_messages():
    model = Model()
    x = model.input("x", [None, 2], "int8", quantization=([0.5], [-3], 0))
    weights = model.constant(np.ones([2, 2], "int8"), "w", quantization=([0.25, 2], [0, 0], 1))
    inner = model.op("FULLY_CONNECTED", [x, weights], "inner", dtype="int16", quantization=([4], [0], 0))
    model.outputs = [model.op("DEQUANTIZE", [inner], "y", dtype="float32")]
    result = sg.infer_shapes(load(model))
    for each in (result, result.bind({"x_0": 2}), sg.InferenceResult.from_proto(result.to_proto())):
        assert each.tensors["inner"].dtype == "int16"
        assert {name: tensor.quantization for name, tensor in each.tensors.items()} == {
            "x": Quantization((0.5,), (-3,)),
            "w": Quantization((0.25, 2), (0, 0), 1),
            "inner": Quantization((4,), (0,)),
            "y": None,
        }


def test_repeated_and_empty_names_do_not_merge_tensors():
    model = Model()
    x = model.input("t", [1])
    for name in ("t", "", "t#1", ""):
        x = model.op("CONCATENATION", [x, x], name)
    model.outputs = [x]
    shapes = {name: tensor.shape for name, tensor in sg.infer_shapes(load(model)).tensors.items()}
    assert shapes == {"t": (1,), "t#1#": (2,), "tensor#2": (4,), "t#1": (8,), "tensor#4": (16,)}


@pytest.mark.parametrize(("claimed", "is_stale"), [([None, 3], False), (None, False), ([None, 4], True)])
def test_stored_shapes_are_claims(claimed, is_stale):
    model = Model()
    inner = model.op("RELU", [model.input("x", [None, 3])], "inner", claimed)
    model.outputs = [model.op("RELU", [inner], "y", [None, 3])]
    for sizes in ({}, {"x_0": 5}):
        result = sg.infer_shapes(load(model), dims=sizes)
        assert result.tensors["inner"].shape == (sizes.get("x_0", "x_0"), 3)
        assert codes(result.warnings) == [("inner", "STALE_ANNOTATION")] * is_stale


def test_an_empty_shape_is_a_scalar_only_where_the_file_says_so():
    model = Model()
    model.input("unranked", None), model.input("scalar", []), model.input("vector", [2])
    assert [info.shape for info in load(model).inputs] == [None, (), (2,)]
    for tensor in model.tensors:
        del tensor[8]  # As before there was a `has_rank`.
    assert [info.shape for info in load(model).inputs] == [(), (), (2,)]


def test_signatures_choose_a_subgraph_and_name_its_dims():
    model = Model()
    model.outputs = [model.input("first:0", [1])]
    other = model.subgraph("other")
    other.outputs = [other.input("second:0", [None, 2])]
    model.signature("decode", other, tokens=0)
    assert load(model).inputs[0].name == "first:0"
    assert load(model).functions == ()
    assert load(model, signature="decode").inputs[0][:3] == ("second:0", "float32", ("tokens_0", 2))
    with pytest.raises(sg.GraphError, match="no signature 'encode'; the model has 'decode'"):
        load(model, signature="encode")


def interface(graph):
    aliases = [[(info.name, info.alias) for info in infos] for infos in (graph.inputs, graph.outputs)]
    return graph.signature, tuple(each.signature for each in graph.other_signatures), *aliases


def test_a_graph_keeps_the_names_that_its_callers_use(tmp_path):
    model = Model()
    x = model.input("in:0", [None, 2])
    model.outputs = [model.op("RELU", [model.op("ABS", [x], "inner")], "out:0")]
    model.signature("decode", model.subgraph("other"))
    model.signature("serving_default", model, {"scores": model.outputs[0]}, tokens=x)
    graph = load(model)
    expected = ("serving_default", ("decode",), [("in:0", "tokens")], [("out:0", "scores")])
    sg.save(graph, tmp_path / "copy.sgpb")
    copies = (
        sg.load(tmp_path / "copy.sgpb"),
        sg.pin(graph, {"tokens_0": 3}),
        sg.cut(graph, ends("in:0", "out:0")),
    )
    assert [interface(each) for each in (graph, *copies)] == [expected] * 4
    assert interface(sg.cut(graph, ends("inner", "out:0")))[2:] == ([("inner", "")], [("out:0", "scores")])
    assert interface(load(model, signature="decode")) == ("decode", (), [], [])


def ends(first, last):
    return sg.InfoDef.of(inputs=[first], outputs=[last])


@pytest.mark.parametrize("listed", [1, 2])
def test_an_output_is_there_once_for_each_of_its_names(listed):
    model = Model()
    y = model.op("RELU", [model.input("x", [2])], "y")
    model.outputs = [y] * listed
    model.signature("run", model, {"first": y, "second": y}, x=0)
    assert interface(load(model)) == ("run", (), [("x", "")], [("y", "first"), ("y", "second")])


def test_custom_and_newer_ops_are_unchecked_and_take_their_declared_types():
    model = Model()
    x = model.op("Mine", [model.input("x", [2])], "a", [3], taps=5, mode="fast", gain=0.5, exact=True)
    x = model.op("Compiled", [x], "b", [4], custom_options=b"\xff" * 9)
    model.outputs = [model.op(9000, [x], "c", [5])]
    graph = load(model)
    assert {each.name: each.value for each in graph.node("a").attributes} == {
        "taps": 5,
        "mode": "fast",
        "gain": 0.5,
        "exact": True,
    }
    assert graph.node("b").attribute("custom_options").data == b"\xff" * 9
    result = sg.infer_shapes(graph)
    assert (result.errors, codes(result.warnings)) == ((), [(name, "UNCHECKED_OP") for name in "abc"])
    assert [(result.tensors[name].shape, result.tensors[name].declared) for name in "ac"] == [
        ((3,), True),
        ((5,), True),
    ]


def test_a_custom_op_may_take_working_space_that_nothing_writes():
    model = Model()
    scratch = model.tensor("scratch", [64], "uint8")
    model.outputs = [model.op("ethos-u", [scratch, model.input("x", [1, 4])], "y", [1, 2], "float32")]
    assert codes(sg.validate(load(model)).errors) == []
    assert sg.infer_shapes(load(model)).tensors["scratch"].shape == (64,)
    model.op("ABS", [scratch], "builtin")
    assert ("builtin", "DANGLING_INPUT") in codes(sg.validate(load(model)).errors)


def test_a_broken_graph_loads():
    model = Model()
    model.op("RELU", [99], "a", dtype="float32")
    model.op("RELU", [model.tensor("nothing", [2])], "b")
    model.op("CALL", [], "c", dtype="float32", subgraph=5)
    assert sorted(codes(sg.validate(load(model)).errors)) == [
        ("a", "DANGLING_INPUT"),
        ("b", "DANGLING_INPUT"),
        ("c", "BAD_ATTRIBUTE"),
    ]


def test_truncated_and_corrupt_files_give_only_our_errors():
    content, r = conv_network(depth=1, dtype="int8"), random.Random(0)
    for length in range(8, len(content) - 16, 7):
        with pytest.raises(sg.FormatError):
            sg.load(content[:length])
    loaded = 0
    for _ in range(600):
        corrupt = bytearray(content)
        corrupt[r.randrange(8, len(content))] = r.choice([0, 1, 4, 127, 255])
        try:
            report = sg.validate(sg.load(bytes(corrupt)))
        except sg.SchemaGraphError:
            continue
        loaded += 1
        assert "RULE_FAILED" not in dict(codes(report.warnings)).values()
    assert loaded > 100


def shared_subgraphs(model):
    model.tensor()
    model.tensors *= 2000
    for index in range(2000):
        model.operator("CALL", [], [], subgraph=index)
    root = model.root()
    root[2] *= 2000
    return root


def shared_name(model):
    model.tensor("n" * 50_000)
    model.tensors *= 5000
    return model.root()


def often_read_name(model):
    model.op("ADD_N", [model.tensor("n" * 50_000)] * 5000)
    model.operators *= 2
    return model.root()


@pytest.mark.parametrize("make", [shared_subgraphs, shared_name, often_read_name])
def test_a_small_file_cannot_describe_a_vast_graph(make):
    with pytest.raises(sg.LimitError, match="reused"):
        sg.load(serialize(make(Model())))


def test_overlapping_buffers_are_not_copied_without_end():
    model = Model()
    for _ in range(100):
        model.constant(np.zeros(1, "uint8"))
    root = model.root()
    root[4][1:] = [{1: ("Q", 2 + index), 2: ("Q", 4000)} for index in range(100)]
    with pytest.raises(sg.LimitError, match="overlap"):
        sg.load(serialize(root))


def test_diff_notices_a_change_in_another_signature():
    def signed(key="decode", size=2):
        model = Model()
        model.outputs = [model.input("x", [1])]
        other = model.subgraph("other")
        other.outputs = [other.input("tokens:0", [size])]
        model.signature("encode", model, {"y": 0}, x=0)
        model.signature(key, other, {"same": 0}, tokens=0)
        return model

    verdicts = [
        sg.diff(load(signed()), load(each)).verdict for each in (signed(), signed(size=3), signed("other"))
    ]
    assert verdicts == ["compatible", "unknown", "breaking"]
    assert sg.diff(*(load(each, signature="encode") for each in (signed(), signed(size=3)))).ok


def compressed(segments, indices):
    return {0: ("b", 1), 2: ("B", 3), 3: {0: np.uint8(segments)}, 4: ("B", 1), 5: {0: np.int32(indices)}}


def with_sparse_weights(values, order, blocked, levels):
    model = Model()
    weights = model.tensor("w", [2, 4], data=np.float32(values).tobytes())
    model.tensors[weights][6] = {0: np.int32(order), 1: np.int32(blocked), 2: levels}
    model.outputs = [model.op("DENSIFY", [weights], "dense")]
    return model


@pytest.mark.parametrize(
    "stored",
    [
        ([1, 2, 3], [0, 1], [], [{1: ("i", 2)}, compressed([0, 1, 3], [1, 2, 3])]),
        ([0, 1, 2, 3], [0, 1, 2], [1], [{1: ("i", 2)}, compressed([0, 1, 2], [0, 1]), {1: ("i", 2)}]),
        ([1, 2, 3], [1, 0], [], [{1: ("i", 4)}, compressed([0, 0, 1, 2, 3], [0, 1, 1])]),
    ],
    ids=["rows", "blocks", "columns"],
)
def test_sparse_weights_are_kept(stored, tmp_path):
    sg.save(graph := load(with_sparse_weights(*stored)), tmp_path / "copy.sgpb")
    assert sg.validate(graph).ok
    assert sg.load(tmp_path / "copy.sgpb").constants[0].numpy().tolist() == [[0, 1, 0, 0], [0, 0, 2, 3]]


@pytest.mark.parametrize("level", [compressed([0, 1], [1]), compressed([0, 1, 255], [1]), {1: ("i", 2**30)}])
def test_sparsity_that_does_not_fit_is_refused(level):
    with pytest.raises(sg.FormatError, match="sparsity parameters of 'w'"):
        load(with_sparse_weights([1], [0, 1], [], [{1: ("i", 2)}, level]))


def test_long_strings_are_kept(tmp_path):
    model, words = Model(), np.array([b"%d" % number for number in range(5000)], object)
    model.outputs = [model.constant(words, "words")]
    (tmp_path / "m.tflite").write_bytes(model.serialize())
    sg.save(sg.load(tmp_path / "m.tflite"), tmp_path / "copy.sgpb")
    assert sg.load(tmp_path / "copy.sgpb").constants[0].numpy().tolist() == words.tolist()


def test_a_large_variable_is_not_taken_for_missing_weights():
    model = Model()
    model.outputs = [model.tensor("state", [100, 100], variable=True)]
    assert without_values(load(model)) == []
