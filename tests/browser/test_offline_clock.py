"""What a timed game shows while its connection is lost."""

from playwright.sync_api import expect

from tests.browser.playing import EMPTY_BOARD, continue_from, press
from tests.browser.text_fit import assert_text_fits, each_screen


def test_the_clock_runs_on_unconfirmed_and_the_banner_covers_nothing(device, site):
    position = f"{EMPTY_BOARD} AEIQUZT/BCDEFGH 0/0 0"
    page = continue_from(device, position, ("Ann", "bot:easy"), options={"clock": 25})
    page.clock.install()
    page.reload()
    press(page, "Resume")
    expect(page.locator(".board")).to_be_visible()
    mine, theirs = page.get_by_role("timer").all()

    device.allowed.append("WebSocket")
    site.stop()
    banner = page.locator(".room-offline")
    expect(banner).to_contain_text("Reconnecting")
    page.clock.fast_forward("10:00")
    expect(mine).to_contain_text("14:")
    expect(mine).to_contain_text("?")
    expect(theirs).to_have_text("25:00")
    for _ in each_screen(page):
        assert banner.bounding_box()["height"] <= page.locator(".game").bounding_box()["y"]
        expect(page.locator(".verdict")).to_be_in_viewport(ratio=0.99)
    assert_text_fits(page, screens=["phone"])

    site.start()
    expect(banner).to_be_empty()
    expect(mine).not_to_contain_text("?")
    expect(mine).not_to_contain_text("14:")
