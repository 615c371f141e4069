"""Why one move keeps better tiles than another."""

from collections import Counter

from tilework.analysis.scrabble import PASS, Analyser, Move
from tilework.board_spec import RACK_SIZE
from tilework.study.review.scrabble.merits import NOTABLE, Merit
from tilework.text import counted
from tilework.words import BLANK

AWKWARD_TILE = 8  # points: such a tile is a burden in itself, whatever goes with it
SHEDS = "gets rid of"

_Leave = Counter[str]


def leave_gap(analyser: Analyser, good: Move, poor: Move) -> float | None:
    """How much more the first leave is worth. None unless both moves draw to their leaves."""
    if not analyser.view.bag_size or PASS in (good.kind, poor.kind):
        return None
    return analyser.leave_value(analyser.leave(good)) - analyser.leave_value(analyser.leave(poor))


def leave_merit(analyser: Analyser, good: Move, poor: Move) -> Merit | None:
    """The tile kept, or the one shed, that is worth most."""
    kept, stuck = Counter(analyser.leave(good)), Counter(analyser.leave(poor))
    if not analyser.view.bag_size:
        return _rack_merit(analyser, kept, stuck)
    gap = leave_gap(analyser, good, poor)
    if gap is None or gap < 1:
        return None

    def worth(tile: str, leave: _Leave) -> float:
        without = leave - Counter([tile])
        return analyser.leave_value(leave.elements()) - analyser.leave_value(without.elements())

    def burden(tile: str) -> float:
        """An awkward tile counts for more, since it is what a player would name."""
        if _is_awkward(analyser, tile) and analyser.view.bag_size < RACK_SIZE:
            return max(-worth(tile, stuck), 0) + analyser.view.tile_set.points[tile]
        return -worth(tile, stuck) * (2 if _is_awkward(analyser, tile) else 1)

    clauses = [(worth(tile, kept), _keeping(analyser, tile, kept, stuck)) for tile in kept - stuck]
    clauses += [(burden(tile), _shedding(analyser, tile, kept, stuck)) for tile in stuck - kept]
    weight, clause = max(clauses)
    if weight < min(NOTABLE, gap / 2):
        clause = "keeps tiles that go better together" if kept else "draws a fresh rack"
    return Merit(gap, clause, leave_evidence(gap))


def leave_evidence(gap: float) -> str:
    if not round(gap):
        return "The tiles kept are worth about the same."
    points = counted(abs(round(gap)), "point")
    return f"The tiles kept are worth {f'about {points} more' if gap > 0 else f'{points} less'}."


def _rack_merit(analyser: Analyser, kept: _Leave, stuck: _Leave) -> Merit | None:
    """With the bag empty, the tiles kept count against their holder."""
    value = analyser.view.tile_set.value
    saved = value(stuck.elements()) - value(kept.elements())
    if stuck and not kept:
        return Merit(saved + value(analyser.view.unseen), "goes out")
    return Merit(saved, f"leaves {counted(saved, 'point')} less on the rack") if saved > 0 else None


def _keeping(analyser: Analyser, tile: str, kept: _Leave, stuck: _Leave) -> str:
    view = analyser.view
    name = "blank" if tile == BLANK else tile
    if stuck[tile]:
        return f"keeps another {name}"
    if tile not in (BLANK, "S") and stuck and not _alike(analyser, tile, stuck):
        return f"keeps a {_kind(analyser, tile)}"
    return f"keeps {'the' if view.players[view.turn].is_computer else 'your'} {name}"


def _shedding(analyser: Analyser, tile: str, kept: _Leave, stuck: _Leave) -> str:
    name = "blank" if tile == BLANK else tile
    if stuck[tile] > 1:
        return f"avoids holding {stuck[tile]} {name}s"
    kind = _kind(analyser, tile)

    def is_lopsided(leave: _Leave) -> bool:
        too_many = max(3, leave.total() - 1) if kind == "vowel" else max(4, leave.total())
        return _alike(analyser, tile, leave) >= too_many

    held = _alike(analyser, tile, stuck)
    is_eased = is_lopsided(stuck) and not is_lopsided(kept) and _alike(analyser, tile, kept) < held
    if is_eased and not _is_awkward(analyser, tile):
        return f"avoids holding {held} {kind}s"
    return f"{SHEDS} the {name}"


def _is_awkward(analyser: Analyser, tile: str) -> bool:
    return analyser.view.tile_set.points[tile] >= AWKWARD_TILE


def _kind(analyser: Analyser, tile: str) -> str:
    if tile == BLANK:
        return "blank"
    return "vowel" if tile in analyser.view.tile_set.vowels else "consonant"


def _alike(analyser: Analyser, tile: str, leave: _Leave) -> int:
    """How many of the leave are vowels, if this tile is one, or else consonants."""
    return sum(_kind(analyser, one) == _kind(analyser, tile) for one in leave.elements())
