"""Whole games of Scribble under the real rules, without a table."""

from dataclasses import replace
from random import Random

from tilework import bots as registry
from tilework.games.events import OrderSet
from tilework.games.players import computer, seat_players
from tilework.games.protocol import Context
from tilework.games.scribble.options import PRESETS
from tilework.games.scribble.rules import ScribbleRules
from tilework.games.setup import LexiconId, Setup

RULES = ScribbleRules()


def make_bot(level, lexicon):
    return registry.make_bot("scribble", computer(level), lexicon)


def play(bots, lexicon, seed, rules="book", **options):
    """Yield each view with the action chosen there, and at last the final view with None."""
    players = seat_players(["bot"] * len(bots))
    options = PRESETS[rules].changed(options)
    order = tuple(range(len(bots)))
    state = RULES.start(Setup("scribble", players, rules, options, LexiconId.of(lexicon), order))
    context = Context(lexicon, Random(seed).choice)
    budget = registry.Budget(Random(f"bots {seed}"), seconds=600)
    events = RULES.deal(state, context)
    while True:
        for event in events:
            state = RULES.apply(state, event)
        view = RULES.view(state, RULES.view(state, None).turn)
        if view.finished:
            yield view, None
            return
        action = bots[view.turn].choose(view, budget)
        yield view, action
        events = RULES.decide(state, view.turn, action, context)


def position(lexicon, hands, pool, scores=None, idle=0, rules="book", **options):
    """The first seat's view, on its turn. ``hands`` are separated by spaces; ``-`` is empty."""
    hands = tuple(tuple(hand.strip("-")) for hand in hands.split())
    players = seat_players(["bot"] * len(hands))
    options = PRESETS[rules].changed(options)
    order = tuple(range(len(hands)))
    state = RULES.start(Setup("scribble", players, rules, options, LexiconId.of(lexicon), order))
    state = replace(
        RULES.apply(state, OrderSet(order)), hands=hands, pool=tuple(pool), idle_turns=idle
    )
    view = RULES.view(state, 0)
    return replace(view, scores=scores or view.scores)
