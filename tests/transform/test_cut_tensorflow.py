import pytest

import schemagraph as sg

FLOAT = 'attr { key: "T" value { type: DT_FLOAT } }'
FRAME = 'attr { key: "frame_name" value { s: "loop" } }'


def node(name, op, *inputs, attributes=FLOAT):
    listed = " ".join(f'input: "{each}"' for each in inputs)
    return f'node {{ name: "{name}" op: "{op}" {listed} {attributes} }}\n'


def placeholder(name, shape="dim { size: -1 } dim { size: 4 }", dtype="DT_FLOAT"):
    types = f'attr {{ key: "dtype" value {{ type: {dtype} }} }}'
    return node(
        name, "Placeholder", attributes=f'{types} attr {{ key: "shape" value {{ shape {{ {shape} }} }} }}'
    )


def function(name):
    return f"""function {{
        signature {{
            name: "{name}" input_arg {{ name: "a" type: DT_FLOAT }} output_arg {{ name: "b" type: DT_FLOAT }}
        }}
        ret {{ key: "b" value: "a" }}
    }}"""


def cut(text, **ends):
    return sg.cut(sg.load(f"{text} versions {{ producer: 1000 }}".encode()), sg.InfoDef.of(**ends))


def names(records):
    return [each.name for each in records]


CONTROLLED = (
    placeholder("x")
    + placeholder("token")
    + node("a", "Neg", "x")
    + node("ready", "NoOp", "^a", "^token", attributes="")
    + node("y", "Abs", "a", "^ready")
    + node("spare", "Exp", "y")
)

LOOP = (
    placeholder("x")
    + placeholder("go", "", "DT_BOOL")
    + node("enter", "Enter", "x", attributes=FLOAT + FRAME)
    + node("flag", "Enter", "go", attributes=FLOAT.replace("FLOAT", "BOOL") + FRAME)
    + node("merge", "Merge", "enter", "next", attributes=FLOAT + 'attr { key: "N" value { i: 2 } }')
    + node("cond", "LoopCond", "flag", attributes="")
    + node("switch", "Switch", "merge", "cond")
    + node("step", "Neg", "switch:1")
    + node("next", "NextIteration", "step")
    + node("exit", "Exit", "switch")
    + node("after", "Abs", "exit")
)


def test_control_inputs_are_needs_too():
    part = cut(CONTROLLED, outputs=["y"])
    assert (names(part.inputs), names(part.nodes)) == (["x:0", "token:0"], ["a", "ready", "y"])
    with pytest.raises(sg.GraphError, match="'token:0' is needed but not listed: node 'ready'"):
        cut(CONTROLLED, inputs=["x"], outputs=["y"])


@pytest.mark.parametrize("name", ["part.pb", "part.pbtxt", "part.sgpb"])
def test_an_inner_tensor_becomes_a_pinned_placeholder(tmp_path, name):
    sg.save(cut(CONTROLLED, inputs={"a": {0: 2}, "token": {}}, outputs=["y"]), tmp_path / name)
    part = sg.load(tmp_path / name)
    assert (names(part.inputs), part.node("ready").control_inputs) == (["a:0", "token:0"], ("token",))
    assert sg.validate(part).ok and sg.infer_shapes(part).tensors["y:0"].shape == (2, 4)


def test_a_loop_is_kept_whole():
    part = cut(LOOP, outputs=["exit"])
    assert {"step", "next"} <= set(names(part.nodes)) and "after" not in names(part.nodes)
    assert names(cut(LOOP, inputs=["exit"], outputs=["after"]).nodes) == ["after"]
    with pytest.raises(sg.GraphError, match="'step:0' is inside a while loop"):
        cut(LOOP, outputs=["step"])


def test_functions_named_by_attributes_stay():
    types = " ".join(
        f'attr {{ key: "{key}" value {{ list {{ type: DT_FLOAT }} }} }}' for key in ("Tin", "Tout")
    )
    call = node(
        "y", "PartitionedCall", "x", attributes=types + 'attr { key: "f" value { func { name: "used" } } }'
    )
    library = f"library {{ {function('used')} {function('spare')} }}"
    assert names(cut(placeholder("x") + call + library, outputs=["y"]).functions) == ["used"]


def test_an_unknown_rank_takes_a_shape_and_no_hints():
    text = placeholder("x", "unknown_rank: true") + node("y", "Neg", "x")
    with pytest.raises(sg.SizeError, match=r"rank of input 'x:0' is unknown.*--shape"):
        cut(text, inputs={"x": {0: 1}}, outputs=["y"])
    assert sg.pin(cut(text, outputs=["y"]), shapes={"x:0": [1, 5]}).inputs[0].shape == (1, 5)


def test_a_file_must_give_the_index(tmp_path):
    (path := tmp_path / "net.info").write_text('output { name: "y" }')
    with pytest.raises(sg.FormatError, match="lacks an output index"):
        sg.load(CONTROLLED.encode(), info=path)


def test_a_saved_model_is_never_overwritten_by_a_graph_def(tmp_path):
    with pytest.raises(sg.FormatError, match="only read"):
        sg.save(cut(CONTROLLED, outputs=["y"]), tmp_path / "saved_model.pb")
