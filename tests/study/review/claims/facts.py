"""What is true of a move in a review's table, worked out from the rules and from fresh deals."""

import re
from collections import Counter
from dataclasses import replace
from functools import cached_property
from math import prod, sqrt
from random import Random
from statistics import fmean, pvariance

from tilework.analysis.scrabble import PLAY
from tilework.analysis.scrabble.conversion import placed_by
from tilework.analysis.scrabble.teaching import teaching_analyser
from tilework.engine import EnginePosition, sample_replies
from tilework.games.scrabble import Exchange, Pass, Play
from tilework.games.scrabble.scoring import lay_out

FRESH_DEALS = 60
PREMIUMS = {
    "TW": "triple word",
    "DW": "double word",
    "TL": "triple letter",
    "DL": "double letter",
}


def square(name):
    return int(name[1:]) - 1, ord(name[0]) - ord("A")


def on_rack(placed):
    return Counter("?" if tile.islower() else tile for _, _, tile in placed)


class Row:
    """One row of the table."""

    def __init__(self, turn, place, analyser):
        self.view, self.analyser, self.option = turn.view, analyser, turn.options[place]
        self.replies = turn.replies[place]
        self.score, self.line, self.placed = self.option.score, self.option.line, self.option.placed
        self.squares = {(row, column): tile for row, column, tile in self.placed}
        self.leave = Counter(self.option.leave)
        self.used = len(self.view.rack) - self.leave.total()
        self.drawn = min(self.used, self.view.bag_size)
        self.bag_after = max(self.view.bag_size - len(self.placed), 0)
        self.factor = prod(self.view.board.spec.word_factor(*at) for at in self.squares)

    @cached_property
    def words(self):
        return (
            lay_out(self.view.board, self.placed, self.view.tile_set).words if self.placed else ()
        )

    @property
    def face_value(self):
        main = lay_out(self.view.board, self.placed, self.view.tile_set).main
        return sum(self.view.tile_set.points[tile] for _, _, tile in main)

    @property
    def through(self):
        return "".join(re.findall(r"\((\w+)\)", self.option.move))

    @property
    def leave_value(self):
        return self.analyser.leave_value(self.leave.elements())

    def holds(self, kind):
        letters = (tile for tile in self.leave.elements() if tile != "?")
        return sum((tile in "AEIOU") == (kind == "vowel") for tile in letters)

    def premium(self, name):
        row, column = square(name)
        return PREMIUMS.get(self.view.board.spec.premiums[row][column])

    def is_in_two_words(self, name):
        board, (row, column) = self.view.board.with_tiles(self.placed), square(name)
        across = board[row, column - 1] or board[row, column + 1]
        return bool(across and (board[row - 1, column] or board[row + 1, column]))

    def landing(self, name):
        return dict(self.replies.squares).get(square(name), 0)

    def scored(self, first_ply):
        return sum(step.score for step in self.line[first_ply::2])

    def left_with(self, ply):
        """The tiles that the mover (0) or the opponent (1) still has at the end of the line."""
        laid = on_rack([tile for step in self.line[ply::2] for tile in step.placed])
        return Counter(self.view.unseen if ply else self.view.rack) - laid

    @property
    def turns_to_go_out(self):
        return None if self.left_with(0) else len(self.line[::2])

    @cached_property
    def rounds(self):
        """On each fresh deal, the reply and the mover's next move, if the game lasts so long."""
        replies = self.fresh_replies(self.action)
        return [(reply, self.next_move(reply, deal)) for deal, reply in enumerate(replies)]

    @property
    def action(self):
        if self.placed:
            return Play(self.placed)
        thrown = Counter(self.view.rack) - self.leave
        return Exchange(tuple(thrown.elements())) if thrown else Pass()

    def fresh_replies(self, action):
        """The engine deals, since it infers racks. A first look at a turn used the first 50."""
        engine, now, move = (
            self.analyser.engine,
            self.analyser.position,
            self.analyser.move_of(action),
        )
        return sample_replies(engine, now, move, 50 + FRESH_DEALS, seed=10**6)[50:]

    def threat(self, name):
        """How often a reply would use the square if the board stayed as it is."""
        laid = [placed_by(reply, self.view.tile_set) for reply in self.fresh_replies(Pass())]
        return sum(any(tile[:2] == square(name) for tile in tiles) for tiles in laid) / FRESH_DEALS

    def next_move(self, reply, deal):
        now, tiles = self.analyser.position, self.view.tile_set
        held = [code * (code < 128) for code in reply.tiles if code or reply.kind != PLAY]
        bag = sorted((Counter(now.unseen) - Counter([*held, *reply.leave])).elements())
        Random(f"deal {deal}").shuffle(bag)
        racks = [[bag.pop() for _ in range(size)] for size in now.rack_sizes[1:]]
        own = [tiles.codes[tile] for tile in self.leave.elements()]
        own += [bag.pop() for _ in range(self.drawn)]
        board, move = now.board_after(self.analyser.move_of(self.action)), reply
        for rack in (*racks, own):
            if move.kind == PLAY and not move.leave and not bag:
                return None
            del bag[: len(placed_by(move, tiles))]
            board = replace(now, board=board).board_after(move)
            where = EnginePosition(board, bytes(rack), now.unseen, len(bag), now.rack_sizes)
            move = self.analyser.engine.best(replace(where, scores=now.scores))
        return move

    def fresh(self, turn, figure):
        """A figure of the reply (0) or the next turn (1) on each fresh deal."""
        moves = [one[turn] for one in self.rounds]
        if figure == "score":
            return [move.score if move else 0 for move in moves]
        laid = [placed_by(move, self.view.tile_set) if move else () for move in moves]
        if figure == "bingo":
            return [len(tiles) == 7 for tiles in laid]
        return [any(tile[:2] == square(figure) for tile in tiles) for tiles in laid]


def is_near(claimed, values, deals, slack):
    """Whether luck in the two samples could explain the difference."""
    spread = pvariance(values) + (claimed * (1 - claimed) if claimed <= 1 else claimed)
    return abs(claimed - fmean(values)) <= 4 * sqrt(spread * (1 / deals + 1 / len(values))) + slack


def rows_of(turn, lexicon, gentle):
    """Each by the name that a sentence gives it, in lower case if it is not a play."""
    analyser = teaching_analyser(turn.view, lexicon, gentle)

    def name(move):
        return "passing" if move == "-" else move.replace("-", "exchanging ")

    return {name(one.move): Row(turn, at, analyser) for at, one in enumerate(turn.options)}
