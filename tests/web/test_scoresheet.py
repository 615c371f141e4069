"""A scoresheet's routes, and what the other routes do with its id."""

import itertools

import pytest

from tests.study.review.games import SHORT_GAME
from tests.tables import FakeClock
from tests.web.client import refused
from tilework.scoresheet import Scorekeeper, commands
from tilework.store import Store

_ids = itertools.count()
CAT = [[7, 6, "C"], [7, 7, "A"], [7, 8, "T"]]


class Sheet:
    """As one device sees it."""

    def __init__(self, host, sheet_id):
        self.host, self.id, self.path = host, sheet_id, f"/api/sheets/{sheet_id}"
        self.seen = host.call("GET", self.path)

    def request(self, kind="entry", **fields):
        change = {"kind": kind} | fields
        return {"id": f"c{next(_ids)}", "revision": self.seen["revision"], "change": change}

    def send(self, request):
        answer = self.host.call("POST", f"{self.path}/changes", request)
        self.seen = answer["sheet"]
        return " ".join(answer["said"])

    def change(self, kind="entry", **fields):
        return self.send(self.request(kind, **fields))

    def type(self, *lines):
        for line in lines:
            self.change(line=line)
        return self

    def preview(self, **fields):
        return self.host.call("POST", f"{self.path}/preview", {"kind": "entry"} | fields)

    def column(self, name):
        return [row[name] for row in self.seen["rows"]]


def new_sheet(host, players=("Ann", "Bo"), checks_words=False, **settings):
    body = {"settings": {"game": "scrabble"} | settings, "players": players}
    made = host.call("POST", "/api/sheets", body | {"checks_words": checks_words})
    return Sheet(host, made["sheet"])


def drop(host, text):
    headers = {"Authorization": f"Bearer {host.token}"}
    return host.http.post("/api/records", content=text, headers=headers).json()["source"]


def test_tapped_and_typed_turns_are_scored_and_saved(host):
    sheet = new_sheet(host)
    assert sheet.preview(tiles=CAT)["turn"] == {"word": "CAT", "score": 10, "tiles": CAT}
    assert sheet.change(tiles=CAT) == "1. Ann: 8G CAT, 10. Total 10."
    sheet.type("AEHOST J8 SHOE 99 # hook", "-3")
    seen = Sheet(host, sheet.id).seen
    assert seen == sheet.seen
    assert seen["totals"] == [10, 99]
    assert sheet.column("rack") == ["", "AEHOST", ""]
    assert sheet.column("true_score") == [None, 15, None]
    assert sheet.column("notes") == [[], ["hook"], []]
    assert [len(turn["board"]) for turn in seen["turns"]] == [0, 3, 7, 7]
    assert (seen["turns"][-1]["unseen"]["C"], seen["turns"][-1]["bag"]) == (1, 79)


def test_a_preview_gives_the_reason_and_changes_nothing(host):
    sheet = new_sheet(host, checks_words=True)
    assert sheet.preview(line="8G") == {"text": ""}
    assert "ZAQ" in sheet.preview(line="8G ZAQ")["text"]
    assert "only 2 blanks" in sheet.preview(line="8G catS")["text"]
    assert "no turn 5" in sheet.preview(tiles=CAT, turn=5)["text"]
    for tiles in ([[7, 7, "1"], [7, 8, "A"]], [[7, 7, "?"], [7, 8, "A"]], [CAT[1], CAT[1]]):
        assert "turn" not in sheet.preview(tiles=tiles)
    assert host.call("GET", sheet.path) == sheet.seen


def test_a_resend_enters_once_and_a_late_change_is_refused(host):
    sheet = new_sheet(host)
    other, request = Sheet(host, sheet.id), sheet.request(line="pass")
    assert sheet.send(request) == sheet.send(request)
    with refused("stale"):
        other.type("pass")
    assert len(Sheet(host, sheet.id).seen["rows"]) == 1


def test_a_change_in_the_terminal_is_followed(host):
    sheet = new_sheet(host)
    since = sheet.seen["revision"]
    assert "rows" not in host.call("GET", sheet.path, since=since)
    with Store() as store:
        commands.run(Scorekeeper(store, sheet.id), "8G CAT")
    assert host.call("GET", sheet.path, since=since)["totals"] == [10, 0]


def test_a_correction_marks_what_no_longer_fits_and_can_be_undone(host):
    sheet = new_sheet(host).type("8G CAT", "J8 SHOE")
    sheet.change(line="8D DOGMA", turn=1, replacing=True)
    assert [bool(problem) for problem in sheet.column("problem")] == [False, True]
    for path in (f"{sheet.path}/record", f"/api/reviews/{sheet.id}"):
        with refused("refused", "Turn 2.* does not fit"):
            host.call("GET", path)
    sheet.change(line="/undo", turn=2, replacing=True)
    sheet.change(line="pass", turn=2)
    assert sheet.column("move") == ["8G CAT", "passes", "J8 SHOE"]


def test_names_fines_and_the_ending_take_any_text(host):
    sheet = new_sheet(host, ["Ann", "Bo", "Cy"]).type("8G CAT")
    sheet.change("names", names=["A #1", "<b>", "Cy/2"])
    sheet.change("fine", seat=1, points=10)
    sheet.change("note", turn=1, text="One\nTwo")
    sheet.change("ending", racks=[[], ["Q"], ["?", "E"]])
    assert sheet.seen["totals"] == [21, -20, -1]
    assert (sheet.seen["fines"], sheet.seen["prompt"]) == ([0, 10, 0], "Game over. A #1 wins.")
    with refused("bad_input", "no player 4"):
        sheet.change("fine", seat=3, points=10)
    with refused("bad_input", "longer than 2,000"):
        sheet.change("note", turn=1, text="x" * 2001)


def test_devices_share_one_clock_which_stops_with_the_server(start):
    clock = FakeClock()
    host = start(now=clock)
    sheet = new_sheet(host, options={"clock": 5})
    sheet.change("clock", running=True)
    Sheet(host, sheet.id).change("clock", running=True)
    clock.seconds += 60
    assert sheet.type("pass").seen["running"] == 1
    clock.seconds += 2
    seen = Sheet(start(), sheet.id).seen
    assert (seen["clocks"], seen["running"]) == ([240_000, 298_000], None)


@pytest.mark.usefixtures("only_a_glance")
def test_an_unfinished_sheet_is_reviewed_afresh_after_each_change(host):
    sheet = new_sheet(host).type("ACT 8G CAT")
    path = f"/api/reviews/{sheet.id}"
    assert host.call("GET", path)["editing"] == "sheet"
    sheet.change(line="ACT 8G ACT", turn=1, replacing=True)
    assert "8G ACT" in host.call("GET", f"{path}/record")["text"]
    assert host.call("GET", f"{path}/record") == host.call("GET", f"{sheet.path}/record")


@pytest.mark.usefixtures("only_a_glance")
def test_a_dropped_record_is_copied_to_a_sheet(host):
    source = drop(host, SHORT_GAME)
    assert host.call("GET", f"/api/reviews/{source}")["editing"] == "copy"
    copied = host.call("POST", f"/api/records/{source}/sheet")
    assert Sheet(host, copied["sheet"]).seen["totals"] == [21, 9]
    assert copied["warnings"]
    position = drop(host, "/".join(["15"] * 15) + " ABC/ 0/0 0")
    assert host.call("GET", f"/api/reviews/{position}")["editing"] is None
    with refused("bad_input", "no turns to edit"):
        host.call("POST", f"/api/records/{position}/sheet")


def test_other_routes_list_a_sheet_or_refuse_it(host):
    game = host.room(players=["Cy"]).game["id"]
    sheet = new_sheet(host).type("8G CAT")
    listed = host.call("GET", "/api/games")["to_continue"]
    assert [each["is_scoresheet"] for each in listed] == [True, False]
    latest = [each["latest"] for each in host.call("GET", "/api/editions").values()]
    assert sheet.id not in [each["id"] for each in latest if each]
    with refused("not_found", "is a scoresheet"):
        host.call("POST", f"/api/games/{sheet.id}/open")
    with refused("not_found", "not a scoresheet"):
        Sheet(host, game)
    host.call("DELETE", f"/api/games/{sheet.id}")
    with refused("not_found"):
        sheet.type("pass")


def test_the_set_up_offers_only_what_a_sheet_goes_by(host):
    game = host.call("GET", "/api/sheet-catalogue")["games"]["scrabble"]
    options = {option["name"]: option for option in game["options"]}
    assert "hints" not in options
    assert all(p["values"]["challenge"] in options["challenge"]["choices"] for p in game["presets"])
    with refused("bad_input", "2 to 4 players"):
        new_sheet(host, ["Ann"])
    with refused("bad_input", "only for Scrabble"):
        new_sheet(host, game="scribble")
