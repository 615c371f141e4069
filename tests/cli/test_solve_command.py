import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import tilework as library
from tests.commands import tilework
from tilework.table import Table

BOARD = (
    "1W2RENAL6/1I3FUGIO5/1TuRISTA1HAWK2/1E8UH3/10TON2/8T1OPE2/8A1E1E2/5JEUX1DE3/4VOLTI2mM2/"
    "7E3PIG1/4Q2N2TOLE1/4U2S1F1I1N1/4ARRIVERS1I1/1MOODY1L1Z1O1C1/BAD2E1S3N3"
)
ENDGAME = f"{BOARD} AABDGRY/ACEIN 390/362 0"


@pytest.fixture
def words(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text(
        "aa ae ar at ba bayard be de dray ear gar ice in na uncia unciae we".replace(" ", "\n")
    )
    return path


def test_it_shows_the_line_and_who_wins():
    assert tilework("solve", ENDGAME)[:2] == (
        0,
        "Player    Move             Score\n"
        "You       A4 BAYARD           52\n"
        "Opponent  C3 (u)NCIAE         13\n"
        "Opponent  tiles left over      4\n"
        "Spread gain +35: you win by 63. Proved.\n",
    )


def test_it_answers_each_line_and_works_out_an_unknown_rack():
    lines = [ENDGAME, ENDGAME.replace("ACEIN", "")]
    answer = {
        "move": "A4 BAYARD",
        "spread_gain": 35,
        "line": ["A4 BAYARD", "C3 (u)NCIAE"],
        "proved": True,
    }
    assert tilework("solve", "-", "--json", "--threads", 2, typed=lines).json == [answer] * 2


def test_it_says_when_the_time_ran_out_first():
    assert "Not proved" in tilework("solve", ENDGAME, "--time", 1e-9).out


@pytest.mark.parametrize(
    ("racks", "complaint"),
    [
        (
            "AAB/ACE 0/0",
            "The player on turn has only AAB, though the bag is not empty. "
            "That is taken as the whole rack; give all 7 tiles if there are more.\n"
            "Only a position with an empty bag can be solved; this bag holds 2 tiles.",
        ),
        ("AABDGRY/ACE/IN 0/0/0", "Only a game of 2 players can be solved, not 3."),
    ],
)
def test_it_refuses_what_is_not_an_endgame_of_two(racks, complaint):
    assert tilework("solve", f"{BOARD} {racks} 0") == (2, "", complaint + "\n")


def test_the_library_gives_a_line_that_a_table_can_play_out():
    solution = library.solve(ENDGAME)
    table = Table.new("scrabble", ["Ann", "Bob"], position=ENDGAME)
    for choice in solution.line:
        table.seat(table.view.turn).act(choice.action)
    assert table.finished
    assert table.view.scores[0] - table.view.scores[1] == 390 - 362 + solution.spread_gain
    assert repr(solution) == "<A4 BAYARD, C3 (u)NCIAE: +35, proved>"


def test_uncompiled_it_gives_the_same_answer_and_says_what_is_missing(words, tmp_path):
    package = Path(library.__file__).parent
    ignored = shutil.ignore_patterns("*.so", "*.pyd", "static")
    shutil.copytree(package, tmp_path / "tilework", ignore=ignored)
    arguments = ["solve", ENDGAME, "--lexicon", str(words)]
    interpreted = subprocess.run(
        [sys.executable, "-m", "tilework", *arguments],
        env=os.environ | {"PYTHONPATH": str(tmp_path), "TILEWORK_HOME": str(tmp_path / "home")},
        capture_output=True,
        text=True,
        check=True,
    )
    assert interpreted.stdout == tilework(*arguments).out
    assert "Proved." in interpreted.stdout
    assert "install a C compiler" in interpreted.stderr
