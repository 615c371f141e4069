# TRANSITIONAL: tilework.web.rooms.tokens
# ruff: noqa
from tilework.web.rooms.tokens import HOST as HOST
