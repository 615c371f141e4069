"""Clicking and dragging tiles. A place is a square of the board, or a slot of the rack."""

from typing import TYPE_CHECKING

from tilework.games.scrabble import Exchange
from tilework.terminal.game.arrangement import slots_of
from tilework.terminal.scrabble.board import Square, words_through
from tilework.terminal.screens.dialogs import LetterDialog
from tilework.terminal.widgets.canvas import Place
from tilework.words import BLANK

if TYPE_CHECKING:
    from tilework.terminal.scrabble.screen import ScrabbleScreen


class Mouse:
    def __init__(self, screen: "ScrabbleScreen") -> None:
        self._screen = screen
        self._entry = screen.entry

    def click_square(self, square: Square) -> None:
        screen = self._screen
        if screen.is_covered:
            return
        if words := words_through(screen.view.board, square):
            screen.talk.define(words)
        elif screen.is_entering:
            self._entry.line = ""
            self._entry.draft.click(square)

    def click_slot(self, slot: int) -> None:
        entry = self._entry
        if not self._screen.is_entering:
            return
        if entry.is_exchanging:
            self._pick_for_exchange(slot)
        elif slot in entry.draft.used_slots and not entry.line:
            entry.draft.lift(slot)
        else:
            self._lay(slot)

    def drag(self, source: Place, target: Place) -> None:
        screen, draft = self._screen, self._entry.draft
        slot = source if isinstance(source, int) else draft.slot_on(source)
        if slot is None:
            return
        if isinstance(target, int) and isinstance(source, int):
            screen.arrangement.move(screen.view.seat, source, target)
        elif isinstance(target, int):
            draft.lift(slot)
        elif not draft.is_taken(target):
            letter = draft.lift(slot)
            draft.go_to(target)
            self._lay(slot, letter)

    def _pick_for_exchange(self, slot: int) -> None:
        rack, action = self._entry.draft.rack, self._entry.action
        tiles = list(action.tiles) if isinstance(action, Exchange) else []
        if slot in slots_of(tiles, rack):
            tiles.remove(rack[slot])
        else:
            tiles.append(rack[slot])
        self._entry.exchange(tuple(tiles))

    def _lay(self, slot: int, letter: str = "") -> None:
        screen, draft = self._screen, self._entry.draft
        self._entry.line = ""
        if (letter := letter or draft.rack[slot]) != BLANK:
            draft.lay(slot, letter)
            return

        def lay_blank(letter: str | None) -> None:
            if letter and draft.rack[slot : slot + 1] == (BLANK,):
                draft.lay(slot, letter)
                screen.redraw()

        screen.app.push_screen(LetterDialog("The blank is…", draft.tile_set.letters), lay_blank)
