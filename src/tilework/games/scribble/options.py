"""Scribble's options and presets. The tables are text, so that any front can show and set them."""

import re
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase

from tilework.games.options import Options, option, whole_number

JOKER = "*"
FIRST_HAND = 5
FULL_HAND = 12
POOL_SIZE = 7
SHORTEST_WORD = 2
_SHUFFLES_TO_SHARE = 12
_LARGEST = 999  # of the numbers in any option that is written as text
_LENGTHS = range(SHORTEST_WORD, FULL_HAND + 1)

# The original's 178 letters. It has no Q or Z, so only a joker can supply those.
_MIX = "A11,B5,C7,D7,E20,F6,G7,H7,I10,J3,K3,L8,M6,N6,O10,P7,Q0,R7,S8,T8,U8,V2,W4,X3,Y8,Z0,*7"
_VALUES = "A1,B5,C3,D3,E1,F4,G2,H2,I1,J6,K5,L2,M3,N3,O1,P3,Q9,R3,S2,T2,U2,V6,W4,X7,Y2,Z9"
_NAMED_BONUSES = {
    "square": [(length - 1) ** 2 for length in _LENGTHS],
    "linear": [length - 1 for length in _LENGTHS],
    "none": [0 for _ in _LENGTHS],
}


def _read_table(text: str) -> dict[str, int]:
    table = {}
    for entry in re.split(r"[\s,]+", text.upper()):
        if not (match := re.fullmatch(r"([A-Z*])[:=]?([0-9]+)", entry)):
            raise ValueError(entry)
        table[match[1]] = whole_number(match[2], 0, _LARGEST)
    return table


def _amend_table(changes: str, current: str) -> str:
    table, changed = _read_table(current), _read_table(changes)
    if not changed.keys() <= table.keys():
        raise ValueError(changes)
    return ",".join(f"{letter}{number}" for letter, number in (table | changed).items())


def _amend_mix(changes: str, current: str) -> str:
    mix = _amend_table(changes, current)
    # A draw for order would never end with only one sort of tile.
    if sum(count > 0 for count in _read_table(mix).values()) < 2:
        raise ValueError(changes)
    return mix


def _read_bonuses(text: str) -> list[int]:
    bonuses = _NAMED_BONUSES.get(text) or [
        whole_number(number, 0, _LARGEST) for number in re.split(r"[\s,]+", text)
    ]
    if len(bonuses) != len(_LENGTHS):
        raise ValueError(text)
    return bonuses


def _normalise_bonus(text: str, _current: str) -> str:
    return text if text in _NAMED_BONUSES else ",".join(map(str, _read_bonuses(text)))


def _normalise_shuffles(text: str, _current: str) -> str:
    return text if text in ("allowance", "unlimited") else str(whole_number(text, 0, _LARGEST))


@dataclass(frozen=True, kw_only=True)
class ScribbleOptions(Options):
    target: int = option(200, "The score that wins", limits=(1, 2000))
    judge: str = option(
        "objection",
        "Who decides whether a word stands",
        labels={
            "dictionary": "Bad words are refused",
            "objection": "The list settles objections",
            "players": "Any objection is upheld",
        },
    )
    fine: int = option(10, "Points lost to an objection that is upheld", limits=(0, 100))
    penalty: int = option(3, "Points lost for each tile left in hand", limits=(0, 100))
    joker: str = option(
        "zero",
        "What a joker scores",
        labels={"zero": "Nothing", "letter": "The same as its letter"},
    )
    shuffles: str = option(
        "allowance",
        "Shuffles each; the allowance is 12 // (players + 1)",
        form=f"allowance, unlimited or a whole number from 0 to {_LARGEST}",
        normalise=_normalise_shuffles,
    )
    length_bonus: str = option(
        "square",
        "The bonus for length; square is (length - 1)²",
        form=f"square, linear, none, or eleven numbers from 0 to {_LARGEST} for lengths 2 to 12",
        normalise=_normalise_bonus,
    )
    mix: str = option(
        _MIX,
        "How often each letter is drawn; name only those to change",
        form=f"counts such as Q1,Z1,*10, from 0 to {_LARGEST}, leaving two or more letters",
        normalise=_amend_mix,
    )
    values: str = option(
        _VALUES,
        "What each letter scores; name only those to change",
        form=f"values such as Q12,E2, from 0 to {_LARGEST}, for the letters A to Z",
        normalise=_amend_table,
    )
    idle_rounds: int = option(50, "Rounds without a word that end the game", limits=(1, 1000))

    @cached_property
    def letter_counts(self) -> dict[str, int]:
        return _read_table(self.mix)

    @cached_property
    def supply(self) -> tuple[str, ...]:
        """The table that every letter is drawn from, independently."""
        return tuple(tile for tile, count in self.letter_counts.items() for _ in range(count))

    @cached_property
    def letter_values(self) -> dict[str, int]:
        """What to show under each tile. A joker shows 0, whatever it will score."""
        return _read_table(self.values) | {JOKER: 0}

    @cached_property
    def bonuses(self) -> dict[int, int]:
        """The length bonus, by word length."""
        return dict(zip(_LENGTHS, _read_bonuses(self.length_bonus), strict=True))

    def shuffle_allowance(self, players: int) -> int | None:
        """Shuffles each for the game, or None if there is no limit."""
        if self.shuffles == "allowance":
            return _SHUFFLES_TO_SHARE // (players + 1)
        return None if self.shuffles == "unlimited" else int(self.shuffles)


ALPHABET = (JOKER, *ascii_uppercase)

PRESETS = {
    "book": ScribbleOptions(),
    "listing": ScribbleOptions(penalty=1, joker="letter", shuffles="unlimited", judge="players"),
}

PRESET_HELP = {
    "book": "The rules as printed: leftovers cost 3, shuffles are rationed.",
    "listing": "What the program did: leftovers cost 1, shuffle at will.",
}
