"""Bit operations, C casts and typed views of buffers. bits.pxd repeats each one as inline C.

In C a view is a bare pointer, so whoever keeps a view must keep its buffer too.
"""

Buffer = bytes | bytearray

_ALL_64 = (1 << 64) - 1

count_bits = int.bit_count


def lowest_bit(mask: int) -> int:
    """The index of the lowest set bit. The mask must not be zero."""
    return (mask & -mask).bit_length() - 1


def highest_bit(mask: int) -> int:
    """The index of the highest set bit. The mask must not be zero."""
    return mask.bit_length() - 1


def prefetch(entries: memoryview, index: int) -> None:
    """Start to bring an entry into the processor's cache."""


prefetch_u32 = prefetch


def bit(index: int) -> int:
    """``1 << index``, which in C would overflow at 32."""
    return 1 << index


def rotate_right(mask: int, places: int) -> int:
    """Rotate 64 bits by ``places`` modulo 64."""
    return (mask >> (places & 63) | mask << (-places & 63)) & _ALL_64


def to_u64(number: int) -> int:
    """A cast to 64 unsigned bits, so that a shift does not overflow in C."""
    return number


def to_int(number: int) -> int:
    """A cast to a C ``int``, which code can use without the GIL."""
    return number


def to_i64(number: int) -> int:
    """A cast to 64 signed bits."""
    return number


def mix64(number: int) -> int:
    """SplitMix64's finaliser: a one-to-one hash of 64 bits."""
    number &= _ALL_64
    number = (number ^ (number >> 30)) * 0xBF58476D1CE4E5B9 & _ALL_64
    number = (number ^ (number >> 27)) * 0x94D049BB133111EB & _ALL_64
    return number ^ (number >> 31)


def as_bytes(buffer: Buffer) -> memoryview:
    return memoryview(buffer)


def as_shorts(buffer: Buffer) -> memoryview:
    return memoryview(buffer).cast("h")


def as_ints(buffer: Buffer) -> memoryview:
    return memoryview(buffer).cast("i")


def as_u32(buffer: Buffer) -> memoryview:
    return memoryview(buffer).cast("I")


def as_u64(buffer: Buffer) -> memoryview:
    return memoryview(buffer).cast("Q")


def copy_array(target: list[int], source: list[int], size: int) -> None:
    """Copy a whole array, which is ``size`` bytes long when compiled."""
    target[:] = source


def as_doubles(buffer: Buffer) -> "memoryview[float]":
    return memoryview(buffer).cast("d")


def round_to_int(number: float) -> int:
    """Round to the nearest integer, with halves going away from zero."""
    return int(number + 0.5 if number >= 0 else number - 0.5)
