"""What uvicorn needs in order to keep serving on Windows."""

import asyncio
import errno
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol

# Python's `select` on Windows takes 512 sockets, and one more would end the event loop.
MOST_CONNECTIONS = 500


class EventLoop(asyncio.SelectorEventLoop):
    """In place of the default, Proactor, which closes the listening socket for good if a connection
    is reset while it is being accepted (python/cpython#93821).
    """

    def default_exception_handler(self, context: dict[str, Any]) -> None:
        """This loop survives such a reset, but would print a traceback."""
        error = context.get("exception")
        if not (isinstance(error, OSError) and error.errno in (errno.ECONNRESET, errno.ENOTCONN)):
            super().default_exception_handler(context)


class _LimitedProtocol(H11Protocol):
    """uvicorn's own limit answers 503 to a request, but holds any number of idle connections."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if len(self.connections) > MOST_CONNECTIONS:
            self.connections.discard(self)
            transport.abort()


UVICORN_SETTINGS: dict[str, Any] = {"loop": f"{__name__}:EventLoop", "http": _LimitedProtocol}
