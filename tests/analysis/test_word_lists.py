"""The commands, the library and the review choose a position's word list in the same way."""

import pytest

import tilework as library
from tests.commands import tilework
from tilework.words import allow, import_lexicon

OPENING = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 IIKWXYZ/ 0/0 0"


@pytest.fixture
def lists(tmp_path):
    """KIWI is worth 11 with English tiles and 22 with French ones."""
    path = tmp_path / "list.txt"
    path.write_text("kiwi\nat\n")
    import_lexicon(path, "fruit")
    import_lexicon(path, "fruits", "french")


@pytest.fixture(params=["line", "stream", "file", "review", "library"])
def plays(request, tmp_path):
    """Gives the score of each play found in a CGP line."""

    def found(line, lexicon=None):
        flags = ["--json", *(["--lexicon", lexicon] if lexicon else [])]
        (tmp_path / "position.cgp").write_text(line)
        match request.param:
            case "library":
                given = lexicon and library.load_lexicon(lexicon)
                moves = map(vars, library.rank_moves(line, lexicon=given))
            case "review":
                review = tilework("review", line, "--time", 0, "--threads", 1, *flags)
                moves = review.json[0]["turns"][0]["options"]
            case way:
                source = {"line": line, "stream": "-", "file": tmp_path / "position.cgp"}[way]
                moves = tilework("moves", source, "--all", *flags, typed=[line]).json[0]["moves"]
        return {(move["move"].split()[1], move["score"]) for move in moves if move["score"]}

    return found


@pytest.mark.parametrize(
    ("operations", "given", "score"),
    [
        ("lex FRUIT;", None, 22),
        ("ld french;", None, 44),
        ("ld french; lex fruits;", None, 44),
        ("lex tilework;", "fruit", 22),
    ],
)
def test_a_position_is_played_under_the_list_given_or_else_its_own(
    lists, plays, operations, given, score
):
    assert plays(f"{OPENING} {operations}", given) == {("KIWI", score)}


def test_a_missing_list_is_reported_once_and_the_default_stands_in():
    lines = [f"{OPENING} lex CSW99;"] * 2
    result = tilework("best", "-", typed=lines)
    assert result.out == tilework("best", OPENING).out * 2
    assert result.err.count('"CSW99", which is not here') == 1


@pytest.mark.parametrize(
    ("flags", "problem"),
    [([], "lexicon import FILE --name NAME --tiles french"), (["--lexicon", "tilework"], "French")],
)
def test_other_tiles_are_never_scored_as_english(flags, problem):
    result = tilework("moves", f"{OPENING} ld french;", *flags)
    assert (result.status, result.out) == (2, "")
    assert problem in result.err


def test_a_file_that_names_no_tiles_takes_those_of_the_list_given(lists, tmp_path):
    (tmp_path / "position.cgp").write_text(OPENING)
    result = tilework("moves", tmp_path / "position.cgp", "--all", "--json", "--lexicon", "fruits")
    assert max(move["score"] for move in result.json[0]["moves"]) == 44


def test_house_words_count_in_the_commands_but_not_in_the_library(lists):
    allow(["ZYX"])
    line = f"{OPENING} lex fruit;"
    assert "ZYX" in tilework("moves", line, "--all").out
    assert not any("ZYX" in move.move for move in library.rank_moves(line))


def test_a_program_can_give_house_words_of_its_own():
    lexicon = library.load_lexicon().with_house_words(["ZYX"], [])
    assert any("ZYX" in move.move for move in library.rank_moves(OPENING, lexicon=lexicon))
