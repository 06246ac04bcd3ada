import pytest
from click.testing import CliRunner

import schemagraph as sg
from schemagraph.cli import main
from schemagraph.v1 import info_pb2

TEXT = """\
input { name: "net/x:0" dim { axis: 2 size: 96 } dim { axis: 0 size: 2 } }
output { name: "y:1" }
"""
SIGNATURES = (("input", "net/x:0", ((0, 2), (2, 96))), ("output", "y:1", ()))
OUTPUT = 'output { name: "y:0" }\n'


@pytest.fixture
def write(tmp_path):
    def write(content):
        (path := tmp_path / "model.info").write_bytes(
            content.encode() if isinstance(content, str) else content
        )
        return path

    return write


def test_every_encoding_gives_the_same_signatures(write):
    info = sg.load_info(write(TEXT))
    assert info.signatures == SIGNATURES
    assert sg.load_info(write(info.to_proto().SerializeToString())) == info
    assert sg.load_info(write("\ufeff\r\n# note\r\n" + TEXT.replace("\n", " \t\r\n\r\n"))) == info
    assert sg.load_info(write('{"output": [{"name": "y:1"}]}')).output == info.output


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "lists no output"),
        (OUTPUT * 2, "'y:0' is listed twice as an output"),
        (OUTPUT + 'input { name: "y:0" }', "both an input and an output"),
        (OUTPUT + "input { }", "an input has no name"),
        (OUTPUT + 'input { name: "x:0" dim { axis: -1 size: 1 } }', "'x:0' has the negative axis -1"),
        (OUTPUT + 'input { name: "x:0" dim { axis: 1 size: -2 } }', "'x:0' gives axis 1 the negative size"),
        (OUTPUT + 'input { name: "x:0" dim { size: 1 } dim { size: 1 } }', "'x:0' gives axis 0 twice"),
        (OUTPUT + 'input { tensor: "x:0" }', 'line 2: .* no field named "tensor"'),
        (OUTPUT + "\ninput { name: x }", "line 3: Expected string"),
        ('output { name: "y" }', "'y' .* lacks an output index"),
        ('output { name: "y:" }', "after its colon is missing"),
        ('output { name: "y:\u0663" }', "is not a number"),
        ('output { name: "_y:0" }', "must start with"),
        ('output { name: "a b:0" }', "cannot hold ' '"),
        (OUTPUT.encode("utf-16"), "not UTF-8"),
        (info_pb2.InfoDef(output=[{"name": "y:0"}]).SerializeToString() + b"\x18\x01", "does not have"),
        (b"\x12\x7f\x01", "nor a binary InfoDef"),
        ("# old\ninput, x:0, TF_FLOAT, [1]", "older line format .* `schemagraph upgrade-info"),
    ],
)
def test_refusals_name_the_file_and_the_cause(write, content, message):
    with pytest.raises(sg.FormatError, match=rf"model\.info.*{message}"):
        sg.load_info(write(content))


def test_other_frameworks_have_their_own_names(write):
    path = write('output { name: "/block 1/Add_output_0" }')
    assert sg.load_info(path, framework="ONNX").output[0].name == "/block 1/Add_output_0"
    with pytest.raises(sg.FormatError, match="no framework 'torch'"):
        sg.load_info(path, framework="torch")


def test_built_in_code():
    info = sg.InfoDef.of(inputs={"net/x": {2: 96, 0: 2}}, outputs=["y:1"], framework="tensorflow")
    assert info.signatures == SIGNATURES
    assert sg.InfoDef.of(outputs="scores").signatures == (("output", "scores", ()),)
    with pytest.raises(sg.FormatError, match="listed twice"):
        sg.InfoDef.of(outputs=["y", "y:0"], framework="tensorflow")
    with pytest.raises(sg.FormatError, match="integer"):
        sg.InfoDef.of(inputs={"x": {0: "many"}}, outputs=["y"])


def test_upgrade_in_place(write):
    path = write(
        "\ufeff# sizes\r\n  \r\nInput,\tx:0 , TF_INT32, [1, 8,] # ids\r\noutput, y:0, TF_FLOAT, [ ]\r\n"
    )
    assert CliRunner().invoke(main, ["upgrade-info", str(path), str(path)]).exit_code == 0
    assert sg.load_info(path).signatures == (("input", "x:0", ((0, 1), (1, 8))), ("output", "y:0", ()))
    assert path.read_text().startswith("# sizes\n") and "} # ids\n" in path.read_text()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("input, x:0, TF_FLOAT, [1,,2]", "line 2: '' is not a size"),
        ("input, x:0, TF_FLOAT, [-1]", "line 2: '-1' is not a size"),
        ("input, x:0, [1]", "line 2: expected a line such as"),
        ("input, x, TF_FLOAT, [1]", "lacks an output index"),
    ],
)
def test_upgrade_refuses_bad_lines(write, line, message):
    result = CliRunner().invoke(main, ["upgrade-info", str(write(f"output, y:0, TF_FLOAT, []\n{line}"))])
    assert result.exit_code == 2 and message in result.stderr


def test_a_comment_ends_at_a_lone_carriage_return(tmp_path):
    (tmp_path / "m.info").write_bytes(b'output { name: "a:0" } # first\routput { name: "b:0" }\r')
    assert [each.name for each in sg.load_info(tmp_path / "m.info").output] == ["a:0", "b:0"]
