"""`Engine`, the entry point to move generation, and the caches that its instances share."""

import threading
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import cast

from tilework.board_spec import STANDARD_BOARD, BoardSpec
from tilework.engine.core.layout import MAX_PLAYERS
from tilework.engine.core.position import EnginePosition, Move
from tilework.engine.evaluation.files import read_leaves, shipped_network
from tilework.engine.evaluation.leaves import Leaves
from tilework.engine.evaluation.ranking import Evaluator, PreparedPosition, RankedMoves
from tilework.engine.lexicon.anagrams import AnagramTable
from tilework.engine.lexicon.gaddag import Gaddag
from tilework.engine.lexicon.lazy_gaddag import LazyGaddag
from tilework.engine.lexicon.vocabulary import Vocabulary
from tilework.engine.movegen import generator
from tilework.engine.movegen.best_move import BestMoveSearch
from tilework.engine.movegen.board import EngineBoard
from tilework.engine.selfplay import Autoplay, StaticGame
from tilework.errors import BadInput, TileworkError
from tilework.words import ENGLISH, Lexicon, TileSet

COMPILED: bool = not (generator.__file__ or "").endswith((".py", ".pyc"))

MAX_CACHED_ENGINES = 8  # a game between mixed levels uses up to four

_engines: dict[Hashable, "Engine"] = {}  # least recently used first
_build_locks: dict[Hashable, threading.Lock] = {}
_lock = threading.Lock()
_leaves: dict[tuple[str, TileSet], Leaves] = {}  # shared by all the vocabularies of a list


def require_compiled(work: str) -> None:
    if not COMPILED:
        raise TileworkError(
            f"{work} needs the compiled engine: install a C compiler, then Tilework again."
        )


def leaves_for(lexicon: Lexicon) -> Leaves:
    key = lexicon.checksum, lexicon.tiles
    return _leaves.get(key) or _leaves.setdefault(key, read_leaves(lexicon))


def use_leaves(lexicon: Lexicon, table: bytes | None) -> None:
    """Make this process use the given table for the list, instead of the one on disk."""
    if table != leaves_for(lexicon).table_buffer:
        _leaves[lexicon.checksum, lexicon.tiles] = Leaves(lexicon.tiles, table)


def is_prepared(lexicon: Lexicon, *, max_tier: int | None = None, all_twos: bool = False) -> bool:
    """Whether `Engine.of` would return at once, with no whole graph to build."""
    if not COMPILED:
        return True
    vocabulary = Vocabulary(lexicon, max_tier, all_twos)
    return (vocabulary.key, lexicon.tiles) in _engines or vocabulary.cached_graph() is not None


def _graph(vocabulary: Vocabulary, progress: Callable[[float], None] | None) -> Gaddag:
    if COMPILED:
        return vocabulary.graph(progress)
    return cast(Gaddag, LazyGaddag(vocabulary.text()))


class Engine:
    """Finds and ranks moves for one word list. Any number of threads may share it."""

    def __init__(self, vocabulary: Vocabulary, graph: Gaddag) -> None:
        self.vocabulary = vocabulary
        self.tiles = vocabulary.lexicon.tiles
        self.graph = graph
        self.network = shipped_network() if self.tiles == ENGLISH else None
        self._anagrams: AnagramTable | None = None
        self._anagram_lock = threading.Lock()

    @classmethod
    def of(
        cls,
        lexicon: Lexicon,
        *,
        max_tier: int | None = None,
        all_twos: bool = False,
        progress: Callable[[float], None] | None = None,
    ) -> "Engine":
        """The engine for a list with its house words, built on first use and then cached.

        Args:
            max_tier: know only words this common, cross-words included.
            all_twos: know every two-letter word as well.
            progress: called with the fraction done, if the graph has to be built.
        """
        vocabulary = Vocabulary(lexicon, max_tier, all_twos)
        key = vocabulary.key, lexicon.tiles
        with _lock:
            build_lock = _build_locks.setdefault(key, threading.Lock())
        with build_lock:
            engine = _engines.get(key)
            if engine is None:
                engine = cls(vocabulary, _graph(vocabulary, progress))
            with _lock:
                _engines.pop(key, None)
                _engines[key] = engine
                if len(_engines) > MAX_CACHED_ENGINES:
                    del _engines[next(iter(_engines))]
        return engine

    def moves(
        self, position: EnginePosition, top: int | None = None, leave_weight: float = 1.0
    ) -> Sequence[Move]:
        """Every play and exchange and the pass, best equity first, always in the same order.

        If ``leave_weight`` is changed, equity is only the score and the weighted leave. The pass
        comes last, unless it would end a stalled game with a certain win.
        """
        return RankedMoves(self.prepare(position, leave_weight), top)

    def best(self, position: EnginePosition) -> Move:
        """The first of `moves`, found without listing the rest."""
        prepared = self.prepare(position)
        if not COMPILED or prepared.pass_ends_game:
            return RankedMoves(prepared, 1)[0]
        search = BestMoveSearch(prepared.board, prepared.rack, self.anagrams)
        return prepared.unpack(*prepared.reranker.best(search, position.max_exchange))

    @property
    def leaves(self) -> Leaves:
        return leaves_for(self.vocabulary.lexicon)

    def evaluator(self, spec: BoardSpec = STANDARD_BOARD) -> Evaluator:
        """The network was trained on the standard board with English tiles, and knows no other."""
        return Evaluator(self.leaves, self.network if spec == STANDARD_BOARD else None)

    @property
    def anagrams(self) -> AnagramTable:
        """Built when first needed, which is quicker than loading it from a file would be."""
        with self._anagram_lock:
            if self._anagrams is None:
                self._anagrams = AnagramTable(self.vocabulary.text(), len(self.tiles.letters))
            return self._anagrams

    def prepare(self, position: EnginePosition, leave_weight: float = 1.0) -> PreparedPosition:
        evaluator = self.evaluator(position.spec)
        if leave_weight != 1:  # a weaker player, who ignores the board too
            evaluator = evaluator._replace(rerank=False, leave_weight=leave_weight)
        return PreparedPosition(position, self.board(position.spec), self.tiles, evaluator)

    def selfplay(
        self, seeds: Iterable[int], players: int = 2, spec: BoardSpec = STANDARD_BOARD
    ) -> list[tuple[int, ...]]:
        """The final scores, in seat order, of a game of best static moves for each seed.

        Tournament rules apply. A game depends on its seed alone, and holds no GIL, so seeds may
        be shared among threads or machines in any way.
        """
        if not 2 <= players <= MAX_PLAYERS:
            raise BadInput(f"Scrabble is for 2 to {MAX_PLAYERS} players, not {players}.")
        autoplay = self.autoplay(self.evaluator(spec), self.evaluator(spec), spec)
        return [autoplay.play(players, seed) for seed in seeds]

    def autoplay(
        self, first: Evaluator, others: Evaluator, spec: BoardSpec = STANDARD_BOARD
    ) -> Autoplay:
        game = self.game(spec)
        rerankers = [evaluator.reranker(game.board, game.rack) for evaluator in (first, others)]
        bag = bytes(self.tiles.codes[face] for face in self.tiles.full_bag)
        return Autoplay(game, bag, rerankers[0], rerankers[1])

    def game(self, spec: BoardSpec) -> StaticGame:
        return StaticGame(self.board(spec), self.anagrams)

    def board(self, spec: BoardSpec) -> EngineBoard:
        return EngineBoard(self.graph, self.tiles.values, spec)
