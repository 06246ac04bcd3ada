"""What the server's main process sends to a worker."""

from typing import NamedTuple

CHUNK_BYTES = 2**20
"""The data in one message of a streamed answer."""


class Job(NamedTuple):
    """A method's name and its serialised request. A long answer is written as files into `folder`."""

    method: str
    request: bytes
    folder: str = ""
