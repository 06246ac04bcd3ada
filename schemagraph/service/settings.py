"""How a server is set up, and what it refuses to be."""

import os
import ssl
from dataclasses import dataclass, field
from pathlib import Path

import grpc

from schemagraph.exceptions import FileError
from schemagraph.service.addresses import DEFAULT_ADDRESS, is_local
from schemagraph.service.status import ServiceError

FilePath = str | os.PathLike[str]

MAX_MESSAGE_BYTES = 128 * 2**20
"""One request. Larger models come through Upload."""


@dataclass(frozen=True, kw_only=True)
class Settings:
    """The options of `schemagraph serve`, which docs/service.md describes."""

    address: str = DEFAULT_ADDRESS
    root: FilePath | None = None
    workers: int = 2
    store: FilePath | None = None
    store_bytes: int = 32 * 2**30
    max_requests: int = 128
    tls_cert: FilePath | None = None
    tls_key: FilePath | None = None
    client_ca: FilePath | None = None
    token: str | None = field(default=None, repr=False)
    insecure: bool = False
    metrics_address: str | None = None

    def __post_init__(self) -> None:
        if min(self.workers, self.store_bytes, self.max_requests) < 1:
            raise ServiceError("the workers, the store's size and the requests in flight must be at least 1")
        if self.root is not None and not os.path.isdir(self.root):
            raise FileError(f"the root {os.fspath(self.root)!r} is not a folder")
        if bool(self.tls_cert) != bool(self.tls_key) or (self.client_ca and not self.tls_cert):
            raise ServiceError("TLS needs both --tls-cert and --tls-key")
        check_token(self.token)
        if not (
            is_local(self.address) or self.insecure or (self.tls_cert and (self.token or self.client_ca))
        ):
            raise ServiceError(
                f"other machines could reach {self.address}: give --tls-cert and --tls-key with "
                "--token-file or --client-ca, or accept that with --insecure"
            )
        if self.metrics_address and not (is_local(self.metrics_address) or self.insecure):
            raise ServiceError(f"metrics are plain HTTP, so {self.metrics_address} needs --insecure")

    def credentials(self) -> grpc.ServerCredentials | None:
        if not self.tls_cert or not self.tls_key:
            return None
        pair, authority = (read_secret(self.tls_key), read_secret(self.tls_cert)), self.client_ca
        try:
            # gRPC would only say that it cannot bind.
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(self.tls_cert, self.tls_key, password="")
            if authority:
                context.load_verify_locations(authority)
        except OSError as error:
            raise ServiceError(
                f"the TLS files must be PEM, and the key the certificate's: {error}"
            ) from error
        clients = read_secret(authority) if authority else None
        return grpc.ssl_server_credentials([pair], clients, require_client_auth=bool(authority))


def check_token(token: str | None) -> None:
    if token is not None and not (token and all("!" <= character <= "~" for character in token)):
        raise ServiceError("a token must be one word of printable ASCII")


def read_secret(path: FilePath) -> bytes:
    """A key, a certificate or a token."""
    try:
        return Path(path).read_bytes()
    except OSError as error:
        raise FileError(f"cannot read {os.fspath(path)!r}: {error.strerror}") from error
