"""The GADDAG move generator. It lists every move, and the faster searches are tested against it."""

import cython

if not cython.compiled:
    from tilework.engine.core.bits import count_bits, lowest_bit, to_int, to_u64
    from tilework.engine.core.layout import (
        BLANK_BIT,
        DOWN,
        LETTER_MASK,
        LINES,
        NO_CROSS_WORD,
        POINT,
        RACK_SIZE,
        SQUARE_BITS,
        STRIDE,
        TILE_BITS,
        child_edge,
        child_mask,
        first_square,
        follow,
        prefetch_child,
    )
    from tilework.engine.movegen.board import EngineBoard
    from tilework.engine.movegen.move_list import MoveList
    from tilework.engine.movegen.rack import Rack


class MoveGenerator:
    """Adds a rack's moves to ``found``, building each play from the leftmost anchor it covers.

    A play is extended left and then right, and scored on the way: ``main`` is the points in its
    main word, ``factor`` that word's multiplier, and ``cross`` the score of its cross-words.
    """

    def __init__(self, board: EngineBoard, rack: Rack, found: MoveList) -> None:
        self.board = board
        self.rack = rack
        self.found = found

    def add_moves(self, max_exchange: int, exchange_penalty: int) -> None:
        """Add every play and exchange."""
        max_tiles, penalty = to_int(max_exchange), to_int(exchange_penalty)
        with cython.nogil:
            for line in range(1, LINES - 1):
                self.add_at_anchors(line, self.board.anchors(line))
            self.add_exchanges(max_tiles, penalty)

    def add_at_anchors(self, line: int, anchors: int) -> None:
        """Add the line's plays that put a tile on any of these anchors."""
        self.leftmost = line * STRIDE + 1
        while anchors:
            anchor = line * STRIDE + lowest_bit(anchors)
            anchors &= anchors - 1
            # Tiles just right of the anchor are in every play from it, so they are read first.
            self.suffix = anchor + 1  # the first empty square after them
            main = 0
            while self.board.cells[self.suffix]:
                main += self.board.points[self.board.cells[self.suffix]]
                self.suffix += 1
            first = anchor
            while self.board.cells[first - 1]:
                first -= 1
            if first <= self.leftmost:
                self.leftmost = anchor
            if self.board.cross_checks[anchor]:
                edge = self.board.follow_left(self.board.root, self.suffix - 1, anchor + 1)
                letters = self.fitting_left(anchor, edge) & self.rack.playable[self.rack.full]
                if letters:
                    self.extend_left(anchor, edge >> 1, letters, self.rack.full, 0, main, 1, 0)
            self.leftmost = anchor + 1

    def add_exchanges(self, max_tiles: int, penalty: int) -> None:
        for kept in range(self.rack.full):
            if self.rack.size - count_bits(kept) <= max_tiles and self.rack.is_canonical(kept):
                equity = self.rack.leave_values[kept] - penalty
                self.found.add(self.rack.exchange_move(kept), 0, equity)

    def fitting_left(self, square: int, edge: int) -> int:
        """The letters after an edge that could go on a square, as a play's leftmost new tile."""
        letters = child_mask(self.board.nodes, edge >> 1) & self.board.cross_checks[square]
        return letters & self.board.right_letters[square] if square == self.leftmost else letters

    def fitting_right(self, square: int, edge: int) -> int:
        """The same for the rightmost. None fits the border."""
        letters = self.board.cross_checks[square] & self.board.left_letters[square]
        return letters & child_mask(self.board.nodes, edge >> 1) if letters else 0

    def extend_left(
        self,
        square: int,
        node: int,
        letters: int,
        kept: int,
        tiles: int,
        main: int,
        factor: int,
        cross: int,
    ) -> None:
        """Try each of these letters on an empty square, as the play's new leftmost tile."""
        nodes = self.board.nodes
        mask = child_mask(nodes, node)
        first = square
        while self.board.cells[first - 1]:
            first -= 1
            main += self.board.points[self.board.cells[first]]
        factor *= self.board.word_factor[square]
        cross_factor = 0
        if self.board.cross_scores[square] != NO_CROSS_WORD:
            cross_factor = self.board.word_factor[square]
            cross += cross_factor * self.board.cross_scores[square]
        while letters:
            letter = lowest_bit(letters)
            letters &= letters - 1
            edge = child_edge(nodes, node, mask, letter)
            prefetch_child(nodes, node, mask, letters)
            if first < square:
                edge = self.board.follow_left(edge, square - 1, first)
            leftwards = rightwards = to_u64(0)
            tail = 0
            if kept & (kept - 1):  # a tile will be left to go on with
                tail = follow(nodes, edge, 0)
                rightwards = self.fitting_right(self.suffix, tail)
                if first > self.leftmost:
                    leftwards = self.fitting_left(first - 1, edge)
            if not (edge & 1 or (leftwards | rightwards) & self.rack.playable[kept]):
                continue  # neither a word nor part of one that the rack could make
            # The real tile first, if there is one, and then a blank.
            choices = kept & (self.rack.places[letter] | self.rack.places[0])
            while choices:
                places = choices & self.rack.places[letter]
                tile = letter
                if not places:
                    places = choices
                    tile = letter | BLANK_BIT
                choices ^= places
                rest = kept ^ (places & -places)
                points = self.board.points[tile] * self.board.letter_factor[square]
                new_main, new_cross = main + points, cross + cross_factor * points
                placed = tiles << TILE_BITS | to_u64(tile)
                move = placed << SQUARE_BITS | to_u64(square)
                if edge & 1:
                    self.record(move, rest, new_main * factor + new_cross)
                following = leftwards & self.rack.playable[rest]
                if following:
                    self.extend_left(
                        first - 1, edge >> 1, following, rest, placed, new_main, factor, new_cross
                    )
                following = rightwards & self.rack.playable[rest]
                if following:
                    self.extend_right(
                        self.suffix, tail >> 1, following, rest, move, new_main, factor, new_cross
                    )

    def extend_right(
        self,
        square: int,
        node: int,
        letters: int,
        kept: int,
        move: int,
        main: int,
        factor: int,
        cross: int,
    ) -> None:
        """Try each of these letters on an empty square, as the play's new rightmost tile."""
        nodes = self.board.nodes
        mask = child_mask(nodes, node)
        shift = SQUARE_BITS + TILE_BITS * count_bits(self.rack.full ^ kept)
        end = square + 1
        while self.board.cells[end]:
            main += self.board.points[self.board.cells[end]]
            end += 1
        factor *= self.board.word_factor[square]
        cross_factor = 0
        if self.board.cross_scores[square] != NO_CROSS_WORD:
            cross_factor = self.board.word_factor[square]
            cross += cross_factor * self.board.cross_scores[square]
        while letters:
            letter = lowest_bit(letters)
            letters &= letters - 1
            edge = child_edge(nodes, node, mask, letter)
            prefetch_child(nodes, node, mask, letters)
            for through in range(square + 1, end):
                edge = follow(nodes, edge, self.board.cells[through] & LETTER_MASK)
            rightwards = self.fitting_right(end, edge) if kept & (kept - 1) else 0
            if not (edge & 1 or rightwards & self.rack.playable[kept]):
                continue
            choices = kept & (self.rack.places[letter] | self.rack.places[0])
            while choices:
                places = choices & self.rack.places[letter]
                tile = letter
                if not places:
                    places = choices
                    tile = letter | BLANK_BIT
                choices ^= places
                rest = kept ^ (places & -places)
                points = self.board.points[tile] * self.board.letter_factor[square]
                new_main, new_cross = main + points, cross + cross_factor * points
                longer = move | to_u64(tile) << shift
                if edge & 1:
                    self.record(longer, rest, new_main * factor + new_cross)
                following = rightwards & self.rack.playable[rest]
                if following:
                    self.extend_right(
                        end, edge >> 1, following, rest, longer, new_main, factor, new_cross
                    )

    def record(self, move: int, kept: int, score: int) -> None:
        if move >> SQUARE_BITS + (RACK_SIZE - 1) * TILE_BITS:  # there is a seventh tile
            score += self.board.bingo_bonus
        elif not move >> SQUARE_BITS + TILE_BITS:  # there is no second
            square = first_square(move)
            if square >= DOWN and self.board.cross_scores[square] != NO_CROSS_WORD:
                return  # one tile that makes two words is listed as the play across
        self.found.add(move, score, score * POINT + self.rack.leave_values[kept])
