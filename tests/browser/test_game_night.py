"""Three phones and a table's screen, at an address that browsers do not count as secure."""

import json

from playwright.sync_api import expect

from tests.browser.playing import (
    moves,
    play_hinted_move,
    press,
    quick_and_whole,
    rack,
    skip_ahead,
    start,
)

NAMES = ("Ann", "Bob", "Zoë 李")


def overhear(page):
    """A list that gains each state sent to the page."""
    states = []

    def note(text):
        if (message := json.loads(text))["type"] == "state":
            states.append(message)

    page.on("websocket", lambda socket: socket.on("framereceived", note))
    return states


def scan_and_sit(device, url, name):
    phone = device(url, "phone")
    phone.get_by_label("Your name").fill(name)
    press(phone, "Sit down")
    expect(phone.get_by_text("You’re in")).to_be_visible()
    return phone


@quick_and_whole
def test_three_phones_scan_one_code_and_play_a_whole_game(device, site, skips_ahead):
    table = device(site.address.replace(site.origin, site.insecure_origin))
    told = overhear(table)
    start(table, players=(), phones=True)
    url = told[-1]["invite"]["url"]
    phones = [scan_and_sit(device, url, name) for name in NAMES]
    assert [page.evaluate("isSecureContext") for page in (table, *phones)] == [False] * 4
    assert "join" not in phones[0].url
    press(table, "Start Scrabble")

    expect(phones[2].locator(".game-tray .tile")).to_have_count(7)
    held = rack(phones[2])
    phones[2].reload()
    expect(phones[2].locator(".game-tray .tile")).to_have_count(7)
    assert rack(phones[2]) == held

    if skips_ahead:
        skip_ahead(site, table, lambda view: not view.bag_size)
    while not (game := told[-1]["game"])["ending"]:
        phone, made = phones[game["mover"]], len(game["history"])
        expect(moves(phone)).to_have_count(made)
        play_hinted_move(phone)
        expect(moves(table).nth(made)).to_be_attached()
        assert len(told[-1]["game"]["history"]) == made + 1
        assert rack(table) == []

    assert game["turns"] > 15
    leftovers = [each for each in game["ending"]["adjustments"] if each["points"]]
    expect(moves(table)).to_have_count(len(game["history"]) + len(leftovers))
    for page in (table, *phones):
        expect(page.locator("dialog:has(.ending)")).to_contain_text(game["ending"]["verdict"])
    in_play = [state["game"] for state in told if state["game"] and not state["game"]["ending"]]
    assert {(len(each["rack"]), each["open_racks"]) for each in in_play} == {(0, None)}

    press(table, "Play again")
    for phone in phones:
        expect(moves(phone)).to_have_count(0)
        expect(phone.locator(".game-tray .tile")).to_have_count(7)
