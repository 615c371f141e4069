"""A real server on loopback, in a thread of the test's own process."""

import threading
from contextlib import contextmanager

from tilework.web.app import Server
from tilework.web.rooms.network import Network, listen
from tilework.web.rooms.services import Services


@contextmanager
def serving(port=0, names=(), **settings):
    """``names`` are further hosts to answer to; ``settings`` are fields of `Services`."""
    listener = listen(port, lan=False)
    network = Network(listener.getsockname()[1], lan=False, extra_names=tuple(names))
    server = Server(listener, Services(network, **{"pace": 0, "seed": 1, "threads": 1} | settings))
    thread = threading.Thread(target=server.run, name="server")
    thread.start()
    try:
        yield server
    finally:
        server.stop()
        thread.join()
