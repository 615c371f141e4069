# TRANSITIONAL: tilework.web.rooms.limits
# ruff: noqa
from tilework.web.rooms.limits import Limits as Limits
