"""The checks made on every request and socket, before any route sees it."""

import re
from collections.abc import Mapping

from pydantic_core import to_json
from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tilework.web.protocol.errors import ErrorResponse, Forbidden, TooLarge, describe_error
from tilework.web.rooms.network import Network

_HOST_HEADER = re.compile(r"(?P<name>\[::1\]|[a-z0-9._-]+)(:[0-9]{1,5})?")


class GuardMiddleware:
    """Refuses a foreign Host (DNS rebinding) or Origin (another site's page), and adds headers."""

    def __init__(
        self, app: ASGIApp, network: Network, body_size: int, larger_bodies: Mapping[str, int]
    ) -> None:
        """``larger_bodies`` are limits by path, in place of ``body_size``."""
        self._app = app
        self._network = network
        self._body_size = body_size
        self._larger_bodies = larger_bodies

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        body_size = self._larger_bodies.get(scope["path"], self._body_size)
        try:
            host = self._checked_host(Headers(scope=scope))
            if scope["type"] == "http":
                _check_length(Headers(scope=scope), body_size)
        except (Forbidden, TooLarge) as refusal:
            if scope["type"] == "websocket":
                await send({"type": "websocket.close"})
            else:
                await error_response(refusal)(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_security_headers(host, scope["path"]))
            await send(message)

        await RequestBodyLimitMiddleware(self._app, body_size)(scope, receive, send_with_headers)

    def _checked_host(self, headers: Headers) -> str:
        host = ",".join(headers.getlist("host")).lower()
        parsed = _HOST_HEADER.fullmatch(host)
        if not (parsed and self._network.answers_to(parsed["name"])):
            raise Forbidden("Tilework does not answer to that name: use the address it printed.")
        if any(origin.lower() != f"http://{host}" for origin in headers.getlist("origin")):
            raise Forbidden("Tilework answers only its own page.")
        return host


def _check_length(headers: Headers, limit: int) -> None:
    """Starlette would refuse it too, but not with an error that the page can show."""
    if int(headers.get("content-length", 0)) > limit:
        raise TooLarge(f"That is too large: the limit is {limit // 1024:,} KB.")


def error_response(error: Exception, status: int | None = None) -> Response:
    usual_status, described = describe_error(error)
    body = to_json(ErrorResponse(error=described))
    return Response(body, status or usual_status, media_type="application/json")


def _security_headers(host: str, path: str) -> dict[str, str]:
    # Older Safari does not count a socket to the page's own host as 'self'.
    sockets = "" if host.startswith("[") else f" ws://{host}"
    return {
        "Content-Security-Policy": (
            f"default-src 'self'; connect-src 'self'{sockets}; img-src 'self' data:; "
            "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
        ),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "same-origin",
        "Cross-Origin-Resource-Policy": "same-origin",
        # The page is revalidated so that an upgrade never mixes old modules with new.
        "Cache-Control": "no-store" if path.startswith("/api/") else "no-cache",
    }
