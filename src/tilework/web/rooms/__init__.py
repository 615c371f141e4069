"""Rooms: who sits where and on which device. This package knows nothing of HTTP or WebSockets."""
