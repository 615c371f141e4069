"""The analysis board: any Scrabble position, its moves, and the variations that follow."""

from tilework.study.analysis_board.board import AnalysisBoard, BoardStatus
from tilework.study.analysis_board.start import Start, empty_start, game_start, position_start

__all__ = ["AnalysisBoard", "BoardStatus", "Start", "empty_start", "game_start", "position_start"]
