"""The plain move generator. It lists every move, and every faster search is tested against it."""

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
    )
    from tilework.engine.movegen.board import EngineBoard
    from tilework.engine.movegen.move_list import MoveList
    from tilework.engine.movegen.rack import Rack


class MoveGenerator:
    """Adds a rack's moves to ``found``. Each play grows from the leftmost anchor that it covers.

    While a play grows, ``main`` is the points in its main main, ``factor`` what multiplies them,
    ``cross`` the points for its cross-words, and ``shift`` the bit where its next tile would go.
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
            self.right_start = anchor + 1
            main = 0
            while self.board.cells[self.right_start]:
                main += self.board.points[self.board.cells[self.right_start]]
                self.right_start += 1
            first = anchor
            while self.board.cells[first - 1]:
                first -= 1
            if first <= self.leftmost:
                self.leftmost = anchor
            if self.board.cross_checks[anchor]:
                node = (
                    self.board.follow_left(self.board.root, self.right_start - 1, anchor + 1) >> 1
                )
                self.extend_left(anchor, node, self.rack.full, 0, SQUARE_BITS, main, 1, 0)
            self.leftmost = anchor + 1

    def add_exchanges(self, max_tiles: int, penalty: int) -> None:
        for kept in range(self.rack.full):
            if self.rack.size - count_bits(kept) <= max_tiles and self.rack.is_canonical(kept):
                self.found.add(
                    self.rack.exchange_move(kept), 0, self.rack.leave_values[kept] - penalty
                )

    def extend_left(
        self,
        square: int,
        node: int,
        kept: int,
        tiles: int,
        shift: int,
        main: int,
        factor: int,
        cross: int,
    ) -> None:
        """Try each tile on an empty square, as the word's first new one."""
        nodes = self.board.nodes
        mask = child_mask(nodes, node)
        held = self.rack.letters[kept]
        letters = mask & self.board.cross_checks[square]
        if square == self.leftmost:
            letters &= self.board.right_letters[square]
        if not held & 1:
            letters &= held
        if not letters:
            return
        first = square
        while self.board.cells[first - 1]:
            first -= 1
            main += self.board.points[self.board.cells[first]]
        factor *= self.board.word_factor[square]
        cross_factor = 0
        if self.board.cross_scores[square] != NO_CROSS_WORD:
            cross_factor = self.board.word_factor[square]
            cross += cross_factor * self.board.cross_scores[square]
        shift += TILE_BITS
        while letters:
            letter = lowest_bit(letters)
            letters &= letters - 1
            edge = child_edge(nodes, node, mask, letter)
            if first < square:
                edge = self.board.follow_left(edge, square - 1, first)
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
                    self.record(move, rest, shift, new_main * factor + new_cross)
                if not rest or edge < 2:
                    continue
                if first > self.leftmost:
                    self.extend_left(
                        first - 1, edge >> 1, rest, placed, shift, new_main, factor, new_cross
                    )
                if self.board.cross_checks[self.right_start]:
                    tail = follow(nodes, edge, 0) >> 1
                    if tail:
                        self.extend_right(
                            self.right_start, tail, rest, move, shift, new_main, factor, new_cross
                        )

    def extend_right(
        self,
        square: int,
        node: int,
        kept: int,
        move: int,
        shift: int,
        main: int,
        factor: int,
        cross: int,
    ) -> None:
        """Try each tile on an empty square, as the word's last new one."""
        nodes = self.board.nodes
        mask = child_mask(nodes, node)
        held = self.rack.letters[kept]
        letters = mask & self.board.cross_checks[square] & self.board.left_letters[square]
        if not held & 1:
            letters &= held
        if not letters:
            return
        next_empty = square + 1
        while self.board.cells[next_empty]:
            main += self.board.points[self.board.cells[next_empty]]
            next_empty += 1
        factor *= self.board.word_factor[square]
        cross_factor = 0
        if self.board.cross_scores[square] != NO_CROSS_WORD:
            cross_factor = self.board.word_factor[square]
            cross += cross_factor * self.board.cross_scores[square]
        while letters:
            letter = lowest_bit(letters)
            letters &= letters - 1
            edge = child_edge(nodes, node, mask, letter)
            for through in range(square + 1, next_empty):
                edge = follow(nodes, edge, self.board.cells[through] & LETTER_MASK)
            choices = kept & (self.rack.places[letter] | self.rack.places[0]) if edge else 0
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
                next_shift = shift + TILE_BITS
                if edge & 1:
                    self.record(longer, rest, next_shift, new_main * factor + new_cross)
                if rest and edge > 1 and self.board.cross_checks[next_empty]:
                    self.extend_right(
                        next_empty, edge >> 1, rest, longer, next_shift, new_main, factor, new_cross
                    )

    def record(self, move: int, kept: int, shift: int, score: int) -> None:
        if shift == SQUARE_BITS + RACK_SIZE * TILE_BITS:
            score += self.board.bingo_bonus
        elif shift == SQUARE_BITS + TILE_BITS:
            square = first_square(move)
            if square >= DOWN and self.board.cross_scores[square] != NO_CROSS_WORD:
                return  # one tile that makes two words is listed as the play across
        self.found.add(move, score, score * POINT + self.rack.leave_values[kept])
