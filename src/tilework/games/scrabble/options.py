"""Scrabble's options and presets."""

from dataclasses import dataclass

from tilework.games.options import Options, option

MINUTE_MS = 60_000
_CHALLENGE_BONUS = {"5pt": 5, "10pt": 10, "5pt-word": 5}


@dataclass(frozen=True, kw_only=True)
class ScrabbleOptions(Options):
    racks: str = option("hidden", "Whether others can see a rack", choices=("hidden", "open"))
    challenge: str = option(
        "void",
        "A word not in the list is refused (void); or stands unless challenged, where a wrong "
        "challenge is free (single), loses a turn (double) or gives away points (5pt, 10pt, "
        "or 5pt-word for each word challenged); or any word is taken back, free, if anyone "
        "objects (takeback)",
        choices=("void", "single", "double", "5pt", "10pt", "5pt-word", "takeback"),
    )
    draw_rule: str = option(
        "nearest",
        "In a draw for order, nearest A starts, or the latest letter leads and all are placed",
        choices=("nearest", "latest"),
    )
    exchange_minimum: int = option(7, "Tiles the bag must hold for an exchange", limits=(1, 100))
    discards: str = option(
        "after", "Exchanged tiles go back before or after the draw", choices=("after", "before")
    )
    pass_rounds: int = option(2, "Rounds of passes that end the game; 0 for none", limits=(0, 20))
    scoreless_rounds: int = option(3, "Rounds of scoreless turns that end it", limits=(1, 20))
    going_out: str = option(
        "transfer",
        "The others' racks move to the finisher, or, with two players, count double instead",
        choices=("transfer", "double"),
    )
    clock: int = option(0, "Minutes each; 0 for no clock", limits=(0, 600))
    overtime_fine: int = option(10, "Points lost for each started minute over", limits=(0, 100))
    overtime_limit: int = option(10, "Minutes over at which the game is lost", limits=(0, 600))

    @property
    def clock_ms(self) -> int | None:
        return self.clock * MINUTE_MS or None

    @property
    def overtime_ms(self) -> int:
        return self.overtime_limit * MINUTE_MS

    @property
    def challenges_by_word(self) -> bool:
        """Whether each word of a wrong challenge is paid for."""
        return self.challenge == "5pt-word"

    def challenge_bonus(self, words: int) -> int:
        """What a player gains when this many good words are challenged."""
        return _CHALLENGE_BONUS.get(self.challenge, 0) * (words if self.challenges_by_word else 1)


PRESETS = {
    "home": ScrabbleOptions(),
    "tournament": ScrabbleOptions(
        challenge="double", pass_rounds=0, going_out="double", clock=25, undo=False, hints=False
    ),
    "1985": ScrabbleOptions(
        racks="open",
        challenge="takeback",
        draw_rule="latest",
        exchange_minimum=1,
        discards="before",
        pass_rounds=0,
        scoreless_rounds=1,
    ),
}

PRESET_HELP = {
    "home": "No clock. Bad words are refused for free. Hints and undo.",
    "tournament": "25 minutes each. Bad words stand unless challenged.",
    "1985": "John Leary's rules: open racks, and the table judges words.",
}
