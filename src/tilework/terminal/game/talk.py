"""The lines under the board: a question or the move being entered, then a notice, hint or news."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.style import Style

from tilework.games.outcome import Turn
from tilework.terminal.game.panels import meaning, sentence
from tilework.terminal.game.prompt import draw_prompt
from tilework.terminal.widgets.canvas import PLAIN, Line, paragraph, text_of
from tilework.words import ENGLISH

if TYPE_CHECKING:
    from tilework.terminal.game.screen import GameScreen


class Talk:
    """What it is given to `say` stays until the next key or move."""

    def __init__(self, screen: "GameScreen") -> None:
        self._screen = screen
        self._sitting = screen.sitting
        self._notice: tuple[str, Style] | None = None

    def say(self, text: str) -> None:
        self._notice = text, PLAIN

    def show_error(self, text: str) -> None:
        self._notice = text, self._screen.palette.bad

    def hush(self) -> None:
        self._notice = None

    def explain(self, turn: Turn) -> None:
        """How a move's score is made up, and what its word means."""
        meanings = map(meaning, turn.words[:1] if self._has_meanings else ())
        self.say("\n".join([sentence(turn, with_working=True), *meanings]))

    def define(self, words: Sequence[str]) -> None:
        if self._has_meanings:
            self.say("\n".join(map(meaning, words)))
        elif self._sitting.has_word_tools:
            self.say("There are meanings for English words only.")
        else:
            self.say("These rules keep the dictionary shut until the game is over.")

    def lines(self, width: int, rows: int) -> list[Line]:
        screen, fault = self._screen, self._sitting.snapshot.fault
        notice = self._notice or (fault and (fault, screen.palette.bad))
        if prompt := screen.questions.current():
            lines = draw_prompt(prompt, width, rows - bool(notice), screen.palette)
        else:
            lines = screen.entry.lines(width)[: rows - 1] or self._waiting(width)
        if notice:
            text, style = notice
            if text in text_of(lines):
                text, style = self._refusal(text), PLAIN
            return lines + paragraph(text, width, style, rows - len(lines))
        if screen.hints.text and not prompt:
            return lines + paragraph(
                screen.hints.text, width, screen.palette.hint, rows - len(lines)
            )
        return lines + self._news(width, rows - len(lines))

    @property
    def _has_meanings(self) -> bool:
        return self._sitting.has_word_tools and self._screen.table.lexicon.tiles == ENGLISH

    def _refusal(self, fault: str) -> str:
        """The answer to Enter on a move whose fault is already on show."""
        word = self._screen.entry.word_in_mind()
        is_unlisted = "word list" in fault and word not in self._screen.table.lexicon
        if word and self._sitting.has_word_tools and is_unlisted:
            return f"Nothing was played. Press / to look {word} up, or to allow it."
        return "Nothing was played."

    def _waiting(self, width: int) -> list[Line]:
        view, palette = self._sitting.view, self._screen.palette
        if self._sitting.is_my_turn:
            return paragraph(self._screen.entry.guidance(), width, palette.accent, most=2)
        return paragraph(f"{view.name(view.turn)} is thinking…", width, palette.muted)

    def _news(self, width: int, rows: int) -> list[Line]:
        ending = self._sitting.view.ending  # its sentence is on show already
        news = [turn for turn in self._sitting.news if not ending or turn.text != ending.text]
        words = [turn.words[0] for turn in news if turn.words]
        # A meaning, or the lack of one, would tell whether to dispute a word.
        is_settled = not self._sitting.view.question and all(t.kind != "withdrawn" for t in news)
        word = words[-1] if words and is_settled and self._has_meanings else ""
        room = max(rows - bool(word), min(rows, 1))
        told = list(news[-2 * len(self._sitting.view.players) :])
        while len(told) > 1 and len(paragraph(_story(told), width)) > room:
            del told[next((at for at, turn in enumerate(told[:-1]) if not turn.words), 0)]
        lines = paragraph(_story(told), width, PLAIN, room)
        palette = self._screen.palette
        return lines + paragraph(word and meaning(word), width, palette.muted, rows - len(lines))


def _story(turns: Sequence[Turn]) -> str:
    """The board shows where a play's score came from; nothing else shows a Scribble word's."""
    return " ".join(sentence(turn, with_working=not turn.squares) for turn in turns)
