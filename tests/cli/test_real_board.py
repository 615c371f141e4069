"""``score``, ``simulate``, ``analyse``, ``judge`` and ``--turn``"""

import subprocess
import sys

import pytest

from tests.commands import tilework
from tilework import read_record
from tilework.analysis.scrabble import COMPILED

POSITION = "15/" * 7 + "6CAT6" + "/15" * 7 + " ADEGINS/ 0/10 0"
TURNS = ("AEHRSTW 8D WHEAT", "CDILNOO E7 CHILD 20", "-3")


def test_a_sheet_is_listed_exported_reviewed_and_resumed_like_any_game():
    assert tilework("score", "--players", "Ann,Bo", "--plain", typed=TURNS).status == 0
    (listed,) = tilework("games", "--json").json
    assert (listed["game"], listed["scores"], listed["turns"]) == ("scrabble", [30, 20], 3)
    assert read_record(tilework("export", 1, "--format", "gcg").out).totals == (30, 20)
    assert tilework("export", 1).json[0]["sheet"]["turns"][2]["rack"] == []
    assert "The sheet records 20, but the play scores 22" in tilework("review", 1, "--time", 0).out
    resumed = tilework("resume", typed=["/edit 2 E7 CHILD", "/sheet", "/board", "/unseen"])
    assert "Ann 30 and Bo 22" in resumed.out
    assert "91 tiles unseen" in resumed.out
    assert "Turn 4: Bo to play" in tilework(typed=["continue"]).out
    assert tilework("games", "--delete", 1).status == 0


@pytest.mark.parametrize("ending", ["\r", "\r\n"])
def test_piped_turns_may_have_any_line_ending(ending):
    typed = ending.join(["8D WHEAT # good", "E7 CHILD", ""]).encode()
    command = [sys.executable, "-m", "tilework", "score"]
    subprocess.run(command, input=typed, capture_output=True, check=True)
    assert tilework("games", "--json").json[0]["scores"] == [30, 22]


def test_a_file_opens_as_a_copy_to_edit(tmp_path):
    file = tmp_path / "game.gcg"
    file.write_text(text := ">ann: AEHRSTW 8D WHEAT +30 30\n#note good\n")
    assert "Note: good" in tilework("score", file, typed=["E7 CHILD"]).out
    assert (tilework("games", "--json").json[0]["scores"], file.read_text()) == ([30, 22], text)


def test_the_home_screen_in_lines_reaches_each_tool():
    assert "1. Ann: 8G CAT, 10" in tilework(typed=["score", "Ann", "Ann,Bo", "8G CAT"]).out
    assert "AGNISED" in tilework(typed=["analyse", POSITION]).out
    assert "Not valid" in tilework(typed=["judge", "cat", "cat cta"]).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("score", "--players", "Ann"), "2 to 4 players"),
        (("score", "7"), "no saved game"),
        (("score", "1"), "not a scoresheet"),
        (("score", "1", "--players", "A,B"), "only for a new sheet"),
        (("score", POSITION), "position, with no turns"),
        (("score", "--theme", "teletext"), "1980s editions"),
        (("moves", POSITION, "--turn", 2), "--turn needs"),
        (("moves", "1", "--turn", 9), "no turn 9"),
        (("simulate", POSITION, "--move", "8G CATZ"), "no Z"),
        (("simulate", POSITION, "--time", 1, "--rollouts", 5), "not both"),
        (("judge", "c4t"), 'no "4" tile'),
        (("judge", "c?t"), "in full"),
    ],
)
def test_bad_arguments_get_one_clear_line(arguments, cause):
    tilework("play", "scrabble", "--players", "Ann,Bo")
    result = tilework(*arguments)
    assert (result.status, cause in result.err, result.err.count("\n")) == (2, True, 1)
    assert len(tilework("games", "--json").json) == 1


def test_the_judge_gives_one_verdict_and_singles_out_no_word():
    good, first, second = (
        tilework("judge", *words) for words in (["qi", "cat"], ["cta,cat"], ["cat", "cta"])
    )
    assert (good.status, first.status, second.status) == (0, 1, 1)
    assert first.out.replace("CTA and CAT", "CAT and CTA") == second.out


@pytest.mark.skipif(not COMPILED, reason="searches need the compiled engine")
def test_simulate_includes_each_move_named_and_a_seed_repeats_it():
    arguments = (
        "simulate",
        POSITION,
        "--move",
        "8g cats",
        "--move",
        "-AD",
        "--rollouts",
        400,
        "--json",
    )
    (answer,) = tilework(*arguments).json
    moves = answer["moves"]
    assert {"8G (CAT)S", "-AD"} <= {move["move"] for move in moves}
    assert all(move["trials"] and 0 < move["margin"] < 1 for move in moves)
    assert moves[0]["win"] > moves[-1]["win"]
    assert tilework(*arguments, "--threads", 2).json == [answer]
    peeking = [
        part.replace("ADEGINS/", "ADEGINS/??QUIZE") if part == POSITION else part
        for part in arguments
    ]
    assert tilework(*peeking).json == [answer] != tilework(*peeking, "--hindsight").json


def test_a_turn_of_a_record_or_a_sheet_is_the_position_before_it(tmp_path):
    tilework("score", typed=TURNS)
    tilework("export", 1, "--output", file := tmp_path / "game.gcg")
    position = "15/" * 7 + "3WHEAT7" + "/15" * 7 + " CDILNOO/ 0/30 0"
    for command in ("moves", "best"):
        expected = tilework(command, position, "--json").json
        assert tilework(command, file, "--turn", 2, "--json").json == expected
        assert tilework(command, 1, "--turn", 2, "--json").json == expected
    assert "rack of turn 3 is not on record" in tilework("best", 1, "--turn", 3).err
    assert position in tilework("analyse", 1, "--turn", 2, typed=["/cgp"]).out


def test_the_board_saves_its_picture(tmp_path):
    file = tmp_path / "board.svg"
    out = tilework("analyse", POSITION, typed=["/picture x.png", f"/picture {file}", "/help"]).out
    assert "ends in .svg" in out
    assert file.read_text(encoding="utf-8").startswith("<svg")


def test_a_play_that_came_off_is_named_when_its_turn_is_simulated():
    tilework("score", typed=["AEHRSTW 8D WHAET off"])
    said = tilework("simulate", 1, "--turn", 1, "--rollouts", 10).err
    assert "8D WHAET was played and challenged off" in said


def test_the_review_of_a_sheet_with_no_racks_says_so_and_still_praises_a_bingo():
    tilework("score", typed=["8G CAT", "pass", "J2 TONIERs"])
    (review,) = tilework("review", 1, "--time", 0, "--json").json
    assert "lacks for 2 turns" in " ".join(review["notes"])
    assert review["players"][0]["best_turn"] == 3
    assert review["turns"][2]["grade"] in ("small", "medium", "large")
