"""The gRPC handlers in the server's main process. They pass requests, as bytes, to the workers."""

import hmac
import os
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

import grpc
from google.protobuf.message import DecodeError

from schemagraph.exceptions import FileError, SchemaGraphError
from schemagraph.ir.constant import Constant, native_path
from schemagraph.processes.pool import Pool, WorkerDiedError
from schemagraph.service.errors import (
    AuthenticationError,
    BusyError,
    DeadlineError,
    ErrorStatus,
    RequestError,
    ServiceError,
    UnknownHandleError,
)
from schemagraph.service.server.job import CHUNK_BYTES, Job
from schemagraph.service.server.store import Store
from schemagraph.service.server.telemetry import Telemetry
from schemagraph.v1 import service_pb2 as messages

SERVICE = messages.DESCRIPTOR.services_by_name["SchemaGraphService"]


class _WorkerError(Exception):
    """Carries a worker's `ErrorStatus`."""


class Frontend:
    """The service's methods. Only an upload's envelopes are parsed in this process."""

    def __init__(self, pool: Pool, store: Store, telemetry: Telemetry, max_requests: int) -> None:
        self._pool = pool
        self._store = store
        self._telemetry = telemetry
        self._max_requests = max_requests
        self._slots = threading.Semaphore(max_requests)

    def handlers(self) -> dict[str, Any]:
        """A handler for each method, with no serialisers: requests and responses stay bytes."""
        streamed: dict[str, Any] = {
            "Upload": grpc.stream_unary_rpc_method_handler(self._upload),
            "Convert": grpc.unary_stream_rpc_method_handler(self._convert),
            "GetConstant": grpc.unary_stream_rpc_method_handler(self._get_constant),
        }
        return {
            name: streamed.get(name) or grpc.unary_unary_rpc_method_handler(partial(self._unary, name))
            for name in SERVICE.methods_by_name
        }

    def _unary(self, method: str, request: bytes, context: grpc.ServicerContext) -> bytes:
        with self._call(method, context):
            response: bytes = self._run(Job(method, request), context)
            return response

    def _upload(self, pieces: Iterator[bytes], context: grpc.ServicerContext) -> bytes:
        source = messages.GraphSource()

        def chunks() -> Iterator[bytes]:
            for piece in map(messages.UploadRequest.FromString, pieces):
                source.signature = piece.signature or source.signature
                if piece.HasField("info"):
                    source.info.CopyFrom(piece.info)
                yield piece.data
            if not context.is_active():  # A stream that was cut off can look as if it had ended.
                raise DeadlineError("the caller went away")

        with self._call("Upload", context):
            try:
                with ExitStack() as holds:
                    source.handle = self._store.put("model", chunks(), holds=holds)
                    loaded = self._run(
                        Job("Load", messages.LoadRequest(source=source).SerializeToString()), context
                    )
            except DecodeError:
                raise RequestError("a piece of the upload is not an UploadRequest") from None
            except _WorkerError as failure:
                # The worker could not remove bytes that are no model while they were held here.
                if failure.args[0].reason == "BAD_FORMAT" and not (
                    source.signature or source.HasField("info")
                ):
                    self._store.discard(source.handle)
                raise
            return messages.UploadResponse(
                loaded=messages.LoadResponse.FromString(loaded)
            ).SerializeToString()

    def _convert(self, request: bytes, context: grpc.ServicerContext) -> Iterator[bytes]:
        # Sent from here, so that a slow reader does not hold a worker.
        with self._call("Convert", context), self._store.scratch() as folder:
            model = self._run(Job("Convert", request, folder), context).decode()
            for name in sorted(os.listdir(folder), key=model.__eq__):
                with open(os.path.join(folder, name), "rb") as file:
                    for _ in range(0, os.fstat(file.fileno()).st_size or 1, CHUNK_BYTES):
                        piece = messages.ConvertResponse(file_name=name, data=file.read(CHUNK_BYTES))
                        yield piece.SerializeToString()

    def _get_constant(self, request: bytes, context: grpc.ServicerContext) -> Iterator[bytes]:
        with self._call("GetConstant", context), self._store.scratch() as folder:
            constant: Constant = self._run(Job("GetConstant", request, folder), context)
            dtype = constant.dtype and f"DATA_TYPE_{constant.dtype.name}"
            yield messages.GetConstantResponse(dtype=dtype, shape=constant.shape).SerializeToString()
            for chunk in self._chunks(constant):
                for start in range(0, len(chunk), CHUNK_BYTES):
                    piece = messages.GetConstantResponse(data=chunk[start : start + CHUNK_BYTES])
                    yield piece.SerializeToString()

    def _chunks(self, constant: Constant) -> Iterator[bytes]:
        """A constant's bytes. An error does not say where the server keeps them."""
        try:
            yield from constant.chunks() if constant.size else ()
        except FileError:
            if not constant.reference:
                raise
            folder, name = os.path.split(native_path(constant.reference.path))
            if folder == self._store.folder:
                raise UnknownHandleError(f"the server no longer has {name}; send the model again") from None
            raise FileError(f"{name!r} has changed since it was loaded, or cannot be read") from None

    def _run(self, job: Job, context: grpc.ServicerContext) -> Any:
        """A worker's answer. Jobs are safe to repeat, so one whose worker dies gets a second."""
        for _ in range(2):
            try:
                outcome = self._pool.run(job, context.is_active)
            except WorkerDiedError:
                continue
            except CancelledError:
                raise DeadlineError("the call was cancelled, or passed its deadline") from None
            if isinstance(outcome, ErrorStatus):
                raise _WorkerError(outcome)
            return outcome
        raise ServiceError("two workers died on this request, perhaps for want of memory")

    @contextmanager
    def _call(self, method: str, context: grpc.ServicerContext) -> Iterator[None]:
        """Wrap a call: limit how many are in flight, log it, and turn an exception into a status."""
        start, peer, status = time.perf_counter(), context.peer(), None
        try:
            with self._slot():
                yield
        except _WorkerError as failure:
            status = failure.args[0]
        except SchemaGraphError as error:
            status = ErrorStatus.of(error)
        except (grpc.RpcError, GeneratorExit):
            status = ErrorStatus.of(DeadlineError("the caller went away"))
            raise
        except Exception:
            status = ErrorStatus.of(ServiceError("the server failed"))._replace(trace=traceback.format_exc())
        finally:
            self._telemetry.call_ended(method, peer, time.perf_counter() - start, status)
        if status:
            context.abort_with_status(status.to_status())

    @contextmanager
    def _slot(self) -> Iterator[None]:
        if not self._slots.acquire(blocking=False):
            raise BusyError(f"the server already has {self._max_requests} requests in flight")
        self._telemetry.in_flight.inc()
        try:
            yield
        finally:
            self._telemetry.in_flight.dec()
            self._slots.release()


class TokenCheck(grpc.ServerInterceptor):
    """Refuses every call but a health check that lacks the bearer token, before its request is read."""

    def __init__(self, token: str, telemetry: Telemetry) -> None:
        self._token = token.encode()
        self._telemetry = telemetry

    def intercept_service(self, continuation: Callable[[Any], Any], handler_call_details: Any) -> Any:
        given = dict(handler_call_details.invocation_metadata).get("authorization", "")
        scheme, _, token = given.partition(" ")
        known = scheme.lower() == "bearer" and hmac.compare_digest(token.encode(), self._token)
        if known or handler_call_details.method.startswith("/grpc.health.v1.Health/"):
            return continuation(handler_call_details)
        return grpc.stream_stream_rpc_method_handler(self._refuse)

    def _refuse(self, requests: object, context: grpc.ServicerContext) -> Any:
        status = ErrorStatus.of(
            AuthenticationError("this server needs its token, as `authorization: Bearer ...`")
        )
        self._telemetry.call_ended("unauthenticated", context.peer(), 0, status)
        context.abort_with_status(status.to_status())
