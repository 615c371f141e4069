"""From the first page to the reckoning, with nothing but what the page offers."""

from playwright.sync_api import expect

from tests.browser.playing import (
    moves,
    play_hinted_move,
    play_to_the_end,
    press,
    quick_and_whole,
    skip_ahead,
    start,
)
from tilework.store import Store


def final_scores(page):
    places = page.locator(".ending-player").all()
    return {
        place.locator("strong").inner_text(): int(place.locator(".ending-score").inner_text())
        for place in places
    }


def saved_scores():
    store = Store()
    (game,) = store.games(10)
    store.close()
    assert game.finished
    return dict(zip(game.players, game.scores, strict=True))


@quick_and_whole
def test_a_whole_game_of_scrabble_and_a_rematch(device, site, skips_ahead):
    page = device()
    press(page, "Play Scrabble")
    if skips_ahead:
        skip_ahead(site, page, lambda view: view.bag_size <= 7)
    play_to_the_end(page)

    scores = final_scores(page)
    assert scores == saved_scores()
    assert page.locator(".board .tile").count() > 80
    expect(page.locator("dialog")).to_contain_text("Left holding")

    press(page, "Play again")
    expect(page.locator(".verdict .primary")).to_contain_text("Your turn")
    press(page, "Menu")
    press(page, "Resign")
    press(page, "Resign")
    match = page.get_by_role("table", name="The match so far")
    mine = match.locator("tbody tr", has_text="Player")
    expect(mine.locator("[title^=Game]")).to_have_count(2)
    expect(mine.locator("td").last).to_have_text(str(scores["Player"]))


@quick_and_whole
def test_a_whole_game_of_scribble_on_a_phone(device, site, skips_ahead):
    page = device(size="phone")
    press(page, "Play Scribble")
    if skips_ahead:
        skip_ahead(site, page, lambda view: max(view.scores) >= 160)
    play_to_the_end(page)

    scores = final_scores(page)
    assert scores == saved_scores()
    assert max(scores.values()) >= 200


def test_tiles_move_unless_reduced_motion_is_asked_for(device):
    count = """() => {
        const animate = Element.prototype.animate;
        window.animated = 0;
        Element.prototype.animate = function (...given) {
            window.animated += 1;
            return animate.apply(this, given);
        };
    }"""
    page = start(device(reduced_motion="no-preference"))
    page.evaluate(count)
    play_hinted_move(page)
    expect(moves(page)).to_have_count(2)
    assert page.evaluate("animated") > 0

    page.emulate_media(reduced_motion="reduce")
    page.evaluate("animated = 0")
    play_hinted_move(page)
    assert page.evaluate("animated") == 0
