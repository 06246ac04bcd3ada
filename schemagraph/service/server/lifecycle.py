"""Starts and stops a server: its store, its workers and its gRPC listener."""

import os
import signal
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Any, Self

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from schemagraph.processes.pool import Pool, WorkerDiedError
from schemagraph.processes.workers import ModuleWorker
from schemagraph.service.addresses import host_and_port, socket_path
from schemagraph.service.errors import ServiceError
from schemagraph.service.server.frontend import SERVICE, Frontend, TokenCheck
from schemagraph.service.server.settings import MAX_MESSAGE_BYTES, Settings
from schemagraph.service.server.store import Store, default_folder
from schemagraph.service.server.telemetry import Telemetry, log

_SPARE_THREADS = 32  # For health checks and for rejecting calls, once `max_requests` are in flight.
_OPTIONS = [
    ("grpc.so_reuseport", 0),  # Otherwise a second server shares the port silently.
    ("grpc.max_receive_message_length", MAX_MESSAGE_BYTES),
    # Finds callers that have vanished, whose uploads would hold their slots.
    ("grpc.keepalive_time_ms", 60_000),
    # With a fixed window, an upload waits in the caller's memory instead of the server's.
    ("grpc.http2.bdp_probe", 0),
    ("grpc.http2.lookahead_bytes", 4 * 2**20),
]


class Server:
    """A running server. Takes the fields of `Settings`; port 0 picks a free one, which `address` gives."""

    def __init__(self, **settings: Any) -> None:
        self.settings = given = Settings(**settings)
        credentials = given.credentials()
        self.address = _free_address(given.address)
        parent = Path(given.store or default_folder()).resolve()  # A worker may start in another folder.
        store = Store(parent, given.store_bytes)
        store.sweep()
        root = "" if given.root is None else os.path.realpath(given.root)
        telemetry = Telemetry()
        with ExitStack() as started:
            started.callback(telemetry.close)
            self.metrics_port = telemetry.publish(given.metrics_address) if given.metrics_address else None
            arguments = str(parent), str(store.capacity), root
            self._pool = Pool(given.workers, partial(ModuleWorker, f"{__package__}.worker", arguments))
            started.callback(self._pool.close)
            try:
                self._pool.keep_full(telemetry.worker_died)
            except WorkerDiedError:
                raise ServiceError("a worker process failed to start") from None
            threads = given.max_requests + _SPARE_THREADS
            self._server = grpc.server(
                started.enter_context(ThreadPoolExecutor(threads)),
                interceptors=[TokenCheck(given.token, telemetry)] if given.token else None,
                options=_OPTIONS,
                maximum_concurrent_rpcs=threads,
            )
            self._add_services(Frontend(self._pool, store, telemetry, given.max_requests))
            self._listen(credentials)
            self._server.start()
            self._cleanup = started.pop_all()
        log("listening", address=self.address, workers=self.worker_pids, metrics_port=self.metrics_port)

    @property
    def worker_pids(self) -> list[int]:
        return self._pool.pids

    def stop(self, grace: float = 0) -> None:
        """Refuse new calls, give those in flight `grace` seconds, and end the workers."""
        log("draining", grace=grace)
        self._health.enter_graceful_shutdown()
        self._server.stop(grace).wait()
        self._cleanup.close()
        log("stopped")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def _add_services(self, frontend: Frontend) -> None:
        handler = grpc.method_handlers_generic_handler(SERVICE.full_name, frontend.handlers())
        self._server.add_generic_rpc_handlers([handler])
        self._health = health.HealthServicer()
        self._health.set(SERVICE.full_name, health_pb2.HealthCheckResponse.SERVING)
        health_pb2_grpc.add_HealthServicer_to_server(self._health, self._server)
        names = [SERVICE.full_name, health.SERVICE_NAME, reflection.SERVICE_NAME]
        reflection.enable_server_reflection(names, self._server)

    def _listen(self, credentials: grpc.ServerCredentials | None) -> None:
        try:
            if credentials:
                port = self._server.add_secure_port(self.address, credentials)
            else:
                port = self._server.add_insecure_port(self.address)
        except RuntimeError as error:
            raise ServiceError(f"cannot listen on {self.address}") from error
        if path := socket_path(self.address):
            os.chmod(path, 0o600)
        else:
            self.address = f"{self.address.rpartition(':')[0]}:{port}"


def stop_requested() -> threading.Event:
    """An event that SIGTERM or Ctrl-C sets. A second signal ends the process at once."""
    requested, numbers = threading.Event(), (signal.SIGTERM, signal.SIGINT)

    def request(*_: object) -> None:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)
        requested.set()

    for number in numbers:
        signal.signal(number, request)
    return requested


def _free_address(address: str) -> str:
    """`address` with its host resolved to an IP address. Raises if something already listens there.

    gRPC would take over a live Unix socket, and would settle for any one of a name's addresses.
    """
    try:
        if (path := socket_path(address)) is not None:
            with socket.socket(socket.AF_UNIX) as probe, suppress(FileNotFoundError, ConnectionRefusedError):
                probe.connect(path)
                raise ServiceError(f"cannot listen on {address}: Address already in use")
            return address
        family, _, _, _, where = min(socket.getaddrinfo(*host_and_port(address), type=socket.SOCK_STREAM))
        with socket.socket(family) as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind(where)
    except (OSError, UnicodeError) as error:
        raise ServiceError(
            f"cannot listen on {address}: {getattr(error, 'strerror', '') or error}"
        ) from error
    return ("[{}]:{}" if family == socket.AF_INET6 else "{}:{}").format(*where[:2])
