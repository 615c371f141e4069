"""Every code has a sentence, and every use of a code gives that sentence the fields it takes."""

import ast
import inspect
import pickle
from dataclasses import asdict, replace
from pathlib import Path
from string import Formatter
from typing import get_args

import pytest

import tilework
from tests.tables import move, scrabble, scribble
from tilework.errors import BadInput, Refused
from tilework.games.actions import Accept, Object, Resign
from tilework.games.players import Player, seat_players
from tilework.games.scrabble import Challenge
from tilework.messages import Code, ErrorCode, TurnCode, WarningCode

ENUMS = {enum.__name__: enum for enum in get_args(Code)}
CODES = [code for enum in ENUMS.values() for code in enum]


def fields_of(sentence):
    if isinstance(sentence, str):
        return {name for _, name, _, _ in Formatter().parse(sentence) if name}
    parameters = inspect.signature(sentence).parameters.values()
    return {each.name for each in parameters if each.default is each.empty}


def uses():
    """Each call in the source whose first argument spells out a code, with its field names."""
    for path in Path(tilework.__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match call:
                case ast.Call(args=[ast.Attribute(ast.Name(enum), name)]) if enum in ENUMS:
                    given = {keyword.arg for keyword in call.keywords}
                    yield f"{path.name}:{call.lineno}", ENUMS[enum][name], given


def test_every_code_is_distinct_and_has_a_sentence():
    assert len(set(CODES)) == len(CODES)
    assert all(code == code.name.lower() and code.sentence for code in CODES)


def test_every_turn_has_a_short_form_made_from_the_same_fields():
    for code in TurnCode:
        assert code.short_form, code
        assert fields_of(code.short_form) <= fields_of(code.sentence), code


def test_every_use_of_a_code_gives_the_fields_that_its_sentence_takes():
    found = list(uses())
    assert len(found) > len(CODES) / 2
    for where, code, given in found:
        added_later = {"player"} if isinstance(code, TurnCode) else set()
        assert given | added_later == fields_of(code.sentence), where


@pytest.mark.parametrize(
    ("action", "code", "text"),
    [
        (Accept(), ErrorCode.NOTHING_TO_ACCEPT, "There is no word for Ann to accept."),
        (Object(), ErrorCode.NOTHING_TO_OBJECT_TO, "There is no word for Ann to object to."),
        (Challenge(), ErrorCode.NOTHING_TO_CHALLENGE, "There is no word for Ann to challenge."),
        ("8G CTA", ErrorCode.NOT_IN_WORD_LIST, "CTA is not in the word list."),
        ("8Z CAT", ErrorCode.NOT_A_SQUARE, '"8Z" is not a square; rows are 1 to 15 and'),
    ],
)
def test_an_error_keeps_its_code_and_sentence_through_pickling(action, code, text):
    with pytest.raises((Refused, BadInput)) as caught:
        scrabble("CATSDOG", "AEIOULN").seat(0).act(action)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert copy.message.code is code
    assert copy.args == (str(copy),) and str(copy).startswith(text)


def test_an_error_can_still_be_raised_with_a_sentence():
    error = Refused("Not {today}.")
    assert (error.message.code, error.message.text) == (ErrorCode.OTHER, "Not {today}.")
    assert str(error) == "Not {today}."


def test_a_preview_gives_its_refusal_as_a_code_and_as_a_sentence():
    seat = scrabble("CATSDOG", "AEIOULN").seat(0)
    unlisted = seat.preview("8G CTA")
    assert (unlisted.words, unlisted.refused_words) == (("CTA",), ("CTA",))
    assert asdict(unlisted)["problem"] == "CTA is not in the word list."
    off_centre = seat.preview("1A CAT")
    assert off_centre.refused_words == ()
    assert off_centre.problem.endswith("square, H8.")
    assert off_centre.refusal.with_fields(square="HH").text.endswith("square, HH.")


def test_a_preview_gives_its_warning_as_a_code_and_as_a_sentence():
    preview = scrabble("CATSDOG", "AEIOULN", scoreless=5).seat(0).preview("pass")
    assert preview.caution.code is WarningCode.PASS_ENDS_GAME
    assert preview.warning == "This pass would end the game."


def test_a_turn_holds_its_wording_as_plain_fields():
    table = scrabble("SDOGEEE", "AEIOULN", plays=["8G CAT"])
    move(table, "8G CATS")
    turn = table.view.history[-1]
    assert {name: vars(turn)[name] for name in ("kind", "move", "text")} == {
        "kind": "play",
        "move": "8G (CAT)S",
        "text": "Ann played 8G (CAT)S for 6.",
    }
    assert turn.sentence(plain=True, working="CATS 6") == "Ann played 8G CATS for 6 (CATS 6)."
    assert replace(turn, text="Hm.").text == "Hm."
    assert turn in {table.view.history[-1]}


def test_a_turn_with_no_score_has_no_working(monkeypatch):
    table = scribble("CATEE", "DOGEE", pool="*BCDEFG", monkeypatch=monkeypatch)
    move(table, "*")
    assert table.view.history[-1].sentence(plain=True, working="x") == "Ann took a joker."


def test_a_forfeit_repeats_the_last_turn():
    table = scrabble("CATSDOG", "AEIOULN")
    table.seat(0).act(Resign())
    assert table.view.ending.is_forfeit
    assert table.view.ending.text == table.view.history[-1].text == "Ann resigned."


def test_only_a_computer_named_for_its_level_has_a_shorter_name():
    players = seat_players(["bot:club", "bot:club", Player("Ro bot", "easy"), "Club bot x"])
    assert [player.short_name for player in players] == ["Club", "Club 2", "Ro bot", "Club bot x"]
    assert [player.is_named_for_level for player in players] == [True, True, False, False]
