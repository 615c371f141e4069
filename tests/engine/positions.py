"""Positions for the engine's tests, read with no help from the rest of the product."""

import csv
import re
from collections import Counter
from pathlib import Path

from tilework.engine import BLANK_FLAG, PLAY, EnginePosition
from tilework.words import ENGLISH

EMPTY = "/".join(["15"] * 15)


def codes(text):
    return bytes(ENGLISH.codes[c.upper()] | BLANK_FLAG * c.islower() for c in text)


def position(cgp, **changes):
    rows, racks, scores, scoreless = cgp.split()[:4]
    spelled = re.sub(r"\d+", lambda run: "?" * int(run[0]), rows).replace("/", "")
    board, rack = codes(spelled), codes(racks.split("/")[0])
    unseen = Counter(dict(enumerate(ENGLISH.counts)))
    unseen.subtract(rack + bytes(0 if cell & BLANK_FLAG else cell for cell in board if cell))
    unseen = bytes(sorted(unseen.elements()))
    fields = {
        "bag_size": max(len(unseen) - 7, 0),
        "rack_sizes": (min(len(unseen), 7),),
        "scores": tuple(map(int, scores.split("/"))),
        "scoreless": int(scoreless),
    }
    return EnginePosition(board, rack, unseen, **fields | changes)


def board_with(row, column, word):
    """A CGP board holding one word across."""
    rows = ["15"] * 15
    rows[row] = f"{column or ''}{word}{15 - column - len(word) or ''}"
    return "/".join(rows)


def own_rows(name="positions.tsv"):
    """Positions from games between `expert` bots on 0.1.0's bundled list, with its answers."""
    return _rows(Path(__file__).with_name("data") / name)


def reference_rows(shared, name="positions.tsv"):
    """Positions on the ENABLE list, with MAGPIE's answers."""
    return _rows(shared / "reference" / name)


def _rows(path):
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def assert_plays_add_up(engine, row):
    scores = [move.score for move in plays(engine.moves(position(row["cgp"])))]
    expected = int(row["plays"]), int(row["score_sum"]), int(row["best_score"])
    assert (len(scores), sum(scores), max(scores, default=0)) == expected, row["cgp"]


def plays(moves):
    return [move for move in moves if move.kind == PLAY]
