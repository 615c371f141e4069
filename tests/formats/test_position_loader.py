"""The same positions through every command and library call, which must all read them alike."""

import pickle
import warnings
from contextlib import contextmanager

import pytest

import tilework as library
from tests.commands import tilework
from tilework import BadInput, Store, Table
from tilework.words import import_lexicon, set_usual_lexicon

EMPTY = "/".join(["15"] * 15)
OPENING = f"{EMPTY} IIKWXYZ/ 0/0 0"
GAME = "#player1 a A\n#player2 b B\n{}\n#rack1 IIKWXYZ\n"
PLAYED = GAME.format("#description Played in Tilework: home rules, word list {} ({}).")
KIWI = library.Lexicon.from_words(["kiwi"]).checksum
LATE = (
    "O5HALF5/A1DIPTERA6/TUI12/Y1DOWNPOuR5/3GOO9/2MEOW9/3E3Q1H5/3DUCTILE5/5Y3A5/4AMU2V3C1/"
    "4FERE1I3A1/3ZA1UN1E3B1/2VERBS2SIGIL1/3E5T3EX/1NOSTRIL5TI"
)
ENDGAME = (
    "3Q11/3U9C1/3I4G2JAR1/1W1TEED1U4A1/1A1EX1R1T1DOOM1/1I3BAGS4PI/1V4F2BRIMS1/LEAF2THEY5/"
    "1R1LAZY2ELITES/3I1O8O/3N1N8p/3T1E1GULPED1R/1DUSK6A2A/5WOE1ACTION/7HEN4o IINOORV/E 272/282 0"
)
# Each list has one word that the rack makes, so the move shows the list, and its score the tiles.
LISTS = {
    "usual": ("english", "zix"),
    "fruit": ("english", "kiwi"),
    "mots": ("french", "wiki"),
    "dos": ("spanish", "lloro"),
}
USUAL, FRUIT, MOTS, DOS = ("ZIX", 38), ("KIWI", 22), ("WIKI", 44), ("LLORO", 22)

# The file, --lexicon, the usual list; then the best move, and whether a list is said to stand in.
CASES = {
    "no names": (OPENING, None, "usual", USUAL, False),
    "a list": (f"{OPENING} lex FRUIT;", None, "usual", FRUIT, False),
    "a list for other tiles": (f"{OPENING} lex mots;", None, "usual", MOTS, False),
    "tiles": (f"{OPENING} ld french;", None, "usual", MOTS, False),
    "a missing list": (f"{OPENING} lex CSW99;", None, "usual", USUAL, True),
    "a missing French list": (f"{OPENING} lex FRA20;", None, "usual", MOTS, True),
    "a list given": (f"{OPENING} lex CSW99;", "fruit", "usual", FRUIT, False),
    "a French list given": (OPENING, "mots", "usual", MOTS, False),
    "a usual French list": (OPENING, None, "mots", MOTS, False),
    "a usual list that does not fit": (f"{OPENING} ld french;", None, "dos", MOTS, False),
    "a digraph": (f"{EMPTY} [LL]OOR/ 0/0 0 ld spanish;", None, "usual", DOS, False),
    "a Spanish list given": (f"{EMPTY} [LL]OOR/ 0/0 0", "dos", "usual", DOS, False),
    "a usual Spanish list": (f"{EMPTY} [LL]OOR/ 0/0 0", None, "dos", DOS, False),
    "a list that is not the usual one": (f"{OPENING} lex fruit;", None, "dos", FRUIT, False),
    "a game's French list": (GAME.format("#lexicon mots"), None, "usual", MOTS, False),
    "a game given a French list": (GAME.format(""), "mots", "usual", MOTS, False),
    "a game's list": (GAME.format("#lexicon fruit"), None, "usual", FRUIT, False),
    "a game's tiles": (GAME.format("#tile-distribution french"), None, "usual", MOTS, False),
    "a described list": (
        GAME.format("#description Word list: fruit."),
        None,
        "usual",
        FRUIT,
        False,
    ),
    "an export's list": (PLAYED.format("gone", KIWI), None, "usual", FRUIT, False),
    "another edition": (PLAYED.format("fruit", "0" * 16), None, "usual", FRUIT, True),
    "a namesake for other tiles": (PLAYED.format("mots", "0" * 16), None, "usual", USUAL, True),
    "a game's missing list": (GAME.format("#lexicon CSW99"), None, "usual", USUAL, True),
}


@pytest.fixture(autouse=True)
def lists(tmp_path):
    for name, (tiles, word) in LISTS.items():
        (tmp_path / f"{name}.txt").write_text(word)
        import_lexicon(tmp_path / f"{name}.txt", name, tiles)


def command(*arguments, lexicon, typed=()):
    result = tilework(*arguments, *(["--lexicon", lexicon] if lexicon else []), typed=typed)
    if result.status:
        raise BadInput(result.err)
    if "not here" in result.err:
        warnings.warn(result.err, stacklevel=1)
    return result


def moves(source, lexicon, typed=()):
    return command("moves", source, "--json", lexicon=lexicon, typed=typed).json[0]["moves"]


def reviewed(review):
    for note in review["notes"]:
        warnings.warn(note, stacklevel=1)
    return review["turns"][0]["options"]


def at_table(table):
    return library.rank_moves(table.seat(0).view)


def played(path, lexicon):
    command("play", "scrabble", "--players", "A,B", "--position", path, "--plain", lexicon=lexicon)
    with Store() as store:
        return at_table(Table.open(store))


def text(path):
    return path.read_text("utf-8")


# Each gives moves for a file. Those that take the text of a file can take only CGP.
FOR_FILES = {
    "moves": moves,
    "best": lambda path, words: command("best", path, "--json", lexicon=words).json,
    "play --position": played,
    "best_move": lambda path, words: [library.best_move(path, lexicon=words)],
    "rank_moves": lambda path, words: library.rank_moves(path, lexicon=words),
    "simulate": lambda path, words: library.simulate(path, 99, rollouts=1, lexicon=words),
    "review": lambda path, words: reviewed(
        command("review", path, "--time", 0, "--threads", 1, "--json", lexicon=words).json[0]
    ),
    "review_game": lambda path, words: reviewed(
        library.review_game(path, seconds=0, threads=1, lexicon=words).to_json()
    ),
    "Record": lambda path, words: library.rank_moves(
        library.load_record(path, lexicon=words), lexicon=words
    ),
    "last_position": lambda path, words: library.rank_moves(
        library.load_record(path, lexicon=words).last_position(), lexicon=words
    ),
    "Table.new": lambda path, words: at_table(
        Table.new("scrabble", "A,B", position=path, lexicon=words)
    ),
}
FOR_LINES = {
    "moves LINE": lambda path, words: moves(text(path), words),
    "moves -": lambda path, words: moves("-", words, [text(path)]),
    "rank_moves(line)": lambda path, words: library.rank_moves(text(path), lexicon=words),
    "read_cgp": lambda path, words: library.rank_moves(
        library.read_cgp(text(path), words and library.load_lexicon(words).tiles), lexicon=words
    ),
}
ENTRY_POINTS = FOR_FILES | FOR_LINES


@contextmanager
def caught():
    with warnings.catch_warnings(record=True) as found:
        warnings.simplefilter("always", UserWarning)
        yield found


@pytest.mark.parametrize("case", CASES)
def test_every_entry_point_takes_the_same_list_and_tiles(case, tmp_path):
    content, given, usual, play, stands_in = CASES[case]
    set_usual_lexicon(usual)
    (path := tmp_path / "position").write_text(content, "utf-8")
    for name, entry in (FOR_FILES if content.startswith("#") else ENTRY_POINTS).items():
        with caught() as said:
            found = [move if isinstance(move, dict) else vars(move) for move in entry(path, given)]
        plays = {(move["move"].split()[1], move["score"]) for move in found if move["score"]}
        assert plays == {play}, name
        assert any("which is not here" in str(one.message) for one in said) == stands_in, name
    if not given:
        assert ("not here" in tilework("replay", path).err) == stands_in


@pytest.mark.parametrize(
    ("operations", "given", "problem"),
    [
        ("ld german;", None, "--tiles german"),
        ("ld french;", "fruit", "French tiles, not English"),
        ("ld klingon;", None, "no tiles for"),
    ],
)
def test_every_entry_point_refuses_tiles_that_the_list_lacks(operations, given, problem, tmp_path):
    (path := tmp_path / "position").write_text(f"{OPENING} {operations}")
    for entry in ENTRY_POINTS.values():
        with pytest.raises(BadInput, match=problem):
            entry(path, given)


def test_every_entry_point_takes_an_opponents_short_rack_as_partly_known(tmp_path):
    (path := tmp_path / "position").write_text(f"{LATE} ?EEKNOS/J 311/362 0 lex fruit;")
    for name, entry in ENTRY_POINTS.items():
        found = [move if isinstance(move, dict) else vars(move) for move in entry(path, None)]
        assert {move["move"] for move in found if not move["score"]} <= {"-"}, name
    table = Table.new("scrabble", "A,B", position=path)
    assert (table.view.rack_sizes, table.view.bag_size) == ((7, 7), 2)
    assert "J" in table.seat(1).view.rack
    assert table.record().start.rack_sizes(table.lexicon.tiles) == (7, 7)


def test_every_entry_point_says_once_that_the_movers_rack_is_short(tmp_path):
    note = "The player on turn has only IIKW, though the bag is not empty."
    (path := tmp_path / "position").write_text(f"{EMPTY} IIKW/ 0/0 0 lex fruit;")
    for name in ("best_move", "rank_moves", "simulate", "Record", "Table.new", "read_cgp"):
        with caught() as said:
            assert ENTRY_POINTS[name](path, None)
        assert [(str(one.message)[: len(note)], one.filename) for one in said] == [(note, __file__)]
    with caught() as said:
        for words in (["moves"], ["best"], ["play", "scrabble", "--players", "A,B", "--position"]):
            done = tilework(*words, path)
            assert (done.status, done.err.count(note)) == (0, 1)
        assert tilework("best", path, "--json").json[0]["notes"][0].startswith(note)
        library.rank_moves(f"{LATE} ?EEKNOS/J 311/362 0 lex fruit;")
        library.rank_moves(ENDGAME.replace("IINOORV/E", "EN/IINOORV"), lexicon="fruit")
    assert [str(one.message) for one in said] == []


@pytest.mark.parametrize(
    ("names", "language"),
    [
        ("FISE2 FISE2016 FISE2017 fise-2 FILE2017", "Spanish"),
        ("ODS8 ODS9 FRA24", "French"),
        ("Deutsch RD28", "German"),
        ("ZINGA", "Italian"),
        ("file disc ODSX", "English"),
    ],
)
def test_a_well_known_name_implies_its_tiles(names, language):
    for name in names.split():
        for record in (f"{EMPTY} AEIORST/ 0/0 0 lex {name};", f"#player1 a A\n#lexicon {name}"):
            assert library.read_record(record).tile_set.name == language, name


@pytest.mark.parametrize(
    ("record", "remedy"),
    [
        (f"{EMPTY} [RR]A/ 0/0 0", 'set. The Spanish set has one: name it with "ld spanish;", or'),
        ("#tile-distribution english\n>a: [RR]A - +0 0", '"#tile-distribution spanish"'),
        ("#tile-distribution english\n>a: A - +0 0\n#rack2 Ä", '"#tile-distribution german"'),
        (f"{EMPTY} $A/ 0/0 0", "in the English set.$"),
    ],
)
def test_a_tile_from_another_set_is_refused_with_the_remedy(record, remedy):
    with pytest.raises(BadInput, match=remedy):
        library.read_record(record)


@pytest.mark.parametrize(
    "form", ["“{} lex mots;”", "`{} lex mots;`", "{} LEX mots;", "{}\nlex mots;\nld is a code"]
)
def test_a_position_as_people_paste_it_keeps_its_list(form):
    record = library.read_record(form.format(OPENING))
    assert (record.lexicon, record.tile_set.name) == ("mots", "French")


def test_piped_text_in_another_encoding_is_refused_with_the_cause():
    done = tilework("moves", "-", typed=[f"{EMPTY} A\ufffdO/ 0/0 0 lex dos;"])
    assert done.status == 2
    assert "cannot be decoded" in done.err


def test_bare_words_in_place_of_a_list_are_refused_with_the_remedy():
    words = ["cat", "dog"]
    for call in (
        lambda: library.selfplay("scrabble", ["easy", "easy"], lexicon=words),
        lambda: Table.new("scribble", "A,B", lexicon=words),
        lambda: library.rank_moves(OPENING, lexicon=words),
        lambda: library.read_record(OPENING, lexicon=set(words)),
        lambda: library.review_game(library.read_record(OPENING), lexicon=words),
    ):
        with pytest.raises(TypeError, match=r"Lexicon\.from_words"):
            call()


def test_nothing_is_proved_under_a_stand_in_without_saying_so():
    line = f"{ENDGAME} lex CSW99;"
    assert tilework("solve", ENDGAME).out.endswith("+22: you win by 12. Proved.\n")
    assert "Proved only for the tilework list" in tilework("solve", line).out
    assert "CSW99" in tilework("solve", line, "--json").json[0]["notes"][0]
    with pytest.warns(UserWarning, match="CSW99") as said:
        assert repr(library.solve(line)).endswith("proved, with a stand-in word list>")
    assert said[0].filename == __file__


def test_a_name_in_a_position_is_never_opened_as_a_file(tmp_path):
    with pytest.warns(UserWarning, match="not here"):
        table = Table.new("scrabble", "A,B", position=f"{OPENING} lex {tmp_path / 'fruit.txt'};")
    assert table.lexicon.name == "tilework"


def test_a_list_may_be_given_as_a_path(tmp_path):
    for path in (tmp_path / "fruit.txt", str(tmp_path / "fruit.txt")):
        assert max(move.score for move in library.rank_moves(OPENING, lexicon=path)) == FRUIT[1]


def test_scribble_passes_over_a_usual_list_that_it_cannot_use():
    set_usual_lexicon("dos")
    assert Table.new("scribble", "A,B").lexicon.name == "tilework"


def test_a_view_knows_its_tables_list_and_house_words():
    table = Table.new("scrabble", "A,B", position=OPENING, lexicon="fruit")
    table.set_house_words(["ZYX"], ["KIWI"])
    view = table.seat(0).view
    for source in (view, view.position(), pickle.loads(pickle.dumps(view))):
        assert {move.move.split()[1] for move in library.rank_moves(source) if move.score} == {
            "ZYX"
        }


@pytest.mark.parametrize("threads", [1, 2])
def test_a_bot_in_a_series_ranks_moves_under_the_series_list(threads, tmp_path):
    def greedy(view):
        return max(library.rank_moves(view), key=lambda move: move.score).action

    (tmp_path / "club.txt").write_text("\n".join(a + b for a in "AEIOU" for b in "NRST"))
    import_lexicon(tmp_path / "club.txt", "club")
    result = library.selfplay(
        "scrabble", [greedy, greedy], 2, seed=1, lexicon="club", threads=threads
    )
    assert sum(result.wins) == 2  # a word from any other list would have been refused


def test_a_bots_error_names_the_bot_and_the_game():
    def clumsy(view):
        return "A1 ZZZ"

    def broken(view):
        raise KeyError

    with pytest.raises(library.Refused, match=r"bot clumsy failed on turn 1.*game 1 .* seed 3"):
        library.selfplay("scrabble", [clumsy, "beginner"], 2, seed=3, lexicon="fruit")
    with pytest.raises(KeyError, match=r"bot broken failed on turn 2.\s+That was game 1"):
        library.selfplay("scrabble", ["beginner", broken], 2, seed=3, lexicon="fruit")
