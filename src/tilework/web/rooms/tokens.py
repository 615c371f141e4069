"""The secrets that admit a device. Only their digests are stored."""

import hashlib
import secrets
from collections.abc import Iterable

# A device is identified by its token's digest, or by this if it is the host's.
HOST = "host"

# No vowels, so a code never spells a word.
_CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_CODE_LENGTH = 4


def new_token() -> str:
    return secrets.token_urlsafe(16)


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


def digest(token: str) -> str:
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()


def matches(given: str, secret: str) -> bool:
    return secrets.compare_digest(digest(given), digest(secret))


def find_digest(token: str, digests: Iterable[str]) -> str | None:
    """The token's digest, if it is among these."""
    given = digest(token)
    return next((known for known in digests if secrets.compare_digest(given, known)), None)
