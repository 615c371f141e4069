# TRANSITIONAL: tilework.web.protocol.errors (Json goes: use a TypedDict)
# ruff: noqa
from typing import Any

from tilework.web.protocol.errors import Forbidden as Forbidden, NotFound as NotFound

Json = dict[str, Any]
