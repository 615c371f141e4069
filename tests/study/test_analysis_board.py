import pytest

from tilework import TileworkError, load_lexicon, rank_moves, read_record
from tilework.analysis.scrabble import COMPILED
from tilework.study.analysis_board import AnalysisBoard, commands, empty_start, game_start, wording
from tilework.study.review import Reviewer, from_record

needs_compiled = pytest.mark.skipif(not COMPILED, reason="searches need the compiled engine")

CAT = "15/" * 7 + "6CAT6" + "/15" * 7
ENDGAME = (
    "3Q11/3U9C1/3I4G2JAR1/1W1TEED1U4A1/1A1EX1R1T1DOOM1/1I3BAGS4PI/1V4F2BRIMS1/LEAF2THEY5/"
    "1R1LAZY2ELITES/3I1O8O/3N1N8p/3T1E1GULPED1R/1DUSK6A2A/5WOE1ACTION/7HEN4o IINOORV/EN 272/282 0"
)
GAME = """\
>ann: AEHRSTW 8D WHEAT +30 30
>bo: CDILNOO E7 C.ILD +22 22
>ann: EINQRSU 8D .....S +12 42
"""


def board_after(*lines):
    board = AnalysisBoard(empty_start(load_lexicon()), threads=1)
    for line in lines:
        commands.run(board, line, seconds=0.05)
        board.wait(60)
    return board


def test_a_position_is_set_up_freely_and_lists_the_moves_that_the_library_ranks():
    board = board_after("/place 8G CATXQ", "/lift 8J 2", "/rack adegins", "/scores 0 10")
    status = board.status()
    assert status.cgp == f"{CAT} ADEGINS/ 0/10 0"
    best = rank_moves(status.cgp, 3)
    assert [one.move for one in status.options[:3]] == [one.move for one in best]
    assert "Player 1: 0, to play" in status.picture


def test_seats_keep_their_places_whoever_is_on_turn():
    board = board_after("/rack QV", "/rack player 2: ADEGINS", "/scores 5 7", "/turn 2")
    status = board.status()
    assert [(seat.rack[0], seat.score) for seat in status.seats] == [("Q", 5), ("A", 7)]
    assert (status.turn, status.cgp.split()[1:3]) == (1, ["ADEGINS/QV", "7/5"])
    assert status.notes == ("The analysis knows the tiles shown for Player 1.",)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("/place 1A ZZ", "2 Z tiles"),
        ("/place 1N CAT", "off the board"),
        ("/place 1A C?T", "letter for the blank"),
        ("/rack ???", "3 blanks"),
        ("/rack Cy: AB", "no player"),
        ("/scores 1", "Give 2 scores"),
        ("/cgp 15/15", "not a position"),
        ("8G CATZ", "no Z"),
        ("8G CATD", "not in the word list"),
        ("/choose 99", "no move 99"),
        ("/solve", "empty bag"),
        ("/simulate 0", "above 0"),
        ("/back", "start of the variation"),
        ("/deal", "no more tiles"),
        ("/place", "/place 8G CAT"),
        ("/nothing", "no command"),
    ],
)
def test_a_bad_line_names_its_cause_and_changes_nothing(line, cause):
    board = board_after(f"{CAT} ADEGINS/ 0/10 0")
    before = board.status()
    with pytest.raises(TileworkError, match=cause):
        commands.run(board, line)
    assert board.status() == before


@needs_compiled
def test_only_the_chosen_moves_and_ones_own_are_simulated_and_results_stay_with_the_position():
    board = board_after(f"{CAT} ADEGINS/ 0/10 0", "/choose 1 3", "8G CATS", "/simulate")
    found = board.status().options
    assert [one.win is not None for one in found[:4]] == [True, True, True, False]
    assert found[2].move == "8G (CAT)S"
    for line in ("/play 3", "/deal", "/play 1"):
        commands.run(board, line)
    status = board.status()
    assert (status.depth, status.turn, status.seats[0].rack) == (2, 0, tuple("ADEGIN"))
    board.go_to(0)
    assert (board.status().options, len(board.status().line)) == (found, 2)
    commands.run(board, "/scores 100 0")
    assert (board.status().options[0].win, board.status().line) == (None, ())
    board.undo()
    assert board.status().options == found


@needs_compiled
def test_a_search_gives_results_as_it_goes_and_stops_when_asked():
    board = board_after(f"{CAT} ADEGINS/ 0/10 0")
    board.simulate(3000)
    while not board.status().options[0].trials:
        board.wait(0.01)
    assert board.status().is_searching
    board.stop()
    board.wait(60)
    assert (board.status().is_searching, board.status().options[0].trials > 1) == (False, True)


@needs_compiled
@pytest.mark.parametrize("search", ["/solve 60", "/simulate 60"])
def test_an_endgame_is_solved_and_can_be_played_out(search):
    board = board_after(ENDGAME, "15A VIRINO", search)
    status = board.status()
    best = status.options[0]
    assert (best.move, best.spread, best.proved) == ("15A VIRINO", 12, True)
    assert wording.details(status, 0)[0].startswith("The line (proved): 15A VIRINO")
    for step in best.line:
        board.play(step.move)
    first, second = board.status().seats
    assert (first.score - second.score, board.status().notes) == (12, ("The game is over.",))


@needs_compiled
def test_the_chosen_moves_get_each_draws_result_with_one_in_the_bag():
    line = ENDGAME.replace("3Q11/3U9C1/3I4G2JAR1", "15/13C1/8G2JAR1").replace("/EN", "/")
    line = line.replace("1DUSK6A2A", "3S7A2A")
    status = board_after(line, "/choose 1 2", "/simulate 0.6").status()
    assert status.position.bag_size == 1
    assert all(one.draws for one in status.options[:2])


def test_a_turn_of_a_game_shows_no_other_rack_unless_hindsight_is_asked_for():
    game = from_record(read_record(GAME))
    status = AnalysisBoard(game_start(game, 2)).status()
    assert [(seat.name, len(seat.rack)) for seat in status.seats] == [("bo", 7), ("ann", 0)]
    assert [one.move for one in status.options if one.played] == ["E7 C(H)ILD"]
    seen = AnalysisBoard(game_start(game.with_hindsight(True), 2)).status()
    assert "".join(seen.seats[1].rack) == "EINQRSU"
    assert AnalysisBoard(game_start(game, 4)).status().cgp.endswith(" / 22/42 0")


@needs_compiled
def test_hindsight_changes_a_review_and_is_marked():
    def reviewed(hindsight):
        reviewer = Reviewer(from_record(read_record(GAME)).with_hindsight(hindsight), threads=1)
        return list(reviewer.run(0))[-1].review

    blind, seeing = reviewed(False), reviewed(True)
    assert blind.turns[1].options != seeing.turns[1].options
    assert ("in hindsight" in str(blind), "in hindsight" in str(seeing)) == (False, True)
    assert "in hindsight" in seeing.to_html()
    assert seeing.to_json()["hindsight"]
