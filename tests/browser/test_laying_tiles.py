"""Every way of getting a tile from the rack to the board."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    EMPTY_BOARD,
    continue_from,
    moves,
    on_rack,
    press,
    rack,
    square,
    start,
    trial,
    verdict,
)
from tilework.words import import_lexicon

OPENING = f"{EMPTY_BOARD} AEIQUZ?/BCDEFGH 0/0 0"
SOLO = ("Ann", "bot:easy")
ABOVE_FINGER = 34  # a carried tile rides above the finger, where it can be seen


def centre(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag_by_finger(page, source, target):
    (x, y), (to_x, to_y) = centre(source), centre(target)
    to_y += ABOVE_FINGER
    screen = page.context.new_cdp_session(page)
    for step in range(6):
        point = {"x": x + (to_x - x) * step / 5, "y": y + (to_y - y) * step / 5}
        kind = "touchMove" if step else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    expect(page.locator(".drag-ghost")).to_have_count(1)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator(".drag-ghost")).to_have_count(0)


def test_dragging_by_touch_on_a_phone(device):
    page = continue_from(device, OPENING, SOLO, "phone")
    unzoomed = square(page, "H8").bounding_box()["width"]

    drag_by_finger(page, on_rack(page, "Z"), on_rack(page, "?"))
    assert rack(page) == list("Z?AEIQU")

    for tile, name in zip("QUIZ", ("H8", "I8", "J8", "J7"), strict=True):
        drag_by_finger(page, on_rack(page, tile), square(page, name))
    assert unzoomed < 25 < 38 < square(page, "H8").bounding_box()["width"]
    expect(verdict(page)).to_have_text("The tiles must lie in one row or one column.")

    drag_by_finger(page, square(page, "J7"), square(page, "K8"))
    drag_by_finger(page, on_rack(page, "E"), square(page, "L8"))
    drag_by_finger(page, square(page, "L8"), on_rack(page, "A"))
    expect(verdict(page)).to_have_text("Play QUIZ, 44")
    expect(verdict(page)).to_be_in_viewport(ratio=1)
    verdict(page).tap()
    expect(moves(page).last).to_contain_text("8H QUIZ")
    expect(page.locator("[data-zoomed]")).to_have_count(0)


def test_a_drag_changes_only_styles_until_the_drop(device):
    page = continue_from(device, OPENING, SOLO)
    page.mouse.move(*centre(on_rack(page, "Q")))
    page.mouse.down()
    page.mouse.move(*centre(square(page, "A1")))
    page.evaluate("""() => {
        window.changed = new Set();
        const note = (records) =>
            records.forEach((one) => changed.add(`${one.target.className} ${one.attributeName}`));
        const everything = { subtree: true, childList: true, attributes: true };
        new MutationObserver(note).observe(document.querySelector("main"), everything);
    }""")
    page.mouse.move(*centre(on_rack(page, "Z")), steps=10)
    page.mouse.move(*centre(square(page, "M12")), steps=10)
    assert page.evaluate("[...changed]") == ["board-aim style", "tile-button style"]
    assert centre(page.locator(".board-aim")) == pytest.approx(centre(square(page, "M12")), abs=1)


def test_a_word_is_typed_through_a_tile_on_the_board_without_spending_a_blank(device):
    board = "/".join(["15"] * 7 + ["7IT6"] + ["15"] * 7)
    page = continue_from(device, f"{board} BNDAEO?/BCDEFGH 0/4 0", SOLO)
    square(page, "H7").click()
    page.keyboard.type(" bind")
    assert trial(page) == {"H7": "B", "H9": "N", "H10": "D"}
    expect(verdict(page)).to_have_text("Play BIND, 7")
    press(page, "Menu")
    press(page, "Pause")
    expect(verdict(page)).to_have_text("Paused")


def test_tapping_and_the_blanks_letter_grid(device):
    page = continue_from(device, OPENING, SOLO, "phone")
    on_rack(page, "Z").tap()
    square(page, "H8").tap()
    square(page, "H9").tap()
    square(page, "H9").tap()
    on_rack(page, "A").tap()
    on_rack(page, "?").tap()
    page.locator("dialog").get_by_role("button", name="P").tap()
    expect(verdict(page)).to_have_text("Play ZAP, 22")

    square(page, "H9").tap()
    on_rack(page, "Q").tap()
    expect(verdict(page)).to_have_text("ZQP is not in the word list.")
    verdict(page).tap(force=True)
    expect(page.get_by_role("alert")).to_have_text("ZQP is not in the word list.")
    assert trial(page) == {"H8": "Z", "H9": "Q", "H10": "p"}


def test_the_keyboard_alone_and_what_is_announced(device):
    page = continue_from(device, OPENING, SOLO)
    said, keys = page.locator("#announcer"), page.keyboard
    for key in ("ArrowUp", "Space", "q", "u", "Shift+I", "z", "e", "Backspace"):
        keys.press(key)
    assert trial(page) == {"H7": "Q", "H8": "U", "H9": "i", "H10": "Z"}
    expect(square(page, "H9")).to_have_accessible_name("H9, blank as I, not yet played")
    expect(square(page, "A1")).to_have_accessible_name("A1, triple word")
    expect(said).to_contain_text("Play QUIZ, 42")

    keys.press("Enter")
    expect(said).to_contain_text("Ann played H7 QUiZ for 42.")
    expect(said).to_contain_text("Easy bot played")
    expect(verdict(page)).to_contain_text("Your turn")

    keys.press("ArrowUp")
    keys.press("Space")
    expect(page.get_by_role("dialog", name="Meaning")).to_contain_text("QUIZ")
    keys.press("Escape")

    first, second, *rest = rack(page)
    keys.press("Tab")
    keys.press("Shift+ArrowRight")
    assert rack(page) == [second, first, *rest]

    for key in ("4", "a", "e", "Enter"):
        keys.press(key)
    expect(said).to_contain_text("Ann exchanged 2 tiles.")
    expect(moves(page)).to_have_count(4)
    keys.press("6")
    expect(moves(page)).to_have_count(2)
    keys.press("2")
    expect(page.get_by_role("dialog", name="Pass?")).to_be_visible()
    keys.type("h ")  # as in 12h rumen, which the terminal takes for a play
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(moves(page)).to_have_count(2)
    keys.press("2")
    expect(page.get_by_role("dialog", name="Pass?")).to_be_visible()
    keys.press("Enter")
    expect(said).to_contain_text("Ann passed.")


def test_a_mouse_drag_and_the_racks_order_outlast_a_reload(device):
    page = continue_from(device, OPENING, SOLO)
    on_rack(page, "Q").drag_to(square(page, "C3"))
    on_rack(page, "A").drag_to(on_rack(page, "Z"))
    assert rack(page) == list("?EIUZA")
    page.reload()
    expect(page.locator(".trial")).to_be_visible()
    assert (rack(page), trial(page)) == (list("?EIUZA"), {"C3": "Q"})
    press(page, "Recall")
    assert rack(page) == list("?EIQUZA")


def test_accented_and_many_letter_tiles_are_typed_from_any_keyboard(device, tmp_path):
    words = tmp_path / "catalan.txt"
    words.write_text("al·lanyça\ncasa\nplaça\n", "utf-8")
    import_lexicon(words, "catalan", "catalan")
    position = f"{EMPTY_BOARD} AAAÇ[L·L]L[NY]/BDEEFGH 0/0 0"
    page = continue_from(device, position, lexicon="catalan")
    press(page, "Show my tiles")
    expect(on_rack(page, "L·L")).to_be_visible()
    page.keyboard.type("al.lanyca")
    assert list(trial(page).values()) == ["A", "L·L", "A", "NY", "Ç", "A"]
    expect(verdict(page)).to_contain_text("Play AL·LANYÇA")
    page.keyboard.press("Enter")
    expect(square(page, "I8").locator(".fresh .tile-face")).to_have_text("L·L")


def test_a_scribble_word_is_typed_and_rearranged_and_a_letter_pulled_from_the_pool(device):
    page = start(device(), "scribble", ("Ann",))
    word = page.get_by_role("group", name="Your word").locator(".tile-face")
    first, second, third = [tile for tile in rack(page) if tile != "*"][:3]
    page.keyboard.type(f"{first}{second}{third}".lower())
    expect(word).to_have_text([first, second, third])
    page.locator(".spelling button").last.drag_to(word.first, target_position={"x": 0, "y": 5})
    expect(word).to_have_text([third, first, second])
    page.keyboard.press("Backspace")
    expect(word).to_have_text([third, first])
    page.keyboard.press("Escape")

    held, letter = rack(page), page.locator(".pool .tile").first.get_attribute("data-tile")
    page.locator(".pool button").first.drag_to(page.locator(".rack"))
    expect(moves(page)).to_have_count(1)
    assert rack(page) == [*held, letter]


def test_no_square_looks_chosen_until_one_is(device):
    page = continue_from(device, OPENING, SOLO, "phone")
    page.reload()
    expect(square(page, "H8")).to_be_focused()
    expect(square(page, "H8")).to_have_css("outline-style", "none")
    expect(verdict(page)).to_have_text("Your turn: tap a square")
    page.keyboard.press("Enter")
    expect(square(page, "H8")).to_have_css("outline-style", "solid")
    expect(verdict(page)).to_have_text("Your turn: lay your tiles")
