"""Hints in steps: the area, the length, the first letter, then the word."""

from tilework.analysis.scrabble import Analyser
from tilework.board_spec import SIZE
from tilework.bots.protocol import Hint
from tilework.games.actions import Action
from tilework.games.scrabble import Exchange, Pass, Play, ScrabbleView
from tilework.games.scrabble.board import is_square, square_name
from tilework.games.scrabble.notation import write_play
from tilework.games.scrabble.scoring import lay_out
from tilework.text import counted, listed
from tilework.words import EVERYDAY_TIER, Lexicon

# Leaves are valued for a player who knows every word. At full weight, a hint would give up a good
# everyday play to fish for a bingo.
_LEAVE_WEIGHT = 0.5
_AREA_RADIUS = 2
_AREAS = (
    ("top left", "top", "top right"),
    ("left", "middle", "right"),
    ("bottom left", "bottom", "bottom right"),
)


def hint(view: ScrabbleView, lexicon: Lexicon) -> Hint:
    """The best move in everyday words, or in any words if that would be a pass."""
    action = _best(view, lexicon, EVERYDAY_TIER)
    if isinstance(action, Pass):
        action = _best(view, lexicon, None)
    if isinstance(action, Play):
        return _play_hint(view, action)
    if isinstance(action, Exchange):
        steps = (
            "This rack is awkward: an exchange is worth more than any everyday word.",
            f"Exchange {counted(len(action.tiles), 'tile')}.",
            f"Exchange {listed(action.tiles)}.",
        )
        return Hint(action, steps, ((),) * len(steps))
    return Hint(action, ("The best you can do here is pass.",), ((),))


def _best(view: ScrabbleView, lexicon: Lexicon, max_tier: int | None) -> Action:
    analyser = Analyser(view, lexicon, max_tier)
    return analyser.action(next(analyser.ranked(_LEAVE_WEIGHT)))


def _play_hint(view: ScrabbleView, play: Play) -> Hint:
    layout = lay_out(view.board, play.tiles, view.tile_set)
    first, middle = layout.main[0], layout.main[len(layout.main) // 2]
    area = _AREAS[middle.row * 3 // SIZE][middle.column * 3 // SIZE]
    direction = "across" if layout.across else "down"
    start = square_name(first.row, first.column)
    steps = (
        f"Look near the {area} of the board, for {counted(layout.score, 'point')}.",
        f"It has {len(layout.main)} letters and runs {direction} from {start}.",
        f"It starts with {first.tile.upper()}, {direction} from {start}.",
        f"Play {write_play(layout, view.board, view.tile_set)} for {layout.score}.",
    )
    reach = range(-_AREA_RADIUS, _AREA_RADIUS + 1)
    nearby = [(middle.row + down, middle.column + across) for down in reach for across in reach]
    word = tuple((placed.row, placed.column) for placed in layout.main)
    return Hint(play, steps, (tuple(at for at in nearby if is_square(*at)), word, word, word))
