import csv
import io
import os
import re
import subprocess
import sys
from html.parser import HTMLParser

import pytest

from tests.commands import tilework
from tests.study.review.games import SHORT_GAME, resigned
from tilework.store import Store
from tilework.study.review import BackgroundReview

OPENING = "".join(SHORT_GAME.splitlines(keepends=True)[:4])
NASTY = '=1+1,"<script>alert(1)</script>[b]\x1b[31mé'


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.links, self.text = set(), [], ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "games").mkdir()
    (tmp_path / "games" / "a.gcg").write_text(OPENING)
    return tmp_path / "games"


def review(*arguments):
    return tilework("review", *arguments, "--time", 0, "--threads", 1)


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text)))


def test_text_and_json_say_the_same(folder):
    text, (data,) = review(folder / "a.gcg"), review(folder / "a.gcg", "--json").json
    assert (text.status, text.err) == (0, "")
    assert max(map(len, text.out.splitlines())) < 80
    assert [player["name"] for player in data["players"]] == ["Ann", "Bo"]
    for turn in data["turns"]:
        assert turn["reason"] in " ".join(text.out.split())
        assert [one["move"] for one in turn["options"] if one["played"]] == [turn["move"]]
    assert data["turns"][0]["position"].endswith(" AEINRST/ 0/0 0")


def test_names_stay_text_in_every_output(folder, tmp_path):
    game = OPENING.replace("ann Ann", f"ann {NASTY}") + "#note <img src=x>\n"
    (folder / "a.gcg").write_text(game, "utf-8")
    html, sheet = tmp_path / "r.html", tmp_path / "r.csv"
    result = review(folder / "a.gcg", "--html", html, "--csv", sheet)
    name = NASTY.replace("\x1b", "")
    assert name in result.out
    assert "\x1b" not in result.out
    page = Page(html.read_text("utf-8"))
    assert name in page.text
    assert "<img src=x>" in page.text
    assert page.tags.isdisjoint({"script", "img", "link", "iframe"})
    assert page.links
    assert all(link.startswith("#") for link in page.links)
    ann, bo = rows_of(sheet.read_text("utf-8-sig"))
    assert ann["player"] == bo["opponents"] == f"'{name}"
    assert (ann["spread"], bo["spread"]) == ("-3", "3")


def test_a_folder_gives_trends_and_a_bad_file_does_not_stop_the_rest(folder, tmp_path):
    (folder / "b.gcg").write_text(OPENING + ">ann: AEINRST 8Z TAR +6 12\n")
    (folder / "later").mkdir()
    (folder / "later" / "C.GCG").write_text(OPENING)
    (folder / "._a.gcg").write_bytes(b"\0\5\x16\7")
    (folder / "notes.txt").write_text("not a game")
    result = review(folder, "--html", tmp_path / "all.html")
    rows = rows_of(result.out)
    assert result.status == 0
    assert [row["source"] for row in rows] == ["a.gcg"] * 2 + ["later/C.GCG"] * 2
    assert (rows[0]["turns"], rows[0]["large"], rows[0]["missed_bingos"]) == ("1", "1", "1")
    (complaint,) = result.err.splitlines()
    assert complaint.startswith("Skipped b.gcg. Line 5")
    assert (tmp_path / "all.html").read_text("utf-8").count("<h1>") == 2


@pytest.mark.parametrize("game", ["scrabble", "scribble"])
def test_a_saved_game_is_found_by_its_id(game, tmp_path):
    with Store() as store:
        table = resigned(game, store=store, turns=2)
    (data,) = review(table.id, "--json", "--gentle", "--html", tmp_path / "r.html").json
    assert (data["game"], data["gentle"], len(data["turns"])) == (game, True, 2)
    assert data["turns"][0]["reason"] in Page((tmp_path / "r.html").read_text("utf-8")).text


def test_an_interrupt_keeps_the_results_so_far(folder, monkeypatch):
    wait = BackgroundReview.wait

    def interrupt_after_first_pass(work, seconds):
        if work.reviewer.progress.first_pass_done:
            monkeypatch.setattr(BackgroundReview, "wait", wait)
            raise KeyboardInterrupt
        wait(work, seconds)

    monkeypatch.setattr(BackgroundReview, "wait", interrupt_after_first_pass)
    result = tilework("review", folder / "a.gcg", "--time", 3600, "--json")
    assert result.status == 0
    assert result.json[0]["turns"][0]["grade"] == "large"


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (["99"], 'no saved game "99"'),
        (["missing.gcg"], "no such file"),
        (["empty"], "holds no .gcg or .cgp file"),
        (["games", "--lexicon", "nope"], "no word list"),
        (["games/a.gcg", "--html", "games/a.gcg"], "place of another file"),
        (["games/a.gcg", "--html", "same", "--csv", "same"], "place of another file"),
        (["games/a.gcg", "--csv", "nowhere/r.csv"], "its folder does not exist"),
        (["games/a.gcg", "--html", "empty"], "it is a folder"),
    ],
)
def test_bad_input_gets_one_line_and_harms_nothing(arguments, problem, folder, monkeypatch):
    monkeypatch.chdir(folder.parent)
    (folder.parent / "empty").mkdir()
    result = review(*arguments)
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert problem in result.err
    assert (folder / "a.gcg").read_text() == OPENING


def test_trends_keep_their_accents_whatever_the_locale(folder):
    (folder / "a.gcg").write_text(OPENING.replace("ann Ann", "ann Żółw"), "utf-8")
    command = [sys.executable, "-m", "tilework", "review", folder, "--time", "0"]
    output = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert rows_of(output.decode())[0]["player"] == "Żółw"


def test_a_report_that_cannot_be_finished_leaves_the_old_one(folder, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    report = folder / "report.html"
    report.write_text("last week's")
    monkeypatch.setattr(os, "fsync", fail)
    result = review(folder / "a.gcg", "--html", report)
    assert result.err == 'Cannot write "report.html": no space left on device.\n'
    assert report.read_text() == "last week's"
    assert sorted(path.name for path in folder.iterdir()) == ["a.gcg", "report.html"]


def test_a_position_gets_no_summary_of_turns_never_made():
    result = review("15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 AEINRST/ 0/0 0")
    assert re.search(r"8[A-H] [A-Z]{7} (is|looks) best", result.out)
    assert "grade" not in result.out
