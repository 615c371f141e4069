"""A check that all the text on a page can be read, on screens from a small phone to a television.

It finds text that is split within a word, clipped, outside its box, off the screen or over other
text. Only a person's name, or a line marked ``data-abridged``, may end in an ellipsis. An element
marked ``data-optional`` may be left out for lack of room, but never shown in part.
"""

from pathlib import Path

SCREENS = {
    "phone": (360, 640),
    "landscape phone": (740, 360),
    "tablet": (768, 1024),
    "laptop": (1280, 720),
    "television": (1920, 1080),
}
LONG_NAMES = (
    "Wolfeschlegelsteinha",
    "Maximiliana Mountjoy",
    "Bartholomew Cummings",
    "Oluwadamilolaoluwami",
    "Anastasia Wawrzyniak",
    "Muhammad Abdurrahman",
)
_FIND_FAULTS = Path(__file__).with_name("text_faults.js").read_text("utf-8")


def text_faults(page, names=LONG_NAMES):
    """What does not fit at the page's present size. `names` are the people's."""
    return page.evaluate(_FIND_FAULTS, {"names": list(names), "width": page.viewport_size["width"]})


def each_screen(page, screens=SCREENS):
    """Resize the page to each screen in turn, yielding its name, and then restore it."""
    before = page.viewport_size
    for screen in screens:
        width, height = SCREENS[screen]
        page.set_viewport_size({"width": width, "height": height})
        yield screen
    page.set_viewport_size(before)


def assert_text_fits(page, names=LONG_NAMES, screens=SCREENS):
    faults = [
        f"{screen}: {fault}"
        for screen in each_screen(page, screens)
        for fault in text_faults(page, names)
    ]
    assert not faults, "\n".join(faults)
