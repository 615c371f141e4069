"""A saved game's word list, and which of its words may be suggested."""

from collections.abc import Iterable

from tilework.games.players import Player
from tilework.games.setup import LexiconId
from tilework.games.view import View
from tilework.text import quoted
from tilework.words import Lexicon, find_lexicon, house_words
from tilework.words.choice import LexiconChoice, choose_lexicon
from tilework.words.lexicon_store import LexiconSource

FAMILIAR_TIER = 20  # everyone knows the words up to this tier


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
