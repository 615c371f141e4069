"""``tilework serve``"""

import gc
import sys
from typing import Annotated

import typer

from tilework.cli.arguments import LexiconOption, ThreadsOption

# Fixed, because a browser stores its seat's token per origin, which includes the port.
DEFAULT_PORT = 1985


def serve(
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on this network join.")] = False,
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free port.")
    ] = DEFAULT_PORT,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the address.")
    ] = False,
    lexicon: LexiconOption = None,
    threads: ThreadsOption = None,
) -> None:
    """Play in a browser. Prints the address to open on its first line."""
    from tilework.web.app import Server

    server = Server.on_port(port, lan=lan, lexicon=lexicon, threads=threads)
    print(server.address, flush=True)
    print(server.advice, file=sys.stderr, flush=True)
    if not no_browser:
        server.open_browser()
    # Otherwise a computer that thinks in Python holds the GIL for 5 ms at each step of a message.
    sys.setswitchinterval(0.001)
    gc.freeze()  # a full collection pauses every game, so keep imported objects out of it
    server.run()
