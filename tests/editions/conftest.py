import pytest

from tests.browser.conftest import Devices, Site, axe, browser  # noqa: F401 (fixtures)
from tests.editions.browser_front import Browser
from tests.editions.fronts import Bare
from tests.editions.terminal_front import Terminal
from tilework.table.dealer import Dealer


@pytest.fixture
def bare(store):
    return Bare(store)


@pytest.fixture
def terminal(store):
    front = Terminal(store)
    yield front
    front.close()


shared_browser = pytest.fixture(browser.__wrapped__, scope="package", name="shared_browser")


@pytest.fixture(scope="package")
def devices(shared_browser):
    """One server for all, and by `devices.usual` one page: a new page costs a second."""
    site = Site()
    site.start()
    devices = Devices(shared_browser, site)
    devices.services = site.server.services
    devices.house_address = site.address.replace(site.origin, site.insecure_origin)
    devices.usual = devices(viewport={"width": 280, "height": 280})
    yield devices
    for context in devices.contexts:
        context.close()
    site.stop()


@pytest.fixture
def chromium(store, devices, monkeypatch):
    front = Browser(store, devices.usual)
    monkeypatch.setattr(devices.services, "games", store)
    monkeypatch.setattr(devices.services, "now", front.clock)
    yield front
    front.page.evaluate("location.hash = '#/none'")
    if front.page is not devices.usual:
        front.page.close()
    problems, devices.problems[:] = devices.problems[:], []
    assert problems == []


@pytest.fixture(params=["terminal", "chromium"])
def front(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def stack(monkeypatch):
    """Name the next tiles to be drawn. Chance takes over when they run out."""
    tiles, by_chance = [], Dealer.picker

    def picker(dealer, owed):
        pick = by_chance(dealer, owed)
        return lambda offered: pick([tiles.pop(0)] if tiles else offered)

    monkeypatch.setattr(Dealer, "picker", picker)
    return lambda letters: tiles.extend(letters.replace(" ", ""))
