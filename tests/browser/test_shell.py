import pytest
from playwright.sync_api import expect

from tests.browser.playing import press
from tilework.games.scribble.options import ScribbleOptions
from tilework.web.app import STATIC


def test_the_host_token_leaves_the_address_at_once(device, site):
    page = device()
    expect(page.get_by_role("heading", name="Tilework")).to_be_visible()
    assert page.url == f"{site.origin}/#/"


def test_on_a_home_network_the_first_thing_shown_is_the_qr_code(device, site):
    site.server.services.network.lan = True  # it still listens on loopback alone
    page = device()
    expect(page.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="First page").click()
    expect(page.get_by_role("button", name="Play Scrabble")).to_be_visible()


def test_an_unknown_address_says_so(device, site):
    page = device(f"{site.origin}/#/constructor")
    expect(page.get_by_role("alert")).to_have_text("There is no such page.")


def test_the_set_up_form_offers_every_option_and_deals_by_them(device):
    page = device()
    page.get_by_role("link", name="Set up…").last.click()
    page.get_by_role("radio", name="Listing").check()
    page.get_by_text("Change single rules").click()
    expect(page.locator("details .form-field")).to_have_count(len(ScribbleOptions.catalogue()))
    expect(page.get_by_label("Penalty")).to_have_value("1")
    page.get_by_label("Level of player 2").select_option("beginner")

    device.allowed.append("400 (Bad Request)")
    page.get_by_label("Target").fill("lots")
    press(page, "Start the game")
    expect(page.get_by_role("alert")).to_contain_text("The option target takes a whole number")

    page.get_by_label("Target").fill("75")
    press(page, "Start the game")
    expect(page.get_by_role("list", name="The race to 75")).to_contain_text("Beginner bot")


@pytest.mark.parametrize("unopened", ["editions", "review"])
def test_the_page_with_either_of_its_large_extras_is_under_300_kilobytes(unopened):
    """Uncompressed. Each extra is fetched only when it is opened."""
    files = [path for path in STATIC.rglob("*.*") if path.parent.name != unopened]
    assert sum(path.stat().st_size for path in files) < 300_000
