"""Reads and writes what training produces: tables of leave values, and the board network."""

import array
import gzip
import hashlib
import logging
import sys
import zlib
from functools import cache
from pathlib import Path

from tilework import paths
from tilework.engine.evaluation.leaves import Leaves, table_length
from tilework.engine.evaluation.network import BoardNetwork
from tilework.errors import StorageError
from tilework.words import ENGLISH, Lexicon, TileSet
from tilework.words.english import editions_before

SHIPPED_LEAVES = Path(__file__).parents[1] / "data" / "english.leaves"
SHIPPED_NETWORK = SHIPPED_LEAVES.with_suffix(".network")


def trained_path(lexicon: Lexicon) -> Path:
    return _trained_path(lexicon.checksum, lexicon.tiles)


def read_leaves(lexicon: Lexicon) -> Leaves:
    """The user's trained leaves if any, else the shipped ones for English, else a heuristic.

    Editions of Tilework's own list differ so little that leaves trained on one serve the next.
    """
    for checksum in (lexicon.checksum, *editions_before(lexicon)):
        path = _trained_path(checksum, lexicon.tiles)
        try:
            return Leaves(lexicon.tiles, unpack(path.read_bytes(), lexicon.tiles))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, ValueError):
            logging.getLogger(__name__).warning(
                "%s cannot be read, so it is ignored until `tilework train` replaces it.", path
            )
    return shipped_leaves() if lexicon.tiles == ENGLISH else Leaves(lexicon.tiles)


def _trained_path(checksum: str, tiles: TileSet) -> Path:
    return paths.data_dir() / "leaves" / f"{checksum}-{_signature(tiles)}.leaves"


def save_leaves(table: bytes, tiles: TileSet, path: Path) -> None:
    try:
        paths.write_atomically(path, pack(table, tiles))
    except OSError as error:
        raise StorageError(f"The leaves could not be saved to {path}: {error.strerror}.") from error


def pack(table: bytes, tiles: TileSet) -> bytes:
    """Gzip of a header, every value's low byte, then every high byte, which compresses better."""
    table = little_endian(table)
    return gzip.compress(_header(tiles) + table[::2] + table[1::2], mtime=0)


def unpack(content: bytes, tiles: TileSet) -> bytes:
    """Raises `ValueError` for a file that is damaged, or is for other tiles."""
    header, length = _header(tiles), table_length(len(tiles.faces))
    inflater = zlib.decompressobj(zlib.MAX_WBITS | 16)
    try:
        plain = inflater.decompress(content, len(header) + 2 * length + 1)
    except zlib.error as error:
        raise ValueError("the file is damaged") from error
    if not inflater.eof or not plain.startswith(header) or len(plain) != len(header) + 2 * length:
        raise ValueError("the file is not a whole table for these tiles")
    table = bytearray(2 * length)
    table[::2], table[1::2] = plain[len(header) : -length], plain[-length:]
    return little_endian(bytes(table))


@cache
def shipped_leaves() -> Leaves:
    try:
        return Leaves(ENGLISH, unpack(SHIPPED_LEAVES.read_bytes(), ENGLISH))
    except (OSError, ValueError) as error:
        raise damaged_installation(SHIPPED_LEAVES) from error


@cache
def shipped_network() -> BoardNetwork:
    try:
        return BoardNetwork(little_endian(gzip.decompress(SHIPPED_NETWORK.read_bytes())))
    except (OSError, EOFError, ValueError, zlib.error) as error:
        raise damaged_installation(SHIPPED_NETWORK) from error


def damaged_installation(path: Path) -> StorageError:
    return StorageError(f"{path} is missing or damaged; install Tilework again.")


def _header(tiles: TileSet) -> bytes:
    return f"tilework leaves 1 {_signature(tiles)}\n".encode()


def _signature(tiles: TileSet) -> str:
    return hashlib.sha256(ascii((tiles.faces, tiles.counts, tiles.values)).encode()).hexdigest()[:8]


def little_endian(table: bytes) -> bytes:
    """Convert 16-bit numbers between native and little-endian order, in either direction."""
    numbers = array.array("h", table)
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers.tobytes()
