"""No damage to a file may reach the compiled code, which trusts what it is given."""

import gzip
import random
from array import array

import pytest

from tests.engine.positions import board_with, position
from tilework.engine import COMPILED, Engine, facade, is_prepared
from tilework.engine.evaluation import files
from tilework.engine.evaluation.leaves import table_length
from tilework.engine.lexicon.vocabulary import Vocabulary
from tilework.errors import StorageError
from tilework.words import ENGLISH, Lexicon, TileSet

TINY = TileSet("Tiny", ("?", "A", "B", "C"), (2, 9, 9, 9), (0, 1, 2, 3), ("A",))


def damaged(content, seed, count):
    """Cut short, lengthened, zeroed, spliced and with bits flipped."""
    chance = random.Random(seed)
    yield from (b"", content[:-1], content[1:], bytes(len(content)))
    for _ in range(count):
        at, length = chance.randrange(len(content)), chance.randint(1, 64)
        flipped = bytes([content[at] ^ 1 << chance.randrange(8)])
        yield chance.choice(
            [
                content[:at],
                content[:at] + flipped + content[at + 1 :],
                content[:at] + chance.randbytes(length) + content[at + length :],
                content[:at] + content[at + length :],
                content + chance.randbytes(length),
            ]
        )


def test_a_damaged_graph_is_rebuilt():
    vocabulary = Vocabulary(Lexicon.from_words(["CAT", "CATS", "SCAT", "TACT", "AT"]))
    graph = vocabulary.graph().data
    whole = vocabulary.path.read_bytes()
    for content in damaged(whole, seed=1, count=100):
        vocabulary.path.write_bytes(content)
        assert vocabulary.graph().data == graph
        assert vocabulary.path.read_bytes() == whole


def test_the_graph_of_other_words_is_not_used():
    cats, dogs = (Vocabulary(Lexicon.from_words([word])) for word in ("CATTY", "DOGGY"))
    cats.graph()
    dogs.path.write_bytes(cats.path.read_bytes())
    assert dogs.cached_graph() is None
    assert is_prepared(dogs.lexicon) != COMPILED  # interpreted, no whole graph is needed
    assert dogs.graph().data != cats.graph().data


def test_the_graph_is_built_once_and_reports_its_progress():
    vocabulary = Vocabulary(Lexicon.from_words(["ONCE", "ONLY", "BUILT"]))
    first, second = [], []
    assert vocabulary.graph(first.append).data == vocabulary.graph(second.append).data
    assert (first, first[-1], second) == (sorted(set(first)), 1, [])
    assert len(first) > 5


def test_a_cache_that_cannot_be_written_is_done_without():
    vocabulary = Vocabulary(Lexicon.from_words(["NOWHERE"]))
    vocabulary.path.mkdir(parents=True)
    assert vocabulary.graph().data
    assert vocabulary.cached_graph() is None


def test_damaged_leaves_are_read_whole_or_ignored_and_never_overwritten(caplog):
    lexicon, length = Lexicon.from_words(["CAB"], tiles=TINY), table_length(4)
    table, path = random.Random(2).randbytes(2 * length), files.trained_path(lexicon)
    files.save_leaves(table, TINY, path)
    assert files.read_leaves(lexicon).table_buffer == table
    whole = path.read_bytes()
    plain = gzip.decompress(whole)
    resealed = map(gzip.compress, (plain[:-2], plain + b"\0\0", plain[1:], bytes(10**7)))
    ignored = 0
    for content in (
        *damaged(whole, seed=3, count=300),
        *resealed,
        files.SHIPPED_LEAVES.read_bytes(),
    ):
        path.write_bytes(content)
        found = files.read_leaves(lexicon).table_buffer
        assert found in (table, None)  # gzip's header has bytes that mean nothing
        assert path.read_bytes() == content
        ignored += found is None
    assert len(caplog.messages) == ignored > 200
    assert "tilework train" in caplog.messages[0]


def test_extreme_leave_values_still_give_the_best_move():
    lexicon = Lexicon.from_words(["WILD", "WIDE", "WE", "DEW", "OWE", "TOW", "TWO", "WILDEST"])
    extremes = array("h", random.Random(4).choices([-32768, 32767], k=table_length(27)))
    facade.use_leaves(lexicon, extremes.tobytes())
    engine = Engine.of(lexicon)
    for rack in "?DEOSTW", "EEEOOWW", "DEILSTW":
        where = position(f"{board_with(7, 5, 'WILD')} {rack}/ 0/0 0")
        assert engine.best(where) == engine.moves(where)[0]


@pytest.mark.parametrize("kept", [0, 5, 5000])
def test_damage_to_the_installation_is_explained(tmp_path, monkeypatch, kept):
    for module, name, read in (
        (files, "SHIPPED_LEAVES", files.shipped_leaves),
        (files, "SHIPPED_NETWORK", files.shipped_network),
    ):
        (tmp_path / name).write_bytes(getattr(module, name).read_bytes()[:kept])
        monkeypatch.setattr(module, name, tmp_path / name)
        with pytest.raises(StorageError, match="install Tilework again"):
            read.__wrapped__()


def test_english_lists_borrow_the_shipped_leaves_and_others_a_heuristic():
    assert files.read_leaves(Lexicon.from_words(["CAB"], tiles=ENGLISH)).trained
    assert not files.read_leaves(Lexicon.from_words(["CAB"], tiles=TINY)).trained
