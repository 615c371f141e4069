"""One game of Scribble, a typed line at a time."""

from collections.abc import Mapping, Sequence
from functools import partial

from tilework.editions.console import Steps
from tilework.editions.controller import EditionController
from tilework.editions.screen import Colour
from tilework.editions.sounds import BELL, BOING, WARBLE
from tilework.editions.teletext import boxes
from tilework.editions.teletext.boxes import ENTRY_ROW, REPLY_ROW, TEXT_COLUMN, show_note
from tilework.editions.teletext.console import TeletextConsole
from tilework.errors import TileworkError
from tilework.games.actions import Accept
from tilework.games.outcome import Turn
from tilework.games.scribble.options import FULL_HAND
from tilework.games.scribble.view import ScribbleView

_PROMPT = "go?"


def play(console: TeletextConsole, controller: EditionController[ScribbleView]) -> Steps[None]:
    """Until the game is over."""
    session = controller.session
    while (status := session.status).pending != "ending":
        before, seat = status.view, status.view.turn
        boxes.show_all(console, before, seat)
        console.screen.write(boxes.NAME_ROW, TEXT_COLUMN, boxes.name_of(before, seat))
        try:
            if status.is_my_turn:
                session.act((yield from _ask_for_move(console, before)))
            elif status.pending != "word":
                console.screen.write(ENTRY_ROW, TEXT_COLUMN, "thinking...")
                yield from controller.play_computer()
            elif (yield from _ask_for_objection(console, before)):
                yield from controller.dispute(partial(_ask_who, console, before))
            else:
                session.act(Accept())
        except TileworkError as error:
            show_note(console, REPLY_ROW, str(error), Colour.RED)
            console.sounds.append(BOING)
            yield from console.pause()
        else:
            if new_turns := session.status.view.history[len(before.history) :]:
                yield from _show_outcome(console, session.status.view, seat, new_turns)


def _ask_for_move(console: TeletextConsole, view: ScribbleView) -> Steps[str]:
    console.sounds.append(BELL)
    console.speech.append(
        f"{view.name(view.turn)} to go, on {view.scores[view.turn]}. "
        f"Hand: {' '.join(view.hand) or 'empty'}. Pool: {' '.join(view.pool)}."
    )
    console.footnote(_advice(view))
    column = console.screen.write(ENTRY_ROW, TEXT_COLUMN, _PROMPT)
    return (yield from console.input(ENTRY_ROW, column, FULL_HAND))


def _advice(view: ScribbleView) -> str:
    if view.turns_until_stall <= 1:
        return "Without a word now, the game ends."
    if len(view.hand) == FULL_HAND:
        return "Full hand: -X would discard an X."
    return "" if view.shuffles_left is None else f"Shuffles left: {view.shuffles_left[view.turn]}"


def _ask_for_objection(console: TeletextConsole, view: ScribbleView) -> Steps[bool]:
    assert view.question is not None
    console.print(ENTRY_ROW, TEXT_COLUMN, _PROMPT + view.question.words[0])
    console.footnote("Y objects; N lets it stand.")
    return (yield from console.confirm(REPLY_ROW, TEXT_COLUMN, "Any objection?"))


def _ask_who(console: TeletextConsole, view: ScribbleView, seats: Mapping[str, int]) -> Steps[str]:
    top = min(REPLY_ROW, boxes.INPUT_ROWS[-1] - len(seats))
    show_note(console, top, "Who objects?", Colour.GREEN)
    for row, (key, seat) in enumerate(seats.items(), top + 1):
        console.print(row, TEXT_COLUMN, f"{key} {boxes.name_of(view, seat)}")
    console.footnote("Press your number; N goes back.")
    key = yield from console.read_key("".join(seats) + "n")
    boxes.clear_input(console.screen, top)
    return key


def _show_outcome(
    console: TeletextConsole, view: ScribbleView, seat: int, new_turns: Sequence[Turn]
) -> Steps[None]:
    screen, last = console.screen, new_turns[-1]
    boxes.show_scores(screen, view)
    if seat not in view.people:
        console.speech.append(f"{view.name(seat)}:")
        show_note(console, ENTRY_ROW, last.move, Colour.WHITE)
    if last.kind == "fine":
        row = show_note(console, ENTRY_ROW, f"Fined {-last.score}", Colour.RED)
        show_note(console, row + 1, last.message.with_fields(brief=True).text, Colour.WHITE)
        yield from console.pause()
        return
    if last.kind == "word":
        console.sounds.append(WARBLE)
        row = show_note(console, boxes.SCORE_ROW, f"Scores {last.score}", Colour.MAGENTA)
        if new_turns[0].kind == "overruled":
            show_note(console, row + 1, "It is a word, so it stands.", Colour.GREEN)
        yield from console.pause()
        boxes.show_all(console, view, seat)
    else:
        console.speech.append(f"Pool: {' '.join(view.pool)}.")
        boxes.show_hand(screen, view, seat)
        boxes.show_pool(screen, view)
    yield from console.pause()
