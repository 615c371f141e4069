"""An evening's main path, by clicking from the first page."""

import pytest

from tilework.games.scrabble.board import square_name
from tilework.table import Table

pytestmark = pytest.mark.usefixtures("only_a_glance")

RACK = "[aria-label='Your tiles'] [data-tile]"
BOARD = "[aria-label=Board] [data-tile]"
MOVES = "[aria-label=Moves] li"


def latest_game(store):
    return Table.open(store, store.games(1)[0].id)


def join(phone, table, name):
    table.wait(lambda: table.read(".invite-code"), "a room code")
    phone.fill("Room code", table.read(".invite-code")[0])
    phone.press("Join")
    phone.fill("Your name", name)
    phone.press("Sit down")
    phone.find("heading", "You’re in")
    table.find("button", f"Remove {name}")


def lay_tiles(phone, tiles):
    for laid, (row, column, tile) in enumerate(tiles, 1):
        phone.press("blank" if tile.islower() else rf"{tile}, \d+ points?", "rack")
        phone.press(f"{square_name(row, column)},.*", "gridcell")
        if tile.islower():
            phone.press(tile.upper())
        phone.wait_for_count("[aria-label*='not yet played']", laid)


def check_layout(step, *devices):
    for each in devices:
        each.find("heading", ".*")  # once nothing is moving
        each.screenshot(step)
        assert each.read("html", "scrollWidth") == each.read("html", "clientWidth")


def test_scrabble_a_reload_the_review_a_rematch_and_scribble(device, store):
    table = device("table", host=True)
    phones = {name: device(name) for name in ("Ann", "Zoë")}
    everyone = [table, *phones.values()]

    def next_turn():
        """The saved game says whose phone moves next, and what it could play."""
        game = latest_game(store)
        for each in everyone:
            each.wait_for_count(MOVES, len(game.view.history))
        mover = game.view.mover
        return phones[game.setup.players[mover].name], game.seat(mover)

    table.find("button", "Game night.*")
    check_layout("first-page", *everyone)
    table.press("Game night.*")
    for name, phone in phones.items():
        join(phone, table, name)
    check_layout("lobby", *everyone)
    table.press("Start Scrabble")
    for phone in phones.values():
        phone.wait_for_count(RACK, 7)

    played = 0
    for turn in range(1, 5):
        phone, seat = next_turn()
        play = seat.hint().action
        lay_tiles(phone, play.tiles)
        button = f"Play .*, {seat.preview(play).score}"
        phone.find("button", button)
        check_layout("laying", phone)
        phone.press(button)
        played += len(play.tiles)
        for each in everyone:
            each.wait_for_count(MOVES, turn)
            each.wait_for_count(BOARD, played)
    assert table.read(RACK) == []

    phone, seat = next_turn()
    phone.driver.refresh()
    phone.wait_for_count(RACK, 7)
    assert sorted(phone.read(RACK, "data-tile")) == sorted(seat.view.rack)
    check_layout("scrabble", *everyone)

    for turn in range(5, 9):  # two rounds of passes end the game
        phone, _ = next_turn()
        phone.press("Pass")
        phone.wait_for_count("dialog[open]", 1)
        phone.press("Pass")
        table.wait(lambda turn=turn: len(table.read(MOVES)) >= turn, "the pass")
    scores = latest_game(store).view.scores
    for each in everyone:
        each.wait_for_count("dialog[open] .ending-score", 2)
        assert sorted(map(int, each.read(".ending-score"))) == sorted(scores)
    check_layout("ending", *everyone)

    for each in (table, phone):
        each.press("Review")
        each.find("heading", "Chances missed")
        each.wait_for_count("progress", 0)  # until then, results arrive and move the buttons
        each.press("Next turn")
        each.wait_for_count(".turn-verdict", 1)
        check_layout("review", each)
        each.press("Back")

    table.press("Play again")
    for phone in phones.values():
        phone.wait_for_count(BOARD, 0)
        phone.wait_for_count(RACK, 7)

    for button in ("Menu", "Back to the lobby", "Leave this game"):
        table.press(button)
    table.press("Scribble.*", "label")
    table.press("Start Scribble")
    for each in everyone:
        each.find("heading", "Pool")
    phone, seat = next_turn()
    letter = next(tile for tile in seat.view.pool if tile.isalpha())
    held = phone.read(RACK, "data-tile")
    phone.press(f"{letter}(, .*)?", "pool")
    phone.press(f"Take {letter}")
    table.wait_for_count(MOVES, 1)
    phone.wait_for_count(RACK, len(held) + 1)
    assert sorted(phone.read(RACK, "data-tile")) == sorted([*held, letter])
    check_layout("scribble", *everyone)
