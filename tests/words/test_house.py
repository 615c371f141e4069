import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tilework.errors import BadInput, StorageError
from tilework.words import allow, ban, forget, house_words, load_lexicon


def test_asking_creates_nothing(home):
    assert house_words() == (set(), set())
    assert [path for path in home.iterdir() if path.name != "cache"] == []


def test_the_latest_ruling_on_a_word_stands():
    assert allow(["yeet", "Rizz", "YEET"]) == ["YEET", "RIZZ"]
    ban(["qi", "rizz"])
    assert house_words() == ({"YEET"}, {"QI", "RIZZ"})
    allow("qi")
    forget(["yeet"])
    assert house_words() == ({"QI"}, {"RIZZ"})


@pytest.mark.parametrize("bad", ["", "a", "it's", "c?t", "x" * 16, "two words", "кот", "[C]AT"])
def test_one_bad_word_refuses_them_all(bad):
    with pytest.raises(BadInput, match="cannot be a house word"):
        allow(["yeet", bad])
    assert house_words() == (set(), set())


def test_they_lie_over_a_list_in_its_own_tiles():
    allow(["yéet", "żółw"])
    ban(["cat"])
    lexicon = load_lexicon().with_house_words(*house_words())
    assert lexicon.allowed == {"YEET"}
    assert ("yeet" in lexicon, "cat" in lexicon) == (True, False)
    assert lexicon.checksum == load_lexicon().checksum


def test_writers_at_once_lose_nothing():
    words = [f"ZZ{letter}" for letter in "ABCDEFGH"]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(allow, words))
    assert house_words().allowed == set(words)


def test_the_first_releases_file_is_read_without_being_changed_and_can_be_added_to(home):
    released = Path(__file__).parents[1] / "saves" / "format-1" / "house-words.sqlite3"
    path = Path(shutil.copy(released, home))
    assert house_words() == ({"YEET"}, {"QI"})
    assert path.read_bytes() == released.read_bytes()
    allow(["rizz"])
    assert house_words() == ({"YEET", "RIZZ"}, {"QI"})


def test_a_file_whose_first_write_never_finished_holds_no_words(home):
    (home / "house-words.sqlite3").touch()
    assert house_words() == (set(), set())


def test_a_damaged_file_is_explained_and_left_alone(home):
    path = home / "house-words.sqlite3"
    path.write_bytes(b"not a database" * 20)
    for use in (house_words, lambda: allow(["yeet"])):
        with pytest.raises(StorageError, match=r"house-words\.sqlite3"):
            use()
    assert path.read_bytes() == b"not a database" * 20
