"""Nothing that one device asks for holds up a move or a hint."""

import queue
import socket
import threading
from concurrent.futures import CancelledError

import pytest

from tests.web.client import WAIT, refused
from tilework.web.protocol import words

BROADEST = {"tool": "within", "text": "?" * 15}


class HeldSearches:
    """Keeps each search at its first checkpoint until it is cancelled or released."""

    def __init__(self, search):
        self._search = search
        self.released = threading.Event()
        self._events = queue.Queue()

    def __call__(self, *arguments, checkpoint, **options):
        self._events.put("began")
        try:
            while not self.released.is_set():
                checkpoint()
        except CancelledError:
            self._events.put("stopped")
            raise
        return self._search(*arguments, checkpoint=checkpoint, **options)

    def next_event(self):
        return self._events.get(timeout=WAIT)


@pytest.fixture
def searches(start, monkeypatch):
    held = HeldSearches(words.search)
    monkeypatch.setattr(words, "search", held)
    yield held
    held.released.set()


def test_six_searches_hold_up_no_hint_or_move_even_on_the_same_socket(host, searches):
    screen, ann, bob = host.party()
    guests = [host.join(code=screen.state["invite"]["code"]) for _ in range(5)]
    for page in (ann, *guests):
        page.send("words", **BROADEST)
    assert searches.next_event() == "began"
    revision = bob.game["revision"]
    ann.take_hint()
    bob.until(lambda page: page.game["revision"] > revision)
    searches.released.set()
    for page in (ann, *guests):
        found = page.reply()
        assert found["total"] > 200_000
        assert len(found["words"]) == 2000


def test_a_search_stops_with_its_socket_and_one_still_queued_never_begins(host, searches):
    screen, ann, bob = host.party()
    ann.send("words", **BROADEST)
    assert searches.next_event() == "began"
    bob.send("words", **BROADEST)
    bob.catch_up().socket.close()
    screen.until(lambda page: page.game and not page.state["room"]["chairs"][1]["online"])
    ann.socket.close()
    assert searches.next_event() == "stopped"
    assert screen.ask("words", tool="look_up", text="cat")["valid"]


def test_a_newer_search_replaces_the_one_before(host, searches):
    page = host.room(players=["Ann"])
    older = page.send("words", **BROADEST)
    assert searches.next_event() == "began"
    page.send("words", tool="anagrams", text="qz?i")
    with refused("superseded"):
        page.reply()
    assert page.received[-1]["id"] == older
    assert searches.next_event() == "stopped"
    searches.released.set()
    assert [each["word"] for each in page.reply()["words"]] == ["QUIZ"]


def test_look_ups_replace_nothing_and_only_so_many_may_wait(start, searches):
    page = start({"word_requests": 3}).room(players=["Ann"])
    page.send("words", tool="anagrams", text="qz?i")
    for text in ("cat", "dog", "emu"):
        page.send("words", tool="look_up", text=text)
    with refused("too_many"):
        page.reply()
    searches.released.set()
    assert page.reply()["total"] == 1
    assert [page.reply()["word"] for _ in range(2)] == ["CAT", "DOG"]


def test_a_search_over_http_stops_when_its_client_leaves(host, searches):
    with socket.create_connection(("127.0.0.1", host.port)) as client:
        client.sendall(
            f"GET /api/words?tool=pattern&text=* HTTP/1.1\r\nHost: 127.0.0.1:{host.port}\r\n"
            f"Authorization: Bearer {host.token}\r\n\r\n".encode()
        )
        assert searches.next_event() == "began"
    assert searches.next_event() == "stopped"
