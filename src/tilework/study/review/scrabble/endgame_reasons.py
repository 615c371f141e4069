"""Says why one endgame is better than another, from the two lines of play."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import inf

from tilework.analysis.results import LineMove, MoveOption
from tilework.analysis.scrabble import Analyser
from tilework.analysis.scrabble.comparison import ComparedMove, final_result
from tilework.analysis.scrabble.conversion import tiles_of
from tilework.errors import Refused
from tilework.games.scrabble import Placed
from tilework.games.scrabble.board import rack_tiles
from tilework.games.scrabble.scoring import lay_out
from tilework.games.wordcheck import unlisted
from tilework.study.review.results import outcome
from tilework.study.review.scrabble.leave_merits import AWKWARD_TILE
from tilework.study.review.scrabble.merits import Merit, name_of
from tilework.study.review.scrabble.score_merits import score_merit
from tilework.text import counted

_TURNS_TO_GO_OUT: dict[float, str] = {2: "in two turns", 3: "in three turns"}


def endgame_reason(analyser: Analyser, better: ComparedMove, other: ComparedMove) -> list[str]:
    """Sentences in lower case, without their full stops."""
    top, lower = better.option, other.option
    basis = "with best play" if top.proved and lower.proved else "in the best line found"
    start = f"{name_of(top)} {_feature(analyser, better, other)}"
    spread, other_spread = round(top.spread or 0), round(lower.spread or 0)
    if spread == other_spread:
        return [f"{start}, and ends level with {name_of(lower)} {basis}"]
    if final_result(spread) != final_result(other_spread):
        return [f"{start}, and {outcome(top)}; {name_of(lower)} {outcome(lower)} {basis}"]
    gain = counted(spread - other_spread, "point")
    return [
        f"{start}, and ends {gain} better than {name_of(lower)} {basis}",
        f"both {'win' if spread > 0 else 'lose'}, so spread decided",
    ]


def _feature(analyser: Analyser, better: ComparedMove, other: ComparedMove) -> str:
    """What gains most in the first line, or failing that how the line goes on."""
    line, turns = better.option.line, _turns_to_go_out(analyser, better.option)
    if turns == 1:
        return "goes out at once"
    if merits := list(_merits(analyser, better, other)):
        return max(merits).clause
    if len(line) == 1:
        return "ends the game"
    return f"is met by {_step(line[1])}" if line[1].placed else "is met by a pass"


def _merits(analyser: Analyser, better: ComparedMove, other: ComparedMove) -> Iterator[Merit]:
    line, other_line = better.option.line, other.option.line
    points = analyser.view.tile_set.points
    theirs = tiles_of(analyser.position.unseen, analyser.view.tile_set)
    turns = _turns_to_go_out(analyser, better.option)
    if turns < (other_turns := _turns_to_go_out(analyser, other.option)):
        caught = sum(points[tile] for tile in _unplayed(theirs, line[1::2]).elements())
        when = _TURNS_TO_GO_OUT.get(turns, f"in {turns} turns")
        yield Merit(2 * caught if other_turns < inf else inf, f"goes out {when}")
    for tile in _unplayed(theirs, line[1::2]).keys() - _unplayed(theirs, other_line[1::2]):
        if points[tile] >= AWKWARD_TILE:
            yield Merit(3 * points[tile], f"leaves the opponent holding the {tile}")
    rack = analyser.view.rack
    for tile in _unplayed(rack, other_line[::2]).keys() - _unplayed(rack, line[::2]):
        if points[tile] >= AWKWARD_TILE:
            yield Merit(2 * points[tile], f"avoids being left with the {tile}")
    if len(line) > 1 and len(other_line) > 1:
        yield from _reply_merit(analyser, better.option, line[1], other_line[1])
    score = score_merit(analyser, better.move, other.move)
    if score and not score.is_bare:
        yield score
    if (gain := _total(line[2::2]) - _total(other_line[2::2])) > 0:
        best = max(line[2::2], key=lambda move: move.score)
        verb = "follows up with" if best is line[2] else "later plays"
        yield Merit(gain, f"{verb} {_step(best)}")
    allowed, other_allowed = _total(line[1::2]), _total(other_line[1::2])
    if allowed < other_allowed:
        held = f"{counted(allowed, 'point')} in all, not {other_allowed}"
        # Worth a little less, so that a reply which is most of the story is named instead.
        yield Merit((other_allowed - allowed) * 0.6, f"holds the opponent to {held}")


def _reply_merit(
    analyser: Analyser, option: MoveOption, reply: LineMove, threat: LineMove
) -> Iterator[Merit]:
    if (saved := threat.score - reply.score) <= 0:
        return
    if not _blocks(analyser, option, threat):
        held = f"{counted(reply.score, 'point')}, not {threat.score}"
        yield Merit(saved, f"holds the reply to {held}")
    elif threat.move.upper() == option.move.upper():
        yield Merit(saved, f"takes the spot where the opponent would score {threat.score}")
    else:
        yield Merit(saved, f"blocks the opponent's {_step(threat)}")


def _total(moves: Sequence[LineMove]) -> int:
    return sum(move.score for move in moves)


def _step(move: LineMove) -> str:
    return f"{move.move} for {move.score}"


def _unplayed(rack: Sequence[str], turns: Sequence[LineMove]) -> Counter[str]:
    return Counter(rack) - Counter(tile for turn in turns for tile in rack_tiles(turn.placed))


def _turns_to_go_out(analyser: Analyser, option: MoveOption) -> float:
    """Infinity, if the line does not go out."""
    own = option.line[::2]
    return inf if _unplayed(analyser.view.rack, own) else len(own)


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
