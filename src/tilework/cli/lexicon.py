"""``tilework lexicon``"""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tilework.cli.arguments import JsonOption
from tilework.cli.output import print_json, print_table, print_wrapped, working
from tilework.text import listed

if TYPE_CHECKING:
    from tilework.words.importing.reader import ImportReport

app = typer.Typer(help="Import word lists, and allow or ban house words.", rich_markup_mode=None)

WordsArgument = Annotated[list[str], typer.Argument(metavar="WORD...")]


@app.callback(invoke_without_command=True)
def list_by_default(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        show_lists()


@app.command("import")
def import_list(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="Text, CSV, JSON or KWG, gzipped or not.")
    ],
    name: Annotated[
        str | None,
        typer.Option("--name", metavar="NAME", help="For --lexicon; by default, the file's."),
    ] = None,
    tiles: Annotated[
        str,
        typer.Option(
            metavar="LANGUAGE",
            help="english, catalan, dutch, french, german, italian, polish or spanish.",
        ),
    ] = "english",
    column: Annotated[
        str | None, typer.Option(metavar="HEADING|NUMBER", help="Where a table has its words.")
    ] = None,
    keep_capitals: Annotated[
        bool, typer.Option("--keep-capitals", help="Keep entries that look like names.")
    ] = False,
) -> None:
    """Keep a word list under a name, and report what was left out."""
    from tilework.words import import_lexicon, list_lexicons

    before = {listing.name.lower(): listing.checksum for listing in list_lexicons()}
    with working("Reading the list"):
        imported = import_lexicon(file, name, tiles, column=column, keep_capitals=keep_capitals)
    _print_report(imported)
    lexicon = imported.lexicon
    if before.get(lexicon.name.lower(), lexicon.checksum) != lexicon.checksum:
        print("It replaces the list of that name; saved games keep the words they began with.")
    print(f"Play with it: tilework play scrabble --lexicon {lexicon.name}")


@app.command("list")
def show_lists(as_json: JsonOption = False) -> None:
    """Show the word lists and the house words."""
    from tilework.words import house_words, list_lexicons

    if as_json:
        for listing in list_lexicons():
            print_json(asdict(listing))
        return
    rows = [(one.name, one.words, one.tiles, one.checksum) for one in list_lexicons()]
    print_table([("Name", "Words", "Tiles", "Checksum"), *rows])
    for label, words in zip(("Allowed", "Banned"), house_words(), strict=True):
        if words:
            print(f"\n{label} as house words")
            print_wrapped(" ".join(sorted(words)))


@app.command()
def allow(words: WordsArgument) -> None:
    """Accept these words in every game from now on."""
    from tilework.words import house

    print(f"Allowed {listed(house.allow(words))}.")


@app.command()
def ban(words: WordsArgument) -> None:
    """Refuse these words in every game from now on."""
    from tilework.words import house

    print(f"Banned {listed(house.ban(words))}.")


@app.command()
def forget(words: WordsArgument) -> None:
    """Leave these words to the word list again."""
    from tilework.words import house

    print(f"The word list now decides {listed(house.forget(words))}.")


def _print_report(imported: "ImportReport") -> None:
    from tilework.words.importing.reader import DropReason

    lexicon = imported.lexicon
    print(f"Imported {lexicon.name}: {lexicon.tiles.name} tiles, checksum {lexicon.checksum}")
    print(f"Kept {len(lexicon):,} word{'s' * (len(lexicon) != 1)}")
    if imported.folded:
        print_wrapped(f"{imported.folded:,} lost an accent or ligature that has no tile")
    for reason, dropped in imported.dropped.items():
        print(f"Dropped {dropped.count:,}: {reason}")
        if dropped.examples:
            more = ", ..." if dropped.count > len(dropped.examples) else ""
            print_wrapped(", ".join(map(str, dropped.examples)) + more)
        if reason is DropReason.NAME:
            print_wrapped("--keep-capitals keeps them")
