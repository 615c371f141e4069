"""Which word list judges a game or a position, and which of its words may be suggested."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tilework.errors import BadInput
from tilework.games.scrabble.position import Position, fits
from tilework.games.setup import LexiconId
from tilework.games.view import View
from tilework.text import quoted
from tilework.words import (
    Lexicon,
    TileSet,
    find_lexicon,
    house_words,
    list_lexicons,
    load_lexicon,
    tile_set,
    usual_lexicon,
)
from tilework.words.lexicon_store import LexiconListing, LexiconSource

FAMILIAR_TIER = 20  # everyone knows the words up to this tier
# Other programs name a tournament list, such as FRA20, and leave its tiles to be understood.
_TOURNAMENT_LISTS = {
    **dict.fromkeys(("CSW", "NSWL", "NWL", "OWL", "TWL"), "english"),
    "DISC": "catalan",
    "DSW": "dutch",
    "FILE": "spanish",
    "FRA": "french",
    "OSPS": "polish",
    "RD": "german",
}


class LexiconChoice(NamedTuple):
    """``is_own``: the list was asked for, and is no stand-in. ``notes`` are for the user."""

    lexicon: Lexicon
    is_own: bool
    notes: tuple[str, ...] = ()


def choose_lexicon(
    tiles: TileSet | None, given: LexiconSource = None, named: str = "", *, house: bool = True
) -> LexiconChoice:
    """The list given; or else the one that a record names, if it is here; or one for its tiles.

    That last is the usual list if it has those tiles.

    Args:
        tiles: the game's, or None if it does not say.
        house: whether a list that has to be loaded gets the user's house words.

    Raises:
        BadInput: the list is for other tiles, or there is none for these.
    """
    source = given
    if source is None and (listing := _listing(named)):
        source = listing.name
    is_own = source is not None
    if not isinstance(source, Lexicon):
        source = _list_for(tiles) if source is None and tiles else load_lexicon(source)
        source = source.with_house_words(*house_words()) if house else source
    if tiles and source.tiles.name != tiles.name:
        raise wrong_tiles(tiles, source.tiles)
    if is_own or not named:
        return LexiconChoice(source, is_own)
    note = (
        f"{missing_list(named)} "
        f"The {source.name} list stands in, so a suggested word may not be in the game's."
    )
    return LexiconChoice(source, False, (note,))


def wrong_tiles(needed: TileSet, given: TileSet) -> BadInput:
    return BadInput(f"That game needs a word list for {needed.name} tiles, not {given.name} ones.")


def likely_tiles(named: str, fits: Callable[[TileSet], bool]) -> TileSet:
    """For a game that names no tiles: its list's; or the usual list's if they fit; or English."""
    if listing := _listing(named):
        return tile_set(listing.tiles)
    edition = re.fullmatch("([A-Z]+)[0-9]{1,4}", named.upper())
    if edition and edition[1] in _TOURNAMENT_LISTS:
        return tile_set(_TOURNAMENT_LISTS[edition[1]])
    return usual_lexicon(fits).tiles


def position_tiles(position: Position) -> TileSet:
    """The tiles that a position is played with, unless a word list is given for it."""
    if isinstance(position.lexicon, Lexicon):
        return position.lexicon.tiles
    return position.tile_set or likely_tiles(position.lexicon, partial(fits, position))


def missing_list(named: str) -> str:
    """A sentence if a game names a word list that is not here."""
    is_missing = named and not _listing(named)
    return f"The game names the word list {quoted(named)}, which is not here." if is_missing else ""


def saved_game_lexicon(wanted: LexiconId, given: LexiconSource = None) -> LexiconChoice:
    """The list given; or else the game's own, if it is still here; or any for its tiles."""
    if given is None and (own := find_lexicon(wanted.checksum)) is not None:
        return LexiconChoice(own.with_house_words(*house_words()), True)
    choice = choose_lexicon(wanted.tiles, given)
    note = f"The word list {quoted(wanted.name)} has gone, so {choice.lexicon.name} stands in."
    return choice if choice.is_own else choice._replace(notes=(note,))


def avoided_words(view: View, lexicon: Lexicon) -> frozenset[str]:
    """Words that a computer, a hint or a review must not suggest at this table."""
    if view.options.offensive == "allow":
        return lexicon.banned
    return lexicon.offensive | lexicon.banned if lexicon.banned else lexicon.offensive


def _listing(name: str) -> LexiconListing | None:
    """A name from a file is looked up among the lists here, and never opened as a path."""
    listings = list_lexicons() if name else ()
    return next((one for one in listings if one.name.casefold() == name.casefold()), None)


def _list_for(tiles: TileSet) -> Lexicon:
    usual = usual_lexicon(lambda its: its.name == tiles.name)
    if usual.tiles.name == tiles.name:
        return usual
    language = tiles.name.lower()
    for listing in list_lexicons():
        if listing.tiles == language:
            return load_lexicon(listing.name)
    raise BadInput(
        f"That game uses {tiles.name} tiles, so it needs a word list for them: "
        f"tilework lexicon import FILE --name NAME --tiles {language}"
    )
