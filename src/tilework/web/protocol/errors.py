"""Errors as the page receives them, over HTTP and sockets alike."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from typing_extensions import TypedDict

from tilework.errors import BadInput, Stale, StorageError, TileworkError
from tilework.messages import Message
from tilework.session import NotYourSeat

_log = logging.getLogger(__name__)


class Unauthorized(TileworkError):
    """No token, or one that is unknown or revoked."""


class Forbidden(TileworkError):
    """A request that this device, or this origin, may not make."""


class NotFound(TileworkError):
    """No such room, game or address."""


class TooLarge(TileworkError):
    """A request is longer than any that the page would send."""


class TooMany(TileworkError):
    """A rate or connection limit has been reached."""


class TooSlow(TileworkError):
    """A socket has stopped sending or reading."""


class Superseded(TileworkError):
    """A word search was dropped, because the same page asked for another."""


class ErrorJson(TypedDict):
    """`code` is the broad kind, `reason` the exact cause, and `message` that as a sentence."""

    code: str
    message: str
    reason: Message


class ErrorResponse(TypedDict):
    error: ErrorJson


# The first match wins, so a subclass comes before its base.
_STATUS_AND_CODE = (
    (BadInput, 400, "bad_input"),
    (Unauthorized, 401, "unauthorized"),
    ((Forbidden, NotYourSeat), 403, "forbidden"),
    (NotFound, 404, "not_found"),
    (TooSlow, 408, "too_slow"),
    (Stale, 409, "stale"),
    (Superseded, 409, "superseded"),
    (TooLarge, 413, "too_large"),
    (TooMany, 429, "too_many"),
    (StorageError, 503, "not_saved"),
    (TileworkError, 409, "refused"),
)


def describe_error(error: Exception) -> tuple[int, ErrorJson]:
    """The HTTP status, and what the page is told."""
    for kind, status, code in _STATUS_AND_CODE:
        if isinstance(error, TileworkError) and isinstance(error, kind):
            return status, {"code": code, "message": str(error), "reason": error.message}
    # The text of an unexpected error could hold a rack, so it goes only to the log.
    _log.error("A request failed.", exc_info=error)
    reason = TileworkError("Something went wrong in the server; its terminal says what.").message
    return 500, {"code": "internal", "message": reason.text, "reason": reason}


@contextmanager
def as_not_found() -> Iterator[None]:
    """For a block that looks a game up by its id, which is part of an address here."""
    try:
        yield
    except BadInput as error:
        raise NotFound(str(error)) from None
