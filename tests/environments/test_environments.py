"""Both games as PettingZoo environments."""

import pickle
import subprocess
import sys
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from gymnasium.spaces import unflatten
from pettingzoo.test import api_test, render_test, seed_test

from tests.study.small_lists import few_letters
from tilework import BadInput, Refused, legal_moves, rank_moves
from tilework.environments import scrabble_v0, scribble_v0
from tilework.games.scrabble import Challenge
from tilework.table.table import live_game

SETTINGS = {
    "scrabble": (scrabble_v0, {}),
    "scribble": (scribble_v0, {}),
    "challenges": (scrabble_v0, {"seats": 3, "options": {"challenge": "5pt-word"}, "draw": True}),
    "1985": (scrabble_v0, {"rules": "1985", "reward": "score", "max_moves": 30}),
    "against": (scrabble_v0, {"seats": 1, "opponents": ["expert"], "draw": True}),
    "objections": (scribble_v0, {"seats": 6, "rules": "listing", "max_moves": 60}),
    "alone": (scribble_v0, {"seats": 1, "reward": "score", "options": {"target": 20}}),
}
each_setting = pytest.mark.parametrize(("game", "settings"), SETTINGS.values(), ids=SETTINGS)
each_game = pytest.mark.parametrize(
    "game", [scrabble_v0, scribble_v0], ids=["scrabble", "scribble"]
)


def started(game, seed=1, **settings):
    env = game.raw_env(**settings)
    env.reset(seed)
    return env


def make(env, move):
    for action in env.actions_for(move):
        env.step(action)


def features(env, agent):
    return unflatten(env.features, env.observe(agent)["observation"])


def masked(env):
    return np.flatnonzero(env.observe(env.agent_selection)["action_mask"])


@each_setting
@pytest.mark.filterwarnings("error")
def test_pettingzoos_own_tests_pass_without_a_warning(game, settings):
    api_test(game.env(**settings), num_cycles=100)
    seed_test(lambda: game.env(**settings), num_cycles=20)


@each_game
def test_rendering_is_text_that_shows_no_rack(game, capsys):
    render_test(game.env)
    capsys.readouterr()
    env = started(game, render_mode="human")
    shown = capsys.readouterr().out.strip("\n")
    assert shown == started(game, render_mode="ansi").render() == str(env._table.view)
    assert "> player_0: 0" in shown


@each_setting
def test_the_masks_lead_to_every_legal_move_and_to_nothing_else(game, settings):
    env, random = started(game, **settings), Random(1)

    def moves_from_here():
        """Walks the whole tree of masks, noting each move in place of making it."""
        taken, still_open = env._taken, env._open
        for action in masked(env):
            if (steps := (*taken, env.step_names[action])) in still_open:
                yield still_open[steps]
            else:
                env.step(action)
                yield from moves_from_here()
                env._taken, env._open = taken, still_open

    for turn in range(6):
        moves = legal_moves(env.view(env.agent_selection))
        assert len(
            {tuple(env._encoding.steps(one, env.view(env.agent_selection))) for one in moves}
        ) == len(moves)
        if len(moves) < 150 or (turn == 1 and len(moves) < 600):
            assert sorted(moves_from_here(), key=repr) == sorted(moves, key=repr)
        make(env, random.choice(moves))


def test_an_observation_shows_the_play_being_made_only_to_its_player():
    env = started(scrabble_v0)
    move = rank_moves(env.view("player_0"), 1)[0].action
    first, second, *_ = move.tiles
    theirs, ours = env.observe("player_1"), features(env, "player_0")
    for action in env.actions_for(move)[:2]:
        env.step(action)
    now = features(env, "player_0")
    assert now["board"][first.row, first.column, ord(first.tile.upper()) - ord("A")] == 1
    assert np.argwhere(now["board"][..., -2]).tolist() == [[first.row, first.column]]
    assert np.argwhere(now["board"][..., -1]).tolist() == [[second.row, second.column]]
    assert now["rack"] + now["chosen"] == pytest.approx(ours["rack"])
    assert now["rack"].sum() == pytest.approx(6 / 7)
    assert np.array_equal(env.observe("player_1")["observation"], theirs["observation"])
    assert not env.observe("player_1")["action_mask"].any()
    make(env, move)
    assert features(env, "player_1")["board"][..., -3].sum() == len(move.tiles)


def test_changing_another_rack_changes_no_observation():
    env = started(scrabble_v0)
    before = [env.observe(agent)["observation"] for agent in env.agents]
    log = live_game(env._table).log
    (ours, theirs), bag = log.state.racks, log.state.bag
    log.state = replace(log.state, racks=(ours, bag[:7]), bag=tuple(sorted(bag[7:] + theirs)))
    assert np.array_equal(env.observe("player_0")["observation"], before[0])
    assert not np.array_equal(env.observe("player_1")["observation"], before[1])


def test_scribble_shows_the_hands_from_the_agents_own_and_the_word_so_far():
    env = started(scribble_v0)
    view = env.view("player_0")
    word = legal_moves(view)[-1]
    env.step(env.actions_for(word)[0])
    ours, theirs = features(env, "player_0"), features(env, "player_1")
    assert np.argwhere(ours["word"]).tolist() == [[0, ord(word.word[0]) - ord("A")]]
    assert np.array_equal(ours["hands"], theirs["hands"][::-1])
    assert ours["hands"][0, 1:] * 12 == pytest.approx(
        [view.hand.count(chr(65 + n)) for n in range(26)]
    )


@pytest.mark.parametrize("reward", ["win", "score"])
def test_rewards_add_up_to_the_result(reward):
    env, totals = started(scrabble_v0, reward=reward, opponents=["expert"]), {}
    for agent in env.agent_iter():
        _, earned, terminated, _, _ = env.last(observe=False)
        totals[agent] = totals.get(agent, 0) + earned
        view = env.view(agent)
        if terminated:
            env.step(None)
        else:
            if not env._taken:
                move = rank_moves(view, 1)[0].action if agent == "player_0" else "pass"
            env.step(env.actions_for(move)[0])
    won = 1 if 0 in view.ending.winners else -1
    assert tuple(totals.values()) == (view.scores[:2] if reward == "score" else (won, -1))


def test_everyone_is_asked_before_the_next_move_accepts_a_word():
    env = started(scrabble_v0, seats=3, rules="tournament")
    make(env, rank_moves(env.view("player_0"), 1)[0].action)
    assert env.agent_selection == "player_2"
    assert [env.step_names[action] for action in masked(env)] == ["accept", "challenge"]
    make(env, Challenge())
    assert (env.agent_selection, env.view("player_1").turns_to_lose) == ("player_1", (2,))


def test_a_game_that_goes_on_too_long_is_truncated():
    env = started(scribble_v0, max_moves=2)
    for _ in range(2):
        assert not any(env.truncations.values())
        env.step(masked(env)[0])
    assert (all(env.truncations.values()), any(env.terminations.values())) == (True, False)


@each_game
def test_one_seed_settles_a_run_of_different_games(game):
    def run(env):
        views = []
        for seed in (7, None, None):
            env.reset(seed)
            views.append(str(env.view("player_0")))
        return views

    env = game.raw_env(seats=3)
    assert run(env) == run(pickle.loads(pickle.dumps(env)))
    assert len(set(run(env))) == 3


def test_other_tiles_have_spaces_of_their_own():
    env = scrabble_v0.env(lexicon=few_letters("environment"))
    api_test(env, num_cycles=30)
    assert env.features["rack"].shape == (8,)


def test_an_illegal_step_is_refused_or_with_the_wrappers_loses():
    env = started(scrabble_v0)
    before = masked(env).tolist()
    with pytest.raises(Refused, match='"at 1A", is not in the action mask'):
        env.step(0)
    with pytest.raises(BadInput, match="from 0 to 516, not -1"):
        env.step(-1)
    with pytest.raises(Refused, match="centre square"):
        env.actions_for(f"1A {''.join(env.view('player_0').rack[-2:])}")
    assert masked(env).tolist() == before
    env = scrabble_v0.env()
    env.reset()
    env.step(0)
    assert (env.rewards, all(env.terminations.values())) == ({"player_0": -1, "player_1": 0}, True)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"seats": 1}, "2 to 4 players"),
        ({"seats": 0, "opponents": ["easy", "easy"]}, "at least one an agent"),
        ({"opponents": ["genius"]}, "genius"),
        ({"rules": "nope"}, "no preset"),
        ({"options": {"challenge": "triple"}}, "triple"),
        ({"reward": "fame"}, "win or score"),
        ({"render_mode": "rgb_array"}, "ansi or human"),
    ],
)
def test_bad_settings_are_refused_at_once(settings, cause):
    with pytest.raises(BadInput, match=cause):
        scrabble_v0.env(**settings)


def test_without_the_extra_the_import_says_what_to_install():
    script = (
        "import sys; sys.modules['pettingzoo'] = None; import tilework.environments.scrabble_v0"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert 'pip install ".[pettingzoo]"' in result.stderr.splitlines()[-1]
