"""The host's word lists, and the outcome of importing one."""

from typing_extensions import TypedDict

from tilework.words.importing.options import Choice
from tilework.words.importing.report import ReportLine
from tilework.words.lexicon_store import LexiconListing


class WordListsJson(TypedDict):
    """`usual` is None if that list is damaged. `given`, from `serve --lexicon`, outranks it."""

    lists: list[LexiconListing]
    usual: str | None
    given: str | None
    languages: list[str]
    largest_file: int


class ImportedJson(TypedDict):
    name: str
    report: list[ReportLine]


class ImportRefusedJson(TypedDict):
    """With `choices`, sending the file again with one of them settles it."""

    refusal: str
    choices: list[Choice]
