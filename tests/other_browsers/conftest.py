"""Firefox and WebKit against a real server. `.ci/browsers` installs them and runs these tests."""

import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest
from selenium import webdriver

from tests.other_browsers.device import Device
from tests.web.serving import serving
from tilework.web import app
from tilework.web.rooms.limits import Limits

SCREENSHOTS = Path(__file__).resolve().parents[2] / "build" / "screenshots"
# WebKit's driver has no log, so the page keeps one, in storage that outlives a reload.
RECORD_ERRORS = """{
    const record = (text) => sessionStorage.errors = `${sessionStorage.errors ?? ""}${text}\\n`;
    addEventListener("error", (e) => record(e.message ?? `No ${e.target.outerHTML}`), true);
    addEventListener("unhandledrejection", (e) => record(e.reason));
    addEventListener("securitypolicyviolation", (e) => record(`Blocked ${e.blockedURI}`));
    console.error = (...parts) => record(parts.join(" "));
}
"""
# Firefox resolves this to loopback. Like a phone's address, it is not a secure origin.
HOUSE_NAME = "game-night.test"
FIREFOX_PREFERENCES = {
    "network.dns.localDomains": HOUSE_NAME,
    # With no proxy and no DNS, none of Firefox's own services can be reached.
    "network.proxy.type": 0,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
}
ENVIRONMENT = {
    # Selenium downloads nothing and reports nothing.
    "SE_OFFLINE": "true",
    "SE_AVOID_STATS": "true",
    "GIO_USE_PROXY_RESOLVER": "dummy",  # WebKit uses no proxy
}
LAPTOP = {"width": 1280, "height": 720}
PHONE = {"width": 390, "height": 740}


def program(name):
    return shutil.which(name) or pytest.fail(f"{name} is not on PATH: run .ci/browsers")


def start_firefox(browsers, size):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    options.enable_bidi = True  # for a viewport narrower than any window
    service = webdriver.FirefoxService(program("geckodriver"))
    driver = browsers.enter_context(webdriver.Firefox(options, service))
    driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=size)
    return driver


def start_webkit(browsers, size):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    driver = browsers.enter_context(webdriver.WebKitGTK(options, service))
    driver.set_window_rect(0, 0, **size)  # its toolbar keeps the width above 440 pixels
    return driver


@pytest.fixture(params=["firefox", "webkit"])
def engine(request, monkeypatch):
    for name, value in ENVIRONMENT.items():
        monkeypatch.setenv(name, value)
    return request.param


@pytest.fixture
def server(home, tmp_path, monkeypatch):
    """It serves a copy of the page whose first script records errors."""
    static = shutil.copytree(app.STATIC, tmp_path / "static")
    first_script = static / "theme.js"
    first_script.write_text(RECORD_ERRORS + first_script.read_text("utf-8"), "utf-8")
    monkeypatch.setattr(app, "STATIC", static)
    # A script plays faster than the limit set for people.
    with serving(names=[HOUSE_NAME], limits=Limits(messages=10_000)) as server:
        yield server


@pytest.fixture
def device(engine, server):
    """Opens the first page in a browser of its own. Any error in the page fails the test."""
    start = {"firefox": start_firefox, "webkit": start_webkit}[engine]
    guest_host = HOUSE_NAME if engine == "firefox" else "127.0.0.1"
    guest_address = f"http://{guest_host}:{server.services.network.port}/"
    SCREENSHOTS.mkdir(parents=True, exist_ok=True)
    devices = []

    with ExitStack() as browsers:

        def open_device(name, *, host=False):
            driver = start(browsers, LAPTOP if host else PHONE)
            driver.get(server.address if host else guest_address)
            devices.append(Device(driver, SCREENSHOTS / f"{engine}-{name}"))
            return devices[-1]

        yield open_device
        for each in devices:
            each.screenshot("last")
        assert [error for each in devices for error in each.errors()] == []
