"""The lines written for each ending, fine and challenge, and the warnings that go with them.

Each kind of game here was loaded in Quackle, Macondo and MAGPIE; `docs/records.md` has the results.
"""

import pytest

from tilework.formats.gcg import portability, read_gcg, write_gcg
from tilework.formats.gcg.adaptation import ADDED_PASS_NOTE
from tilework.games.actions import Accept, Resign
from tilework.study.positions import rank_moves
from tilework.table import Table
from tilework.words import ENGLISH

EMPTY = "/".join(["15"] * 15)
RACKS = ("ACEINRT", "DEEGIOR", "AEILNST", "ADEOSUV")
ADDED = f"#note {ADDED_PASS_NOTE}"

DEDUCTION = (
    "Quackle will show wrong totals: it takes the loss of a player's leftover tiles for a play."
)
FINE = "Quackle will show wrong totals: it ignores time fines."
ONCE = (
    "MAGPIE will refuse this game: "
    "going out gains the other rack's value once, not twice as in tournaments."
)
REMEDY = (
    "For a game that Quackle and MAGPIE total rightly, change the rules before you start "
    "so that going out counts double (on the command line, --set going_out=double)."
)
ONLY_TWO = "Macondo and MAGPIE will refuse this game: they read only two players."
FORFEIT = (
    "Quackle, Macondo and MAGPIE will not show who won: "
    "GCG has no line for resigning or losing on time."
)


class Game:
    def __init__(self, rules="tournament", players=2, **options):
        self.seconds, self.scores = 0, []
        position = f"{EMPTY} {'/'.join(RACKS[:players])} {'/'.join('0' * players)} 0"
        self.table = Table.new(
            "scrabble",
            list("ABCD"[:players]),
            rules=rules,
            options=options,
            position=position,
            seed=1,
            now=lambda: self.seconds,
        )

    def act(self, *moves):
        """Each by whoever is due to move or to answer."""
        for move in moves:
            view = self.table.view
            self.table.seat(view.question.waiting[0] if view.question else view.turn).act(move)
        return self

    def play_out(self):
        """Up to the last play, which may yet be challenged. Returns who made it."""
        while 0 not in (view := self.table.view).rack_sizes or view.bag_size:
            self.act(Accept() if view.question else rank_moves(self._turn_view, top=1)[0].action)
        self.scores = [
            next(turn.total for turn in reversed(view.history) if turn.seat == seat)
            for seat in range(len(view.scores))
        ]
        return view.rack_sizes.index(0)

    def accept(self):
        while self.table.view.question:
            self.act(Accept())
        return self

    @property
    def _turn_view(self):
        return self.table.seat(self.table.view.turn).view

    def rack(self, seat):
        return "".join(self.table.seat(seat).view.rack)

    def exported(self):
        """The lines from the first move on, and the warnings. The file must read back the same."""
        record = self.table.record()
        text = write_gcg(record)
        again = read_gcg(text)
        assert (again.totals, again.warnings) == (self.table.view.scores, ())
        assert [step.kind for step in again.steps] == [step.kind for step in record.steps]
        return text.partition("#description")[2].splitlines()[1:], portability(record)


@pytest.mark.parametrize(
    ("rules", "options"), [("tournament", {}), ("home", {"going_out": "double"})]
)
def test_going_out_for_double_is_one_line_that_all_total(rules, options):
    game = Game(rules, **options)
    out = game.play_out()
    lines, warnings = game.accept().exported()
    gain = 2 * ENGLISH.value(caught := game.rack(1 - out))
    assert lines[-1] == f">{'AB'[out]}:  ({caught}) +{gain} {game.scores[out] + gain}"
    assert warnings == []


@pytest.mark.parametrize(
    ("rules", "players", "refusal"),
    [("home", 2, ONCE), ("1985", 2, ONCE), ("tournament", 3, ONLY_TWO), ("home", 4, ONLY_TWO)],
)
def test_going_out_with_deductions_is_written_as_scored(rules, players, refusal):
    game = Game(rules, players)
    out = game.play_out()
    lines, warnings = game.accept().exported()
    racks = {seat: game.rack(seat) for seat in range(players) if seat != out}
    gain = ENGLISH.value(caught := "".join(sorted("".join(racks.values()))))
    losses = {seat: ENGLISH.value(rack) for seat, rack in racks.items()}
    assert lines[-players:] == [
        f">{'ABCD'[out]}:  ({caught}) +{gain} {game.scores[out] + gain}",
        *(
            f">{'ABCD'[seat]}: {racks[seat]} ({racks[seat]}) -{loss} {game.scores[seat] - loss}"
            for seat, loss in losses.items()
        ),
    ]
    assert warnings == [DEDUCTION, refusal, *[REMEDY] * (players == 2)]


def test_a_bonus_or_fine_after_going_out_shows_the_tiles_caught():
    game = Game(challenge="5pt", clock=1)
    game.seconds = 61
    game.act("8G CAT").accept()
    game.seconds += 61
    out = game.play_out()
    lines, warnings = game.act("challenge").exported()
    gain = 2 * ENGLISH.value(caught := game.rack(1 - out))
    game.scores[out] += 5 + gain
    assert lines[-4:] == [
        f">{'AB'[out]}: {caught} (challenge) +5 {game.scores[out] - gain}",
        f">{'AB'[out]}:  ({caught}) +{gain} {game.scores[out]}",
        f">A: {caught} (time) -10 {game.scores[0] - 10}",
        f">B: {caught} (time) -10 {game.scores[1] - 10}",
    ]
    assert warnings == [FINE]


def test_a_last_play_that_may_yet_be_challenged():
    game = Game()
    game.play_out()
    assert game.exported()[1] == [
        "Quackle will show wrong totals: it scores going out, though the record stops before that."
    ]


@pytest.mark.parametrize(
    ("rule", "written"),
    [
        ("single", []),
        ("double", [">A: {} - +0 10", "#note Turn lost to a failed challenge."]),
        ("5pt", [">B: {} (challenge) +5 15"]),
        ("10pt", [">B: {} (challenge) +10 20"]),
        ("5pt-word", [">B: {} (challenge) +15 25"]),
    ],
)
def test_a_failed_challenge_of_three_words(rule, written):
    game = Game(challenge=rule).act("8G CAT", Accept(), "9H DO", "challenge")
    lines, warnings = game.exported()
    assert lines[1] == ">B: DEEGIOR 9H DO +10 10"
    assert lines[2:-1] == [line.format(game.rack(int(rule != "double"))) for line in written]
    assert warnings == []


@pytest.mark.parametrize("rule", ["single", "double", "5pt", "10pt", "5pt-word"])
def test_a_successful_challenge(rule):
    assert Game(challenge=rule).act("8G TCA", "challenge").exported() == (
        [">A: ACEINRT 8G TCA +10 10", ">A: ACEINRT -- -10 0", "#rack2 DEEGIOR"],
        [],
    )


@pytest.mark.parametrize(("rules", "passes"), [("tournament", 6), ("home", 4), ("1985", 2)])
def test_a_stall_is_six_passes_and_deductions_that_quackle_skips(rules, passes):
    game = Game(rules).act("8G CAT").accept().act(*["pass"] * passes)
    loss = ENGLISH.value(rack := game.rack(0))
    b, a = ">B: DEEGIOR - +0 0", f">A: {rack} - +0 10"
    lines, warnings = game.exported()
    assert lines[1:] == [
        *[b, a] * (passes // 2),
        *[b, ADDED, a, ADDED] * (3 - passes // 2),
        f" >A: {rack} ({rack}) -{loss} {10 - loss}",
        " >B: DEEGIOR (DEEGIOR) -9 -9",
    ]
    assert warnings == []


def test_a_stall_before_any_word():
    lines, warnings = Game().act(*["pass"] * 6).exported()
    assert lines[6:] == [">A: ACEINRT (ACEINRT) -9 -9", ">B: DEEGIOR (DEEGIOR) -9 -9"]
    assert warnings == []


def test_a_stall_in_which_quackle_would_guess_a_rack():
    game = Game().act("8G CAT", Accept(), *["pass"] * 4, "-G", "pass")
    lines, warnings = game.exported()
    assert lines[-1].startswith(f">B: {game.rack(1)} ({game.rack(1)}) -")
    assert warnings == [DEDUCTION]


EARLY = "Quackle will show wrong totals: it deducts the racks after 6 scoreless turns."


@pytest.mark.parametrize(
    ("players", "options", "passes", "expected"),
    [
        (3, {}, 6, [ONLY_TWO]),
        (4, {}, 8, [DEDUCTION, EARLY, ONLY_TWO]),
        (
            2,
            {"pass_rounds": 0, "scoreless_rounds": 5},
            7,
            [EARLY, "MAGPIE will refuse this game: it goes on after 6 scoreless turns."],
        ),
    ],
)
def test_stalls_of_other_lengths(players, options, passes, expected):
    game = Game("home", players, **options).act("8G CAT", *["pass"] * passes)
    assert game.exported()[1] == expected


def test_a_resignation_keeps_the_scores():
    assert Game("home").act("8G CAT", Resign()).exported() == (
        [">A: ACEINRT 8G CAT +10 10", "#rack2 DEEGIOR"],
        [FORFEIT],
    )


def test_a_loss_on_time_keeps_its_fine():
    game = Game(clock=1).act("8G CAT", Accept())
    game.seconds = 700
    game.table.refresh()
    refusal = "MAGPIE will refuse this game: it has a time penalty but was not played to the end."
    assert game.exported() == (
        [">A: ACEINRT 8G CAT +10 10", ">B: DEEGIOR (time) -100 -100", "#rack2 DEEGIOR"],
        [FINE, refusal, FORFEIT],
    )


def test_play_goes_on_without_one_who_left():
    lines, warnings = Game("home", 3).act("8G CAT", Resign(), "8G CATS").exported()
    assert lines[:2] == [">A: ACEINRT 8G CAT +10 10", ">C: AEILNST 8G ...S +6 6"]
    assert warnings == [
        "Quackle will show wrong totals: "
        "it gives each move to the next player, even one who has left or did not start.",
        ONLY_TWO,
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("#player1 a A\n", ["Quackle cannot read this game: it has no moves."]),
        (
            ">a: Q - +0 0\n#note One.\n#note Two.\n",
            ["Quackle will keep only the last of several notes on one move."],
        ),
        (
            "#tile-distribution french\n>a: Q - +0 0\n",
            [
                "Quackle will use the wrong tiles unless its alphabet is first set to French.",
                "MAGPIE will refuse this game unless it has a French word list in use.",
            ],
        ),
        (
            "#tile-distribution catalan\n>a: NY - +0 0\n",
            [
                "Quackle will use the wrong tiles: it comes with no Catalan set.",
                "MAGPIE will refuse this game unless it has a Catalan word list in use.",
                "Macondo will refuse this game: "
                "it needs NY, QU and L·L without the brackets that MAGPIE needs round them.",
            ],
        ),
        (
            "#tile-distribution spanish\n>a: [LL] - +0 0\n",
            [
                "Quackle will use the wrong tiles: it comes with no Spanish set.",
                "MAGPIE will refuse this game: it comes with no Spanish tiles.",
            ],
        ),
        (
            ">a: - +0 0\n",
            [
                "Quackle will show wrong totals: it misreads a line that has no rack.",
                "Macondo will refuse this game: a turn has no rack.",
                "MAGPIE will refuse this game: a turn has no rack.",
            ],
        ),
        (
            ">a: Q - +0 7\n",
            [
                "MAGPIE will refuse this game: a total is added wrongly.",
                "Quackle and Macondo will show other totals: they add up the scores afresh.",
            ],
        ),
    ],
)
def test_warnings_about_a_record_from_elsewhere(text, expected):
    assert portability(read_gcg(text)) == expected
