"""Games saved under the bundled list's first edition keep it, and new games get today's."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from tests.commands import tilework
from tests.tables import move, scrabble
from tests.words.first_edition import FIRST_EDITION
from tilework import Lexicon, Refused, Store, Table, load_lexicon
from tilework.words import find_lexicon
from tilework.words.lexicon_file import write_lexicon

FINISHED, UNFINISHED = 10, 14


@pytest.fixture
def store(home):
    shutil.copytree(Path(__file__).with_name("format-2"), home, dirs_exist_ok=True)
    with Store() as store:
        yield store


def test_a_resumed_game_has_its_old_words_and_the_house_words(store):
    lexicon = Table.open(store, UNFINISHED).lexicon
    assert lexicon.checksum == FIRST_EDITION
    assert [word in lexicon for word in ("CAT", "WIFI", "YEET", "QI")] == [True, False, True, False]


def test_a_recent_word_is_refused_in_an_old_game_and_played_in_a_new_one(store):
    old = scrabble("FIIWAEE", "", lexicon=find_lexicon(FIRST_EDITION), store=store)
    with pytest.raises(Refused, match="WIFI"):
        move(Table.open(store, old.id), "8H WIFI")
    new = scrabble("FIIWAEE", "", lexicon=old.setup.lexicon.name, store=store)
    move(new, "8H WIFI")
    assert (new.view.scores[0], new.lexicon.checksum) == (20, load_lexicon().checksum)


def test_an_old_game_is_reviewed_and_exported_under_its_own_list(store):
    (review,) = tilework("review", FINISHED, "--json", "--time", 0).json
    assert review["checksum"] == FIRST_EDITION
    assert f"({FIRST_EDITION})" in tilework("export", UNFINISHED, "--format", "gcg").out


def test_the_next_game_of_an_old_match_has_todays_list(store):
    following = Table.open(store, Table.open(store, FINISHED).rematch().id)
    assert following.lexicon.checksum == following.setup.lexicon.checksum == load_lexicon().checksum
    assert len(following.scoreboard().games) == 1
    assert Table.open(store, FINISHED).lexicon.checksum == FIRST_EDITION


def test_a_list_imported_with_the_old_tiers_has_todays(store, home):
    old = replace(Lexicon.from_words(["CAT", "VASTS"]), tiers={3: bytes([10]), 5: bytes([35])})
    (home / "lexicons" / f"{old.checksum}.words").write_bytes(write_lexicon(old))
    (home / "lexicons" / "name-old.txt").write_text(f"{old.checksum} old\n")
    assert [load_lexicon("old").tier(word) for word in old] == [10, 60]
