import logging
from contextlib import ExitStack, closing

import pytest

from tests.web.client import Host
from tests.web.serving import serving
from tilework.web.rooms.limits import Limits


@pytest.fixture
def start():
    """Starts a server and gives its host. Starting another stops the one before."""
    with ExitStack() as running:

        def start(limits=None, **settings):
            running.close()
            chosen = Limits(**{"messages": 100_000} | (limits or {}))
            server = running.enter_context(serving(limits=chosen, **settings))
            host = running.enter_context(closing(Host(server.address)))
            host.server = server
            return host

        yield start


@pytest.fixture
def host(start):
    return start()


@pytest.fixture(autouse=True)
def nothing_goes_wrong_unseen(caplog):
    yield
    assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
