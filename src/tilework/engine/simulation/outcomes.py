"""Records what the horizon sees at each turn of a game, for fitting its chances of winning."""

from array import array
from collections.abc import Iterable

import cython

from tilework.engine.core.position import EnginePosition
from tilework.engine.evaluation.ranking import PreparedPosition
from tilework.engine.facade import Engine

if not cython.compiled:
    from tilework.engine.core.bits import as_bytes
    from tilework.engine.core.layout import POINT, SIDE
    from tilework.engine.evaluation.reranker import Reranker
    from tilework.engine.selfplay import StaticGame
    from tilework.engine.simulation.horizon import FACTS, Horizon


def sample_outcomes(engine: Engine, players: int, seeds: Iterable[int]) -> bytes:
    """The rows of `OutcomeRecorder.play` for each seed, as native 32-bit floats."""
    opening = EnginePosition(bytes(SIDE * SIDE), b"", b"", 0, (0,) * (players - 1), (0,) * players)
    game, spare = engine.game(opening.spec), engine.game(opening.spec)
    reranker = engine.evaluator().reranker(game.board, game.rack)
    reranker.minds_score = False  # so that the fit may change the scores
    recorder = OutcomeRecorder(game, spare, reranker, engine.prepare(opening))
    return b"".join([array("f", row).tobytes() for seed in seeds for row in recorder.play(seed)])


class OutcomeRecorder:
    """Plays the expert's games. ``prepared`` gives the tiles and the number of players."""

    def __init__(
        self, game: StaticGame, spare: StaticGame, reranker: Reranker, prepared: PreparedPosition
    ) -> None:
        self.game, self.spare, self.reranker = game, spare, reranker
        self.horizon = Horizon(spare, prepared)
        self.tiles = bytes([prepared.tiles.codes[face] for face in prepared.tiles.full_bag])

    def play(self, seed: int) -> list[list[float]]:
        """A row for each turn that leaves tiles in the bag, and one for a greedy endgame.

        A row has the stage and the horizon's facts. Then come the scores, the leaves and the final
        scores, each in playing order from the horizon's first seat.
        """
        game, players = self.game, self.horizon.players
        game.deal(players, as_bytes(self.tiles), len(self.tiles), seed)
        for seat in range(players):
            self.horizon.leaves[seat] = 0
        rows = []
        while not game.over:
            had_bag = game.bag_size() > 0
            with cython.nogil:
                self.game.find_reranked_move(self.reranker)
            move = game.search.move
            kept = game.rack.leave_values[game.rack.kept_after(move)]
            self.horizon.leaves[game.turn] = float(kept) / POINT
            game.make_move(move, game.search.score)
            if had_bag and not game.over:
                rows.append(self.look(move))
            game.board.place(move)
        return [
            row + [game.scores[(first + wait) % players] for wait in range(players)]
            for first, row in rows
        ]

    def look(self, move: int) -> tuple[int, list[float]]:
        """End as a rollout would whose last move this is."""
        spare, horizon = self.spare, self.horizon
        spare.copy_from(self.game)
        while not spare.over and not spare.bag_size():
            spare.board.place(move)
            spare.find_static_move(self.reranker.leaves)
            move = spare.search.move
            spare.make_move(move, spare.search.score)
        horizon.describe(spare.endgame_turns)
        seats = [(horizon.first + wait) % horizon.players for wait in range(horizon.players)]
        row = [horizon.stage, *[horizon.facts[fact] for fact in range(FACTS)]]
        row += [spare.scores[seat] for seat in seats]
        row += [0.0 if spare.over else horizon.leaves[seat] for seat in seats]
        return horizon.first, row
