import pytest

from tilework import BadInput, Refused, TileworkError
from tilework.games.scrabble import Placed
from tilework.scoresheet import Scorekeeper, lines, wording
from tilework.scoresheet.commands import run


def steps(keeper):
    return [(row.step.seat, row.step.kind, row.step.score) for row in keeper.tally.rows]


def test_plays_are_scored_with_no_racks_and_each_is_saved_at_once(sheet, store):
    keeper = sheet("8g cat", "H7 BAD", players="Ann,Bo,Cy")
    tally = Scorekeeper(store, keeper.id).tally
    assert (tally.totals, tally.now.seat, tally.now.replay.bag_size) == ((10, 6, 0), 2, 74)
    assert (len(tally.unseen), tally.unseen.count("A")) == (95, 8)
    assert [turn.rack for turn in tally.sheet.turns] == [(), ()]


@pytest.mark.parametrize(
    ("line", "rack", "move", "score"),
    [
        ("8G CaT", "", "8G CaT", 8),
        ("8g cat", "", "8G CAT", 10),
        ("aceinst 8g antics", "ACEINST", "8G ANTICS", 18),
        ("?CEINST 8G CAT", "?CEINST", "8G CaT", 8),
        ("*CT 8G CaT", "?CT", "8G CaT", 8),
        ("?E 8G CAT", "?E", "8G CAT", 10),
        ("AC___ 8G CAT", "AC", "8G CAT", 10),
        ("END 8G END", "DEN", "8G END", 8),
        ("SWAP H8 WASP", "APSW", "H8 WASP", 18),
        ("  8G   CAT  +10 10 ", "", "8G CAT", 10),
        ("Ann 8g cat", "", "8G CAT", 10),
        ("ann: QU 8g cat", "QU", "8G CAT", 10),
        ("-uuv", "", "-UUV", 0),
        ("\N{EN DASH}3", "", "-3", 0),
        ("exchange 3", "", "-3", 0),
        ("exchange pass", "", "-APSS", 0),
        ("AEUUVVW -UV", "AEUUVVW", "-UV", 0),
        ("PASS", "", "-", 0),
        ("QV pass", "QV", "-", 0),
        ("QV -", "QV", "-", 0),
    ],
)
def test_a_line_is_read_as_it_was_meant(sheet, line, rack, move, score):
    (row,) = sheet(line).tally.rows
    assert ("".join(row.written_rack), row.step.move, row.step.score) == (rack, move, score)
    assert not row.warnings


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("H7 bAd", "only 2 blanks, and 1 is on the board"),
        ("?B H7 BAD", r"With a blank for D, write H7 B\(A\)d"),
        ("Ann H7 BAD", "Turn 2 is Bo's"),
        ("BDEIOUV H7 Bad", "lacks 1 blank. In a word of mixed case"),
        ("BAD H7 6", "is not a turn"),
        ("H7 ZAZ", "only 1 Z tile"),
        ("??BD H7 BAD", "only 2 blanks"),
        ("H7 BOD", "H8 holds A, not O"),
        ("1A DOG", "must join"),
        ("H7 BADMOUTHED", "runs off the board"),
        ("H6 CHAMELEONS", "uses 9 tiles"),
        ("EEIIOOU H7 BAD", "The rack EEIIOOU lacks B and D"),
        ("ABCDEFGH H7 BAD", "has 8 tiles"),
        ("H7 B?D", "H8 holds A"),
        ("H7 ?AD", "Choose a letter for the blank"),
        ("-8", "1 to 7 tiles"),
        ("pass 12", "Only a play scores"),
        ("H7 BAD twelve", "is not a turn"),
        ("H7 BAD 6 6 6", "is not a turn"),
        ("/edit 2 pass", "no turn 2"),
        ("/edit pass", "turn's number"),
        ("/remove 1 2", "turn's number"),
        ("/frobnicate", "no command"),
        ("fine Cy 10", 'no player "Cy"'),
        ("end", "Give the tiles left to Ann and Bo"),
        ("end ZZ", "only 1 Z tile"),
        ("H7 " + "A" * 300, "longer than 200"),
    ],
)
def test_an_impossible_entry_names_its_cause_and_changes_nothing(sheet, line, cause):
    keeper = sheet("8G cAT")
    before = keeper.status()
    with pytest.raises(TileworkError, match=cause):
        run(keeper, line)
    assert keeper.status() == before


def test_the_reply_says_what_was_read_as_a_rack_or_a_blank(sheet):
    assert run(sheet(), "QU 8G Cat 6 +5") == [
        "1. Ann: 8G Cat with blanks for A and T from QU, 6. Total 6.",
        "Ann: challenge bonus, +5. Total 11.",
    ]


def test_a_wrong_score_and_a_wrong_total_are_kept_beside_the_true_ones(sheet):
    keeper = sheet("8G CAT 12", "pass")
    said = run(keeper, "8G CATS 6 28")
    assert (keeper.tally.totals, keeper.tally.true_totals) == ((28, 0), (16, 0))
    assert keeper.tally.rows[0].step.true_score == 10
    assert "The total is written as 28, but comes to 18." in said


def test_words_are_checked_only_when_the_table_asks(sheet):
    keeper = sheet("8G CTA")
    assert "CTA" not in " ".join(run(keeper, "/check on"))
    with pytest.raises(Refused, match="CTAS is not in the word list"):
        run(keeper, "8G CTAS")
    run(keeper, "8G CTAS off")
    assert keeper.tally.totals == (10, 0)
    assert sheet(challenge="void").sheet.checks_words


@pytest.mark.parametrize(
    ("rule", "after"),
    [
        ("single", []),
        ("double", [(0, "pass", 0)]),
        ("5pt", [(1, "bonus", 5)]),
        ("5pt-word", [(1, "bonus", 15)]),
    ],
)
def test_a_failed_challenge_costs_what_the_rules_say(sheet, rule, after):
    assert steps(sheet("8G CAT", "9H HO", "challenge", challenge=rule))[2:] == after


def test_a_challenge_takes_a_phony_off_without_saying_which_word(sheet):
    keeper = sheet("8G CAT", "9H HV")
    verdict = run(keeper, "challenge")[0]
    assert verdict.startswith("A play of HV, AH and TV is not acceptable")
    assert (keeper.tally.totals, len(keeper.tally.board.tiles())) == ((10, 0), 3)
    with pytest.raises(Refused, match="challenged already"):
        run(keeper, "challenge")


def test_a_challenge_can_be_written_as_it_was_decided_whatever_the_list_says(sheet):
    keeper = sheet("8G CAT", "off # wrongly", "8G CTA", "+5", "lost", "8G CTAS bonus 10")
    assert steps(keeper) == [
        (0, "play", 10),
        (0, "withdrawn", -10),
        (1, "play", 10),
        (1, "bonus", 5),
        (0, "pass", 0),
        (1, "play", 6),
        (1, "bonus", 10),
    ]


def test_a_rack_that_lacks_what_was_kept_is_queried_but_stands(sheet):
    keeper = sheet("ACQTUVW 8G CAT", "pass")
    assert "Ann kept Q last turn, which this rack lacks." in run(keeper, "AEIOUVW -UV")


@pytest.mark.parametrize(
    ("players", "rules", "line", "totals"),
    [
        ("Ann,Bo", "home", "end qv", (24, -14)),
        ("Ann,Bo", "tournament", "end QV", (38, 0)),
        ("Ann,Bo", "home", "end QV/", (-4, 14)),
        ("Ann,Bo", "tournament", "end Q / V?", (0, -4)),
        ("Ann,Bo,Cy", "tournament", "end /QV/AE", (26, -14, -2)),
        ("Ann,Bo", "home", "stop", (10, 0)),
    ],
)
def test_the_ending_is_settled_from_the_tiles_left(sheet, store, players, rules, line, totals):
    keeper = sheet("8G CAT", line, players=players, rules=rules)
    (listed,) = store.games()
    assert (listed.scores, listed.finished, listed.is_scoresheet) == (totals, True, True)
    with pytest.raises(Refused, match="The game is over"):
        run(keeper, "pass")
    run(keeper, "/remove end")
    assert (keeper.tally.totals[0], store.games()[0].finished) == (10, False)


def test_scoreless_turns_ask_for_the_racks(sheet):
    assert "Nobody has scored for 4 turns" in wording.prompt(sheet(*["pass"] * 4).tally)


def test_the_clock_runs_only_once_started_and_fines_at_the_end(sheet, store, clock):
    keeper = sheet(clock=1)
    clock.seconds += 500
    run(keeper, "/clock")
    clock.seconds += 130
    run(keeper, "8G CAT")
    clock.seconds += 10
    assert keeper.status()[3:5] == ((-70_000, 50_000), 1)
    assert Scorekeeper(store, keeper.id).status()[3:5] == ((-70_000, 50_000), None)
    assert Scorekeeper(store, keeper.id).put("pass")[-1] == "The clock is stopped."
    keeper.status()
    keeper.undo()
    run(keeper, "end A")
    assert (keeper.tally.totals, keeper.status().running) == ((10 + 1 - 20, -1), None)
    run(keeper, "fine ann 0")
    assert keeper.tally.totals == (11, -1)


def test_tapped_tiles_make_a_line_that_lays_exactly_those(sheet):
    keeper = sheet()
    for faces, rack in [("qi", ""), ("QI", "?Q"), ("Qi", ""), ("QI", "")]:
        tiles = tuple(Placed(7, 7 + at, face) for at, face in enumerate(faces))
        line = lines.write_tiles(tiles, rack, keeper.tally.board, keeper.sheet.tile_set)
        assert keeper.preview(line).step.placed == tiles


def test_a_sheet_seats_two_to_four_people(sheet):
    assert sheet(players="bot,bot").sheet.players == ("bot", "bot 2")
    with pytest.raises(BadInput, match="2 to 4 players, not 1"):
        sheet(players="Ann")
