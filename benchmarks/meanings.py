"""How many of the words that each level plays have a meaning.

python benchmarks/meanings.py [--games 1000] [--seed 1] [--levels casual,club] [--counts FILE]

A word counts each time that it is a move's main word. It has a meaning if one would be shown
unasked, so a word with only a coarse sense counts as having none.
"""

import argparse
from collections import Counter
from pathlib import Path

from tilework import Table
from tilework.words import brief_meaning


def words_played(game: str, level: str, seeds: range) -> Counter[str]:
    played: Counter[str] = Counter()
    for seed in seeds:
        table = Table.new(game, [f"bot:{level}"] * 2, seed=seed)
        table.play_computers()
        played.update(turn.words[0] for turn in table.view.history if turn.words)
    return played


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1, help="of the first game")
    parser.add_argument("--game", action="append", help="scrabble or scribble; both by default")
    parser.add_argument("--levels", default="beginner,easy,casual,club,expert")
    parser.add_argument("--counts", type=Path, help="write each game, level, word and count here")
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + arguments.games)

    rows = []
    print("| Game | Level | Words played | With a meaning |\n|---|---|--:|--:|")
    for game in arguments.game or ("scrabble", "scribble"):
        for level in arguments.levels.split(","):
            played = words_played(game, level, seeds)
            defined = sum(count for word, count in played.items() if brief_meaning(word))
            share = defined / played.total()
            print(f"| {game} | `{level}` | {played.total():,} | {share:.2%} |", flush=True)
            rows += [f"{game}\t{level}\t{word}\t{count}\n" for word, count in played.most_common()]
    if arguments.counts:
        arguments.counts.write_text("".join(rows), "utf-8")


if __name__ == "__main__":
    main()
