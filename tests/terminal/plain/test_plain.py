import pytest

from tests.commands import tilework
from tests.engine.positions import EMPTY
from tilework.games.scrabble.notation import write_move
from tilework.store import Store
from tilework.table import Table
from tilework.terminal.plain.match import play_match

OPENING = f"{EMPTY} ACEINST/DEGOORS 0/0 0"


def scrabble(*typed, players="Ann,Bob", rules="home"):
    arguments = "--players", players, "--position", OPENING, "--rules", rules, "--seed", 1
    result = tilework("play", "scrabble", *arguments, typed=typed)
    assert (result.status, result.err) == (0, "")
    return result.out


def saved():
    return tilework("games", "--json").json[0]


class HintFollower:
    """Standard input that types whatever the last step of the hint says."""

    def __init__(self, table):
        self.table = table

    def isatty(self):
        return False

    def readline(self, _limit):
        if self.table.finished:
            return "n\n"
        seat = self.table.seat(self.table.view.mover)
        action = seat.hint().action
        if seat.view.game == "scrabble":
            return write_move(action, seat.view.board, seat.view.tile_set) + "\n"
        text = getattr(action, "word", None) or getattr(action, "letter", "")
        return "-" * (action.kind == "discard") + text + "\n"


@pytest.mark.parametrize("game", ["scrabble", "scribble"])
def test_a_person_plays_a_whole_game_against_the_computer(game, monkeypatch, capsys):
    with Store() as store:
        table = Table.new(game, "Ann,bot:beginner", store=store, seed=3)
        monkeypatch.setattr("sys.stdin", HintFollower(table))
        play_match(store, table)
    out = capsys.readouterr().out
    assert f"Final scores: Ann {table.view.scores[0]}, Beginner bot" in out
    assert "Ann wins." in out


@pytest.mark.parametrize("game", ["scrabble", "scribble"])
def test_computers_alone_play_to_the_end(game):
    result = tilework("play", game, "--players", "bot:easy,bot:club,bot:casual", "--seed", 1)
    assert (result.status, "Game over." in result.out, saved()["finished"]) == (0, True, True)


def test_a_refusal_is_one_sentence_and_the_end_of_input_saves():
    out = scrabble("8g cta", "what", "/dance", "8g cat")
    assert "\nCTA is not in the word list.\n" in out
    assert '\n"what" is not a move; try 8G CAT' in out
    assert out.endswith("Saved. To carry on: tilework resume 1\n")
    assert saved()["scores"] == [10, 0]


def test_only_the_rack_of_the_player_on_turn_is_shown():
    assert "Bob's rack" not in scrabble("/board", "/unseen", "/quit", "pass")
    assert saved()["turns"] == 0
    assert "Bob's rack: D E G O O R S" in scrabble(rules="1985")


def test_a_challenge_is_asked_for_only_where_a_computer_would_move():
    assert "Any challenge?" not in scrabble("8g cta", "challenge", rules="tournament")
    assert saved()["scores"] == [0, 0]
    out = scrabble("8g cat", players="Ann,bot:easy", rules="tournament")
    assert "Easy bot played" in out
    assert "Any challenge?" not in out
    arguments = "--players", "bot:easy,bot:club,Ann", "--rules", "tournament", "--seed", 1
    assert "Any challenge? (y/n)" in tilework("play", "scrabble", *arguments).out


def test_scribble_says_what_an_objection_does_before_it_asks():
    arguments = "--players", "Ann,Bob", "--seed", 1, "--set", "judge=objection"
    out = tilework("play", "scribble", *arguments, typed=["den", "n"]).out
    assert "Ann is fined 10.\nAnn plays DEN. Any objection?" in out


def test_in_1985_every_play_is_put_to_the_table():
    out = scrabble("8g cta", "maybe", "y", "8g cat", "n", rules="1985")
    assert (out.count("Any objection?"), out.count("Please answer y or n.")) == (3, 1)
    assert (saved()["scores"], saved()["turns"]) == ([10, 0], 1)


def test_an_undo_needs_the_other_persons_consent():
    assert "The turn stands." in scrabble("8g cat", "/undo", "n")
    assert saved()["scores"] == [10, 0]
    assert "back to Ann's turn" in scrabble("8g cat", "/undo", "y")
    assert saved()["scores"] == [0, 0]


def test_hints_come_in_steps_and_words_are_defined():
    out = scrabble("/hint", "/hint", "/hint", "/hint", "/define cats", "/define cta", "/help")
    for line in (
        "There is a word for",
        " letters and runs ",
        "It starts with",
        "\nPlay 8",
        "\nCATS: ",
        "/undo",
    ):
        assert line in out
    assert '"CTA" is not in the word list.' in out


def test_without_hints_a_word_in_doubt_cannot_be_looked_up():
    out = scrabble("8g cta", "/define cta", "/hint", rules="tournament")
    assert "not in the word list" not in out
    assert "do not allow hints" in out


def test_the_last_pass_is_warned_of_and_a_rematch_keeps_the_scoreboard():
    out = scrabble(*["pass"] * 4, "y", "y", "y", "/resign", "n")
    assert out.count("This pass would end the game.") == 1
    assert "Ann -9: left holding ACEINST." in out
    assert "Game  Ann  Bob\n    1   -9   -9\n    2    0    0\nTotal   -9   -9" in out


def test_the_home_screen_in_lines_starts_and_continues_a_game():
    tilework(typed=["scribble", "", "Ann", ""])
    assert "Ann shuffled the pool." in tilework(typed=["continue"]).out


@pytest.mark.parametrize("name", ["[/x]", "[red]:smile:", "<img src=x>", "Zoë 李"])
def test_a_name_is_shown_as_it_is(name):
    assert f"{name} played 8G CAT" in scrabble("8g cat", players=f"{name},Bob")
    assert f"{name} 10, Bob 0" in tilework("games").out


def test_a_line_past_the_limit_is_refused_whole():
    out = scrabble("8g cat".ljust(1000) + "x", "8g antics".ljust(1000))
    assert out.count("cannot be longer than 1,000 characters") == 1
    assert (saved()["turns"], saved()["scores"]) == (1, [18, 0])


@pytest.mark.parametrize(
    ("players", "typed", "outcome"),
    [
        ("Ann,Bob", ["challenge AT"], "Ann gained 5 "),
        ("Ann,Bob", ["challenge at, to"], "Ann gained 10 "),
        ("At,Bob", ["challenge at"], "At gained 5 "),
        ("Ann,At", ["challenge at", "y", "y"], "Ann gained 10 "),
    ],
)
def test_a_challenge_may_name_words_as_in_a_program(players, typed, outcome):
    position = f"{EMPTY.replace('15/' * 8, '15/' * 7 + '7A7/', 1)} TOEEIIS/DEGOORS 0/0 0"
    arguments = "--players", players, "--position", position, "--set", "challenge=5pt-word"
    assert outcome in tilework("play", "scrabble", *arguments, typed=["9h to", *typed]).out


def test_among_three_a_challenger_is_named_or_asked_for():
    def challenge(*typed):
        position = f"{EMPTY} ACEINST/DEGOORS/ 0/0/0 0"
        arguments = "--players", "Ann,Bob,Cy", "--position", position, "--set", "challenge=double"
        return tilework("play", "scrabble", *arguments, typed=["8g cat", *typed]).out

    assert "Bob passed." in challenge("challenge", "", "pass")
    asked = challenge("challenge", "Ann", "cy")
    assert asked.count("Who challenges? Type Bob or Cy, or nothing to go back:") == 2
    assert "Cy challenged" in asked
    named = challenge("challenge cy")
    assert ("Who challenges?" in named, "Cy challenged" in named) == (False, True)


@pytest.mark.parametrize(("line", "winner"), [("/resign", "Bob"), ("/resign bob", "Ann")])
def test_whoever_is_on_turn_resigns_unless_another_is_named(line, winner):
    assert f"{winner} wins." in scrabble("/resign Zed", line)


def test_a_seat_that_a_computer_has_taken_cannot_be_resigned():
    typed = ["/resign Bob", "y", "/resign Bob"]
    out = tilework("play", "scribble", "--players", "Ann,Bob,Cy", typed=typed).out
    assert out.count("Shall a computer take over") == 1
    assert "Bob has left the game, or is played by a computer." in out
