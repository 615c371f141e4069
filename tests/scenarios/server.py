"""The host's shared screen over a real socket. Like the page, it goes by the state alone."""

from contextlib import ExitStack, closing

from tests.scenarios.front import Front
from tests.web.client import Host
from tests.web.serving import serving
from tilework.games.scrabble import Board, Placed
from tilework.games.scrabble.notation import parse_play
from tilework.words import ENGLISH


class ServerFront(Front):
    def __init__(self, store):
        super().__init__(store)
        self._running = ExitStack()

    def open(self, table):
        server = self._running.enter_context(serving())
        host = self._running.enter_context(closing(Host(server.address)))
        self._page = host.enter(host.call("POST", f"/api/games/{table.id}/open")["room"])

    def close(self):
        self._running.close()

    def text(self):
        return " ".join(_strings(self._page.state))

    def shows_rack(self, tiles):
        """Anywhere in the message, whether or not the page would draw it."""
        return any(sorted(map(str, each)) == sorted(tiles) for each in _lists(self._page.state))

    def uncover(self):
        if self._page.game["pending"] == "uncover":
            self._page.ask("uncover", seat=self._page.state["you"]["next"])

    def move(self, text):
        game = self._page.game
        if text == "pass":
            self._send("pass")
        elif game["game"] == "scrabble":
            board = Board().with_tiles(Placed(*placed) for placed in game["board"])
            self._send("play", tiles=parse_play(*text.split(), board, ENGLISH).tiles)
        elif len(text) == 1:
            self._send("take", letter=text)
        else:
            self._send("word", word=text)

    def accept(self):
        assert self._send("accept") == []

    def dispute(self, name):
        return self._send(self._page.game["question"]["answer"], name)

    def challenge(self, picks):
        assert self._page.game["dispute_choices"] == list(picks)
        self._send("challenge", words=[word for word, pick in picks.items() if pick])

    def undo(self, name, agree):
        offered = self._send("undo", name)
        assert self._page.game["pending"] == "undo"
        assert self._send("agree_undo" if agree else "refuse_undo") == []
        return offered

    def resign(self, name):
        return self._send("resign", name, successor=self._page.game["successor"])

    def _send(self, kind, name=None, **details):
        """Only what the state allows, naming a seat only if it says to ask which."""
        game = self._page.game
        offered = {game["players"][seat]["name"]: seat for seat in game["choices"][kind]}
        self._page.ask("act", **self._page.move(kind, **details), seat=offered.get(name))
        return list(offered)


def _parts(value):
    yield value
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _parts(part)


def _strings(message):
    return (part for part in _parts(message) if isinstance(part, str))


def _lists(message):
    return (part for part in _parts(message) if isinstance(part, list))


FRONT = ServerFront
