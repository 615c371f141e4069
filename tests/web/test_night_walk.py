"""Whatever happens at a game night, nobody is stranded and no rack leaks."""

import pytest

from tests.night_walk import NightWalk, walks
from tests.web.client import refused
from tests.web.test_night import night, reopen
from tilework.web.rooms.tokens import digest


class SocketWalk(NightWalk):
    def __init__(self, seed, start):
        super().__init__(seed)
        self.start_server = lambda: start(pace=3600)
        self.host = self.start_server()
        self.screen = night(self.host)
        self.phones = {}
        self.discarded = []

    def check(self):
        table = self.table
        self._check_page(self.screen, table, None)
        chairs = {chair["name"]: chair for chair in self.screen.state["room"]["chairs"]}
        assert set(chairs) == ({p.name for p in table.view.players} if table else self.seated)
        for seat, (name, chair) in enumerate(chairs.items()):
            is_lent = table and seat in table.lent_seats
            place = "screen" if name in self.at_screen[self.game_id] else "phone"
            assert chair["at"] == ("computer" if is_lent else place)
            assert chair["at"] != "phone" or chair["online"] == (name in self.awake)
        for name in self.awake:
            self._check_page(self.phones[name], table, name)
        for old in self.discarded[-1:]:
            page = self.host.enter(old.room, old.token)
            self._check_page(page, table, None)
            assert page.state["you"]["seats"] == []
            self._close(page)

    def _check_page(self, page, table, name):
        page.catch_up()
        assert (page.game and page.game["id"]) == self.game_id
        if table and page is not self.screen:
            seat = self.seat_of(name, table)
            assert page.state["you"]["seats"] == ([] if seat is None else [seat])
            if table.setup.game == "scrabble":
                assert page.game["rack"] == list(table.seat(seat).view.rack)
        # Every state sent since the last step counts, not only the latest.
        for message in page.received:
            if (game := message.get("game")) and game.get("rack"):
                owner = game["players"][message["you"]["seat"]]["name"]
                # A state may have been on its way to the screen when its seat was moved.
                just_moved = page is self.screen and self.taken[-1] == ("to_phone", owner)
                allowed = self.at_screen[game["id"]] if page is self.screen else {name}
                assert owner in allowed or (just_moved and message is not page.state)
        page.received.clear()

    def _seat(self, name):
        return [chair["name"] for chair in self.screen.state["room"]["chairs"]].index(name)

    def join(self, name):
        self.phones[name] = self.host.join(code=self.screen.state["invite"]["code"])

    def sit(self, name):
        self.phones[name].ask("sit", name=name)

    def remove(self, name):
        seat = self._seat(name)
        for _click in range(2):
            self.screen.ask("remove", seat=seat, name=name)

    def sleep(self, name):
        self._close(self.phones[name])

    def _close(self, phone):
        phone.socket.close()
        (room,) = self.host.server.rooms.loaded_rooms
        while room.is_online(digest(phone.token)):
            self.screen.catch_up()

    def wake(self, name):
        self.phones[name] = self.host.enter(self.phones[name].room, self.phones[name].token)

    def reload(self, name):
        self.sleep(name)
        self.wake(name)

    def change_phone(self, name):
        self.discarded.append(self.phones[name])
        self.join(name)
        phone = self.phones[name]
        with refused("refused", "already started"):
            self.sit(name)
        phone.ask("claim", seat=self._seat(name))
        assert phone.catch_up().state["you"]["seats"] == []
        self.screen.ask("answer_claim", claim=phone.state["claims"][0]["id"], allow=True)

    def restart(self, _):
        self.host = self.start_server()
        for name in self.awake:
            self.wake(name)
        self.screen = night(self.host)

    def leave_and_return(self, _):
        self.screen.socket.close()
        self.screen = night(self.host)

    def start(self, game):
        self.screen.ask("settings", settings={"game": game})
        self.screen.ask("start")

    def continue_game(self, game_id):
        self.screen.socket.close()
        self.screen = reopen(self.host, {"id": game_id})

    def to_lobby(self, _):
        self.screen.ask("lobby")

    def rematch(self, _):
        self.screen.ask("rematch")

    def review(self, name):
        headers = {"Authorization": f"Bearer {self.phones[name].token}"}
        game_id = self.random.choice(self.game_ids)
        saved = {game["id"]: game for game in self.host.call("GET", "/api/games")["games"]}
        answer = self.host.http.get(f"/api/reviews/{game_id}", headers=headers)
        assert answer.status_code == (200 if saved[game_id]["finished"] else 403)

    def move(self, name):
        self.phones[name].take_hint()

    def accept(self, name):
        self.phones[name].act("accept")

    def resign(self, name):
        self.phones[name].act("resign")

    def lend(self, name):
        self.screen.ask("computer", level="easy", seat=self._seat(name))

    def take_back(self, name):
        self.screen.ask("reclaim", seat=self._seat(name))

    def to_screen(self, name):
        self.screen.ask("bring", seat=self._seat(name))

    def to_phone(self, name):
        self.screen.ask("send", seat=self._seat(name))


@pytest.mark.parametrize(("seed", "steps"), walks("1x150"))
def test_a_random_night_strands_nobody_and_leaks_no_rack(start, only_a_glance, seed, steps):
    SocketWalk(seed, start).run(steps)
