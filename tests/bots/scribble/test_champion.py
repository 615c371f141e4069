from itertools import count
from threading import Event

from tests.bots.scribble.games import make_bot, play, position
from tilework.analysis.scribble import judge
from tilework.bots import Budget
from tilework.games.scribble import Shuffle, Take

# The opponent wins by taking the H for JELLYFISH. We prefer the G, but are a turn behind.
THREAT = {"hands": "RETAININ JELLYFIS", "pool": "HGVVVVV", "scores": (100, 125), "shuffles": 0}


def choose(level, lexicon, view, **budget):
    return make_bot(level, lexicon).choose(view, Budget(**{"seconds": 600, **budget}))


def test_it_takes_the_letter_that_an_opponent_needs_to_win(lexicon):
    view = position(lexicon, **THREAT)

    assert choose("expert", lexicon, view) == Take("G")
    assert choose("champion", lexicon, view) == Take("H")


def test_it_blocks_an_opponent_who_does_not_move_next(lexicon):
    view = position(lexicon, "RETAININ - JELLYFIS", "HGVVVVV", (100, 0, 125), shuffles=0)

    assert choose("champion", lexicon, view) == Take("H")


def test_it_does_not_block_when_it_will_finish_first(lexicon):
    view = position(lexicon, **THREAT | {"scores": (125, 125)})

    assert choose("champion", lexicon, view) == Take("G")


def test_it_shuffles_when_one_take_would_not_stop_an_opponent(lexicon):
    view = position(lexicon, **THREAT | {"pool": "HGHVVVV", "shuffles": 1})

    assert choose("champion", lexicon, view) == Shuffle()


def test_once_stopped_it_answers_without_searching(lexicon):
    stop = Event()
    stop.set()

    assert choose("champion", lexicon, position(lexicon, **THREAT), stop=stop) == Take("G")


def test_it_searches_no_further_once_its_time_is_up(lexicon, monkeypatch):
    view = position(lexicon, **THREAT)
    ticks = count()
    monkeypatch.setattr(judge, "monotonic", lambda: next(ticks))

    assert choose("champion", lexicon, view, seconds=0.5) == Take("G")
    assert choose("champion", lexicon, view, seconds=100) == Take("H")


def test_the_search_signature(lexicon):
    """A change that moves this needs fresh figures from benchmarks/scribble_levels.py."""
    *_, (view, _) = play([make_bot("champion", lexicon), make_bot("expert", lexicon)], lexicon, 1)

    words = [turn.move for turn in view.history if turn.kind == "word"]
    assert (view.turns, words) == (39, ["TACHOMETER", "AMYOTROPHY", "FOOTBRIDGE", "RE"])
