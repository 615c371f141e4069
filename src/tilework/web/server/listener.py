"""Opening the port."""

import errno
import socket
import sys

from tilework.errors import BadInput
from tilework.web.rooms.network import LOOPBACK

_EVERY_INTERFACE = "0.0.0.0"


def listen(port: int, lan: bool) -> socket.socket:
    """Raises `BadInput` if the port cannot be had."""
    wanted, other = (_EVERY_INTERFACE, LOOPBACK) if lan else (LOOPBACK, _EVERY_INTERFACE)
    try:
        # macOS and Windows would let a server with --lan and one without share a port.
        _bind(other, port).close()
        listener = _bind(wanted, port)
        listener.listen()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise BadInput(
                f"Port {port} is in use, perhaps by another tilework serve: "
                "stop that, or choose another with --port."
            ) from None
        raise BadInput(
            f"Cannot listen on port {port} ({error.strerror}): choose another with --port."
        ) from None
    return listener


def _bind(address: str, port: int) -> socket.socket:
    # asyncio turns off Nagle's delay only where the protocol is named.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if sys.platform != "win32":  # there, this would let two servers share the port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((address, port))
    except OSError:
        listener.close()
        raise
    return listener
