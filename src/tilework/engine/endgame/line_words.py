"""The words that a few tiles could add to one line, over any number of turns, whatever crosses it.

They depend only on that line and those tiles, so one list serves much of a search. A word's *value*
is the most that it and the shorter words built on the way to it can score along the line, with no
bingo bonus. A tile with no neighbour in the line counts as a word of no value.
"""

import cython

if not cython.compiled:
    from tilework.engine.core.bits import bit, lowest_bit, mix64, to_int, to_u64
    from tilework.engine.core.layout import (
        CODES,
        LETTER_MASK,
        RACK_SIZE,
        STRIDE,
        SUBSETS,
        child_mask,
        follow,
    )
    from tilework.engine.endgame.incremental import EndgamePlayer
    from tilework.engine.endgame.path import SearchPath
    from tilework.engine.movegen.move_list import MoveList

    KINDS = 8
    START_SHIFT = 7
    END_SHIFT = 11
    SLOTS = 16384
    MOST_WORDS = 450_000  # the lists are then forgotten, before they outgrow 8 MB
    RECENT = 1024


class LineWords:
    """Subsets here are of the tiles given to `load`. A tile's *kind* is its code's first place.

    Attributes:
        words: an entry's three fields hold a byte for each new tile, ``place in the line * KINDS +
            kind``; the value; and the subset used, with the empty places before and after the word.
        slots: a hash table of lists. An entry holds a key, and where its words start and end.
        slot: that of the latest line.
        recent: by a hash of their tiles, the indices of words.
        openings: for each place in the line, the edge reached by the tiles just left of it.
        squares, letters, tile_points: for each new tile of the word being spelled.
        word_ends, values: for each of those tiles, the later ones with which it can begin and end
            a word, and at ``first * RACK_SIZE + last`` that word's value.
    """

    def __init__(self, path: SearchPath) -> None:
        self.path = path
        self.board = self.path.board
        self.words, self.slots = MoveList(), MoveList()
        self.size = self.full = self.slot = self.first = self.work = self.rack_key = 0
        if not cython.compiled:
            self.codes = [0] * RACK_SIZE
            self.places = [0] * CODES
            self.playable = [0] * SUBSETS
            self.points = [0] * SUBSETS
            self.canonical = [0] * SUBSETS
            self.squares = [0] * RACK_SIZE
            self.letters = [0] * RACK_SIZE
            self.tile_points = [0] * RACK_SIZE
            self.openings = [0] * STRIDE
            self.word_ends = [0] * RACK_SIZE
            self.values = [0] * (RACK_SIZE * RACK_SIZE)
            self.recent = [0] * RECENT

    def load(self, player: EndgamePlayer) -> None:
        """Take the tiles that a player holds, and make room for their words."""
        if self.words.count > MOST_WORDS or not self.slots.count:
            self.words.clear()
            self.slots.clear()
            for _ in range(SLOTS):
                self.slots.add(0, 0, 0)
        for place in range(self.size):
            self.places[self.codes[place]] = 0
        self.size = 0
        self.rack_key = player.keys[player.held]
        held = player.held
        while held:
            code = self.codes[self.size] = player.rack.tiles[lowest_bit(held)]
            held &= held - 1
            top = 1 << self.size
            self.size += 1
            self.places[code] |= top
            for rest in range(top):
                self.playable[top + rest] = self.playable[rest] | (bit(code) if code else ~bit(0))
                self.points[top + rest] = self.points[rest] + self.board.points[code]
                free = self.places[code] & ~self.canonical[rest]
                self.canonical[top + rest] = self.canonical[rest] | free & -free
        self.full = (1 << self.size) - 1

    def add_words(self, line: int, found: MoveList) -> int:
        """Add a line's words to a list, in order of their starts. Returns the work done."""
        work = self.list_words(line)
        start, end = self.slots.scores[self.slot], self.slots.equities[self.slot]
        while found.capacity < found.count + end - start:
            with cython.gil:
                found.grow()
        at = found.count - start
        for index in range(start, end):
            found.moves[at + index] = self.words.moves[index]
            found.scores[at + index] = self.words.scores[index]
            found.equities[at + index] = self.words.equities[index]
        found.count = at + end
        return work

    def list_words(self, line: int) -> int:
        """List a line's words, unless they are known. Returns the work done."""
        self.work = 0
        left, right = to_u64(line), to_u64(0)
        for square in range(line * STRIDE, line * STRIDE + STRIDE // 2):
            left = left << 7 | self.board.cells[square]
            right = right << 7 | self.board.cells[square + STRIDE // 2]
        key = mix64(mix64(left ^ self.rack_key) ^ right)
        slot = self.slot = to_int(key & (SLOTS - 1))
        if self.slots.moves[slot] != key:
            self.first = self.words.count
            if line != STRIDE:  # the border between rows and columns
                self.list_line(line)
            self.slots.moves[slot] = key
            self.slots.scores[slot], self.slots.equities[slot] = self.first, self.words.count
        return self.work

    def list_line(self, line: int) -> None:
        square = to_int(self.path.after[line * STRIDE])
        while square & 15:
            first = self.path.before[square] + 1
            edge = self.board.follow_left(self.board.root, square - 1, first)
            if first < square:
                edge = follow(self.board.nodes, edge, 0)
            self.openings[square & 15] = edge
            square = self.path.after[square]
        square = self.path.after[line * STRIDE]
        while square & 15:
            if self.path.after[square] - self.path.before[square] == 2:
                for place in range(self.size):
                    if self.canonical[1 << place] == 1 << place:
                        self.record((square & 15) * KINDS + place, 1 << place, square, square, 0)
            self.extend(square, self.openings[square & 15], 0, 0, 0)
            square = self.path.after[square]

    def step(self, edge: int, square: int, letter: int) -> int:
        """Read a letter on an empty square, and then the tiles just right of it."""
        following = follow(self.board.nodes, edge, letter)
        if edge == self.board.root:
            following = follow(self.board.nodes, following, 0)
        square += 1
        while self.board.cells[square] and following:
            following = follow(self.board.nodes, following, self.board.cells[square] & LETTER_MASK)
            square += 1
        return following

    def extend(self, square: int, edge: int, count: int, used: int, tiles: int) -> None:
        """Try each letter on an empty square, after ``count`` tiles."""
        letters = child_mask(self.board.nodes, edge >> 1) & self.playable[self.full ^ used]
        self.squares[count] = square
        while letters:
            letter = self.letters[count] = lowest_bit(letters)
            letters &= letters - 1
            following = self.step(edge, square, letter)
            self.work += 1
            for blank in range(2 if following else 0):
                code = 0 if blank else letter
                free = self.places[code] & ~used
                if not free:
                    continue
                self.tile_points[count] = self.board.points[code]
                taken = used | free & -free
                longer = tiles << 8 | to_u64((square & 15) * KINDS + lowest_bit(self.places[code]))
                if following & 1:
                    self.record(longer, taken, self.squares[0], square, self.value(count + 1))
                if taken != self.full and self.path.after[square] & 15:
                    self.extend(self.path.after[square], following, count + 1, taken, longer)

    def record(self, tiles: int, used: int, first: int, last: int, value: int) -> None:
        """Add a word, unless one that differs only in a blank's letter is there to take it."""
        slot = to_int(mix64(tiles) & (RECENT - 1))
        index = self.recent[slot]
        if self.first <= index < self.words.count and self.words.moves[index] == tiles:
            self.words.scores[index] = max(self.words.scores[index], value)
            return
        self.recent[slot] = self.words.count
        start, end = self.path.before[first] & 15, (self.path.after[last] - 1 & 15) + 1
        self.words.add(tiles, value, end << END_SHIFT | start << START_SHIFT | used)

    def value(self, count: int) -> int:
        """The most that the word now spelled can score along the line, built up in any steps."""
        for first in range(count - 1, -1, -1):
            self.word_ends[first] = 0
            edge = self.openings[self.squares[first] & 15]
            points = to_int(self.path.run_points[self.path.before[self.squares[first]]])
            for last in range(first, count):
                edge = self.step(edge, self.squares[last], self.letters[last])
                if not edge:
                    break
                points += self.tile_points[last] + self.path.run_points[self.squares[last]]
                if edge & 1:
                    value = self.split(first, last, self.word_ends[first], points, 1)
                    self.values[first * RACK_SIZE + last] = value
                    self.word_ends[first] |= 1 << last
        return self.values[count - 1]

    def split(self, tile: int, last: int, ends: int, points: int, factor: int) -> int:
        """Share the tiles from here on between a word's last play and earlier words inside it.

        An earlier word may run from this tile to one in ``ends``. The next is in the last play.
        """
        best = 0
        ends = (ends << 1 | 1 << tile) & ((4 << last) - 1)
        while ends:
            played = lowest_bit(ends)
            ends &= ends - 1
            total = self.values[tile * RACK_SIZE + played - 1] if played > tile else 0
            if played > last:
                best = max(best, total + points * factor)
                continue
            square = self.squares[played]
            more = points + self.tile_points[played] * (self.board.letter_factor[square] - 1)
            times = factor * self.board.word_factor[square]
            if played == last:
                total += more * times
            else:
                total += self.split(played + 1, last, self.word_ends[played + 1], more, times)
            best = max(best, total)
        return best
