"""Every screen holds long names, full tables, big scores and a 15-letter word, at every size."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import join, play_hinted_move, press, square, verdict
from tests.browser.text_fit import LONG_NAMES, assert_text_fits, each_screen
from tests.tables import scrabble
from tilework.store import Store

pytestmark = pytest.mark.usefixtures("only_a_glance")

WORD = "ACKNOWLEDGMENTS"
SCORES = (288, 302, 444, 368)


def save_a_late_game(**details):
    """Four players, of whom the first can make `WORD` and then go out with a T."""
    store = Store()
    racks = ("ACMENTS", "QZJXVVW", "BBFFHHP", "IIOOUUY")
    plays = ["8C KNOW", "8G LEDG"]
    scrabble(
        *racks, plays=plays, bag="T", scores=SCORES, players=LONG_NAMES[:4], store=store, **details
    )
    store.close()


def check(page, landmark):
    expect(page.locator(landmark).first).to_be_visible()
    assert_text_fits(page)
    if landmark.startswith("dialog"):
        page.keyboard.press("Escape")


def assert_always_in_view(page, *parts):
    for _ in each_screen(page):
        for part in parts:
            expect(part).to_be_in_viewport(ratio=0.99)


def assert_racks_keep_to_one_line(page, holder):
    tops = "(rows) => rows.map((row) => new Set([...row.children].map((t) => t.offsetTop)).size)"
    for screen in each_screen(page):
        lines = page.locator(f"{holder} .tile-row").evaluate_all(tops)
        assert lines == [1, 1, 1], screen


def test_from_the_first_page_through_a_game_to_its_review(device):
    save_a_late_game(options={"clock": 25, "challenge": "void"})
    page = device()
    check(page, ".saved-game")
    page.locator(".saved-game").click()
    check(page, ".game-paused")
    press(page, "Resume")
    check(page, ".cover")
    press(page, "Show my tiles")
    square(page, "A8").click()
    page.keyboard.type("acments")
    expect(verdict(page)).to_contain_text(WORD)
    check(page, ".verdict")
    verdict(page).click()

    press(page, "Show my tiles")
    press(page, "Hint")
    check(page, ".hint")
    assert_always_in_view(page, page.locator(".latest h2", has_text=WORD), verdict(page))
    square(page, "A8").click()
    check(page, "dialog .lookups-meaning")
    for label, landmark in [("Moves", ".moves-list"), ("Seats and phones", ".seats-row")]:
        press(page, "Menu")
        press(page, label)
        check(page, f"dialog {landmark}")
    for _ in range(3):
        press(page, "Pass")
        page.locator("dialog .primary").click()
        press(page, "Show my tiles")
    check(page, ".latest-since")
    square(page, "A9").click()
    page.keyboard.type("t\n")

    again = page.get_by_role("button", name="Play again")
    expect(page.locator(".ending")).to_be_visible()
    assert_always_in_view(page, again.last)
    assert_racks_keep_to_one_line(page, "dialog")
    check(page, "dialog .ending")
    check(page, ".ending-outcome")
    assert_always_in_view(page, again, page.locator(".ending-outcome"))
    assert_racks_keep_to_one_line(page, ".scores")
    expect(page.locator(".bag, .bag-button")).to_have_count(0)

    page.get_by_role("link", name="Review").click()
    expect(page.get_by_text("Best play").first).to_be_visible()
    check(page, ".summary")
    page.get_by_role("button", name=re.compile("^Turn 1")).first.click()
    check(page, ".turn table")


def test_six_people_from_the_lobby_to_the_end_of_a_match(device, site):
    table = device()
    press(table, re.compile("^Game night"))
    table.get_by_role("radio", name="Scribble").click()
    phone = join(device, table, site.origin, LONG_NAMES[0])
    for name in LONG_NAMES[1:]:
        press(table, "Add a player here")
        table.get_by_role("dialog").get_by_label("Name").fill(name)
        press(table, "Sit down")
        expect(table.get_by_role("dialog")).to_have_count(0)
    check(table, ".lobby")
    check(phone, ".lobby")
    press(table, "Start Scribble")
    play_hinted_move(phone)

    for is_last in (False, True):
        for name in LONG_NAMES[1:]:
            press(table, "Menu")
            press(table, "Resign")
            if name != LONG_NAMES[-1]:
                table.get_by_role("dialog").get_by_role("button", name=name).click()
            table.locator("dialog .danger").click()
            expect(table.locator(".moves li", has_text=name)).to_have_count(1)
        expect(table.locator(".ending")).to_be_visible()
        if not is_last:
            press(table, "Play again")
            expect(table.locator(".moves li")).to_have_count(0)
    again = table.get_by_role("button", name="Play again")
    assert_always_in_view(table, again.last)
    check(table, "dialog .ending table")
    assert_always_in_view(table, again)
    check(table, ".ending-outcome")

    table.get_by_role("link", name="First page").click()
    table.get_by_role("link", name="Saved games").click()
    check(table, ".saved-game")
    table.locator(".saved-game").last.click()
    table.get_by_role("dialog").get_by_role("link", name="Review").click()
    check(table, ".summary")
    press(table, "Next turn")
    check(table, ".turn table")


def test_the_screens_outside_a_game(device):
    page = device()
    page.get_by_role("link", name="Pass and play").click()
    press(page, "Add a computer")
    page.get_by_text("Change single rules").click()
    check(page, ".setup")

    page.get_by_role("link", name="First page").click()
    page.get_by_role("link", name="Word tools").click()
    page.get_by_role("textbox").first.fill(WORD)
    page.keyboard.press("Enter")
    check(page, ".word-results-report")

    for link, landmark in [("Review a game", ".picker"), ("The 1980s editions", ".editions")]:
        page.get_by_role("link", name="First page").click()
        page.get_by_role("link", name=link).click()
        check(page, landmark)
