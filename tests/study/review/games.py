"""Games to review."""

from random import Random

from tilework import bots
from tilework.formats.record_file import read_record
from tilework.games.actions import Resign
from tilework.games.players import computer
from tilework.study.review import review_game
from tilework.table import Table

# Ann misses RETAINS, Bo's second word is challenged off, and line 8 is mis-scored.
SHORT_GAME = """\
#player1 ann Ann
#player2 bo Bo
>ann: AEINRST 8G TAR +6 6
>bo: DGOOQUZ 9I GOD +9 9
>ann: EEILNST H7 L.TE +4 10
>bo: EOQUVYZ K9 .QV +16 25
>bo: EOQUVYZ --  -16 9
>ann: AEINOSU K9 .UES +11 21
"""

# One tile is in the bag, and a fishing play such as N13 (B)O wins with seven of the eight draws.
ONE_IN_THE_BAG = (
    "A10WILY/n2J1S5I1A1/O1CAPIZ2N1T1B1/R2N1DAM1EDH1O1/E1EN1EGO1GO2U1/T1MY1L1V1AH2R1/I1E2I1EFT5/"
    "CRUX1N1DEE4P/5G2ASK3O/8L1E3T/10E3T/7AIDFUL1O/6QAT1SNOBS/15/15 ?AENORW/ 312/364 0"
)


def quick_review(game, **settings):
    """Text is a record."""
    game = read_record(game) if isinstance(game, str) else game
    return review_game(game, **{"seconds": 0, "threads": 1} | settings)


def play(table, turns=1000, level="easy"):
    """People play as a computer of this level would."""
    bot = bots.make_bot(table.setup.game, computer(level), table.lexicon)
    budget = bots.Budget(Random(1))
    while not table.finished and table.view.turns < turns:
        if not table.play_computer():
            seat = table.seat(table.view.mover)
            seat.act(bot.choose(seat.view, budget))
    return table


def resigned(game="scrabble", players=("Ann", "bot:easy"), turns=4, **settings):
    """A short game that is over."""
    if game == "scribble":
        settings.setdefault("options", {"judge": "dictionary"})
    table = play(Table.new(game, players, seed=3, **settings), turns)
    while not table.finished:
        table.seat(table.view.people[0]).act(Resign())
    return table
