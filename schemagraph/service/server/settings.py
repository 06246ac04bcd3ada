"""A server's settings. Unsafe combinations of them are refused."""

import os
import ssl
from dataclasses import dataclass, field

import grpc

from schemagraph.exceptions import FileError
from schemagraph.formats.paths import StrPath
from schemagraph.service.addresses import DEFAULT_ADDRESS, is_local
from schemagraph.service.credentials import check_token, read_secret
from schemagraph.service.errors import ServiceError

MAX_MESSAGE_BYTES = 128 * 2**20
"""One request. Larger models come through Upload."""


@dataclass(frozen=True, kw_only=True)
class Settings:
    """The options of `schemagraph serve`, which docs/service.md describes."""

    address: str = DEFAULT_ADDRESS
    root: StrPath | None = None
    workers: int = 2
    store: StrPath | None = None
    store_bytes: int = 32 * 2**30
    max_requests: int = 128
    tls_cert: StrPath | None = None
    tls_key: StrPath | None = None
    client_ca: StrPath | None = None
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
