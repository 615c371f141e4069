"""The bit-set index, against plain counting."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.bots.scribble.games import position
from tilework.analysis.scribble.evaluation import SeatEvaluator
from tilework.analysis.scribble.index import WordCounters, members
from tilework.analysis.scribble.letters import HandBits, with_letters
from tilework.analysis.scribble.model import Skill, Vocabulary, player_model
from tilework.games.scribble.options import PRESETS
from tilework.games.scribble.scoring import spell
from tilework.words import Lexicon, load_lexicon


@given(st.lists(st.integers(0, 40), max_size=30), st.integers(-1, 70), st.integers(1, 5))
def test_bit_sliced_counters_count_as_integers_do(counts, threshold, number):
    counters, everything = WordCounters(), (1 << len(counts)) - 1
    for word, count in enumerate(counts):
        counters.add(1 << word, count)

    reaching = {word for word, count in enumerate(counts) if count >= threshold}
    assert set(members(counters.at_least(threshold, everything))) == reaching
    highest = sorted(counts[word] for word in counters.highest(number, everything))
    assert highest == sorted(counts)[-number:]


def test_a_hand_keeps_count_of_repeated_letters():
    hand = HandBits.of("EEE*T")

    assert hand.minus("E") == HandBits.of("TEE*")
    assert hand.minus("*").plus("T") == HandBits.of("EEETT")
    assert hand.spending(with_letters(0, "TEA")) == HandBits.of("EE")


@pytest.mark.parametrize("rules", PRESETS)
def test_the_best_word_of_each_length_is_found_and_scored_as_the_rules_do(rules):
    lexicon, random, options = load_lexicon(), Random(1), PRESETS[rules]
    words = [lexicon.tiles.join(word) for word in _every_nth(lexicon, 60)]
    few = Lexicon.from_words(words)
    compared = 0
    for _ in range(12):
        hand = "".join(random.choices(options.supply, k=random.randint(5, 10))) + "*"
        view = position(few, hand, "ABCDEFG", rules=rules)
        best = {}
        for word in words:
            if (Counter(word) - Counter(hand)).total() <= hand.count("*"):
                score = spell(hand, word, options).score
                best[len(word)] = max(score, best.get(len(word), 0))

        evaluator = SeatEvaluator.at(view, 0, player_model(view, Vocabulary(few), Skill()))

        found = {}
        for choice in evaluator.words:
            word = choice.action.word
            assert choice.score == spell(hand, word, options).score
            found[len(word)] = max(choice.score, found.get(len(word), 0))
        assert found == {length: score for length, score in best.items() if score > 0}
        compared += len(found)
    assert compared > 10


def _every_nth(lexicon, step):
    for length in range(2, 10):
        for codes in list(lexicon.encoded(length))[:: step if length > 4 else 6]:
            yield [lexicon.tiles.faces[code] for code in codes]
