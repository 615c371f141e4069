"""Spanish CH, LL and RR are tiles of their own, which two other tiles cannot stand for."""

import pytest

from tilework import (
    BadInput,
    Lexicon,
    Refused,
    Table,
    rank_moves,
    read_cgp,
    read_record,
    write_cgp,
    write_gcg,
)
from tilework.games.scrabble import Exchange, Placed, Play
from tilework.games.scrabble.options import ScrabbleOptions
from tilework.study.word_tools import anagrams, look_up, matches
from tilework.words import tile_set

SPANISH, CATALAN = tile_set("spanish"), tile_set("catalan")
WORDS = Lexicon.from_words(
    ["CARRO", "CARO", "CROAR", "RARO", "OCHO", "LELOS", "ELLO", "AR", "ARO", "RO"], tiles=SPANISH
)
RULES = ScrabbleOptions.catalogue()["challenge"].choices


def line(rack, row="15"):
    return f"{'15/' * 7}{row}{'/15' * 7} {rack}/ 0/0 0"


def table(rack, row="15", lexicon=WORDS, **options):
    position = line(rack, row)
    return Table.new("scrabble", "Ann,Bo", lexicon=lexicon, position=position, options=options)


def across(tiles, row=7, column=7):
    return Play(tuple(Placed(row, column + at, tile) for at, tile in enumerate(tiles)))


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize(
    ("rack", "row", "move", "digraph"),
    [
        ("CARRO", "15", across("CARRO"), "RR"),
        ("CARRO", "15", "8H CARRO", "RR"),
        ("CAR?O", "15", across("CARrO"), "RR"),
        ("CA??O", "15", across("CArrO"), "RR"),
        ("OCHO", "15", "8h ocho", "CH"),
        ("ELLO", "15", "8H E[L][L]O", "LL"),
        ("RO", "5CAR7", "8F CARRO", "RR"),
        ("RO", "5CAR7", "8F (CAR)RO", "RR"),
        ("RO", "5CAR7", across("RO", row=8), "RR"),
    ],
)
def test_two_tiles_never_spell_a_digraph(rule, rack, row, move, digraph):
    seat = table(rack, row, challenge=rule).seat(0)
    assert seat.preview(move).refusal.code == "false_digraph"
    with pytest.raises(Refused, match=f"cannot spell {digraph}: it takes the {digraph} tile"):
        seat.act(move)


@pytest.mark.parametrize(
    ("rack", "typed", "move", "score"),
    [
        ("CA[RR]ORR", "8h carro", "8H CARRO", 26),
        ("CA[RR]O", "8H CA[RR]O", "8H CARRO", 26),
        ("CA?ORR", "8H CARRO", "8H CArrO", 10),
        ("AELLORS", "8H LELOS", "8H LELOS", 12),
    ],
)
def test_a_typed_word_takes_the_tiles_that_spell_it(rack, typed, move, score):
    game = table(rack)
    game.seat(0).act(typed)
    assert (game.view.history[0].move, game.view.scores[0]) == (move, score)


@pytest.mark.parametrize(
    ("rack", "typed", "tiles"),
    [
        ("LL[LL]", "-LL", "L L"),
        ("LL[LL]", "-[LL]", "LL"),
        ("L[LL]", "-ll", "LL"),
        ("L[LL]", "-LLL", "LL L"),
        ("CH[CH]", "-CHCH", "CH C H"),
        ("LL[CH]", "exchange CHLL", "CH L L"),
    ],
)
def test_an_exchange_is_read_as_the_rack_allows(rack, typed, tiles):
    assert table(rack).seat(0).parse(typed).tiles == tuple(tiles.split())


def test_every_move_found_is_legal_and_reads_back_even_with_a_house_word():
    words = WORDS.with_house_words(["ARRO"], [])
    seat = table("ORR?LL[LL]", "6AR7", words).seat(0)
    moves = rank_moves(seat.view, lexicon=words)
    assert {"8G (AR)O", "G8 (A)rrO"} <= {move.move for move in moves}
    for move in moves:
        assert seat.preview(move.action).legal
        if isinstance(move.action, Exchange):
            assert sorted(seat.parse(move.move).tiles) == sorted(move.action.tiles)


def test_a_position_brackets_its_digraphs_and_nothing_else():
    written = line("?[CH]LL[LL]RR", "5CA[rr]O6")
    position = read_cgp(written, SPANISH)
    assert position.racks[0] == ("?", "CH", "L", "L", "LL", "R", "R")
    assert write_cgp(position, SPANISH) == written
    with pytest.raises(BadInput, match=r"Write the RR tile as \[RR\]"):
        read_cgp(line("A", "5CARRO6"), SPANISH)


HEADER = "#character-encoding UTF-8\n#player1 Ann Ann\n#player2 Bo Bo\n#tile-distribution spanish\n"


def test_a_record_brackets_its_digraphs_and_nothing_else():
    moves = (
        ">Ann: AELLORS 8D LELOS +12 12\n>Bo: AEORR[RR]T E7 R.TAR +10 10\n>Ann: ALL[LL] -LL +0 12\n"
    )
    record = read_record(HEADER + moves)
    assert (record.totals, record.warnings) == ((12, 10), ())
    assert [step.move for step in record.steps] == ["8D LELOS", "E7 R(E)TAR", "-LL"]
    assert write_gcg(record) == HEADER + moves


def test_a_recorded_word_that_splits_a_digraph_is_a_phony():
    record = read_record(HEADER + ">Ann: ACORR 8H CARRO +16 16\n")
    assert record.steps[0].words[0] not in WORDS
    assert "spells RR with two tiles" in record.warnings[0]


def test_the_word_tools_count_tiles():
    def found(words):
        return [one.word for one in words]

    assert found(anagrams("carro", WORDS)) == ["CARRO"]
    assert found(anagrams("car ro", WORDS)) == found(anagrams("CA[R]RO", WORDS)) == ["CROAR"]
    assert found(anagrams("CARO?", WORDS)) == ["CROAR"]
    assert found(matches("CAR?O", WORDS)) == []
    assert look_up("ca[rr]o", WORDS).word == "CARRO"
    assert not look_up("CA[R][R]O", WORDS).valid


def test_no_list_can_hold_a_word_that_splits_a_digraph():
    with pytest.raises(BadInput, match="is not a word"):
        Lexicon.from_words(["CA[R][R]O"], tiles=SPANISH)


def test_catalan_has_no_tiles_that_could_pass_for_its_long_ones():
    words = Lexicon.from_words(["ELLA", "CEL·LA", "ANY"], tiles=CATALAN)
    seat = table("CELLA[L·L]NY", lexicon=words).seat(0)
    assert seat.view.rack == ("A", "C", "E", "L", "L", "L·L", "NY")
    assert all(seat.preview(f"8H {word}").legal for word in words)
    assert not seat.preview("8H CELLA").legal
