"""A real Chromium against a real server. Any console error or foreign request fails the test."""

import os
import shutil
import threading
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tilework.web.app import Server
from tilework.web.rooms.limits import Limits
from tilework.web.rooms.network import Network, listen
from tilework.web.rooms.services import Services

AXE = Path(__file__).resolve().parents[2] / "node_modules" / "axe-core" / "axe.min.js"
# Everything behind an open dialog is inert.
RUN_AXE = """async () => {
    const part = document.querySelector("dialog[open]") ?? document;
    return (await axe.run(part, { resultTypes: ["violations"] })).violations;
}"""
# Mapped to loopback inside Chromium. Like a phone's address, it is not a secure origin.
HOUSE_NAME = "game-night.test"
SIZES = {"phone": (360, 740), "laptop": (1280, 720), "television": (1920, 1080)}
PATIENCE_MS = 30_000
# The first two draw an address bar that nobody sees, at a second of work for each page. Naming any
# feature replaces Playwright's own list, so the rest are those of its list that matter here.
UNWANTED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "AimEnabled,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch"
)

expect.set_options(timeout=PATIENCE_MS)


def lacking(reason):
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


class Site:
    """A server on a thread, with seeded games and computers that do not pause before moving."""

    def __init__(self):
        self.port = 0
        self.server = None

    @property
    def origin(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def insecure_origin(self):
        return f"http://{HOUSE_NAME}:{self.port}"

    def start(self):
        listener = listen(self.port, lan=False)
        self.port = listener.getsockname()[1]
        network = Network(self.port, lan=False, extra_names=(HOUSE_NAME,))
        # A script plays faster than the limit set for people.
        services = Services(network, Limits(messages=10_000), pace=0, seed=1)
        self.server = Server(listener, services)
        self.address = self.server.address
        self._thread = threading.Thread(target=self.server.run, daemon=True)
        self._thread.start()

    def stop(self):
        if self.server:
            self.server.stop()
            self._thread.join()
            self.server = None


class Devices:
    """Opens pages, each with storage of its own. `allowed` lists console errors to expect."""

    def __init__(self, browser, site):
        self._browser = browser
        self._site = site
        self.contexts = []
        self.problems = []
        self.allowed = []

    def __call__(self, address=None, size="laptop", **options):
        """A page at the host's address, unless another is given. Options go to the context."""
        width, height = SIZES[size]
        defaults = {
            "viewport": {"width": width, "height": height},
            "has_touch": size == "phone",
            "is_mobile": size == "phone",
            "reduced_motion": "reduce",
        }
        context = self._browser.new_context(**defaults | options)
        context.set_default_timeout(PATIENCE_MS)
        self.contexts.append(context)
        page = context.new_page()
        page.on("console", lambda line: line.type == "error" and self.problems.append(line.text))
        page.on("pageerror", lambda error: self.problems.append(error.stack or error.message))
        page.on("request", lambda request: self._check_origin(request.url))
        page.on("websocket", lambda socket: self._check_origin(socket.url))
        page.goto(address or self._site.address)
        return page

    def _check_origin(self, url):
        parts = urlsplit(url)
        ours = parts.hostname in ("127.0.0.1", HOUSE_NAME) and parts.port == self._site.port
        if not ours and parts.scheme not in ("data", "blob"):
            self.problems.append(f"a request left the page's origin: {url}")


# Not by session, because Playwright keeps an event loop running that other tests must not meet.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        names = (
            "chromium",
            "chromium-browser",
            "google-chrome",
            playwright.chromium.executable_path,
        )
        path = next(filter(None, map(shutil.which, names)), None)
        if path is None:
            lacking("the browser tests need Chromium, and none is on PATH or could be installed")
        rules = f"--host-resolver-rules=MAP {HOUSE_NAME} 127.0.0.1"
        flags = [
            rules,
            "--no-proxy-server",
            "--disable-gpu",
            f"--disable-features={UNWANTED_FEATURES}",
        ]
        browser = playwright.chromium.launch(executable_path=path, args=flags)
        yield browser
        browser.close()


@pytest.fixture
def site(home):
    site = Site()
    site.start()
    yield site
    site.stop()


@pytest.fixture
def device(browser, site):
    devices = Devices(browser, site)
    yield devices
    for context in devices.contexts:
        context.close()
    expected = devices.allowed
    assert [line for line in devices.problems if not any(text in line for text in expected)] == []


@pytest.fixture
def axe():
    """A check that axe-core finds nothing serious or critical on a page as it stands."""
    if not AXE.is_file():
        lacking("the accessibility tests need axe-core: install Node.js and run `npm ci`")

    def check(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text("utf-8"))
        found = page.evaluate(RUN_AXE)
        faults = [
            f"{fault['id']}: {node['html'][:200]}\n{node['failureSummary']}"
            for fault in found
            if fault["impact"] in ("serious", "critical")
            for node in fault["nodes"]
        ]
        assert not faults, "\n".join(faults)

    return check
