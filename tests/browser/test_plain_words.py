"""The page says which words and rules are in use, and what a word means, in terms anyone knows."""

import re

from playwright.sync_api import expect

from tests.browser.playing import EMPTY_BOARD, continue_from, join, press, square, start, verdict
from tests.browser.text_fit import LONG_NAMES, assert_text_fits, each_screen
from tilework.words import import_lexicon, set_usual_lexicon

SMALL_PHONE = {"width": 360, "height": 640}
_OVERFLOWING = """(names) => names
    .filter((name) => name.scrollWidth > name.clientWidth).map((name) => name.textContent)"""


def test_a_small_list_is_named_with_a_warning_wherever_a_game_is_offered(device, site, tmp_path):
    (tmp_path / "words.txt").write_text("chat\nchien\nhibou\n")
    set_usual_lexicon(
        import_lexicon(tmp_path / "words.txt", "Year-4-spellings", "french").lexicon.name
    )
    note = "Word list: Year-4-spellings (French, 3 words). Too few words for a full game"
    page = device()
    scrabble, scribble = page.locator(".game-card").first, page.locator(".game-card").last
    expect(scrabble).to_contain_text(note)
    expect(scrabble).not_to_contain_text("scores about")
    expect(scribble).to_contain_text(note)
    assert_text_fits(page, screens=["phone", "laptop"])

    start(page, players=(), phones=True)
    phone = join(device, page, site.origin)
    for each in (page, phone):
        expect(each.locator(".list-note")).to_contain_text(note)
    press(page, "Home rules")
    page.get_by_role("combobox", name="Word list").select_option("tilework")
    press(page, "Use these rules")
    expect(phone.locator(".list-note")).to_have_count(0)

    page.evaluate("location.hash = '#/new/scrabble'")
    expect(page.locator(".setup .list-note")).to_contain_text(note)
    press(page, "Start the game")
    press(page, "2 letters")
    expect(page.get_by_role("dialog")).to_contain_text("has no two-letter words")


def test_an_option_is_chosen_and_shown_by_its_label(device):
    page = device()
    page.get_by_role("link", name="Set up…").first.click()
    page.get_by_text("Change single rules").click()
    label = "Wrong one gives 5 points a word"
    assert page.get_by_role("combobox", name="Challenge").select_option(label=label) == ["5pt-word"]
    assert_text_fits(page, screens=["phone", "laptop"])
    press(page, "Start the game")
    press(page, "Menu")
    press(page, "How to play")
    page.get_by_text("This table’s rules").click()
    expect(page.get_by_text(label)).to_be_visible()


def play_fall(device, **settings):
    position = f"{EMPTY_BOARD} AFLLEST/ 0/0 0"
    page = continue_from(device, position, LONG_NAMES[:2], **settings)
    press(page, "Show my tiles")
    page.set_viewport_size(SMALL_PHONE)
    square(page, "H8").click()
    page.keyboard.type("fall")
    verdict(page).click()
    press(page, "Show my tiles")
    expect(page.locator(".latest h2")).to_have_text("FALL")
    return page


def test_a_small_phone_shows_a_line_of_the_meaning_and_a_tap_opens_the_rest(device):
    page = play_fall(device)
    expect(page.locator(".latest-meaning")).to_be_in_viewport(ratio=0.99)
    assert page.locator(".board").bounding_box()["width"] == 352
    page.locator(".latest").get_by_role("button", name="FALL").click()
    expect(page.locator("dialog .lookups-meaning h2")).to_have_text("FALL")


def test_the_latest_word_is_no_button_where_the_list_is_closed(device):
    page = play_fall(device, options={"hints": False})
    expect(page.locator(".latest button")).to_have_count(0)


def test_a_shortened_name_keeps_its_number(device):
    page = start(device(), players=[f"{LONG_NAMES[0]} {number}" for number in (1, 2, 3, 4)])
    press(page, "Show my tiles")
    names = page.locator(".scores strong")
    expect(names).to_have_count(4)
    for screen in each_screen(page, ["phone", "laptop"]):
        assert names.evaluate_all(_OVERFLOWING) == [], screen


def test_two_computers_are_named_in_full_on_a_laptop(device):
    page = start(device(viewport={"width": 1366, "height": 768}), players=["bot:casual"] * 2)
    expect(page.locator(".scores b").last).to_have_text(re.compile(r"\d{3}"))
    assert page.locator(".scores .clip").evaluate_all(_OVERFLOWING) == []
