"""One browser window, used as a player would. Every step waits until it can be taken."""

import time

from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.support.wait import WebDriverWait

from tests.waiting import PATIENCE_SECONDS

_NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
_ROLES = {
    "button": "button, a",
    "gridcell": "[role=gridcell]",
    "heading": "h1, h2, h3",
    "label": "label",
    "pool": "[aria-label=Pool] button",
    "rack": "[aria-label='Your tiles'] button",
}
# As in Playwright, an element is ready once it is enabled and has stopped moving.
_FIND = """
const [selector, pattern, answer] = arguments;
const isMoving = (each) =>
    each.playState === "running" && each.effect.getComputedTiming().endTime < Infinity;
const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
const found = [...scope.querySelectorAll(selector)].find((each) =>
    each.getClientRects().length &&
    !each.closest("[inert], :disabled, [aria-disabled=true]") &&
    new RegExp(`^(${pattern})$`, "s").test(each.ariaLabel ?? each.textContent.trim()),
);
if (!found || document.getAnimations().some(isMoving)) return answer(null);
const place = () => JSON.stringify(found.getBoundingClientRect());
const before = place();
setTimeout(() => answer(place() === before ? found : null), 50);
"""
# The drivers count two clicks closer than this as a double click, whose second half the page drops.
_DOUBLE_CLICK_SECONDS = 0.7


class Device:
    def __init__(self, driver, screenshot_stem):
        self.driver = driver
        self._screenshot_stem = screenshot_stem
        self._clicked_at = 0

    def wait(self, condition, wanted):
        waiter = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.05, _NOT_YET)
        return waiter.until(lambda _: condition(), f"{self._screenshot_stem.name} lacks {wanted}")

    def find(self, role, name):
        """`name` is a regular expression for the whole of an element's label or text."""
        return self.wait(lambda: self._look_for(role, name), f"the {role} {name}")

    def press(self, name, role="button"):
        def click():
            if role == "button" and time.monotonic() < self._clicked_at + _DOUBLE_CLICK_SECONDS:
                return None
            if element := self._look_for(role, name):
                element.click()
                self._clicked_at = time.monotonic()
            return element

        self.wait(click, f"the {role} {name}")

    def fill(self, label, text):
        self.find("label", label).find_element("tag name", "input").send_keys(text)

    def read(self, selector, attribute="textContent"):
        script = """const [selector, name] = arguments;
            const all = [...document.querySelectorAll(selector)];
            return all.map((each) => each[name] ?? each.getAttribute(name));"""
        return self.driver.execute_script(script, selector, attribute)

    def wait_for_count(self, selector, count):
        self.wait(lambda: len(self.read(selector)) == count, f"{count} of {selector}")

    def errors(self):
        return self.driver.execute_script("return sessionStorage.errors ?? ''").splitlines()

    def screenshot(self, step):
        self.driver.save_screenshot(f"{self._screenshot_stem}-{step}.png")

    def _look_for(self, role, name):
        return self.driver.execute_async_script(_FIND, _ROLES[role], name)
