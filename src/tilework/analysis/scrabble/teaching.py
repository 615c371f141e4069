"""The words that hints and the gentle review teach: everyday ones, and every two-letter word."""

from tilework.analysis.scrabble.analyser import Analyser
from tilework.analysis.scrabble.conversion import Racks
from tilework.analysis.word_notes import meaning_note
from tilework.engine import PLAY, Move
from tilework.games.scrabble import ScrabbleView
from tilework.words import EVERYDAY_TIER, Lexicon


def teaching_tier(gentle: bool) -> int | None:
    return EVERYDAY_TIER if gentle else None


def teaching_analyser(
    view: ScrabbleView, lexicon: Lexicon, gentle: bool, known: Racks | None = None
) -> Analyser:
    """Unless ``gentle``, it knows the whole list."""
    return Analyser(view, lexicon, teaching_tier(gentle), known, gentle=gentle)


def uncommon_twos(analyser: Analyser, move: Move) -> list[str]:
    lexicon = analyser.lexicon
    words = analyser.words(move) if move.kind == PLAY and lexicon.tiers else ()
    twos = (word for word in dict.fromkeys(words) if len(word) == 2)
    return [word for word in twos if lexicon.tier(word) > EVERYDAY_TIER]


def word_notes(
    analyser: Analyser, move: Move, known_tier: int = EVERYDAY_TIER, with_twos: bool = True
) -> str:
    """What the main word means, if it needs saying, and then each uncommon two-letter word."""
    lexicon, twos = analyser.lexicon, uncommon_twos(analyser, move) if with_twos else []
    main = analyser.words(move)[:1] if move.kind == PLAY else ()
    notes = [meaning_note(word, lexicon, known_tier) for word in main if word not in twos]
    notes += (meaning_note(word, lexicon) or f"{word} is a word." for word in twos)
    return " ".join(filter(None, notes))
