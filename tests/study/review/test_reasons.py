import re
from dataclasses import replace

import pytest

from tests.study.review.games import quick_review
from tests.tables import move, scrabble
from tilework.analysis.scrabble import COMPILED, Analyser
from tilework.analysis.scrabble.comparison import ComparedMove
from tilework.analysis.scrabble.replies import Sampler
from tilework.engine import solve
from tilework.study.review.scrabble.leave_merits import leave_merit
from tilework.study.review.scrabble.reasons import reason_for
from tilework.study.review.scrabble.score_merits import score_merit
from tilework.words import Lexicon, load_lexicon

needs_compiled = pytest.mark.skipif(not COMPILED, reason="it samples many replies")


def table_of(rack, *rows, **game):
    """Each row is a move, or a move and its figures. The last is the one played."""
    seat = scrabble(rack, game.pop("theirs", ""), **game).seat(0)
    analyser, table = Analyser(seat.view, game.get("lexicon") or load_lexicon()), []
    for row in rows:
        text, figures = (row, {}) if isinstance(row, str) else row
        made = analyser.move_of(seat.parse(text))
        option = replace(analyser.option(made, played=row is rows[-1]), **figures)
        table.append(ComparedMove(made, option))
    return analyser, table


def reason(rack, *rows, deals=200, **game):
    analyser, table = table_of(rack, *rows, **game)
    return reason_for(analyser, Sampler(analyser, deals, 0), table).text


def ahead(better, other, spread=8, wins=(0.55, 0.5)):
    figures = ({"spread": lead, "win": win} for lead, win in zip((spread, 0), wins, strict=True))
    return zip((better, other), figures, strict=True)


@pytest.mark.parametrize(
    ("rack", "better", "other", "said"),
    [
        ("ACEIRST", "8G CAR", "8G SAC", "keeps your S"),
        ("?ACEIRT", "8G CAT", "8G CAtE", "keeps your blank"),
        ("EIQRSTT", "-IQ", "8G IT", "gets rid of the Q"),
        ("AEIIIRT", "8G AIR", "8H AT", "avoids holding 3 Is"),
        ("BCDGNOT", "8F CONG", "8G GO", "avoids holding 5 consonants"),
        ("BCDGNOT", "8G COG", "8G GO", "gets rid of the C"),
        ("BCDGNOT", "8G COG", "8G DOG", "gets rid of the C"),
    ],
)
def test_the_tile_that_matters_most_in_a_leave_is_named(rack, better, other, said):
    analyser, (good, poor) = table_of(rack, better, other)
    assert leave_merit(analyser, good.move, poor.move).clause == said


@pytest.mark.parametrize(
    ("rack", "better", "other", "said"),
    [
        ("AEINRST", "9C RETAINS", "9H AT", "uses all seven tiles for the 50-point bonus"),
        ("AEINOST", "8I PLAYERS", "9J AS", "scores 30 more by reaching the triple word at O8"),
        ("ABEORSZ", "K7 ZA", "K7 BA", "scores 7 more by playing the Z"),
        ("ABEORSZ", "J6 ZEL", "J6 BEL", "scores 21 more with the Z on the triple letter at J6"),
        ("AEHNOST", "9J AHE", "J8 LO", "scores 16 more by making 4 words at once"),
        ("AEHNOST", "L8 YO", "J8 LO", "scores 3 more by building on the Y"),
    ],
)
def test_a_higher_score_is_given_its_cause(rack, better, other, said):
    analyser, (good, poor) = table_of(rack, better, other, plays=["8I PLAYER"])
    assert score_merit(analyser, good.move, poor.move).clause == said


@needs_compiled
class TestKindsOfMove:
    def test_a_safer_play_names_the_square_and_the_replies(self):
        text = reason("DEIORST", *ahead("H7 RAT", "H8 ADORE"), plays=["8G CAT"])
        assert re.search(r"scores 4 less, but .*does not open the double word at [EK]11", text)
        assert re.search(r"The reply averages \d+ points, not \d+\.", text)

    @pytest.mark.parametrize(
        ("better", "said"),
        [
            ("8B ATOM", "and blocks the triple word at A8."),
            ("8A MAT", "by reaching the triple word at A8, and denies the opponent that square."),
        ],
    )
    def test_a_block_names_the_square_that_was_open(self, better, said):
        assert said in reason("DEIMORU", *ahead(better, "C8 TO"), plays=["8B AT"])

    def test_a_set_up_names_the_square_for_the_next_turn(self):
        words = Lexicon.from_words(["ONE", "ZONE", "ZOO", "NE", "ZE"])
        text = reason("OOOVVUZ", *ahead("8B ONE", "D7 ZE"), plays=["8C NE"], lexicon=words)
        assert "sets up the triple word at A8" in text
        assert "The next turn averages" in text

    def test_a_fishing_play_gives_its_chance_of_a_bingo(self):
        text = reason("AEINSTV", *ahead("H8 AV", "H3 VITEA"), plays=["8G CAT"])
        assert "fishes for a bingo" in text
        own, other = re.search(r"is a bingo (\d+)% of the time, not (\d+)%", text).groups()
        assert int(own) > 50 > int(other)

    def test_an_exchange_says_what_it_gives_up_and_for_what(self):
        text = reason("EIQRSTT", *ahead("-IQ", "8G IT"))
        assert text.startswith("Exchanging IQ gives up 4 points, but gets rid of the Q")

    def test_a_play_against_a_pass_says_more_than_its_score(self):
        text = reason("AEINRST", *ahead("8G TAR", "-"))
        assert text == "8G TAR scores 6 more by reaching the double word at H8."

    def test_a_pass_says_what_it_leaves_in_the_bag(self):
        game = {"plays": ["8G CAT"], "bag": "Q", "theirs": "EIIOUUV"}
        text = reason("AEINRST", *ahead("-", "H7 TA"), **game)
        assert text.startswith("Passing gives up 2 points, but ")
        assert "leaves 1 tile in the bag" in text

    def test_a_small_merit_does_not_pass_for_a_large_difference(self):
        text = reason("ACEIRST", *ahead("8G CAR", "8G SAC", spread=90))
        assert text.endswith("The rest of the gap shows only when the moves are played out.")


@pytest.mark.parametrize(
    ("wins", "ending"),
    [
        ((0.95, 0.954), "The game is probably won either way, so spread decided."),
        ((0.02, 0.019), "The game is probably lost either way, so spread decided."),
        ((0.5, 0.501), "Their chances of winning are about level, so spread decided."),
    ],
)
def test_a_reason_says_when_spread_decided(wins, ending):
    assert reason("ACEIRST", *ahead("8G CAR", "8G SAC", wins=wins), deals=10).endswith(ending)


def test_a_likelier_winner_lower_in_the_table_is_accounted_for():
    best, played = ahead("8G CAR", "8G SAC", spread=30, wins=(0.6, 0.5))
    text = reason("ACEIRST", best, ("8G CAT", {"win": 0.602, "spread": 15}), played, deals=10)
    assert text.endswith("8G CAT wins about as often, so spread decided.")


def test_spread_is_not_blamed_when_the_chance_of_winning_decided():
    assert "spread" not in reason("ACEIRST", *ahead("8G CAR", "8G SAC"), deals=10)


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
            "J8 SO goes out at once, and wins by 14; 8G (CAT)S loses by 15 with best play."
        )
        assert (best.proved, best.win, played.proved, played.win) == (True, 1, True, 0)
        assert [step.move for step in played.line] == ["8G (CAT)S", "H8 (A)X"]
        assert played.spread == table.view.scores[0] - table.view.scores[1]

    def test_a_move_is_never_said_to_block_itself(self):
        words = Lexicon.from_words(["CAT", "CATS", "AX"])
        table = scrabble("SVX", "SQ", plays=["8G CAT"], bag="", lexicon=words)
        move(table, "-")
        turn = quick_review(table).turns[0]
        assert turn.reason.startswith("8G (CAT)S takes the spot where the opponent would score 6")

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
