"""What to tell people about a word list before they play with it."""

from dataclasses import dataclass

from tilework.words.english import DEFAULT_LEXICON
from tilework.words.lexicon import Lexicon, size_warning
from tilework.words.lexicon_store import LexiconListing


@dataclass(frozen=True)
class ListNote:
    """``text`` names a list. ``warning`` is as from `size_warning`."""

    text: str
    warning: str | None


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
