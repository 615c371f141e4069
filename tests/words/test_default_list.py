import hashlib
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from tilework.words import EVERYDAY_TIER, credits, licences, load_lexicon
from tilework.words.bundled import DATA
from tilework.words.lexicon_file import read_lexicon


@pytest.fixture(scope="module")
def lexicon():
    return load_lexicon()


def test_the_words_are_exactly_the_published_ones(lexicon):
    listing = "".join(f"{word}\n" for word in sorted(lexicon))
    assert len(lexicon) == 249_955
    assert lexicon.checksum == "43c2bca6905fa067"
    assert hashlib.sha256(listing.encode()).hexdigest() == (
        "be59004bbf397089b7bf3359fe3224cb92f74c266e056d4e886ee15a9d6bfd3f"
    )


def test_it_is_loaded_once_by_name_or_by_default(lexicon):
    assert load_lexicon("Tilework") is lexicon


@pytest.mark.parametrize("word", ["QI", "za", "OK", "ew", "Email", "SELFIE", "EMOJI", "COLOUR"])
def test_current_words_are_in(lexicon, word):
    assert word in lexicon


@pytest.mark.parametrize("word", ["KB", "CS", "POPEYE", "LONDON", "A", "", "CAT?", "IT'S"])
def test_names_units_and_fragments_are_out(lexicon, word):
    assert word not in lexicon


def test_the_everyday_two_letter_words(lexicon):
    everyday = [word for word in lexicon if len(word) == 2 and lexicon.tier(word) <= EVERYDAY_TIER]
    assert " ".join(everyday) == (
        "AD AH AM AN AS AT AW AX BE BY DO EH EX GO HA HE HI HO IF IN IS IT MA ME MY NO OF OH OK ON "
        "OR OW OX PA PI SO TO UH UM UP US WE YO"
    )


def test_tiers_follow_what_a_family_knows(lexicon):
    assert all(lexicon.tier(word) <= 20 for word in ["HI", "OK", "OX", "ZOO", "DAD", "FROG"])
    assert all(lexicon.tier(word) <= EVERYDAY_TIER for word in ["APP", "OOPS", "WALRUS", "EMOJI"])
    assert all(lexicon.tier(word) > EVERYDAY_TIER for word in ["EM", "RE", "ETA", "HES", "QUA"])


def test_recent_words_come_with_their_inflections_and_no_others(lexicon):
    recent = """WIFI LOL COVID SUDOKU BESTIE HANGRY CHATBOT MOJITO PILATES PANINIS
        BESTIES HANGRIER UNFRIENDED UPCYCLING REBLOGGED GAMIFIES MECHS"""
    assert [word for word in recent.split() if word not in lexicon] == []
    wrong = "PILATESES REBLOGED UPSELLED MECHES MINECRAFT NUTELLA OMG DONT"
    assert [word for word in wrong.split() if word in lexicon] == []
    assert {"DUMBASS", "DUMBASSES", "BATSHIT"} <= lexicon.offensive


def test_contrived_inflections_are_not_everyday_words(lexicon):
    contrived = ["UNIQUEST", "VASTS", "LAZIES", "REPLETES", "AUTOMOBILED", "CHIEFER", "WEDDER"]
    natural = ["OTTERS", "JOGGED", "WALRUSES", "QUACKED", "GRUMPIEST", "DAMPEST", "MOOED"]
    assert [word for word in contrived + natural if lexicon.tier(word) <= EVERYDAY_TIER] == natural
    assert all(word in lexicon for word in contrived)


def test_offensive_words_come_with_inflections_and_without_lookalikes(lexicon):
    assert {"BITCH", "BITCHES", "RAPED", "TITS", "SHITTIEST", "JEWED"} <= lexicon.offensive
    innocent = "BOY TOOL WELFARE KUMQUAT ASSESS SPICE SPIKED GRAPE TITTER COCKTAIL MISHIT FARTHER"
    assert not lexicon.offensive.intersection(innocent.split())
    assert all(word in lexicon for word in lexicon.offensive)


def test_the_notices_that_the_licences_ask_for():
    ukacd = "Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved."
    for needed in (ukacd, "SCOWL", "ENABLE", "WordNet", "trademark", "not affiliated"):
        assert needed in credits()
    assert ukacd in licences()
    assert "WordNet 3.0 Copyright 2006 by Princeton University" in licences()


@pytest.mark.skipif(
    not all(Path("/usr/share", name).is_dir() for name in ("dict/scowl", "wordnet", "doc/scowl")),
    reason="Debian's scowl and wordnet-base are not installed",
)
@pytest.mark.slow
def test_the_bundled_data_is_what_the_tool_builds(tmp_path):
    pytest.importorskip("wordfreq")
    root = Path(__file__).parents[2]
    subprocess.run([sys.executable, "-m", "tools.word_data", tmp_path], cwd=root, check=True)

    def contents(folder):  # unpacked, since versions of zlib compress differently
        words = read_lexicon((folder / "english.words").read_bytes())
        with ZipFile(folder / "wordnet.zip") as archive:
            pages = {name: archive.read(name) for name in archive.namelist()}
        texts = ["editions.toml", "offensive.txt", "licences/SCOWL.txt", "licences/WordNet.txt"]
        return words.packed, words.tiers, pages, [(folder / name).read_text() for name in texts]

    assert contents(tmp_path) == contents(DATA)
