"""Nothing that one device asks for holds up a move or a hint."""

import json
import queue
import socket
import threading
from concurrent.futures import CancelledError

import pytest
from pydantic_core import to_json

from tests.waiting import eventually
from tests.web.client import WAIT, refused
from tilework import bots
from tilework.analysis.scribble import Analysis
from tilework.bots.scrabble import hints as scrabble_hints
from tilework.session import session
from tilework.study.review import Reviewer
from tilework.table import live
from tilework.web.protocol import words
from tilework.web.protocol.encoding import encode_message
from tilework.web.rooms.room import Room
from tilework.web.server import channel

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


def counted(monkeypatch, owner, name):
    """The arguments of each call from now on."""
    calls, function = [], getattr(owner, name)

    def counting(*arguments, **options):
        calls.append(arguments)
        return function(*arguments, **options)

    monkeypatch.setattr(owner, name, counting)
    return calls


def test_a_hint_is_worked_out_once_for_each_position_and_word_list(host, monkeypatch):
    screen, ann, bob = host.party()
    hints = counted(monkeypatch, bots, "hint")
    first = ann.ask("hint")
    assert (ann.ask("hint"), len(hints)) == (first, 1)
    word = ann.ask("preview", action=first["action"])["summary"]
    screen.ask("house", change="ban", words=[word])
    assert ann.ask("hint") != first
    ann.catch_up().take_hint()
    bob.ask("hint")
    assert len(hints) == 3


def test_a_hint_waits_for_a_move_that_is_being_saved_in_another_game(start, monkeypatch):
    host = start({"hint_wait": 600})
    mover, asker = (host.room(players=[name]) for name in ("Ann", "Bob"))
    services, saving, saved = host.server.services, threading.Event(), threading.Event()
    append = services.games.append

    def slow_append(*arguments):
        saving.set()
        assert saved.wait(WAIT)
        append(*arguments)

    monkeypatch.setattr(services.games, "append", slow_append)
    hints = counted(monkeypatch, bots, "hint")
    waits = counted(monkeypatch, services.priority._changed, "wait")
    game = mover.game
    mover.send("act", game=game["id"], revision=game["revision"], action={"kind": "pass"})
    assert saving.wait(WAIT)
    asker.send("hint")
    eventually(lambda: waits)
    assert not hints
    saved.set()
    assert asker.reply()["action"]


@pytest.mark.parametrize("game", ["scrabble", "scribble"])
def test_a_hint_that_has_queued_skips_its_search_and_can_still_be_played(start, monkeypatch, game):
    by_scrabble = counted(monkeypatch, scrabble_hints, "choose_move")
    by_scribble = counted(monkeypatch, Analysis, "_searched")

    def searches(limit):
        by_scrabble.clear()
        by_scribble.clear()
        start({"hint_queue": limit}).room(game=game, players=["Ann"]).take_hint()
        return len(by_scrabble) + max(len(by_scribble) - 1, 0)

    assert searches(limit=600) > searches(limit=-1) == 0


def test_a_move_that_never_ends_holds_up_no_hint(host):
    page = host.room(players=["Ann"])
    with host.server.services.priority.urgent():
        assert page.ask("hint")["action"]


def test_a_move_sends_each_page_one_state_from_the_thread_that_made_it(host, monkeypatch):
    _, ann, _ = host.party()
    action = ann.catch_up().ask("hint")["action"]
    states = counted(monkeypatch, Room, "send_state")
    jobs = counted(monkeypatch, host.server.services.quick, "submit")
    ann.act(**action)
    assert len(states) == 3
    assert "_broadcast_in_pool" not in [job[0].__name__ for job in jobs]


def test_a_second_tab_is_news_to_nobody_else(host, monkeypatch):
    _, ann, _ = host.party()
    ann.catch_up()
    states = counted(monkeypatch, Room, "send_state")
    host.enter(ann.room, ann.token).catch_up()
    assert len({connection for _, connection in states}) == 1


def test_a_guest_may_connect_and_join_only_so_often(start):
    host = start({"messages": 3, "messages_within": 600})
    screen = host.room(phones=True)
    code = screen.state["invite"]["code"]
    guest = host.join(code=code)
    for _ in range(2):
        host.enter(guest.room, guest.token)
        host.join(code=code)
    with refused("too_many"):
        host.enter(guest.room, guest.token)
    with refused("too_many"):
        host.join(code=code)
    assert host.enter(screen.room).state["room"]["watching"] == 3


def test_the_deeper_passes_of_all_reviews_share_one_thread(host, monkeypatch):
    _, ann, bob = host.party()
    ann.take_hint()
    bob.catch_up().act("resign")
    threads = {}

    def run(reviewer, _seconds, _stop):
        reviewer.progress = reviewer.progress._replace(first_pass_done=True)
        yield reviewer.progress
        threads[reviewer.gentle] = threading.current_thread()

    monkeypatch.setattr(Reviewer, "run", run)
    for gentle in (True, False):
        host.call("GET", f"/api/reviews/{ann.game['id']}", gentle=gentle)
    eventually(lambda: len(threads) == 2)
    assert threads[True] is threads[False]


@pytest.mark.parametrize("game", ["scrabble", "scribble"])
def test_a_state_is_encoded_as_it_would_be_in_one_piece(host, monkeypatch, game):
    sent = counted(monkeypatch, channel, "encode_message")
    page = host.room(game, players=['"}history', "bot:easy"])
    for _ in range(3):
        page.until(lambda page: page.game["allows_hint"]).take_hint()
    assert len(page.game["history"]) >= 5
    for (message,) in list(sent):
        assert json.loads(encode_message(message)) == json.loads(to_json(message))


def test_only_a_move_rebuilds_snapshots_and_only_one_for_each_seat(host, monkeypatch):
    _, ann, _ = host.party()
    ann.catch_up()
    snapshots = counted(monkeypatch, live, "Snapshot")
    statuses = counted(monkeypatch, session, "Status")
    action = ann.ask("hint")["action"]
    ann.ask("preview", action=action)
    assert (len(snapshots), len(statuses)) == (0, 0)
    ann.act(**action)
    assert (len(snapshots), len(statuses)) == (3, 3)
