"""Turns self-play into examples: a board, and what the player next to move got out of it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from tilework.board_spec import STANDARD_BOARD
from tilework.engine import Engine
from tilework.engine.core.layout import POINT, RACK_SIZE, SQUARE_BITS, SQUARE_MASK, TILE_BITS
from tilework.engine.evaluation.network import STAGES, LineFeatures, UnseenTiles
from tilework.engine.evaluation.ranking import Evaluator
from tilework.engine.movegen.rack import Rack
from tilework.engine.training import Learner, sample_games

# With this few tiles in the bag, an example's target is the game's real result.
# With more, it is the next turn's equity less the network's value of the board after that turn.
PLAYED_OUT = 9


@dataclass
class Batch:
    """Examples in the order played, so that each one's successor is the next."""

    features: np.ndarray
    lengths: np.ndarray
    stages: np.ndarray
    kept: np.ndarray  # the leave's value and its points; 0 unless played out
    gains: np.ndarray
    played_out: np.ndarray


class Recorder:
    def __init__(self, engine: Engine, seeds: Iterable[int]) -> None:
        """Fits a rack model to the seeds' games, to remove the luck of the draw from targets."""
        self.engine = engine
        learner = Learner(engine)
        samples = sample_games(engine, engine.leaves.table_buffer, seeds)
        learner.learn(samples)
        self.rack_model = learner.model
        self.mean_equity = np.frombuffer(samples, np.int32)[2::3].mean() / POINT

    def batch(self, evaluator: Evaluator, seeds: Iterable[int]) -> Batch:
        autoplay = self.engine.autoplay(evaluator, evaluator)
        rows = []
        for seed in seeds:
            final = autoplay.play(2, seed)
            rows += self._examples(autoplay.log(), final[0] - final[1])
        features, *numbers = zip(*rows, strict=True)
        stages, leaves, points, gains, played_out = np.array(numbers, np.float32)
        return Batch(
            np.frombuffer(b"".join(features), np.int16),
            np.array([len(each) // 2 for each in features]),
            stages.astype(int),
            np.stack([leaves, points], axis=1) * played_out[:, None],
            gains,
            played_out > 0,
        )

    def _examples(self, log: list[tuple], spread: int) -> Iterable[tuple]:
        """``spread`` is what the player on turn will gain on the other by the end."""
        tiles = self.engine.tiles
        board, pool = self.engine.board(STANDARD_BOARD), UnseenTiles()
        line_features = LineFeatures(pool)
        unplayed = bytes(Counter(dict(enumerate(tiles.counts))).elements())
        for turn, (rack, bag_size, move, score, equity) in enumerate(log[:-1]):
            if not bag_size:
                return
            unseen = unplayed
            for code in rack:
                unseen = unseen.replace(bytes([code]), b"", 1)
            pool.load(unseen, board)
            kept, left = Rack(rack).leave(move), bag_size
            if move & SQUARE_MASK:
                left -= -(-(move >> SQUARE_BITS).bit_length() // TILE_BITS)
                unplayed = unseen + kept
            spread = score - spread
            leave = equity / POINT - score
            reply_rack, _, _, _, reply_equity = log[turn + 1]
            played_out = left <= PLAYED_OUT or turn + 2 == len(log)
            gain = spread + leave if played_out else reply_equity / POINT
            gain -= self.rack_model.equity_of(reply_rack) - self.mean_equity
            stage = min(left + RACK_SIZE - 1, STAGES - 1)
            points = sum(tiles.values[code] for code in kept)
            yield line_features.after_move(board, move), stage, leave, points, gain, played_out
