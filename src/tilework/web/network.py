# TRANSITIONAL: tilework.web.rooms.network.Network, tilework.web.server.listener.listen
# ruff: noqa
from tilework.web.rooms.network import Network as Network
from tilework.web.server.listener import listen as listen
