"""No hidden tile leaves the server, in any field or any disguise.

A whole game is played twice. The second time the same plays are made, but one player holds other
tiles along the way. The other player, the table's screen and a watcher must be sent just the same.
"""

from contextlib import suppress
from itertools import groupby

import pytest

from tests.web.client import Refusal
from tilework.games.events import Drew
from tilework.table.dealer import Dealer
from tilework.web.rooms.room import Room

# Each player begins by exchanging a whole rack of letters that are never in short supply.
FIRST_RACK, OTHER_FIRST_RACK = "AEINORT", "ADEILOS"
SEATS = (0, 1)
RULES = {"home": {}, "tournament": {"hints": "on"}}


class Game:
    """``heard`` is everything that each viewer was sent, bar the ids of this run."""

    def __init__(self, host, monkeypatch, preset, draws, plays=None):
        self._rig(monkeypatch, iter(draws))
        screen, *phones = host.party(preset=preset, options=RULES[preset])
        watcher = host.join(code=screen.state["invite"]["code"])
        pages = {0: phones[0], 1: phones[1], "screen": screen, "watcher": watcher}
        for page in pages.values():
            page.catch_up().received[:-2] = []
        self.plays, self.racks, reloads = [], [], {viewer: [] for viewer in pages}
        while not screen.game["ending"]:
            self.racks.append([phone.game["rack"] for phone in phones])
            self._take_turn(phones[screen.game["mover"]], pages.values(), plays)
            for page in pages.values():
                page.catch_up()
            if len(self.racks) == 5:
                for viewer, page in pages.items():
                    reloads[viewer] = host.enter(page.room, page.token).received
            if question := screen.game["question"]:
                phones[question["waiting"][0]].act("accept")
                for page in pages.values():
                    page.catch_up()
        self.final_racks = screen.game["open_racks"]
        entries = host.server.services.games.load(screen.game["id"]).log.entries
        drawn = [event for entry in entries for event in entry.events if isinstance(event, Drew)]
        self.draws = [(event.seat, tile) for event in drawn for tile in event.drawn]
        self.heard = {
            viewer: [said for said, _ in groupby(map(without_ids, page.received + reloads[viewer]))]
            for viewer, page in pages.items()
        }

    def _rig(self, monkeypatch, draws):
        def picker(dealer, _owed):
            return lambda offered: next(draws, None) or dealer._random.choice(offered)

        monkeypatch.setattr(Dealer, "picker", picker)

    def _take_turn(self, mover, pages, plays):
        if mover.game["turns"] % 5 == 1:
            for page in pages:
                pry(page)
        if mover.game["turns"] < len(SEATS):
            mover.act("exchange", tiles=mover.game["rack"])
            return
        hinted = mover.ask("hint")["action"]
        action = plays[len(self.plays)][1] if plays else hinted
        if action["kind"] == "exchange":
            action = {"kind": "pass"}
        self.plays.append((mover.game["mover"], action))
        mover.act(**action)

    def redealt(self, hidden):
        """The draws, with one seat getting its tiles in the order in which it will need them."""
        played = [action.get("tiles", []) for seat, action in self.plays if seat == hidden]
        needed = ["?" if tile.islower() else tile for tiles in played for *_, tile in tiles]
        queue = iter([*OTHER_FIRST_RACK, *needed, *self.final_racks[hidden]])
        return [next(queue) if seat == hidden else tile for seat, tile in self.draws]


def pry(page):
    """Ask for all that could give a rack away, whether or not this page has the right."""
    requests = [("hint", {}), ("preview", {"action": {"kind": "exchange", "tiles": ["S"]}})]
    requests += [("uncover", {"seat": seat}) for seat in SEATS]
    impossible = page.move("play", tiles=[[7, column, "Q"] for column in (6, 7, 8, 9)])
    requests += [("act", impossible | {"seat": seat}) for seat in SEATS]
    for kind, fields in requests:
        with suppress(Refusal):
            page.ask(kind, **fields)


def without_ids(message):
    if message["type"] != "state":
        return message | {"id": None}
    invite = message["invite"] and message["invite"] | {"url": None, "qr": None, "code": None}
    named = {part: message[part] | {"id": None} for part in ("room", "game")}
    return message | named | {"invite": invite}


def viewers_who_can_tell(start, monkeypatch, preset, hidden):
    host = start(now=lambda: 0, limits={"join_help_wait": 1e9})
    first = Game(host, monkeypatch, preset, FIRST_RACK * len(SEATS))
    assert len(first.plays) > 15
    for seat in hidden:
        twin = Game(host, monkeypatch, preset, first.redealt(seat), first.plays)
        turns = zip(first.racks, twin.racks, strict=True)
        assert sum(ours[seat] != theirs[seat] for ours, theirs in turns) > len(first.racks) / 3
        others = first.heard.keys() - {seat}
        yield from (viewer for viewer in others if twin.heard[viewer] != first.heard[viewer])


@pytest.mark.parametrize(("preset", "hidden"), [("home", SEATS), ("tournament", [0])])
def test_nothing_sent_depends_on_tiles_that_are_hidden(start, monkeypatch, preset, hidden):
    assert list(viewers_who_can_tell(start, monkeypatch, preset, hidden)) == []


def test_the_check_notices_even_a_count_of_one_racks_vowels(start, monkeypatch):
    honest = Room._game_json

    def leaky(room, status):
        vowels = sum(tile in "AEIOU" for tile in room.table.seat(1).view.rack)
        return honest(room, status) | {"mood": vowels}

    monkeypatch.setattr(Room, "_game_json", leaky)
    assert set(viewers_who_can_tell(start, monkeypatch, "home", [1])) == {0, "screen", "watcher"}


def test_a_computers_rack_is_sent_to_nobody(host):
    page = host.room(players=["Ann", "bot:easy"])
    page.take_hint()
    page.until(lambda page: page.game["turns"] == 2)
    (table,) = (each.table for each in host.server.rooms.loaded_rooms)
    assert page.game["rack"] == list(table.seat(0).view.rack)
    assert page.game["open_racks"] is None
    with pytest.raises(Refusal, match="not yours"):
        page.ask("uncover", seat=1)
