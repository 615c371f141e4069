"""A hash table from a set of letters to the words that they spell.

The *key* of some letters is the sum of a random number for each, so adding tiles is an addition.
A Bloom filter rejects most keys before the table is read. Both may give false positives but never
miss a word, so the caller checks each word against the board and the rack.
"""

import cython

if not cython.compiled:
    from tilework.engine.core.bits import as_bytes, as_u64, lowest_bit, mix64, to_u64
    from tilework.engine.core.layout import (
        BLANK_BIT,
        CODES,
        HEAD_LETTERS,
        LETTER_BITS,
        bloom_bits,
        key_index,
        may_be_word,
    )


class AnagramTable:
    """Built from the same text as a `Gaddag`. Collisions are resolved by linear probing.

    An entry is two 64-bit numbers. The first holds a word's first `HEAD_LETTERS` letters. The
    second holds the low half of its key, above the remaining letters.
    """

    def __init__(self, text: bytes, letter_count: int) -> None:
        self.letter_count = letter_count
        if not cython.compiled:
            self.keys = [0] * (2 * CODES)
        for letter in range(1, CODES):
            # 59 bits, so that the sum of fifteen fits in 63.
            self.keys[letter] = self.keys[letter | BLANK_BIT] = mix64(letter) >> 5
        entries = 1 << max(2 * text.count(0), 64).bit_length()
        self.table_buffer = bytearray(16 * entries)
        self.table = as_u64(self.table_buffer)
        self.table_mask = entries - 1
        self.bloom_buffer = bytearray(entries)
        self.bloom = as_u64(self.bloom_buffer)
        self.bloom_mask = entries // 8 - 1
        letters, length = as_bytes(text), len(text)
        with cython.nogil:
            self.add_all(letters, length)

    def add_all(self, text: memoryview, length: int) -> None:
        key = head = tail = to_u64(0)
        place = 0
        for index in range(length):
            letter = text[index]
            if not letter:
                self.add(key, head, tail)
                key = head = tail = 0
                place = 0
                continue
            key += self.keys[letter]
            if place < HEAD_LETTERS:
                head |= to_u64(letter) << place * LETTER_BITS
            else:
                tail |= to_u64(letter) << (place - HEAD_LETTERS) * LETTER_BITS
            place += 1

    def add(self, key: int, head: int, tail: int) -> None:
        self.bloom[key_index(key, self.bloom_mask)] |= bloom_bits(key)
        entry = key_index(key, self.table_mask)
        while self.table[2 * entry]:
            entry = (entry + 1) & self.table_mask
        self.table[2 * entry] = head
        self.table[2 * entry + 1] = (key ^ key >> 32 << 32) << 32 | tail

    def has_word(self, key: int) -> bool:
        """Whether a word has this key. Wrong about once in 2 ** 32."""
        if not may_be_word(self.bloom, self.bloom_mask, key):
            return False
        entry = key_index(key, self.table_mask)
        while self.table[2 * entry]:
            if self.table[2 * entry + 1] >> 32 == key ^ key >> 32 << 32:
                return True
            entry = (entry + 1) & self.table_mask
        return False

    def completions(self, key: int, letters: int) -> int:
        """Which of these letters may spell a word when added to the key."""
        found = to_u64(0)
        while letters:
            letter = lowest_bit(letters)
            letters &= letters - 1
            longer = key + self.keys[letter]
            found |= to_u64(may_be_word(self.bloom, self.bloom_mask, longer)) << letter
        return found
