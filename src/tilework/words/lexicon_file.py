"""The file in which a `Lexicon` is kept: a line of JSON, then its words and tiers, deflated."""

import json
import zlib
from dataclasses import asdict, dataclass

from tilework.words.lexicon import Lexicon
from tilework.words.tiles import tile_set

FORMAT = 1


class Damaged(Exception):
    """The bytes are not what `pack` wrote."""


@dataclass(frozen=True)
class Header:
    """What can be known of a packed list without unpacking it."""

    format: int
    name: str
    tiles: str
    checksum: str
    counts: list[tuple[int, int]]  # length in tiles, and the number of words that long
    tiered: bool

    @classmethod
    def parse(cls, line: bytes) -> "Header":
        try:
            header = cls(**json.loads(line))
            well_formed = (
                all(isinstance(text, str) for text in (header.name, header.tiles, header.checksum))
                and all(type(number) is int for row in header.counts for number in row)
                and all(0 < length < 256 and count >= 0 for length, count in header.counts)
            )
        except (ValueError, TypeError) as error:
            raise Damaged from error
        if header.format != FORMAT or not well_formed:
            raise Damaged
        return header

    @property
    def words(self) -> int:
        return sum(count for _, count in self.counts)


def pack(lexicon: Lexicon, compression: int = 1) -> bytes:
    """Everything but the offensive words and house words, which are not the list's own."""
    lengths = sorted(lexicon.packed)
    counts = [(length, len(lexicon.packed[length]) // length) for length in lengths]
    header = Header(
        FORMAT, lexicon.name, lexicon.tiles.name, lexicon.checksum, counts, bool(lexicon.tiers)
    )
    body = b"".join(lexicon.packed[length] + lexicon.tiers.get(length, b"") for length in lengths)
    return json.dumps(asdict(header)).encode() + b"\n" + zlib.compress(body, compression)


def unpack(content: bytes) -> Lexicon:
    """The inverse of `pack`. Raises `Damaged` unless the words match their checksum."""
    line, _, deflated = content.partition(b"\n")
    header = Header.parse(line)
    try:
        body, tiles = zlib.decompress(deflated), tile_set(header.tiles)
    except (zlib.error, ValueError) as error:
        raise Damaged from error
    packed, tiers, end = {}, {}, 0
    for length, count in header.counts:
        start, end = end, end + length * count
        packed[length] = body[start:end]
        if header.tiered:
            start, end = end, end + count
            tiers[length] = body[start:end]
    lexicon = Lexicon(header.name, tiles, packed, tiers)
    if end != len(body) or lexicon.checksum != header.checksum:
        raise Damaged
    return lexicon
