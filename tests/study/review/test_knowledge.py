"""A turn is judged on what its player knew, no more and no less."""

from collections import Counter
from dataclasses import replace

from tests.study.review.games import SHORT_GAME, play, quick_review
from tests.tables import move, scrabble
from tilework.analysis.scrabble.inference import last_turns
from tilework.engine import LastTurn
from tilework.formats.record_file import read_record
from tilework.games.actions import Resign
from tilework.games.players import Player
from tilework.games.scrabble.board import rack_tiles
from tilework.games.scrabble.options import PRESETS
from tilework.study.review.scrabble.turn_contexts import turn_contexts
from tilework.table import Table


def contexts_of(record, preset="tournament"):
    return turn_contexts(record, tuple(map(Player, record.players)), PRESETS[preset], pending=True)


def test_an_opponents_hidden_tiles_and_later_draws_change_nothing():
    opening = "".join(SHORT_GAME.splitlines(keepends=True)[:5])
    other = opening.replace("DGOOQUZ", "??DGOSS") + ">bo: ??ESSTX - +0 9\n"
    first, second = (quick_review(game).to_json()["turns"] for game in (opening, other))
    assert first[0] == second[0]
    assert first[2] == second[2]
    assert first[1] != second[1]


def test_a_withdrawn_play_shows_its_tiles_until_they_are_played_or_exchanged():
    game = SHORT_GAME + ">bo: EOQUVYZ 7G V. +5 14\n>ann: ABCDEFG - +0 21\n"
    game += ">bo: AEOQUYZ -A +0 14\n>ann: ABCDEFG - +0 21\n"
    seen_by_ann = ["".join(sorted(m.known[1])) for m in contexts_of(read_record(game))[::2]]
    assert seen_by_ann == ["", "", "QV", "Q", ""]


def test_racks_are_inferred_from_the_same_turns_as_in_live_play():
    table = scrabble("ACTEEIO", "IIUUVVW", "AOEELNR", "BDFGHJK")
    live = []
    for text in "8H CAT", "-UVW", "J7 A(T)E", "-", "-E", "-":
        live.append(last_turns(table.seat(table.view.turn).view))
        move(table, text)
    contexts = contexts_of(table.record())[: len(live)]
    assert [last_turns(context.view) for context in contexts] == live
    assert list(map(len, live)) == [0, 1, 2, 3, 2, 2]


def test_a_records_turn_is_evidence_at_its_true_score_unless_it_was_withdrawn():
    game = "#player1 ann Ann\n#player2 bo Bo\n>ann: ACT 8H CAT +99 99\n>bo: -3 +0 0\n"
    game += ">ann: QV 9I QV +30 129\n>ann: QV -- -30 99\n>bo: ABCDEFG - +0 0\n"
    assert [last_turns(context.view) for context in contexts_of(read_record(game))] == [
        (),
        (LastTurn(0, (112, 113, 114), 10),),
        (LastTurn(0, exchanged=3),),
        (),
    ]


def test_open_racks_are_known():
    table = scrabble("AEINRST", "DGOOQUZ", options={"racks": "open"})
    move(table, "8G TAR", "H7 GAD")
    first, second, _ = contexts_of(table.record(), "1985")
    assert first.known == ((), tuple("DGOOQUZ"))
    assert second.known == (table.seat(0).view.rack, ())


def test_every_turn_is_seen_as_it_was_at_the_table_even_after_someone_leaves():
    table = Table.new("scrabble", ["Ann", "Bob", "Cy", "Di"], seed=2, draw=True)
    seen = []
    while not table.finished:
        if table.view.turns == 6 and not table.view.left:
            table.seat(table.view.mover).act(Resign())
        seen.append(table.seat(table.view.mover).view)
        play(table, table.view.turns + 1, "expert")

    def facts(view):
        seats = view.after(view.turn)
        others = [(view.name(at), view.scores[at], view.rack_sizes[at]) for at in seats]
        return view.board, view.rack, view.unseen, view.bag_size, others

    views = [context.view for context in contexts_of(table.record())]
    # A record does not say when a player left, so the turn before may count them as gone.
    del seen[5], views[5]
    assert list(map(facts, views)) == list(map(facts, seen))


def test_a_partial_rack_is_completed_only_where_the_ending_proves_it():
    record = play(Table.new("scrabble", ["Ann", "Bob"], seed=2)).record()
    # Like many records, this one gives only the tiles that each turn played.
    steps = tuple(replace(step, rack=tuple(rack_tiles(step.placed))) for step in record.steps)
    deduced = 0
    for partial, whole in zip(
        contexts_of(replace(record, steps=steps)), contexts_of(record), strict=True
    ):
        if whole.view.bag_size:
            assert partial.view.rack == partial.step.rack
            assert partial.is_partial == (len(partial.step.rack) < 7)
        else:
            assert Counter(partial.view.rack) == Counter(whole.view.rack)
            deduced += len(partial.step.rack) < len(whole.view.rack)
    assert deduced


def test_the_review_of_an_unfinished_game_does_not_show_the_next_players_rack():
    table = scrabble("AEINRST", "DGOOQUZ")
    move(table, "8G TAR")
    assert [turn.rack for turn in quick_review(table).turns] == ["AEINRST"]
