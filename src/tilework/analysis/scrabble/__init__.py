"""Scrabble analysis. Make an `Analyser` of a view, then rank, search or compare its moves."""

from tilework.analysis.scrabble.analyser import Analyser, is_bingo, is_prepared, prepare
from tilework.analysis.scrabble.search import search_best_move
from tilework.engine import COMPILED, EXCHANGE, FULL_ROLLOUT_BAG, PASS, PLAY, Move
