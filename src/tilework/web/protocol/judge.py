"""The word judge's messages. No answer says which word failed."""

from typing_extensions import TypedDict

from tilework.analysis.word_judge import Ruling
from tilework.web.protocol.parsing import StrictModel, Text


class JudgeWords(StrictModel):
    text: Text
    lexicon: Text | None = None


class JudgeJson(TypedDict):
    """The word lists to choose from, with the default first."""

    lexicons: list[str]


class RulingJson(TypedDict):
    words: tuple[str, ...]
    valid: bool
    headline: str
    text: str


def ruling_json(ruling: Ruling) -> RulingJson:
    return {
        "words": ruling.words,
        "valid": ruling.is_valid,
        "headline": ruling.headline,
        "text": ruling.text,
    }
