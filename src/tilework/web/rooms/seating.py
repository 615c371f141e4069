"""What is saved of a room: who sits where, on which device, and what they play.

Saves hold these classes' fields by name.
"""

from collections.abc import Iterable
from typing import Any, Self

from tilework.errors import BadInput, Refused
from tilework.games.players import Player, seat_players
from tilework.table import Table
from tilework.web.protocol.parsing import StrictModel
from tilework.web.protocol.requests import MOST_CHAIRS, RoomSettings
from tilework.web.rooms.tokens import HOST


class Chair(StrictModel):
    """``holder`` is a device, or None for a computer or a person with no device."""

    player: Player
    holder: str | None


class Seating(StrictModel):
    """``guests`` lists the devices that have joined, oldest first. ``game`` is None in a lobby."""

    id: str
    settings: RoomSettings
    phones: bool = False
    chairs: tuple[Chair, ...] = ()
    guests: tuple[str, ...] = ()
    game: str | None = None

    @property
    def players(self) -> list[Player]:
        return [chair.player for chair in self.chairs]

    def chair(self, seat: int) -> Chair:
        if seat >= len(self.chairs):
            raise BadInput("Nobody is sitting there.")
        return self.chairs[seat]

    def seats_of(self, device: str) -> tuple[int, ...]:
        return tuple(seat for seat, chair in enumerate(self.chairs) if chair.holder == device)

    def has_players_of(self, table: Table) -> bool:
        """False if, say, the saves were replaced and the room's game id now means another game."""
        return list(table.setup.players) == self.players

    def changed(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    def with_players(self, players: Iterable[Player], holder: str = HOST) -> Self:
        """A name that is already taken gets a number."""
        everyone = seat_players([*self.players, *players])
        if len(everyone) > MOST_CHAIRS:
            raise Refused(f"The table is full: no game seats more than {MOST_CHAIRS}.")
        added = (
            Chair(player=player, holder=None if player.is_computer else holder)
            for player in everyone[len(self.chairs) :]
        )
        return self.changed(chairs=(*self.chairs, *added))

    def without_chair(self, seat: int) -> Self:
        return self.changed(chairs=self.chairs[:seat] + self.chairs[seat + 1 :])

    def with_holder(self, seat: int, holder: str | None) -> Self:
        """Moves a chair to another device. A phone that is left with none loses its token."""
        chair = self.chair(seat)
        chairs = list(self.chairs)
        chairs[seat] = Chair(player=chair.player, holder=holder)
        moved = self.changed(chairs=tuple(chairs))
        if chair.holder is None or moved.seats_of(chair.holder):
            return moved
        return moved.changed(guests=tuple(guest for guest in self.guests if guest != chair.holder))
