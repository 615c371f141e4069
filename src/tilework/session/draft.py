"""A Scrabble play being laid out. The page's version passes the same tests/cases/typing.json."""

from collections.abc import Callable, Sequence
from copy import copy
from itertools import takewhile
from typing import NamedTuple

from tilework.board_spec import SIZE
from tilework.games.scrabble import Board, Placed, Play
from tilework.games.scrabble.board import is_square
from tilework.words import BLANK, TileSet, fold
from tilework.words.tiles import on_rack

Square = tuple[int, int]

ACCENT_KEY = "'"


class _LaidTile(NamedTuple):
    square: Square
    letter: str
    slot: int  # where on the rack it came from
    shifted: bool = False


_Checkpoint = tuple[tuple[_LaidTile, ...], Square, tuple[str, ...]]  # laid, cursor, skipped


class DraftPlay:
    """The cursor, the tiles laid so far, and the rack they came from. It never judges the play.

    Attributes:
        typed: the keys pressed since the cursor last moved, if no tiles were down then.
        missing: a letter typed since then that the rack could not supply.
        types_through: whether the player is taken to type the board's letters too, not skip them.
    """

    def __init__(self, tile_set: TileSet, board: Board) -> None:
        self.tile_set = tile_set
        self.board = board
        self.rack: tuple[str, ...] = ()
        self.cursor = self._typing_start = board.spec.start
        self.across = True
        self.typed = ""
        self.missing = ""
        self.types_through = True
        # Tuples, so that a shallow copy shares nothing that changes.
        self._laid: tuple[_LaidTile, ...] = ()
        self._skipped: tuple[str, ...] = ()  # the board's letters that the cursor just jumped
        self._spelling = ""  # the keys of the latest tile, which more keys may turn into another
        self._before_spelling: _Checkpoint = (), self.cursor, ()
        self._other_reading: DraftPlay | None = None

    @property
    def tiles(self) -> dict[Square, str]:
        return {
            laid.square: laid.letter.lower() if self.rack[laid.slot] == BLANK else laid.letter
            for laid in self._laid
        }

    @property
    def play(self) -> Play | None:
        placed = tuple(Placed(*square, tile) for square, tile in self.tiles.items())
        return Play(placed) if placed else None

    @property
    def used_slots(self) -> set[int]:
        return {laid.slot for laid in self._laid}

    def slot_on(self, square: Square) -> int | None:
        return next((laid.slot for laid in self._laid if laid.square == square), None)

    def is_taken(self, square: Square) -> bool:
        return bool(self.board[square]) or self.slot_on(square) is not None

    def update(self, board: Board, rack: Sequence[str]) -> None:
        """Keep up with the game. Tiles stay down unless the rack changed or a square was taken."""
        if (board, tuple(rack)) == (self.board, self.rack):
            return
        if sorted(rack) != sorted(self.rack) or any(board[laid.square] for laid in self._laid):
            self._laid = ()
            self._forget_keys()
        old_rack, kept = self.rack, self._laid
        self.board, self.rack, self._laid = board, tuple(rack), ()
        self._spelling, self._other_reading = "", None  # both remember slots of the old rack
        for laid in kept:
            self._laid += (laid._replace(slot=self._free_slots(old_rack[laid.slot])[0]),)

    # The cursor

    def go_to(self, square: Square) -> None:
        self.cursor = square
        self._forget_keys()

    def move_cursor(self, down: int, right: int) -> None:
        row, column = self.cursor
        self.go_to(((row + down) % SIZE, (column + right) % SIZE))

    def click(self, square: Square) -> None:
        """Bring the cursor here and lift any tile laid here. A second click turns the cursor."""
        if (slot := self.slot_on(square)) is not None:
            self.lift(slot)
        elif square == self.cursor:
            self.across = not self.across
        self.go_to(square)

    def turn(self) -> None:
        """Swap across and down. After one tile, the word carries on from it the other way."""
        self.across = not self.across
        if len(self._laid) == 1 and self.typed:
            self.cursor = self._laid[0].square
            self._advance()
        self._forget_keys()

    # Moving tiles

    def lay(self, slot: int, letter: str) -> None:
        """Lay the tile from one place on the rack at the cursor; `letter` matters for a blank."""
        self._forget_keys()
        self._lay(slot, letter, shifted=False)

    def lay_play(self, play: Play) -> None:
        self.recall()
        for row, column, tile in play.tiles:
            slot = self._free_slots(on_rack(tile))[0]
            self._laid += (_LaidTile((row, column), tile.upper(), slot),)
        self.across = play.tiles[0].row == play.tiles[-1].row
        self.cursor = self._laid[-1].square
        self._advance()

    def lift(self, slot: int) -> str:
        """Return a tile to its place on the rack. Gives the letter it was laid as, if it was."""
        letter = next((laid.letter for laid in self._laid if laid.slot == slot), "")
        self._laid = tuple(laid for laid in self._laid if laid.slot != slot)
        self._forget_keys()
        return letter

    def lift_last(self) -> None:
        if self._laid:
            self.cursor, self._laid = self._laid[-1].square, self._laid[:-1]
        self._forget_keys()

    def recall(self) -> None:
        if self.typed:
            self.cursor = self._typing_start
        elif self._laid:
            self.cursor = self._laid[0].square
        self._laid, self.types_through = (), True
        self._forget_keys()

    # Typing

    def type(self, key: str, is_legal: Callable[[Play], bool] | None = None) -> None:
        """A letter, in capitals for a blank; or the next key of a tile such as NY, L·L or Ą.

        Next to an O on the board, `l o t` could mean LOT or LOOT. Given `is_legal`, both readings
        are followed, and the draft changes to the other when only that one is legal.
        """
        other, self._other_reading = self._other_reading, None
        if other is None:
            other = copy(self)
            other.types_through = not self.types_through
        self._type(key)
        other._type(key)
        mine, theirs = self.play, other.play
        is_ambiguous = mine != theirs
        if is_legal and is_ambiguous and mine and theirs and is_legal(theirs) > is_legal(mine):
            self.__dict__, other.__dict__ = other.__dict__, self.__dict__  # swap readings in place
        self._other_reading = other

    def _type(self, key: str) -> None:
        if not self._laid and not self.typed:
            self._typing_start = self.cursor
        if self.typed or not self._laid:
            self.typed += key
        if self._respell(key) or not key.isalpha():
            return
        for letter in fold(key, self.tile_set):
            self._spelling = letter
            self._before_spelling = self._laid, self.cursor, self._skipped
            self._spell(letter)

    def _forget_keys(self) -> None:
        self.typed = self.missing = self._spelling = ""
        self._skipped, self._other_reading = (), None

    def _respell(self, key: str) -> bool:
        """Let this key change the latest tile into a longer or an accented one, if it can."""
        if not self._spelling:
            return False
        if key == ACCENT_KEY:
            face = self._next_accent(self._spelling.upper())
        else:
            face = (self._spelling + key.replace(".", "·")).upper()
        if not self._faces_starting(face):
            return False
        self._spelling = face if self._spelling[0].isupper() else face.lower()
        if face in self.tile_set.letters:
            with_first_letter = self._laid, self.cursor, self._skipped
            self._laid, self.cursor, self._skipped = self._before_spelling
            self.missing = ""
            self._spell(self._spelling)
            if self.missing in self.tile_set.digraphs:
                # Lay the two letters: they may be apart, and if not, the rules will explain.
                self._laid, self.cursor, self._skipped = with_first_letter
                self.missing = ""
                return False
        return True

    def _spell(self, keys: str) -> None:
        """Lay the tile that these keys name, unless they name a letter already on the board."""
        shifted = keys.isupper()
        longer = self._faces_starting(keys.upper())
        letter = longer[0] if longer else keys.upper()  # Q is QU where there is no Q tile
        forms = (letter, *self._accented(letter))
        skipped, self._skipped = self._skipped, ()
        if self.board[self.cursor].upper() in forms:
            self._step()
            return
        if shifted:
            self._notice_caps_lock()
        real = self._free_slots(*forms)
        blanks = self._free_slots(BLANK) if longer else []
        asked_for = blanks if shifted and not self._is_all_shifted() else []
        if skipped and skipped[0] in forms and not asked_for and (self.types_through or not real):
            self._skipped = skipped[1:]
        elif slots := asked_for or real or blanks or self._free_slots(*longer):
            tile = self.rack[slots[0]]
            self._lay(slots[0], letter if tile == BLANK else tile, shifted)
        else:
            self.missing = letter

    def _faces_starting(self, text: str) -> list[str]:
        return [face for face in self.tile_set.letters if face.startswith(text)]

    def _accented(self, letter: str) -> list[str]:
        """The accented forms of a plain letter, which every alphabet lists straight after it."""
        letters = self.tile_set.letters
        if not letter.isascii() or letter not in letters:
            return []
        following = letters[letters.index(letter) + 1 :]
        return list(takewhile(lambda face: len(face) == 1 and not face.isascii(), following))

    def _next_accent(self, letter: str) -> str:
        """Z, Ź, Ż, then Z again."""
        for plain in self.tile_set.letters:
            if letter in (forms := [plain, *self._accented(plain)]):
                return forms[(forms.index(letter) + 1) % len(forms)]
        return letter

    def _is_all_shifted(self) -> bool:
        return bool(self._laid) and all(laid.shifted for laid in self._laid)

    def _notice_caps_lock(self) -> None:
        """A terminal cannot report Caps Lock, but a word all in capitals means real tiles."""
        if len(self._laid) == 1 and self._is_all_shifted():
            first = self._laid[0]
            if self.rack[first.slot] == BLANK and (real := self._free_slots(first.letter)):
                self._laid = (first._replace(slot=real[0]),)

    def _free_slots(self, *tiles: str) -> list[int]:
        """Where these tiles still are on the rack, in the order that they are given."""
        used = self.used_slots
        free = [(slot, held) for slot, held in enumerate(self.rack) if slot not in used]
        return [slot for tile in tiles for slot, held in free if held == tile]

    def _lay(self, slot: int, letter: str, shifted: bool) -> None:
        if self.is_taken(self.cursor):
            self._advance()
        if not self.is_taken(self.cursor):
            self._laid += (_LaidTile(self.cursor, letter, slot, shifted),)
            self._advance()

    def _step(self) -> bool:
        row, column = self.cursor
        ahead = (row, column + 1) if self.across else (row + 1, column)
        if is_square(*ahead):
            self.cursor = ahead
        return self.cursor == ahead

    def _advance(self) -> None:
        """Move on to the next free square, or as far as the edge."""
        self._skipped = ()
        while self._step() and self.is_taken(self.cursor):
            self._skipped += (self.board[self.cursor].upper(),)
