"""Grades a move, picks the move to set against it, and gives the reason in a sentence."""

from collections.abc import Sequence
from math import inf

from tilework.analysis.results import LineMove, MoveOption
from tilework.analysis.scrabble import PASS, PLAY, Analyser, is_bingo
from tilework.analysis.scrabble.comparison import ComparedMove, final_result
from tilework.errors import Refused
from tilework.games.scrabble import Placed
from tilework.games.scrabble.scoring import lay_out
from tilework.games.wordcheck import unlisted
from tilework.study.review.results import Thresholds, Verdict, capitalised, outcome, worse
from tilework.study.review.scrabble.advantages import advantage, name_of
from tilework.text import counted

WIN_THRESHOLDS = Thresholds(0.002, 0.03, 0.07)
POINT_THRESHOLDS = Thresholds(0.5, 15, 30)
DECIDED = 0.1  # this near to certainty, one move hardly changes the win chance, so points count too

_TURNS_TO_GO_OUT: dict[float, str] = {1: "at once", 2: "in two turns", 3: "in three turns"}


def verdict_on(move: ComparedMove, best: ComparedMove) -> Verdict:
    loss = max(_points(best.option) - _points(move.option), 0)
    reducible_points = 0 if move.option.spread is None else move.point_margin  # not equity's
    by_points = POINT_THRESHOLDS.grade(loss, move.point_margin, reducible_points)
    win, best_win = move.option.win, best.option.win
    if win is None or best_win is None:
        return Verdict("best" if move is best else by_points, loss=loss)
    win_loss = max(best_win - win, 0)
    grade = WIN_THRESHOLDS.grade(win_loss, move.margin, move.reducible_margin)
    if best_win < DECIDED or win > 1 - DECIDED:
        grade = worse(grade, by_points)
    return Verdict("best" if move is best else grade, win_loss, move.margin, loss)


def reason_for(
    analyser: Analyser, moves: Sequence[ComparedMove], played: ComparedMove | None, verdict: Verdict
) -> str:
    best = moves[0]
    name = name_of(analyser, best.move)
    if len(moves) == 1:
        text = "there is no other move"
    elif best.option.line:
        text = _endgame_reason(analyser, best, played)
    elif played is None:
        text = f"{name} is best. {capitalised(_why_best(analyser, moves))}"
    elif verdict.is_miss or (played.move.kind == PASS and best.move.kind == PLAY):
        better = move_to_learn(moves, played)
        text = f"{name_of(analyser, better.move)} {advantage(analyser, better, played)}"
    elif verdict.grade == "unsure":
        text = f"{name} may be better, but {played.option.trials} trials are too few to tell"
    elif verdict.grade == "close":
        text = f"as good as {name}, as far as the figures can tell"
    else:
        text = _why_best(analyser, moves)
    return f"{capitalised(text)}."


def move_to_learn(moves: Sequence[ComparedMove], played: ComparedMove) -> ComparedMove:
    """The move to learn from: the best, or a bingo that gains nearly as much."""
    best = moves[0]
    if best.option.line or is_bingo(played.move):
        return best

    def gain(one: ComparedMove) -> float:
        return (one.option.spread or 0) - (played.option.spread or 0)

    bingos = (one for one in moves[: moves.index(played)] if is_bingo(one.move))
    return next((one for one in bingos if gain(one) > 0.8 * gain(best) > 0), best)


def _points(option: MoveOption) -> float:
    return next(v for v in (option.spread, option.equity, option.score) if v is not None)


def _why_best(analyser: Analyser, moves: Sequence[ComparedMove]) -> str:
    """Why the first is best, set against the highest-scoring move that it clearly beats."""
    best, *others = moves
    beaten = [one for one in others if verdict_on(one, best).is_miss]
    if is_bingo(best.move):
        words = len(analyser.bingos)
        which = f"the best of {words} bingos" if words > 1 else "a bingo"
        return f"all seven tiles for {best.move.score} points: {which}"
    if not beaten:
        return f"nothing does better, though {name_of(analyser, others[0].move)} comes close"
    other = max(beaten, key=lambda one: one.move.score)
    score = f" ({other.move.score})" if other.move.kind == PLAY else ""
    return f"against {name_of(analyser, other.move)}{score}, it {advantage(analyser, best, other)}"


def _endgame_reason(analyser: Analyser, best: ComparedMove, played: ComparedMove | None) -> str:
    """Read from the two lines of play. In lower case, and without its full stop."""
    top, name = best.option, name_of(analyser, best.move)
    basis = "with best play" if top.proved else "in the best line found"
    if played is None or played.option.spread == top.spread:
        who = name if played is None else "this"
        claim = "nothing does better" if top.proved else "the search found nothing better"
        return f"{who} {_line_feature(analyser, (played or best).option)}{outcome(top)}; {claim}"
    made = played.option
    how = _line_feature(analyser, top, made)
    if final_result(top.spread or 0) != final_result(made.spread or 0):
        played_name = name_of(analyser, played.move)
        return f"{name} {how}{outcome(top)}; {played_name} {outcome(made)} {basis}"
    gain = counted(round((top.spread or 0) - (made.spread or 0)), "point")
    return f"{name} {how}ends {gain} better {basis}"


def _line_feature(analyser: Analyser, option: MoveOption, other: MoveOption | None = None) -> str:
    """A clause on what sets this line apart from the other, ending in ``and``; or nothing."""
    turns = _turns_to_go_out(analyser, option)
    is_sooner = not other or turns < _turns_to_go_out(analyser, other)
    if turns == 1 or (turns in _TURNS_TO_GO_OUT and is_sooner):
        return f"goes out {_TURNS_TO_GO_OUT[turns]} and "
    if other and len(other.line) > 1 and _blocks(analyser, option, other.line[1]):
        return f"blocks {other.line[1].move} ({other.line[1].score}) and "
    if other and option.score > other.score:
        return f"scores {option.score - other.score} more now and "
    own = option.line[::2]
    if len(own) > 1 and own[1].score > option.score:
        return f"follows up with {own[1].move} ({own[1].score}) and "
    return ""


def _turns_to_go_out(analyser: Analyser, option: MoveOption) -> float:
    """Infinity, if the line does not go out."""
    own, tiles = option.line[::2], len(analyser.view.rack)
    return len(own) if sum(len(move.placed) for move in own) == tiles else inf


def _blocks(analyser: Analyser, option: MoveOption, reply: LineMove) -> bool:
    """Whether a reply that is there now would be gone after this move."""

    def fits(board_tiles: tuple[Placed, ...]) -> bool:
        board = analyser.view.board.with_tiles(board_tiles)
        try:
            words = lay_out(board, reply.placed, analyser.view.tile_set).words
        except Refused:
            return False
        return not unlisted(words, analyser.lexicon)

    return fits(()) and not fits(option.placed)
