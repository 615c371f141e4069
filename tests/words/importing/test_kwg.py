import gzip
import random
import struct

import pytest

from tilework.errors import BadInput
from tilework.words import ENGLISH, tile_set
from tilework.words.importing.reader import read_list


def node(tile=0, child=0, accepts=False, last=True):
    return struct.pack("<I", tile << 24 | accepts << 23 | last << 22 | child)


def kwg(words, tiles=ENGLISH):
    nodes = [b"", node()]

    def add(endings):
        if not endings:
            return 0
        firsts = sorted({ending[0] for ending in endings})
        start = len(nodes)
        nodes.extend(b"" for _ in firsts)
        for index, code in enumerate(firsts):
            rest = [ending[1:] for ending in endings if ending[0] == code]
            child = add([ending for ending in rest if ending])
            nodes[start + index] = node(code, child, [] in rest, code == firsts[-1])
        return start

    nodes[0] = node(child=add([[tiles.codes[tile] for tile in tiles.split(w)] for w in words]))
    return b"".join(nodes)


WORDS = ["AT", "CAT", "CATS", "COT", "DOG", "ZOO"]


def test_magpies_enable_is_exactly_enable(shared):
    folder = shared / "reference"
    imported = read_list((folder / "enable.kwg").read_bytes(), "enable.kwg")
    assert sorted(imported.lexicon) == sorted((folder / "enable.txt").read_text().upper().split())
    assert not imported.dropped


@pytest.mark.parametrize(
    ("name", "wrap"), [("a.kwg", bytes), ("a", bytes), ("a.gz", gzip.compress)]
)
def test_it_is_known_by_name_or_by_content(name, wrap):
    assert sorted(read_list(wrap(kwg(WORDS)), name).lexicon) == WORDS


def test_tiles_are_numbered_by_the_language():
    polish = tile_set("polish")
    content = kwg(["ŻÓŁĆ", "KOT"], polish)
    assert list(read_list(content, "a.kwg", polish).lexicon) == ["KOT", "ŻÓŁĆ"]
    with pytest.raises(BadInput, match="another language"):
        read_list(content, "a.kwg")


@pytest.mark.parametrize("name", ["a.kad", "a.kwg", "a"])
def test_a_graph_of_alphagrams_is_refused_whatever_it_is_called(name):
    with pytest.raises(BadInput, match="alphagrams"):
        read_list(kwg(["ACT", "DGO"]), name)


def test_real_words_whose_letters_are_in_order_are_not_alphagrams():
    assert len(read_list(kwg(["ALMOST", "BIOPSY", "COT"]), "a.kwg").lexicon) == 3


def test_every_truncation_is_refused():
    content = kwg(WORDS)
    for size in range(len(content)):
        with pytest.raises(BadInput, match=r"cut short|does not begin"):
            read_list(content[:size], "a.kwg")


def test_a_loop_is_refused():
    with pytest.raises(BadInput, match="loops"):
        read_list(node(child=1) + node(1, child=1, accepts=True), "a.kwg")


def test_a_tiny_graph_of_endless_words_is_refused_before_any_is_spelt():
    levels = [
        node(tile, 1 + 26 * (level + 1) if level < 14 else 0, True, tile == 26)
        for level in range(15)
        for tile in range(1, 27)
    ]
    with pytest.raises(BadInput, match="far more words"):
        read_list(node(child=1) + b"".join(levels), "a.kwg")


def test_a_mangled_graph_is_read_or_refused_but_never_crashes():
    rng, french = random.Random(6), tile_set("french")
    outcomes = set()
    for _ in range(2_000):
        content = bytearray(kwg(WORDS))
        for _ in range(rng.randint(1, 3)):
            content[rng.randrange(len(content))] ^= 1 << rng.randrange(8)
        try:
            lexicon = read_list(bytes(content), "a.kwg", french).lexicon
        except BadInput:
            outcomes.add("refused")
        else:
            assert all(word in lexicon for word in lexicon)
            outcomes.add("read")
    assert outcomes == {"read", "refused"}
