"""Records as real programs write them."""

import re
from dataclasses import replace

import pytest

from tests.study.review.games import SHORT_GAME, play, quick_review
from tests.tables import board_of
from tilework.analysis.scrabble import COMPILED
from tilework.errors import BadInput
from tilework.formats.cgp import write_cgp
from tilework.formats.record import Step
from tilework.games.scrabble import Position
from tilework.study.review import Reviewer, from_record
from tilework.table import Table
from tilework.words import EVERYDAY_TIER, Lexicon, load_lexicon, tile_set

HEADER = "#player1 ann Ann\n#player2 bo Bo\n"
PHONY = HEADER + ">ann: AEINRST 8G TRA +6 6\n>bo: DGOOQUZ - +0 0\n"


@pytest.fixture(scope="module")
def short():
    return quick_review(SHORT_GAME)


def test_a_missed_bingo_is_named_beside_the_move_made(short):
    turn = short.turns[0]
    played = next(option for option in turn.options if option.played)
    assert (turn.grade, played.move, played.score, played.leave) == ("large", "8G TAR", 6, "EINS")
    assert "uses all seven tiles" in turn.reason
    assert turn.options[turn.focus].move in turn.reason
    assert all(sorted(word) == sorted("AEINRST") for word in turn.missed_bingos)
    assert turn.missed_bingos
    assert 1 in short.summaries[0].chances


@pytest.mark.skipif(not COMPILED, reason="win chances need the compiled engine")
def test_the_graph_follows_the_first_player(short):
    (curve,) = short.curves
    chances = [turn.chance for turn in short.turns]
    assert curve.points[:2] == ((1, chances[0]), (2, 1 - chances[1]))
    assert all(0 < option.margin < 0.3 for option in short.turns[0].options)


def test_a_withdrawn_play_scores_nothing_and_keeps_its_tiles(short):
    turn = short.turns[3]
    played = next(option for option in turn.options if option.played)
    assert (turn.score, played.move, played.score, played.leave) == (0, "K9 (D)QV", 0, "EOQUVYZ")
    assert turn.reason.startswith("DQV was challenged off.")


def test_a_mis_score_is_judged_at_its_true_score_and_gives_its_line(short):
    turn = short.turns[4]
    assert turn.remarks == ("Line 8 records 11, but the play scores 10.",)
    assert next(option.score for option in turn.options if option.played) == 10
    assert short.warnings[-1].startswith("Line 8")


def test_a_word_is_a_phony_only_under_the_games_own_list():
    played, passed = quick_review(PHONY, lexicon=load_lexicon()).turns
    assert played.remarks == ("TRA is not in the tilework list. Judged as it stood.",)
    assert passed.remarks[0] == "A challenge would have removed TRA and its 6 points."

    review = quick_review("#lexicon CSW99\n" + PHONY)
    assert "may have used another" in review.turns[0].remarks[0]
    assert not any("would have removed" in remark for remark in review.turns[1].remarks)
    assert '"CSW99", which is not here' in review.notes[0]


def test_what_the_record_leaves_out_gets_no_grade():
    game = HEADER + ">ann: ABERZ 8F ZEBRA +32 32\n>bo: DGOOQUV -4 +0 0\n"
    game += ">ann: AEINRST - +0 32\n#note #unsuccessful-challenge\n>bo: -7 +0 0\n"
    partial, counted, lost, unknown = quick_review(game).turns
    assert {turn.grade for turn in (partial, counted, lost, unknown)} == {"ungraded"}
    assert partial.reason.startswith("Only 5 of the 7 tiles are on record")
    assert "is the same word for 20 more" in partial.reason
    assert not any(option.leave for option in partial.options)
    assert counted.reason.startswith("The record does not say which tiles went.")
    assert lost.reason == "The turn was lost to a failed challenge."
    assert unknown.reason == "The rack is not on record, so there is no grade."


def test_tiles_that_the_set_lacks_stop_only_their_own_turn():
    review = quick_review(HEADER + ">ann: AEZZZST 8G ZA +22 22\n>bo: DGOOQUV - +0 0\n")
    assert [turn.grade == "ungraded" for turn in review.turns] == [True, False]


def test_a_position_gets_its_best_moves():
    position = Position(board_of("8G CAT"), (tuple("AEINRST"), ()), (0, 10))
    (turn,) = quick_review(write_cgp(position)).turns
    assert (turn.move, turn.grade) == ("", "ungraded")
    assert re.match(rf"{re.escape(turn.options[0].move)} (is|looks) best", turn.reason)


@pytest.mark.skipif(not COMPILED, reason="by equity alone, a pass is never as good")
def test_a_phony_is_never_praised_even_if_a_pass_is_as_good_as_any_move():
    words = Lexicon.from_words(["CAT"])
    record = HEADER + ">ann: ACTVVWW 8G CAT +10 10\n"
    record += ">bo: EINORST G8 .ET +5 5\n>bo: EINORST -- -5 0\n"
    turn = quick_review(record, lexicon=words).turns[1]
    assert turn.grade == "ungraded"
    assert turn.reason.startswith("CET was challenged off. Its figures are those of a pass.")


def test_the_gentle_review_suggests_only_everyday_words(short):
    def rarest(review):
        moves = [one.move for turn in review.turns for one in turn.options if not one.played]
        words = [re.sub("[()]", "", move.split()[1]) for move in moves if " " in move]
        return max(load_lexicon().tier(word) for word in words if len(word) > 2)

    assert rarest(quick_review(SHORT_GAME, gentle=True)) <= EVERYDAY_TIER < rarest(short)


def test_the_gentle_review_teaches_a_two_letter_word_with_its_meaning():
    record = HEADER + ">ann: AEHILPT 8G PIT +10 10\n>bo: ENQRSTT G8 .ET +5 5\n"
    turn = quick_review(record, gentle=True).turns[1]
    assert turn.options[0].move == "H7 Q(I)"
    assert turn.reason.startswith("H7 Q(I) ")
    assert turn.meaning == "QI: (noun) the life force, in Chinese thought."


def test_other_tiles_need_a_list_of_their_own():
    with pytest.raises(BadInput, match=r"Polish tiles.*--tiles polish"):
        quick_review("#tile-distribution polish\n" + HEADER + ">ann: AEIKOTW 8G KOT +10 10\n")


def test_a_pass_after_going_out_is_no_turn():
    record = play(Table.new("scrabble", ["Ann", "Bob"], seed=1)).record()
    *turns, counted = [step for step in record.steps if step.kind != "rack"]
    assert counted.kind == "out"
    loser = 1 - counted.seat
    late_pass = Step(loser, "pass", counted.tiles, 0, turns[-2].total, "-")
    game = from_record(replace(record, steps=(*turns, late_pass, counted)))
    assert [turn.move for turn in Reviewer(game).progress.review.turns] == [
        turn.move for turn in turns
    ]


def test_tiles_of_several_letters_are_reviewed_under_their_own_list():
    catalan = tile_set("catalan")
    words = Lexicon.from_words(["ANY", "ANYS", "SA"], tiles=catalan)
    game = "#tile-distribution catalan\n" + HEADER + ">ann: AEIOSU[NY] 8G SA +4 4\n"
    review = quick_review(game, lexicon=words, gentle=True)
    (turn,) = review.turns
    assert next(one.leave for one in turn.options if one.played) == "EINYOU"
    assert "<b>NY</b>" in review.to_html()
    assert (review.gentle, "everyday" in review.notes[0]) == (False, True)
