"""Real records from Quackle, Macondo and Woogles."""

import csv
from dataclasses import replace

import pytest

from tilework.formats.gcg import read_gcg, write_gcg


@pytest.fixture(scope="module")
def corpus(shared):
    folder = shared / "reference" / "gcg"
    rows = csv.DictReader((folder / "index.tsv").read_text("utf-8").splitlines(), delimiter="\t")
    return [(row, (folder / row["file"]).read_bytes()) for row in rows]


def moves(record):
    kept = (step for step in record.steps if step.kind != "pass")
    return [replace(s, line=0, note="", rack=s.rack if s.is_turn else ()) for s in kept]


def notes(record):
    return [note for step in record.steps for note in step.note.splitlines()]


def test_all_import_with_their_totals_and_survive_export(corpus):
    assert len(corpus) == 104
    for row, content in corpus:
        record = read_gcg(content)
        again = read_gcg(write_gcg(record).encode())
        assert record.totals == again.totals == (int(row["total1"]), int(row["total2"])), row[
            "file"
        ]
        assert sum(step.kind == "play" for step in record.steps) == int(row["tile_plays"])
        assert (again.players, moves(again)) == (record.players, moves(record)), row["file"]
        assert notes(again) == notes(record), row["file"]
        assert bool(record.warnings) == (row["class"] != "clean"), row["file"]


def test_the_mis_scored_game_is_flagged_at_its_line(corpus):
    [content] = [content for row, content in corpus if row["class"] == "mis-scored"]
    assert read_gcg(content).warnings == (
        "Line 19: N1 BRUnCH(IF)Y is recorded as 115, but scores 113.",
    )
