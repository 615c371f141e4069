"""Judges the turns of a Scribble game. The search has a fixed size, so one pass is enough."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import count
from math import inf
from typing import Any

from tilework.analysis.effort import Effort
from tilework.analysis.results import MoveOption
from tilework.analysis.scribble import ActionValue, rank_actions
from tilework.errors import BadInput
from tilework.games.actions import Action
from tilework.games.catalogue import GAMES
from tilework.games.events import Reclaimed, Replaced
from tilework.games.log import Entry, Log
from tilework.games.players import computer, seat_players
from tilework.games.scribble import Discard, ScribbleView, Shuffle, Take, Word, checks, events
from tilework.games.scribble.scoring import spell
from tilework.games.setup import Setup
from tilework.games.wordcheck import check_listed
from tilework.store import Store
from tilework.study.review.protocol import OPTIONS_SHOWN, person_on_turn
from tilework.study.review.results import Thresholds, TurnReview, Verdict, meaning_of, worse
from tilework.study.review.reviewed_game import ReviewedGame
from tilework.study.review.scribble.reasons import reason_for, written
from tilework.table import Table
from tilework.words import EVERYDAY_TIER, Lexicon

# The game is a short race, in which one turn is worth about 15% of win chance. The first
# threshold of each is the smallest gap that the forecast can be trusted to measure.
TURN_THRESHOLDS = Thresholds(0.5, 1.2, 2.5)
WIN_THRESHOLDS = Thresholds(0.07, 0.18, 0.35)
# In self-play a plan runs late by this many turns for each letter still to be gathered.
DELAY_PER_LETTER = 0.35
GENTLE_LENGTH = 8  # few people can see a longer word coming, however common it is

_TurnEnded = events.Took | events.Shuffled | events.Discarded | events.Scored


@dataclass(frozen=True)
class TurnContext:
    """A turn. ``fines`` are for words tried before it, and ``entry`` is its first in the log."""

    view: ScribbleView
    action: Action
    score: int
    fines: tuple[events.Fined, ...]
    entry: int


class ScribbleJudge:
    notes: tuple[str, ...] = ()

    def __init__(self, game: ReviewedGame, gentle: bool) -> None:
        assert game.setup is not None
        self._setup, self._entries, self._lexicon = game.setup, game.entries, game.lexicon
        self._max_tier = EVERYDAY_TIER if gentle else None
        self._contexts = list(_turn_contexts(game.setup, game.entries))
        longest = _longest_within_reach(self._contexts)
        self._suggestible = _short_words(game.lexicon, longest) if gentle else game.lexicon
        self.unjudged = tuple(map(_as_played, self._contexts, count(1)))

    def judge(self, index: int, effort: Effort) -> tuple[TurnReview, float]:
        return self._graded(self.unjudged[index], self._contexts[index].action), inf

    def legal_action(self, index: int, move: Action | str) -> Action:
        view = self._contexts[index].view
        action = _parsed(view, move) if isinstance(move, str) else move
        if not isinstance(action, Take | Shuffle | Discard | Word):
            raise BadInput("Try a letter, a word, a shuffle or a discard.")
        checks.check(view, action, self._lexicon)
        if isinstance(action, Word):
            action = Word(action.word.upper())
            check_listed([action.word], self._lexicon)
        return action

    def attempt(self, index: int, action: Action, effort: Effort) -> TurnReview:
        return self._graded(replace(self.unjudged[index], remarks=()), action)

    def play_on(self, index: int, level: str, store: Store, seed: int | None) -> Table[Any]:
        """Scribble hides nothing and has no positions, so the new game copies the old one's log."""
        context = self._contexts[index]
        players = [computer(level)] * len(context.view.players)
        players[context.view.turn] = person_on_turn(context.view)
        setup = replace(self._setup, players=seat_players(players))
        rules = GAMES[setup.game]
        log = Log(rules, setup)
        for revision, old in enumerate(self._entries[: context.entry], 1):
            kept = tuple(each for each in old.events if not isinstance(each, Replaced | Reclaimed))
            entry = replace(old, revision=revision, events=kept, command=None)
            log.add(entry, log.state_after(entry))
        game_id = store.create(setup, log.entries, rules.view(log.state, None), None)
        return Table.open(store, game_id, lexicon=self._lexicon)

    def _plan_of(self, view: ScribbleView, seat: int) -> ActionValue:
        on_turn = replace(view, seat=seat, turn=seat)
        return rank_actions(on_turn, self._suggestible, self._max_tier)[0]

    def _graded(self, turn: TurnReview, action: Action) -> TurnReview:
        view: ScribbleView = turn.view
        ranked = rank_actions(view, self._suggestible, self._max_tier, action)
        played = next(one for one in ranked if one.action == action)
        need = view.options.target - view.scores[view.turn]
        if played.score >= need:
            ranked.sort(key=lambda one: one is not played)  # any word that wins is as good
        best = ranked[0]
        verdict = _verdict(played, best, need, len(view.hand))
        word = best.action.word if isinstance(best.action, Word) else best.aim
        return replace(
            turn,
            move=written(action),
            score=played.score,
            verdict=verdict,
            reason=reason_for(view, best, played, verdict, partial(self._plan_of, view)),
            options=tuple(
                _option(view, one, one is played)
                for place, one in enumerate(ranked)
                if place < OPTIONS_SHOWN or one is played
            ),
            focus=0 if verdict.is_miss else min(ranked.index(played), OPTIONS_SHOWN),
            # The forecast after a word is lower than one with a plan, so the graph would dip.
            chance=None if isinstance(action, Word) and played.score < need else played.win,
            meaning=meaning_of(word, self._lexicon) if verdict.is_miss else "",
        )


def _turn_contexts(setup: Setup[Any], entries: Sequence[Entry]) -> Iterator[TurnContext]:
    rules = GAMES[setup.game]
    state = rules.start(setup)
    fines: list[events.Fined] = []
    began = 0
    for index, entry in enumerate(entries):
        if entry.action in ("take", "shuffle", "discard", "word"):
            began = index
        for event in entry.events:
            if isinstance(event, events.Fined):
                fines.append(event)
            elif isinstance(event, _TurnEnded):
                view = replace(rules.view(state, event.seat), question=None)
                own = tuple(fine for fine in fines if fine.seat == event.seat)
                score = event.score if isinstance(event, events.Scored) else 0
                yield TurnContext(view, _action(event, view), score, own, began)
                fines.clear()
            state = rules.apply(state, event)


def _action(event: _TurnEnded, view: ScribbleView) -> Action:
    match event:
        case events.Took(slot=slot):
            return Take(view.pool[slot])
        case events.Discarded(letter=letter):
            return Discard(letter)
        case events.Scored(word=word):
            return Word(word)
    return Shuffle()


def _longest_within_reach(played: Sequence[TurnContext]) -> int:
    """The gentle limit rises to the longest word that a person made in this game."""
    own = (one for one in played if not one.view.players[one.view.turn].is_computer)
    words = (one.action.word for one in own if isinstance(one.action, Word))
    return max([GENTLE_LENGTH, *map(len, words)])


@lru_cache(2)  # the forecast indexes each list that it is given
def _short_words(lexicon: Lexicon, longest: int) -> Lexicon:
    lengths = [length for length in lexicon.packed if length <= longest]
    packed = {length: lexicon.packed[length] for length in lengths}
    return replace(lexicon, packed=packed, tiers={n: lexicon.tiers[n] for n in lengths})


def _as_played(context: TurnContext, number: int) -> TurnReview:
    view = context.view
    return TurnReview(
        number=number,
        seat=view.order.index(view.turn),
        view=view,
        rack="".join(view.hand),
        move=written(context.action),
        score=context.score,
        reason="Not looked at yet.",
        remarks=tuple(f"{one.word} was tried first, and cost {one.fine}." for one in context.fines),
    )


def _parsed(view: ScribbleView, text: str) -> Action:
    """As in a game, or as the review itself writes a move."""
    verb, _, letter = text.strip().lower().partition(" ")
    if verb == "shuffle" and not letter:
        return Shuffle()
    if letter and verb in ("take", "discard"):
        return (Take if verb == "take" else Discard)(letter.strip().upper())
    return GAMES["scribble"].parse(view, text)


def _verdict(played: ActionValue, best: ActionValue, need: int, held: int) -> Verdict:
    loss = max(played.turns - best.turns, 0)
    win_loss = None if best.win is None else max(best.win - (played.win or 0), 0)
    if isinstance(played.action, Word) and not isinstance(best.action, Word):
        # Plans run late, so the loss is reduced. Win chance has the same bias, so it is dropped.
        loss, win_loss = max(loss - DELAY_PER_LETTER * max(len(best.aim) - held, 1), 0), None
    grade = worse(TURN_THRESHOLDS.grade(loss), WIN_THRESHOLDS.grade(win_loss or 0))
    if best.score >= need:
        grade = worse(grade, "medium")
    return Verdict("best" if played is best else grade, win_loss, None, loss)


def _option(view: ScribbleView, ranked: ActionValue, played: bool) -> MoveOption:
    kept = list(view.hand)
    match ranked.action:
        case Word(word):
            for tile in spell(view.hand, word, view.options).spent:
                kept.remove(tile)
        case Discard(letter):
            kept.remove(letter)
        case Take(letter):
            kept.append(letter)
    return MoveOption(
        move=written(ranked.action),
        score=ranked.score,
        leave="".join(sorted(kept)),
        played=played,
        win=ranked.win,
        turns_left=round(ranked.turns, 1),
        aim=ranked.aim,
    )
