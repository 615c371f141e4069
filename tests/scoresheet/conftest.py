import pytest

from tests.tables import FakeClock
from tilework import load_lexicon
from tilework.scoresheet import Scorekeeper, commands, new_sheet


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def sheet(store, clock):
    """Starts a sheet, and types these lines at it."""

    def start(*lines, players="Ann,Bo", rules=None, **options):
        new = new_sheet(players.split(","), load_lexicon(), rules, options)
        keeper = Scorekeeper(store, Scorekeeper.start(store, new).id, now=clock)
        for line in lines:
            commands.run(keeper, line)
        return keeper

    return start
