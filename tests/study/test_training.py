import json
import sys
from dataclasses import replace

import pytest

from tests.study.small_lists import FEW_TILES, few_letters
from tilework.cli import run
from tilework.engine import COMPILED, Engine, Rack, read_leaves, trained_path, use_leaves
from tilework.errors import BadInput, TileworkError
from tilework.study import training
from tilework.study.training import train
from tilework.words import Lexicon

pytestmark = pytest.mark.skipif(not COMPILED, reason="training needs the compiled engine")


def worth(lexicon, tiles):
    rack = Rack(bytes(lexicon.tiles.codes[tile] for tile in tiles))
    Engine.of(lexicon).leaves.value_rack(rack)
    return rack.leave_value(0) / 100


def test_trained_leaves_beat_the_rule_of_thumb_and_are_used_from_then_on():
    lexicon, fractions = few_letters("learnt"), []
    result = train(lexicon, 2000, seed=1, progress=fractions.append)
    assert result.gain > 2 * result.gain_error
    assert result.path == trained_path(lexicon)
    assert Engine.of(lexicon).leaves.table_buffer == read_leaves(lexicon).table_buffer is not None
    assert (
        worth(lexicon, "?") > worth(lexicon, "S") > 0 > worth(lexicon, "U") > worth(lexicon, "UU")
    )
    assert (fractions, fractions[-1]) == (sorted(fractions), 1)

    saved = result.path.read_bytes()
    worse = train(lexicon, 100, seed=1)
    assert (worse.path, result.path.read_bytes()) == (None, saved)


def test_the_seed_decides_the_leaves_and_the_threads_do_not():
    lexicon = few_letters("seeded")

    def gain(seed, threads):
        use_leaves(lexicon, None)
        return train(lexicon, 100, seed=seed, threads=threads).gain

    assert gain(1, threads=1) == gain(1, threads=3) != gain(2, threads=1)


def test_a_list_with_nothing_to_play_still_trains():
    lexicon = Lexicon.from_words(["V" * 9], tiles=FEW_TILES)
    assert train(lexicon, 100, seed=1).games == 100


@pytest.mark.parametrize("games", [-1, 99, 10**9])
def test_the_number_of_games_is_checked(games):
    with pytest.raises(BadInput, match="100 to 5,000,000 games"):
        train(games=games)


def test_too_few_tiles_are_refused():
    tiles = replace(FEW_TILES, name="Sparse", counts=(1,) * 8)
    with pytest.raises(TileworkError, match="too few tiles"):
        train(Lexicon.from_words(["AT"], tiles=tiles))


def test_without_numpy_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "numpy", None)
    with pytest.raises(TileworkError, match="pip install numpy"):
        train(few_letters("seeded"))


def test_the_command_says_what_became_of_the_leaves(monkeypatch, capsys):
    lexicon = few_letters("command")
    monkeypatch.setattr(training, "load_lexicon", lambda source: lexicon)
    assert run(["train", "--games", "1000", "--seed", "1"]) == 0
    assert f"To undo that, delete {trained_path(lexicon)}" in capsys.readouterr().out
    assert run(["train", "--games", "100", "--seed", "1"]) == 0
    assert "the old stay" in capsys.readouterr().out
    assert run(["train", "--games", "100", "--seed", "1", "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["games"], answer["seed"], answer["path"]) == (100, 1, None)
