# TRANSITIONAL: tilework.web.rooms.services
# ruff: noqa
from tilework.web.rooms.services import Services as Services
