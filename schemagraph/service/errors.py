"""The service's exceptions, and their form on the wire: a status code with `google.rpc` details."""

from typing import NamedTuple

import grpc
from google.protobuf.message import DecodeError
from google.rpc import error_details_pb2, status_pb2  # type: ignore[import-untyped]
from grpc import StatusCode
from grpc_status import rpc_status

from schemagraph.exceptions import FileError, FormatError, GraphError, LimitError, SchemaGraphError, SizeError
from schemagraph.ir.codec import from_proto, to_proto
from schemagraph.ir.errors import InvalidGraphError, OpErrors
from schemagraph.v1 import errors_pb2

DOMAIN = "schemagraph"
_MAX_MESSAGE_BYTES = 1000  # It travels up to three times, once escaped, and clients take 8 KiB of trailers.
_MAX_DETAILS_BYTES = 3000  # The message, and as many of a graph's errors as fit.
_RETRY_MILLISECONDS = 50


class ServiceError(SchemaGraphError):
    """A server cannot be started or reached, or failed to answer."""


class RequestError(SchemaGraphError):
    """A field of a request is missing or malformed."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field


class UnknownHandleError(ServiceError):
    """The server does not have the graph that a handle names."""


class AccessError(ServiceError):
    """The path is not one that the server may read."""


class AuthenticationError(ServiceError):
    """The server needs a token that the call lacks."""


class BusyError(ServiceError):
    """The server has too much to do. The same call may work soon."""


class DeadlineError(ServiceError):
    """The call ran out of time, or was cancelled."""


# Subclasses come before their bases.
_STATUSES: dict[type[SchemaGraphError], tuple[StatusCode, str]] = {
    RequestError: (StatusCode.INVALID_ARGUMENT, "BAD_REQUEST"),
    FormatError: (StatusCode.INVALID_ARGUMENT, "BAD_FORMAT"),
    SizeError: (StatusCode.INVALID_ARGUMENT, "BAD_SIZE"),
    GraphError: (StatusCode.INVALID_ARGUMENT, "GRAPH_MISMATCH"),
    InvalidGraphError: (StatusCode.INVALID_ARGUMENT, "INVALID_GRAPH"),
    FileError: (StatusCode.NOT_FOUND, "FILE_UNAVAILABLE"),
    UnknownHandleError: (StatusCode.NOT_FOUND, "UNKNOWN_HANDLE"),
    AccessError: (StatusCode.PERMISSION_DENIED, "PATH_NOT_ALLOWED"),
    AuthenticationError: (StatusCode.UNAUTHENTICATED, "BAD_TOKEN"),
    LimitError: (StatusCode.RESOURCE_EXHAUSTED, "LIMIT_EXCEEDED"),
    BusyError: (StatusCode.RESOURCE_EXHAUSTED, "BUSY"),
    DeadlineError: (StatusCode.DEADLINE_EXCEEDED, "OUT_OF_TIME"),
    ServiceError: (StatusCode.INTERNAL, "SERVER_FAULT"),
    SchemaGraphError: (StatusCode.INVALID_ARGUMENT, "BAD_INPUT"),
}
_ERRORS = {reason: kind for kind, (_, reason) in _STATUSES.items()}


class ErrorStatus(NamedTuple):
    """The status with which a call fails. `trace` goes only to the server's log."""

    code: StatusCode
    reason: str
    message: str
    field: str = ""
    trace: str = ""
    errors: tuple[OpErrors, ...] = ()

    @staticmethod
    def of(error: SchemaGraphError) -> "ErrorStatus":
        code, reason = next(status for kind, status in _STATUSES.items() if isinstance(error, kind))
        field = error.field if isinstance(error, RequestError) else ""
        errors = error.errors if isinstance(error, InvalidGraphError) else ()
        return ErrorStatus(code, reason, str(error), field, errors=errors)

    def to_status(self) -> grpc.Status:
        encoded = self.message.encode(errors="replace")
        message = encoded[:_MAX_MESSAGE_BYTES].decode(errors="ignore") + "..." * (
            len(encoded) > _MAX_MESSAGE_BYTES
        )
        status = status_pb2.Status(code=self.code.value[0], message=message)
        status.details.add().Pack(error_details_pb2.ErrorInfo(reason=self.reason, domain=DOMAIN))
        if self.field:
            violation = {"field": self.field, "description": message}
            status.details.add().Pack(error_details_pb2.BadRequest(field_violations=[violation]))
        if self.reason == "BUSY":
            delay = {"nanos": _RETRY_MILLISECONDS * 10**6}
            status.details.add().Pack(error_details_pb2.RetryInfo(retry_delay=delay))
        for each in self.errors:
            status.details.add().Pack(to_proto(each, errors_pb2.OpErrors))
            if status.ByteSize() > _MAX_DETAILS_BYTES:
                del status.details[-1]
                break
        return rpc_status.to_status(status)


def error_from_call(failed: grpc.Call) -> SchemaGraphError | None:
    """The exception that a server sent. None when the failure is the transport's, or a proxy's."""
    try:
        status = rpc_status.from_call(failed)
    except (ValueError, DecodeError):
        return None
    info = error_details_pb2.ErrorInfo()
    if not (status and any(detail.Unpack(info) for detail in status.details) and info.domain == DOMAIN):
        return None
    if (kind := _ERRORS.get(info.reason, ServiceError)) is not InvalidGraphError:
        return kind(status.message)
    errors = errors_pb2.OpErrors()
    return InvalidGraphError([from_proto(errors, OpErrors) for each in status.details if each.Unpack(errors)])
