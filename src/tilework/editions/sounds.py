"""The originals' sounds, at the pitches and lengths measured from them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Tone:
    """Times are in seconds and loudness in decibels below full volume.

    ``duty`` is the part of each cycle spent high: a half is a square wave.
    """

    hertz: float
    start: float
    length: float
    decibels: int = 0
    duty: float = 0.5


Sound = tuple[Tone, ...]

_BOING_HERTZ = (133, 135, 137, 139, 141, 143, 145, 148, 150, 152, 154, 156, 158, 161, 163)
# The sound chip's "periodic noise" is one pulse in every fifteen steps of its shift register.
_BUZZ = Tone(4_000_000 / 512 / 15, 0, 0.1, duty=1 / 15)

BEEP = (Tone(523, 0, 0.2),)
BELL = (Tone(523, 0, 0.3),)
WARBLE = tuple(Tone((191, 527)[n % 2], n / 20, 0.05, -6) for n in range(40))
BOING = (_BUZZ, *(Tone(hertz, n / 10, 0.1, -2 * n) for n, hertz in enumerate(_BOING_HERTZ)))
