"""Challenges, take-backs, exchanges and the draw for order."""

import pytest

from tests.tables import accept, move, rack, scrabble
from tilework.errors import Refused
from tilework.games.actions import Accept, Object
from tilework.games.setup import draw_latest, draw_nearest
from tilework.table import Table
from tilework.words import ENGLISH


def challenged(rule, *racks, **details):
    return scrabble(*racks or ("ACEINST", "DEGOORS"), options={"challenge": rule}, **details)


@pytest.mark.parametrize(
    ("rule", "scores", "mover"),
    [("single", (10, 0), 1), ("double", (10, 0), 0), ("5pt", (15, 0), 1), ("10pt", (20, 0), 1)],
)
def test_a_wrong_challenge_costs_what_its_rule_says(rule, scores, mover):
    table = challenged(rule)
    move(table, "8G CAT", "challenge")
    assert (table.view.scores, table.view.mover, table.view.question) == (scores, mover, None)


@pytest.mark.parametrize("rule", ["single", "double", "5pt", "10pt", "5pt-word"])
def test_a_good_challenge_restores_the_tiles_and_spends_the_turn(rule):
    table = challenged(rule)
    bag = table.view.bag_size
    move(table, "8G CTA", "challenge")
    view = table.view
    assert view.board.is_empty
    assert (rack(table, 0), view.bag_size, view.scores, view.mover) == ("ACEINST", bag, (0, 0), 1)
    assert (view.stall.scoreless, view.last_play) == (1, ())


@pytest.mark.parametrize(
    ("rule", "typed", "bonus", "text"),
    [
        ("5pt-word", "challenge", 15, "Ann challenged SO, AS and TO, but they stand."),
        ("5pt-word", "challenge to, as to", 10, "Ann challenged TO and AS, but they stand."),
        ("5pt-word", "challenge TO", 5, "Ann challenged TO, but it stands."),
        ("5pt", "challenge", 5, "Ann challenged SO, but it stands."),
        ("5pt", "challenge TO AS", 5, "Ann challenged TO and AS, but they stand."),
    ],
)
def test_only_the_rule_by_word_pays_for_each_word_challenged(rule, typed, bonus, text, store):
    table = challenged(rule, store=store)
    move(table, "8G CAT", "9H SO")
    before = table.view.scores[1]
    assert table.view.dispute_choices == (("SO", "AS", "TO") if rule == "5pt-word" else ())
    move(table, typed)
    view = Table.open(store, table.id).view
    assert (view.scores[1] - before, view.history[-2].text) == (bonus, text)


@pytest.mark.parametrize(("named", "stands"), [("GO TO", True), ("GO", True), ("TO CG", False)])
def test_a_bad_word_stands_unless_it_is_among_those_challenged(named, stands):
    table = challenged("5pt-word", "ACEINTT", "DEGOORS")
    move(table, "8G CT", "9G GO", f"challenge {named}")
    assert bool(table.view.board[8, 6]) == stands
    assert (table.view.history[-1].kind == "bonus") == stands


def test_a_challenge_may_name_only_words_that_the_play_formed():
    table = challenged("5pt-word")
    move(table, "8G CAT", "9H SO")
    with pytest.raises(Refused, match=r"formed SO, AS and TO, not .CAT"):
        table.seat(0).act("challenge CAT")


def test_an_unchallenged_phony_stands_once_the_next_person_acts():
    table = challenged("double")
    assert table.seat(0).preview("8G CTA").legal
    move(table, "8G CTA", "pass")
    with pytest.raises(Refused, match="no word for Bob to challenge"):
        table.seat(1).act("challenge")
    assert table.view.scores == (10, 0)


def test_a_player_cannot_challenge_their_own_word():
    table = challenged("double")
    move(table, "8G CTA")
    with pytest.raises(Refused, match="no word for Ann"):
        table.seat(0).act("challenge")


def test_a_challenger_who_is_not_next_loses_their_own_next_turn():
    table = challenged("double", "ACEINST", "", "")
    move(table, "8G CAT")
    table.seat(2).act("challenge")
    move(table, "pass")
    assert table.view.mover == 0
    assert table.view.history[-1].text == "Cy lost a turn."


def test_a_computer_challenges_a_phony_at_once():
    table = challenged("double", players=["Ann", "bot:easy"])
    move(table, "8G CTA")
    assert table.view.history[-1].text == "Ann had CTA challenged off by Easy bot."


def test_a_computer_on_turn_waits_until_the_people_accept():
    table = challenged("double", "ACEINST", "", "", players=["Ann", "bot:easy", "Cy"])
    move(table, "8G CAT")
    assert not table.play_computer()
    table.seat("Cy").act(Accept())
    assert table.play_computer()


def test_the_last_play_of_the_game_can_be_challenged_off():
    table = challenged("single", "Z", "Q", plays=["8G CAT"], bag="")
    move(table, "8G CATZ")
    table.seat(1).act("challenge")
    assert (table.finished, rack(table, 0), table.view.mover) == (False, "Z", 1)


def test_in_1985_a_word_is_taken_back_free_before_any_tile_is_drawn():
    table = scrabble("ACEINST", "", rules="1985")
    move(table, "8G CTA")
    assert table.view.open_racks[0] == tuple("EINS")
    table.seat(1).act(Object())
    assert (rack(table, 0), table.view.mover, table.view.turns) == ("ACEINST", 0, 0)
    move(table, "8G CTA")
    accept(table)
    assert (table.view.scores, table.view.rack_sizes) == ((10, 0), (7, 7))


def test_in_1985_the_computer_raises_no_objection_and_never_repeats_a_refused_word():
    table = scrabble("ACEINST", "ADEGORS", rules="1985", players=["Ann", "bot:expert"])
    move(table, "8G CTA")
    assert table.view.question.waiting == (0,)
    accept(table)
    offered = []
    for _ in range(5):
        table.play_computer()
        offered.append(table.view.question.words[0])
        table.seat(0).act(Object())
    assert len(set(offered)) == 5


@pytest.mark.parametrize(("rules", "bag"), [("home", "EEEEEE"), ("1985", "")])
def test_an_exchange_needs_enough_in_the_bag(rules, bag):
    table = scrabble("ACEINST", "Q", bag=bag, rules=rules)
    assert "exchange" not in table.seat(0).view.actions
    with pytest.raises(Refused, match=f"in the bag, and it has {len(bag)}"):
        move(table, "-A")


def test_discards_that_go_back_first_always_refill_the_rack():
    table = scrabble("ACEINST", "Q", bag="ZX", rules="1985")
    move(table, "-ACEINST")
    assert (len(rack(table, 0)), table.view.bag_size) == (7, 2)


def test_discards_that_go_back_afterwards_are_capped_by_the_bag():
    table = scrabble("ACEINST", "Q", bag="ZX", options={"exchange_minimum": 1})
    with pytest.raises(Refused, match="only 2 tiles"):
        move(table, "-ACE")
    move(table, "-AC")
    assert rack(table, 0) == "EINSTXZ"


def drawing(*rounds):
    tiles = iter(rounds)
    return lambda _count: next(tiles)


def test_nearest_a_starts_a_blank_is_best_and_only_ties_redraw():
    assert draw_nearest(3, drawing("BA?"), ENGLISH.faces).order == (2, 0, 1)
    assert draw_nearest(3, drawing("CZC", "TE"), ENGLISH.faces).order == (2, 0, 1)


def test_in_1985_the_latest_letter_leads_and_any_tie_redraws_all():
    assert draw_latest(4, drawing("ZBBA", "A?ZM"), ENGLISH.faces).order == (2, 3, 0, 1)


@pytest.mark.parametrize("rules", ["home", "1985"])
def test_a_draw_for_order_loses_no_tile(rules):
    tables = [Table.new("scrabble", "A,B,C,D", rules=rules, draw=True, seed=n) for n in range(60)]
    assert {table.view.bag_size for table in tables} == {72}
    assert {table.view.mover for table in tables} == {0, 1, 2, 3}
    assert any(len(table.view.order_draw) > 1 for table in tables)


def test_a_table_can_ban_offensive_words():
    assert scrabble("HIST", "").seat(0).preview("8G SHIT").legal
    table = scrabble("HIST", "", options={"offensive": "ban"})
    assert "offensive" in table.seat(0).preview("8G SHIT").problem
