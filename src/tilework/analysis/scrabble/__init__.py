"""Scrabble analysis. Make an `Analyser` of a view, then choose or judge its moves."""

from tilework.analysis.scrabble.analyser import Analyser, is_bingo, is_prepared, prepare
from tilework.analysis.scrabble.judge import choose_move, judge_moves
from tilework.engine import COMPILED, EXCHANGE, FULL_ROLLOUT_BAG, PASS, PLAY, Move
