from tilework.words import list_lexicons, load_lexicon
from tilework.words.lexicon import FEWEST_PLAYABLE_WORDS, size_warning
from tilework.words.lexicon_store import LexiconListing
from tilework.words.list_notes import ListNote, list_note


def test_our_own_list_needs_no_note():
    assert list_note(load_lexicon()) is None
    assert list_note(list_lexicons()[0]) is None


def test_any_other_is_named_with_its_language():
    listing = LexiconListing("ods", 400_000, "french", "0" * 16)
    assert list_note(listing) == ListNote("Word list: ods (French, 400,000 words).", None)


def test_the_warning_begins_below_the_threshold():
    assert size_warning(FEWEST_PLAYABLE_WORDS) is None
    assert "Too few words" in size_warning(FEWEST_PLAYABLE_WORDS - 1)
