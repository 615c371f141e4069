"""Every move that the rules allow the seat on turn, with listed words only."""

from contextlib import suppress
from itertools import combinations

from tilework.analysis.scrabble.analyser import Analyser
from tilework.engine import PLAY
from tilework.errors import Refused
from tilework.games.actions import Action
from tilework.games.scrabble import Exchange, Pass, Placed, Play, ScrabbleView
from tilework.games.scrabble.checks import check_exchange
from tilework.games.wordcheck import barred_as_offensive
from tilework.words import Lexicon
from tilework.words.choice import choose_lexicon


def legal_moves(view: ScrabbleView, lexicon: Lexicon) -> list[Action]:
    """The plays, then the exchanges, then the pass."""
    choose_lexicon(view.tile_set, lexicon, house=False)  # refuses a list for other tiles
    return [*_plays(view, lexicon), *_exchanges(view), Pass()]


def _plays(view: ScrabbleView, lexicon: Lexicon) -> list[Play]:
    analyser = Analyser(view, lexicon, any_word=True)
    moves = [move for move in analyser.all_moves(leave_weight=0) if move.kind == PLAY]
    if barred := barred_as_offensive(lexicon, view.options):
        moves = [move for move in moves if barred.isdisjoint(analyser.words(move))]
    plays = [Play(analyser.placed(move)) for move in moves]
    if view.board.is_empty and all(move.across for move in moves):
        # On a symmetrical board, the engine leaves out each opening's mirror image.
        plays += [_mirrored(play) for play in plays]
    return plays


def _mirrored(play: Play) -> Play:
    return Play(tuple(Placed(column, row, tile) for row, column, tile in play.tiles))


def _exchanges(view: ScrabbleView) -> list[Exchange]:
    """Not the engine's, since some rules allow an exchange of more tiles than the bag holds."""
    allowed = []
    for count in range(1, len(view.rack) + 1) if Exchange.kind in view.actions else ():
        for exchange in map(Exchange, dict.fromkeys(combinations(view.rack, count))):
            with suppress(Refused):
                check_exchange(view, exchange)
                allowed.append(exchange)
    return allowed
