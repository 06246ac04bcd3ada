import pytest
from google.protobuf.json_format import MessageToJson

import schemagraph as sg
from schemagraph.ops.dialect import dialect
from schemagraph.ops.views.vocabulary import KINDS
from schemagraph.v1 import target_pb2
from schemagraph.validation.targets.profile import TargetProfile, shipped_names, shipped_target
from tests.support import graph_of

TEXT = """name: "small"
# "conv" is a kind.
allowed_ops: ["conv", "Relu"]
rule {
  ops: "conv"
  require: "filter.height <= 7"
}
"""


def loaded(tmp_path, text):
    (tmp_path / "profile.txtpb").write_bytes(text.encode())
    return sg.load_target(tmp_path / "profile.txtpb")


@pytest.mark.parametrize("name", shipped_names())
def test_a_shipped_profile_survives_a_message_and_json(name, tmp_path):
    profile = sg.load_target(name)
    assert profile.name == name
    assert TargetProfile.from_proto(profile.to_proto()) == profile
    assert loaded(tmp_path, MessageToJson(profile.to_proto())) == profile


def test_a_shipped_name_is_never_a_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("static", "mine.txtpb"):
        (tmp_path / name).write_text(TEXT)
    assert (sg.load_target("static").name, sg.load_target("./static").name) == ("static", "small")
    for name in ("mine", "mine.txtpb", str(tmp_path / "mine"), "../targets/static"):
        with pytest.raises(sg.FormatError, match="no shipped target"):
            shipped_target(name)
    with pytest.raises(sg.FileError, match=r"the shipped profiles are .*static"):
        sg.load_target("statik")


def test_text_as_windows_saves_it(tmp_path):
    assert loaded(tmp_path, "\ufeff\r\n" + TEXT.replace("\n", " \r\n")) == loaded(tmp_path, TEXT)


@pytest.mark.parametrize(
    ("right", "wrong", "line", "message"),
    [
        ("require", "requires", 6, "no field named"),
        ('"Relu"', '"Rleu"', 3, "no op, kind or group 'Rleu'"),
        ('ops: "conv"', 'ops: "cnov"', 5, "did you mean 'conv'"),
        ('"Relu"', '"tflite:Relu"', 3, "no op, kind or group"),
        ("filter.height", "filter.heigth", 6, "did you mean 'height'"),
        ("filter.height", "fliter.height", 6, "did you mean 'filter'"),
        ("filter.height", "attribute.strdies", 6, "did you mean 'strides'"),
        ("filter.height", "stride.depth", 6, "stride has planes, height, width"),
        ("filter.height <= 7", "filter.dtype == 'itn8'", 6, "never 'itn8'"),
        ("filter.height <= 7", "filter.dtype == int8", 6, "in quotes"),
        ("filter.height <= 7", "filter.dtype <= 7", 6, "treats text as a number"),
        ("filter.height <= 7", "filter.dtype + 1 <= 7", 6, "is text"),
        ("filter.height <= 7", "filter.height", 6, "neither true nor false"),
        ("filter.height <= 7", "filter.height = 7", 6, "cannot read"),
        ("filter.height <= 7", "filter.height / 2 <= 7", 6, "cannot read"),
        ("filter.height <= 7", "filter.height <= 7 # or 9", 6, "cannot read"),
        ("filter.height <= 7", "filter.height <= 9**9**9", 6, "cannot read"),
        ("filter.height <= 7", "open('x')", 6, "cannot read"),
        ("filter.height <= 7", "filter.__class__ == 1", 6, "no term"),
        ("filter.height <= 7", "(" * 400 + "1" + ")" * 400, 6, "cannot read"),
        ("filter.height <= 7", "1 + " * 400 + "1 > 0", 6, "longer than"),
        ('require: "filter.height <= 7"', 'name: "idle"', 6, "requires nothing"),
        ("}", "  severity: WARNING\n}", 7, "WARNING"),
        ("}", '}\ngroup { name: "relu" ops: "Relu" }', 8, "has the name of a kind"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_typo_is_an_error_with_its_line(right, wrong, line, message, tmp_path):
    with pytest.raises(sg.FormatError, match=f"profile.txtpb, line {line}: .*{message}"):
        loaded(tmp_path, TEXT.replace(right, wrong))


def test_a_typo_in_json_has_its_line(tmp_path):
    with pytest.raises(sg.FormatError, match=r"line 3: .*did you mean 'width'"):
        loaded(tmp_path, '{"rule": [\n{"require": [\n"feature.widht < 9"]}]}')


def test_a_file_that_limits_nothing_is_refused(tmp_path):
    with pytest.raises(sg.FormatError, match="limits nothing"):
        loaded(tmp_path, "# to do\n")


def test_a_message_is_checked_too():
    with pytest.raises(sg.FormatError, match="custom_ops"):
        TargetProfile.from_proto(target_pb2.TargetProfile(allowed_ops=["zz.Qqq"]))
    with pytest.raises(sg.LimitError):
        TargetProfile.from_proto(target_pb2.TargetProfile(rule=[{"require": ["inputs > 0"] * 5000}]))


def test_every_declared_kind_can_be_named_in_a_profile():
    declared = {rule.kind for each in sg.Framework for rule in dialect(each).rules.values()}
    assert declared - KINDS == {""}


def test_a_group_may_have_the_name_of_a_kind_that_is_newer_than_it():
    profile = TargetProfile(group=[("abs", ["Neg"])], allowed_ops=["abs"])
    assert sg.validate(graph_of("g (float[2] x) => (float[] y) { y = Neg(x) }"), profile).target.fits
    assert not sg.validate(graph_of("g (float[2] x) => (float[] y) { y = Abs(x) }"), profile).target.fits
