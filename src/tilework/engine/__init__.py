"""The Scrabble engine: finds, ranks and searches moves. Compiled where a C compiler was at hand."""

from tilework.engine.cores import core_count
from tilework.engine.endgame.solving import Solution, is_endgame, solve
from tilework.engine.endgame.weighing import SPREAD_WORTH, Prospect, weigh_draws
from tilework.engine.facade import COMPILED, Engine, is_prepared, leaves_for, use_leaves
from tilework.engine.layout import POINT
from tilework.engine.leave_files import read_leaves, save_leaves, trained_path
from tilework.engine.leaves import table_length
from tilework.engine.position import (
    BLANK_FLAG,
    EXCHANGE,
    PASS,
    PLAY,
    STALLED_ROUNDS,
    Kind,
    Move,
    Position,
)
from tilework.engine.rack import Rack
from tilework.engine.ranking import Turn
from tilework.engine.simulation import PLAYED_OUT_BAG, Estimate, Simulation, simulate

__all__ = [
    "BLANK_FLAG",
    "COMPILED",
    "EXCHANGE",
    "PASS",
    "PLAY",
    "PLAYED_OUT_BAG",
    "POINT",
    "SPREAD_WORTH",
    "STALLED_ROUNDS",
    "Engine",
    "Estimate",
    "Kind",
    "Move",
    "Position",
    "Prospect",
    "Rack",
    "Simulation",
    "Solution",
    "Turn",
    "core_count",
    "is_endgame",
    "is_prepared",
    "leaves_for",
    "read_leaves",
    "save_leaves",
    "simulate",
    "solve",
    "table_length",
    "trained_path",
    "use_leaves",
    "weigh_draws",
]
