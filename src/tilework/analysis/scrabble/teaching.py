"""The words that hints and the gentle review teach: everyday ones, and every two-letter word."""

from tilework.analysis.scrabble.analyser import Analyser
from tilework.analysis.scrabble.conversion import Racks
from tilework.engine import PLAY, Move
from tilework.games.scrabble import ScrabbleView
from tilework.words import ENGLISH, EVERYDAY_TIER, Lexicon, brief_meaning


def teaching_analyser(
    view: ScrabbleView, lexicon: Lexicon, gentle: bool, known: Racks | None = None
) -> Analyser:
    """Unless ``gentle``, it knows the whole list."""
    return Analyser(view, lexicon, EVERYDAY_TIER if gentle else None, known, all_twos=True)


def two_letter_note(analyser: Analyser, move: Move) -> str:
    """The uncommon two-letter words that a move makes, with their meanings; or nothing."""
    lexicon = analyser.lexicon
    words = analyser.words(move) if move.kind == PLAY and lexicon.tiers else ()
    twos = (word for word in dict.fromkeys(words) if len(word) == 2)
    return " ".join(_note(word, lexicon) for word in twos if lexicon.tier(word) > EVERYDAY_TIER)


def _note(word: str, lexicon: Lexicon) -> str:
    meaning = brief_meaning(word) if lexicon.tiles.name == ENGLISH.name else None
    return f"{word}: {meaning}." if meaning else f"{word} is a word."
