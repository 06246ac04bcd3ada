"""Server addresses: `host:port` or `unix:PATH`."""

import ipaddress
import re

from schemagraph.service.errors import ServiceError

DEFAULT_ADDRESS = "127.0.0.1:50051"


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
