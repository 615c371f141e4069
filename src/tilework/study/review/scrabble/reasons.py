"""One plain sentence on why a move is better than another, drawn from their figures.

A move's worth is its score, its leave, and what it does to the board. The sentence names
whichever of the three does most to part the two moves.
"""

from collections import Counter
from math import inf

from tilework.engine import EXCHANGE, PASS, PLAY, PLAYED_OUT_BAG, Move
from tilework.games.scrabble.board import PREMIUMS, RACK_SIZE, square_name
from tilework.games.scrabble.scoring import lay_out
from tilework.study.review.judge import possessive
from tilework.study.review.scrabble.choices import Choices, is_bingo
from tilework.study.review.scrabble.replies import are_smaller, hot_spot, replies_to
from tilework.study.review.scrabble.weighing import Weighed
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


def name_of(choices: Choices, move: Move) -> str:
    """A move as the subject of a sentence, in lower case."""
    written = choices.option(move).move
    names = {PLAY: written, EXCHANGE: f"exchanging {written[1:]}", PASS: "passing"}
    return names[move.kind]


def advantage(choices: Choices, better: Weighed, other: Weighed) -> str:
    """What the better move does, such as ``scores the same and keeps your S``."""
    good, poor = better.move, other.move
    if is_bingo(good) and not is_bingo(poor):
        return f"uses all seven tiles, for {good.score} points"
    if poor.kind == PASS and good.kind == PLAY:
        return f"scores {good.score}"
    points = good.score - poor.score
    leave = choices.equity(good) - choices.equity(poor) - points
    gap = points + leave
    if better.option.spread is not None and other.option.spread is not None:
        gap = better.option.spread - other.option.spread

    virtues = _leave_advantage(choices, good, poor) if leave >= NOTABLE else []
    named = max(points, 0) + max(leave, 0)
    is_scoring = points >= max(leave, NOTABLE)
    if gap - points - leave > max(points, leave, 0):
        saved, safety = _safety(choices, good, poor)
        if saved > max(points, leave):
            virtues, named, is_scoring = [safety], max(points, 0) + saved, False

    # A small virtue must not pass for the whole of a large difference.
    wins = (better.option.win or 0) - (other.option.win or 0) - other.margin / 2
    lead = max(gap - other.point_margin / 2, wins * POINTS_PER_WIN)
    if lead - min(points, 0) > 2 * (named + NOTABLE) or not (virtues or is_scoring):
        outlook = _outlook(choices, better, other, gap)
        said = [virtue.partition(":")[0] for virtue in virtues[:1]] + [outlook] * bool(outlook)
        return _despite_score(good, poor, said or ["does a little better"] * (points <= 0))
    if not is_scoring:
        return _despite_score(good, poor, virtues)
    scoring = score_advantage(choices, good, poor)
    return f"{scoring}{',' * (',' in scoring)} and {virtues[0]}" if virtues else scoring


def score_advantage(choices: Choices, good: Move, poor: Move) -> str:
    if poor.kind != PLAY:
        return f"scores {good.score}"
    view = choices.view
    points = good.score - poor.score
    words, other_words = (
        lay_out(view.board, choices.placed(move), view.tile_set).words for move in (good, poor)
    )
    is_same_word = words[0] == other_words[0]
    more = f"is the same word for {points} more" if is_same_word else f"scores {points} more"
    covered = {PREMIUMS[row][column] for row, column, _ in choices.placed(poor)}
    boosts = [
        (PREMIUMS[row][column], view.tile_set.points[tile], tile, (row, column))
        for row, column, tile in choices.placed(good)
    ]
    if "TW" not in covered and any(premium == "TW" for premium, *_ in boosts):
        return f"{more}, on a triple word square"
    for premium, value, tile, square in sorted(boosts, key=lambda boost: -boost[1]):
        is_new = (*square, tile) not in choices.placed(poor)
        if premium in ("TL", "DL") and value >= HEAVY_TILE and is_new:
            return f"{more}, with the {tile} on a {_PREMIUM_NAMES[premium]} square"
    if covered.isdisjoint(("TW", "DW")) and any(premium == "DW" for premium, *_ in boosts):
        return f"{more}, on a double word square"
    if len(words) > max(len(other_words), 2):
        return f"{more}, by making {len(words)} words at once"
    return more


def _despite_score(good: Move, poor: Move, virtues: list[str]) -> str:
    points, virtue = good.score - poor.score, listed(virtues)
    if good.kind != PLAY:
        return f"gives up {poor.score} points, but {virtue}" if points else virtue
    if points < 0:
        return f"scores {-points} less, but {virtue}"
    return listed([f"scores {points} more" if points else "scores the same", *virtues])


def _leave_advantage(choices: Choices, good: Move, poor: Move) -> list[str]:
    """The tile kept, or the one shed, that is worth most; or both, if both matter."""
    view = choices.view
    kept, stuck = Counter(choices.leave(good)), Counter(choices.leave(poor))
    if not view.bag_size:
        return ["leaves fewer points on the rack" if kept else "goes out"]

    def worth(tile: str, leave: Counter[str]) -> float:
        if leave.total() == RACK_SIZE:
            return 0.0
        return choices.worth(leave.elements()) - choices.worth((leave - Counter([tile])).elements())

    your = possessive(view.players[view.turn])
    clauses = []
    if gains := [(worth(tile, kept), tile) for tile in kept - stuck]:
        gain, tile = max(gains)
        clauses.append((gain, _keeping(tile, kept, stuck, your, view.tile_set.vowels)))
    if burdens := [(-worth(tile, stuck), tile) for tile in stuck - kept]:
        burden, tile = max(burdens)
        clauses.append((burden, _shedding(tile, stuck, view.tile_set.vowels)))
    said = [clause for weight, clause in sorted(clauses, reverse=True) if weight >= NOTABLE]
    leaves = (view.tile_set.join(leave.elements()) or "nothing" for leave in (kept, stuck))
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


def _safety(choices: Choices, good: Move, poor: Move) -> tuple[float, str]:
    """The points by which the next player's reply is smaller, and how to say so."""
    safe, open_ = replies_to(choices, good), replies_to(choices, poor)
    if not are_smaller(safe, open_):
        return -inf, ""
    how = "leaves a safer board"
    if square := hot_spot(safe, open_):
        premium = _PREMIUM_NAMES[PREMIUMS[square[0]][square[1]]]
        takes = any(placed[:2] == square for placed in choices.placed(good))
        how = f"{'uses up' if takes else 'does not offer'} the {premium} at {square_name(*square)}"
    verb = "averages" if len({*safe.scores, *open_.scores}) > 2 else "scores"  # a rack in full view
    return open_.mean - safe.mean, f"{how}: the reply {verb} {safe.mean}, not {open_.mean}"


def _outlook(choices: Choices, better: Weighed, other: Weighed, gap: float) -> str:
    """A gain that the trials show and no one feature explains, if it is worth a word."""
    bag = choices.view.bag_size
    draws = [len(choices.placed(one.move)) for one in (better, other)]
    wins = (better.option.win or 0) - (other.option.win or 0)
    if bag <= PLAYED_OUT_BAG and wins >= 0.02:
        chances = f"wins {better.option.win:.0%} of the endings, not {other.option.win:.0%}"
        return f"leaves tiles in the bag: it {chances}" if draws[0] < bag <= draws[1] else chances
    if gap >= NOTABLE and better.option.trials:
        when = "by the end" if bag <= PLAYED_OUT_BAG else "over the next turns"
        return f"comes out {gap:.0f} points ahead {when}"
    if wins >= 0.005:
        return f"wins {wins:.0%} more often when played out"
    return ""
