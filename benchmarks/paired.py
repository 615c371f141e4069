"""How much playing each deal from every seat narrows the error bar on a win rate.

    python benchmarks/paired.py [--games 400] [--threads N]

Both bars come from the same games. The first is what as many independent games would have.
"""

import argparse
import re
from collections.abc import Callable
from pathlib import Path

import tilework


def searcher() -> Callable:
    """The bot that the docs show."""
    page = (Path(__file__).parents[1] / "docs" / "bots.md").read_text("utf-8")
    (code,) = re.findall(r"```python\n(from statistics.*?)```", page, re.S)
    exec(code, names := {})
    return names["searcher"]


MATCHES = [
    ("scrabble", [searcher(), "expert"]),
    ("scrabble", ["expert", "club"]),
    ("scribble", ["expert", "expert:wide"]),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--threads", type=int)
    options = parser.parse_args()
    for game, players in MATCHES:
        result = tilework.selfplay(
            game, players, options.games, paired=True, seed=1, threads=options.threads
        )
        plain, paired = result.win_rate_errors[0], result.paired_win_rate_errors[0]
        names = [getattr(player, "__name__", player) for player in players]
        print(
            f"{game}, {' against '.join(names)}: wins {result.wins[0] / result.games:.1%}, "
            f"± {100 * plain:.2f} unpaired, ± {100 * paired:.2f} paired; "
            f"worth {(plain / paired) ** 2:.2f} times as many games",
            flush=True,
        )


if __name__ == "__main__":
    main()
