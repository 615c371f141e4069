"""One server's rooms: creating and loading them, letting devices in, and unloading idle ones."""

import secrets
import threading
import time
from collections.abc import Iterable
from contextlib import suppress

from tilework.errors import TileworkError
from tilework.games.catalogue import GAMES
from tilework.games.players import Player
from tilework.table import Table
from tilework.web.protocol.errors import Forbidden, NotFound, Unauthorized, as_not_found
from tilework.web.protocol.requests import Hello, JoinRoom, RoomSettings
from tilework.web.protocol.responses import JoinedJson
from tilework.web.rooms import tokens
from tilework.web.rooms.connection import Connection, Transport
from tilework.web.rooms.limits import JoinThrottle
from tilework.web.rooms.room import Room
from tilework.web.rooms.seating import Seating
from tilework.web.rooms.services import Services
from tilework.words import house_words

_UNTIMED_ROOMS_PER_TICK = 25


class RoomRegistry:
    """Thread-safe. Locks are always taken in this order: the registry's, a room's, a table's."""

    def __init__(self, services: Services) -> None:
        self.services = services
        services.rooms.delete_expired()
        self.host_token = services.rooms.new_host_token()
        self._host_digests = services.rooms.host_digests()
        self._throttle = JoinThrottle(services.limits)
        self._lock = threading.RLock()
        self._rooms: dict[str, Room] = {}
        self._house_words = house_words()
        self._ticks = 0

    @property
    def loaded_rooms(self) -> list[Room]:
        with self._lock:
            return list(self._rooms.values())

    def check_host(self, token: str) -> None:
        if not tokens.find_digest(token, self._host_digests):
            raise Unauthorized("This needs the address that tilework serve printed, in full.")

    def check_host_or_guest(self, token: str, game_id: str) -> None:
        """A guest must be one of the room where this game was played."""
        seating = self.services.rooms.for_game(game_id)
        if not (seating and tokens.find_digest(token, seating.guests)):
            self.check_host(token)

    def create_room(self, settings: RoomSettings, players: Iterable[Player], phones: bool) -> str:
        """With phones it opens as a lobby; without, the game starts at once."""
        room = self._new_room(self.services.checked(settings))
        with room.lock:
            room.seating = room.seating.changed(phones=phones).with_players(players)
            if phones:
                room.set_seating(room.seating)
            else:
                room.deal()
        with self._lock:
            self._rooms[room.seating.id] = room
        return room.seating.id

    def open_night(self, settings: RoomSettings, computers: Iterable[Player] | None = None) -> str:
        """The id of the host's game night, which is made with these settings if there is none.

        With ``computers`` it goes to its lobby, and they and the settings replace its own.
        """
        with self._lock:
            saved = self.services.rooms.night()
            if saved is None or computers is not None:
                settings = self.services.checked(settings)
            room = self._load(saved) if saved else self._new_room(settings)
            with room.lock:
                seating = room.seating.changed(phones=True, night=True)
                if computers is not None:
                    people = [c for c in seating.in_lobby().chairs if not c.player.is_computer]
                    seating = seating.in_lobby().changed(settings=settings, chairs=tuple(people))
                    seating = seating.with_players(computers)
                room.set_seating(seating)
                if computers is not None:
                    room.return_to_lobby()
                room.broadcast()
            self._rooms[seating.id] = room
            return seating.id

    def make_night(self, room_id: str) -> str:
        """Make a room the game night, so that the night's phones come to its game."""
        with self._lock:
            room, night = self._load(self._saved(room_id)), self.services.rooms.night()
            with room.lock:
                if night and night.id != room.seating.id and night.night is not False:
                    self._merge(night.changed(night=True), room)
                room.set_seating(room.seating.changed(phones=True, night=True))
                room.broadcast()
            return room.seating.id

    def open_game(self, game_id: str, branched_from: str | None = None) -> str:
        """The id of a room for a saved game, with each seat on the device that it belongs to.

        A game that is ``branched_from`` another is seated as that one was.
        """
        with self._lock:
            for room in self._rooms.values():
                # Opening it again would pause its clocks.
                if room.seating.game == game_id and room.has_phone_online(room.seating.players):
                    return self._load(room.seating).seating.id
            running = (r.table for r in self._rooms.values() if r.seating.game == game_id)
            table = next(running, None) or self._open_table(game_id)
            home = self.services.rooms.for_game(branched_from or str(table.id))
            if home and home.game == table.id and not home.has_players_of(table):
                home = None
            if home and not home.phones and not branched_from:
                return self._load(home).seating.id
            if branched_from and not (home and any(map(home.phone_of, table.setup.players))):
                room = None
            else:
                room = self._room_with_phones(table, home)
            if room is None:
                room = self._new_room(_settings_of(table))
                with room.lock:
                    room.start_game(table)
                self._rooms[room.seating.id] = room
                return room.seating.id
            with room.lock:
                if home and home.id != room.seating.id:
                    self._merge(home, room)
                if room.seating.game != table.id:
                    at_screen = [] if branched_from else _at_screen(table, room.seating)
                    seating = room.seating.for_saved_game(table, at_screen)
                    room.start_game(table, seating.changed(settings=_settings_of(table)))
                room.broadcast()
            return room.seating.id

    def delete_game(self, game_id: str) -> None:
        with self._lock:
            with as_not_found():
                self.services.games.delete(game_id)
            if (seating := self.services.rooms.for_game(game_id)) and seating.game == game_id:
                self._forget_game(self._rooms.get(seating.id) or Room(seating, self.services))

    def join(self, request: JoinRoom, token: str, client_address: str) -> JoinedJson:
        """Exchange an invitation or a room code for a guest's token."""
        with self._throttle.attempt(client_address):
            for room in self.loaded_rooms:
                with room.lock:
                    if granted := room.admit(request.invitation, request.code, token):
                        return {"room": room.seating.id, "token": granted}
            if request.invitation is None:
                raise Forbidden("No table here has that code: check it on the table's screen.")
            raise Forbidden("That QR code has been used: scan the new one, or type the room code.")

    def connect(
        self, hello: Hello, transport: Transport, page_address: str
    ) -> tuple[Room, Connection]:
        with self._lock:
            loaded = self._rooms.get(hello.room)
            seating = loaded.seating if loaded else self._saved(hello.room)
            self._device(hello.token, seating)  # a stranger must not cause a game to be loaded
            room = self._load(seating)
            with room.lock:
                device = self._device(hello.token, room.seating)
                connection = Connection(device, transport, page_address)
                room.connect(connection)
            return room, connection

    def sync_house_words(self) -> None:
        """Pass any change, whichever program made it, on to the games in play."""
        if (words := house_words()) != self._house_words:
            for room in self.loaded_rooms:
                # A game that cannot be saved just now reports that at its next move.
                with room.lock, suppress(TileworkError):
                    room.apply_house_words(words)
            self._house_words = words

    def tick(self) -> None:
        """Call this every `Limits.tick`, from one thread."""
        network_changed = self.services.network.refresh()
        rooms = self.loaded_rooms
        # A room's tick reads the saves, so with many rooms the untimed ones go round-robin.
        self._ticks += 1
        groups = 1 + len(rooms) // _UNTIMED_ROOMS_PER_TICK
        for number, room in enumerate(rooms):
            if self._is_idle(room):
                with self._lock, room.lock:
                    if self._is_idle(room):
                        self._unload(room)
            elif network_changed or room.is_timed or (number + self._ticks) % groups == 0:
                room.tick(network_changed)
        self.sync_house_words()

    def close(self) -> None:
        with self._lock:
            for room in self.loaded_rooms:
                with room.lock:
                    self._unload(room)
        self.services.close()

    def _device(self, token: str, seating: Seating) -> str:
        if tokens.find_digest(token, self._host_digests):
            return tokens.HOST
        if guest := tokens.find_digest(token, seating.guests):
            return guest
        raise Unauthorized("This device has no place at that table: scan its code again.")

    def _new_room(self, settings: RoomSettings) -> Room:
        return Room(Seating(id=secrets.token_hex(6), settings=settings, night=False), self.services)

    def _saved(self, room_id: str) -> Seating:
        if seating := self.services.rooms.load(room_id):
            return seating
        raise NotFound("That game is no longer here.")

    def _room_with_phones(self, table: Table, home: Seating | None) -> Room | None:
        """Where a game's people are. ``home`` is the room that it was last played in, if any."""
        players = table.setup.players
        if home and (room := self._rooms.get(home.id)) and room.has_phone_online(players):
            return self._load(home)
        for room in self._rooms.values():
            if room.is_waiting_for(players):
                return room
        # Version 0.1 made a room for each evening, and a phone keeps only its latest token.
        if home and home.night is None:
            return self._load(self.services.rooms.night() or home)
        return self._load(home) if home else None

    def _merge(self, source: Seating, target: Room) -> None:
        """The source's pages reconnect under its old id, which now leads to the target."""
        target.set_seating(target.seating.merged_with(source))
        if room := self._rooms.get(source.id):
            with room.lock:
                self._unload(room)
                for connection in list(room.connections):
                    room.drop(connection, None)

    def _load(self, seating: Seating) -> Room:
        if seating.id not in self._rooms:
            room = Room(seating, self.services)
            with room.lock:
                try:
                    table = self._open_table(seating.game) if seating.game else None
                    if table and not seating.has_players_of(table):
                        raise NotFound("That game is no longer here.")
                    room.set_table(table)
                except NotFound:
                    self._forget_game(room)
                    if not seating.phones:
                        raise
            self._rooms[seating.id] = room
        room = self._rooms[seating.id]
        room.last_used = time.monotonic()
        return room

    def _open_table(self, game_id: str) -> Table:
        with as_not_found():
            return Table.open(self.services.games, game_id, now=self.services.now)

    def _forget_game(self, room: Room) -> None:
        """A room with phones returns to its lobby; any other is deleted with its game."""
        with room.lock:
            if room.seating.phones:
                room.return_to_lobby()
                room.broadcast()
                return
            self.services.rooms.delete(room.seating.id)
            self._unload(room)
            for connection in list(room.connections):
                room.drop(connection, NotFound("That game has been deleted."))

    def _is_idle(self, room: Room) -> bool:
        idle_for = time.monotonic() - room.last_used
        return not room.connections and idle_for > self.services.limits.idle_room

    def _unload(self, room: Room) -> None:
        room.set_table(None)
        self._rooms.pop(room.seating.id, None)


def _at_screen(table: Table, seating: Seating) -> list[int]:
    """The seats that were at the table's screen, or whose people sit there in the lobby."""
    players = table.setup.players
    people = [seat for seat, player in enumerate(players) if not player.is_computer]
    if table.id in seating.games:
        return [seat for seat in people if seat in seating.games[table.id].at_screen]
    here = seating.seats_of(tokens.HOST)
    return [seat for seat in people if seating.seat_named(players[seat].name) in here]


def _settings_of(table: Table) -> RoomSettings:
    setup = table.setup
    preset = GAMES[setup.game].presets.get(setup.preset)
    options = setup.options.differences(preset) if preset else setup.options.texts()
    return RoomSettings(
        game=setup.game, preset=setup.preset, options=options, lexicon=setup.lexicon.name
    )
