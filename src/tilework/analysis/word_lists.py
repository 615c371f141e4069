"""Which word list judges a game or a position, and which of its words may be suggested."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from tilework.errors import BadInput, TileworkError
from tilework.games.players import Player
from tilework.games.scrabble.position import Position, fits
from tilework.games.setup import LexiconId
from tilework.games.view import View
from tilework.messages import ErrorCode
from tilework.text import quoted
from tilework.words import (
    Lexicon,
    TileSet,
    find_lexicon,
    house_words,
    languages,
    list_lexicons,
    load_lexicon,
    tile_set,
    usual_lexicon,
)
from tilework.words.lexicon_store import LexiconListing, LexiconSource

FAMILIAR_TIER = 20  # everyone knows the words up to this tier
# Other programs name a tournament list, such as FRA20, and leave its tiles to be understood.
# A name that could be any list's, such as "file", counts only with the number of an edition.
_TOURNAMENT_LISTS = {
    "catalan": r"DISC(?=\d)",
    "dutch": "DSW",
    "english": r"CSW|NSWL|NWL|OSPD|OWL(?=\d)|SOWPODS|TWL",
    "french": "FRA|ODS",
    "german": r"DEUTSCH|RD(?=\d)",
    "italian": "ZINGA",
    "polish": "OSPS",
    "spanish": r"FILE(?=\d)|FISE",
}


class LexiconChoice(NamedTuple):
    """``is_own``: the list was asked for, and is no stand-in. ``notes`` are for the user."""

    lexicon: Lexicon
    is_own: bool
    notes: tuple[str, ...] = ()


def choose_lexicon(
    tiles: TileSet | None,
    given: LexiconSource = None,
    named: str = "",
    checksum: str = "",
    *,
    house: bool = True,
) -> LexiconChoice:
    """The list given; or else the one that a record names, if it is here; or one for its tiles.

    That last is the usual list if it has those tiles.

    Args:
        tiles: the game's, or None if it does not say.
        checksum: that of the list named, which finds it whatever now has its name.
        house: whether a list that has to be loaded gets the user's house words.

    Raises:
        BadInput: the list is for other tiles, or there is none for these.
    """
    source = find_lexicon(checksum) if given is None and checksum else given
    is_own = source is not None
    if source is None and (listing := _listing(named)):
        is_own = not checksum  # with one, this list has other words than the game's had
        if is_own or tiles is None or listing.tiles == tiles.name.lower():
            source = listing.name
    source = _list_for(tiles) if source is None and tiles else load_lexicon(source)
    if house and not isinstance(given, Lexicon):
        source = source.with_house_words(*house_words())
    if tiles and source.tiles.name != tiles.name:
        raise wrong_tiles(tiles, source.tiles)
    if is_own or not named:
        return LexiconChoice(source, is_own)
    note = (
        f"{missing_list(named, checksum)} "
        f"The {source.name} list stands in, so a suggested word may not be in the game's."
    )
    return LexiconChoice(source, False, (note,))


def wrong_tiles(needed: TileSet, given: TileSet) -> BadInput:
    return BadInput(f"That game needs a word list for {needed.name} tiles, not {given.name} ones.")


def with_tiles_advice(error: TileworkError, naming: str) -> str:
    """The error's text, with the remedy if it is about a tile that another set has.

    ``naming`` is how the file's format names its tiles, with ``{}`` for the language.
    """
    if error.message.code is ErrorCode.NO_SUCH_TILE:
        tile = str(error.message.fields["tile"]).upper()
        for language in languages():
            if tile in tile_set(language).letters:
                remedy = f'name it with "{naming.format(language.lower())}"'
                return f"{error} The {language} set has one: {remedy}, or use a word list for it."
    return str(error)


def likely_tiles(named: str, fits: Callable[[TileSet], bool]) -> TileSet:
    """For a game that names no tiles: its list's; or the usual list's if they fit; or English."""
    if listing := _listing(named):
        return tile_set(listing.tiles)
    bare = re.sub("[ ._-]", "", named.upper())
    for language, names in _TOURNAMENT_LISTS.items():
        if re.fullmatch(f"(?:{names})[0-9]{{0,4}}", bare):
            return tile_set(language)
    return usual_lexicon(fits).tiles


def position_tiles(position: Position) -> TileSet:
    """The tiles that a position is played with, unless a word list is given for it."""
    if isinstance(position.lexicon, Lexicon):
        return position.lexicon.tiles
    return position.tile_set or likely_tiles(position.lexicon, partial(fits, position))


def missing_list(named: str, checksum: str = "") -> str:
    """A sentence if a game names a word list that is not here."""
    if not named or (checksum and find_lexicon(checksum) is not None):
        return ""
    if not _listing(named):
        return f"The game names the word list {quoted(named)}, which is not here."
    other = f"The game names another edition of the word list {quoted(named)}, which is not here."
    return other if checksum else ""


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


def are_casual(players: Iterable[Player]) -> bool:
    """Whether hints and the review should keep to everyday words at their table."""
    return not any(player.level in ("expert", "champion") for player in players)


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
