"""Uploads and downloads model files and constants, in chunks."""

import os
from collections.abc import Iterator

from schemagraph.exceptions import SchemaGraphError
from schemagraph.formats.files import format_named_by, open_model
from schemagraph.formats.neighbours import EXTERNAL_DATA_SUFFIX, SIDECAR_SUFFIX
from schemagraph.formats.output import open_output
from schemagraph.formats.paths import StrPath
from schemagraph.ir.codec import from_proto
from schemagraph.ir.constant import Constant, Encoding
from schemagraph.ir.types import DataType
from schemagraph.service.client.channel import Channel
from schemagraph.service.errors import ServiceError
from schemagraph.service.names import is_plain_file_name
from schemagraph.v1 import graph_pb2
from schemagraph.v1 import service_pb2 as messages

_CHUNK_BYTES = 2**20
_SLOWEST_BYTES_PER_SECOND = 2**20


def upload(model: StrPath | bytes, first: messages.UploadRequest, channel: Channel) -> messages.LoadResponse:
    """Send one file. The deadline grows with its size."""
    failures: list[SchemaGraphError] = []

    def pieces() -> Iterator[messages.UploadRequest]:
        yield first
        try:
            with open_model(model) as (source, _):
                for offset in range(0, source.size, _CHUNK_BYTES):
                    length = min(_CHUNK_BYTES, source.size - offset)
                    yield messages.UploadRequest(data=source.read(offset, length))
        except SchemaGraphError as error:
            failures.append(error)  # gRPC only logs it, and cancels the call.
            raise

    def unless_failed() -> Iterator[messages.UploadRequest]:
        if failures:
            raise failures[0]
        return pieces()

    with open_model(model) as (source, _):
        deadline = channel.deadline(source.size / _SLOWEST_BYTES_PER_SECOND)
    response: messages.UploadResponse = channel.call("Upload", unless_failed, deadline)
    return response.loaded


def requested_name(path: StrPath) -> str:
    """The `file_name` of a Convert whose answer goes to `path`. A model may name its sidecar after it."""
    name = os.path.basename(os.fsdecode(path))
    if is_plain_file_name(name):
        return name
    return f"model{wanted.suffixes[0]}" if (wanted := format_named_by(name)) else "model"


def download(path: StrPath, name: str, pieces: Iterator[messages.ConvertResponse]) -> None:
    """Write the answer to a Convert that asked for `name`. Nothing is put in place until all is whole."""
    suffix = wanted.sidecar_suffix if (wanted := format_named_by(name)) else SIDECAR_SUFFIX
    with open_output(path, suffix) as output:
        if suffix == EXTERNAL_DATA_SUFFIX:  # The model holds this file's name, as the server chose it.
            output.sidecar_stem = name
        received = set()
        for piece in pieces:
            received.add(piece.file_name)
            (output.write if piece.file_name == name else output.write_sidecar)([piece.data])
        if received != ({name, f"{name}.{output.digest}{suffix}"} if output.digest else {name}):
            raise ServiceError(f"the server sent {sorted(received)}, which is not {name!r} and its weights")


def download_constant(name: str, pieces: Iterator[messages.GetConstantResponse]) -> Constant:
    """The answer to a GetConstant."""
    first = next(pieces, messages.GetConstantResponse())
    constant = from_proto(graph_pb2.Constant(name=name, dtype=first.dtype, shape=first.shape), Constant)
    encoding = Encoding.STRINGS if constant.dtype is DataType.STRING else Encoding.RAW
    return constant._replace(data=b"".join(piece.data for piece in pieces), encoding=encoding)
