"""Picks the moves worth searching: the best by equity, and the kinds that equity undervalues."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, takewhile
from statistics import median

from tilework.analysis.scrabble.analyser import Analyser
from tilework.board_spec import RACK_SIZE, SIZE
from tilework.engine import BLANK_FLAG, EXCHANGE, PASS, PLAY, Move, sample_replies

FURTHEST = 200  # how far down the list to look for the other kinds
POOL = 12  # times the number wanted: how many of those may be blocks
# How far behind in equity a move may be, until the bag is low enough for timing to outweigh points.
MOST_POINTS_BEHIND = 18
MOST_POINTS_RAISED = 30  # for a block or a set-up, which must also make up the difference
LOW_BAG = 2 * RACK_SIZE
FISHING_TILES = 2
FISHING_PLACES = 3  # for each leave, once the bag is low: which lanes stay open matters most
THREATS = 32  # replies sampled
SET_UP_SHARE = 0.5  # of the points set up, since the opponent may spoil them or the draw beat them


def candidates(analyser: Analyser, count: int, made: Collection[Move] = ()) -> list[Move]:
    """The ``count`` best by equity, then a few of each other kind. ``made`` are left out."""
    is_low = analyser.position.bag_size <= LOW_BAG
    moves = distinct_moves(analyser, made)
    best = list(islice(moves, count))
    if len(best) < count:
        return best

    def within(points: float, listed: Iterable[Move]) -> Iterator[Move]:
        return takewhile(lambda move: is_low or move.equity > best[0].equity - points, listed)

    further = list(islice(within(MOST_POINTS_RAISED, moves), None if is_low else FURTHEST))
    pool = [move for move in further[: POOL * count] if move.kind == PLAY]
    rest, each = list(within(MOST_POINTS_BEHIND, further)), max(count // 10, 1)
    others = [
        *_fishing(best, rest, count // 2 if is_low else each, FISHING_PLACES if is_low else 1),
        *_raised(best, pool, each, _block_values(analyser) if pool else lambda _: 0),
        *_raised(best, pool[:count], each, _set_up_values(analyser)),
        *_first_if_new(best, rest, lambda move: move.kind == EXCHANGE),
        *_first_if_new(best, rest, lambda move: move.kind == PASS and _may_wait(analyser)),
    ]
    top_score = max(move.score for move in (*best, *rest))
    others += _first_if_new(best, rest, lambda move: move.score == top_score)
    return best + sorted(dict.fromkeys(others), key=lambda move: -move.equity)


def distinct_moves(analyser: Analyser, made: Collection[Move] = ()) -> Iterator[Move]:
    """Best equity first: not those made, nor one that only moves a blank for no gain."""
    scores: dict[Hashable, int] = {}
    for move in made:
        scores[_spelling(move)] = move.score
        if move.kind == PLAY and analyser.view.board.is_empty:
            turned = move._replace(row=move.column, column=move.row, across=not move.across)
            scores[_spelling(turned)] = move.score
    for move in analyser.ranked():
        if move.score > scores.get(spelling := _spelling(move), -1):
            scores[spelling] = move.score
            yield move


def _spelling(move: Move) -> Hashable:
    letters = bytes(code & ~BLANK_FLAG for code in move.tiles if code and move.kind == PLAY)
    return move.leave, _squares(move), letters


def _squares(move: Move) -> int:
    """A bit for each new tile. Rows are one wider than the board, so that no shift wraps."""
    step = 1 if move.across else SIZE + 1
    first = move.row * (SIZE + 1) + move.column
    tiles = move.tiles if move.kind == PLAY else b""
    return sum(1 << first + place * step for place, code in enumerate(tiles) if code)


def _may_wait(analyser: Analyser) -> bool:
    """A pass can be best only when it decides who draws the last tiles, or who must open up."""
    return not analyser.position.max_exchange


def _first_if_new(
    best: Sequence[Move], rest: Sequence[Move], is_kind: Callable[[Move], bool]
) -> list[Move]:
    return [] if any(map(is_kind, best)) else list(islice(filter(is_kind, rest), 1))


def _fishing(best: Sequence[Move], rest: Sequence[Move], count: int, places: int) -> list[Move]:
    """Short plays, one for each leave before any leave has a second."""
    seen, found = Counter[bytes](), []
    for index, move in enumerate((*best, *rest)):
        tiles = sum(map(bool, move.tiles))
        if move.kind == PLAY and tiles <= FISHING_TILES and seen[move.leave] < places:
            if index >= len(best):
                found.append((seen[move.leave] + tiles, index, move))
            seen[move.leave] += 1
    return [move for *_, move in sorted(found)[:count]]


def _raised(
    best: Sequence[Move], pool: Iterable[Move], count: int, bonus: Callable[[Move], float]
) -> list[Move]:
    """Those that the bonus would lift into the best."""
    values = sorted(((move.equity + bonus(move), move) for move in pool), reverse=True)
    return [move for value, move in values[:count] if value > best[-1].equity]


def _block_values(analyser: Analyser) -> Callable[[Move], float]:
    """The points that a play takes from the next player, by landing on or beside their replies."""
    waiting = replace(analyser.position, scoreless=0)
    no_move = Move(PASS, 0, 0, True, b"", 0, waiting.rack, 0)
    replies = sample_replies(analyser.engine, waiting, no_move, THREATS)
    usual = median(reply.score for reply in replies) if replies else 0
    if len(set(replies)) == 1:  # the rack is known, so there is no usual reply to fall back on
        usual /= 2
    threats = defaultdict[int, float](float)
    for reply in replies:
        if reply.score > usual:
            at = _squares(reply)
            threats[at | at << 1 | at >> 1 | at << SIZE + 1 | at >> SIZE + 1] += reply.score - usual

    def value(move: Move) -> float:
        squares = _squares(move)
        return sum(points for near, points in threats.items() if near & squares) / THREATS

    return value


def _set_up_values(analyser: Analyser) -> Callable[[Move], float]:
    """The points that a play adds to what the tiles it keeps can score next turn."""
    position = analyser.position
    before: dict[bytes, int] = {}

    def best_score(board: bytes, rack: bytes) -> int:
        alone = replace(position, board=board, rack=rack, scoreless=0, may_exchange=False)
        return analyser.engine.best(alone).score

    def value(move: Move) -> float:
        if not move.leave or analyser.view.board.is_empty:
            return 0
        if move.leave not in before:
            before[move.leave] = best_score(position.board, move.leave)
        gain = best_score(position.board_after(move), move.leave) - before[move.leave]
        return SET_UP_SHARE * gain

    return value
