"""The list that is used when none is named."""

import pytest

from tilework.cli import run
from tilework.editions import NewGameSettings, start
from tilework.errors import BadInput, StorageError
from tilework.store import Store
from tilework.table import Table
from tilework.words import import_lexicon, list_lexicons, load_lexicon, set_usual_lexicon


@pytest.fixture
def pets(tmp_path):
    path = tmp_path / "pets.txt"
    path.write_text("cat\ndog\nzzyx\n")
    import_lexicon(path, "Pets")
    return path


def test_the_command_chooses_shows_marks_and_goes_back(pets, capsys):
    def say(*arguments):
        return run(list(arguments)), capsys.readouterr().out

    assert say("lexicon", "default") == (0, "The usual word list is tilework.\n")
    assert say("lexicon", "default", "pets")[0] == 0
    assert say("lexicon", "default") == (0, "The usual word list is Pets.\n")
    marked = [row.split()[0] for row in say("lexicon", "list")[1].splitlines() if "usual" in row]
    assert marked == ["Pets"]
    assert (say("word", "zzyx")[0], say("word", "zzyx", "--lexicon", "tilework")[0]) == (0, 1)
    say("lexicon", "default", "Tilework")
    assert say("word", "zzyx")[0] == 1


def test_new_games_follow_the_name_and_saved_ones_keep_their_words(pets):
    with Store() as store:
        before = Table.new("scribble", "Ann", store=store)
        set_usual_lexicon("pets")
        during = Table.new("scribble", "Ann", store=store)
        pets.write_text("emu\n")
        import_lexicon(pets, "PETS")
        assert list(load_lexicon()) == ["EMU"]
        assert Table.open(store, before.id).lexicon.name == "tilework"
        assert list(Table.open(store, during.id).lexicon) == ["CAT", "DOG", "ZZYX"]
    assert [listing.name for listing in list_lexicons()] == ["tilework", "PETS"]


def test_only_an_imported_list_can_be_the_usual_one(pets):
    for name in ("pest", str(pets), ""):
        with pytest.raises(BadInput, match=r"No word list has been imported as .*tilework or Pets"):
            set_usual_lexicon(name)
    assert load_lexicon().name == "tilework"


@pytest.mark.parametrize("damaged", ["*.words", "name-*", "usual.txt"])
def test_no_other_list_silently_stands_in_for_a_damaged_one(pets, home, damaged):
    set_usual_lexicon("pets")
    next(home.glob(f"lexicons/{damaged}")).write_bytes(b"\0\xff")
    with pytest.raises(StorageError, match=r"usual word list.*damaged.*lexicon default tilework"):
        load_lexicon()
    set_usual_lexicon("tilework")
    assert load_lexicon().name == "tilework"


@pytest.mark.parametrize("edition", ["teletext", "spectrum"])
def test_an_edition_that_cannot_show_the_usual_tiles_still_starts(pets, edition):
    import_lexicon(pets, "es", "spanish")
    spanish = set_usual_lexicon("es")
    start(edition, NewGameSettings(), None)
    with pytest.raises(BadInput, match="Spanish"):
        start(edition, NewGameSettings(lexicon=spanish), None)
