"""Reads a Scribble reason and checks it against the table, the tiles and the word list.

It shares no code with the review or the analysis. A sentence that it cannot read is a failure.
"""

import re
from collections import Counter
from functools import cache

from tilework.words import EVERYDAY_TIER

WORD, NUMBER = r"[A-Z]{2,12}", r"-?\d+"
MOVE = rf"(?:(?:[Tt]aking|[Dd]iscarding) the (?:[A-Z]|joker)|[Ss]huffling|{WORD})"
PLAN = r"(?:is ready|needs [A-Z, and]+ \([^)]*\))"
PARTS = {
    "<outlook>": "(?:<aim> <plan>|(?P<nothing>no word is in sight))",
    "<other_outlook>": "(?:<other_aim> <other_plan>|(?P<other_nothing>no word is in sight))",
    "<best>": rf"(?P<best>{MOVE})",
    "<other>": rf"(?P<other>{MOVE})",
    "<aim>": rf"(?P<aim>{WORD})",
    "<other_aim>": rf"(?P<other_aim>{WORD})",
    "<plan>": rf"(?P<plan>{PLAN})",
    "<other_plan>": rf"(?P<other_plan>{PLAN})",
    "<n>": rf"(?P<n>{NUMBER})",
    "<m>": rf"(?P<m>{NUMBER})",
}
BOTH_PLANS = "<aim> <plan>, while <other_aim> <other_plan>"
CLAIMS = {}


def claim(pattern):
    for name, part in PARTS.items():
        pattern = pattern.replace(name, part)

    def register(check):
        CLAIMS[
            re.compile(f"(?i:{pattern[0]}){pattern[1:]}" if pattern[0].isalpha() else pattern)
        ] = check
        return check

    return register


@cache
def words_of(lexicon, length, gentle):
    words = ("".join(lexicon.tiles.faces[code] for code in one) for one in lexicon.encoded(length))
    known = (word for word in words if not gentle or lexicon.tier(word) <= EVERYDAY_TIER)
    return [word for word in known if word not in lexicon.offensive]


def short_by(word, hand):
    """The letters that a hand must still get for a word, after its jokers."""
    for tile in hand:
        word = word.replace(tile, "", 1)
    return len(word) - hand.count("*")


class Side:
    """One row of the table, and the tiles after its move."""

    def __init__(self, view, option):
        self.option, self.aim, self.hand = option, option.aim, option.leave
        self.kind, _, self.tile = option.move.partition(" ")
        self.is_word = option.move.isupper()
        self.pool = Counter() if self.kind == "shuffle" else Counter(view.pool)
        self.pool -= Counter(self.tile if self.kind == "take" else "")
        self.jokers = self.hand.count("*")
        self.lacking = Counter(self.aim) - Counter(self.hand)
        self.to_take = max(self.lacking.total() - self.jokers, 0)
        self.to_turn_up = max((self.lacking - self.pool).total() - self.jokers, 0)
        self.need = view.options.target - view.scores[view.turn] - option.score

    def is_named(self, name):
        if self.is_word:
            return name == self.option.move
        verb = {"take": "taking", "discard": "discarding", "shuffle": "shuffling"}[self.kind]
        tile = self.tile and f" the {self.tile.replace('*', 'joker')}"
        return name[0].lower() + name[1:] == verb + tile

    def check_plan(self, text):
        if text == "is ready":
            assert self.aim and not self.to_take
            return
        letters, where, jokers = re.fullmatch(
            r"needs (.*) \(([^;]*)(?:; (\d+) .*)?\)", text
        ).groups()
        assert Counter(re.findall("[A-Z]", letters)) == self.lacking
        absent = letters if where == "not in the pool" else where
        assert Counter(re.findall("[A-Z]", absent)) == self.lacking - self.pool
        assert int(jokers or 0) == self.jokers < self.lacking.total()


class Reading:
    """One turn of a game between people. ``longest`` is the gentle review's limit, or None."""

    def __init__(self, turn, lexicon, gentle):
        self.view, self.lexicon = turn.view, lexicon
        counted = re.findall(r"Words as long as (\w+) count here", " ".join(turn.remarks))
        self.longest = (
            max([8, *map(len, [*turn.view.standing_words, *counted])]) if gentle else None
        )
        self.turn = turn
        self.best = Side(turn.view, turn.options[0])
        self.other = Side(turn.view, turn.options[turn.compared[0]]) if turn.compared else None

    def check(self, reason):
        """Returns the names of the claims made."""
        made = []
        for sentence in re.split(r"(?<=\.) |(?<=letters:) ", reason):
            text = sentence.removesuffix(".")
            found = [
                (one, match) for form, one in CLAIMS.items() if (match := form.fullmatch(text))
            ]
            assert len(found) == 1, f"cannot read {sentence!r}"
            ((check, match),) = found
            said = {name: value for name, value in match.groupdict().items() if value}
            for side, name, prefix in ((self.best, "best", ""), (self.other, "other", "other_")):
                assert name not in said or side.is_named(said.pop(name))
                if aim := said.pop(f"{prefix}aim", None):
                    assert aim == side.aim and aim in self.lexicon
                assert not (said.pop(f"{prefix}nothing", None) and side.aim)
                if plan := said.pop(f"{prefix}plan", None):
                    side.check_plan(plan)
            check(self, **{name: int(one) if name in "nm" else one for name, one in said.items()})
            made.append(check.__name__)
        return made

    def worth(self, word):
        options = self.view.options
        return sum(options.letter_values[letter] for letter in word) + options.bonuses[len(word)]

    def score(self, word, hand):
        options, by_joker = self.view.options, Counter(word) - Counter(hand)
        assert by_joker.total() <= hand.count("*") and word in self.lexicon
        lost = sum(options.letter_values[letter] for letter in by_joker.elements())
        left_over = options.penalty * (len(hand) - len(word))
        return self.worth(word) - lost * (options.joker == "zero") - left_over

    def words(self, length):
        is_known = length <= (self.longest or length)
        return words_of(self.lexicon, length, bool(self.longest)) if is_known else []

    def can_win(self, side):
        hand, tiles = side.hand, set(side.hand)
        words = (word for length in range(2, len(hand) + 1) for word in self.words(length))
        likely = (word for word in words if len(set(word) - tiles) <= side.jokers)
        return any(
            short_by(one, hand) <= 0 and self.score(one, hand) >= side.need for one in likely
        )

    def seat_of(self, name):
        (seat,) = (one for one in self.view.active if self.view.name(one) == name)
        assert seat != self.view.turn
        return seat


@claim("<best> reaches <n> and wins")
def wins(at, n):
    assert n == at.view.options.target and at.best.option.played
    assert at.score(at.best.option.move, at.view.hand) + at.view.scores[at.view.turn] >= n


@claim("<best> would have won at once: it took only <n> more points?")
def missed_win(at, n):
    assert n == at.view.options.target - at.view.scores[at.view.turn]
    assert at.score(at.best.option.move, at.view.hand) >= n > at.other.option.score
    assert not at.best.option.played


@claim("there is no other move worth making")
def only_move(at):
    assert len(at.turn.options) == 1


@claim(
    "the game stalls in <n> turns? without a word, and the top score wins: "
    f"(?P<word>{WORD}) keeps it going, and (?P<idle>{MOVE}) does not"
)
def stalls(at, n, word, idle):
    made, waited = sorted((at.best, at.other), key=lambda side: not side.is_word)
    assert made.is_named(word) and waited.is_named(idle) and not waited.is_word
    assert n == at.view.options.idle_rounds * len(at.view.active) - at.view.idle_turns


@claim("<best> and <other> both leave a winning word in hand")
def both_win(at):
    assert all(at.score(side.aim, side.hand) >= side.need for side in (at.best, at.other))


@claim("after <best>, <aim> is in hand and enough to win; <other> leaves no winning word in hand")
def readies_win(at):
    assert at.score(at.best.aim, at.best.hand) >= at.best.need and not at.can_win(at.other)


@claim(
    "<best> keeps (?:it|the (?P<letter>[A-Z])) from (?P<name>.+), who needs it for "
    f"(?P<word>{WORD}); <other> leaves it in the pool"
)
def blocks(at, name, word, letter=None):
    letter, hand = letter or at.best.tile, at.view.hands[at.seat_of(name)]
    assert word in at.lexicon and word.count(letter) > hand.count(letter)
    assert letter in at.other.pool and letter not in at.best.pool


@claim("<best> keeps building; <other> spends <n> tiles, and leaves <m> still to score")
def keeps_building(at, n, m):
    assert at.other.is_word and not at.best.is_word
    assert n == len(at.view.hand) - len(at.other.hand) and m == at.other.need


@claim("<best> holds out for <aim>, worth up to <n>; <other> leaves <m> still to score")
def holds_out(at, n, m):
    assert at.other.is_word and not at.best.is_word
    assert n == at.worth(at.best.aim) > at.other.option.score and m == at.other.need


@claim("<best> scores now, leaving <n> to go; after <other>, <other_aim> <other_plan>")
def scores_now(at, n):
    assert at.best.is_word and n == at.best.need and at.other.to_take


@claim("<best> scores now, leaving <n> to go; <other> puts a word off for another turn")
def scores_sooner(at, n):
    assert at.best.is_word and n == at.best.need and not at.other.is_word


@claim("<best> leaves <n> to score, against <m> after <other>")
def leaves_less(at, n, m):
    assert at.best.need == n < m == at.other.need


@claim("<best> keeps a joker for later, and <other> gives it up")
def keeps_joker(at):
    assert at.view.hand.count("*") >= at.best.jokers > at.other.jokers


@claim("<best> gains a tile that can be any letter; <other> (?P<fate>passes it by|throws it away)")
def takes_joker(at, fate):
    assert at.best.jokers > at.view.hand.count("*") >= at.other.jokers
    assert ("*" in at.other.pool) == (fate == "passes it by")


@claim("shuffling turns up seven new letters; after <other>, <other_outlook>")
def poor_pool(at):
    assert at.best.kind == "shuffle" and (at.other.to_turn_up or not at.other.aim)


@claim(
    "(?:[Aa]fter )?<best>(?:, <aim> <plan>| adds to the hand); "
    "shuffling spends a turn and gains no letter"
)
def wasted_shuffle(at):
    assert (at.best.kind, at.other.kind) == ("take", "shuffle")


@claim("<best> leaves <aim> a letter nearer than <other>: it <plan>")
def a_letter_nearer(at):
    assert at.best.aim == at.other.aim and at.best.to_take + 1 == at.other.to_take


@claim("<best> and <other> both leave <aim> (?:ready|<n> letters? short); other words decide it")
def level(at, n=0):
    assert at.best.aim == at.other.aim and at.best.to_take == at.other.to_take == n


@claim(f"<best> leaves less to luck than <other>: {BOTH_PLANS}")
def less_luck(at):
    assert at.best.to_turn_up < at.other.to_turn_up


@claim(f"<best> is nearer to its word than <other>: {BOTH_PLANS}")
def nearer(at):
    assert at.best.to_take < at.other.to_take


@claim("<best> heads for a bigger word than <other>: <aim> is worth up to <n>, and <other_aim> <m>")
def bigger(at, n, m):
    assert at.worth(at.best.aim) == n > m == at.worth(at.other.aim)


@claim(
    r"<best> keeps more choice than <other>: the hand is then within (?P<letters>\d+) letters? of "
    r"<n> (?:everyday )?words? of (?P<length>\d+) letters, against <m>"
)
def more_choice(at, letters, n, length, m):
    words = at.words(int(length))
    near = [
        sum(short_by(one, side.hand) <= int(letters) for one in words)
        for side in (at.best, at.other)
    ]
    assert near == [n, m] and n > m


@claim("no one word decides it: after <best>, <outlook>; after <other>, <other_outlook>")
def no_one_word(at):
    """It claims only its two outlooks, which are checked as they are read."""


@claim(f"but (?P<name>.+) already holds (?P<word>{WORD}), which wins")
def already_lost(at, name, word):
    seat = at.seat_of(name)
    assert at.score(word, at.view.hands[seat]) + at.view.scores[seat] >= at.view.options.target


@claim("<n> trials of the shuffle are too few to tell which is better")
def too_few_trials(at, n):
    assert n == max(at.best.option.trials, at.other.option.trials)


@claim("<best> looks better, but such a gap can be out by <n>%")
def within_error(at, n):
    assert n == round(100 * at.turn.verdict.margin)
    assert 0 < at.best.option.win - at.other.option.win <= at.turn.verdict.margin


@claim("the race is all but decided, so turns count here and not chances")
def decided(at):
    best, other = at.best.option, at.other.option
    assert (best.win < 0.1 or other.win > 0.9) and best.turns_left < other.turns_left


@claim("with longer or rarer words counted, this move is sound")
def excused(at):
    assert at.longest and at.turn.grade == "ungraded"


@claim("in everyday words of up to <n> letters:")
def in_everyday_words(at, n):
    assert n == at.longest
