"""The terminal's move list."""

from tests.tables import move, scrabble
from tilework.terminal.game.panels import move_rows


def test_it_ends_with_the_leftover_tiles_and_the_final_scores():
    table = scrabble("S", "QX", plays=["8G CAT"], bag="", options={"challenge": "void"})
    move(table, "8G CATS")
    assert [line[:4] for line in move_rows(table.view)] == [
        (0, "8G CATS", 6, 6),
        (0, "went out", 18, 24),
        (1, "left holding", -18, -18),
    ]
    assert table.view.scores == (24, -18)
