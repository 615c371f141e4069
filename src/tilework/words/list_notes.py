"""What to tell people about a word list before they play with it."""

from dataclasses import dataclass

from tilework.words.english import DEFAULT_LEXICON
from tilework.words.lexicon import Lexicon
from tilework.words.lexicon_store import LexiconListing

# Scrabble between two experts, on lists of only the commonest English words, stalls after a median
# of 16 plays with 2,000 words, and lasts 38 with 3,000 (ten games each).
FEWEST_PLAYABLE_WORDS = 3000


@dataclass(frozen=True)
class ListNote:
    """``text`` names a list. ``warning`` is as from `size_warning`."""

    text: str
    warning: str | None


def size_warning(words: int) -> str | None:
    """A sentence if a list of this many words is too small to sustain a game."""
    if words >= FEWEST_PLAYABLE_WORDS:
        return None
    return "Too few words for a full game: most words will not count."


def list_note(source: Lexicon | LexiconListing) -> ListNote | None:
    """None for Tilework's own list, which is what people expect."""
    if source.name == DEFAULT_LEXICON:
        return None
    if isinstance(source, Lexicon):
        words, language = len(source), source.tiles.name
    else:
        words, language = source.words, source.tiles.title()
    size = "1 word" if words == 1 else f"{words:,} words"
    return ListNote(f"Word list: {source.name} ({language}, {size}).", size_warning(words))
