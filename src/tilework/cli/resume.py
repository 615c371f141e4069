"""``tilework resume``"""

from typing import Annotated

import typer

from tilework.cli.arguments import (
    LexiconOption,
    PlainOption,
    ThemeOption,
    ThreadsOption,
    TimeOption,
)


def resume(
    game_id: Annotated[
        str | None, typer.Argument(metavar="[ID]", help="From `tilework games`.")
    ] = None,
    plain: PlainOption = False,
    lexicon: LexiconOption = None,
    theme: ThemeOption = None,
    seconds: TimeOption = None,
    threads: ThreadsOption = None,
) -> None:
    """Carry on with a saved game: by default, the unfinished one last played."""
    from tilework.cli.fronts import open_table
    from tilework.store import Store
    from tilework.table import Table
    from tilework.terminal.themes import edition_for

    with Store() as store:
        table = Table.open(store, game_id, lexicon=lexicon)
        edition_for(theme, table.setup.game)  # refuses a theme that cannot show it
        table.limit_search(seconds, threads)
        open_table(store, table, plain, theme)
