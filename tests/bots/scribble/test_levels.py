"""Every level plays whole, legal games: `play` raises if the rules refuse an action."""

from random import Random

import pytest

from tests.bots.scribble.games import make_bot, play, position
from tilework.bots import Budget
from tilework.bots.scribble import hint
from tilework.games.players import LEVELS
from tilework.games.scribble import Discard, Shuffle, Take, Word
from tilework.words import EVERYDAY_TIER, Lexicon

NO_VOWELS = "A0,E0,I0,O0,U0,Y0,*0"


def choose(level, lexicon, view):
    return make_bot(level, lexicon).choose(view, Budget(Random(0), seconds=600))


def finish(levels, lexicon, seed=0, **options):
    """The final view, and the words made."""
    turns = list(play([make_bot(level, lexicon) for level in levels], lexicon, seed, **options))
    return turns[-1][0], [action.word for _, action in turns if isinstance(action, Word)]


@pytest.mark.parametrize("seats", range(1, 7))
def test_any_number_of_seats_race_to_the_target(lexicon, seats):
    rules = ("book", "listing")[seats % 2]

    view, _ = finish(LEVELS[::-1][:seats], lexicon, seed=seats, rules=rules, target=100)

    assert view.ending.reason == "target"


@pytest.mark.parametrize(
    "options",
    [
        {"target": 1},
        {"penalty": 0, "shuffles": 0},
        {"penalty": 100},
        {"length_bonus": "none", "target": 30},
        {"length_bonus": "999,0,0,0,0,0,0,0,0,0,0", "target": 2000},
        {"mix": "*999", "joker": "letter"},
        {"mix": "Q30,Z30,*0", "values": "E999"},
    ],
    ids=str,
)
def test_unusual_options_are_still_played_to_win(lexicon, options):
    view, _ = finish(["champion", "easy"], lexicon, **{"target": 60, **options})

    assert view.ending.reason == "target"


@pytest.mark.parametrize("words", [[], ["CAT"], ["UNCOPYRIGHTABLE"]], ids=str)
def test_a_game_in_which_no_word_can_be_made_stalls(words):
    lexicon = Lexicon.from_words(words)

    view, made = finish(["champion", "beginner"], lexicon, mix=NO_VOWELS, idle_rounds=15)

    assert (view.ending.reason, made) == ("stalled", [])


@pytest.mark.parametrize("level", ["beginner", "easy", "casual"])
def test_gentle_levels_make_only_everyday_words(lexicon, level):
    _, words = finish([level, level], lexicon, target=400)

    assert len(words) > 8
    assert [word for word in words if lexicon.tier(word) > EVERYDAY_TIER] == []


def test_each_level_needs_fewer_turns_than_the_one_two_below(lexicon):
    turns = [
        sum(finish([level], lexicon, seed)[0].turns for seed in range(2))
        for level in ("beginner", "casual", "expert")
    ]

    assert turns[0] > turns[1] > turns[2]


def test_a_seed_repeats_a_game(lexicon):
    first, again = (finish(["beginner", "champion"], lexicon, target=60)[0] for _ in range(2))

    assert first.history == again.history


@pytest.mark.parametrize("level", LEVELS)
def test_a_winning_word_is_never_missed(lexicon, level):
    view = position(lexicon, "ROTCELLOC AB", "EEIIAAS", scores=(130, 190))

    assert choose(level, lexicon, view) == Word("COLLECTOR")


@pytest.mark.parametrize("level", ["beginner", "expert", "champion"])
def test_offensive_and_banned_words_are_avoided(lexicon, level):
    def action(words, hand, **options):
        return choose(level, words, position(words, hand, "VVVVVVV", scores=(180,), **options))

    assert action(lexicon, "FUCK", offensive="allow") == Word("FUCK") or level == "beginner"
    assert action(lexicon, "FUCK") != Word("FUCK")
    assert action(lexicon, "JUMP") == Word("JUMP")
    assert action(lexicon.with_house_words([], ["jump"]), "JUMP") != Word("JUMP")


def test_a_house_word_is_played_by_a_level_that_knows_the_whole_list(lexicon):
    house = lexicon.with_house_words(["jxkv"], [])

    assert choose("expert", house, position(house, "VKXJ", "V" * 7, (170,))) == Word("JXKV")


def test_a_full_hand_with_no_word_discards_what_is_in_the_way():
    lexicon = Lexicon.from_words(["ABBREVIATION"])
    view = position(lexicon, "ABBREVIATIOX", "NCCCCCC")

    assert choose("expert", lexicon, view) == Discard("X")


def test_a_useless_pool_is_shuffled_only_while_shuffles_last(lexicon):
    def action(shuffles):
        return choose("expert", lexicon, position(lexicon, "STRNGTHC", "V" * 7, shuffles=shuffles))

    assert (action(1), action(0)) == (Shuffle(), Take("V"))


@pytest.mark.parametrize("level", ["beginner", "champion"])
def test_the_leader_lets_a_game_stall_and_the_other_keeps_it_going(lexicon, level):
    def action(scores):
        return choose(level, lexicon, position(lexicon, "CAT AB", "EEIIAAS", scores, idle=99))

    assert not isinstance(action((50, 10)), Word)
    assert isinstance(action((10, 50)), Word)


def test_a_hint_reveals_its_word_in_steps(lexicon):
    given = hint(position(lexicon, "ROTCELLOC", "VVVVVVV", (130,)), lexicon)

    assert given.action == Word("COLLECTOR")
    assert given.steps == (
        "You can make a word worth 82 points.",
        "It has 9 letters and starts with C.",
        "Make COLLECTOR.",
    )


def test_a_hint_to_take_names_an_everyday_word_to_head_for(lexicon):
    given = hint(position(lexicon, "JELLYFIS", "VVVHVVV", (130,)), lexicon)

    assert (given.action, given.steps[-1]) == (Take("H"), "Take H, heading for JELLYFISH.")


def test_a_hint_heads_for_a_short_everyday_word_where_that_is_no_miss(lexicon):
    given = hint(position(lexicon, "UNDERTA", "KINGSVV", (0,)), lexicon)
    assert len(given.steps[-1].rstrip(".").split()[-1]) in range(7, 10)


def test_a_hint_explains_a_block(lexicon):
    view = position(lexicon, "RETAININ JELLYFIS", "HGVVVVV", (100, 125), shuffles=0)

    assert hint(view, lexicon).steps == (
        f"Look at what {view.name(1)} needs.",
        f"{view.name(1)} wants the H for JELLYFISH.",
        "Take the H first.",
    )


def test_a_hint_teaches_a_rare_word_that_wins_with_its_meaning(lexicon):
    given = hint(position(lexicon, "QI AB", "VVVVVVV", (190, 0)), lexicon)

    assert given.steps[-1].startswith("Make QI. QI: ")
