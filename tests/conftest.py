import gc
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import settings

from tilework import database
from tilework.store import Store
from tilework.study.review.background import BackgroundReview

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

SHARED = Path(__file__).resolve().parents[2] / "shared"


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: a long check, run only with -m slow")
    config.option.markexpr = config.option.markexpr or "not slow"
    gc.set_threshold(50_000)  # at the usual 700, collecting takes a fifth of the app's tests


def pytest_collection_finish():
    gc.freeze()  # no later collection need look through all that has been imported


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since a test of a screen or a server often waits."""
    return (yield) + 1


@pytest.fixture(scope="session")
def shared():
    """The folder of outside answers beside the checkout. Its files are not ours to ship."""
    if not SHARED.is_dir():
        pytest.skip("the reference material is not in ../shared")
    return SHARED


@pytest.fixture(scope="session", autouse=True)
def cache(tmp_path_factory):
    """One cache for the run, so that each word graph is built once."""
    home = tmp_path_factory.mktemp("session-home")
    (home / "cache").mkdir()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TILEWORK_HOME", str(home))
        yield home / "cache"


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch, cache):
    """An empty TILEWORK_HOME for each test, so that none can touch real saves."""
    home = tmp_path_factory.mktemp("home")
    with suppress(OSError):  # Windows allows links only in developer mode; without, it is slower
        (home / "cache").symlink_to(cache, target_is_directory=True)
    monkeypatch.setenv("TILEWORK_HOME", str(home))
    return home


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """Syncing guards only against a power cut. The store's own tests override this."""
    monkeypatch.setattr(database, "_PRAGMAS", (*database._PRAGMAS, "synchronous=OFF"))


@pytest.fixture
def store(home):
    with Store() as store:
        yield store


@pytest.fixture
def only_a_glance(monkeypatch):
    """A front's review stops after its first look, which a seed makes repeatable."""
    begin = BackgroundReview.__init__
    monkeypatch.setattr(
        BackgroundReview, "__init__", lambda work, of, **more: begin(work, of, 0, **more)
    )
    monkeypatch.setattr("tilework.study.review.reviewer.ATTEMPT_SECONDS", None)
