"""Checks that MAGPIE loads our exported games with the same totals.

MAGPIE_DIR=... python benchmarks/gcg_export.py [--games N] [--rules PRESET]

MAGPIE_DIR holds ``magpie`` and its ``data/``, with an English list installed as TWL_ENABLE.
A game that `portability` says it will refuse must be refused; any other must load.
"""

import argparse
import os
import random
import re
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

from tilework.formats.game_record import record_of
from tilework.formats.gcg import portability, write_gcg
from tilework.formats.record import Record
from tilework.games.actions import Accept, Action
from tilework.games.scrabble import Challenge, Exchange, Pass, Play, ScrabbleView
from tilework.study.positions import rank_moves
from tilework.table import Table

NAMES = ("Zoë Lee", "see #title >x:")
SETTINGS = "set -lex TWL_ENABLE -wmp false -mode sync -savesettings false -threads 1"


def play(seed: int, rules: str) -> Record:
    """Two careless people, so that the records hold every kind of line."""
    rng, seconds = random.Random(seed), 0.0
    challenge = ("double", "5pt", "single", "5pt-word")[seed % 4]
    options = {"challenge": challenge, "clock": "1"} if rules == "tournament" else {}
    table = Table.new(
        "scrabble", NAMES, rules=rules, options=options, draw=True, seed=seed, now=lambda: seconds
    )
    while not table.finished:
        seconds += rng.uniform(0, 6)
        view = table.view
        seat = table.seat(view.question.waiting[0] if view.question else view.turn)
        gives_up = seed % 10 == 0 and view.turns > 8
        seat.act(Pass() if gives_up and not view.question else choose(seat.view, rng))
    return record_of(table.setup, table.entries)


def choose(view: ScrabbleView, rng: random.Random) -> Action:
    roll = rng.random()
    if view.question:
        return Challenge() if "challenge" in view.actions and roll < 0.3 else Accept()
    if roll < 0.05 and "exchange" in view.actions:
        return Exchange(view.rack[:1])
    best = rank_moves(view, top=1)[0].action
    if roll > 0.85 and isinstance(best, Play) and view.options.challenge != "void":
        pairs = zip(best.tiles, reversed(best.tiles), strict=True)
        return Play(tuple(square._replace(tile=other.tile) for square, other in pairs))
    return best


def magpie_totals(record: Record, folder: Path) -> tuple[int, ...] | str:
    """The totals that it shows at the end of the game, or its complaint."""
    path, text = folder / "game.gcg", write_gcg(record)
    path.write_text(text, "utf-8")
    answer = subprocess.run(
        ["./magpie", *SETTINGS.split()],
        cwd=os.environ["MAGPIE_DIR"],
        input=f"load {path}\ngoto end\n",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ).stdout
    if complaint := re.search(r"\(error.*", answer):
        return complaint[0]
    # Each board is drawn with a line for each player beside its top.
    shown = re.findall(r"[Ｏ┓] .* (-?\d+) *$", answer, re.MULTILINE)
    return tuple(map(int, shown[-2:]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--rules", default="tournament")
    options = parser.parse_args()
    if "MAGPIE_DIR" not in os.environ:
        raise SystemExit("Set MAGPIE_DIR to the folder that holds magpie and its data.")
    kinds, verdicts = Counter[str](), Counter[str]()
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(options.games):
            record = play(seed, options.rules)
            kinds.update(step.kind for step in record.steps)
            theirs = magpie_totals(record, Path(folder))
            warnings = [text for text in portability(record) if "MAGPIE will refuse" in text]
            if theirs == record.totals and not warnings:
                verdicts["same totals"] += 1
            elif isinstance(theirs, str) and warnings:
                verdicts["refused, as we warned"] += 1
            else:
                verdicts["WRONG"] += 1
                print(f"seed {seed}: ours {record.totals} {warnings}, MAGPIE's {theirs}")
    print("Lines:", ", ".join(f"{count} {kind}" for kind, count in kinds.most_common()))
    print("Games:", ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common()))
    raise SystemExit(1 if verdicts["WRONG"] else 0)


if __name__ == "__main__":
    main()
