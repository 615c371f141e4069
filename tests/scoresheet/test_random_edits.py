"""Whatever is typed, the sheet stays sound: it saves, undoes, and exports as it totals."""

from random import Random

import pytest

from tilework import Table, TileworkError, read_record, review_game, write_gcg
from tilework.scoresheet import Scorekeeper, record_of_sheet
from tilework.scoresheet.commands import run

OTHERS = ("pass", "-3", "-E", "off", "bonus 5", "lost", "challenge", "end", "end Q/E", "stop")
OTHERS += ("/remove end", "fine Ann 10", "# a > b: #rack1", "/undo", "/redo", "8H aB", "H8 E. 7 9")


@pytest.mark.parametrize("seed", range(3))
def test_random_corrections_of_a_whole_game(sheet, store, seed):
    random, table = Random(seed), Table.new("scrabble", ["bot:expert"] * 2, seed=seed)
    table.play_computers()
    turns = [step for step in table.record().steps if step.is_turn]
    racks = (random.choice([step.rack, (), step.rack[2:]]) for step in turns)
    typed = [f"{''.join(rack)} {step.move}" for rack, step in zip(racks, turns, strict=True)]
    keeper = sheet(*typed, rules=random.choice(["home", "tournament"]))
    for _ in range(60):
        number = random.randint(len(turns) - 6, len(turns) + 1)
        line = random.choice([random.choice(OTHERS), random.choice(typed[-7:])])
        prefix = random.choice(["", "", f"/edit {number} ", f"/insert {number} "])
        line, before = random.choice([prefix + line] * 5 + [f"/remove {number}"]), keeper.sheet
        try:
            run(keeper, line)
        except TileworkError:
            assert keeper.sheet == before
            continue
        assert Scorekeeper(store, keeper.id).tally == keeper.tally
        if not keeper.tally.misfits:
            record = record_of_sheet(keeper.tally)
            assert read_record(write_gcg(record)).totals == keeper.tally.totals
        elif line.startswith(("/edit", "/insert", "/remove")) and keeper.sheet != before:
            keeper.undo()
            assert keeper.sheet == before
    while keeper.tally.misfits:
        keeper.undo()
    assert review_game(record_of_sheet(keeper.tally), seconds=0, threads=1).turns
