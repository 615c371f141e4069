"""What the page asks of a scoresheet. Most changes are lines of its typed language."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from tilework.games.scrabble import Placed
from tilework.scoresheet import Row, Scorekeeper, commands, edits
from tilework.scoresheet.keeper import Said
from tilework.scoresheet.lines import write_tapped
from tilework.scoresheet.sheet import LONGEST_NOTE, MOST_TURNS
from tilework.web.protocol.parsing import Id, PlacedTiles, StrictModel, Text
from tilework.web.protocol.requests import MOST_CHAIRS, RoomSettings, SeatNumber

# Longer than the sheet allows, so that it is the sheet which says what its limit is.
_LongText = Annotated[str, StringConstraints(max_length=4 * LONGEST_NOTE)]
_TurnNumber = Annotated[int, Field(ge=1, le=MOST_TURNS + 1)]
_ForEachPlayer = Annotated[tuple[Text, ...], Field(max_length=MOST_CHAIRS)]


class NewSheet(StrictModel):
    settings: RoomSettings
    players: _ForEachPlayer
    checks_words: bool = False


class SheetEntry(StrictModel):
    """A typed `line`, or tapped `tiles`. With a `turn`, it goes in front of that or replaces it."""

    kind: Literal["entry"]
    line: _LongText = ""
    tiles: PlacedTiles = ()
    turn: _TurnNumber | None = None
    replacing: bool = False

    def preview(self, keeper: Scorekeeper) -> Row | None:
        """None for a line that is not, or not yet, a turn."""
        line = self._line(keeper)
        return keeper.preview(line, self.turn, self.replacing) if keeper.is_turn(line) else None

    def apply(self, keeper: Scorekeeper) -> Said:
        line = self._line(keeper)
        if self.turn is None or line.lstrip().startswith("/"):
            return commands.run(keeper, line)
        return keeper.put(line, self.turn, self.replacing)

    def _line(self, keeper: Scorekeeper) -> str:
        if not self.tiles:
            return self.line
        number = self.turn or len(keeper.sheet.turns) + 1
        edits.check_number(keeper.sheet, number, spare=not self.replacing)
        tiles = [Placed(*placed) for placed in self.tiles]
        return write_tapped(keeper.tally, tiles, number, replacing=self.replacing)


class SheetNote(StrictModel):
    kind: Literal["note"]
    turn: _TurnNumber
    text: _LongText

    def apply(self, keeper: Scorekeeper) -> Said:
        return keeper.set_note(self.turn, self.text)


class SheetNames(StrictModel):
    kind: Literal["names"]
    names: _ForEachPlayer

    def apply(self, keeper: Scorekeeper) -> Said:
        return keeper.rename(self.names)


class SheetFine(StrictModel):
    kind: Literal["fine"]
    seat: SeatNumber
    points: Annotated[int, Field(ge=0, le=9999)]

    def apply(self, keeper: Scorekeeper) -> Said:
        return keeper.fine(self.seat, self.points)


class SheetEnding(StrictModel):
    """`racks` has each player's last tiles."""

    kind: Literal["ending"]
    racks: Annotated[tuple[tuple[Text, ...], ...], Field(max_length=MOST_CHAIRS)]

    def apply(self, keeper: Scorekeeper) -> Said:
        return keeper.end([keeper.sheet.tile_set.write(rack) for rack in self.racks])


class SheetClock(StrictModel):
    """Unlike `/clock`, it does the same if two devices send it together."""

    kind: Literal["clock"]
    running: bool

    def apply(self, keeper: Scorekeeper) -> Said:
        return keeper.run_clock(self.running)


AnySheetChange = SheetEntry | SheetNote | SheetNames | SheetFine | SheetEnding | SheetClock


class ChangeSheet(StrictModel):
    """An `id` that was seen before gets its first answer. An old `revision` is refused."""

    id: Id
    revision: int
    change: Annotated[AnySheetChange, Field(discriminator="kind")]
