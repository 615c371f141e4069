"""The steps of training leaves: playing sample games, fitting a table, and a trial match."""

from collections.abc import Iterable

from tilework.engine.core.layout import RACK_SIZE
from tilework.engine.evaluation.leaves import Leaves, table_length
from tilework.engine.evaluation.ranking import Evaluator
from tilework.engine.facade import Engine, require_compiled
from tilework.engine.training.rack_model import LeaveAverager, RackModel
from tilework.errors import TileworkError

RIDGE = 20.0
MAX_TABLE_LENGTH = 30_000_000  # leaves: enough for 48 letters, and 240 MB to average


def sample_games(engine: Engine, table: bytes | None, seeds: Iterable[int]) -> bytes:
    """Training samples from a game for each seed, played with this table or else the heuristic.

    Samples from separate calls may be concatenated.
    """
    evaluator = Evaluator(Leaves(engine.tiles, table), rerank=False)
    autoplay = engine.autoplay(evaluator, evaluator)
    samples = []
    for seed in seeds:
        autoplay.play(2, seed)
        samples.append(autoplay.samples())
    return b"".join(samples)


def trial_games(
    engine: Engine, table: bytes | None, baseline: bytes | None, seeds: Iterable[int]
) -> list[float]:
    """For each seed, played from both seats, the points that the table gains on the baseline."""
    own, other = (Evaluator(Leaves(engine.tiles, t), rerank=False) for t in (table, baseline))
    own_first, own_second = engine.autoplay(own, other), engine.autoplay(other, own)
    pairs = ((own_first.play(2, seed), own_second.play(2, seed)) for seed in seeds)
    return [(first[0] - first[1] + second[1] - second[0]) / 2 for first, second in pairs]


class Learner:
    """Makes a table of leaves from samples.

    Raises:
        TileworkError: this installation or tile set cannot be trained.
    """

    def __init__(self, engine: Engine) -> None:
        tiles = engine.tiles
        require_compiled("Training")
        if table_length(len(tiles.faces)) > MAX_TABLE_LENGTH:
            raise TileworkError(f"The {tiles.name} set has too many letters to train leaves for.")
        if sum(tiles.counts) <= 2 * RACK_SIZE:
            raise TileworkError(f"The {tiles.name} set has too few tiles to train leaves for.")
        try:
            import numpy
        except ImportError:
            raise TileworkError("Training needs NumPy: pip install numpy.") from None
        self._numpy = numpy
        self.model = RackModel(tiles, engine.anagrams)
        self._averager = LeaveAverager(tiles, self.model)

    def learn(self, samples: bytes) -> bytes:
        numpy, width = self._numpy, self.model.feature_count
        squares, targets = map(numpy.frombuffer, self.model.normal_equations(samples))
        weights = numpy.linalg.solve(
            squares.reshape(width, width) + RIDGE * numpy.eye(width), targets
        )
        # Rounded, since the last digits depend on the machine's linear algebra library.
        self.model.fit(weights.round(4).tobytes(), samples)
        return self._averager.table()
