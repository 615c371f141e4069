"""Refusing words, in the same terms in every game."""

from collections.abc import Iterable

from tilework.errors import Refused
from tilework.games.options import Options
from tilework.messages import ErrorCode
from tilework.words import Lexicon


def unlisted(words: Iterable[str], lexicon: Lexicon) -> tuple[str, ...]:
    return tuple([word for word in dict.fromkeys(words) if word not in lexicon])


def check_listed(words: Iterable[str], lexicon: Lexicon) -> None:
    if missing := unlisted(words, lexicon):
        if lexicon.banned.issuperset(missing):
            raise Refused(ErrorCode.BANNED_WORD, words=missing)
        raise Refused(ErrorCode.NOT_IN_WORD_LIST, words=missing)


def check_not_offensive(words: Iterable[str], lexicon: Lexicon, options: Options) -> None:
    if not barred_as_offensive(lexicon, options).isdisjoint(words):
        raise Refused(ErrorCode.OFFENSIVE_WORD)


def barred_as_offensive(lexicon: Lexicon, options: Options) -> frozenset[str]:
    return lexicon.offensive if options.offensive == "ban" else frozenset()
