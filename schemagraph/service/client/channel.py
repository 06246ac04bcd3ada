"""A connection to a server: credentials, deadlines, retries and cancellation."""

from __future__ import annotations

import random
import threading
import time
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, TypedDict, TypeVar, cast

import grpc
from grpc import StatusCode

from schemagraph.exceptions import LimitError, SchemaGraphError
from schemagraph.formats.paths import StrPath
from schemagraph.service.addresses import DEFAULT_ADDRESS, is_local
from schemagraph.service.credentials import check_token, read_secret
from schemagraph.service.errors import BusyError, DeadlineError, ServiceError, error_from_call
from schemagraph.v1.service_pb2_grpc import SchemaGraphServiceStub

ResultT = TypeVar("ResultT")

# What a broken connection, or a proxy whose server died, can look like.
_LOST = (StatusCode.UNAVAILABLE, StatusCode.INTERNAL, StatusCode.UNKNOWN, StatusCode.CANCELLED)
_FIRST_PAUSE, _LONGEST_PAUSE = 0.02, 1.0


class Cancellation(threading.Event):
    """Lets another thread stop the calls made under `cancellation`."""

    call: Any = None

    def cancel(self) -> None:
        self.set()
        if self.call:
            self.call.cancel()


cancellation: ContextVar[Cancellation | None] = ContextVar("cancellation", default=None)


class ConnectKeywords(TypedDict, total=False):
    """The keyword arguments of `connect`."""

    timeout: float | None
    """Seconds for one request, with its retries and pages."""
    retries: int
    """How often to try again when the connection is lost."""
    token: str | None
    ca: StrPath | None
    """The authority that signed the server's certificate. By default, the usual public ones."""
    cert: StrPath | None
    key: StrPath | None
    insecure: bool
    """Reach another machine without TLS."""


@dataclass(frozen=True)
class Options:
    """The arguments of `connect`, with their defaults."""

    address: str = DEFAULT_ADDRESS
    timeout: float | None = 300
    retries: int = 8
    token: str | None = field(default=None, repr=False)
    ca: StrPath | None = None
    cert: StrPath | None = None
    key: StrPath | None = None
    insecure: bool = False

    def credentials(self) -> grpc.ChannelCredentials | None:
        """TLS, unless the server is on this machine or the caller says otherwise."""
        files = self.ca, self.key, self.cert
        if bool(self.cert) != bool(self.key):
            raise ServiceError("a client certificate needs both `cert` and `key`")
        if not any(files) and (self.insecure or is_local(self.address)):
            return None
        ca, key, cert = (read_secret(path) if path else None for path in files)
        return grpc.ssl_channel_credentials(ca, key, cert)


class Channel:
    """Makes calls, all of which are safe to repeat, and raises `SchemaGraphError`s."""

    def __init__(self, options: Options) -> None:
        check_token(options.token)
        self.options = options
        self.closed = False
        self._metadata = [("authorization", f"Bearer {options.token}")] if options.token else None
        settings = [
            ("grpc.max_receive_message_length", -1),
            ("grpc.initial_reconnect_backoff_ms", 100),
            ("grpc.max_reconnect_backoff_ms", 1000),
            ("grpc.enable_http_proxy", int(not is_local(options.address))),
            ("grpc.lb_policy_name", "round_robin"),
        ]
        if credentials := options.credentials():
            self._channel = grpc.secure_channel(options.address, credentials, settings)
        else:
            self._channel = grpc.insecure_channel(options.address, settings)
        self._stub = SchemaGraphServiceStub(self._channel)

    def close(self) -> None:
        self.closed = True
        self._channel.close()

    def deadline(self, more_seconds: float = 0) -> float | None:
        """When an operation that starts now must end, by the monotonic clock."""
        timeout = self.options.timeout
        return None if timeout is None else time.monotonic() + timeout + more_seconds

    def call(self, method: str, make_request: Callable[[], Any], deadline: float | None) -> Any:
        """The one response to a request, or to a stream of them."""

        def attempt() -> Any:
            callable_ = getattr(self._stub, method)
            if cancellation.get() is None:  # A future costs a thread.
                return callable_(make_request(), self._time_left(deadline), self._metadata)
            return self._start(callable_.future, make_request(), deadline).result()

        return self._retrying(attempt, deadline)

    def stream(
        self, method: str, request: Any, read: Callable[[Iterator[Any]], ResultT], deadline: float | None
    ) -> ResultT:
        """The result of `read` on a stream of responses. A retry calls it again, from the first response."""

        def attempt() -> ResultT:
            responses = self._start(getattr(self._stub, method), request, deadline)
            try:
                return read(responses)
            finally:
                responses.cancel()

        return self._retrying(attempt, deadline)

    def _start(self, start: Callable[..., Any], request: Any, deadline: float | None) -> Any:
        call = start(request, self._time_left(deadline), self._metadata)
        if scope := cancellation.get():
            scope.call = call
            if scope.is_set():
                call.cancel()
        return call

    def _time_left(self, deadline: float | None) -> float | None:
        if self.closed:
            raise ServiceError("the client is closed")
        if (scope := cancellation.get()) and scope.is_set():
            raise DeadlineError("the call was cancelled")
        left = None if deadline is None else deadline - time.monotonic()
        if left is not None and left <= 0:
            raise self._deadline_error()
        return left

    def _deadline_error(self) -> DeadlineError:
        return DeadlineError(f"no answer from {self.options.address} in {self.options.timeout} s")

    def _retrying(self, attempt: Callable[[], ResultT], deadline: float | None) -> ResultT:
        """Retry until the deadline if the server is busy, and `retries` times if the connection is lost."""
        losses, pause = 0, _FIRST_PAUSE
        while True:
            try:
                return attempt()
            except grpc.FutureCancelledError:
                raise DeadlineError("the call was cancelled") from None
            except grpc.RpcError as failure:
                error, is_lost = self._classify(cast(grpc.Call, failure))
                losses += is_lost
                if not (isinstance(error, BusyError) or (is_lost and losses <= self.options.retries)):
                    raise error from None
            time.sleep(min(pause * random.uniform(0.8, 1.2), self._time_left(deadline) or _LONGEST_PAUSE))
            pause = min(2 * pause, _LONGEST_PAUSE)

    def _classify(self, failed: grpc.Call) -> tuple[SchemaGraphError, bool]:
        """The exception for a failed call, and whether the connection was lost."""
        code, details, address = failed.code(), failed.details() or "", self.options.address
        if error := error_from_call(failed):
            return error, False
        if code is StatusCode.DEADLINE_EXCEEDED:
            return self._deadline_error(), False
        if code is StatusCode.RESOURCE_EXHAUSTED:
            return (BusyError if "concurrent" in details.lower() else LimitError)(details), False
        hint = "; for a server without TLS, pass insecure=True" if "WRONG_VERSION" in details else ""
        return ServiceError(f"the call to {address} failed ({code.name}): {details}{hint}"), code in _LOST
