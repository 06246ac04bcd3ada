"""How things are named: a server by `host:port` or `unix:PATH`, and what it keeps by a handle."""

import ipaddress
import re

from schemagraph.service.status import ServiceError

DEFAULT_ADDRESS = "127.0.0.1:50051"

_HANDLE = re.compile(r"[a-z]+-[0-9a-f]{64}")
_FILE_NAME = re.compile(r"(?!\.)[^/\\\x00-\x1f\ud800-\udfff]+")
_MAX_FILE_NAME_BYTES = 220  # With what a sidecar adds to it, a name must fit in 255.


def is_handle(text: str) -> bool:
    """Whether `text` has the form of a name in the store, and so cannot lead out of it."""
    return _HANDLE.fullmatch(text) is not None


def is_plain_file_name(text: str) -> bool:
    """Whether Convert takes `text` as a file's name: it is short, not hidden, UTF-8 and without a folder."""
    return _FILE_NAME.fullmatch(text) is not None and len(text.encode()) <= _MAX_FILE_NAME_BYTES


def socket_path(address: str) -> str | None:
    """The path of a Unix socket's address."""
    return address.removeprefix("unix:").removeprefix("//") if address.startswith("unix:") else None


def host_and_port(address: str) -> tuple[str, int]:
    found = re.fullmatch(r"(?:\[([^\]]+)\]|([^:/\[\]]+)):([0-9]{1,5})", address)
    if not found or int(found[3]) > 65535:
        raise ServiceError(f"{address!r} is not an address such as {DEFAULT_ADDRESS} or unix:/run/sg.sock")
    return found[1] or found[2], int(found[3])


def is_local(address: str) -> bool:
    """Whether traffic to `address` stays on this machine."""
    if socket_path(address) is not None:
        return True
    try:
        host, _ = host_and_port(address.removeprefix("dns:///"))
        return host.lower() == "localhost" or ipaddress.ip_address(host).is_loopback
    except (ServiceError, ValueError):
        return False
