"""A hash table from a set of letters to the words that they spell, and filters in front of it.

The *key* of some letters is the sum of a random number for each, so adding tiles is an addition.
Each filter answers for a key with one read of 64 bits:

- The Bloom filter, which is the smallest, tells whether it may be a word.
- Its *completions* are the letters that would make it a word.
- Its *signature* has a bit for each letter of its words at its place, so it tells whether any of
  them could fit the tiles and cross-checks of a line.

Keys share a filter's entries. Each rotates the entry by its own amount, so that the others' bits
look like noise. A filter or the table may thus give a false positive but never misses a word, and
the caller checks each word against the board and the rack.

The search asks mostly about short words. So the larger tables have a *region* for each length of
key, and the regions in frequent use are small enough to stay in the processor's cache.
"""

import cython

if not cython.compiled:
    from tilework.engine.core.bits import as_bytes, as_u64, bit, mix64, rotate_right, to_u64
    from tilework.engine.core.layout import (
        BLANK_BIT,
        CODES,
        HEAD_LETTERS,
        LENGTH_MASK,
        LETTER_BITS,
        key_index,
        may_be_word,
        next_entry,
        signature_bit,
    )

    REGIONS = 17  # for keys of 0 to 15 letters, and the end


class AnagramTable:
    """Built from the same text as a `Gaddag`. Collisions are resolved by linear probing.

    An entry of ``table`` is two 64-bit numbers. The first holds a word's first `HEAD_LETTERS`
    letters. The second holds the low half of its key, above the remaining letters. A key's
    entries start at twice its index in ``signatures``.
    """

    def __init__(self, text: bytes, letter_count: int) -> None:
        self.alphabet = (bit(letter_count) - 1) << 1
        if not cython.compiled:
            self.keys = [0] * (2 * CODES)
            self.word_counts = [0] * REGIONS
            self.regions = [0] * REGIONS
            self.completion_regions = [0] * REGIONS
        for letter in range(1, CODES):
            # 59 bits, so that the sum of fifteen fits in 63. The lowest four count the letters.
            self.keys[letter] = self.keys[letter | BLANK_BIT] = mix64(letter) >> 9 << 4 | 1
        letters, length = as_bytes(text), len(text)
        self.count_words(letters, length)
        for size in range(REGIONS - 1):
            self.regions[size + 1] = self.regions[size] + self.word_counts[size] + 1
            # Three completions to an entry leave about one wrong letter in a hundred.
            added = self.word_counts[size] + (size + 1) * self.word_counts[size + 1]
            self.completion_regions[size + 1] = self.completion_regions[size] + added // 3 + 1
        self.table_size = 2 * self.regions[REGIONS - 1]
        self.table_buffer = bytearray(16 * self.table_size)
        self.table = as_u64(self.table_buffer)
        self.completion_buffer = bytearray(8 * self.completion_regions[REGIONS - 1])
        self.completions = as_u64(self.completion_buffer)
        self.signature_buffer = bytearray(8 * self.regions[REGIONS - 1])
        self.signatures = as_u64(self.signature_buffer)
        self.bloom_mask = (1 << (text.count(0) // 8).bit_length()) - 1
        self.bloom_buffer = bytearray(8 * (self.bloom_mask + 1))
        self.bloom = as_u64(self.bloom_buffer)
        with cython.nogil:
            self.add_all(letters, length)

    def count_words(self, text: memoryview, length: int) -> None:
        first = 0
        for index in range(length):
            if not text[index]:
                self.word_counts[(index - first) & LENGTH_MASK] += 1
                first = index + 1

    def add_all(self, text: memoryview, length: int) -> None:
        first = 0
        for index in range(length):
            if not text[index]:
                self.add_word(text, first, index)
                first = index + 1

    def add_word(self, text: memoryview, first: int, end: int) -> None:
        key = head = tail = to_u64(0)
        bits = signature_bit(0, end - first)
        for place in range(end - first):
            letter = text[first + place]
            key += self.keys[letter]
            bits |= signature_bit(letter, place)
            if place < HEAD_LETTERS:
                head |= to_u64(letter) << place * LETTER_BITS
            else:
                tail |= to_u64(letter) << (place - HEAD_LETTERS) * LETTER_BITS
        entry = key_index(self.regions, key)
        self.bloom[key >> 32 & self.bloom_mask] |= self.completion_bits(key, 0)
        self.signatures[entry] |= rotate_right(bits, 64 - (key >> 4 & 63))
        self.add_completion(key, 0)
        for index in range(first, end):
            self.add_completion(key - self.keys[text[index]], text[index])
        entry *= 2
        while self.table[2 * entry]:
            entry = next_entry(entry, self.table_size)
        self.table[2 * entry] = head
        self.table[2 * entry + 1] = (key ^ key >> 32 << 32) << 32 | tail

    def add_completion(self, key: int, letter: int) -> None:
        entry = key_index(self.completion_regions, key)
        self.completions[entry] |= self.completion_bits(key, letter)

    def completion_bits(self, key: int, letter: int) -> int:
        """The two bits of an entry in which `completions` finds this letter."""
        return bit(((key >> 4) + letter) & 63) | bit(((key >> 10) + letter) & 63)

    def has_word(self, key: int) -> bool:
        """Whether a word has this key. Wrong about once in 2 ** 28."""
        if not may_be_word(self.bloom, self.bloom_mask, key):
            return False
        entry = 2 * key_index(self.regions, key)
        while self.table[2 * entry]:
            if self.table[2 * entry + 1] >> 32 == key ^ key >> 32 << 32:
                return True
            entry = next_entry(entry, self.table_size)
        return False
