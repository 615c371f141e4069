"""What a seat knows of a Scribble game, which is everything."""

from dataclasses import dataclass

from tilework.games import svg
from tilework.games.scribble.options import FULL_HAND, SHORTEST_WORD, ScribbleOptions
from tilework.games.view import View
from tilework.messages import Message, RuleCode


@dataclass(frozen=True, kw_only=True, repr=False)
class ScribbleView(View):
    """A Scribble game.

    Attributes:
        hands: each seat's letters in order of arrival; ``*`` is a joker.
        shuffles_left: for each seat, or None if there is no limit.
        idle_turns: turns since anyone made a word.
    """

    options: ScribbleOptions
    hands: tuple[tuple[str, ...], ...]
    pool: tuple[str, ...]
    shuffles_left: tuple[int, ...] | None
    idle_turns: int

    @property
    def hand(self) -> tuple[str, ...]:
        """This seat's letters; empty for a spectator."""
        return () if self.seat is None else self.hands[self.seat]

    @property
    def judge(self) -> str:
        """The judge in force. Alone there is nobody to object, so the list is used."""
        alone = len(self.players) == 1 and self.options.judge == "objection"
        return "dictionary" if alone else self.options.judge

    @property
    def word_risk(self) -> Message:
        """What a person's wrong word costs. It is the same for any word, so gives nothing away."""
        fine = self.options.fine
        has_computers, has_other_people = self.people != self.active, len(self.people) > 1
        if self.judge == "dictionary":
            return Message(RuleCode.UNLISTED_REFUSED)
        if self.judge == "players" and has_other_people:
            if has_computers:
                return Message(RuleCode.UNLISTED_OR_OBJECTION_FINED, fine=fine)
            return Message(RuleCode.OBJECTION_FINED, fine=fine)
        if has_computers:
            return Message(RuleCode.UNLISTED_FINED, fine=fine)
        if self.judge == "objection":
            return Message(RuleCode.UNLISTED_FINED_ON_OBJECTION, fine=fine)
        return Message(RuleCode.ANY_WORD_STANDS)

    @property
    def objection_effect(self) -> Message | None:
        if self.question is None:
            return None
        code = RuleCode.OBJECTION_STANDS if self.judge == "players" else RuleCode.OBJECTION_CHECKED
        return Message(code, player=self.name(self.question.seat), fine=self.options.fine)

    @property
    def rule_summary(self) -> tuple[Message, ...]:
        options = self.options
        scoring = Message(
            RuleCode.SCORING,
            shortest=SHORTEST_WORD,
            least=options.bonuses[SHORTEST_WORD],
            longest=FULL_HAND,
            most=options.bonuses[FULL_HAND],
            penalty=options.penalty,
        )
        return scoring, self.word_risk, Message(RuleCode.FIRST_TO_TARGET, target=options.target)

    @property
    def turns_until_stall(self) -> int:
        return self.options.idle_rounds * len(self.active) - self.idle_turns

    def hand_total(self, seat: int) -> int:
        return sum(self.options.letter_values[tile] for tile in self.hands[seat])

    def _rows(self) -> list[tuple[str, tuple[str, ...]]]:
        hands = ((self._caption(seat), self.hands[seat]) for seat in self.order)
        return [("  Pool:", self.pool), *hands]

    def _repr_svg_(self) -> str:
        values, rows = self.options.letter_values, self._rows()
        pieces = (
            svg.tile_row(0.2 + 2 * at, caption, ((letter, values[letter]) for letter in letters))
            for at, (caption, letters) in enumerate(rows)
        )
        return svg.document(FULL_HAND + 2, 2 * len(rows) + 0.5, pieces)

    def __str__(self) -> str:
        return "\n".join(f"{caption}  {' '.join(row)}".rstrip() for caption, row in self._rows())
