import hashlib
import zlib
from dataclasses import replace

import pytest

from tests.words.first_edition import FIRST_EDITION
from tilework.engine import read_leaves, save_leaves, trained_path
from tilework.engine.evaluation.files import shipped_leaves
from tilework.paths import cache_dir
from tilework.words import ENGLISH, Lexicon, english, find_lexicon, load_lexicon
from tilework.words.editions import Edition, earlier_editions, reverted


@pytest.fixture(scope="module")
def first():
    return find_lexicon(FIRST_EDITION)


def test_the_first_edition_is_word_for_word_what_was_released(first):
    listing = "".join(f"{word}\n" for word in sorted(first))
    assert (first.name, len(first)) == ("tilework", 248_378)
    assert hashlib.sha256(listing.encode()).hexdigest() == (
        "84e6d613f30f040fa48cc8d1d293d32bb184b57552cf3a3c0b256392f0b6f20c"
    )


def test_every_edition_is_found_with_todays_tiers_and_its_own_offensive_words():
    for edition in earlier_editions():
        lexicon = find_lexicon(edition.checksum)
        assert [lexicon.tier(word) for word in ("AA", "CAT", "VASTS", "ZOO")] == [80, 10, 60, 20]
        assert "BITCH" in lexicon.offensive
        assert all(word in lexicon for word in lexicon.offensive)


def test_reverting_takes_out_added_words_and_puts_back_removed_ones():
    later = replace(Lexicon.from_words(["BAT", "CAT", "DOG"]), tiers={3: bytes([10, 20, 35])})
    earlier = reverted(later, Edition("", added="CAT", removed="ANT ZOO"))
    tiers = {word: earlier.tier(word) for word in earlier}
    assert tiers == {"ANT": 80, "BAT": 10, "DOG": 35, "ZOO": 80}


def test_only_an_earlier_edition_of_our_own_list_is_brought_up_to_date(first):
    current = english.current_edition(first.with_house_words(["ZZZT"], ["QI"]))
    assert [word in current for word in ("WIFI", "ZZZT", "QI")] == [True, True, False]
    for other in (load_lexicon(), Lexicon.from_words(["CAT"]), replace(first, name="imported")):
        assert english.current_edition(other) is other


def test_leaves_trained_on_an_earlier_edition_serve_until_newer_ones_are_trained(first):
    today, shipped = load_lexicon(), shipped_leaves().table_buffer
    old, new = bytes(len(shipped)), b"\1" * len(shipped)
    assert read_leaves(today) is read_leaves(first) is shipped_leaves()
    save_leaves(old, ENGLISH, trained_path(first))
    assert read_leaves(today).table_buffer == old
    assert read_leaves(Lexicon.from_words(["CAT"])) is shipped_leaves()
    save_leaves(new, ENGLISH, trained_path(today))
    assert (read_leaves(today).table_buffer, read_leaves(first).table_buffer) == (new, old)


def test_cached_tiers_are_used_unless_damaged_or_from_other_data(monkeypatch):
    lexicon = Lexicon.from_words(["CAT", "VASTS", "ZZZZT"])
    right = {3: bytes([10]), 5: bytes([60, 80])}
    assert english.with_tiers(lexicon).tiers == right
    (path,) = (cache_dir() / "lists").glob(f"{lexicon.checksum}-*.tiers")
    for damaged in (b"", path.read_bytes()[:-1], zlib.compress(b"\1")):
        path.write_bytes(damaged)
        assert english.with_tiers(lexicon).tiers == right
    path.write_bytes(zlib.compress(b"\1\0\2\3"))
    assert english.with_tiers(lexicon).tiers == {3: b"\1", 5: b"\2\3"}
    monkeypatch.setattr(english, "_data_version", lambda: "later")
    assert english.with_tiers(lexicon).tiers == right
