"""Self-play by the judge, straight through the rules, with weaker moves mixed in."""

from copy import copy
from random import Random
from typing import NamedTuple

from tilework.analysis.scribble import Analysis, JudgedMove, Vocabulary
from tilework.bots import Budget, make_bot
from tilework.games.actions import Action
from tilework.games.players import computer, seat_players
from tilework.games.protocol import Context
from tilework.games.scribble import ScribbleView
from tilework.games.scribble.options import PRESETS
from tilework.games.scribble.rules import ScribbleRules
from tilework.games.setup import LexiconId, Setup
from tilework.words import EVERYDAY_TIER, Lexicon

RULES = ScribbleRules()
WEAKER_LEVELS = ("beginner", "easy", "casual", "club")
# A person's game strays far from the judge's own, so weaker levels open half of the games, for up
# to this many rounds, and take over one turn in every few rounds after that.
LONGEST_OPENING = 14
ROUNDS_BETWEEN_LAPSES = 7
EVERYDAY_LENGTHS = (8, 8, 8, 9, 10, 12)  # the gentle review's limit is usually the first
_MOST_TURNS = 2000


class Game:
    """A game under the default rules. ``seed`` decides the draws."""

    def __init__(self, vocabulary: Vocabulary, seats: int, seed: str) -> None:
        self.vocabulary, lexicon = vocabulary, vocabulary.lexicon
        players, order = seat_players(["bot"] * seats), tuple(range(seats))
        setup = Setup("scribble", players, "book", PRESETS["book"], LexiconId.of(lexicon), order)
        self._context = Context(lexicon, Random(seed).choice)
        self._state = RULES.start(setup)
        self._apply(RULES.deal(self._state, self._context))

    @property
    def view(self) -> ScribbleView:
        return RULES.view(self._state, self._state.public.turn)

    def act(self, action: Action) -> None:
        self._apply(RULES.decide(self._state, self._state.public.turn, action, self._context))

    def forked(self, seed: str) -> "Game":
        """A copy that goes on with other draws."""
        fork = copy(self)
        fork._context = Context(self.vocabulary.lexicon, Random(seed).choice)
        return fork

    def result(self, seat: int) -> float:
        winners = self.view.ending.winners or self.view.active
        return (seat in winners) / len(winners)

    def _apply(self, events) -> None:
        for event in events:
            self._state = RULES.apply(self._state, event)


class Turn(NamedTuple):
    """A judged move.

    Attributes:
        is_followed_up: whether the judge was to make every move up to this seat's next, and that
            one too. It is settled before the game, so that it says nothing about the result.
    """

    seat: int
    move: JudgedMove
    is_followed_up: bool


class PlayedGame(NamedTuple):
    """The turns from the last of the opening on, and each seat's share of the win."""

    turns: list[Turn]
    results: list[float]


def vocabulary_for(name: str, lexicon: Lexicon, number: int) -> Vocabulary:
    """For game ``number`` under one set of weights."""
    if name == "full":
        return Vocabulary(lexicon)
    return Vocabulary(lexicon, EVERYDAY_TIER, EVERYDAY_LENGTHS[number % len(EVERYDAY_LENGTHS)])


def weaker_move(view: ScribbleView, lexicon: Lexicon, level: str, random: Random) -> Action:
    return make_bot("scribble", computer(level), lexicon).choose(view, Budget(random))


def play(vocabulary: Vocabulary, seats: int, seed: str) -> PlayedGame:
    game, random = Game(vocabulary, seats, seed), Random(f"players {seed}")
    levels = random.choices(WEAKER_LEVELS, k=seats)
    opening = random.choice([0, random.randrange(LONGEST_OPENING * seats)])
    lapses = set(random.sample(range(_MOST_TURNS), _MOST_TURNS // (ROUNDS_BETWEEN_LAPSES * seats)))
    turns = []
    while not (view := game.view).finished:
        action = None
        if view.turns < opening or view.turns in lapses:
            action = weaker_move(view, vocabulary.lexicon, levels[view.turn], random)
        if view.turns >= opening - 1:
            analysis = Analysis(view, vocabulary)
            move = analysis.judged(action) if action else analysis.moves[0]
            is_followed_up = lapses.isdisjoint(range(view.turns + 1, view.turns + seats + 1))
            turns.append(Turn(view.turn, move._replace(replies=()), is_followed_up))
            action = move.action
        game.act(action)
    return PlayedGame(turns, [game.result(seat) for seat in range(seats)])
