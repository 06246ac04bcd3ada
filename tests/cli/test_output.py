"""What the command does when its output cannot be written, and what it says of the files that it writes."""

import os
import subprocess

import pytest
from click.testing import CliRunner

import schemagraph as sg
from schemagraph.cli import main
from tests.formats.support import weighted, with_external_data
from tests.service.support import COMMAND


@pytest.mark.parametrize("arguments", ["--help", "validate m.sgpb"])
@pytest.mark.parametrize(
    ("redirection", "cause"), [(">/dev/full", "No space left on device"), (">&-", "Bad file descriptor")]
)
def test_output_that_cannot_be_written_is_one_line(tmp_path, arguments, redirection, cause):
    sg.save(weighted(), tmp_path / "m.sgpb")
    ran = subprocess.run(
        ["sh", "-c", f'"$0" {arguments} {redirection}', COMMAND], cwd=tmp_path, capture_output=True, text=True
    )
    assert (ran.returncode, ran.stderr) == (2, f"error: cannot write the output: {cause}\n")


def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        ran = subprocess.run([COMMAND, "protos"], stdout=pipe, stderr=subprocess.PIPE)
    assert (ran.returncode, ran.stderr) == (2, b"")


def test_a_weights_file_that_is_left_unused_gets_a_note(tmp_path):
    path = str(with_external_data(tmp_path / "m.onnx"))
    result = CliRunner().invoke(main, ["convert", path, path])
    assert result.stderr == f"note: {path} no longer uses {tmp_path / 'w.data'}, which was not deleted\n"


def test_exported_schemas_replace_their_files_whole(tmp_path):
    (path := tmp_path / "schemagraph/v1/file.proto").parent.mkdir(parents=True)
    path.write_text("old")
    with path.open() as reader:
        assert CliRunner().invoke(main, ["protos", "file", "--out", str(tmp_path)]).exit_code == 0
        assert reader.read() == "old" and "GraphFile" in path.read_text()
