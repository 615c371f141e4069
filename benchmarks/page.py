"""The browser page: the bytes of a first load, and frame times while a tile is dragged.

    python benchmarks/page.py [--slowdown 4] [--laps 10]

It starts the real command, and drives Chromium at a phone's size. A first load is everything
fetched, with an empty cache, from the first page into a game of Scrabble. The drag is made by
touch on a half-full board with the CPU slowed, and each lap crosses the rack and then the board.
"""

import argparse
import itertools
import os
import shutil
import statistics
import subprocess
import sys
import tempfile

from playwright.sync_api import Locator, Page, Response, expect, sync_playwright

TARGET_KILOBYTES = 400
TARGET_P95_MS = 20  # a 60 Hz frame is 16.7 ms, and one that is missed takes 33
TURNS_BEFORE_DRAG = 6
STEPS_PER_LEG = 20
BETWEEN_TAPS_MS = 500  # the page drops the second tap of a quicker pair

RECORD_FRAMES = """() => {
    window.frameTimes = [];
    const note = (time) => {
        frameTimes.push(time);
        requestAnimationFrame(note);
    };
    requestAnimationFrame(note);
}"""


def first_load(page: Page, address: str) -> bool:
    responses: list[Response] = []
    page.on("response", lambda response: responses.append(response))
    page.goto(address)
    page.get_by_role("button", name="Play Scrabble").wait_for()
    page.wait_for_load_state("networkidle")
    report_bytes("first page", responses)
    page.get_by_role("button", name="Play Scrabble").tap()
    page.get_by_role("toolbar", name="Your tiles").wait_for()
    page.evaluate("document.fonts.ready")
    return report_bytes("first page and a game", responses) < TARGET_KILOBYTES


def report_bytes(label: str, responses: list[Response]) -> float:
    sizes = [response.request.sizes() for response in responses]
    total = sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)
    print(f"{label}: {total / 1000:.0f} KB with headers, in {len(sizes)} requests")
    return total / 1000


def tap(control: Locator) -> None:
    control.tap()
    control.page.wait_for_timeout(BETWEEN_TAPS_MS)


def play_hinted_turns(page: Page) -> None:
    for turn in range(1, TURNS_BEFORE_DRAG + 1):
        tap(page.get_by_role("button", name="Hint", exact=True))
        while (step := page.locator(".hint button").first).inner_text() != "Set it up":
            tap(step)
        tap(step)
        # A hint to exchange or pass asks first.
        tap(page.locator('dialog .primary, .verdict [aria-disabled="false"]').first)
        expect(page.locator(".moves li")).to_have_count(2 * turn, timeout=60_000)


def centre(element: Locator) -> tuple[float, float]:
    box = element.bounding_box()
    assert box
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page: Page, slowdown: float, laps: int) -> bool:
    slots = page.get_by_role("toolbar", name="Your tiles").get_by_role("button")
    squares = [page.locator(f'[data-square="{name}"]') for name in ("O2", "A2")]
    corners = [centre(each) for each in (slots.first, slots.last, *squares, slots.first)]
    lap = [
        {"x": x + (to_x - x) * step / STEPS_PER_LEG, "y": y + (to_y - y) * step / STEPS_PER_LEG}
        for (x, y), (to_x, to_y) in itertools.pairwise(corners)
        for step in range(STEPS_PER_LEG)
    ]
    devtools = page.context.new_cdp_session(page)

    def busy_seconds() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "TaskDuration"))

    page.evaluate("Promise.allSettled(document.getAnimations().map((each) => each.finished))")
    devtools.send("Performance.enable")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": lap[:1]})
    page.evaluate(RECORD_FRAMES)
    busy_before = busy_seconds()
    for point in lap * laps:
        devtools.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [point]})
    busy_ms = 1000 * (busy_seconds() - busy_before) / (len(lap) * laps)
    times: list[float] = page.evaluate("frameTimes")
    frames = [end - start for start, end in itertools.pairwise(times)]
    expect(page.locator(".drag-ghost")).to_have_count(1)

    percentiles = statistics.quantiles(frames, n=100)
    print(
        f"dragging, CPU slowed {slowdown:g} times: {len(frames)} frames, "
        f"median {percentiles[49]:.1f} ms, 95th percentile {percentiles[94]:.1f} ms, "
        f"longest {max(frames):.0f} ms; main thread busy {busy_ms:.1f} ms for each finger movement"
    )
    return percentiles[94] < TARGET_P95_MS


def measure(address: str, slowdown: float, laps: int) -> bool:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(
            viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True
        )
        is_small = first_load(page, address)
        play_hinted_turns(page)
        return drag(page, slowdown, laps) and is_small


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slowdown", type=float, default=4)
    parser.add_argument("--laps", type=int, default=10)
    options = parser.parse_args()
    command = [sys.executable, "-m", "tilework", "serve", "--no-browser", "--port", "0"]
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"TILEWORK_HOME": home}
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env=environment
        ) as server:
            assert server.stdout
            try:
                met = measure(server.stdout.readline().strip(), options.slowdown, options.laps)
            finally:
                server.terminate()
    sys.exit(0 if met else "A target was missed.")


if __name__ == "__main__":
    main()
