"""Which tiles a Scribble word spends, and what it scores."""

from collections.abc import Sequence
from dataclasses import dataclass

from tilework.errors import BadInput, Refused
from tilework.games.outcome import Part
from tilework.games.scribble.options import (
    ALPHABET,
    FULL_HAND,
    JOKER,
    PRESETS,
    SHORTEST_WORD,
    ScribbleOptions,
)
from tilework.messages import ErrorCode
from tilework.text import listed, quoted


@dataclass(frozen=True)
class Spelling:
    """A word from a hand: the tile spent on each letter, and the score's three parts."""

    word: str
    spent: tuple[str, ...]
    parts: tuple[Part, Part, Part]

    @property
    def score(self) -> int:
        return sum(part.points for part in self.parts)


def score(hand: str, word: str, rules: str = "book") -> int:
    """What a word scores from a hand, in which ``*`` is a joker. No word list is consulted.

    >>> score("C*TEE", "CAT"), score("C*TEE", "CAT", rules="listing")
    (3, 8)

    Raises:
        Refused: the hand cannot make the word.
        BadInput: there is no such preset or hand.
    """
    if rules not in PRESETS:
        raise BadInput(f"Scribble has no preset {quoted(rules)}; choose {listed(PRESETS, 'or')}.")
    if len(hand) > FULL_HAND or not set(hand.upper()) <= set(ALPHABET):
        raise BadInput(f"{quoted(hand)} is not a hand of up to {FULL_HAND} letters and jokers.")
    return spell(hand.upper(), word, PRESETS[rules]).score


def spell(hand: Sequence[str], word: str, options: ScribbleOptions) -> Spelling:
    """Raises `Refused` if the hand cannot make the word."""
    if JOKER in word:
        raise Refused(ErrorCode.JOKER_IN_WORD)
    if not (word.isascii() and word.isalpha()):
        raise Refused(ErrorCode.NOT_LETTERS, typed=word)
    if not SHORTEST_WORD <= len(word) <= FULL_HAND:
        raise Refused(ErrorCode.WORD_LENGTH, shortest=SHORTEST_WORD, longest=FULL_HAND)
    word = word.upper()
    kept = list(hand)
    spent, lacking = [], []
    for letter in word:
        if letter in kept:
            kept.remove(letter)
            spent.append(letter)
        else:
            lacking.append(letter)
            spent.append(JOKER)
    if len(lacking) > (jokers := kept.count(JOKER)):
        raise Refused(
            ErrorCode.HAND_LACKS_LETTERS, word=word, letters=tuple(lacking), jokers=jokers
        )

    scored = word if options.joker == "letter" else spent
    parts = (
        Part("letters", sum(options.letter_values[tile] for tile in scored)),
        Part("length", options.bonuses[len(word)]),
        Part("left over", -options.penalty * (len(hand) - len(word))),
    )
    return Spelling(word, tuple(spent), parts)
