import pytest

from tilework import Refused, Stale, StorageError, Table, read_record, write_gcg
from tilework.games.scrabble import Placed
from tilework.scoresheet import Scorekeeper, lines, record_of_sheet, sheet_of_record
from tilework.scoresheet.commands import run
from tilework.scoresheet.sheet import read_sheet, write_sheet
from tilework.scoresheet.tally import tally
from tilework.store.sheets import VERSIONS_KEPT

OPENING = ("8G CAT", "H7 BAD # a note", "8G CATS", "J8 SOW")


def problems(keeper):
    return {row.number: row.problem for row in keeper.tally.misfits}


@pytest.fixture(scope="module", params=[2, 3])
def played(request):
    table = Table.new("scrabble", ["bot:expert"] * request.param, seed=4)
    table.play_computers()
    return table.record()


def typed_in(sheet, record):
    turns = (step for step in record.steps if step.is_turn)
    typed = [f"{''.join(step.rack)} {step.move}" for step in turns]
    return sheet(*typed, players=",".join(record.players))


def test_a_whole_game_typed_in_has_the_scores_that_the_rules_gave(sheet, played):
    keeper = typed_in(sheet, played)
    if len(played.players) > 2:
        assert keeper.tally.awaits_racks
        left = {step.seat: "".join(step.tiles) for step in played.steps if step.kind == "rack"}
        run(keeper, "end " + "/".join(left.get(seat, "") for seat in range(3)))
    assert record_of_sheet(keeper.tally).steps == played.steps
    assert not any(row.warnings for row in keeper.tally.rows)


def test_an_ending_that_follows_from_the_board_follows_its_corrections(sheet):
    table = Table.new("scrabble", ["bot:expert"] * 2, seed=4)
    table.play_computers()
    keeper = typed_in(sheet, table.record())
    finished, last = keeper.sheet, len(keeper.sheet.turns)
    line = lines.write_turn(keeper.tally, last)
    run(keeper, "off")
    assert (finished.is_over, keeper.sheet.is_over) == (True, False)
    run(keeper, f"/edit {last} {line} stands")
    assert keeper.sheet == finished


def test_a_correction_keeps_later_turns_and_marks_those_that_no_longer_fit(sheet):
    keeper = sheet(*OPENING)
    run(keeper, "/edit 1 8G COT")
    assert problems(keeper) == {2: "H8 holds O, not A.", 3: "H8 holds O, not A."}
    with pytest.raises(Refused, match=r"Turn 2, H7 B\(A\)D, does not fit"):
        record_of_sheet(keeper.tally)
    run(keeper, "/edit 2 H7 BOD")
    run(keeper, "/edit 3 8G COTS")
    assert (problems(keeper), keeper.sheet.turns[1].note) == ({}, "a note")
    assert keeper.tally.totals == sheet(*OPENING).tally.totals


@pytest.mark.parametrize(
    ("edit", "number", "cause"),
    [
        ("/edit 1 8F SCAT", 3, "It would now spell SCATS, not CATS."),
        ("/edit 1 8G CATS", 3, "J8 already holds a tile."),
        ("/edit 1 pass", 2, "There is no tile on H8 to play through."),
        ("/remove 3", 3, "There is no tile on J8 to play through."),
    ],
)
def test_no_later_turn_is_quietly_read_another_way(sheet, edit, number, cause):
    assert problems(sheet(*OPENING, edit))[number] == cause


def test_a_blank_put_in_earlier_rescores_later_turns_and_marks_a_third(sheet):
    keeper = sheet("8G CAT", "8G CATS", "J8 SoW", "/edit 1 8G cAT")
    assert (keeper.tally.rows[1].step.score, problems(keeper)) == (3, {})
    run(keeper, "/edit 1 8G caT")
    assert list(problems(keeper)) == [3]


def test_adding_a_rack_keeps_the_challenge_that_was_entered_on_its_own_line(sheet):
    keeper = sheet("8G CAT", "8G CATX", "off", "H7 BAD", "+5")
    for line in ("/edit 2 ABCDEFX 8G CATX", "/edit 3 BDEIRST H7 BAD"):
        run(keeper, line)
    assert keeper.tally.totals == (21, 0)


def test_a_forgotten_turn_put_in_gives_the_later_ones_to_their_players(sheet):
    keeper = sheet("8G CAT", "8G CATS", "/insert 2 -3")
    assert keeper.tally.totals == (16, 0)


def test_each_turn_is_offered_as_a_line_that_changes_nothing(sheet):
    typed = (
        "?? 8G qi",
        "off",
        "AC 8G CAT 12 13 bonus 5",
        "lost",
        "?BD H7 BAd",
        "-UV",
        "-3",
        "pass",
    )
    keeper = sheet(*typed)
    before = keeper.tally.rows
    for number in range(1, 8):
        keeper.put(lines.write_turn(keeper.tally, number), number, replacing=True)
    assert keeper.tally.rows == before


def test_undo_and_redo_survive_a_restart_and_a_new_change_ends_the_redo(sheet, store):
    keeper = sheet(*OPENING)
    whole = keeper.sheet
    run(keeper, "/remove 2")
    reopened = Scorekeeper(store, keeper.id)
    reopened.undo()
    assert reopened.sheet == whole
    reopened.undo()
    reopened.redo()
    assert (reopened.sheet, store.games()[0].turns) == (whole, 4)
    run(reopened, "pass")
    with pytest.raises(Refused, match="nothing to redo"):
        reopened.redo()


def test_only_so_many_versions_are_kept(sheet):
    keeper = sheet("pass", *(f"/note 1 {n}" for n in range(VERSIONS_KEPT + 5)))
    for _ in range(VERSIONS_KEPT):
        keeper.undo()
    assert (keeper.status().can_undo, keeper.sheet.turns[0].note) == (False, "4")


def test_of_two_programs_one_wins_and_the_other_catches_up(sheet, store):
    first = sheet("8G CAT")
    second = Scorekeeper(store, first.id)
    run(first, "H7 BAD")
    with pytest.raises(Stale):
        run(second, "8G CATS")
    assert second.sheet == first.sheet


def test_a_damaged_sheet_says_so_and_hides_no_other_game(sheet, store):
    keeper = sheet("8G CAT")
    with store._database.transaction() as connection:
        connection.execute("UPDATE sheets SET sheet = '{\"players\": 3}'")
    with pytest.raises(StorageError, match="damaged"):
        Scorekeeper(store, keeper.id)
    assert len(store.games()) == 1


def test_a_table_never_opens_a_sheet(sheet, store):
    table = Table.new("scrabble", "Ann,Bo", store=store)
    keeper = sheet("8G CAT")
    assert (Table.open(store).id, store.summary().id) == (table.id, keeper.id)


def test_every_published_game_opens_for_editing_and_exports_as_it_came(shared):
    files = sorted((shared / "reference" / "gcg").glob("*.gcg"))
    marked = []
    for file in files:
        record = read_record(file.read_bytes())
        opened = tally(read_sheet(write_sheet(sheet_of_record(record))))
        assert opened.totals == record.totals, file.name
        if opened.misfits:
            marked.append(file.name)
        else:
            assert write_gcg(record_of_sheet(opened)) == write_gcg(record), file.name
    assert len(files) > 100
    assert marked == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("ACEGOST 8G CAT bonus 5", "ACEGOST 8G COG bonus 5"),
        ("ACT 8G CAT off", "8G COG off"),
        ("-3", "8G COG"),
    ],
)
def test_a_tapped_correction_keeps_the_rack_and_the_challenge(sheet, old, new):
    tiles = [Placed(7, 6 + n, tile) for n, tile in enumerate("COG")]
    assert lines.write_tapped(sheet(old).tally, tiles, 1, replacing=True) == new
