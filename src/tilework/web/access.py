# TRANSITIONAL: tilework.web.server.dependencies (ThisSite is Rooms)
# ruff: noqa
from tilework.web.server.dependencies import Rooms, host_router as host_router, in_pool as in_pool

ThisSite = Rooms
