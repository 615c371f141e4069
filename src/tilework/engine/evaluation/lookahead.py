"""Values the moves of a two-player endgame, where the other rack is known, at a small fixed cost.

Both racks' plays are listed once. The most promising first moves are then played out by a narrow
alpha-beta search over those lists, in which a play stays possible until a tile lands on or next to
it. Only the plays that the first move itself opens are generated afresh. The solver, in
``endgame/``, is exact and far slower.
"""

import cython

if not cython.compiled:
    from tilework.engine.core.bits import lowest_bit
    from tilework.engine.core.layout import (
        CODES,
        LINES,
        MIN_EQUITY,
        POINT,
        STRIDE,
        flip,
    )
    from tilework.engine.evaluation.network import UnseenTiles
    from tilework.engine.evaluation.play_table import SLOTS, WORDS, Footprint, PlayTable
    from tilework.engine.movegen.board import EngineBoard
    from tilework.engine.movegen.generator import MoveGenerator
    from tilework.engine.movegen.move_list import MoveList
    from tilework.engine.movegen.rack import Rack

    PLIES = 15  # each plays a tile, from two racks
    WIDEST = 12
    GOES_OUT = 1000  # a promise above that of any play that does not
    LATER_GAINS = 7  # points that the mover makes on average, beyond those that `sequel` sees

# How many plays each ply tries. Ply 0 is the replies that `estimate` considers.
WIDTHS = [12, 12, 8, 4, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]


class Lookahead:
    """Call `load` once a turn, and then `estimate` or `play_out` for each first move.

    Attributes:
        taken: for each ply, the squares filled by the plies before it.
        choices: for each ply, the plays to try, best first, each packed by `offer`.
        anchors: for each line, the squares where the first move may have opened a play.
    """

    def __init__(self, board: EngineBoard, scratch: EngineBoard, rack: Rack) -> None:
        self.board, self.scratch = board, scratch
        self.own, self.other = PlayTable(rack), PlayTable(Rack())
        self.found = MoveList()
        self.replies = MoveGenerator(board, self.other.rack, self.found)
        self.opened = MoveGenerator(scratch, Rack(), self.found)
        self.footprint = Footprint()
        if not cython.compiled:
            self.taken = [0] * ((PLIES + 1) * WORDS)
            self.choices = [0] * (PLIES * (WIDEST + 1))
            self.counts = [0] * PLIES
            self.anchors = [0] * LINES

    def load(self, plays: MoveList, unseen: UnseenTiles) -> None:
        """``plays`` must list all of the mover's, and ``unseen`` be the other rack."""
        self.own.load(self.board, plays)
        self.load_replies(unseen)

    def load_replies(self, unseen: UnseenTiles) -> None:
        """List the opponent's plays, and make the strongest of them ply 0's choices."""
        self.other.rack.clear()
        for code in range(CODES):
            for _ in range(unseen.counts[code]):
                self.other.rack.add(code)
        self.other.rack.build_index()
        self.found.clear()
        for line in range(1, LINES - 1):
            self.replies.add_at_anchors(line, self.board.anchors(line))
        self.other.load(self.board, self.found)
        self.counts[0] = 0
        full = self.other.rack.full
        for entry in range((full + 1) * SLOTS):
            if self.other.moves[entry]:
                used = entry // SLOTS
                rest = self.other.prospects[full ^ used] if used != full else GOES_OUT
                self.offer(0, self.other.scores[entry] + rest, entry, used)

    def estimate(self, move: int, score: int) -> int:
        """A first move's rough equity, given the strongest reply that it does not block."""
        return (score + self.sequel(move, self.own.rack.kept_after(move))) * POINT

    def sequel(self, move: int, kept: int) -> int:
        if not kept:
            return 2 * self.other.points[self.other.rack.full]
        self.footprint.trace(self.board, move)
        entry = used = 0
        for place in range(self.counts[0]):
            entry, used = self.choices[place] >> 7 & 511, self.choices[place] & 127
            if self.other.is_open(entry, self.footprint.covered, 0):
                break
            entry = used = 0
        score, left = max(self.other.scores[entry], 0), self.other.rack.full ^ used
        if not left:
            return -score - 2 * self.own.points[kept]
        follow = self.own.best_open(kept, self.footprint.covered, 0)
        if follow:
            return self.own.scores[follow] - score + 2 * self.other.points[left]
        prospects = (3 * self.own.prospects[kept] - 2 * self.other.prospects[left]) >> 2
        return prospects - score + LATER_GAINS

    def play_out(self, move: int, score: int, rival: int) -> int:
        """A first move's equity: the spread that the mover gains by the end of the game.

        The replies that it opens can only lower that, so they are left out if it trails ``rival``.
        """
        kept = self.own.rack.kept_after(move)
        if not kept:
            return self.estimate(move, score)
        self.footprint.trace(self.board, move)
        self.scratch.copy_from(self.board)
        self.scratch.place(move)
        for line in range(LINES):
            self.anchors[line] = 0
        for word in range(WORDS):
            self.taken[WORDS + word] = self.footprint.covered[word]
            ends = self.footprint.touched[word] ^ self.footprint.covered[word]
            while ends:
                square = 64 * word + lowest_bit(ends)
                ends &= ends - 1
                self.anchors[square // STRIDE] |= 1 << square % STRIDE
                self.anchors[flip(square) // STRIDE] |= 1 << square // STRIDE
        self.find_opened(self.own, kept)
        equity = (score - self.search_replies(kept)) * POINT if rival > MIN_EQUITY else rival
        if equity >= rival:
            self.find_opened(self.other, self.other.rack.full)
            equity = (score - self.search_replies(kept)) * POINT
            self.other.clear_opened()
        self.own.clear_opened()
        return equity

    def search_replies(self, kept: int) -> int:
        held = self.other.rack.full
        return self.search(1, self.other, self.own, held, kept, MIN_EQUITY, -MIN_EQUITY, False)

    def find_opened(self, table: PlayTable, held: int) -> None:
        self.opened.rack.clear()
        for place in range(table.rack.size):
            if held >> place & 1:
                self.opened.rack.add(table.rack.tiles[place])
        self.opened.rack.build_index()
        self.found.clear()
        for line in range(1, LINES - 1):
            if self.anchors[line]:
                self.opened.add_at_anchors(line, self.anchors[line])
        table.load_opened(self.scratch, self.found)

    def search(
        self,
        ply: int,
        mover: PlayTable,
        waiter: PlayTable,
        held: int,
        waiting: int,
        alpha: int,
        beta: int,
        after_pass: bool,
    ) -> int:
        """Negamax. ``held`` and ``waiting`` are the subsets that the two players still hold."""
        self.choose(ply, mover, waiter, held, waiting)
        if not self.counts[ply]:
            if after_pass:
                return waiter.points[waiting] - mover.points[held]
            return -self.search(ply, waiter, mover, waiting, held, -beta, -alpha, True)
        for place in range(self.counts[ply]):
            choice = self.choices[ply * (WIDEST + 1) + place]
            entry, left = choice >> 7 & 511, held ^ choice & 127
            score = mover.scores[entry]
            if left:
                self.take(ply, mover, entry)
                low, high = score - beta, score - alpha
                score -= self.search(ply + 1, waiter, mover, waiting, left, low, high, False)
            else:
                score += 2 * waiter.points[waiting]
            alpha = max(alpha, score)
            if alpha >= beta:
                break
        return alpha

    def choose(
        self, ply: int, mover: PlayTable, waiter: PlayTable, held: int, waiting: int
    ) -> None:
        """Find the ply's most promising plays: at most one for each subset."""
        self.counts[ply] = 0
        threat = waiter.best_open(waiting, self.taken, ply * WORDS)
        used = held
        while used:
            entry = mover.best_open(used, self.taken, ply * WORDS)
            if entry:
                left = held ^ used
                if not left:
                    promise = GOES_OUT
                elif threat and waiter.is_open(threat, mover.covered, entry * WORDS):
                    promise = -2 * mover.points[left] - waiter.scores[threat]
                else:
                    promise = mover.prospects[left]
                self.offer(ply, mover.scores[entry] + promise, entry, used)
            used = (used - 1) & held

    def offer(self, ply: int, promise: int, entry: int, used: int) -> None:
        """A choice is the play's promise, then 9 bits of its entry and 7 of the tiles it uses."""
        first = ply * (WIDEST + 1)
        choice = (promise * 512 + entry) * 128 + used
        place = first + self.counts[ply]
        for other in range(first, place):
            if self.choices[other] >> 7 == choice >> 7:
                return
        while place > first and self.choices[place - 1] < choice:
            self.choices[place] = self.choices[place - 1]
            place -= 1
        self.choices[place] = choice
        self.counts[ply] = min(self.counts[ply] + 1, WIDTHS[ply])

    def take(self, ply: int, mover: PlayTable, entry: int) -> None:
        for word in range(WORDS):
            covered = mover.covered[entry * WORDS + word]
            self.taken[(ply + 1) * WORDS + word] = self.taken[ply * WORDS + word] | covered
