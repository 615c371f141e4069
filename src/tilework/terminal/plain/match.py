"""Before and between games in plain mode: choosing one, the scoreboard and the rematch."""

from collections.abc import Callable

from tilework.errors import BadInput
from tilework.games.catalogue import GAMES
from tilework.store import Store
from tilework.table import Table
from tilework.terminal.plain.game import PlainGame
from tilework.terminal.plain.prompts import QuitRequested, ask, choose, read_line
from tilework.words import Lexicon, current_edition

_SERVES_PHONES = {"game night": True, "browser": False}


def choose_game(
    store: Store, lexicon: Lexicon | None, start_server: Callable[[bool], object]
) -> Table | None:
    """The home screen, in lines. None if the input ends first, or the browser is chosen."""
    choices = [*GAMES, *(["continue"] if store.to_continue() else []), *_SERVES_PHONES]
    print("Tilework. For other commands, run: tilework --help")
    print("Game night makes phones the racks. To play in the browser here, type browser.")
    try:
        while (choice := choose("", choices)) in _SERVES_PHONES:
            try:
                start_server(_SERVES_PHONES[choice])
                return None
            except BadInput as error:
                print(error)
        if choice == "continue":
            return Table.open(store, store.summary().id, lexicon=lexicon)
        return _ask_players(lambda names: Table.new(choice, names, lexicon=lexicon, store=store))
    except QuitRequested:
        return None


def play_match(store: Store, table: Table) -> None:
    try:
        while True:
            PlainGame(table).play()
            if len((scoreboard := table.scoreboard()).rows) > 1:
                print(f"\n{scoreboard}")
            print(f"To see what was missed: tilework review {table.id}")
            if all(player.is_computer for player in table.setup.players) or not ask("Play again?"):
                store.end_match(str(table.id))
                return
            table = _next_game(store, table)
    except (QuitRequested, KeyboardInterrupt):
        if not table.finished:
            if table.setup.options.clock_ms:
                table.pause()
            print(f"Saved. To carry on: tilework resume {table.id}")


def _next_game(store: Store, table: Table) -> Table:
    if ask("Same players?"):
        return table.rematch(same_order=len(table.setup.players) == 1 or ask("Same order?"))
    store.end_match(str(table.id))
    setup = table.setup
    return _ask_players(
        lambda names: Table.new(
            setup.game,
            names,
            rules=setup.preset,
            options=setup.options.texts(),
            lexicon=current_edition(table.lexicon),
            store=store,
        )
    )


def _ask_players(deal: Callable[[list[str]], Table]) -> Table:
    while True:
        names = read_line("Who is playing? For example Ann,Bob,bot:casual:")
        try:
            return deal(names.split(","))
        except BadInput as error:
            print(error)
