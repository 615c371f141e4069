"""Whole games under tournament rules, played without the GIL for self-play and simulation."""

import cython

from tilework.engine.core.position import EnginePosition

if not cython.compiled:
    from tilework.engine.core.bits import (
        as_bytes,
        as_ints,
        as_u64,
        copy_array,
        mix64,
        to_int,
        to_u64,
    )
    from tilework.engine.core.layout import (
        MAX_PLAYERS,
        MAX_TILES,
        POINT,
        RACK_SIZE,
        SQUARE_BITS,
        STALLED_ROUNDS,
        TILE_BITS,
        first_square,
        first_tile,
        rack_code,
    )
    from tilework.engine.evaluation.leaves import Leaves
    from tilework.engine.evaluation.reranker import Reranker
    from tilework.engine.lexicon.anagrams import AnagramTable
    from tilework.engine.movegen.best_move import BestMoveSearch
    from tilework.engine.movegen.board import EngineBoard
    from tilework.engine.movegen.rack import Rack

MAX_TURNS = STALLED_ROUNDS * MAX_PLAYERS * (MAX_TILES + 1)  # or the game would have stalled


class StaticGame:
    """A game whose moves come from static evaluation. The bag is ``bag[bag_start:bag_end]``.

    Even seats draw from one end of the shuffled bag and odd seats from the other. Two games with
    one seed therefore deal each side much the same tiles, and luck cancels when they are compared.
    """

    def __init__(self, board: EngineBoard, anagrams: AnagramTable) -> None:
        self.board = board
        self.rack = Rack()
        self.search = BestMoveSearch(self.board, self.rack, anagrams)
        if not cython.compiled:
            self.scores = [0] * MAX_PLAYERS
            self.rack_sizes = [0] * MAX_PLAYERS
            self.racks = [0] * (MAX_PLAYERS * RACK_SIZE)
            self.bag = [0] * MAX_TILES

    def reset(self, players: int, tiles: memoryview, count: int, seed: int) -> None:
        """Shuffle these tiles into the bag and empty every rack. The board is left as it is."""
        self.players = players
        self.turn = self.scoreless = self.endgame_turns = self.bag_start = 0
        self.over = False
        self.bag_end = count
        self.seed = mix64(seed) >> 1
        for seat in range(players):
            self.scores[seat] = self.rack_sizes[seat] = 0
        for index in range(count):
            other = self.random_below(index + 1)
            self.bag[index] = self.bag[other]
            self.bag[other] = tiles[index]

    def set_up(self, position: EnginePosition, seed: int) -> None:
        """Take up a complete position, dealing the unknown tiles at random. Seat 0 is on turn."""
        self.board.load(position.board)
        unseen = position.unseen
        for code in b"".join(position.known):
            unseen = unseen.replace(bytes([code]), b"", 1)
        self.reset(len(position.scores), as_bytes(unseen), len(unseen), seed % 2**64)
        self.scoreless = min(position.scoreless, STALLED_ROUNDS * MAX_PLAYERS)
        for seat, tiles in enumerate((position.rack, *position.known)):
            self.rack_sizes[seat] = len(tiles)
            for place, code in enumerate(tiles):
                self.racks[seat * RACK_SIZE + place] = code
        for seat, size in enumerate(position.rack_sizes, 1):
            self.refill(seat, size)
        for seat, score in enumerate(position.scores):
            self.scores[seat] = score

    def copy_from(self, other: "StaticGame") -> None:
        self.board.copy_from(other.board)
        self.players, self.turn, self.scoreless = other.players, other.turn, other.scoreless
        self.over, self.seed, self.endgame_turns = other.over, other.seed, other.endgame_turns
        self.bag_start, self.bag_end = other.bag_start, other.bag_end
        for seat in range(self.players):
            self.scores[seat], self.rack_sizes[seat] = other.scores[seat], other.rack_sizes[seat]
        copy_array(self.racks, other.racks, MAX_PLAYERS * RACK_SIZE)
        copy_array(self.bag, other.bag, MAX_TILES)

    def deal(self, players: int, tiles: memoryview, count: int, seed: int) -> None:
        """Start a new game with these tiles."""
        self.board.clear()
        self.reset(players, tiles, count, seed)
        for seat in range(players):
            self.refill(seat, RACK_SIZE)

    def random_below(self, limit: int) -> int:
        self.seed += 1
        return to_int((mix64(self.seed) >> 32) * limit >> 32)

    def refill(self, seat: int, size: int) -> None:
        while self.rack_sizes[seat] < size and self.bag_size():
            if seat & 1:
                tile = self.bag[self.bag_start]
                self.bag_start += 1
            else:
                self.bag_end -= 1
                tile = self.bag[self.bag_end]
            self.racks[seat * RACK_SIZE + self.rack_sizes[seat]] = tile
            self.rack_sizes[seat] += 1

    def find_static_move(self, leaves: Leaves) -> None:
        """Leave in ``search`` the best move by score and leave alone, which rollouts play."""
        self.load_rack(leaves)
        self.search.find(self.max_exchange())

    def find_reranked_move(self, reranker: Reranker) -> None:
        """Leave in ``search`` the move that `Engine.best` would make."""
        self.load_rack(reranker.leaves)
        reranker.bag_size, reranker.opponents = self.bag_size(), self.players - 1
        reranker.lead = self.scores[self.turn] - self.scores[(self.turn + 1) % self.players]
        reranker.unseen.clear()
        reranker.unseen.add(self.bag, self.bag_start, self.bag_end)
        for seat in range(self.players):
            if seat != self.turn:
                first = seat * RACK_SIZE
                reranker.unseen.add(self.racks, first, first + self.rack_sizes[seat])
        reranker.unseen.build_index(self.board.points)
        reranker.find_best(self.search, self.max_exchange())

    def bag_size(self) -> int:
        return self.bag_end - self.bag_start

    def max_exchange(self) -> int:
        return RACK_SIZE if self.bag_size() >= RACK_SIZE else 0

    def load_rack(self, leaves: Leaves) -> None:
        self.rack.clear()
        for place in range(self.rack_sizes[self.turn]):
            self.rack.add(self.racks[self.turn * RACK_SIZE + place])
        self.rack.build_index()
        if self.bag_size():
            leaves.value_rack(self.rack)
        else:
            theirs = -self.rack_points(self.turn)
            for seat in range(self.players):
                theirs += self.rack_points(seat)
            self.rack.value_for_endgame(self.board, theirs + theirs // (self.players - 1))

    def make_move(self, move: int, score: int) -> None:
        """Score a move, draw and pass the turn. The caller updates the board, if it needs to."""
        seat = self.turn
        self.endgame_turns += not self.bag_size()
        tiles = move >> SQUARE_BITS
        while tiles:
            code = rack_code(first_tile(tiles))
            tiles >>= TILE_BITS
            place = seat * RACK_SIZE
            while self.racks[place] != code:
                place += 1
            self.rack_sizes[seat] -= 1
            self.racks[place] = self.racks[seat * RACK_SIZE + self.rack_sizes[seat]]
        self.refill(seat, RACK_SIZE)
        self.scores[seat] += score
        if first_square(move):
            self.scoreless = 0
            if not self.rack_sizes[seat]:
                self.finish(seat)
        else:
            self.return_to_bag(move >> SQUARE_BITS)
            self.scoreless += 1
            if self.scoreless >= STALLED_ROUNDS * self.players:
                self.finish(-1)
        self.turn = (seat + 1) % self.players

    def return_to_bag(self, tiles: int) -> None:
        """Put exchanged tiles at random places, using the space their replacements left."""
        while tiles:
            if self.turn & 1:
                self.bag_start -= 1
                free = self.bag_start
            else:
                free = self.bag_end
                self.bag_end += 1
            other = self.bag_start + self.random_below(self.bag_size())
            self.bag[free] = self.bag[other]
            self.bag[other] = rack_code(first_tile(tiles))
            tiles >>= TILE_BITS

    def rack_points(self, seat: int) -> int:
        points = 0
        for place in range(self.rack_sizes[seat]):
            points += self.board.points[self.racks[seat * RACK_SIZE + place]]
        return points

    def finish(self, finisher: int) -> None:
        """End the game and count the racks. ``finisher`` is the seat that went out, or -1."""
        self.over = True
        for seat in range(self.players):
            points = self.rack_points(seat)
            if finisher >= 0 and self.players == 2:
                self.scores[finisher] += 2 * points
                continue
            self.scores[seat] -= points
            if finisher >= 0:
                self.scores[finisher] += points


class Autoplay:
    """Plays games one after another. The first seat may value moves differently from the rest."""

    def __init__(self, game: StaticGame, tiles: bytes, first: Reranker, others: Reranker) -> None:
        if len(tiles) > MAX_TILES:
            raise ValueError("too many tiles")
        self.game = game
        self.tiles = tiles
        self.first = first
        self.others = others
        self.rack_buffer = bytearray((RACK_SIZE + 1) * MAX_TURNS)
        self.racks = as_bytes(self.rack_buffer)
        self.move_buffer = bytearray(8 * MAX_TURNS)
        self.moves = as_u64(self.move_buffer)
        self.result_buffer = bytearray(2 * 4 * MAX_TURNS)
        self.results = as_ints(self.result_buffer)

    def play(self, players: int, seed: int) -> tuple[int, ...]:
        """The final scores, in seat order. The same seed always gives the same game."""
        if not 2 <= players <= MAX_PLAYERS:
            raise ValueError("no such number of players")
        seats, start = to_int(players), to_u64(seed % 2**64)
        tiles, count = as_bytes(self.tiles), len(self.tiles)
        with cython.nogil:
            self.game.deal(seats, tiles, count, start)
            self.run()
        return tuple([self.game.scores[seat] for seat in range(seats)])

    def play_on(self, position: EnginePosition, seed: int) -> tuple[int, ...]:
        """As `play`, but from a position that has passed both of its checks."""
        self.game.set_up(position, seed)
        with cython.nogil:
            self.run()
        return tuple([self.game.scores[seat] for seat in range(self.game.players)])

    def log(self) -> list[tuple[bytes, int, int, int, int]]:
        """Each turn of the last game: rack, bag size, move, score, and score plus leave."""
        turns = []
        for turn in range(self.turns):
            rack, bag_size = self.rack_buffer[8 * turn : 8 * turn + 7], self.racks[8 * turn + 7]
            held = bytes([code for code in rack if code != 255])
            score, equity = self.results[2 * turn], self.results[2 * turn + 1]
            turns.append((held, bag_size, self.moves[turn], score, equity))
        return turns

    def samples(self) -> bytes:
        """A training sample for each turn of the last game that had tiles in the bag."""
        samples = bytearray()
        for turn in range(self.turns):
            if self.racks[8 * turn + RACK_SIZE]:
                samples += self.rack_buffer[8 * turn : 8 * turn + 8]
                samples += self.result_buffer[8 * turn + 4 : 8 * turn + 8]
        return bytes(samples)

    def run(self) -> None:
        self.turns = 0
        while not self.game.over:
            if self.game.turn == 0:
                self.game.find_reranked_move(self.first)
            else:
                self.game.find_reranked_move(self.others)
            self.record_turn()
            self.game.board.place(self.game.search.move)
            self.game.make_move(self.game.search.move, self.game.search.score)

    def record_turn(self) -> None:
        for place in range(RACK_SIZE):
            code = self.game.rack.tiles[place] if place < self.game.rack.size else 255
            self.racks[8 * self.turns + place] = code
        self.racks[8 * self.turns + RACK_SIZE] = self.game.bag_size()
        kept = self.game.rack.kept_after(self.game.search.move)
        self.moves[self.turns] = self.game.search.move
        score = self.game.search.score
        self.results[2 * self.turns] = score
        self.results[2 * self.turns + 1] = score * POINT + self.game.rack.leave_values[kept]
        self.turns += 1
