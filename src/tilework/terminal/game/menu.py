"""The menu behind Esc, and the dialogs that it leads to."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from tilework.bots import LEVEL_HELP
from tilework.games.players import LEVELS
from tilework.table import Table
from tilework.terminal.screens.dialogs import Menu
from tilework.terminal.screens.reading import ReadingDialog
from tilework.terminal.widgets.canvas import Press

if TYPE_CHECKING:
    from tilework.terminal.game.screen import GameScreen


def game_menu(screen: "GameScreen") -> Menu:
    def then_redraw(press: Press) -> None:
        press()
        screen.redraw()

    entries = [(label, key, partial(then_redraw, press)) for label, key, press in _entries(screen)]
    return Menu(screen.table.setup.game.title(), entries)


def _entries(screen: "GameScreen") -> Iterator[tuple[str, str, Press]]:
    view, questions = screen.sitting.view, screen.questions
    is_playing = bool(view.people) and not view.finished
    yield "Back to the game", "Esc", lambda: None
    if screen.is_entering and view.options.hints:
        yield "Hint", "?", screen.hints.more
    if screen.sitting.has_word_tools:
        yield "Look up, allow or ban a word", "/", screen.look_up
        yield "Two-letter words", "", partial(screen.look_up, "??")
    if is_playing and view.options.undo:
        yield "Undo", "Ctrl-Z", questions.undo
    if not view.finished:
        yield (
            "Carry on" if screen.sitting.snapshot.paused else "Pause",
            "Ctrl-P",
            screen.toggle_pause,
        )
    yield "How to play", "F1", screen.show_help
    yield "This table's rules", "", lambda: screen.app.push_screen(_rules(screen.table))
    if is_playing:
        choose = partial(_choose_successor, screen)
        hand_over = partial(questions.which, "Whose seat?", view.people, choose)
        yield "Hand a seat to a computer", "", hand_over
        yield "Resign", "", partial(questions.resign, choose)
    yield "Home", "It is saved", screen.app.go_home
    yield "Quit", "Ctrl-C", screen.app.exit


def _choose_successor(screen: "GameScreen", seat: int) -> None:
    def hand_over(level: str) -> None:
        screen.safely(partial(screen.table.hand_over, seat, level))
        screen.redraw()

    view = screen.sitting.view
    entries = [
        (level.title(), LEVEL_HELP[view.game][level], partial(hand_over, level)) for level in LEVELS
    ]
    text = f"Which computer is to play the rest of the game for {view.name(seat)}?"
    screen.app.push_screen(Menu("Hand over a seat", entries, text, narrow=False))


def _rules(table: Table) -> ReadingDialog:
    setup, options = table.setup, table.setup.options
    rows = [f"{setup.preset.title()} rules, with the word list {setup.lexicon.name}.", ""]
    for name, option in options.catalogue().items():
        label = name.replace("_", " ").capitalize()
        rows += [f"# {label}: {options.text(name)}", f"{option.help}."]
    return ReadingDialog("This table's rules", {"Rules": lambda: "\n".join(rows)})
