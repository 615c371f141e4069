"""One game of Scribble, a typed line at a time."""

from collections.abc import Sequence

from tilework.editions.console import Console, Steps
from tilework.editions.controller import EditionController
from tilework.editions.screen import Colour
from tilework.editions.sounds import BELL, BOING, WARBLE
from tilework.editions.teletext import display
from tilework.editions.teletext.display import (
    ENTRY_ROW,
    NAME_ROW,
    REPLY_ROW,
    SCORE_ROW,
    TEXT_COLUMN,
    name_of,
    show_note,
)
from tilework.games.actions import Object
from tilework.games.outcome import Turn
from tilework.games.scribble.options import FULL_HAND
from tilework.games.scribble.view import ScribbleView
from tilework.games.view import Question

_PROMPT = "go?"


def play(console: Console, controller: EditionController) -> Steps[None]:
    """Until the game is over."""
    while not (before := controller.table.view).finished:
        seat = before.turn
        display.show_table(console.screen, before, seat)
        console.screen.write(NAME_ROW, TEXT_COLUMN, name_of(before, seat))
        if before.question:
            problem = yield from _hear_objections(console, controller, before.question)
        elif seat in before.people:
            problem = yield from _take_turn(console, controller, before)
        else:
            console.screen.write(ENTRY_ROW, TEXT_COLUMN, "thinking...")
            problem = yield from controller.think(console)
        if problem:
            show_note(console, REPLY_ROW, problem, Colour.RED)
            console.sounds.append(BOING)
            yield from display.pause(console)
        elif news := (after := controller.table.view).history[len(before.history) :]:
            yield from _show_outcome(console, after, seat, news)


def _take_turn(
    console: Console, controller: EditionController, view: ScribbleView
) -> Steps[str | None]:
    seat = view.turn
    console.sounds.append(BELL)
    console.speech.append(
        f"{view.name(seat)} to go, on {view.scores[seat]}. "
        f"Hand: {' '.join(view.hands[seat]) or 'empty'}. Pool: {' '.join(view.pool)}."
    )
    display.footnote(console.screen, _advice(view))
    column = console.screen.write(ENTRY_ROW, TEXT_COLUMN, _PROMPT)
    line = yield from display.entry(console, ENTRY_ROW, column, FULL_HAND)
    return controller.act(seat, line)


def _advice(view: ScribbleView) -> str:
    if view.turns_until_stall <= 1:
        return "Without a word now, the game ends."
    if len(view.hands[view.turn]) == FULL_HAND:
        return "Full hand: -X would discard an X."
    return "" if view.shuffles_left is None else f"Shuffles left: {view.shuffles_left[view.turn]}"


def _hear_objections(
    console: Console, controller: EditionController, question: Question
) -> Steps[str | None]:
    display.tell(console, ENTRY_ROW, TEXT_COLUMN, _PROMPT + question.words[0])
    display.footnote(console.screen, "Y objects; N lets it stand.")
    if (yield from display.yes_or_no(console, REPLY_ROW, TEXT_COLUMN, "Any objection?")):
        return controller.act(question.waiting[0], Object())
    return controller.accept(question.waiting)


def _show_outcome(
    console: Console, view: ScribbleView, seat: int, news: Sequence[Turn]
) -> Steps[None]:
    screen, last = console.screen, news[-1]
    display.show_scores(screen, view)
    if seat not in view.people:
        console.speech.append(f"{view.name(seat)}:")
        show_note(console, ENTRY_ROW, last.move, Colour.WHITE)
    if last.kind == "fine":
        row = show_note(console, ENTRY_ROW, f"Fined {-last.score}", Colour.RED)
        show_note(console, row + 1, last.text, Colour.WHITE)
        yield from display.pause(console)
        return
    if last.kind == "word":
        console.sounds.append(WARBLE)
        row = show_note(console, SCORE_ROW, f"Scores {last.score}", Colour.MAGENTA)
        if news[0].kind == "overruled":
            show_note(console, row + 1, "It is a word, so it stands.", Colour.GREEN)
        yield from display.pause(console)
        display.show_table(screen, view, seat)
    else:
        console.speech.append(f"Pool: {' '.join(view.pool)}.")
        display.show_hand(screen, view, seat)
        display.show_pool(screen, view)
    yield from display.pause(console)
