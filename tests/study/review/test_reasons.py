import re
from dataclasses import replace

import pytest

from tests.study.review.games import quick_review
from tests.tables import move, scrabble
from tilework.analysis.scrabble import COMPILED, Analyser
from tilework.analysis.scrabble.comparison import ComparedMove
from tilework.engine import solve
from tilework.study.review.scrabble.advantages import advantage
from tilework.words import Lexicon, load_lexicon


def compare(rack, better, other, plays=(), spreads=(None, None)):
    seat = scrabble(rack, "", plays=plays).seat(0)
    analyser = Analyser(seat.view, load_lexicon())
    compared = []
    for text, spread in zip((better, other), spreads, strict=True):
        made = analyser.move_of(seat.parse(text))
        option = analyser.option(made)
        compared.append(ComparedMove(made, replace(option, spread=spread, trials=9)))
    return advantage(analyser, *compared)


@pytest.mark.parametrize(
    ("rack", "better", "other", "reason"),
    [
        ("ACEIRST", "8G CAR", "8G SAC", "scores the same and keeps your S"),
        ("?ACEIRT", "8G CAT", "8G CAtE", "scores the same and keeps your blank"),
        ("AEINRST", "8D RETAINS", "8G TAR", "uses all seven tiles, for 66 points"),
        ("EIQRSTT", "-IQ", "8G IT", "gives up 4 points, but gets rid of the Q"),
        ("AEIIIRT", "8G AIR", "8H AT", "scores 2 more, avoids holding 3 Is and keeps your T"),
        ("AEINRST", "8G TAR", "-", "scores 6"),
        (
            "ABEORSZ",
            "8D ZEBRA",
            "8F ZEBRA",
            "is the same word for 20 more, with the Z on a double letter square",
        ),
    ],
)
def test_a_reason_names_what_best_explains_the_gap_between_two_moves(rack, better, other, reason):
    assert compare(rack, better, other) == reason


def test_a_triple_word_square_is_named():
    reason = compare("AEINOST", "8I PLAYERS", "9J AS", plays=["8I PLAYER"])
    assert reason == "scores 30 more, on a triple word square"


@pytest.mark.skipif(not COMPILED, reason="it measures many replies")
def test_what_a_play_opens_is_measured_and_named():
    reason = compare("DEIORST", "H7 RAT", "H8 ADORE", plays=["8G CAT"], spreads=(5, 0))
    said = re.fullmatch(
        r"scores 4 less, but does not offer the double word at [EK]11: "
        r"the reply averages (\d+), not (\d+)",
        reason,
    )
    assert said, reason
    assert int(said[1]) < int(said[2])


def test_a_small_merit_does_not_pass_for_a_large_difference():
    reason = compare("ACEIRST", "8G CAR", "8G SAC", spreads=(60, 0))
    assert (
        reason == "scores the same, keeps your S and comes out 60 points ahead over the next turns"
    )


@pytest.mark.skipif(not COMPILED, reason="endgames need the compiled engine")
class TestEndgames:
    WORDS = Lexicon.from_words(["CAT", "CATS", "AT", "AX", "TAX", "SO", "OX"])

    def reviewed(self, *moves, scores):
        table = scrabble("OS", "X", plays=["8G CAT"], bag="", scores=scores, lexicon=self.WORDS)
        move(table, *moves)
        return quick_review(table), table

    def test_a_lost_win_is_a_big_miss_with_both_lines_proved(self):
        review, table = self.reviewed("8G CATS", "H8 AX", scores=(0, 10))
        turn = review.turns[0]
        best, played = turn.options[0], next(one for one in turn.options if one.played)
        assert turn.grade == "large"
        assert turn.reason == (
            "J8 SO goes out at once and wins by 14; 8G (CAT)S loses by 15 with best play."
        )
        assert (best.proved, best.win, played.proved, played.win) == (True, 1, True, 0)
        assert [step.move for step in played.line] == ["8G (CAT)S", "H8 (A)X"]
        assert played.spread == table.view.scores[0] - table.view.scores[1]

    def test_the_best_move_is_told_so(self):
        review, table = self.reviewed("J8 SO", scores=(0, 10))
        assert review.turns[0].grade == "best"
        assert review.turns[0].options[0].spread == table.view.scores[0] - table.view.scores[1]
        assert review.curves[0].points == ((1, 1),)

    def test_the_graph_ends_at_the_result_even_if_the_search_is_cut_short(self, monkeypatch):
        def unproved(*arguments, **limits):
            return replace(solve(*arguments, **limits), proved=False)

        monkeypatch.setattr("tilework.engine.solve", unproved)
        review, table = self.reviewed("J8 SO", scores=(0, 22))
        assert table.view.scores[0] - table.view.scores[1] == 2
        assert not review.turns[0].options[0].proved
        assert review.curves[0].points == ((1, 1),)
