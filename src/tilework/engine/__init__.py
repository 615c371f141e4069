"""The Scrabble engine: generates, evaluates and searches moves. See docs/engine.md."""

from tilework.engine.core.layout import STALLED_ROUNDS
from tilework.engine.core.limits import core_count
from tilework.engine.core.position import (
    BLANK_FLAG,
    EXCHANGE,
    PASS,
    PLAY,
    SPREAD_WEIGHT,
    EnginePosition,
    LastTurn,
    Move,
)
from tilework.engine.endgame.deepening import EndgameResult, is_endgame, solve
from tilework.engine.endgame.draw_results import MAX_ITEMISED_BAG, PreEndgameEstimate, Prior
from tilework.engine.endgame.pre_endgame import search_pre_endgame
from tilework.engine.evaluation.files import read_leaves, save_leaves, trained_path
from tilework.engine.evaluation.leaves import table_length
from tilework.engine.evaluation.ranking import PreparedPosition
from tilework.engine.facade import COMPILED, Engine, is_prepared, leaves_for, use_leaves
from tilework.engine.movegen.rack import Rack
from tilework.engine.simulation.chance_model import model_error
from tilework.engine.simulation.monte_carlo import ROLLOUTS_PER_SECOND, simulate
from tilework.engine.simulation.replies import sample_replies
from tilework.engine.simulation.stages import FULL_ROLLOUT_BAG
from tilework.engine.simulation.standings import Estimate
