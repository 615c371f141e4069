import sys
from dataclasses import replace

import pytest

from tests.study.review.games import quick_review, resigned
from tests.tables import move, scribble
from tilework import bots
from tilework.errors import Refused
from tilework.games.actions import Object
from tilework.games.players import computer
from tilework.study.review import Reviewer, from_table
from tilework.table import Table

SHORT_RACE = {"judge": "dictionary", "target": 20}


def test_a_win_that_was_there_for_the_making_is_a_miss(monkeypatch):
    table = scribble("HOUSE", "BCDFG", options=SHORT_RACE, monkeypatch=monkeypatch)
    move(table, "B", "C", "HOUSE")
    missed, _, won = quick_review(table).turns
    assert (missed.move, missed.verdict.is_miss) == ("take B", True)
    assert missed.reason.startswith("HOUSE would have won at once")
    assert missed.options[0].win == 1
    assert next(one.leave for one in missed.options if one.played) == "BEHOSU"
    assert won.reason == "HOUSE reaches 20 and wins."
    assert (won.grade, won.chance, won.score) == ("best", 1, table.view.scores[0])


def test_a_short_word_that_loses_points_is_a_big_miss(monkeypatch):
    table = scribble("ATEIN", options={"judge": "dictionary"}, monkeypatch=monkeypatch)
    move(table, "AT")
    review = quick_review(table)
    (turn,) = review.turns
    assert turn.score < 0
    assert turn.verdict.is_miss
    assert f"AT leaves {200 - turn.score} still to score" in turn.reason
    assert (turn.chance, review.curves) == (None, ())


def test_a_fined_word_is_a_remark_on_the_turn_that_followed(monkeypatch):
    table = scribble("TRAEI", "BCDFG", monkeypatch=monkeypatch)
    move(table, "TRA")
    table.seat(1).act(Object())
    move(table, "")
    (turn,) = quick_review(table).turns
    assert (turn.move, turn.remarks) == ("shuffle", ("TRA was tried first, and cost 10.",))


def test_moves_are_tried_as_the_review_writes_them(monkeypatch):
    table = scribble("HOUSE", "BCDFG", options=SHORT_RACE, monkeypatch=monkeypatch)
    move(table, "B")
    reviewer = Reviewer(from_table(table))
    tried = [reviewer.attempt(1, text).move for text in ("c", "take d", "Shuffle", "house")]
    assert tried == ["take C", "take D", "shuffle", "HOUSE"]
    for text, problem in (("z", "no Z in the pool"), ("HSOU", "not in the word list")):
        with pytest.raises(Refused, match=problem):
            reviewer.attempt(1, text)


def test_the_gentle_review_heads_for_words_within_reach(monkeypatch):
    table = scribble("ATEIN", "BCDFG", pool="RSLONCP", monkeypatch=monkeypatch)
    move(table, "R")

    def longest(**settings):
        return max(len(one.aim) for one in quick_review(table, **settings).turns[0].options)

    assert longest(gentle=True) <= 8 < longest()


def test_a_block_names_the_opponent_and_the_word_that_it_spoils(monkeypatch):
    options = {"judge": "dictionary", "target": 50, "shuffles": 0}
    table = scribble("AEVVT", "UARTZ", pool="QBCDFGH", options=options, monkeypatch=monkeypatch)
    move(table, "C")
    (turn,) = quick_review(table).turns
    assert (turn.options[0].move, turn.chance) == ("take Q", 0)
    assert turn.reason == (
        "Taking the Q keeps it from Bob, who needs it for QUARTZ; "
        "taking the C leaves it in the pool."
    )


def following(choose, players, seed, **options):
    """A finished game in which the one person makes these moves, unmarked."""
    table = Table.new("scribble", players, seed=seed, options={"judge": "dictionary", **options})
    while not table.finished:
        if not table.play_computer():
            seat = table.seat(table.view.mover)
            seat.act(choose(seat.view, table.lexicon))
    return table


def champions_move(view, lexicon):
    champion = bots.make_bot("scribble", computer("champion"), lexicon)
    return champion.choose(view, bots.Budget(seconds=600))


def test_the_champions_move_heads_the_table_and_is_never_a_gentle_miss():
    table = following(champions_move, ["Ann", "bot:easy"], 1)

    def own_turns(**settings):
        return [turn for turn in quick_review(table, **settings).turns if turn.seat == 0]

    assert {turn.grade for turn in own_turns()} == {"best"}
    gentle = own_turns(gentle=True)
    assert not any(turn.verdict.is_miss for turn in gentle)
    assert any(turn.reason.startswith("With longer or rarer words") for turn in gentle)


@pytest.mark.parametrize("players", [["Ann"], ["Ann", "bot:easy"], ["Ann", "bot:expert"]], ids=str)
def test_a_hint_is_no_miss_in_either_review(players):
    table = following(lambda *seen: bots.hint(*seen).action, players, 2, target=120)
    for gentle in (False, True):
        turns = [turn for turn in quick_review(table, gentle=gentle).turns if turn.seat == 0]
        assert len(turns) > 5
        assert {turn.grade for turn in turns} <= {"best", "close", "ungraded"}


def test_a_long_word_raises_the_gentle_limit_from_the_moves_that_head_for_it():
    table = following(champions_move, ["Ann"], 1)
    first_word = next(turn for turn in table.view.history if turn.words)
    made = table.view.history.index(first_word) + 1
    turns = quick_review(table, gentle=True).turns

    def longest(some):
        return max(len(option.aim) for turn in some for option in turn.options)

    heading = [turn for turn in turns[:made] if turn.remarks]
    others = [turn for turn in turns[:made] if not turn.remarks]
    assert longest(others) == 8 < longest(turns[made:]) <= len(first_word.move)
    assert heading[-1].move == first_word.move
    aims = {option.aim for turn in heading[:-1] for option in turn.options if option.played}
    assert aims == {first_word.move}


def test_a_followed_hint_heads_for_the_same_word_in_the_gentle_review():
    table, hinted = Table.new("scribble", ["Ann"], options={"judge": "dictionary"}, seed=5), []
    while not table.finished:
        hinted.append(table.seat(0).hint())
        table.seat(0).act(hinted[-1].action)
    turns = quick_review(table, gentle=True).turns
    for hint, turn in zip(hinted, turns, strict=True):
        assert next(option.aim for option in turn.options if option.played) in hint.steps[-1]
    assert any("The hint counted more words" in " ".join(turn.remarks) for turn in turns)


def test_a_tried_move_has_the_figures_of_its_row():
    reviewer = Reviewer(from_table(resigned("scribble", turns=6)))
    *_, done = reviewer.run(0)
    for turn in done.review.turns:
        for row in turn.options:
            (tried,) = (
                one for one in reviewer.attempt(turn.number, row.move).options if one.played
            )
            assert replace(tried, played=row.played) == row


def test_a_shuffle_with_too_few_trials_gets_a_longer_look(monkeypatch):
    monkeypatch.setattr("tilework.analysis.scribble.judge.POOLS", 2)
    options = {"target": 55}
    table = scribble("BRICK", "STONE", pool="VVBCDFG", options=options, monkeypatch=monkeypatch)
    move(table, "")

    def shuffle(seconds):
        (turn,) = quick_review(table, seconds=seconds).turns
        return turn, next(one.trials for one in turn.options if one.played)

    (first, few), (second, many) = shuffle(0), shuffle(600)
    assert (first.grade, few) == ("unsure", 2)
    assert "2 trials of the shuffle are too few" in first.reason
    assert second.grade != "unsure"
    assert many > 50


def test_each_turn_shows_the_history_so_far_without_a_copy_of_it():
    table = resigned("scribble", turns=200, options={"judge": "dictionary", "target": 2000})
    turns = Reviewer(from_table(table)).progress.review.turns
    first, last = turns[0].view.history, turns[-1].view.history
    assert (first, last) == ((), table.view.history[: len(turns) - 1])
    assert (list(last), last[-1], last[-2:]) == (list(last[:]), last[:][-1], last[:][-2:])
    assert sys.getsizeof(last) == sys.getsizeof(first)
