"""The words that hints and the gentle review teach: everyday ones, and every two-letter word."""

from tilework.analysis.scrabble.analyser import Analyser
from tilework.analysis.scrabble.conversion import Racks
from tilework.engine import PLAY, Move
from tilework.games.scrabble import ScrabbleView
from tilework.words import ENGLISH, EVERYDAY_TIER, Lexicon, brief_meaning


def teaching_tier(gentle: bool) -> int | None:
    return EVERYDAY_TIER if gentle else None


def teaching_analyser(
    view: ScrabbleView, lexicon: Lexicon, gentle: bool, known: Racks | None = None
) -> Analyser:
    """Unless ``gentle``, it knows the whole list."""
    return Analyser(view, lexicon, teaching_tier(gentle), known, gentle=gentle)


def two_letter_note(analyser: Analyser, move: Move) -> str:
    """The uncommon two-letter words that a move makes, with their meanings; or nothing."""
    lexicon = analyser.lexicon
    words = analyser.words(move) if move.kind == PLAY and lexicon.tiers else ()
    twos = (word for word in dict.fromkeys(words) if len(word) == 2)
    return " ".join(_note(word, lexicon) for word in twos if lexicon.tier(word) > EVERYDAY_TIER)


def new_word_notes(analyser: Analyser, move: Move) -> str:
    """The same, with the main word first if that is longer and uncommon too."""
    main, lexicon = analyser.words(move)[0], analyser.lexicon
    is_new = len(main) > 2 and lexicon.tiers and lexicon.tier(main) > EVERYDAY_TIER
    return f"{_note(main, lexicon) if is_new else ''} {two_letter_note(analyser, move)}".strip()


def _note(word: str, lexicon: Lexicon) -> str:
    meaning = brief_meaning(word) if lexicon.tiles.name == ENGLISH.name else None
    return f"{word}: {meaning}." if meaning else f"{word} is a word."
