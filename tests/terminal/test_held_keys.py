"""A held key acts once, and keys pressed by hand all count."""

import os
import sys

import pytest
from textual import events

from tests.terminal.user import scrabble
from tilework.terminal.held_keys import HeldKeys
from tilework.terminal.plain.prompts import read_line

HELD = [10, *(10.5 + 0.03 * n for n in range(20))]


@pytest.mark.parametrize(
    ("key", "times", "acted_on"),
    [
        ("enter", HELD, 1),
        ("2", HELD, 1),
        ("space", [*HELD, 11.4], 2),
        ("enter", [10] * 30, 1),
        ("enter", [10, 10.1], 2),
        ("enter", [10, 10.2, 10.4, 10.6], 4),
        ("space", [10] * 4, 4),
        ("h", [10, 10.1, 10.2], 3),
        ("", HELD, len(HELD)),
    ],
)
def test_only_a_stream_of_repeats_is_dropped(key, times, acted_on):
    keys = HeldKeys()
    passed = [event for time in times for event in keys.press(key, time, key)]
    assert passed + keys.press("x", times[-1], "x") == [key] * acted_on + ["x"]


@pytest.mark.anyio
async def test_space_held_after_a_pause_does_not_lift_the_cover():
    async with scrabble("ACDEOTX", rules="home") as user:
        user.app.held_keys = HeldKeys()

        async def press_space(times):
            for time in times:
                event = events.Key("space", " ")
                event.time = time
                user.app.post_message(event)
            await user.pilot.pause()

        await user.press("ctrl+p")
        await user.sees("The game is paused")
        await press_space(HELD)
        await user.sees("Hand over to Ann")
        assert not user.app.held_keys.is_waiting and "X" not in user.rack
        await press_space([HELD[-1] + 0.3])
        await user.until(lambda: "X" in user.rack)


@pytest.mark.skipif(sys.platform == "win32", reason="it has no pseudo-terminals")
def test_plain_mode_skips_a_stream_of_empty_lines(monkeypatch):
    keyboard, terminal = os.openpty()
    with (
        os.fdopen(terminal) as stdin,
        os.fdopen(os.dup(terminal), "w") as stdout,
        monkeypatch.context() as m,
    ):
        m.setattr("sys.stdin", stdin)
        m.setattr("sys.stdout", stdout)
        os.write(keyboard, b"\n\n\n\ncat\n\ndog\n")
        lines = [read_line(">") for _ in range(3)]
    os.close(keyboard)
    assert lines == ["cat", "", "dog"]
