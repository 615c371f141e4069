"""Several people: at one screen behind a cover, or on phones around a table's screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    EMPTY_BOARD,
    continue_from,
    join,
    moves,
    on_rack,
    press,
    rack,
    square,
    start,
    trial,
    verdict,
)

pytestmark = pytest.mark.slow

OPENING = f"{EMPTY_BOARD} AEIQUZT/BCDEFGH 0/0 0"
MARKUP = "<img src=x onerror=a()>"
NOTE_REQUESTS = """() => {
    const send = WebSocket.prototype.send;
    window.requests = [];
    WebSocket.prototype.send = function (text) {
        requests.push(JSON.parse(text).type);
        send.call(this, text);
    };
}"""


def uncover(page, name):
    expect(page.locator(".cover")).to_contain_text(f"Hand to {name}")
    assert rack(page) == []
    press(page, "Show my tiles")
    expect(page.locator(".game-tray .tile-button")).to_have_count(7)


def test_the_cover_hides_each_rack_until_it_is_handed_over(device):
    page = continue_from(device, OPENING, (MARKUP, "Zoë 李"))
    uncover(page, MARKUP)
    page.keyboard.type("quiz")
    expect(verdict(page)).to_have_text("Play QUIZ, 44")
    verdict(page).dblclick()
    uncover(page, "Zoë 李")
    assert rack(page) == list("BCDEFGH")
    expect(moves(page)).to_contain_text(MARKUP)
    assert page.locator("img").count() == 0

    page.reload()
    uncover(page, "Zoë 李")
    press(page, "Undo")
    expect(page.locator(".notice:visible")).to_contain_text(f"{MARKUP} asks to take back a turn.")
    press(page, "Agree")
    uncover(page, MARKUP)
    assert sorted([*rack(page), *trial(page).values()]) == sorted("AEIQUZT")


def test_a_tap_just_as_the_cover_falls_does_not_lift_it(device):
    page = continue_from(device, OPENING)
    uncover(page, "Ann")
    page.keyboard.type("quiz")
    expect(verdict(page)).to_have_text("Play QUIZ, 44")
    page.clock.install(time=0)
    page.clock.pause_at(5)
    page.evaluate(NOTE_REQUESTS)
    verdict(page).click()
    expect(page.locator(".cover")).to_contain_text("Hand to Bob")
    expect(page.locator("#announcer")).not_to_contain_text("Play QUIZ")
    page.locator(".cover button").click(force=True)
    page.keyboard.press("Enter")
    assert "uncover" not in page.evaluate("requests")

    page.clock.resume()
    uncover(page, "Bob")
    assert "uncover" in page.evaluate("requests")


def test_a_challenger_who_pays_by_the_word_chooses_the_words(device):
    position = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 DGNORSU/ 0/0 0"
    page = continue_from(device, position, options={"challenge": "5pt-word", "racks": "open"})
    square(page, "H9").click()
    page.keyboard.type("so")
    expect(verdict(page)).to_contain_text("Play SO")
    verdict(page).click()
    press(page, "Challenge")
    page.get_by_label("AS", exact=True).check()
    page.get_by_label("TO", exact=True).check()
    page.locator("dialog").get_by_role("button", name="Challenge").click()
    expect(page.locator(".scores b")).to_have_text(["18", "0"])


def test_tournament_rules_give_clocks_and_challenges_but_no_help(device):
    page = continue_from(device, OPENING, rules="tournament")
    expect(page.locator(".board")).to_be_hidden()
    press(page, "Resume")
    uncover(page, "Ann")
    expect(page.get_by_role("timer").first).to_have_text(re.compile(r"24:\d\d"))
    expect(page.get_by_role("timer").last).to_have_text("25:00")
    expect(page.locator(".tools button")).to_have_text(["Shuffle", "Exchange", "Pass"])

    page.keyboard.type("zqt")
    expect(verdict(page)).to_have_text("Play ZQT, 42")
    press(page, "Menu")
    press(page, "Pause")
    expect(page.locator(".cover")).to_be_visible()
    expect(page.locator(".board")).to_be_hidden()
    press(page, "Resume")
    uncover(page, "Ann")
    expect(verdict(page)).to_have_text("Play ZQT, 42")
    verdict(page).click()
    press(page, "Challenge")
    page.locator("dialog").get_by_role("button", name="Challenge").click()
    expect(moves(page)).to_have_count(2)
    expect(page.locator(".board .tile")).to_have_count(0)
    expect(page.locator(".scores b")).to_have_text(["0", "0"])
    expect(page.get_by_role("alert")).to_have_text("Ann had ZQT challenged off by Bob.")

    uncover(page, "Bob")
    press(page, "Pass")
    page.locator("dialog .primary").click()
    uncover(page, "Ann")
    assert trial(page) == {}


def test_tiles_tried_off_turn_stay_unless_their_square_is_taken(device, site):
    table = continue_from(device, OPENING)
    press(table, "Menu")
    press(table, "Seats and phones")
    press(table, "To a phone")
    expect(table.get_by_text("Scan to play as Bob")).to_be_visible()
    phone = join(device, table, site.origin)
    square(phone, "H7").tap()
    square(phone, "H7").tap()
    for tile in "BED":
        on_rack(phone, tile).tap()
    expect(verdict(phone)).to_have_text("BED, 12. It is Ann's turn.")
    assert trial(table) == {}

    press(table, "Close")
    uncover(table, "Ann")
    table.keyboard.type("quiz\n")
    expect(moves(phone)).to_have_count(1)
    assert (trial(phone), rack(phone)) == ({"H7": "B", "H9": "D"}, list("CEFGH"))

    press(table, "Menu")
    press(table, "Seats and phones")
    press(table, "To a computer")
    press(table, "Seat the computer")
    expect(moves(table)).to_have_count(3)
    expect(phone.locator(".game-tray")).to_be_hidden()


def test_scribble_objections_reach_each_phone_and_a_spectator_only_watches(device, site):
    table = start(device(), "scribble", (), phones=True)
    ann, bob = (join(device, table, site.origin, name) for name in ("Ann", "Bob"))
    watcher = join(device, table, site.origin)
    press(table, "Start Scribble")

    ann.locator(".pool button").nth(1).tap()
    expect(verdict(ann)).to_have_text(re.compile("^Take "))
    ann.locator(".pool button").nth(1).tap()
    expect(table.locator(".race-lane").first.locator(".tile")).to_have_count(6)

    expect(verdict(bob)).to_have_text("Take a letter, or make a word")
    word = "".join(tile for tile in rack(bob) if tile != "*")
    for tile in word:
        on_rack(bob, tile).tap()
    expect(bob.locator(".spelling-score li")).to_contain_text(["letters", "length", "left over"])
    verdict(bob).tap()
    expect(watcher.locator(".notice:visible")).to_have_text(f"Bob played {word}. Waiting for Ann.")
    expect(watcher.locator(".game-tray")).to_be_hidden()
    press(ann, "Object")
    expect(table.locator(".race b")).to_have_text(["0", "−10"])
