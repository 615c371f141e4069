"""A table as an AEC environment, whatever its game."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, Literal

import numpy as np
from gymnasium import spaces
from gymnasium.utils import EzPickle
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils import wrappers

from tilework.environments.encoding import Encoding, Steps, ViewT
from tilework.errors import BadInput, Refused
from tilework.games.actions import Action
from tilework.games.catalogue import lexicon_for, rules_for
from tilework.games.options import Value
from tilework.games.players import Player, parse_level
from tilework.study.legal_moves import legal_moves
from tilework.table import Table
from tilework.table.computers import OwnBot
from tilework.text import listed, quoted
from tilework.words.lexicon_store import LexiconSource

Observation = dict[str, NDArray[Any]]

_RENDER_MODES = ["ansi", "human"]
_REWARDS = ("win", "score")


class TableEnv(AECEnv[str, Observation, int], EzPickle, Generic[ViewT]):
    """One agent takes every step of a move in a row. A step outside the mask raises `Refused`.

    Args:
        seats: how many agents play.
        opponents: levels, or functions from a view to a move, that play after the agents.
        rules, options, lexicon, draw: as for `Table.new`. Clocks never run.
        reward: ``win`` gives 1 or -1 at the end, or 0 if nobody wins; ``score`` gives points.
        max_moves: the agents' moves and answers after which a game is truncated.
        render_mode: ``ansi`` returns a spectator's view as text; ``human`` prints it each move.

    Attributes:
        step_names: what each action means.
        features: the space that an observation was flattened from.
    """

    action_spaces: dict[str, spaces.Space[Any]]
    observation_spaces: dict[str, spaces.Space[Any]]

    _game: ClassVar[str]
    # For when the caller names no rules: nobody is asked about a word, since all are listed.
    _default_rules: ClassVar[tuple[str, Mapping[str, Value]]]

    def __init__(
        self,
        *,
        seats: int = 2,
        opponents: Sequence[str | OwnBot] = (),
        rules: str | None = None,
        options: Mapping[str, Value] | None = None,
        lexicon: LexiconSource = None,
        draw: bool = False,
        reward: Literal["win", "score"] = "win",
        max_moves: int = 1000,
        render_mode: str | None = None,
    ) -> None:
        given = {name: value for name, value in locals().items() if name != "self"}
        EzPickle.__init__(self, **given)
        _check_choice("reward", reward, _REWARDS)
        if render_mode is not None:
            _check_choice("render mode", render_mode, _RENDER_MODES)
        opponents = [opponents] if isinstance(opponents, str) else opponents
        _check_seats(self._game, seats, len(opponents))
        self.render_mode, self._reward, self._max_moves = render_mode, reward, max_moves
        self.metadata = {
            "name": f"{self._game}_v0",
            "render_modes": _RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(seats)]
        computers = [one if callable(one) else parse_level(one) for one in opponents]
        self._players: list[Player | str | OwnBot] = [*self.possible_agents, *computers]
        rules, usual = self._default_rules if rules is None else (rules, {})
        self._details: dict[str, Any] = {
            "rules": rules,
            "options": {**usual, **(options or {})},
            "lexicon": lexicon_for(rules_for(self._game), lexicon),
            "draw": draw,
        }
        self._random = Random()
        self._taken: Steps = ()  # of the move being made
        self._open: dict[Steps, Action] = {}  # the legal moves that begin with those steps
        self._table = self._deal()  # now, so that bad options are refused at once
        self._encoding = self._make_encoding(self._table.view)
        self.step_names, self.features = self._encoding.step_names, self._encoding.features
        self._numbers = {name: number for number, name in enumerate(self.step_names)}
        self.action_spaces = {
            agent: spaces.Discrete(len(self.step_names)) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.flatten_space(self.features),
                action_mask=spaces.Box(0, 1, (len(self.step_names),), np.int8),
            )
            for agent in self.possible_agents
        }

    def _make_encoding(self, view: ViewT) -> Encoding[ViewT]:
        raise NotImplementedError

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed settles this game and those of later resets. ``options`` is ignored."""
        if seed is not None:
            self._random.seed(int(seed))
        self._table, self._moves_made = self._deal(), 0
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos = {agent: {} for agent in self.agents}
        self._advance(self._table.view.scores)

    def step(self, action: int) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if not 0 <= action < len(self.step_names):
            raise BadInput(f"An action is from 0 to {len(self.step_names) - 1}, not {action}.")
        name, place = self.step_names[action], len(self._taken)
        still_open = {steps: move for steps, move in self._open.items() if steps[place] == name}
        if not still_open:
            raise Refused(f"Action {action}, {quoted(name)}, is not in the action mask.")
        self._open = still_open
        self._taken += (name,)
        self._cumulative_rewards[agent] = 0.0
        self._clear_rewards()
        if move := still_open.get(self._taken):
            scores = self._table.view.scores
            self._table.seat(agent).act(move)
            self._moves_made += 1
            self._advance(scores)

    def observe(self, agent: str) -> Observation:
        mask, taken = np.zeros(len(self.step_names), np.int8), self._taken
        if agent == self.agent_selection:
            mask[[self._numbers[name] for name in {steps[len(taken)] for steps in self._open}]] = 1
        else:
            taken = ()  # they would show tiles from the mover's rack
        features = self._encoding.observe(self.view(agent), taken)
        flat = np.asarray(spaces.flatten(self.features, features))
        return {"observation": flat.clip(-1, 1), "action_mask": mask}

    def view(self, agent: str) -> ViewT:
        """What the agent knows, as `legal_moves`, `rank_moves` and any bot take it."""
        return self._table.seat(agent).view

    def actions_for(self, move: Action | str) -> list[int]:
        """The actions by which the selected agent makes a move, or finishes making it."""
        seat = self._table.seat(self.agent_selection)
        action = seat.parse(move) if isinstance(move, str) else move
        if refusal := seat.preview(action).refusal:
            raise Refused(refusal.code, **refusal.fields)
        if (steps := self._encoding.steps(action, seat.view)) not in self._open:
            raise Refused("That is not among the moves that the agent can still make.")
        return [self._numbers[name] for name in steps[len(self._taken) :]]

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self._table.view, end="\n\n")
        return str(self._table.view) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """A table that is not saved holds nothing to release."""

    def _deal(self) -> Table[ViewT]:
        seed = self._random.getrandbits(64)
        table: Table[Any] = Table.new(
            self._game, self._players, seed=seed, now=lambda: 0.0, **self._details
        )
        return table

    def _advance(self, scores_before: Sequence[int]) -> None:
        """Let the opponents move, hand out rewards, and find which agent must act."""
        self._table.play_computers()
        view = self._table.view
        is_cut_short = not view.finished and self._moves_made >= self._max_moves
        self.terminations = dict.fromkeys(self.agents, view.finished)
        self.truncations = dict.fromkeys(self.agents, is_cut_short)
        self.rewards = {
            agent: self._earned(view, seat, scores_before[seat])
            for seat, agent in enumerate(self.agents)
        }
        self._accumulate_rewards()
        self._taken, self._open = (), {}
        if not (view.finished or is_cut_short):
            # The next move would accept a word for everyone, so the others answer first.
            asked = view.question.waiting if view.question else ()
            seat = next((seat for seat in asked if seat != view.mover), view.turn)
            self.agent_selection = self.agents[seat]
            own = self.view(self.agent_selection)
            self._open = {self._encoding.steps(move, own): move for move in legal_moves(own)}
        if self.render_mode == "human":
            self.render()

    def _earned(self, view: ViewT, seat: int, score_before: int) -> float:
        if self._reward == "score":
            return float(view.scores[seat] - score_before)
        if not (view.ending and view.ending.winners):
            return 0.0
        return 1.0 if seat in view.ending.winners else -1.0


def wrapped(env: TableEnv[Any]) -> AECEnv[str, Observation, int]:
    """As PettingZoo wraps its own board games: an illegal step ends the game, and costs 1."""
    guarded = wrappers.TerminateIllegalWrapper(env, illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(guarded))


def _check_choice(name: str, given: str, choices: Sequence[str]) -> None:
    if given not in choices:
        raise BadInput(f"There is no {name} {quoted(str(given))}; choose {listed(choices, 'or')}.")


def _check_seats(game: str, agents: int, opponents: int) -> None:
    rules = rules_for(game)
    if agents < 1 or agents + opponents not in rules.seats:
        raise BadInput(
            f"{rules.title} needs {rules.seats[0]} to {rules.seats[-1]} players, at least one an "
            f"agent, not seats={agents} with {opponents} in opponents."
        )
