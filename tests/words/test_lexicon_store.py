import subprocess
import sys

import pytest

from tilework.errors import BadInput, StorageError
from tilework.words import (
    Lexicon,
    find_lexicon,
    import_lexicon,
    lexicon_store,
    list_lexicons,
    load_lexicon,
)
from tilework.words.lexicon_file import DamagedLexicon, read_lexicon, write_lexicon


@pytest.fixture
def pets(tmp_path):
    path = tmp_path / "pets.txt"
    path.write_text("cat\ndog\n")
    return path


def names():
    return [listing.name for listing in list_lexicons()]


def test_loading_a_list_does_not_import_pydantic():
    code = "import sys, tilework; tilework.load_lexicon(); print('pydantic' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


def test_a_list_outlives_its_file(pets):
    checksum = load_lexicon(pets).checksum
    pets.unlink()
    found = find_lexicon(checksum)
    assert (found.name, list(found), found.tier("CAT")) == ("pets", ["CAT", "DOG"], 10)


def test_a_file_is_parsed_again_only_when_it_changes(pets, monkeypatch):
    first = load_lexicon(str(pets))
    with monkeypatch.context() as patch:
        patch.setattr("tilework.words.importing.reader.read_list", None)
        assert load_lexicon(pets).checksum == first.checksum
    pets.write_text("cat\nemu\n")
    assert list(load_lexicon(pets)) == ["CAT", "EMU"]


@pytest.mark.parametrize("checksum", ["0" * 16, "", "../../x", "\0"])
def test_an_unknown_checksum_finds_nothing(checksum):
    assert find_lexicon(checksum) is None


def test_our_own_list_is_found_by_checksum():
    assert find_lexicon(load_lexicon().checksum) is load_lexicon()


def test_an_import_is_loaded_by_name_in_any_case(pets):
    checksum = import_lexicon(pets, "Bêtes", "french").lexicon.checksum
    lexicon = load_lexicon("BÊTES")
    assert (lexicon.name, lexicon.tiles.name, lexicon.checksum) == ("Bêtes", "French", checksum)
    assert list_lexicons()[1] == lexicon_store.LexiconListing("Bêtes", 2, "french", checksum)


def test_the_same_words_on_other_tiles_are_another_list(pets):
    for language in ("english", "french", "dutch"):
        import_lexicon(pets, language, language)
    assert [listing.tiles for listing in list_lexicons()[1:]] == ["dutch", "english", "french"]


def test_importing_again_moves_the_name_and_keeps_the_old_words(pets):
    old = import_lexicon(pets, "pets").lexicon.checksum
    pets.write_text("emu\n")
    import_lexicon(pets, "pets")
    assert list(load_lexicon("pets")) == ["EMU"]
    assert list(find_lexicon(old)) == ["CAT", "DOG"]


def test_a_refused_import_changes_nothing(pets, home):
    import_lexicon(pets, "pets")
    before = sorted(home.glob("lexicons/*"))
    pets.write_bytes(b"emu\nfox\n" * 10 + b"\0")
    for name in ("pets", "other"):
        with pytest.raises(BadInput, match="line 21"):
            import_lexicon(pets, name)
    assert sorted(home.glob("lexicons/*")) == before
    assert list(load_lexicon("pets")) == ["CAT", "DOG"]


@pytest.mark.parametrize("name", ["", "../x", "a/b", "a b", "x" * 41, "Tilework", "\x1b[31m"])
def test_a_bad_name_is_refused(pets, name):
    with pytest.raises(BadInput, match="name"):
        import_lexicon(pets, name)
    assert names() == ["tilework"]


def test_a_missing_list_is_explained(pets):
    import_lexicon(pets, "pets")
    with pytest.raises(BadInput, match='called "pest": try tilework or pets'):
        load_lexicon("pest")
    with pytest.raises(BadInput, match=r'"gone.txt": no such file'):
        load_lexicon(pets.with_name("gone.txt"))
    with pytest.raises(BadInput, match="it is a folder"):
        load_lexicon(pets.parent)


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: content[:-3],
        lambda content: b"",
        lambda content: b"[1]\n" + content,
        lambda content: content.replace(b"[3, 2]", b"[2, 3]"),
        lambda content: content.replace(b"[3, 2]", b'["3", 2]'),
        lambda content: content.replace(b"[3, 2]", b"[3, 2.0]"),
        lambda content: content.replace(b"[3, 2]", b"[3, 2, 1]"),
        lambda content: content.replace(b"[3, 2]", b"[300, 2]"),
        lambda content: content.replace(b'"English"', b"7"),
        lambda content: content.replace(b'"tiered"', b'"tired"'),
        lambda content: b"[" * 100_000 + content,
        lambda content: content.replace(b"[3, 2]", b"[3, 2], [0, 5]"),
        lambda content: content.replace(b'"format": 1', b'"format": 2'),
        lambda content: content.replace(b'"pets"', b"null"),
        lambda content: content.replace(b"English", b"Klingon"),
    ],
)
def test_a_damaged_copy_is_never_used_and_is_mended_from_the_file(pets, home, damage):
    checksum = import_lexicon(pets, "pets").lexicon.checksum
    copy = home / "lexicons" / f"{checksum}.words"
    copy.write_bytes(damage(copy.read_bytes()))
    assert find_lexicon(checksum) is None
    assert names()[0] == "tilework"
    with pytest.raises(StorageError, match="damaged: import it again"):
        load_lexicon("pets")
    load_lexicon(pets)
    assert list(load_lexicon("pets")) == ["CAT", "DOG"]


def test_a_copy_whose_words_do_not_match_its_checksum_is_damaged():
    header, body = write_lexicon(Lexicon.from_words(["cat"])).split(b"\n", 1)
    _, other_body = write_lexicon(Lexicon.from_words(["cot"])).split(b"\n", 1)
    assert list(read_lexicon(header + b"\n" + body)) == ["CAT"]
    with pytest.raises(DamagedLexicon):
        read_lexicon(header + b"\n" + other_body)


def test_without_anywhere_to_write_a_file_still_loads_but_cannot_be_imported(pets, monkeypatch):
    monkeypatch.setenv("TILEWORK_HOME", str(pets / "under a file"))
    assert list(load_lexicon(pets)) == ["CAT", "DOG"]
    with pytest.raises(StorageError, match="Cannot save the word list"):
        import_lexicon(pets, "pets")


def test_a_list_is_named_after_its_file_by_default(tmp_path):
    path = tmp_path / "Club words (2).txt"
    path.write_text("cat\ndog\n", "utf-8")

    assert import_lexicon(path).lexicon.name == "Club-words-2"
    assert list(load_lexicon("club-words-2")) == ["CAT", "DOG"]
