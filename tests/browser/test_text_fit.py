"""The check of text_fit.py finds each kind of fault, and lets sound layouts pass."""

import pytest

from tests.browser.text_fit import LONG_NAMES, assert_text_fits, text_faults

NAME = LONG_NAMES[0]
ELLIPSIS = "overflow: hidden; white-space: nowrap; text-overflow: ellipsis"
FAULTY = [
    ('<p style="width: 3em; overflow-wrap: anywhere">TRUANT</p>', "is split across lines"),
    ('<p style="width: 1.2em; overflow-wrap: anywhere">302</p>', "is split across lines"),
    ('<p style="width: 3em; overflow: hidden">TRUANT</p>', "is clipped"),
    ('<p style="height: 0.5em; overflow: hidden">TRUANT</p>', "is clipped"),
    ('<p style="width: 3em">TRUANT</p>', "spills out of its box"),
    ('<p style="height: 4px; overflow: auto">TRUANT</p>', "has no room to scroll"),
    ('<p style="position: fixed; left: 340px">TRUANT</p>', "is off the screen"),
    ('<p style="width: 400px">CAT</p>', "scrolls sideways"),
    ('<div style="height: 0">TRUANT</div><div>CAT</div>', 'overlaps "CAT"'),
    ('<select style="width: 4em"><option>Casual computer</select>', "is clipped"),
    ('<input style="width: 4em" placeholder="Lay some tiles">', "is clipped"),
    (f'<p style="width: 4em; {ELLIPSIS}">C10 B(U)TTER</p>', "ends in an ellipsis"),
    (f'<p style="width: 4em; {ELLIPSIS}">{NAME}</p>', "though there is room"),
    (f'<div style="width: 1em"><p style="{ELLIPSIS}">{NAME}</p></div>', "too short to recognise"),
    ('<p data-optional style="width: 3em; overflow: hidden">TRUANT</p>', "is clipped"),
]
SOUND = [
    '<p style="width: 5em">Ann played TRUANT for 302</p>',
    '<p style="width: 5em; height: 2em; overflow: auto">Ann played TRUANT for 302</p>',
    f'<div style="width: 5em"><p style="{ELLIPSIS}">{NAME}</p></div>',
    '<div style="overflow: hidden"><p data-optional style="translate: 100%">CAT</p></div>',
]


@pytest.fixture(scope="module")
def page(browser):
    with browser.new_page(viewport={"width": 360, "height": 640}) as page:
        yield page


@pytest.mark.parametrize(("html", "fault"), FAULTY)
def test_a_fault_is_found(page, html, fault):
    page.set_content(html)
    (found,) = text_faults(page)
    assert fault in found


@pytest.mark.parametrize("html", SOUND)
def test_a_sound_layout_passes(page, html):
    page.set_content(html)
    assert text_faults(page) == []


def test_a_fault_on_one_screen_fails_and_names_it(page):
    page.set_content('<p style="height: calc(100vh - 355px); overflow: hidden">CAT</p>')
    with pytest.raises(AssertionError, match=r'^landscape phone: "CAT" is clipped'):
        assert_text_fits(page)
