"""The batched scan, against a plain reading of what each search means."""

from collections import Counter
from fnmatch import fnmatchcase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tilework.study import word_search
from tilework.study.word_search import search
from tilework.study.word_tools import pattern_query, rack_query
from tilework.words import ENGLISH, Lexicon, load_lexicon

WORDS = st.frozensets(st.text("ABC", min_size=2, max_size=5), max_size=30)


@settings(deadline=None)
@given(
    lists=st.tuples(WORDS, WORDS, WORDS, WORDS),
    rack=st.text("ABC?", min_size=2, max_size=6),
    pattern=st.text("ABC?*", min_size=1, max_size=6),
    limit=st.none() | st.integers(0, 8),
)
def test_a_limit_keeps_the_first_words_and_the_true_total(lists, rack, pattern, limit):
    listed, allowed, banned, hidden = lists
    lexicon = Lexicon.from_words(listed).with_house_words(allowed, banned)
    words = sorted((listed | allowed) - banned - hidden)
    made = [word for word in words if (Counter(word) - Counter(rack)).total() <= rack.count("?")]
    fitting = [word for word in words if fnmatchcase(word, pattern)]
    cases = {
        rack_query(rack, ENGLISH, shorter=True): sorted(made, key=len, reverse=True),
        pattern_query(pattern, ENGLISH): sorted(fitting, key=len),
    }
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(word_search, "_TESTED_AT_ONCE", 3)
        for query, expected in cases.items():
            total, found = search(query, lexicon, limit=limit, hidden=hidden)
            assert (total, [each.word for each in found]) == (len(expected), expected[:limit])


def test_the_broadest_search_builds_only_the_words_returned(monkeypatch):
    built, lexicon = [], load_lexicon()
    monkeypatch.setattr(word_search, "Found", lambda *fields: built.append(fields))
    total, _ = search(rack_query("?" * 15, ENGLISH, shorter=True), lexicon, limit=10)
    assert (total, len(built)) == (len(lexicon), 10)
