from tests.tables import scrabble
from tilework.analysis.scrabble import PLAY, Analyser
from tilework.analysis.scrabble.teaching import teaching_analyser, word_notes
from tilework.words import EVERYDAY_TIER, load_lexicon


def words_of(analyser):
    plays = (move for move in analyser.ranked() if move.kind == PLAY)
    return {word for move in plays for word in analyser.words(move)}


def test_gentle_teaching_adds_the_two_letter_words_and_no_others():
    view, lexicon = scrabble("QIZAEOX", "", plays=["8G AIM"]).seat(0).view, load_lexicon()
    taught = words_of(teaching_analyser(view, lexicon, gentle=True))
    rare = {word for word in taught if lexicon.tier(word) > EVERYDAY_TIER}
    assert {"QI", "ZA", "XI"} <= rare
    assert {len(word) for word in rare} == {2}
    assert "QI" not in words_of(Analyser(view, lexicon, EVERYDAY_TIER))
    assert taught < words_of(teaching_analyser(view, lexicon, gentle=False))


def test_the_note_explains_only_the_uncommon_two_letter_words():
    seat = scrabble("QIZAEOX", "", plays=["8G CAT"]).seat(0)
    analyser = teaching_analyser(seat.view, load_lexicon(), gentle=True)

    def note(move):
        return word_notes(analyser, analyser.move_of(seat.parse(move)))

    assert note("9H XI") == "XI: (noun) the fourteenth letter of the Greek alphabet. " + (
        "TI: (noun) the seventh note of a musical scale."
    )
    assert note("I8 TO") == note("-Q") == ""
