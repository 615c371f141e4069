"""The library's list of all that a seat may do, in any game."""

from tilework import bots
from tilework.games.actions import Action
from tilework.games.catalogue import lexicon_for, rules_for
from tilework.games.scrabble import Position
from tilework.games.view import View
from tilework.study.positions import Studied, open_position, words_of
from tilework.words.lexicon_store import LexiconSource


def legal_moves(view: View | Studied, *, lexicon: LexiconSource = None) -> list[Action]:
    """Every action open to a seat now, each once: its moves, then its answers to any question.

    The list is empty for a seat that is not on turn and is asked nothing, and once the game is
    over. It leaves out resigning, and unlisted words even where the rules let a player try them.

    Args:
        view: a seat's view of either game, or a Scrabble position as `rank_moves` takes it.
        lexicon: by default, the view's or the position's own word list.
    """
    if isinstance(view, View):
        return bots.legal_moves(view, lexicon_for(rules_for(view.game), words_of(view, lexicon)))
    if isinstance(view, Position) and view.finished:
        return []
    movers_view, words, _ = open_position(view, lexicon)
    return bots.legal_moves(movers_view, words)
