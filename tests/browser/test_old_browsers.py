"""What an old browser shows. Chromium stands in for one, by denying a feature."""

import pytest
from playwright.sync_api import expect

from tests.commands import tilework
from tests.study.review.games import SHORT_GAME

_DENY = """const supports = CSS.supports;
CSS.supports = (...test) => !test.join().includes("%s") && supports(...test);"""


@pytest.mark.parametrize(
    "script",
    [_DENY % "container-type", _DENY % ":has(", _DENY % "dvh", "delete window.CSS"],
    ids=["Safari 15", "Firefox 120", "Chrome 107", "Internet Explorer"],
)
def test_an_old_browser_is_told_the_versions_needed(device, site, script):
    page = device("about:blank", "phone")
    page.add_init_script(script)
    page.goto(site.address)
    expect(page.get_by_role("alert")).to_contain_text("Safari 16, Firefox 121, Chrome or Edge 108")
    expect(page.get_by_role("heading")).to_have_text("This browser is too old")
    assert page.url == site.address  # the page never started, so the link works in another browser


def test_without_javascript_the_page_asks_for_it(device):
    page = device(java_script_enabled=False)
    expect(page.get_by_role("heading", name="JavaScript is switched off")).to_be_in_viewport()


def test_the_report_has_both_themes_without_light_dark(device, tmp_path):
    record, report = tmp_path / "game.gcg", tmp_path / "report.html"
    record.write_text(SHORT_GAME, "utf-8")
    assert tilework("review", record, "--time", 0, "--html", report).status == 0
    html = report.read_text("utf-8")
    assert "light-dark(" not in html  # Safari has it only from 17.5

    page = device("about:blank")
    page.set_content(html)
    for scheme, paper in ("light", "rgb(245, 239, 227)"), ("dark", "rgb(15, 23, 24)"):
        page.emulate_media(color_scheme=scheme)
        expect(page.locator("body")).to_have_css("background-color", paper)
