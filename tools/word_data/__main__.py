import argparse
import shutil
from itertools import groupby
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tilework.words.bundled import DATA
from tilework.words.definitions import page_name
from tilework.words.lexicon_file import write_lexicon
from tools.word_data import wordnet
from tools.word_data.definitions import build_entries
from tools.word_data.editions import build_editions
from tools.word_data.offensive import build_offensive
from tools.word_data.word_list import SCOWL, build_lexicon


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild Tilework's word data.")
    parser.add_argument("folder", type=Path, nargs="?", default=DATA, help="where to write it")
    folder = parser.parse_args().folder
    if not (SCOWL.is_dir() and wordnet.WORDNET.is_dir()):
        raise SystemExit("Install Debian's scowl and wordnet-base packages first.")
    (folder / "licences").mkdir(parents=True, exist_ok=True)

    lexicon = build_lexicon()
    words = {word.lower() for word in lexicon}
    (folder / "editions.toml").write_bytes(build_editions(lexicon).encode())
    (folder / "english.words").write_bytes(write_lexicon(lexicon, compression=9))
    (folder / "offensive.txt").write_bytes(build_offensive(words).encode())
    write_definitions(folder / "wordnet.zip", words)
    shutil.copyfile("/usr/share/doc/scowl/copyright", folder / "licences" / "SCOWL.txt")
    (folder / "licences" / "WordNet.txt").write_bytes(wordnet.licence().encode())
    print(f"{len(lexicon):,} words, checksum {lexicon.checksum}")


def write_definitions(path: Path, words: set[str]) -> None:
    with ZipFile(path, "w") as archive:
        for name, entries in groupby(build_entries(words), lambda entry: page_name(entry[0])):
            page = "".join("\t".join(entry) + "\n" for entry in entries)
            # A bare ZipInfo has a fixed date, so that every build gives the same bytes.
            archive.writestr(ZipInfo(name), page, ZIP_DEFLATED, compresslevel=9)


if __name__ == "__main__":
    main()
