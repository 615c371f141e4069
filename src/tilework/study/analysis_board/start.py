"""Where an analysis starts: an empty board, a position, or a turn of a game."""

from dataclasses import dataclass, replace

from tilework.analysis.scrabble.conversion import Racks
from tilework.errors import BadInput
from tilework.formats.position_loader import LoadedPosition, PositionLoader
from tilework.games.actions import Action
from tilework.games.scrabble import Position, ScrabbleView
from tilework.games.scrabble.position import empty_position
from tilework.study.review.reviewed_game import ReviewedGame
from tilework.study.review.scrabble.turn_contexts import contexts_of
from tilework.text import counted
from tilework.words import Lexicon


@dataclass(frozen=True)
class Start:
    """``names`` are in the position's order, with the player on turn first.

    Attributes:
        notes: tell the user if ``lexicon`` is a stand-in.
        view, known: for a turn with a whole rack, what the review judges it from. Unlike the
            position, the view has the earlier turns, from which racks are inferred.
        made, made_notes: the move that was made on that turn, if it is known, and any caveat.
        seat: where the player on turn comes in the board's list of seats.
    """

    position: Position
    lexicon: Lexicon
    names: tuple[str, ...]
    notes: tuple[str, ...] = ()
    view: ScrabbleView | None = None
    known: Racks | None = None
    made: Action | None = None
    made_notes: tuple[str, ...] = ()
    seat: int = 0


def empty_start(lexicon: Lexicon) -> Start:
    return position_start(LoadedPosition(empty_position(2), lexicon, ()))


def position_start(loaded: LoadedPosition) -> Start:
    names = tuple(f"Player {seat + 1}" for seat in range(len(loaded.position.racks)))
    return Start(loaded.position, loaded.lexicon, names, loaded.list_notes)


def game_start(game: ReviewedGame, number: int) -> Start:
    """Before that turn, as its player knew it. The turn after the last is where the game stops."""
    if game.record is None:
        raise BadInput("Only a game of Scrabble has positions to analyse.")
    contexts = contexts_of(game)
    played = sum(context.step is not None for context in contexts)
    if number == played + 1 > len(contexts) and not game.finished and game.setup is None:
        names, seat = game.record.players, game.record.next_seat
        position = game.record.last_position()
        return Start(position, game.lexicon, names[seat:] + names[:seat], game.notes)
    if not 1 <= number <= len(contexts):
        raise BadInput(f"There is no turn {number}: that game has {counted(played, 'turn')}.")
    context = contexts[number - 1]
    view = context.view
    others = view.after(view.turn)[:-1]
    racks = (view.rack, *(context.known[seat] for seat in others))
    position = replace(view.position(), racks=racks, partial_racks=True)
    PositionLoader(game.lexicon).load(position)  # refuses more of a tile than the set has
    start = Start(position, game.lexicon, tuple(map(view.name, (view.turn, *others))), game.notes)
    if context.is_partial or not context.is_possible:
        return start
    start = replace(start, view=view, known=context.known, made=context.action)
    if context.withdrawn and context.step:
        note = f"{context.step.move} was played and challenged off, so it counts as a pass."
        return replace(start, made_notes=(note,))
    return start
