"""The analysis boards that a server has open. A page makes a board again if it has gone."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import NamedTuple

from tilework.errors import BadInput
from tilework.formats.position_loader import PositionLoader
from tilework.study.analysis_board import (
    AnalysisBoard,
    Start,
    empty_start,
    game_start,
    position_start,
)
from tilework.web.protocol.board_changes import NewBoard
from tilework.web.protocol.errors import NotFound
from tilework.web.rooms.review_cache import ReviewCache, ReviewKey
from tilework.web.rooms.services import Services
from tilework.web.rooms.tokens import new_token
from tilework.words.house import house_words

MOST_BOARDS = 12


class BoardKey(NamedTuple):
    """``source`` is the game that the board began from, or "". It decides who may use the board."""

    source: str
    id: str


class BoardCache:
    """Only one board searches at a time, so that a core is left for the games.

    Attributes:
        pool: the one thread that may use this and its boards. No game waits for it.
    """

    def __init__(self, services: Services, reviews: ReviewCache) -> None:
        self._services, self._reviews = services, reviews
        self._boards: dict[BoardKey, AnalysisBoard] = {}  # least recently used first
        self.pool = ThreadPoolExecutor(1, "analysis")

    def add(self, source: str, wanted: NewBoard) -> BoardKey:
        key = BoardKey(source, new_token())
        self._boards[key] = AnalysisBoard(self._start(source, wanted), self._services.threads)
        if len(self._boards) > MOST_BOARDS:
            self._boards.pop(next(iter(self._boards))).stop()
        return key

    def get(self, key: BoardKey) -> AnalysisBoard:
        if key not in self._boards:
            raise NotFound("That analysis board is no longer open.")
        board = self._boards[key] = self._boards.pop(key)
        return board

    def change(self, key: BoardKey, change: Callable[[AnalysisBoard], None]) -> None:
        change(board := self.get(key))
        if board.is_searching:
            for other in self._boards.values():
                if other is not board:
                    other.stop()

    def close(self) -> None:
        self.pool.shutdown(wait=False, cancel_futures=True)
        for board in list(self._boards.values()):
            board.stop()

    def _start(self, source: str, wanted: NewBoard) -> Start:
        if source and wanted.cgp is None:
            game = self._reviews.game(ReviewKey(source, None, wanted.lexicon, wanted.hindsight))
            return game_start(game, wanted.turn)
        lexicon = self._services.word_lists.named(wanted.lexicon).with_house_words(*house_words())
        if wanted.cgp is None:
            return empty_start(lexicon)
        start = position_start(PositionLoader(house=True).load_line(wanted.cgp, usual=lexicon))
        names, seat = wanted.names or start.names, wanted.seat
        if len(names) != len(start.names) or not 0 <= seat < len(names):
            raise BadInput(f"That position has {len(start.names)} players.")
        return replace(start, names=names[seat:] + names[:seat], seat=seat)
