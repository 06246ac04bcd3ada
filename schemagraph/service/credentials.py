"""Bearer tokens, and the files that hold them and TLS keys."""

import os
from pathlib import Path

from schemagraph.exceptions import FileError
from schemagraph.formats.paths import StrPath
from schemagraph.service.errors import ServiceError


def check_token(token: str | None) -> None:
    """Raise unless `token` can be sent in a header."""
    if token is not None and not (token and all("!" <= character <= "~" for character in token)):
        raise ServiceError("a token must be one word of printable ASCII")


def read_secret(path: StrPath) -> bytes:
    """The content of a file that holds a key, a certificate or a token."""
    try:
        return Path(path).read_bytes()
    except OSError as error:
        raise FileError(f"cannot read {os.fspath(path)!r}: {error.strerror}") from error
