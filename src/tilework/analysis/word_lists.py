"""Which word list judges a game or a position, and which of its words may be suggested."""

from typing import NamedTuple

from tilework.errors import BadInput
from tilework.games.setup import LexiconId
from tilework.games.view import View
from tilework.text import quoted
from tilework.words import Lexicon, TileSet, find_lexicon, house_words, list_lexicons, load_lexicon
from tilework.words.lexicon_store import LexiconSource

FAMILIAR_TIER = 20  # everyone knows the words up to this tier


class LexiconChoice(NamedTuple):
    """``is_own``: the list was asked for, and is no stand-in. ``notes`` are for the user."""

    lexicon: Lexicon
    is_own: bool
    notes: tuple[str, ...] = ()


def choose_lexicon(
    tiles: TileSet | None, given: LexiconSource = None, named: str = "", *, house: bool = True
) -> LexiconChoice:
    """The list given; or else the one that a record names, if it is here; or any for its tiles.

    Args:
        tiles: the game's, or None if it does not say.
        house: whether a list that has to be loaded gets the user's house words.

    Raises:
        BadInput: the list is for other tiles, or there is none for these.
    """
    source = given
    if source is None and named:
        names = (one.name for one in list_lexicons() if one.name.casefold() == named.casefold())
        source = next(names, None)
    is_own = source is not None
    if source is None and tiles:
        source = _first_list_for(tiles)
    if not isinstance(source, Lexicon):
        source = load_lexicon(source)
        source = source.with_house_words(*house_words()) if house else source
    if tiles and source.tiles.name != tiles.name:
        raise BadInput(f"That game needs a word list for {tiles.name} tiles.")
    if is_own or not named:
        return LexiconChoice(source, is_own)
    note = (
        f"The game names the word list {quoted(named)}, which is not here. "
        f"The {source.name} list stands in, so a suggested word may not be in the game's."
    )
    return LexiconChoice(source, False, (note,))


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


def _first_list_for(tiles: TileSet) -> str:
    language = tiles.name.lower()
    for listing in list_lexicons():
        if listing.tiles == language:
            return listing.name
    raise BadInput(
        f"That game uses {tiles.name} tiles, so it needs a word list for them: "
        f"tilework lexicon import FILE --name NAME --tiles {language}"
    )
