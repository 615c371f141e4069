"""How to read a list, and the question that is asked when a file could be read in two ways."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice
from typing import Literal, Self

from tilework.errors import BadInput
from tilework.text import clean, listed, quoted

ALL_COLUMNS = "all"
EXAMPLES = 3


class Form(StrEnum):
    LINES = "lines"
    DEFINITIONS = "definitions"
    COUNTS = "counts"
    FIRST_WORD = "first-word"
    HOOKS = "hooks"
    SEVERAL = "several"
    TABLE = "table"
    TILEWORK = "tilework"
    JSON = "json"
    KWG = "kwg"

    @classmethod
    def named(cls, name: str) -> Self:
        try:
            return cls(name.strip().lower())
        except ValueError:
            raise BadInput(
                f"There is no form {quoted(name)}: choose {listed(cls, 'or')}."
            ) from None


@dataclass(frozen=True)
class ReadOptions:
    """What is None is worked out from the file.

    Attributes:
        column: a table's heading or number from 1, or a key in JSON.
        skip: how many lines at the top are a title.
    """

    form: Form | None = None
    column: str | None = None
    skip: int | None = None


@dataclass(frozen=True)
class Choice:
    """An option's value that reads a file another way: a flag, or a button on the page."""

    option: Literal["form", "column", "skip", "keep_capitals", "tiles"]
    value: str | int | bool
    label: str

    @property
    def flag(self) -> str:
        flag, value = "--" + self.option.replace("_", "-"), clean(str(self.value))
        if self.value is True:
            return flag
        return f"{flag} {value}" if re.fullmatch(r"[\w-]+", value) else f'{flag} "{value}"'


EVERY_WORD = Choice("form", Form.SEVERAL, "take every word of a line")
FIRST_WORD = Choice("form", Form.FIRST_WORD, "take the first word of each line")
OTHER_TILES = Choice("tiles", "LANGUAGE", "use that language's tiles")


class AmbiguousList(BadInput):
    """A list that needs an option. The message is ``cause``, then the choices as flags."""

    def __init__(self, cause: str, choices: Sequence[Choice] = ()) -> None:
        remedies = "; or ".join(f"{choice.flag} to {choice.label}" for choice in choices)
        super().__init__(f"{cause} Import it with {remedies}." if choices else cause)
        self.cause = cause
        self.choices = tuple(choices)


def first_few(words: Iterable[str], total: int = 0) -> str:
    """``cat, dog, emu, ...``. ``total`` is how many there are, if not all are given."""
    some = [quoted(word)[1:-1] for word in islice(words, EXAMPLES + 1)]
    return ", ".join(some[:EXAMPLES] + ["..."] * (max(total, len(some)) > EXAMPLES))
