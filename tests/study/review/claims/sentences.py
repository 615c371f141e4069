"""Reads a reason sentence by sentence, and checks each against the table beside it.

Nothing here comes from the code that writes reasons. A sentence that it does not know is a failure.
"""

import re
from math import comb
from statistics import fmean

from tests.study.review.claims.clauses import BARE, NEXT_TURN, PLAY, check_clauses
from tests.study.review.claims.facts import is_near, rows_of

MOVE = rf"({PLAY}|[Ee]xchanging [A-Z?]+|[Pp]assing|^It)"
BASIS = r"(with best play|in the best line found)"
RESULT = r"(wins by \d+|loses by \d+|ties)"
PROVISO = "(?:, if the opponent does not block)?"
RECORD = r"((?:wins|loses|should win|should lose|ties|has a chance) with .*?)"

SENTENCES = {}


def sentence(pattern):
    return lambda check: SENTENCES.setdefault(pattern, check)


def spread_of(result):
    return 0 if result == "ties" else int(result.split()[-1]) * (1 if "wins" in result else -1)


class Reading:
    """One reason. `a` is the move that heads the table, and `b` the one that it is set against.

    Attributes:
        claims: the patterns of the sentences and clauses read.
        is_informative: whether any said something that the columns do not.
        held: for each sampled comparison, whether fresh deals put the moves in the same order.
    """

    def __init__(self, turn, lexicon, gentle=False):
        self.turn, self.rows = turn, rows_of(turn, lexicon, gentle)
        table = list(self.rows.values())
        assert len(table) == len(turn.options), "two rows have one name"
        played = next((row for row in table[1:] if row.option.played), None)
        self.a, self.b = table[0], played or (table[turn.compared[0]] if turn.compared else None)
        self.claims, self.held, self.is_informative = [], [], False
        for text in re.split(r"(?<=\.) ", turn.reason):
            assert re.fullmatch(r"[A-Z\d].*\.", text), f"not a sentence: {text}"
            self.read(text[:-1])
        self.check_the_whole()

    def read(self, text):
        for pattern, check in SENTENCES.items():
            if match := re.fullmatch(pattern, text):
                assert check(self, *match.groups()), f"false: {text}"
                self.claims.append(pattern)
                return
        raise AssertionError(f"unknown sentence: {text}")

    def row(self, name):
        if name == "It" and not self.turn.move:
            return self.a
        name = re.sub("^(Exchanging|Passing)", lambda word: word[0].lower(), name)
        assert name in self.rows, f"{name} is not in the table"
        return self.rows[name]

    def are(self, first, second):
        return (self.row(first), self.row(second)) == (self.a, self.b)

    def does(self, text, a, b):
        found = check_clauses(text, a, b)
        self.claims += found
        self.is_informative |= any(pattern not in BARE for pattern in found)
        return found

    def check_the_whole(self):
        if self.b is None:
            return
        a, b, reason = self.a.option, self.b.option, self.turn.reason
        assert self.is_informative, "it says nothing that the columns do not"
        if set(self.claims) & set(NEXT_TURN):
            assert "The next turn" in reason, "a claim about the next turn has no figures"
        assert ("to be sure" in reason) == (self.turn.grade == "unsure") or not b.played or a.line
        if a.win is not None and not a.line:
            likeliest = max(row.option.win for row in self.rows.values())
            is_level = round(b.win, 3) >= round(a.win, 3) and a.spread > b.spread
            if is_level or likeliest > a.win + 0.001:
                assert "spread decided" in reason, "it does not say that spread decided"

    def sampled(self, turn, figure, own, other):
        """Both figures must be near those of fresh deals."""
        self.is_informative = True
        fresh, deals = [row.fresh(turn, figure) for row in (self.a, self.b)], self.a.replies.deals
        self.held.append((fmean(fresh[0]) - fmean(fresh[1])) * (own - other) > 0)
        slack = 3 if figure == "score" else 0.05
        pairs = zip((own, other), fresh, strict=True)
        return own != other and all(is_near(said, values, deals, slack) for said, values in pairs)


@sentence(r"There is no other move")
def _(r):
    return len(r.rows) == 1


@sentence(rf"{MOVE} (?:is|looks) best")
def _(r, name):
    return r.row(name) is r.a and not r.turn.move


@sentence(r"The reply averages (\d+) points?, not (\d+)")
def _(r, own, other):
    shown = [round(row.replies.mean_score) for row in (r.a, r.b)]
    return shown == [int(own), int(other)] and r.sampled(0, "score", *shown)


@sentence(r"The replies to (?:both|the two) average (\d+)(?: and (\d+))? points")
def _(r, own, other):
    r.is_informative = True
    return [round(row.replies.mean_score) for row in (r.a, r.b)] == [int(own), int(other or own)]


@sentence(r"The reply is a bingo (\d+)% of the time, not (\d+)%")
def _(r, *percents):
    shown = [row.replies.bingos for row in (r.a, r.b)]
    is_shown = all(abs(100 * s - int(p)) < 0.51 for s, p in zip(shown, percents, strict=True))
    return is_shown and r.sampled(0, "bingo", *shown)


@sentence(rf"The next turn averages (\d+) points, not (\d+){PROVISO}")
def _(r, own, other):
    return int(own) > int(other) and r.sampled(1, "score", int(own), int(other))


@sentence(rf"The next turn is a bingo (\d+)% of the time, not (\d+)%{PROVISO}")
def _(r, own, other):
    return int(own) > int(other) and r.sampled(1, "bingo", int(own) / 100, int(other) / 100)


@sentence(r"The tiles kept are worth (?:about )?(?:the same|(\d+) points? (more|less))")
def _(r, points, direction):
    r.is_informative = True
    said = int(points or 0) * (-1 if direction == "less" else 1)
    return abs(r.a.leave_value - r.b.leave_value - said) <= 0.501


@sentence(r"The rest of the gap shows only when the moves are played out")
def _(r):
    return r.a.option.spread - r.b.option.spread > 5


@sentence(r"(.*so spread decided), (but .*)")
def _(r, first, second):
    r.read(first)
    r.read(f"B{second[1:]}")
    return True


@sentence(r"But (?:([\d,]+) trials are too few|the search was too short) to be sure")
def _(r, trials):
    is_counted = trials is None or int(trials.replace(",", "")) == r.b.option.trials
    return is_counted and r.turn.grade in ("unsure", "best", "ungraded")


@sentence(r"The game is (probably )?(won|lost) either way, so spread decided")
def _(r, probably, result):
    a, b = r.a.option, r.b.option
    doubt = max(1 - one.win if result == "won" else one.win for one in (a, b))
    return a.spread > b.spread and (
        doubt < 0.1 if probably else not doubt and a.proved and b.proved
    )


@sentence(rf"{MOVE} wins about as often, so spread decided")
def _(r, name):
    a, level = r.a.option, r.row(name).option
    is_shown = r.turn.options.index(level) in r.turn.compared
    return is_shown and a.spread > level.spread and abs(a.win - level.win) < 0.05


@sentence(r"Their chances of winning are about level, so spread decided")
def _(r):
    a, b = r.a.option, r.b.option
    return a.spread > b.spread and -0.03 < a.win - b.win < max(r.turn.verdict.margin or 0, 0.03)


@sentence(r"Both (win|lose), so spread decided")
def _(r, result):
    return all((row.option.spread > 0) == (result == "win") for row in (r.a, r.b))


def is_basis(r, basis):
    return (basis == "with best play") == (r.a.option.proved and r.b.option.proved)


@sentence(rf"{MOVE} (.*), and ends (?:level with|(\d+) points? better than) {MOVE} {BASIS}")
def _(r, name, clauses, gain, other, basis):
    is_gain = r.a.option.spread - r.b.option.spread == int(gain or 0)
    return r.are(name, other) and r.does(clauses, r.a, r.b) and is_gain and is_basis(r, basis)


@sentence(rf"{MOVE} (.*), and {RESULT}; {MOVE} {RESULT} {BASIS}")
def _(r, name, clauses, result, other, other_result, basis):
    spreads = [r.a.option.spread, r.b.option.spread]
    is_result = spreads == [spread_of(result), spread_of(other_result)]
    return r.are(name, other) and r.does(clauses, r.a, r.b) and is_result and is_basis(r, basis)


def draws_that(verb, row):
    tests = {
        "wins": lambda draw: draw.proved and draw.win > 0.999,
        "loses": lambda draw: draw.proved and draw.win < 0.001,
        "should win": lambda draw: draw.win >= 0.75,
        "should lose": lambda draw: draw.win <= 0.25 + 1e-9,
        "ties": lambda draw: draw.proved and draw.win == 0.5 and draw.spread == 0,
        "has a chance": lambda draw: 0.25 < draw.win < 0.75 and not tests["ties"](draw),
    }
    return [draw for draw in row.option.draws if tests[verb](draw)]


def is_record(r, row, record):
    r.is_informative = True
    parts = re.split(r", | and ", record)
    for verb, amount in (part.split(" with ") for part in parts):
        share = sum(draw.share for draw in draws_that(verb, row))
        if amount.startswith("every"):
            assert share > 0.999, f"false: {verb} with {amount}"
        elif counts := re.match(r"(\d+) of (\d+)", amount):
            assert int(counts[2]) == comb(len(row.view.unseen), len(row.option.draws[0].tiles))
            assert abs(share * int(counts[2]) - int(counts[1])) < 0.01, f"false: {amount}"
        else:
            assert abs(100 * share - int(amount.split("%")[0])) < 0.51, f"false: {amount}"
    return ("bag" in parts[0]) == (not row.used)


def named_draws(text):
    names = re.split(r", | or ", text.replace("the blank", "?").replace("the ", ""))
    return sorted(names)


@sentence(r"(Each .*), so spread decided")
def _(r, alike):
    r.read(alike)
    return r.a.option.spread > r.b.option.spread


@sentence(r"Each (should win|should lose) whatever the bag holds")
def _(r, verb):
    r.is_informative = True
    return all(draws_that(verb, row) == list(row.option.draws) != [] for row in (r.a, r.b))


@sentence(rf"Each {RECORD}")
def _(r, record):
    return is_record(r, r.a, record) and is_record(r, r.b, record)


@sentence(rf"{MOVE} {RECORD}, and (loses|should lose) only if (?:it draws|the bag holds) (.*)")
def _(r, name, record, verb, draws):
    losing = sorted(draw.tiles for draw in r.a.option.draws if draw.win < 0.75)
    is_named = named_draws(draws) == losing == sorted(one.tiles for one in draws_that(verb, r.a))
    return r.row(name) is r.a and is_record(r, r.a, record) and is_named


@sentence(rf"{MOVE} {RECORD}(?:: (.*))?")
def _(r, name, record, draws):
    row = r.row(name)
    winning = sorted(draw.tiles for draw in row.option.draws if draw.win > 0.25)
    is_named = draws is None or named_draws(draws) == winning
    return row in (r.a, r.b) and is_record(r, row, record) and is_named


@sentence(rf"There is little to choose between {MOVE} and {MOVE}")
def _(r, name, other):
    return r.are(name, other) and not r.turn.verdict.is_miss


@sentence(rf"{MOVE} (?:may be|does) better than {MOVE}, though no one feature explains why")
def _(r, name, other):
    return r.are(name, other) and r.a.score <= r.b.score


@sentence(rf"{MOVE} (.*), while {MOVE} (.*)")
def _(r, name, pro, other, con):
    return r.are(name, other) and r.does(pro, r.a, r.b) and r.does(con, r.b, r.a)


@sentence(rf"{MOVE} (.*), but {MOVE} does about as well")
def _(r, name, pro, other):
    return r.are(name, other) and r.does(pro, r.a, r.b) and not r.turn.verdict.is_miss


@sentence(rf"{MOVE} (.*), but {MOVE} does at least as well")
def _(r, other, con, name):
    return r.are(name, other) and r.does(con, r.b, r.a)


@sentence(rf"Against {MOVE}, it (.*)")
def _(r, other, clauses):
    return r.row(other) is r.b and not r.b.option.played and r.does(clauses, r.a, r.b)


@sentence(rf"{MOVE} (?:may be better: it )?(.*)")
def _(r, name, clauses):
    return r.row(name) is r.a and r.b.option.played and r.does(clauses, r.a, r.b)
