"""Every move that the rules allow the seat on turn, with listed words only."""

from collections.abc import Iterator

from tilework.analysis.scribble.index import length_indexes, members
from tilework.analysis.scribble.letters import HandBits
from tilework.games.actions import Action
from tilework.games.scribble import Discard, ScribbleView, Shuffle, Take, Word
from tilework.games.scribble.rules import ScribbleRules
from tilework.games.wordcheck import barred_as_offensive
from tilework.words import Lexicon


def legal_moves(view: ScribbleView, lexicon: Lexicon) -> list[Action]:
    """The takes, the discards and the shuffle, then the words, shortest first."""
    ScribbleRules().check_tiles(lexicon.tiles)
    takes, discards = map(Take, sorted(set(view.pool))), map(Discard, sorted(set(view.hand)))
    moves = [move for move in (*takes, *discards, Shuffle()) if move.kind in view.actions]
    barred = barred_as_offensive(lexicon, view.options) | lexicon.banned
    words = _words_from(HandBits.of(view.hand), lexicon)
    return [*moves, *(Word(word) for word in words if word not in barred)]


def _words_from(hand: HandBits, lexicon: Lexicon) -> Iterator[str]:
    for index in length_indexes(lexicon):
        if index.length <= hand.size:
            needed = index.length - hand.jokers
            found = index.matches(hand.letters).at_least(needed, index.everything)
            yield from sorted(map(index.word, members(found)))
