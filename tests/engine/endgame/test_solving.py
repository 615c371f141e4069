import threading
from dataclasses import replace
from random import Random

import pytest

from tests.engine.endgame.brute_force import endgame, replayed_gain, searcher
from tests.engine.positions import board_with, codes, own_rows, position
from tilework.engine import COMPILED, PASS, Engine, solve
from tilework.engine.core.limits import SearchLimits
from tilework.engine.endgame.proving import Proof
from tilework.engine.endgame.team import SolverTeam
from tilework.errors import BadInput
from tilework.words import Lexicon

SIGNATURE = ([17, 0, 16, 0, 13, 0, 6, 11, 7], 140)  # changes whenever the search does

compiled_only = pytest.mark.skipif(not COMPILED, reason="too slow without the compiled engine")


@pytest.fixture(scope="module")
def endgames():
    rows = own_rows("endgames.tsv")
    return [(position(row["cgp"]), int(row["spread_gain"])) for row in rows]


@pytest.fixture(scope="module")
def hard(endgames):
    """Far too much to prove."""
    return endgame(endgames[0][0].board, codes("?AEIOUY"), codes("JQQVVWZ"))


@pytest.fixture(scope="module")
def long(endgames):
    """Enough work for the other threads to join in."""
    racks = ("CEGUVWO", "DEIINOR"), ("AEIRU", "QVO"), ("QVOUA", "EILRT")
    return [endgame(endgames[0][0].board, *map(codes, pair)) for pair in racks]


def small_endgames(endgames, count, sizes):
    random = Random(count)
    for index in range(count):
        # Awkward tiles make for stuck racks, passes and slow play.
        racks = [codes("".join(random.sample("AEIOUSTRLDCVVQQJWZ", size))) for size in sizes]
        if index % 10 == 9:
            racks[0] = codes("?")
        random.shuffle(racks)
        yield endgame(random.choice(endgames)[0].board, *racks, random.choice((0, 0, 1, 4, 5)))


@compiled_only
def test_every_pinned_endgame_is_proved_with_a_line_that_gains_as_much(engine, endgames):
    assert len(endgames) == 29
    for where, gain in endgames:
        solution = solve(engine, where)
        assert (solution.spread_gain, solution.proved) == (gain, True)
        assert replayed_gain(engine, where, solution.line) == gain


@compiled_only
@pytest.mark.parametrize(("count", "sizes"), [(20, (2, 1)), (9, (2, 2)), (3, (3, 2))])
def test_small_endgames_agree_with_brute_force(engine, endgames, count, sizes):
    for where in small_endgames(endgames, count, sizes):
        gain = searcher(engine)
        solution = solve(engine, where)
        assert (solution.spread_gain, solution.proved) == (gain(where), True)
        assert replayed_gain(engine, where, solution.line) == solution.spread_gain


@compiled_only
def test_a_given_first_move_is_valued_exactly_and_an_excluded_one_is_avoided(engine, endgames):
    for where in small_endgames(endgames, 4, (2, 2)):
        gain, moves = searcher(engine), list(engine.moves(where))
        for move in [*moves[:4], moves[-1]]:
            solution = solve(engine, where, first=move)
            assert (solution.move[:7], solution.spread_gain) == (move[:7], gain(where, move))
        ranked = sorted(moves, key=lambda move: -gain(where, move))
        allowed = [move for move in ranked if move not in ranked[:3] or move.kind == PASS]
        solution = solve(engine, where, allows=allowed.__contains__)
        assert solution.move.kind == PASS or solution.move in allowed
        # Two passes end the game, so passing is no way to make an excluded play later.
        nearly_stalled = replace(where, scoreless=max(where.scoreless, 4))
        assert solution.spread_gain == max(gain(nearly_stalled, move) for move in allowed)


def test_it_passes_when_any_play_would_let_the_opponent_out():
    engine = Engine.of(Lexicon.from_words(["AT", "CAT", "SCAT"]))
    board = position(f"{board_with(7, 7, 'AT')} C/ 0/0 0").board
    solution = solve(engine, endgame(board, codes("CQ"), codes("S")))
    assert [move.kind for move in solution.line] == [PASS, PASS]
    assert (solution.spread_gain, solution.proved) == (1 - 13, True)


@compiled_only
def test_a_work_budget_gives_one_answer_which_is_a_whole_line(engine, hard):
    solution = solve(engine, hard, work=3_000_000)
    assert not solution.proved
    assert replayed_gain(engine, hard, solution.line) == solution.spread_gain
    assert ([move.score for move in solution.line], solution.spread_gain) == SIGNATURE


@compiled_only
def test_with_no_time_limit_the_number_of_threads_never_changes_the_answer(engine, hard, long):
    assert len({solve(engine, hard, work=1_000_000, threads=n) for n in (1, 2)}) == 1
    for where in long:
        (solution,) = {solve(engine, where, threads=threads) for threads in (1, 2, 5)}
        assert solution.proved
        assert replayed_gain(engine, where, solution.line) == solution.spread_gain


@compiled_only
def test_every_thread_searches_and_keeps_to_the_plays_allowed(engine, long):
    where, prepared = long[0], engine.prepare(long[0])
    best = solve(engine, where, threads=1).move
    second = solve(engine, where, threads=1, allows=lambda move: move != best)
    with SolverTeam(prepared.board, 0, where.rack, where.unseen, False, 3) as team:
        proof = Proof(team, lambda move, _: move != prepared.pack(best))
        gain, line, proved = proof.run(SearchLimits(None, None, None), repeatable=True)
        assert (gain, line[0][0], proved) == (second.spread_gain, prepared.pack(second.move), True)
        assert team.span < team.work


@compiled_only
@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("seconds", [0, 0.05])
def test_out_of_time_it_still_gives_a_whole_line(engine, hard, seconds, threads):
    solution = solve(engine, hard, seconds=seconds, threads=threads)
    assert not solution.proved
    assert replayed_gain(engine, hard, solution.line) == solution.spread_gain


@compiled_only
def test_another_thread_can_stop_it(engine, hard):
    stop, begun, answers = threading.Event(), threading.Event(), []

    def allows(move):
        begun.set()
        return True

    search = threading.Thread(
        target=lambda: answers.append(solve(engine, hard, allows=allows, threads=2, stop=stop)),
        daemon=True,
    )
    search.start()
    assert begun.wait(60)
    stop.set()
    search.join(60)
    assert not answers[0].proved


@pytest.mark.parametrize(
    "change",
    [{"bag_size": 1}, {"rack": b""}, {"unseen": b"", "rack_sizes": (0,)}, {"rack_sizes": (1, 2)}],
)
def test_what_is_not_an_endgame_is_refused(engine, endgames, change):
    with pytest.raises(BadInput, match="two players, both with tiles, and an empty bag"):
        solve(engine, replace(endgames[0][0], **change))


@pytest.mark.parametrize(
    "limit", [{"seconds": -1}, {"seconds": float("nan")}, {"work": -1}, {"threads": -1}]
)
def test_an_impossible_limit_is_refused(engine, endgames, limit):
    with pytest.raises(BadInput, match="A search cannot be limited to"):
        solve(engine, endgames[0][0], **limit)
