"""A cut link, a silent one and a restarted server lose nothing and play nothing twice."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    EMPTY_BOARD,
    continue_from,
    join,
    moves,
    play_hinted_move,
    press,
    rack,
    set_up_hinted_move,
    start,
    trial,
    verdict,
)

OPENING = f"{EMPTY_BOARD} AEIQUZT/BCDEFGH 0/0 0"


class Wire:
    """Stands between a page and the server, and fails the first move in the way given."""

    def __init__(self, page, fault):
        self.fault, self.moves_sent = fault, []
        page.route_web_socket("**/ws", self._connect)
        page.reload()

    def _connect(self, near):
        far, is_dead = near.connect_to_server(), False

        def from_page(text):
            nonlocal is_dead
            if (message := json.loads(text))["type"] == "act":
                self.moves_sent.append(message["id"])
                is_dead = len(self.moves_sent) == 1
            if not (is_dead and self.fault == "before the move"):
                far.send(text)
            else:
                near.close()

        def from_server(text):
            if not is_dead:
                near.send(text)
            elif self.fault == "before the reply":
                near.close()

        near.on_message(from_page)
        far.on_message(from_server)


@pytest.mark.parametrize("fault", ["before the move", "before the reply", "silently"])
def test_a_move_is_played_once_wherever_the_link_fails(device, fault):
    page = continue_from(device, OPENING, ("Ann", "bot:easy"))
    page.clock.install()
    wire = Wire(page, fault)
    expect(page.locator(".game-tray .tile")).to_have_count(7)
    page.keyboard.type("quiz")
    expect(verdict(page)).to_have_text("Play QUIZ, 44")
    verdict(page).dblclick()
    if fault == "silently":
        page.clock.run_for(13_000)
    expect(moves(page)).to_have_count(2)
    expect(moves(page).filter(has_text="QUIZ").first).to_contain_text("44")
    expect(page.locator(".room-offline")).to_be_empty()
    expect(page.locator(".toast")).to_have_count(0)
    assert wire.moves_sent == wire.moves_sent[:1] * 2


def test_a_restart_keeps_the_seats_the_tiles_laid_and_a_move_made_meanwhile(device, site):
    table = start(device(), players=(), phones=True)
    ann, bob = (join(device, table, site.insecure_origin, name) for name in ("Ann", "Bob"))
    press(table, "Start Scrabble")
    play_hinted_move(ann)
    expect(moves(bob)).to_have_count(1)
    set_up_hinted_move(bob)
    expect(verdict(bob)).to_contain_text("Play ")
    laid, held = trial(bob), rack(ann)

    device.allowed.append("WebSocket")
    site.stop()
    for page in (table, ann, bob):
        expect(page.locator(".room-offline")).to_contain_text("Reconnecting")
    assert trial(bob) == laid
    verdict(bob).tap()
    site.start()

    for page in (table, ann, bob):
        expect(moves(page)).to_have_count(2)
        expect(page.locator(".room-offline")).to_be_empty()
    assert rack(ann) == held
    play_hinted_move(ann)
    expect(moves(table)).to_have_count(3)


def test_coming_back_to_an_unchanged_game_announces_no_move_again(device, site):
    page = continue_from(device, OPENING, ("Ann", "bot:easy"))
    page.keyboard.type("quiz\n")
    expect(moves(page)).to_have_count(2)
    announced = page.locator("#announcer")
    expect(announced).to_contain_text("QUIZ")
    announced.evaluate("(log) => log.replaceChildren()")
    device.allowed.append("WebSocket")
    site.stop()
    expect(page.locator(".room-offline")).to_contain_text("Reconnecting")
    site.start()
    expect(page.locator(".room-offline")).to_be_empty()
    expect(announced).to_be_empty()
