"""What Scribble says of a wrong word, before and after, is what happens to it."""

import pytest

from tests.tables import move, scribble
from tilework.errors import Refused
from tilework.games.actions import Accept, Object
from tilework.messages import RuleCode
from tilework.table import Table

ALONE, PEOPLE, COMPUTER = ["Ann"], ["Ann", "Bob"], ["Ann", "bot:easy"]
BOTH = [*PEOPLE, "bot:easy"]
# What becomes of a non-word that no person objects to, then with an objection, then of a real
# word with an objection. Where no person is asked, none can object.
PROMISES = {
    RuleCode.UNLISTED_REFUSED: ("refused", "refused", "word"),
    RuleCode.UNLISTED_FINED: ("fine", "fine", "word"),
    RuleCode.UNLISTED_FINED_ON_OBJECTION: ("word", "fine", "word"),
    RuleCode.OBJECTION_FINED: ("word", "fine", "fine"),
    RuleCode.UNLISTED_OR_OBJECTION_FINED: ("fine", "fine", "fine"),
    RuleCode.ANY_WORD_STANDS: ("word", "word", "word"),
}


@pytest.fixture
def deal(monkeypatch):
    def deal(players, **options):
        hands = ["CATSE"] * len(players)
        return scribble(*hands, players=players, options=options, monkeypatch=monkeypatch)

    return deal


def outcome(table, word, answer):
    try:
        move(table, word)
    except Refused:
        return "refused"
    if table.view.question:
        table.seat(1).act(answer)
    return table.view.history[-1].kind


@pytest.mark.parametrize("players", [ALONE, PEOPLE, COMPUTER, BOTH])
@pytest.mark.parametrize("judge", ["dictionary", "objection", "players"])
def test_the_stated_risk_is_what_happens(deal, judge, players):
    trials = (("tsc", Accept()), ("tsc", Object()), ("cat", Object()))
    happened = tuple(outcome(deal(players, judge=judge), *trial) for trial in trials)
    assert happened == PROMISES[deal(players, judge=judge).view.word_risk.code]


def test_a_preview_does_not_reveal_whether_a_word_would_be_fined(deal):
    ann = deal(COMPUTER).seat(0)
    real, wrong = ann.preview("cats"), ann.preview("tsca")
    assert (wrong.legal, wrong.warning, wrong.parts) == (real.legal, real.warning, real.parts)


@pytest.mark.parametrize(
    ("players", "judge", "ending"),
    [
        (PEOPLE, "objection", "Bob objected to TSC, which is not in the word list."),
        (PEOPLE, "players", "Bob objected to TSC, and here any objection stands."),
        (BOTH, "players", "Easy bot objected to TSC, which is not in the word list."),
    ],
)
def test_a_fine_says_its_cost_what_follows_who_objected_and_why(deal, players, judge, ending):
    table = deal(players, judge=judge, fine=7)
    outcome(table, "tsc", Object())
    assert table.view.history[-1].text == f"Ann was fined 7 and goes again: {ending}"
    assert (table.view.scores[0], table.view.mover) == (-7, 0)


@pytest.mark.parametrize(
    ("options", "summary"),
    [
        (
            {"penalty": 2, "fine": 1, "target": 90},
            "A word scores its letters, plus a bonus for length (1 for 2 letters, 121 for 12), "
            "less 2 for each tile left in your hand. "
            "A word not in the list costs 1 point, and you go again. The first to 90 wins.",
        ),
        (
            {"penalty": 0, "fine": 0, "length_bonus": "none"},
            "A word scores its letters. "
            "A word not in the list costs nothing, and you go again. The first to 200 wins.",
        ),
    ],
)
def test_the_summary_has_the_tables_own_figures(options, summary):
    view = Table.new("scribble", COMPUTER, options=options).view
    assert " ".join(rule.text for rule in view.rule_summary) == summary


@pytest.mark.parametrize(
    ("judge", "effect"),
    [
        ("objection", "If the word is not in the list, it comes back"),
        ("players", "Right or wrong, the word comes back"),
    ],
)
def test_the_question_says_what_an_objection_does(deal, judge, effect):
    table = deal(PEOPLE, judge=judge, fine=7)
    assert table.view.objection_effect is None
    table.seat(0).act("tsc")
    text = f"Objecting costs you nothing. {effect} and Ann is fined 7."
    assert (table.view.objection_effect.text, table.view.dispute_risk) == (text, None)
