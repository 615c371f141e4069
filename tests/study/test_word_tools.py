from collections import Counter
from fnmatch import fnmatchcase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilework.errors import BadInput
from tilework.study.word_tools import anagrams, look_up, matches
from tilework.words import Lexicon, load_lexicon, tile_set

SMALL = Lexicon.from_words(["AT", "ACT", "CAT", "COT", "CATS", "SCAT", "TACT", "TOAST", "ATTACT"])
SPANISH = Lexicon.from_words(["HIPO", "CHIPO", "OCHO", "CHOCHO", "AÑO"], tiles=tile_set("spanish"))


def words(found):
    return [item.word for item in found]


def test_a_word_is_checked_defined_and_hooked():
    report = look_up(" cat ", SMALL)
    assert (report.word, report.valid, report.house) == ("CAT", True, None)
    assert (report.front_hooks, report.back_hooks) == (("S",), ("S",))
    assert "purrs" in str(report.definition)


@pytest.mark.parametrize("text", ["dog", "c?t", "12", "[", "x" * 40])
def test_anything_else_is_simply_not_valid(text):
    report = look_up(text, SMALL)
    assert (report.valid, report.definition) == (False, None)


def test_house_words_count_everywhere():
    lexicon = SMALL.with_house_words(["TAC", "ACT"], ["CAT"])
    assert (look_up("cat", lexicon).valid, look_up("cat", lexicon).house) == (False, "banned")
    assert (look_up("tac", lexicon).valid, look_up("tac", lexicon).house) == (True, "allowed")
    assert look_up("at", lexicon).front_hooks == ()
    assert words(anagrams("cat", lexicon)) == ["ACT", "TAC"]
    assert words(matches("?A?", lexicon)) == ["TAC"]


def test_anagrams_in_the_real_list():
    assert {"NASTIER", "RETAINS", "RETINAS"} <= set(words(anagrams("aeinrst", load_lexicon())))


@pytest.mark.parametrize("blank", "?._*")
def test_a_blank_is_shown_in_lower_case(blank):
    assert ["".join(f.tiles) for f in anagrams(f"cat{blank}", SMALL)] == ["CATs", "sCAT", "TACt"]


@given(st.text("ACOST?", min_size=2, max_size=7))
def test_shorter_anagrams_agree_with_counting(rack):
    fit = [word for word in SMALL if (Counter(word) - Counter(rack)).total() <= rack.count("?")]
    fit = sorted((word for word in fit if len(word) <= len(rack)), key=lambda w: (-len(w), w))
    assert words(anagrams(rack, SMALL, shorter=True)) == fit


@given(st.text("ACT?*", min_size=1, max_size=8))
def test_patterns_agree_with_fnmatch(pattern):
    assert words(matches(pattern, SMALL)) == [w for w in SMALL if fnmatchcase(w, pattern)]


def test_a_tile_of_several_letters_is_one_tile():
    assert words(matches("O?O", SPANISH)) == ["OCHO"]
    assert [found.tiles for found in anagrams("oo?", SPANISH)] == [("O", "ch", "O")]
    assert look_up("ocho", SPANISH).front_hooks == ("CH",)
    assert look_up("hipo", SPANISH).front_hooks == ()


def test_other_languages_fold_accents_and_get_no_english_meanings():
    assert look_up("áño", SPANISH).valid
    assert look_up("chat", Lexicon.from_words(["CHAT"], tiles=tile_set("fr"))).definition is None


@pytest.mark.parametrize(
    ("letters", "cause"),
    [("", "nothing"), ("a", "2 to 15"), ("a" * 16, "2 to 15"), ("ca1", '"1"'), ("a" * 999, "long")],
)
def test_bad_letters_are_refused(letters, cause):
    with pytest.raises(BadInput, match=cause):
        anagrams(letters, SMALL)


def test_offensive_hooks_can_be_hidden():
    lexicon = load_lexicon()
    assert "R" in look_up("ape", lexicon).front_hooks
    hidden = look_up("ape", lexicon, hide_offensive=True).front_hooks
    assert ("R" in hidden, "T" in hidden) == (False, True)
