import pytest

from tests.bots.scribble.games import make_bot, play, position
from tilework.analysis.effort import Effort
from tilework.analysis.scribble import Analysis, Vocabulary, shortfall
from tilework.games.scribble import Shuffle, Take, Word
from tilework.words import EVERYDAY_TIER, load_lexicon

# The opponent wins by taking the H for JELLYFISH. We prefer the G, but are a turn behind.
THREAT = {"hands": "RETAININ JELLYFIS", "pool": "HGVVVVV", "scores": (100, 125), "shuffles": 0}


def analysed(*arguments, tier=None, effort=None, **details):
    lexicon = load_lexicon()
    return Analysis(position(lexicon, *arguments, **details), Vocabulary(lexicon, tier), effort)


def test_moves_are_best_first_and_say_what_they_head_for():
    moves = analysed(**THREAT | {"scores": (125, 125)}).moves

    assert (moves[0].action, moves[0].aim, moves[0].turns) == (Take("G"), "RETAINING", 2)
    assert [move.win for move in moves] == sorted((move.win for move in moves), reverse=True)


@pytest.mark.parametrize(
    ("action", "score"), [(Word("at"), -14), (Word("NNRT"), 8), (Take("V"), 0)], ids=str
)
def test_any_action_can_be_judged_however_poor(action, score):
    analysis = analysed(**THREAT)

    assert analysis.judged(action).score == score
    assert analysis.is_miss(action)


def test_everyday_words_are_kept_to_and_a_solo_game_has_no_chances():
    moves = analysed("RETAINS", "HGVCOLP", tier=EVERYDAY_TIER).moves

    assert all(move.win is None and move.margin is None for move in moves)
    assert max(load_lexicon().tier(move.aim) for move in moves if move.aim) <= EVERYDAY_TIER


def test_a_word_that_needs_many_letters_to_turn_up_is_not_named():
    assert {move.aim for move in analysed("B RETAINS", "VVVVVVJ", shuffles=0).moves} == {""}


@pytest.mark.parametrize(
    ("details", "action", "chance"),
    [
        ({"scores": (125, 125)}, Take("G"), 1),  # RETAINING comes before JELLYFISH
        ({}, Take("G"), 0),  # but now it is not enough
        ({"hands": "RETAININ JELLYFISH", "scores": (125, 125)}, Take("G"), 0),
        ({"idle": 99, "scores": (50, 10)}, Take("V"), 1),
        ({"idle": 98, "scores": (10, 50)}, Take("V"), 0),
        ({"idle": 99, "scores": (10, 10)}, Take("V"), 0.5),
    ],
)
def test_a_result_that_is_settled_is_not_estimated(details, action, chance):
    assert analysed(**THREAT | details).judged(action).win == chance


@pytest.mark.parametrize("seats", range(2, 7))
def test_equal_hands_give_about_equal_chances(seats):
    best = analysed(" ".join(["RETAB"] * seats), "LONISDU").moves[0]

    assert 1 / seats < best.win < 1 / seats + 0.17


def test_a_chance_has_the_models_error_bar_though_nothing_was_sampled():
    best = analysed("RETAB CLOUD", "LONISDU").moves[0]

    assert best.win_error == 0
    assert 0.03 < best.margin < 0.25


def test_more_pools_narrow_only_the_sampling_part_of_an_error_bar():
    def loss(pools):
        analysis = analysed("RETAINS CLOUD", "LONIGDU", effort=Effort(work=pools))
        return shortfall(analysis.judged(Shuffle()), analysis.moves[0]).win

    few, many = loss(5), loss(60)

    assert 0 < many.reducible < few.reducible / 2
    assert many.margin - many.reducible == pytest.approx(few.margin - few.reducible, rel=0.1)


def test_a_move_has_the_same_figures_whether_or_not_it_was_a_candidate():
    lexicon = load_lexicon()
    compared = set()
    for view, action in play([make_bot("club", lexicon)] * 2, lexicon, 2, target=120):
        if action:
            whole = Analysis(view, Vocabulary(lexicon))
            hurried = Analysis(view, Vocabulary(lexicon), Effort(seconds=0))
            assert len(hurried.moves) == 1
            assert [hurried.judged(move.action) for move in whole.moves] == whole.moves
            compared |= {move.action.kind for move in whole.moves}
    assert compared >= {"take", "shuffle", "word"}
