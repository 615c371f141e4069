import argparse
import shutil
from pathlib import Path

from tilework.words.bundled import DATA
from tilework.words.lexicon_file import write_lexicon
from tools.word_data import wordnet
from tools.word_data.definitions import write_archive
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
    write_archive(folder / "wordnet.zip", lexicon)
    shutil.copyfile("/usr/share/doc/scowl/copyright", folder / "licences" / "SCOWL.txt")
    (folder / "licences" / "WordNet.txt").write_bytes(wordnet.licence().encode())
    print(f"{len(lexicon):,} words, checksum {lexicon.checksum}")


if __name__ == "__main__":
    main()
