import pytest

from tests.words.first_edition import FIRST_EDITION
from tilework.engine import Engine
from tilework.words import find_lexicon


@pytest.fixture(scope="session")
def engine():
    """On the bundled list's first edition, so that adding words moves no pinned answer."""
    return Engine.of(find_lexicon(FIRST_EDITION))
