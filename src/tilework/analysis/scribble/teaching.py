"""The words that hints and the gentle review keep to, and the move that a hint teaches."""

from typing import NamedTuple

from tilework.analysis.effort import Effort
from tilework.analysis.scribble.blocks import NOTABLE, Block, block_by
from tilework.analysis.scribble.chances import FEWEST_TURNS
from tilework.analysis.scribble.figures import JudgedMove
from tilework.analysis.scribble.judge import Analysis
from tilework.analysis.scribble.model import Vocabulary
from tilework.analysis.word_lists import are_casual
from tilework.games.actions import Action
from tilework.games.scribble import ScribbleView
from tilework.words import EVERYDAY_TIER, Lexicon

GENTLE_LENGTH = 8  # few people can see a longer word coming, however common it is


class Lesson(NamedTuple):
    """A hint's move, what it blocks if that is the reason for it, and the words that chose it."""

    move: JudgedMove
    block: Block | None
    vocabulary: Vocabulary


def gentle_vocabulary(view: ScribbleView, lexicon: Lexicon) -> Vocabulary:
    """Its limit rises to the longest word that a person has made so far."""
    people = (turn for turn in view.history if not view.players[turn.seat].is_computer)
    lengths = (len(word) for turn in people for word in turn.words)
    return Vocabulary(lexicon, EVERYDAY_TIER, max([GENTLE_LENGTH, *lengths]))


def lesson(view: ScribbleView, lexicon: Lexicon, hurried: bool = False) -> Lesson:
    """At a table whose review counts every word, the champion's move. Otherwise a gentler one."""
    is_gentle = lexicon.tiers and are_casual(view.players)
    if hurried:
        words = gentle_vocabulary(view, lexicon) if is_gentle else Vocabulary(lexicon)
        return Lesson(Analysis(view, words, Effort(seconds=0)).moves[0], None, words)
    full = Analysis(view, Vocabulary(lexicon))
    if not is_gentle:
        return Lesson(full.moves[0], _block(full, full.moves[0].action), full.vocabulary)
    move, words = _gentle_move(full)
    block = _block(full, move.action)
    is_plain = block and lexicon.tier(block.word) <= EVERYDAY_TIER
    return Lesson(move, block if is_plain else None, words)


def _gentle_move(full: Analysis) -> tuple[JudgedMove, Vocabulary]:
    """The best in gentle words that is no miss in any words, or else the champion's."""
    view, lexicon, best = full.view, full.vocabulary.lexicon, full.moves[0]
    any_length = Vocabulary(lexicon, EVERYDAY_TIER)
    if best.turns == FEWEST_TURNS and lexicon.tier(best.aim) <= EVERYDAY_TIER:
        return best, any_length  # no everyday word is too long if it wins next turn
    gentle = Analysis(view, gentle_vocabulary(view, lexicon))
    for move in gentle.moves:
        if not gentle.is_miss(move.action) and not full.is_miss(move.action):
            return move, gentle.vocabulary
    # A long word is needed. An everyday one is easier to follow, if the same move leads to one.
    everyday = Analysis(view, any_length)
    if everyday.is_miss(best.action):
        return best, full.vocabulary
    return everyday.judged(best.action), any_length


def _block(analysis: Analysis, action: Action) -> Block | None:
    """A block is the reason for a move if another is about as quick, and yet a miss."""
    move = analysis.judged(action)
    as_quick = (other for other in analysis.moves if other.turns < move.turns + NOTABLE)
    blocks = (
        block_by(analysis.view, move, one) for one in as_quick if analysis.is_miss(one.action)
    )
    return next(filter(None, blocks), None)
