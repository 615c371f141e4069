import pytest

from tilework.engine import Engine
from tilework.words import load_lexicon


@pytest.fixture(scope="session")
def engine():
    """The engine for the bundled word list."""
    return Engine.of(load_lexicon(None))
