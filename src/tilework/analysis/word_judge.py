"""The word judge, as clubs use one: several words get one verdict, and none is singled out."""

from collections.abc import Iterable
from dataclasses import dataclass

from tilework.errors import BadInput
from tilework.games.wordcheck import unlisted
from tilework.text import clean, listed, quoted
from tilework.words import BLANK, Lexicon, fold

MOST_WORDS = 16  # a play forms at most eight
LONGEST_TEXT = 400


@dataclass(frozen=True)
class Ruling:
    words: tuple[str, ...]
    is_valid: bool
    lexicon: str

    @property
    def headline(self) -> str:
        return "Valid" if self.is_valid else "Not valid"

    @property
    def text(self) -> str:
        verdict = "acceptable" if self.is_valid else "not acceptable"
        return f"A play of {listed(self.words)} is {verdict} in the {self.lexicon} word list."


def rule_on(texts: Iterable[str], lexicon: Lexicon) -> Ruling:
    """Words may have spaces or commas between.

    Raises:
        BadInput: for what no tiles could spell, so that a slip of the finger loses no challenge.
    """
    text = " ".join(texts)
    if len(text) > LONGEST_TEXT:
        raise BadInput(f"The words to judge cannot be longer than {LONGEST_TEXT} characters.")
    tiles = lexicon.tiles
    typed = fold(clean(text), tiles).upper().replace(",", " ").split()
    if not 1 <= len(typed) <= MOST_WORDS:
        raise BadInput(f"Give from 1 to {MOST_WORDS} words to judge, not {len(typed)}.")
    words = []
    for word in typed:
        if BLANK in word:
            raise BadInput(f"Spell {quoted(word)} in full, with the letter that the blank is.")
        words.append(tiles.join(tiles.split(word)))
    return Ruling(tuple(dict.fromkeys(words)), not unlisted(words, lexicon), lexicon.name)
