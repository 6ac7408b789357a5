"""Ports on which the stack listens."""

import secrets
import socket
from collections.abc import Container

from pergamum.domain.errors import Unavailable

LOOPBACK = "127.0.0.1"

# Below the range of outgoing connections, one of which could take a stopped server's port.
_PORTS = range(20_000, 32_768)


def is_free(port: int, host: str = LOOPBACK) -> bool:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except (OSError, OverflowError):
        return False
    return True


def free_port(
    preferred: int | None = None, host: str = LOOPBACK, avoid: Container[int] = ()
) -> int:
    for port in (preferred, *(secrets.choice(_PORTS) for _ in range(100))):
        if port and port not in avoid and is_free(port, host):
            return port
    raise Unavailable(f"No port can be opened on {host}.")


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(1)
        return probe.connect_ex((LOOPBACK, port)) == 0
