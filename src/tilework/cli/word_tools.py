"""``tilework word``, ``judge`` and ``anagram``"""

from itertools import groupby
from typing import TYPE_CHECKING, Annotated

import typer

from tilework.cli.arguments import JsonOption, LexiconOption
from tilework.cli.output import print_json, print_wrapped
from tilework.errors import BadInput
from tilework.text import clean, counted

if TYPE_CHECKING:
    from tilework.study.word_tools import WordReport

NOT_A_WORD = 1


def word(
    words: Annotated[list[str], typer.Argument(metavar="WORD...")],
    lexicon: LexiconOption = None,
    as_json: JsonOption = False,
) -> None:
    """Check and define words, and show their hooks. Exits with 1 if any is not valid."""
    from tilework.study.word_tools import look_up
    from tilework.words import house_words, load_lexicon

    chosen = load_lexicon(lexicon).with_house_words(*house_words())
    reports = [look_up(text, chosen) for text in words]
    for report in reports:
        if as_json:
            _print_report_json(report)
        else:
            _print_report(report, chosen.name)
    if not all(report.valid for report in reports):
        raise typer.Exit(NOT_A_WORD)


def judge(
    words: Annotated[list[str], typer.Argument(metavar="WORD...")],
    lexicon: LexiconOption = None,
    as_json: JsonOption = False,
) -> None:
    """Rule on a challenge: one verdict for all the words. Exits with 1 if the play is not valid."""
    from tilework.analysis.word_judge import rule_on
    from tilework.words import house_words, load_lexicon

    ruling = rule_on(words, load_lexicon(lexicon).with_house_words(*house_words()))
    if as_json:
        print_json({"words": ruling.words, "valid": ruling.is_valid, "lexicon": ruling.lexicon})
    else:
        print(f"{ruling.headline}. {ruling.text}")
    if not ruling.is_valid:
        raise typer.Exit(NOT_A_WORD)


def _print_report_json(report: "WordReport") -> None:
    print_json(
        {
            "word": report.word,
            "valid": report.valid,
            "definition": str(report.definition) if report.definition else None,
            "front_hooks": report.front_hooks,
            "back_hooks": report.back_hooks,
        }
    )


def _print_report(report: "WordReport", list_name: str) -> None:
    if report.house:
        print(f"{report.word} is {report.house} as a house word.")
    elif report.valid:
        print(f"{report.word} is valid.")
    else:
        print(f"{report.word} is not in the {list_name} word list.")
    for sense in report.definition.senses if report.definition else ():
        print_wrapped(str(sense), hang="  ")
    if report.valid:
        for label, hooks in (("Front", report.front_hooks), ("Back", report.back_hooks)):
            print_wrapped(f"{label} hooks: {' '.join(hooks) or 'none'}")


def anagram(
    letters: Annotated[str, typer.Argument(metavar="LETTERS", help="With ? or _ for a blank.")],
    shorter: Annotated[
        bool, typer.Option("--all", help="Also the words that use only some of the letters.")
    ] = False,
    is_pattern: Annotated[
        bool,
        typer.Option("--pattern", help="Keep the letters in order: ? is any tile and * any run."),
    ] = False,
    lexicon: LexiconOption = None,
    as_json: JsonOption = False,
) -> None:
    """Find the words that some letters make, or that fit a pattern."""
    from tilework.study.word_tools import anagrams, matches
    from tilework.words import house_words, load_lexicon

    if shorter and is_pattern:
        raise BadInput("Give either --all or --pattern, not both.")
    chosen = load_lexicon(lexicon).with_house_words(*house_words())
    found = matches(letters, chosen) if is_pattern else anagrams(letters, chosen, shorter=shorter)
    if as_json:
        print_json({"letters": clean(letters).upper(), "words": [one.word for one in found]})
        return
    for length, group in groupby(found, lambda one: len(one.tiles)):
        words = ["".join(one.tiles) for one in group]
        print(f"{counted(len(words), 'word')} of {length} tiles")
        print_wrapped(" ".join(words))
    if not found:
        print("No words." if shorter or is_pattern else "No word uses every letter; try --all.")
