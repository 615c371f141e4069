"""Lists words that might join the list: ``python -m tools.word_data.candidates [DICTIONARY ...]``.

Each dictionary is a spell-checker's words, one to a line. Accept a word by giving it a line in
``meanings/recent.tsv``. After reading further down, lower the two figures here.
"""

import argparse
import re
import textwrap
from pathlib import Path

from tilework.words import load_lexicon
from tools.word_data.frequency import frequencies, zipf
from tools.word_data.word_list import scowl_entries, unaccented

# Every candidate at least this frequent has been read, and those not in the list were declined.
READ_IN_DICTIONARIES = 1.5
READ_IN_NO_DICTIONARY = 2.4
LARGEST_SCOWL_SIZE = 95


def main() -> None:
    parser = argparse.ArgumentParser(description="List frequent words that Tilework lacks.")
    parser.add_argument("dictionaries", type=Path, nargs="+")
    parser.add_argument("--count", type=int, default=500, help="how many of each kind to list")
    parser.add_argument("--all", action="store_true", help="include those already declined")
    arguments = parser.parse_args()

    texts = (unaccented(path.read_text("utf-8")) for path in arguments.dictionaries)
    entries = {entry for text in texts for entry in text.split()}
    for kind in ("upper", "proper-names", "abbreviations"):
        scowl = (entry for _, _, entry in scowl_entries(kind, LARGEST_SCOWL_SIZE))
        entries |= {entry for entry in scowl if not entry.islower()}
    in_any_case = {entry.lower() for entry in entries}
    ours = {word.lower() for word in load_lexicon("tilework")}
    missing = [word for word in frequencies() if re.fullmatch("[a-z]{3,15}", word)]
    missing = [word for word in missing if word not in ours]
    spelt = [word for word in missing if word in entries]
    unknown = [word for word in missing if word not in in_any_case and len(word) > 3]
    for title, words, read in (
        ("In a dictionary, in lower case", spelt, READ_IN_DICTIONARIES),
        ("In no dictionary, so mostly names", unknown, READ_IN_NO_DICTIONARY),
    ):
        shown = [word for word in words if arguments.all or zipf(word) < read][: arguments.count]
        if shown:
            print(f"{title}, down to a frequency of {zipf(shown[-1])}:")
            print(textwrap.fill(" ".join(shown), 100), end="\n\n")


if __name__ == "__main__":
    main()
