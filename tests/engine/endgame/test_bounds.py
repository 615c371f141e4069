"""The pruning rules, against brute force where a rule that is too eager would change the answer.

A short word list keeps slow play with five tiles within reach. Every move that brute force meets
is then searched alone, with windows just below and above its gain, so that no bound has any slack.
That is done twice, once with the bound by lines forced on, since it skips searches this small.
"""

from itertools import product
from random import Random

import pytest

from tests.engine.endgame.brute_force import board_after, endgame, listed_moves, searcher
from tests.engine.positions import EMPTY, codes, plays, position
from tilework.engine import COMPILED, Engine, solve
from tilework.engine.endgame.negamax import UNLIMITED, EndgameSolver
from tilework.words import Lexicon

pytestmark = pytest.mark.skipif(not COMPILED, reason="too slow without the compiled engine")

LETTERS = "AEHKNOST"


def made_up_game(seed, own, theirs):
    """Words that extend each other, so that most plays set up others, and a board of them."""
    random = Random(seed)
    words = ["".join(random.choices(LETTERS, k=size)) for size in [2] * 12 + [3, 3, 4, 5]]
    while len(words) < 120:
        word, extra = (
            random.choice(words),
            "".join(random.choices(LETTERS, k=random.choice((1, 1, 2)))),
        )
        words.append((word + extra if random.random() < 0.5 else extra + word)[:7])
    engine = Engine.of(Lexicon.from_words(words))
    board = position(f"{EMPTY} A/ 0/0 0").board
    for _ in range(6):
        rack = codes("".join(random.choices(LETTERS, k=7)))
        if found := plays(listed_moves(engine, endgame(board, rack, rack))):
            board = board_after(board, random.choice(found[:4]))
    racks = ["".join(random.choice(LETTERS) if t == "." else t for t in r) for r in (own, theirs)]
    return engine, endgame(board, *map(codes, racks))


def check_every_move(seed, own, theirs):
    engine, start = made_up_game(seed, own, theirs)
    gains = {}
    gain = searcher(engine, 2, gains)
    assert solve(engine, start).spread_gain == gain(start)
    for board, rack, other, passes in list(gains):
        if len(rack) < 2 or len(rack + other) < 4:
            continue
        where = endgame(board, rack, other, passes)
        prepared = engine.prepare(where)
        values = {prepared.pack(move): gain(where, move) for move in listed_moves(engine, where)}
        solvers = [EndgameSolver(prepared.board.empty_copy()) for _ in range(2)]
        solvers[True].pruning.always = True
        for (move, value), always in product(values.items(), (False, True)):
            solver = solvers[always]  # each has its own table
            solver.load(prepared.board, 0, rack, other, passes > 0)
            for rival in values.keys() - {move}:
                solver.exclude(rival)
            assert solver.search(value - 1, value, UNLIMITED) == (value, True)
            assert solver.search(value, value + 1, UNLIMITED) == (value, True)


RACKS = [  # a dot is any tile, and the Q is in no word
    ("...", "Q", 5),  # the ceiling on three tiles
    ("....", "Q", 32),  # the same, from the last turn's totals
    (".....", "Q", 3),
    ("?..", "Q", 5),  # a blank in the cached look-ups
    ("...Q", "Q", 5),  # a tile never played counts against the total
    ("...", "Q..", 3),  # killers, and totals after the opponent's play
    ("....", "Q.", 3),  # forcing moves
    ("...", "..", 5),  # threats to go out
    ("?...", "Q", 2),  # in the bound by lines, words that differ only in a blank's letter
    ("?..", "Q.", 2),  # a reply supposed there before the play
    ("...QQQQ", "Q.", 2),  # seven tiles there, some of them equal
]


@pytest.mark.parametrize(("own", "theirs", "games"), RACKS)
def test_no_bound_cuts_off_a_better_line(own, theirs, games):
    for seed in range(games):
        check_every_move(seed, own, theirs)


@pytest.mark.slow
@pytest.mark.parametrize(("own", "theirs", "games"), RACKS)
def test_nor_does_one_in_more_games(own, theirs, games):
    for seed in range(games, 4 * games):
        check_every_move(seed, own, theirs)
