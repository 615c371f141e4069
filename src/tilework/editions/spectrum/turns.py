"""One game of Scrabble: whose turn it is, the question after a word, and counting its score."""

from tilework.editions.console import Steps
from tilework.editions.controller import EditionController
from tilework.editions.spectrum import entry
from tilework.editions.spectrum.console import COLUMNS, wrapped
from tilework.editions.spectrum.counting import counted_letters
from tilework.editions.spectrum.scene import Scene
from tilework.errors import BadInput, Refused
from tilework.games.actions import Object
from tilework.games.outcome import Turn
from tilework.games.scrabble.actions import Challenge, Exchange
from tilework.games.scrabble.board import COLUMNS as LABELS
from tilework.games.scrabble.board import RACK_SIZE
from tilework.games.scrabble.view import ScrabbleView
from tilework.games.view import Question
from tilework.text import listed

_COUNTING_ROWS = 3
_COUNT_SECONDS = 3  # when only computers are playing


def deal(scene: Scene) -> Steps[None]:
    view = scene.view
    undealt = sum(view.rack_sizes)
    for seat in view.order:
        undealt -= view.rack_sizes[seat]
        yield from scene.draw_tiles(seat, undealt)


def play(scene: Scene, controller: EditionController) -> Steps[None]:
    """Until the game is over."""
    while not (view := scene.view).finished:
        scene.mover = view.question.seat if view.question else view.turn
        scene.catch_up()
        told = len(view.history)
        if view.question:  # the game was left with a word in the air
            told = _latest_play(view)
            scene.scores[view.question.seat] -= view.history[told].score
        else:
            yield from _move(scene, controller, view.turn)
        while question := scene.view.question:
            if problem := (yield from _settle(scene, controller, question)):
                yield from scene.console.remark(problem)
        yield from _recount(scene, scene.view.history[told:])
        scene.look_away()


def _move(scene: Scene, controller: EditionController, seat: int) -> Steps[None]:
    console = scene.console
    if seat not in scene.view.people:
        console.say("My go. Let me think...")
        if problem := (yield from controller.think(console)):
            console.say(f"{problem} Any key tries again.")
            yield from console.any_key()
        return
    turns = len(scene.view.history)
    while len(scene.view.history) == turns:
        try:
            action = yield from entry.choose_move(scene, seat)
            problem = controller.act(seat, action) if action else None
        except (BadInput, Refused) as error:
            action, problem = None, str(error)
        if problem or not action:
            scene.show_board(scene.view.board)
        if problem:
            yield from console.remark(problem, scene.names[seat])
        elif isinstance(action, Exchange):
            scene.spend(seat, action.tiles)


def _settle(scene: Scene, controller: EditionController, question: Question) -> Steps[str | None]:
    """Flash the new tiles and ask: everyone at once for an objection, in turn for a challenge."""
    console, view = scene.console, scene.view
    turn = view.history[_latest_play(view)]
    scene.look_away()
    scene.show_board(view.board, turn.squares)
    _speak_of(scene, turn)
    asked = question.waiting[0]
    if question.answer == "challenge":
        if (yield from console.confirm("Do you challenge that?", scene.names[asked])):
            return controller.act(asked, Challenge())
        return controller.accept([asked])
    if question.seat in view.people:
        objects = (yield from console.ask(entry.SECOND_THOUGHTS)) == "y"
    else:
        objects = yield from console.confirm(f"Does anyone object to {turn.words[0]}?")
    return controller.act(asked, Object()) if objects else controller.accept(question.waiting)


def _recount(scene: Scene, news: tuple[Turn, ...]) -> Steps[None]:
    """Act out what the table has just recorded, then the draw that follows it."""
    console, view = scene.console, scene.view
    scene.show_board(view.board)
    stands = all(turn.kind != "withdrawn" for turn in news)
    for turn in news:
        if turn.kind == "play":
            if stands:
                yield from _count(scene, turn)
        elif turn.kind in ("pass", "exchange"):
            if turn.seat not in view.people:
                yield from console.remark("I pass." if turn.kind == "pass" else "I change tiles.")
        elif turn.kind != "withdrawn" or view.options.challenge != "takeback":
            yield from console.remark(turn.text)
        elif turn.seat not in view.people:
            yield from console.remark("Very well, I take it back.")
        scene.scores[turn.seat] = turn.total
    if news and stands:
        yield from scene.draw_tiles(news[0].seat)


def _count(scene: Scene, turn: Turn) -> Steps[None]:
    console, board = scene.console, scene.view.board
    _speak_of(scene, turn)
    scene.spend(turn.seat, [board[square] for square in turn.squares])
    scene.show_panels()
    room = _COUNTING_ROWS * COLUMNS
    while len(wrapped(letters := counted_letters(board, turn.squares, room))) > _COUNTING_ROWS:
        room -= 1
    bonus = ", with the bonus" if len(turn.squares) == RACK_SIZE else ""
    console.say(f"{letters}\nThat makes {turn.score}{bonus}.\nAny key adds it on.")
    if scene.view.people:
        yield from console.any_key()
    else:
        yield from console.pause(_COUNT_SECONDS)


def _speak_of(scene: Scene, turn: Turn) -> None:
    board = scene.view.board
    places = (f"{board[y, x]} at {LABELS[y]} {LABELS[x]}" for y, x in sorted(turn.squares))
    scene.console.speech.append(f"{scene.names[turn.seat]} lays {turn.words[0]}: {listed(places)}.")


def _latest_play(view: ScrabbleView) -> int:
    return max(index for index, turn in enumerate(view.history) if turn.kind == "play")
