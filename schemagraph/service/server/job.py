"""What the server's main process sends to a worker."""

from typing import NamedTuple


class Job(NamedTuple):
    """A method's name and its serialised request. A streamed answer is written as files into `folder`."""

    method: str
    request: bytes
    folder: str = ""
