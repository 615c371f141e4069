"""One set of scenarios, run through every front that offers what each is about."""

from importlib import import_module

import pytest

from tests.tables import scrabble, scribble
from tests.waiting import eventually
from tilework.table import Table
from tilework.words import define

MODULES = ("app", "plain", "server", "teletext", "spectrum")
FRONTS = {name: import_module(f"tests.scenarios.{name}").FRONT for name in MODULES}
ANN, BOB, CY = "CATSHIE", "DOGRUNZ", "BEEFLOW"
HANDS = ("CATSE", "DOGSE", "BEEFS")


def through(game, *features):
    able = [n for n, f in FRONTS.items() if game in f.games and f.features.issuperset(features)]
    return pytest.mark.parametrize("front", able, indirect=True)


@pytest.fixture
def front(request, store):
    front = FRONTS[request.param](store)
    yield front
    front.close()


def saved(table):
    """The game as it is on disk, which is where every front's input must end up."""
    table.refresh()
    return table.view


def last_turn(table, kind):
    eventually(lambda: kind in [turn.kind for turn in saved(table).history], lambda: str(table))
    return next(turn for turn in reversed(table.view.history) if turn.kind == kind)


def shows_meaning(front, word):
    return " ".join(str(define(word)).split()[:4]) in " ".join(front.text().split())


@through("scrabble")
def test_only_the_rack_of_the_person_on_turn_is_shown(front, store):
    front.open(scrabble(ANN, BOB, store=store))
    assert not front.shows_rack(BOB)
    front.uncover()
    assert (front.shows_rack(ANN), front.shows_rack(BOB)) == (True, False)
    front.move("pass")
    assert not front.shows_rack(ANN)
    front.uncover()
    assert (front.shows_rack(ANN), front.shows_rack(BOB)) == (False, True)


@through("scrabble", "cover")
def test_a_rack_waits_to_be_uncovered(front, store):
    front.open(scrabble(ANN, BOB, store=store))
    assert not front.shows_rack(ANN)
    front.uncover()
    front.move("pass")
    assert not front.shows_rack(BOB)


@through("scrabble")
def test_someone_alone_with_a_computer_sees_their_own_rack_at_once(front, store):
    front.open(scrabble(ANN, BOB, players=["Ann", "bot:beginner"], store=store))
    assert (front.shows_rack(ANN), front.shows_rack(BOB)) == (True, False)


@through("scrabble")
def test_a_challenge_is_put_down_to_whoever_made_it(front, store):
    table = scrabble(ANN, BOB, CY, options={"challenge": "double"}, store=store)
    front.open(table)
    front.uncover()
    front.move("8G CAT")
    assert front.dispute("Cy") == ["Bob", "Cy"]
    assert last_turn(table, "challenge").seat == 2


@through("scrabble")
def test_a_challenger_who_pays_by_the_word_chooses_the_words(front, store):
    table = scrabble(ANN, "DOGRUNS", options={"challenge": "5pt-word"}, store=store)
    table.seat("Ann").act("8G CAT")
    table.seat("Bob").act("9H SO")
    front.open(table)
    front.challenge({"SO": False, "AS": True, "TO": True})
    assert last_turn(table, "bonus").score == 10
    assert last_turn(table, "challenge").text == "Ann challenged AS and TO, but they stand."


@through("scrabble")
def test_a_take_back_names_nobody_and_so_asks_no_name(front, store):
    table = scrabble(ANN, BOB, CY, rules="1985", store=store)
    front.open(table)
    front.move("8G CAT")
    assert front.dispute("Cy") == []
    assert last_turn(table, "withdrawn").seat == table.view.mover == 0


@through("scrabble")
def test_one_answer_accepts_a_play_for_everyone_at_the_screen(front, store):
    table = scrabble(ANN, BOB, CY, rules="1985", store=store)
    front.open(table)
    front.move("8G CAT")
    front.accept()
    assert (saved(table).mover, table.view.scores) == (1, (10, 0, 0))


@through("scribble")
def test_one_answer_accepts_a_word_for_everyone_at_the_screen(front, store, monkeypatch):
    table = scribble(*HANDS, rules="listing", store=store, monkeypatch=monkeypatch)
    front.open(table)
    front.move("CAT")
    front.accept()
    assert (last_turn(table, "word").words, table.view.mover) == (("CAT",), 1)


@through("scribble")
def test_an_objection_is_put_down_to_whoever_made_it(front, store, monkeypatch):
    table = scribble(*HANDS, options={"judge": "objection"}, store=store, monkeypatch=monkeypatch)
    front.open(table)
    front.move("CAT")
    assert front.dispute("Cy") == ["Bob", "Cy"]
    assert last_turn(table, "overruled").seat == 2


@through("scribble")
def test_with_one_possible_objector_no_name_is_asked(front, store, monkeypatch):
    options = {"judge": "objection"}
    table = scribble(*HANDS[:2], options=options, store=store, monkeypatch=monkeypatch)
    front.open(table)
    front.move("CAT")
    assert front.dispute("Bob") == []
    assert last_turn(table, "overruled").seat == 1


@through("scrabble", "undo")
@pytest.mark.parametrize(("agree", "turns_left"), [(True, 0), (False, 2)])
def test_an_undo_needs_the_agreement_of_the_others(front, store, agree, turns_left):
    table = scrabble(ANN, BOB, CY, store=store)
    table.seat("Ann").act("8G CAT")
    table.seat("Bob").act("pass")
    front.open(table)
    front.undo("Ann", agree)
    assert len(saved(table).history) == turns_left


@through("scrabble", "resign")
@pytest.mark.parametrize(("racks", "kind"), [((ANN, BOB), "left"), ((ANN, BOB, CY), "replaced")])
def test_a_computer_can_replace_a_resigner_only_if_others_play_on(front, store, racks, kind):
    table = scrabble(*racks, store=store)
    front.open(table)
    front.resign("Bob")
    assert last_turn(table, kind).seat == 1


@through("scrabble", "meanings")
def test_a_meaning_is_shown_only_once_the_word_stands(front, store):
    front.open(scrabble(ANN, BOB, rules="1985", store=store))
    front.move("8G CHASTE")
    assert not shows_meaning(front, "CHASTE")
    front.accept()
    assert shows_meaning(front, "CHASTE")


@through("scrabble")
@pytest.mark.parametrize(
    ("word", "options"), [("SHIT", {"offensive": "allow"}), ("CHASTE", {"hints": False})]
)
def test_no_meaning_is_volunteered_if_offensive_or_against_the_rules(front, store, word, options):
    table = scrabble(ANN, BOB, options=options, store=store)
    front.open(table)
    front.uncover()
    front.move(f"8G {word}")
    assert last_turn(table, "play").words == (word,)
    assert not shows_meaning(front, word)
    front.uncover()
    assert not shows_meaning(front, word)


@through("scrabble")
def test_a_question_left_open_is_asked_again(front, store):
    table = scrabble(ANN, BOB, rules="1985", store=store)
    table.seat("Ann").act("8G CAT")
    front.open(Table.open(store, table.id))
    front.accept()
    assert (saved(table).mover, table.view.scores) == (1, (10, 0))
