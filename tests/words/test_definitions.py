import re

import pytest

from tilework.words import brief_meaning, credits, define, load_lexicon
from tilework.words.bundled import data_lines
from tilework.words.dictionary import Entry

PARTS = "noun verb adj adv interj prep conj pron article det abbr"


def own_entries():
    lines = [*data_lines("meanings/glosses.tsv"), *data_lines("meanings/recent.tsv")]
    return [Entry(*line.split("\t")) for line in lines]


def test_every_two_and_three_letter_word_has_a_meaning():
    short = [word for word in load_lexicon() if len(word) <= 3]
    assert len(short) > 1_300
    assert [word for word in short if not define(word)] == []


def test_our_own_meanings_are_well_formed_and_each_is_found():
    lexicon, entries = load_lexicon(), own_entries()
    assert len({(entry.word, entry.part) for entry in entries}) == len(entries)
    for word, part, gloss, label in entries:
        assert word in lexicon
        assert part in PARTS.split(), word
        assert label in ("", "minor", "coarse"), word
        assert gloss == gloss.strip() != "", word
        if gloss.startswith("="):
            assert (part, gloss[1:].upper()) in [(s.part, s.base) for s in define(word).senses]


@pytest.mark.parametrize(
    ("word", "fragments"),
    [
        ("TART", ["pie", "sharp-tasting"]),
        ("GAY", ["people of the same sex"]),
        ("PANTS", ["trousers"]),
        ("QUEEN", ["(noun) a female ruler"]),
        ("COD", ["fish"]),
        ("JOG", ["(verb) run"]),
        ("MUM", ["mother"]),
        ("BAT", ["mammal", "ball"]),
        ("RING", ["finger", "bell"]),
        ("WIFI", ["internet"]),
        ("STAMINA", ["(noun) ", "strength"]),
    ],
)
def test_the_everyday_sense_is_the_one_shown(word, fragments):
    assert [one for one in fragments if one not in brief_meaning(word)] == []


def test_a_rare_part_of_speech_is_shown_only_when_asked_for():
    assert brief_meaning("QUEEN") == "(noun) a female ruler, or the wife of a king"
    assert "pawn" in str(define("QUEEN"))
    assert "pawn" in brief_meaning("QUEENED")


@pytest.mark.parametrize("word", ["BORDELLO", "BORDELLOS", "LECHEROUSLY", "STRUMPET", "CRAP"])
def test_a_word_with_only_coarse_senses_is_defined_only_when_asked_for(word):
    assert define(word)
    assert brief_meaning(word) is None


def test_every_everyday_word_has_a_meaning_that_is_not_coarse():
    coarse = re.compile(
        r"prostitut|intercourse|\bpenis|vagina|erotic|promiscu|offensive (term|name)|derogatory"
        r"|sexual(ly)? (desire|arous|attract|activit|relation|partner)|slur\b.*(ethnic|racial)"
        r"|subnormal|retarded|slang (term )?for a woman"
    )
    lexicon = load_lexicon()
    everyday = [word for word in lexicon if len(word) <= 9 and lexicon.tier(word) <= 35]
    shown = {word: brief_meaning(word) for word in everyday if word not in lexicon.offensive}
    assert [word for word, meaning in shown.items() if not meaning or coarse.search(meaning)] == []


def test_the_credits_say_which_meanings_are_model_written():
    assert "model-written" in credits()


@pytest.mark.parametrize(
    ("word", "base", "fragment"),
    [
        ("Bowsprit", None, "(noun) a spar projecting from the bow"),
        ("or", None, "alternatives"),
        ("THE", None, "(article)"),
        ("with", None, "(prep)"),
        ("CATS", "CAT", "(noun, from CAT) a small furry pet"),
        ("HAS", "HAVE", "(verb, from HAVE)"),
        ("MICE", "MOUSE", "rodent"),
        ("HOPING", "HOPE", "want"),
        ("HOPPING", "HOP", "jump"),
        ("BOGGED", "BOG", "stuck"),
        ("PONIES", "PONY", "horse"),
        ("TALLEST", "TALL", "(adj, from TALL)"),
        ("QIS", "QI", "life force"),
        ("BANS", "BAN", "forbid"),
        ("EYES", "EYE", "(noun, from EYE)"),
        ("SADDEST", "SAD", "(adj, from SAD)"),
        ("REPACKS", "REPACK", "pack again"),
        ("PUISSANTLY", None, "in a puissant way (PUISSANT: powerful)"),
        ("BEAUTEOUS", None, "(poetic) beautiful"),
    ],
)
def test_a_word_or_its_base_is_defined(word, base, fragment):
    definition = define(word)
    assert (definition.word, definition.base) == (word.upper(), base)
    assert fragment in str(definition)


@pytest.mark.parametrize("word", ["SEED", "OFFER", "NEWS", "PASS", "BED", "HIS", "THING"])
def test_an_ending_alone_does_not_make_an_inflection(word):
    assert [sense.base for sense in define(word).senses if sense.base] == []


@pytest.mark.parametrize("text", ["", "x", "zzxq", "été", "../x", "cat\0", "a" * 10_000])
def test_anything_else_has_no_definition(text):
    assert define(text) is None


def test_definitions_are_single_tidy_lines():
    for word in list(load_lexicon())[:30_000:23]:
        if definition := define(word):
            assert all(sense.gloss[:1] not in ("", "=", '"') for sense in definition.senses), word
            assert str(definition).isprintable()
            assert not re.search(r"\( | [;)]", str(definition)), word
