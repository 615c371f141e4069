"""What an analysis board shows of a picked move, or of one being typed."""

from collections.abc import Sequence
from contextlib import suppress

from rich.cells import cell_len

from tilework.errors import TileworkError
from tilework.games.scrabble import Placed
from tilework.games.scrabble.notation import write_play
from tilework.games.scrabble.scoring import lay_out
from tilework.study.analysis_board import BoardStatus
from tilework.study.analysis_board.wording import variation
from tilework.terminal.palette import Palette
from tilework.terminal.scrabble.board import BoardScene
from tilework.terminal.scrabble.typed_play import typed_tiles, with_typed
from tilework.terminal.widgets.canvas import Line, Span, fitted, width_of
from tilework.text import counted


def preview(
    status: BoardStatus, picked: int, line: str, width: int, palette: Palette
) -> tuple[BoardScene, Line, str]:
    """The board, the prompt, and a remark, which takes a variation too long for the prompt."""
    scene, score = plain_scene(status), []
    if line:
        is_free = line.lower().startswith("/place")
        tiles = typed_tiles(line, scene, () if is_free else status.position.racks[0])
        score = [] if is_free else _score(tiles, scene, palette)
    else:
        tiles = status.options[picked].placed if status.options else ()
    turn = (
        "Game over." if status.position.finished else f"{status.seats[status.turn].name} to play."
    )
    remarks = status.notes if status.options else status.notes[:-1]  # the table gives the last
    prompt, room = f"{turn} {variation(status)}", width - width_of(score)
    if cell_len(prompt) > room:
        prompt, remarks = turn, (variation(status), *remarks)
    shown = [Span(fitted(prompt, room).rstrip(), palette.accent), *score]
    return with_typed(scene, line, tiles), shown, " ".join(remarks)


def plain_scene(status: BoardStatus) -> BoardScene:
    return BoardScene(status.position.board, status.tile_set, status.marked)


def _score(tiles: Sequence[Placed], scene: BoardScene, palette: Palette) -> Line:
    with suppress(TileworkError):  # Enter gives the reason
        layout = lay_out(scene.board, tiles, scene.tile_set)
        move = write_play(layout, scene.board, scene.tile_set)
        return [Span(f"  {move} for {counted(layout.score, 'point')}", palette.good)]
    return []
