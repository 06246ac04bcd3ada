"""The server's log, one JSON object to a line, and its Prometheus metrics."""

import json
import logging
from datetime import UTC, datetime
from typing import Any

import prometheus_client as prometheus

from schemagraph.service.addresses import host_and_port
from schemagraph.service.errors import ErrorStatus, ServiceError

logger = logging.getLogger("schemagraph.service")
logger.addHandler(logging.NullHandler())

_SECONDS = (0.001, 0.0025, 0.01, 0.025, 0.1, 0.25, 1, 2.5, 10, 60)


class JsonFormatter(logging.Formatter):
    """Formats the records of `log`."""

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        head = {"time": time, "level": record.levelname.lower(), "event": record.getMessage()}
        return json.dumps(head | getattr(record, "fields", {}))


def log(event: str, level: int = logging.INFO, **fields: Any) -> None:
    logger.log(level, event, extra={"fields": fields})


class Telemetry:
    """One server's metrics, and its log of calls and of workers' deaths."""

    def __init__(self) -> None:
        registry = self._registry = prometheus.CollectorRegistry()
        prometheus.ProcessCollector(registry=registry)
        common: dict[str, Any] = {"namespace": "schemagraph", "registry": registry}
        self._calls = prometheus.Counter("requests", "Finished calls.", ["method", "code"], **common)
        self._seconds = prometheus.Histogram(
            "request_seconds", "How long calls took.", ["method"], buckets=_SECONDS, **common
        )
        self._deaths = prometheus.Counter("worker_restarts", "Workers that were replaced.", **common)
        self.in_flight = prometheus.Gauge("requests_in_flight", "Calls being answered or queued.", **common)
        self._http: Any = None

    def publish(self, address: str) -> int:
        """Serve the metrics over HTTP, and give the port."""
        host, port = host_and_port(address)
        try:
            self._http, _ = prometheus.start_http_server(port, host, self._registry)
        except OSError as error:
            raise ServiceError(f"cannot serve metrics on {address}: {error.strerror}") from error
        return int(self._http.server_port)

    def close(self) -> None:
        if self._http:
            self._http.shutdown()
            self._http.server_close()

    def call_ended(self, method: str, peer: str, seconds: float, status: ErrorStatus | None) -> None:
        code = status.code.name if status else "OK"
        self._calls.labels(method, code).inc()
        self._seconds.labels(method).observe(seconds)
        fields: dict[str, Any] = {
            "method": method,
            "code": code,
            "ms": round(seconds * 1000, 2),
            "peer": peer,
        }
        if status:
            fields |= {"reason": status.reason, "message": status.message[:1000]}
            fields |= {"trace": status.trace} if status.trace else {}
        log("request", logging.ERROR if code == "INTERNAL" else logging.INFO, **fields)

    def worker_died(self, pid: int, status: int | None) -> None:
        self._deaths.inc()
        log("worker_died", logging.WARNING, pid=pid, status=status)
