"""The library's way to the judge of Scrabble moves, and which moves may be put to it."""

from collections.abc import Iterable
from dataclasses import replace
from threading import Event

from tilework import bots
from tilework.analysis.effort import Effort
from tilework.analysis.results import MoveOption
from tilework.analysis.scrabble import Analyser, judge
from tilework.analysis.scrabble.comparison import is_same_move
from tilework.analysis.scrabble.teaching import teaching_analyser
from tilework.errors import BadInput
from tilework.games.actions import Action
from tilework.games.catalogue import GAMES
from tilework.games.scrabble import Exchange, Pass, Play, ScrabbleView, checks
from tilework.games.wordcheck import check_listed
from tilework.study.positions import Studied, open_position
from tilework.words import Lexicon
from tilework.words.lexicon_store import LexiconSource


def judge_moves(
    position: Studied,
    include: Iterable[Action | str] | Action | str = (),
    *,
    gentle: bool = False,
    seconds: float | None = None,
    rollouts: int | None = None,
    seed: int = 0,
    threads: int | None = None,
    stop: Event | None = None,
    lexicon: LexiconSource = None,
) -> list[MoveOption]:
    """The best few moves and any to ``include``, best first, as a review would show them.

    Args:
        gentle: suggest only everyday words and two-letter words.
        seconds: a time limit; two seconds if there is no other.
        rollouts: a work budget instead. One seed then always gives the same answer.

    Raises:
        Refused: a move to include could not be made.
    """
    if seconds is not None and rollouts is not None:
        raise BadInput("Give either seconds or rollouts, not both.")
    view, words, _ = open_position(position, lexicon)
    analyser = teaching_analyser(view, words, gentle and bool(words.tiers))
    given = [include] if isinstance(include, Action | str) else include
    return judged(analyser, given, effort_of(seconds, rollouts, seed, threads, stop))


def effort_of(
    seconds: float | None,
    rollouts: int | None,
    seed: int,
    threads: int | None,
    stop: Event | None = None,
) -> Effort:
    """With no limit, it has the champion's usual time."""
    if seconds is None and rollouts is None:
        seconds = bots.DEFAULT_SECONDS
    return Effort(seconds, threads, stop, seed, rollouts)


def judged(
    analyser: Analyser, include: Iterable[Action | str], effort: Effort, made: Action | None = None
) -> list[MoveOption]:
    """The move ``made`` is marked as played, and need not be in the word list."""
    moves = [] if made is None else [analyser.move_of(made)]
    for given in include:
        move = analyser.move_of(legal_action(analyser.view, analyser.lexicon, given))
        if not any(is_same_move(analyser, move, other) for other in moves):
            moves.append(move)
    options = [one.option for one in judge.judge_moves(analyser, moves, effort).moves]
    return options if made else [replace(option, played=False) for option in options]


def legal_action(view: ScrabbleView, lexicon: Lexicon, move: Action | str) -> Action:
    """A play of listed words, an exchange or a pass. Raises `BadInput` or `Refused`."""
    action = GAMES[view.game].parse(view, move) if isinstance(move, str) else move
    if isinstance(action, Play):
        layout = checks.check_placement(view, action)
        checks.check_words(view, layout, lexicon)
        check_listed(layout.words, lexicon)
    elif isinstance(action, Exchange):
        checks.check_exchange(view, action)
    elif not isinstance(action, Pass):
        raise BadInput("Try a play, an exchange or a pass.")
    return action
