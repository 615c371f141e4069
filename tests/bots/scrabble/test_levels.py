from random import Random

import pytest

from tests.tables import scrabble
from tilework import bots
from tilework.games.players import LEVELS, computer
from tilework.games.scrabble import Exchange, Play
from tilework.study.positions import best_move, rank_moves
from tilework.table import Table
from tilework.words import EVERYDAY_TIER, Lexicon, load_lexicon

STATIC_LEVELS = LEVELS[:-1]


def played(players, seed, **details):
    table = Table.new("scrabble", [f"bot:{level}" for level in players], seed=seed, **details)
    table.play_computers()
    return table


def words_made(table):
    return {word for turn in table.view.history for word in turn.words}


def choices(table, level, seeds=30):
    bot = bots.make_bot("scrabble", computer(level), table.lexicon)
    view = table.seat(0).view
    return [bot.choose(view, bots.Budget(Random(seed))) for seed in range(seeds)]


@pytest.mark.parametrize("level", ["beginner", "easy", "casual", "expert:everyday"])
def test_every_word_that_an_everyday_computer_forms_is_an_everyday_one(level):
    tables = [played([level] * 2, seed) for seed in range(4)]
    words = set().union(*map(words_made, tables))
    assert len(words) > 80
    assert [word for word in words if tables[0].lexicon.tier(word) > EVERYDAY_TIER] == []


def test_vocabulary_can_be_set_apart_from_the_level():
    table = played(["casual:full"] * 2, seed=1)
    assert max(map(table.lexicon.tier, words_made(table))) > EVERYDAY_TIER


@pytest.mark.parametrize("rules", ["home", "tournament", "1985"])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_computers_finish_a_game_at_any_table_with_listed_words(rules, seats):
    table = played(STATIC_LEVELS[-seats:], seats, rules=rules)
    assert table.finished
    assert all(word in table.lexicon for word in words_made(table))


@pytest.mark.parametrize("level", STATIC_LEVELS)
def test_a_hopeless_rack_is_exchanged(level):
    actions = choices(scrabble("IIUUVVW", ""), level)
    assert {type(action) for action in actions} == {Exchange}


@pytest.mark.parametrize("level", STATIC_LEVELS)
def test_no_level_passes_with_an_easy_play_at_hand(level):
    actions = choices(scrabble("QSVVW", "Z", plays=["8G CAT"], bag=""), level)
    assert {type(action) for action in actions} == {Play}


def test_a_beginner_seldom_sees_the_bingo_that_an_expert_always_does():
    table = scrabble("AEINRST", "")
    bingos = {
        level: sum(len(play.tiles) == 7 for play in choices(table, level) if play.kind == "play")
        for level in ("beginner", "expert")
    }
    assert bingos["beginner"] < 10
    assert bingos["expert"] == 30


def test_expert_makes_the_move_ranked_first():
    view = scrabble("ADEGORZ", "", plays=["8G CAT"], options={"offensive": "allow"}).seat(0).view
    assert best_move(view).move == rank_moves(view, 1)[0].move


@pytest.mark.parametrize(("setting", "is_offered"), [("avoid", False), ("allow", True)])
def test_computers_and_hints_avoid_offensive_words_at_the_table(setting, is_offered):
    rude = Lexicon.from_words(["QUIZ", "IT"])
    rude = Lexicon("rude", rude.tiles, rude.packed, offensive=frozenset(["QUIZ"]))
    table = scrabble("IQTUZ", "A", lexicon=rude, options={"offensive": setting})
    for action in (choices(table, "expert", 1)[0], table.seat(0).hint().action):
        assert (table.seat(0).preview(action).summary == "QUIZ") == is_offered


def test_a_computer_does_not_make_a_banned_house_word():
    lexicon = load_lexicon().with_house_words([], ["CATS", "SCAT"])
    table = scrabble("S", "Q", plays=["8G CAT"], lexicon=lexicon)
    assert all(table.seat(0).preview(action).legal for action in choices(table, "expert", 1))


def test_casual_does_not_fish_for_a_bingo():
    table = scrabble("AEINSTU", "", plays=["8H NOISE"])
    assert min(len(action.tiles) for action in choices(table, "casual")) >= 3


def test_levels_keep_their_order_on_a_list_that_marks_no_everyday_words():
    words = Lexicon.from_words(["RETAINS", "RAIN", "STAIN", "TEAR", "AT"])
    table = scrabble("AEINRST", "", lexicon=words)
    bingos = [
        sum(len(action.tiles) == 7 for action in choices(table, level, 300))
        for level in ("beginner", "easy", "casual", "club")
    ]
    assert bingos == sorted(set(bingos))
