"""A command gives the same answer on Windows as on Linux."""

import csv

import pytest

from tests.commands import tilework


def same_on_both(windows, *arguments, typed=()):
    result = windows.tilework(*arguments, typed=typed)
    assert result == tilework(*arguments, typed=typed)
    assert result.status == 0
    return result.out


@pytest.mark.parametrize("compiled", [True, False])
def test_computers_play_both_games_move_for_move(windows, compiled):
    if not compiled:
        windows.remove_compiled_engine()
    probe = "import os, tilework.engine as e; print(os.name, e.COMPILED)"
    assert windows.python("-c", probe).out == f"nt {compiled}\n"
    for game in ("scrabble", "scribble"):
        players = "bot:casual,bot:expert" if compiled else "bot:casual,bot:easy"
        assert "Game over." in same_on_both(
            windows, "play", game, "--players", players, "--seed", 1
        )


# Scribble would use processes for a second core, and Python's process pools hang in Wine 8.
@pytest.mark.parametrize(
    ("game", "players", "games", "threads"),
    [("scrabble", "expert,expert", 500, 2), ("scribble", "easy,club", 4, 1)],
)
def test_selfplay_has_the_same_results(windows, game, players, games, threads):
    arguments = ["selfplay", game, "--players", players, "--games", games, "--threads", threads]
    (here,) = tilework(*arguments, "--seed", 1, "--json").json
    (there,) = windows.tilework(*arguments, "--seed", 1, "--json").json
    assert there | {"seconds": 0} == here | {"seconds": 0}
    assert there["games"] == games


def test_a_game_is_saved_resumed_exported_and_reviewed(windows):
    position = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 ACEINRT/DEGOOSU 0/0 0"
    start = ["play", "scrabble", "--players", "Zoë,李明", "--position", position, "--seed", 1]
    same_on_both(windows, *start, typed=["8D CERTAIN"])
    assert "CERTAIN" in windows.tilework("resume", typed=["/moves", "H6 GOADS"]).out
    ((first, second),) = (game["scores"] for game in windows.tilework("games", "--json").json)
    assert first == 74
    assert second > 0

    record = windows.tilework("export", 1, "--format", "gcg").out
    (windows.folder / "game.gcg").write_text(record, "utf-8", newline="\r\n")
    (replayed,) = tilework("replay", windows.folder / "game.gcg", "--json").json
    assert replayed["players"] == ["Zoë", "李明"]
    assert (replayed["totals"], replayed["warnings"]) == ([first, second], [])

    (windows.folder / "review.html").write_text("an older report")
    files = "--html", "review.html", "--csv", "review.csv"
    assert windows.tilework("review", ".\\game.gcg", "--time", 1, *files).status == 0
    assert "李明" in (windows.folder / "review.html").read_text("utf-8")
    with (windows.folder / "review.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row["player"] for row in csv.DictReader(file)] == ["Zoë", "李明"]


def test_a_list_from_notepad_is_imported_twice_and_keeps_its_letters_in_a_pipe(windows):
    (windows.folder / "słowa.txt").write_text("żółw\nłoś\nkot\n", "utf-16", newline="\r\n")
    for _ in range(2):  # the second replaces its files
        imported = windows.tilework("lexicon", "import", "słowa.txt", "--tiles", "polish")
        assert (imported.status, imported.err) == (0, "")
    assert "ŻÓŁW" in windows.tilework("anagram", "wółż", "--lexicon", "słowa").out.split()
