from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from tilework.engine import BLANK_FLAG, COMPILED, PLAY, Engine, EnginePosition
from tilework.errors import BadInput
from tilework.words import ENGLISH, Lexicon

GAMES = 20 if COMPILED else 1


@pytest.mark.parametrize("players", [2, 3, 4])
def test_games_are_those_that_best_would_play_under_tournament_rules(engine, players):
    autoplay = engine.autoplay(engine.evaluator(), engine.evaluator())
    for seed in range(GAMES):
        final = autoplay.play(players, seed)
        board, scores = bytearray(225), [0] * players
        off_board = Counter(dict(enumerate(ENGLISH.counts)))
        leaves = [b""] * players
        for turn, (rack, bag_size, packed, score, _) in enumerate(autoplay.log()):
            seat = turn % players
            assert Counter(leaves[seat]) <= Counter(rack) <= off_board
            unseen = bytes((off_board - Counter(rack)).elements())
            sizes, standing = (7,) * (players - 1), (*scores[seat:], *scores[:seat])
            where = EnginePosition(bytes(board), rack, unseen, bag_size, sizes, standing)
            move = engine.best(where)
            assert (engine.prepare(where).pack(move), move.score) == (packed, score)
            scores[seat] += move.score
            leaves[seat] = move.leave
            for place, tile in enumerate(move.tiles if move.kind == PLAY else b""):
                board[move.row * 15 + move.column + place * (1 if move.across else 15)] |= tile
                off_board[0 if tile & BLANK_FLAG else tile] -= tile > 0
        left = sum(ENGLISH.values[code] for code in off_board.elements())
        if move.kind != PLAY:
            assert sum(final) == sum(scores) - left
        elif players == 2:
            scores[seat] += 2 * left
            assert list(final) == scores
        else:
            assert (final[seat], sum(final)) == (scores[seat] + left, sum(scores))


@pytest.mark.skipif(not COMPILED, reason="whole games are slow interpreted")
def test_seeded_games_are_pinned(engine):
    assert engine.selfplay(range(3)) == [(564, 336), (437, 356), (438, 340)]
    assert engine.selfplay([3], players=4) == [(156, 162, 149, 265)]


def test_a_game_depends_on_its_seed_alone(engine):
    seeds = [-1, 2**70, *range(GAMES)]
    together = engine.selfplay(seeds)
    with ThreadPoolExecutor(3) as pool:
        apart = list(pool.map(lambda seed: engine.selfplay([seed])[0], seeds))
    assert apart == together == engine.selfplay(seeds[::-1])[::-1]
    assert len(set(together)) > GAMES


def test_a_game_with_nothing_to_play_stalls_and_ends():
    ((first, second),) = Engine.of(Lexicon.from_words(["Z" * 9])).selfplay([1])
    assert -50 < first < 0
    assert -50 < second < 0


@pytest.mark.parametrize("players", [1, 5])
def test_the_number_of_players_is_checked(engine, players):
    with pytest.raises(BadInput, match="2 to 4"):
        engine.selfplay([1], players)
