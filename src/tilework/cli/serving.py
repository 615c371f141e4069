"""Starting the web server, for ``tilework serve`` and for the home screen."""

import gc
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # it is slow to import
    from tilework.web.app import Server

# Fixed, because a browser stores its seat's token per origin, which includes the port.
DEFAULT_PORT = 1985


def run_server(server: "Server", open_browser: bool) -> None:
    """Until Ctrl-C."""
    print(server.address, flush=True)
    print(server.advice, file=sys.stderr, flush=True)
    if open_browser:
        server.open_browser()
    # Otherwise a computer that thinks in Python holds the GIL for 5 ms at each step of a message.
    sys.setswitchinterval(0.001)
    gc.freeze()  # a full collection pauses every game, so keep imported objects out of it
    # Start-up's large young generation would pause them too. Collect little and often instead.
    gc.set_threshold(500, 3, 1000)
    threading.Thread(target=server.services.word_lists.prepare, daemon=True).start()
    server.run()


@contextmanager
def server_on_request(lexicon: str | None) -> Iterator[Callable[[bool], None]]:
    """Gives a home screen a function that takes the port, and serves once that screen has closed.

    The port is taken first so that the screen can report a busy one and stay open.
    """
    servers: list[Server] = []

    def start_server(lan: bool) -> None:
        from tilework.web.app import Server

        if not servers:
            servers.append(Server.on_port(DEFAULT_PORT, lan=lan, lexicon=lexicon, threads=None))

    yield start_server
    for server in servers:
        print("Opening Tilework in your browser. Leave this window open while you play.")
        run_server(server, open_browser=True)
