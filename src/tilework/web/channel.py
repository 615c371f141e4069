# TRANSITIONAL: tilework.web.server.channel
# ruff: noqa
from tilework.web.server.channel import Channel as Channel
