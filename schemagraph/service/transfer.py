"""Model files to and from a server, a piece at a time."""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from schemagraph.exceptions import FileError, SchemaGraphError
from schemagraph.formats.files import StrPath, open_model
from schemagraph.service.channel import Channel
from schemagraph.service.status import ServiceError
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


def download(path: Path, pieces: Iterator[messages.ConvertResponse]) -> None:
    """Write the files of a Convert beside `path`. None is put in place until all are whole."""
    try:
        with tempfile.TemporaryDirectory(prefix=".schemagraph-", dir=path.parent) as drafts:
            names: dict[str, None] = {}
            for piece in pieces:
                name = piece.file_name
                if os.path.basename(name) != name or not f"{name}.".startswith(f"{path.name}."):
                    raise ServiceError(f"the server sent {name!r}, which is no part of {path.name!r}")
                names[name] = None
                with open(os.path.join(drafts, name), "ab") as file:
                    file.write(piece.data)
            for name in names:
                os.replace(os.path.join(drafts, name), path.with_name(name))
    except OSError as error:
        raise FileError(f"cannot write {str(path)!r}: {error.strerror}") from error
