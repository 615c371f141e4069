"""The time from sending a correction to a full scoresheet until the page has drawn it.

    python benchmarks/scoresheet.py [--edits 40]

It starts the real command, and opens a whole game between two computers in Chromium. Each edit
changes the written score of a turn, so every later total changes, and is saved to disk before it is
shown. The page times it, from the Enter key to the frame after the one that has the new score.
"""

import argparse
import re
import shutil
import statistics
import sys

from playwright.sync_api import Page, sync_playwright
from serving import serving

from tilework import Table
from tilework.formats.game_record import record_of
from tilework.formats.gcg import write_gcg

TARGET_MS = 100
_NO_GPU = ["--disable-gpu"]  # with none, Chromium would emulate one, which no player waits for

TIME_NEXT_EDIT = """([turn, score]) => {
    const table = document.querySelector(".turn-table");
    const cell = () => table.querySelector(`[aria-label="Turn ${turn}"]`).closest("tr").cells[4];
    window.edit = new Promise((resolve) => {
        let sent;
        addEventListener("keydown", (event) => (sent = event.timeStamp), { once: true });
        const watcher = new MutationObserver(() => {
            if (cell().firstChild.textContent !== score) return;
            watcher.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - sent)));
        });
        watcher.observe(table, { subtree: true, childList: true, characterData: true });
    });
}"""


def whole_game() -> bytes:
    table = Table.new("scrabble", ["bot:casual"] * 2, seed=1)
    table.play_computers()
    return write_gcg(record_of(table.setup, table.entries)).encode()


def time_edits(page: Page, edits: int) -> list[float]:
    line, turns = page.get_by_label("Type a turn"), page.locator(".turn-table-line button")
    line.wait_for()
    rows = page.locator(".turn-table-line:has(button)").all_inner_texts()
    plays = [n for n, text in enumerate(rows, 1) if not re.search("passes|exchanges", text)]
    print(f"{turns.count()} turns, {page.locator('.board .tile').count()} tiles on the board")
    times = []
    for edit in range(edits):
        number, score = plays[edit % len(plays)], str(500 + edit)
        turns.nth(number - 1).click()
        line.fill(" ".join([*line.input_value().split()[:3], score]))
        page.get_by_role("button", name=f"Enter, {score}").wait_for()
        page.evaluate(TIME_NEXT_EDIT, [number, score])
        page.keyboard.press("Enter")
        times.append(page.evaluate("edit"))
    return times


def measure(address: str, edits: int) -> bool:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_NO_GPU)
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        page.goto(address)
        page.get_by_role("link", name="Keep score").click()
        page.locator("input[type=file]").set_input_files(
            {"name": "game.gcg", "mimeType": "text/plain", "buffer": whole_game()}
        )
        times = time_edits(page, edits)
    slow = statistics.quantiles(times, n=20, method="inclusive")[-1]
    print(
        f"{len(times)} edits: median {statistics.median(times):.0f} ms, "
        f"95th percentile {slow:.0f} ms, slowest {max(times):.0f} ms"
    )
    return slow < TARGET_MS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--edits", type=int, default=40)
    edits = parser.parse_args().edits
    with serving() as (address, _):
        met = measure(address, edits)
    sys.exit(0 if met else "A target was missed.")


if __name__ == "__main__":
    main()
