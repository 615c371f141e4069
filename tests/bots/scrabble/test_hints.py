import pytest

from tests.tables import move, scrabble
from tilework.analysis.scrabble import COMPILED
from tilework.games.scrabble import Play
from tilework.words import EVERYDAY_TIER

needs_compiled = pytest.mark.skipif(not COMPILED, reason="searches need the compiled engine")


def words_after(table, hint):
    move(table, hint.action)
    return table.view.history[-1].words


def test_a_hint_reveals_the_word_in_steps_and_can_be_played():
    table = scrabble("ADEGORZ", "", plays=["8G CAT"])
    hint = table.seat(0).hint()
    summary = table.seat(0).preview(hint.action).summary
    told = [summary in step.replace("(", "").replace(")", "") for step in hint.steps]
    assert told == [False, False, False, True]
    longer = [word for word in words_after(table, hint) if len(word) > 2]
    assert all(table.lexicon.tier(word) <= EVERYDAY_TIER for word in longer)


def test_a_hint_advises_an_exchange_for_a_bad_rack_but_not_to_fish_with_a_good_one():
    kinds = [scrabble(rack, "").seat(0).hint().action.kind for rack in ("IIUUVVW", "ACEINST")]
    assert kinds == ["exchange", "play"]


def test_a_hint_teaches_qi_with_its_meaning():
    table = scrabble("QAEENRS", "", plays=["8H BRIG"])
    hint = table.seat(0).hint()
    assert "unusual two-letter word" in hint.steps[0]
    assert "QI: (noun) the life force" in hint.steps[-1]
    assert "QI" in words_after(table, hint)


def test_against_an_expert_a_hint_uses_every_word_as_the_review_does():
    def hinted_word(opponent):
        table = scrabble("ACEINST", "", players=["Ann", opponent])
        hint = table.seat(0).hint()
        return hint, table.seat(0).preview(hint.action).words[0]

    assert len(hinted_word("bot:club")[1]) < 7
    hint, word = hinted_word("bot:expert")
    assert len(word) == 7
    assert word in hint.steps[-1].split(". ", 1)[1]


def test_the_first_hint_on_an_empty_board_says_more_than_where_the_middle_is():
    hint = scrabble("ADEGORZ", "").seat(0).hint()
    assert f"uses {len(hint.action.tiles)} of your tiles" in hint.steps[0]
    assert hint.squares[0] == ()


def test_a_hint_is_the_same_each_time():
    first, second = (scrabble("ADEGILN", "", plays=["8G CAT"]).seat(0).hint() for _ in range(2))
    assert first == second
    assert first.suggests(Play(first.action.tiles[::-1]))
    assert not first.suggests(Play(first.action.tiles[1:]))
