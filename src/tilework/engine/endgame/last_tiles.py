"""Upper bounds on what one or two tiles can score in the latest zones, with no list of plays.

Each bound is first worked out from the points alone. Words are looked up only if that is above a
*floor*, the score that would matter to the search, and it seldom is.
"""

import cython

if not cython.compiled:
    from tilework.engine.core.bits import lowest_bit, to_int
    from tilework.engine.core.layout import CODES, LETTER_MASK, child_mask, flip, follow
    from tilework.engine.endgame.incremental import NO_PLAY
    from tilework.engine.endgame.path import SearchPath

    NOTHING = 0  # what a run of letters is
    PART_OF_WORD = 1
    WORD = 2
    CACHE_SIZE = 32768


class LastTiles:
    """Tiles are given by their codes. A blank may be one letter across and another down."""

    def __init__(self, path: SearchPath) -> None:
        self.path = path
        self.board = self.path.board
        if not cython.compiled:
            self.cache = [0] * CACHE_SIZE

    def best_single(self, since: int, code: int, floor: int) -> int:
        """The most that a tile can score on an end made after ply ``since``, or `NO_PLAY`."""
        best, points = to_int(NO_PLAY), self.board.points[code]
        for index in range(self.path.end_counts[since], self.path.end_counts[self.path.ply]):
            square = self.path.ends[index]
            if self.board.cells[square]:
                continue
            other = flip(square)
            score = self.word_score(square, points) + self.word_score(other, points)
            if score <= floor or (
                score > best and self.fits(square, code) and self.fits(other, code)
            ):
                best = max(best, score)
        return best

    def best_pair(self, first: int, second: int, floor: int) -> int:
        """The most that two tiles can score in one word, with either on an end of the last move.

        They may be played together, or one after the other.
        """
        best = to_int(NO_PLAY)
        points = max(self.board.points[first], self.board.points[second])
        ply = self.path.ply
        for index in range(self.path.end_counts[ply - 1], self.path.end_counts[ply]):
            square = self.path.ends[index]
            if not (
                self.look_up(square, square, first, first)
                | self.look_up(square, square, second, second)
            ):
                continue
            for side in range(4):
                if side == 2:
                    square = flip(square)
                left = to_int(self.path.before[square]) if side & 1 else square
                right = to_int(self.path.after[left])
                if not (left & 15 and right & 15):  # the border has no cross-word to read
                    continue
                bound = self.rough_pair_bound(left, right, points)
                if bound > floor:
                    bound = max(
                        self.pair_bound(left, right, first, second, floor),
                        self.pair_bound(left, right, second, first, floor),
                    )
                best = max(best, bound)
        return best

    def rough_pair_bound(self, left: int, right: int, points: int) -> int:
        """As if the whole word scored on both turns, and both tiles had these points."""
        word = self.path.run_points[self.path.before[left]] + self.path.run_points[left]
        word += self.path.run_points[right]
        word += points * (self.board.letter_factor[left] + self.board.letter_factor[right])
        one, other = self.board.word_factor[left], self.board.word_factor[right]
        crosses = self.word_score(flip(left), points) + self.word_score(flip(right), points)
        return word * max(one + other, one * other) + crosses

    def pair_bound(self, left: int, right: int, first: int, second: int, floor: int) -> int:
        """With the first tile on the left square, and the second on the next empty one."""
        left_points, right_points = self.board.points[first], self.board.points[second]
        crosses = self.word_score(flip(left), left_points)
        crosses += self.word_score(flip(right), right_points)
        word = self.path.run_points[self.path.before[left]] + self.path.run_points[left]
        word += self.path.run_points[right] + left_points + right_points
        left_bonus = left_points * (self.board.letter_factor[left] - 1)
        right_bonus = right_points * (self.board.letter_factor[right] - 1)
        left_factor, right_factor = self.board.word_factor[left], self.board.word_factor[right]
        together = (word + left_bonus + right_bonus) * left_factor * right_factor
        left_first = self.word_score(left, left_points) + (word + right_bonus) * right_factor
        right_first = self.word_score(right, right_points) + (word + left_bonus) * left_factor
        if crosses + max(together, left_first, right_first) > floor:
            if not (
                self.fits(flip(left), first)
                and self.fits(flip(right), second)
                and self.look_up(left, right, first, second) == WORD
            ):
                return NO_PLAY
            left_first *= self.fits(left, first)
            right_first *= self.fits(right, second)
        return crosses + max(together, left_first, right_first)

    def word_score(self, square: int, points: int) -> int:
        """What a tile on this empty square scores along its line."""
        left = self.path.before[square]
        word = self.path.run_points[left] + self.path.run_points[square]
        word += points * self.board.letter_factor[square]
        return word * self.board.word_factor[square] * to_int(self.path.after[square] - left > 2)

    def fits(self, square: int, code: int) -> bool:
        """Whether a tile on this empty square makes a word along its line, or stands alone."""
        if self.path.after[square] - self.path.before[square] == 2:
            return True
        return self.look_up(square, square, code, code) == WORD

    def look_up(self, left: int, right: int, first: int, second: int) -> int:
        """What the run spells with a tile on each of these squares, which may be the same."""
        start = self.path.before[left]
        key = self.path.run_keys[start] ^ self.path.run_keys[left]
        key ^= self.path.letter_keys[(left & 15) * CODES + first]
        if right != left:
            key ^= self.path.run_keys[right] ^ self.path.letter_keys[(right & 15) * CODES + second]
        slot = to_int(key & (CACHE_SIZE - 1))
        if self.cache[slot] ^ key > WORD:
            self.board.cells[left], self.board.cells[right] = first, second
            found = self.spelled(self.board.root, self.path.after[right] - 1, start + 1)
            self.board.cells[left] = self.board.cells[right] = 0
            self.cache[slot] = key ^ found
        return to_int(self.cache[slot] ^ key)

    def spelled(self, edge: int, last: int, first: int) -> int:
        """Follow the graph leftwards through these squares. An empty one may be any letter."""
        while last >= first and edge and self.board.cells[last]:
            edge = follow(self.board.nodes, edge, self.board.cells[last] & LETTER_MASK)
            last -= 1
        if last < first or not edge:
            return WORD if edge & 1 else PART_OF_WORD if edge else NOTHING
        found = to_int(NOTHING)
        letters = child_mask(self.board.nodes, edge >> 1) >> 1 << 1  # without the separator
        while letters and found != WORD:
            child = follow(self.board.nodes, edge, lowest_bit(letters))
            found = max(found, self.spelled(child, last - 1, first))
            letters &= letters - 1
        return found
