"""Says why one move is better than another before the endgame, from their figures.

A move's value comes from its score, its leave, and the replies that it allows. The sentence names
whichever of the three accounts for most of the difference.
"""

from collections import Counter

from tilework.analysis.scrabble import (
    EXCHANGE,
    FULL_ROLLOUT_BAG,
    PASS,
    PLAY,
    Analyser,
    Move,
    is_bingo,
)
from tilework.analysis.scrabble.comparison import ComparedMove
from tilework.analysis.scrabble.sampling import SaferBoard, safer_board
from tilework.board_spec import RACK_SIZE
from tilework.games.scrabble.board import square_name
from tilework.text import listed
from tilework.words import BLANK

NOTABLE = 2.5  # points
HEAVY_TILE = 4  # points
POINTS_PER_WIN = 200  # about, in the middle of an even game

_PREMIUM_NAMES = {
    "TW": "triple word",
    "DW": "double word",
    "TL": "triple letter",
    "DL": "double letter",
}


def name_of(analyser: Analyser, move: Move) -> str:
    """A move as the subject of a sentence, in lower case."""
    written = analyser.notation(move)
    names = {PLAY: written, EXCHANGE: f"exchanging {written[1:]}", PASS: "passing"}
    return names[move.kind]


def advantage(analyser: Analyser, better: ComparedMove, other: ComparedMove) -> str:
    """What the better move does, such as ``scores the same and keeps your S``."""
    good, poor = better.move, other.move
    if is_bingo(good) and not is_bingo(poor):
        return f"uses all seven tiles, for {good.score} points"
    if poor.kind == PASS and good.kind == PLAY:
        return f"scores {good.score}"
    points = good.score - poor.score
    leave = analyser.equity(good) - analyser.equity(poor) - points
    gap = points + leave
    if better.option.spread is not None and other.option.spread is not None:
        gap = better.option.spread - other.option.spread

    merits = _leave_advantage(analyser, good, poor) if leave >= NOTABLE else []
    explained, detail = max(points, 0) + max(leave, 0), ""
    is_scoring = points >= max(leave, NOTABLE)
    is_positional = gap - points - leave > max(points, leave, 0)
    if is_positional and (safer := safer_board(analyser, good, poor)):
        saved = safer.open_reply - safer.safe_reply
        if saved > max(points, leave):
            merits, is_scoring = [_safety(analyser, good, safer)], False
            verb = "scores" if safer.is_exact else "averages"
            detail = f": the reply {verb} {safer.safe_reply}, not {safer.open_reply}"
            explained = max(points, 0) + saved

    # If these explain only a small part of the difference, add what the simulation found.
    wins = (better.option.win or 0) - (other.option.win or 0) - other.margin / 2
    lead = max(gap - other.point_margin / 2, wins * POINTS_PER_WIN)
    if lead - min(points, 0) > 2 * (explained + NOTABLE) or not (merits or is_scoring):
        gain = _simulated_gain(analyser, better, other, gap)
        said = [*merits[:1], *filter(None, [gain])]
        return _with_score(good, poor, said or ["does a little better"] * (points <= 0))
    if not is_scoring:
        return _with_score(good, poor, merits) + detail
    scoring = score_advantage(analyser, good, poor)
    if merits and len(scoring) == 1:
        return f"{scoring[0]} and {merits[0]}"
    return ", ".join(scoring) + (f", and {merits[0]}" if merits else "")


def score_advantage(analyser: Analyser, good: Move, poor: Move) -> list[str]:
    """How much more a play scores and, if one thing stands out, a second clause on why."""
    if poor.kind != PLAY:
        return [f"scores {good.score}"]
    view, premiums = analyser.view, analyser.view.board.spec.premiums
    points = good.score - poor.score
    words, other_words = analyser.words(good), analyser.words(poor)
    is_same_word = words[0] == other_words[0]
    more = f"is the same word for {points} more" if is_same_word else f"scores {points} more"
    covered = {premiums[row][column] for row, column, _ in analyser.placed(poor)}
    boosts = [
        (premiums[row][column], view.tile_set.points[tile], tile, (row, column))
        for row, column, tile in analyser.placed(good)
    ]
    if "TW" not in covered and any(premium == "TW" for premium, *_ in boosts):
        return [more, "on a triple word square"]
    for premium, value, tile, square in sorted(boosts, key=lambda boost: -boost[1]):
        is_new = (*square, tile) not in analyser.placed(poor)
        if premium in ("TL", "DL") and value >= HEAVY_TILE and is_new:
            return [more, f"with the {tile} on a {_PREMIUM_NAMES[premium]} square"]
    if covered.isdisjoint(("TW", "DW")) and any(premium == "DW" for premium, *_ in boosts):
        return [more, "on a double word square"]
    if len(words) > max(len(other_words), 2):
        return [more, f"by making {len(words)} words at once"]
    return [more]


def _with_score(good: Move, poor: Move, merits: list[str]) -> str:
    points, merit = good.score - poor.score, listed(merits)
    if good.kind != PLAY:
        return f"gives up {poor.score} points, but {merit}" if points else merit
    if points < 0:
        return f"scores {-points} less, but {merit}"
    return listed([f"scores {points} more" if points else "scores the same", *merits])


def _leave_advantage(analyser: Analyser, good: Move, poor: Move) -> list[str]:
    """The tile kept, or the one shed, that is worth most; or both, if both matter."""
    view = analyser.view
    kept, stuck = Counter(analyser.leave(good)), Counter(analyser.leave(poor))
    if not view.bag_size:
        return ["leaves fewer points on the rack" if kept else "goes out"]

    def worth(tile: str, leave: Counter[str]) -> float:
        if leave.total() == RACK_SIZE:
            return 0.0
        without = leave - Counter([tile])
        return analyser.leave_value(leave.elements()) - analyser.leave_value(without.elements())

    your = "the" if view.players[view.turn].is_computer else "your"
    clauses = []
    if gains := [(worth(tile, kept), tile) for tile in kept - stuck]:
        gain, tile = max(gains)
        clauses.append((gain, _keeping(tile, kept, stuck, your, view.tile_set.vowels)))
    if burdens := [(-worth(tile, stuck), tile) for tile in stuck - kept]:
        burden, tile = max(burdens)
        clauses.append((burden, _shedding(tile, stuck, view.tile_set.vowels)))
    said = [clause for weight, clause in sorted(clauses, reverse=True) if weight >= NOTABLE]
    leaves = (view.tile_set.write(leave.elements()) or "nothing" for leave in (kept, stuck))
    return said or ["has the better leave, {} against {}".format(*leaves)]


def _keeping(
    tile: str, kept: Counter[str], stuck: Counter[str], your: str, vowels: tuple[str, ...]
) -> str:
    if tile == BLANK:
        return f"keeps {your} blank"
    if tile in vowels and stuck and not any(other in vowels for other in stuck):
        return "keeps a vowel"
    if tile not in vowels and stuck and all(other in vowels for other in stuck) and tile != "S":
        return "keeps a consonant"
    return f"keeps {'a second' if kept[tile] == 2 and stuck[tile] else your} {tile}"


def _shedding(tile: str, stuck: Counter[str], vowels: tuple[str, ...]) -> str:
    if stuck[tile] > 1:
        return f"avoids holding {stuck[tile]} {tile}s"
    held = sum(stuck[vowel] for vowel in vowels)
    if tile in vowels and held >= max(3, stuck.total() - 1):
        return f"avoids holding {held} vowels"
    if tile not in vowels and not held and stuck.total() >= 4:
        return f"avoids holding {stuck.total()} consonants"
    return f"gets rid of the {tile}"


def _safety(analyser: Analyser, good: Move, safer: SaferBoard) -> str:
    if safer.square is None:
        return "leaves a safer board"
    row, column = safer.square
    premium = _PREMIUM_NAMES[analyser.view.board.spec.premiums[row][column]]
    covers = any(placed[:2] == safer.square for placed in analyser.placed(good))
    verb = "uses up" if covers else "does not offer"
    return f"{verb} the {premium} at {square_name(row, column)}"


def _simulated_gain(
    analyser: Analyser, better: ComparedMove, other: ComparedMove, gap: float
) -> str:
    """A gain that the simulation shows and no one feature explains, or nothing if it is small."""
    bag = analyser.view.bag_size
    draws = [len(analyser.placed(one.move)) for one in (better, other)]
    wins = (better.option.win or 0) - (other.option.win or 0)
    if bag <= FULL_ROLLOUT_BAG and wins >= 0.02:
        chances = f"wins {better.option.win:.0%} of the endings, not {other.option.win:.0%}"
        return f"leaves tiles in the bag: it {chances}" if draws[0] < bag <= draws[1] else chances
    if gap >= NOTABLE and better.option.trials:
        when = "by the end" if bag <= FULL_ROLLOUT_BAG else "over the next turns"
        return f"comes out {gap:.0f} points ahead {when}"
    if wins >= 0.005:
        return f"wins {wins:.0%} more often when played out"
    return ""
