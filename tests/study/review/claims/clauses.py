"""Every clause that a reason may have, with what must be true of move `a` against move `b`."""

import re

from tests.study.review.claims.facts import on_rack, square
from tilework.errors import Refused
from tilework.games.scrabble.scoring import lay_out

PLAY = r"(?:\d+[A-O]|[A-O]\d+) [A-Za-z()]+"
SQUARE = r"[A-O]\d+"
PREMIUM = rf"the (\w+ (?:word|letter)) at ({SQUARE})"
FURTHER_SQUARE = rf"(?:,| and) (?:the \w+ word at )?{SQUARE}"
TILE = r"(blank|[A-Z])\b"


def tile(name):
    return "?" if name == "blank" else name


def better_leave(a, b):
    return a.leave_value > b.leave_value


def safer(a, b):
    return a.replies.mean_score < b.replies.mean_score


def keeps_off(a, b, kind, name):
    is_used = b.landing(name) >= 0.15 and a.landing(name) <= b.landing(name) / 3
    return a.premium(name) == kind and is_used and safer(a, b)


def reaches(a, b, text):
    squares = re.findall(SQUARE, text)
    kinds = re.findall(r"the (\w+ word)", text)
    named = [a.premium(name) for name in squares]
    is_named = named == (kinds if len(kinds) > 1 else kinds * len(squares))
    return is_named and set(map(square, squares)) <= set(a.squares) and a.factor > b.factor


def is_boosted(a, b, letter, both_ways, kind, name):
    is_new = a.squares.get(square(name)) == letter != b.squares.get(square(name))
    return is_new and bool(both_ways) == a.is_in_two_words(name) and a.premium(name) == kind


def blocks(a, b, move, score):
    threat = b.line[1]

    def fits(board):
        try:
            words = lay_out(board, threat.placed, a.view.tile_set).words
        except Refused:
            return False
        return all(word in a.analyser.lexicon for word in words)

    is_gone = fits(a.view.board) and not fits(a.view.board.with_tiles(a.placed))
    return (threat.move, threat.score) == (move, int(score)) and is_gone


def is_step(steps, move, score):
    return (move, int(score)) in [(step.move, step.score) for step in steps]


def goes_out(a, b, when):
    turns = {"at once": 1, "in two turns": 2, "in three turns": 3}.get(when) or int(when.split()[1])
    return a.turns_to_go_out == turns and (turns == 1 or turns < (b.turns_to_go_out or 99))


# These repeat the table, so a reason needs something else as well.
BARE = {
    r"scores (\d+) more": lambda a, b, n: a.score - b.score == int(n) > 0,
    r"scores (\d+) less": lambda a, b, n: b.score - a.score == int(n) > 0,
    r"scores the same": lambda a, b: a.score == b.score,
    r"gives up (\d+) points?": lambda a, b, n: not a.placed and b.score == int(n) > 0,
}
SCORE = {
    r"uses all seven tiles for the 50-point bonus": lambda a, b: len(a.placed) == 7 > len(b.placed),
    r"is the same word for (\d+) more": lambda a, b, n: (
        a.words[0] == b.words[0] and a.score - b.score == int(n) > 0
    ),
    rf"by reaching (the \w+ words? at {SQUARE}(?:{FURTHER_SQUARE})*)": reaches,
    rf"with the ([A-Z])( counting both ways)? on {PREMIUM}": is_boosted,
    r"by making (\d+) words at once": lambda a, b, n: len(a.words) == int(n) > len(b.words),
    r"by also making ([A-Z]+)": lambda a, b, word: word in a.words[1:] and word not in b.words,
    r"by playing the ([A-Z])": lambda a, b, letter: (
        letter in on_rack(a.placed) and letter not in on_rack(b.placed)
    ),
    r"by building on the ([A-Z])": lambda a, b, letter: (
        letter in a.through and letter not in b.through
    ),
    r"with a longer word": lambda a, b: len(a.words[0]) > len(b.words[0]),
    r"with higher-scoring letters": lambda a, b: a.face_value > b.face_value,
}
LEAVE = {
    r"keeps a (vowel|consonant)": lambda a, b, kind: (
        a.holds(kind) > 0 == b.holds(kind) and better_leave(a, b)
    ),
    rf"keeps another {TILE}": lambda a, b, name: (
        a.leave[tile(name)] > b.leave[tile(name)] > 0 and better_leave(a, b)
    ),
    rf"keeps (?:your|the) {TILE}": lambda a, b, name: (
        a.leave[tile(name)] > 0 == b.leave[tile(name)] and better_leave(a, b)
    ),
    r"avoids holding (\d) (vowel|consonant)s": lambda a, b, n, kind: (
        a.holds(kind) < b.holds(kind) == int(n)
        and (a.holds(kind) < 4 or a.holds(kind) < a.leave.total())
        and better_leave(a, b)
    ),
    r"avoids holding (\d) (blank|[A-Z])s": lambda a, b, n, name: (
        a.leave[tile(name)] < b.leave[tile(name)] == int(n) and better_leave(a, b)
    ),
    rf"gets rid of the {TILE}": lambda a, b, name: (
        a.leave[tile(name)] == 0 < b.leave[tile(name)] and better_leave(a, b)
    ),
    r"keeps tiles that go better together": lambda a, b: a.leave and better_leave(a, b),
    r"draws a fresh rack": lambda a, b: not a.leave and b.leave and better_leave(a, b),
    r"leaves (\d+) points? less on the rack": lambda a, b, n: (
        int(n) == a.view.tile_set.value(b.option.leave) - a.view.tile_set.value(a.option.leave) > 0
    ),
}
BOARD = {
    r"leaves less room for a bingo": lambda a, b: a.replies.bingos < b.replies.bingos,
    r"leaves a safer board": safer,
    rf"denies the opponent {PREMIUM}": lambda a, b, kind, name: (
        square(name) in a.squares and keeps_off(a, b, kind, name)
    ),
    rf"blocks {PREMIUM}": lambda a, b, kind, name: (
        keeps_off(a, b, kind, name) and a.threat(name) > 0
    ),
    rf"does not open {PREMIUM}": lambda a, b, kind, name: (
        keeps_off(a, b, kind, name) and a.threat(name) < b.landing(name) + 0.1
    ),
    r"leaves the board open for a comeback": lambda a, b: (
        safer(b, a) and a.view.scores[a.view.turn] + a.score < max(a.view.scores)
    ),
    r"leaves (\d+) tiles? in the bag": lambda a, b, n: a.bag_after == int(n) > 0 == b.bag_after,
    r"empties the bag": lambda a, b: a.bag_after == 0 < b.bag_after,
    r"draws (\d) fresh tiles?": lambda a, b, n: a.drawn == int(n) > 0 == b.drawn,
    r"draws (\d) more tiles while a blank is unseen": lambda a, b, n: (
        a.drawn - b.drawn == int(n) and "?" in a.view.unseen
    ),
    r"ends the game": lambda a, b: a.replies is None and len(a.line) <= 1,
}
# The figures that must follow these are checked against fresh deals.
NEXT_TURN = {
    r"fishes for a bingo": lambda a, b: 1 <= a.used <= 2 and a.option.leave != b.option.leave,
    r"makes a bingo likelier": lambda a, b: any(a.fresh(1, "bingo")),
    r"leaves a better next turn": lambda a, b: any(a.fresh(1, "score")),
    rf"sets up {PREMIUM}": lambda a, b, kind, name: (
        a.premium(name) == kind and any(a.fresh(1, name))
    ),
}
ENDGAME = {
    r"goes out (at once|in \w+ turns)": goes_out,
    r"goes out": lambda a, b: not a.leave and not a.view.bag_size,
    r"leaves the opponent holding the ([A-Z])": lambda a, b, letter: (
        letter in a.left_with(1) and letter not in b.left_with(1)
    ),
    r"avoids being left with the ([A-Z])": lambda a, b, letter: (
        letter in b.left_with(0) and letter not in a.left_with(0)
    ),
    rf"blocks the opponent's ({PLAY}) for (\d+)": lambda a, b, move, score: (
        move.upper() != a.option.move.upper() and blocks(a, b, move, score)
    ),
    r"takes the spot where the opponent would score (\d+)": lambda a, b, score: (
        blocks(a, b, b.line[1].move, score) and {at[:2] for at in b.line[1].placed} & {*a.squares}
    ),
    r"holds the reply to (\d+) points?, not (\d+)": lambda a, b, low, high: (
        a.line[1].score == int(low) < int(high) == b.line[1].score
    ),
    r"holds the opponent to (\d+) points? in all, not (\d+)": lambda a, b, low, high: (
        a.scored(1) == int(low) < int(high) == b.scored(1)
    ),
    rf"follows up with ({PLAY}) for (\d+)": lambda a, b, *step: is_step(a.line[2:3], *step),
    rf"later plays ({PLAY}) for (\d+)": lambda a, b, *step: is_step(a.line[4::2], *step),
    rf"is met by ({PLAY}) for (\d+)": lambda a, b, *step: is_step(a.line[1:2], *step),
    r"is met by a pass": lambda a, b: not a.line[1].placed,
}
CLAUSES = BARE | SCORE | LEAVE | BOARD | NEXT_TURN | ENDGAME


def check_clauses(text, a, b):
    """Returns the patterns that made up the text, all of which must be true."""
    found = []
    text = re.sub(r"(the [A-Z]), and gets rid of it$", r"\1, and gets rid of \1", text)
    text = re.sub(rf"({PREMIUM})(, and denies the opponent) that square$", r"\1\4 \1", text)
    while text:
        matches = ((pattern, re.match(pattern, text)) for pattern in CLAUSES)
        pattern, match = next((pair for pair in matches if pair[1]), (None, None))
        assert match, f"unknown claim: {text}"
        assert CLAUSES[pattern](a, b, *match.groups()), f"false: {match[0]}"
        found.append(pattern)
        text = re.sub(r"^(, but |, and | and |, | )", "", text[match.end() :])
    return found
