import pytest

from tilework.errors import BadInput
from tilework.formats.game_record import record_of
from tilework.formats.gcg import read_gcg, write_gcg
from tilework.formats.record import Record, Step
from tilework.games.actions import Accept, Object, Resign
from tilework.table import Table, Undo

EMPTY = "/".join(["15"] * 15)

PLAYED = "#description Played in Tilework: home rules, word list club (0123456789abcdef)."


def start(rules="tournament", players=("A", "B"), **options):
    position = f"{EMPTY} ACEINRT/DEEGIOR 0/0 0"
    return Table.new("scrabble", players, rules=rules, options=options, position=position, seed=1)


def play(table, *moves):
    for seat, move in moves:
        table.seat(seat).act(move)


def recorded(table):
    return record_of(table.setup, table.entries)


def events(record):
    return [line for line in write_gcg(record).splitlines() if line.startswith((">", "#rack"))]


def test_a_withdrawn_phony_gives_back_its_score_and_the_rack():
    table = start()
    play(table, (0, "8G CAT"), (1, "8G CATDOG"), (0, "challenge"), (0, "pass"))
    assert events(recorded(table))[1:3] == [">B: DEEGIOR 8G ...DOG +12 12", ">B: DEEGIOR -- -12 0"]
    assert events(recorded(table))[-1] == "#rack2 DEEGIOR"


def test_a_failed_challenge_is_a_lost_turn_or_a_bonus():
    double, five = start(), start(challenge="5pt")
    for table in (double, five):
        play(table, (0, "8G CAT"), (1, "challenge"))
    rack = "".join(five.seat(0).view.rack)
    assert events(recorded(double))[1] == ">B: DEEGIOR - +0 0"
    assert events(recorded(five))[1] == f">A: {rack} (challenge) +5 15"


def test_what_was_taken_back_or_undone_is_not_written():
    taken_back = start("1985")
    play(taken_back, (0, "8G TAC"), (1, Object()), (0, "8G CAT"), (0, Accept()), (1, Accept()))
    undone = start("home", ("A", "bot:easy"))
    play(undone, (0, "8G ACT"), (0, Undo()), (0, "8G CAT"))
    for table in (taken_back, undone):
        assert events(recorded(table)) == [">A: ACEINRT 8G CAT +10 10", "#rack2 DEEGIOR"]


def test_a_resignation_is_told_in_the_description():
    table = start()
    play(table, (0, "8G CAT"), (1, Resign()))
    assert read_gcg(write_gcg(recorded(table))).description.endswith("B resigned.")


def test_player_one_is_whoever_moves_first():
    tables = [Table.new("scrabble", ["A", "B", "C"], draw=True, seed=seed) for seed in range(8)]
    table = next(table for table in tables if table.view.turn == 2)
    play(table, (2, "pass"))
    record = read_gcg(write_gcg(recorded(table)))
    assert (record.players, record.steps[0].seat) == (("C", "A", "B"), 0)


def test_what_gcg_cannot_hold_is_refused():
    position = "15/" * 7 + "6CAT6" + "/15" * 7 + " S/ 0/10 0"
    with pytest.raises(BadInput, match="began from a position"):
        write_gcg(recorded(Table.new("scrabble", ["A", "B"], position=position)))
    with pytest.raises(BadInput, match="only Scrabble"):
        recorded(Table.new("scribble", ["A"]))


@pytest.mark.parametrize(
    ("name", "read_back"),
    [
        ("Żółw", "Żółw"),
        ("Zoë 李", "Zoë 李"),
        ("<img src=x onerror=alert(1)>", "<img src=x onerror=alert(1)>"),
        ("=1+1", "=1+1"),
        ("../x", "../x"),
        ("[/]", "[/]"),
        ("a\x1b[2J", "a[2J"),
        ("x\n>x: Q 8H QI +22 22", "x ＞x: Q 8H QI +22 22"),
        ("see #title x", "see ＃title x"),
    ],
)
def test_any_name_or_note_stays_text_and_twins_are_told_apart(name, read_back):
    steps = (Step(1, "pass", ("Q",), 0, 0, "-", note=name),)
    text = write_gcg(Record((name, name), steps, title=name))
    again = read_gcg(text.encode())
    note = read_back.replace(" ", "\n", name.count("\n"))
    assert text.startswith("#character-encoding UTF-8\n")
    assert (again.players, again.title) == ((read_back, f"{read_back} 2"), read_back)
    assert [(step.seat, step.kind, step.note) for step in again.steps] == [(1, "pass", note)]


def test_only_a_well_known_word_list_is_named_in_a_pragma():
    assert "#lexicon NWL23\n" in write_gcg(Record(("A", "B"), lexicon="NWL23"))
    assert write_gcg(Record(("A", "B"), lexicon="ENABLE")).endswith("Word list: ENABLE.\n")


@pytest.mark.parametrize(
    ("header", "name", "checksum"),
    [
        ("#lexicon tilework", "tilework", ""),
        ("#lexicon MYCLUB\n#description The MYCLUB final.", "MYCLUB", ""),
        ("#lexicon my list v1.2\n#note Club night.", "my list v1.2", ""),
        (PLAYED, "club", "0123456789abcdef"),
        (f"{PLAYED} Bo resigned.\n#lexicon other", "other", ""),
        (f"{PLAYED}\n#lexicon CSW21", "CSW21", ""),
        (PLAYED.replace("club", "CSW21"), "CSW21", "0123456789abcdef"),
        ("#description Word list: ours. Round 3.", "", ""),
    ],
)
def test_the_word_list_survives_round_trips_and_nothing_piles_up(header, name, checksum):
    record = read_gcg(f"{header}\n>a: AT 8G AT +4 4\n")
    again = read_gcg(text := write_gcg(record))
    assert (again.lexicon, again.lexicon_checksum) == (name, checksum)
    assert (again.description, write_gcg(again)) == (record.description, text)
    assert ("#lexicon" in text) == (name == "CSW21")


def test_a_pass_after_going_out_is_left_out():
    record = read_gcg(
        ">a: AT 8G AT +4 4\n>b: - +0 0\n>a: S I8 S +3 7\n>b: Q - +0 0\n>a: (Q) +20 27"
    )
    assert events(record)[-2:] == [">a: S 8G ..S +3 7", ">a:  (Q) +20 27"]
