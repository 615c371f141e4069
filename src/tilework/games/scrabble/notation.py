"""Moves as text: ``8D W(O)Rd`` across, ``D8 WORD`` down, ``-UV`` to exchange, ``-`` to pass."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import groupby

from tilework.board_spec import RACK_SIZE, SIZE
from tilework.errors import BadInput, Refused
from tilework.games.actions import Action, check_typed_length
from tilework.games.scrabble.actions import Challenge, Exchange, Pass, Play
from tilework.games.scrabble.board import COLUMNS, Board, Placed, is_square, placed_at, square_name
from tilework.games.scrabble.scoring import Layout, main_word
from tilework.messages import ErrorCode
from tilework.text import quoted
from tilework.words import BLANK, TileSet, fold

_COORDINATE = re.compile(r"([0-9]{1,2})([A-Z])|([A-Z])([0-9]{1,2})")
_WORD_PIECES = re.compile(r"\(([^()]+)\)|(\.)|([^().]+)|.")
_EXCHANGE = re.compile(r"(?:-|(?:exchange|exch|swap)\b)\s*(.*)", re.IGNORECASE)
_ANY_BOARD_TILE = "."
# Each tile, and whether the text says that it is on the board already.
_Word = list[tuple[str, bool]]


def parse_move(text: str, board: Board, rack: Sequence[str], tile_set: TileSet) -> Action:
    """A move as a person types it.

    All one case means real tiles, with a blank only where the rack lacks the letter.
    In mixed case, a lower-case letter is a blank.
    """
    check_typed_length(text)
    text = " ".join(text.split())
    if text.lower() in ("pass", "-"):
        return Pass()
    if challenge := parse_challenge(text):
        return challenge
    if exchange := _EXCHANGE.fullmatch(text):
        letters = exchange[1].replace(" ", "").replace("*", BLANK).upper()
        return Exchange(_rack_tiles(fold(letters, tile_set), rack, tile_set))
    coordinate, _, word = text.partition(" ")
    if not word or " " in word:
        raise BadInput(ErrorCode.NOT_A_MOVE, typed=text)
    play = _play(coordinate, _word_tiles(fold(word, tile_set), tile_set.split), board, tile_set)
    if word.islower() or (word.isupper() and BLANK in rack):
        return Play(_spend_blanks_last(play.tiles, rack))
    return play


def parse_rack(text: str, tile_set: TileSet) -> tuple[str, ...]:
    """A rack as a person types it. A blank is ``?`` or ``*``, and ``_`` is a tile not seen."""
    check_typed_length(text)
    letters = fold(text, tile_set).upper().replace("*", BLANK).replace("_", "")
    rack = tile_set.sorted(tile for piece in letters.split() for tile in tile_set.read(piece))
    if len(rack) > RACK_SIZE:
        raise BadInput(f"The rack {quoted(text)} has {len(rack)} tiles; the most is {RACK_SIZE}.")
    return rack


def parse_challenge(text: str) -> Challenge | None:
    """``challenge`` and any words that it names, or None for other text."""
    first, *others = text.replace(",", " ").split() or [""]
    return Challenge(tuple(others)) if first.lower() == "challenge" else None


def parse_play(coordinate: str, word: str, board: Board, tile_set: TileSet) -> Play:
    """A play as files write it: lower case is always a blank, and a digraph is in brackets.

    Board letters may be spelled out, dotted or in parentheses.
    """
    return _play(coordinate, _word_tiles(word, tile_set.read), board, tile_set)


def _play(coordinate: str, word: _Word, board: Board, tile_set: TileSet) -> Play:
    row, column, across = parse_coordinate(coordinate)
    tiles = []
    for tile, claimed_on_board in word:
        if not is_square(row, column):
            raise Refused(ErrorCode.OFF_THE_BOARD)
        held = board.cells[row * SIZE + column]
        if held and tile.upper() not in (_ANY_BOARD_TILE, held.upper()):
            if tile.upper() in tile_set.digraphs and held.upper() == tile[0].upper():
                raise Refused(ErrorCode.FALSE_DIGRAPH, tile=tile.upper())
            raise Refused(
                ErrorCode.SQUARE_HOLDS_OTHER_TILE,
                square=square_name(row, column),
                held=held.upper(),
                tile=tile.upper(),
            )
        if not held:
            if claimed_on_board:
                raise Refused(ErrorCode.NOTHING_TO_PLAY_THROUGH, square=square_name(row, column))
            tiles.append(placed_at(row, column, tile))
        row, column = (row, column + 1) if across else (row + 1, column)
    return Play(tuple(tiles))


def parse_coordinate(text: str) -> tuple[int, int, bool]:
    """The row, the column, and whether the word runs across."""
    match = _COORDINATE.fullmatch(text.upper())
    if match:
        number, letter = int(match[1] or match[4]), match[2] or match[3]
        if 1 <= number <= SIZE and letter in COLUMNS:
            return number - 1, COLUMNS.index(letter), bool(match[1])
    raise BadInput(ErrorCode.NOT_A_SQUARE, typed=text)


def write_coordinate(row: int, column: int, across: bool) -> str:
    return f"{row + 1}{COLUMNS[column]}" if across else square_name(row, column)


def write_play(layout: Layout, board: Board, tile_set: TileSet) -> str:
    """A play on the board as it was before. Tiles already there are in parentheses."""
    return _write_word(layout.main, layout.across, board, tile_set)


def _write_word(main: Sequence[Placed], across: bool, board: Board, tile_set: TileSet) -> str:
    pieces = []
    for is_old, group in groupby(main, lambda placed: bool(board[placed[:2]])):
        tiles = tile_set.join([placed.tile for placed in group])
        pieces.append(f"({tiles})" if is_old else tiles)
    return f"{write_coordinate(main[0].row, main[0].column, across)} {''.join(pieces)}"


def write_move(action: Action, board: Board, tile_set: TileSet) -> str:
    match action:
        case Play(tiles):
            return _write_word(*main_word(board, tiles), board, tile_set)
        case Exchange(tiles):
            return "-" + tile_set.write(tile_set.sorted(tiles))
        case Pass():
            return "-"
    return action.kind


def _rack_tiles(text: str, rack: Sequence[str], tile_set: TileSet) -> tuple[str, ...]:
    """``[LL]`` is the digraph. ``LL`` is two tiles if the rack has them, and else the digraph."""
    written = tile_set.read(text)
    lacking = Counter(written) - Counter(rack)
    for digraph in sorted(tile_set.digraphs):
        if digraph in rack and not lacking.keys().isdisjoint(digraph):
            text = re.sub(rf"(?<!\[){digraph}", f"[{digraph}]", text, count=1)
    return tile_set.read(text)


def _word_tiles(word: str, split: Callable[[str], Sequence[str]]) -> _Word:
    tiles = []
    for through, dot, new in _WORD_PIECES.findall(word):
        if dot:
            tiles.append((dot, True))
        elif through or new:
            tiles += [(tile, bool(through)) for tile in split(through or new)]
        else:
            raise BadInput(ErrorCode.UNPAIRED_PARENTHESES, typed=word)
    return tiles


def _spend_blanks_last(tiles: Sequence[Placed], rack: Sequence[str]) -> tuple[Placed, ...]:
    unspent = list(rack)
    chosen = []
    for placed in tiles:
        tile = placed.tile.upper()
        if tile in unspent:
            unspent.remove(tile)
        elif BLANK in unspent:
            unspent.remove(BLANK)
            tile = tile.lower()
        chosen.append(placed if tile == placed.tile else placed._replace(tile=tile))
    return tuple(chosen)
