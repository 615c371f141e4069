"""A game in play, and the actions that can be sent to it, as far as all games are alike."""

from abc import abstractmethod
from dataclasses import replace
from typing import Literal

from typing_extensions import TypedDict

from tilework.games import actions
from tilework.games.outcome import Ending, Part, Turn
from tilework.games.players import DEFAULT_LEVEL
from tilework.games.view import Question, View
from tilework.messages import Message
from tilework.session import Pending, Status
from tilework.store import Store
from tilework.table import AgreeToUndo, RefuseUndo, Snapshot, Table, Undo
from tilework.web.protocol.parsing import StrictModel, Text

Squares = tuple[tuple[int, int], ...]

_SIMPLE_ACTIONS = {
    "accept": actions.Accept(),
    "object": actions.Object(),
    "undo": Undo(),
    "agree_undo": AgreeToUndo(),
    "refuse_undo": RefuseUndo(),
}
_KINDS_AS_SENT = {action.kind: kind for kind, action in _SIMPLE_ACTIONS.items()}


class ActionModel(StrictModel):
    """An action as JSON. Its fields have the same names as those of the `Action`."""

    @abstractmethod
    def build(self) -> actions.Action: ...


class SimpleAction(ActionModel):
    kind: Literal["accept", "object", "undo", "agree_undo", "refuse_undo"]

    def build(self) -> actions.Action:
        return _SIMPLE_ACTIONS[self.kind]


class ResignAction(ActionModel):
    kind: Literal["resign"]
    successor: Text | None = None

    def build(self) -> actions.Action:
        return actions.Resign(self.successor)


class PlayerJson(TypedDict):
    name: str
    level: str | None


class TurnJson(TypedDict):
    """`stands`: a word not withdrawn, though perhaps in question. `ruling`: it ends a dispute."""

    seat: int
    kind: str
    message: Message
    move: str
    text: str
    score: int
    total: int
    words: tuple[str, ...]
    parts: tuple[Part, ...]
    squares: Squares
    stands: bool
    ruling: bool


class AdjustmentJson(TypedDict):
    """`caption` is `label` without the tiles."""

    seat: int
    kind: str
    points: int
    tiles: tuple[str, ...]
    label: str
    caption: str


class EndingJson(TypedDict):
    reason: str
    text: str
    verdict: str
    winners: tuple[int, ...]
    adjustments: list[AdjustmentJson]


class GameResultJson(TypedDict):
    scores: tuple[int, ...]
    winners: tuple[int, ...]


class ScoreboardJson(TypedDict):
    players: tuple[str, ...]
    games: list[GameResultJson]
    totals: list[int]
    wins: list[int]


class UndoRequestJson(TypedDict):
    seat: int
    waiting: tuple[int, ...]


class ClocksJson(TypedDict):
    ms: tuple[int, ...]
    running: int | None


class MeaningJson(TypedDict):
    word: str
    text: str


class PublicGameJson(TypedDict):
    """What is the same on every screen, and changes only with the revision.

    `dispute_risk`: what to tell someone who is about to dispute a word.
    """

    id: str
    revision: int
    preset: str
    lexicon: str
    players: list[PlayerJson]
    scores: tuple[int, ...]
    order: tuple[int, ...]
    order_draw: tuple[tuple[tuple[int, str], ...], ...]
    left: tuple[int, ...]
    turn: int
    mover: int | None
    turns: int
    question: Question | None
    dispute_risk: str | None
    history: list[TurnJson]
    ending: EndingJson | None
    scoreboard: ScoreboardJson | None


class GameJson(PublicGameJson):
    """A game as one screen sees it.

    `actions`: the kinds that this screen may send now.
    `choices`: for each of them, the seats to ask between first; empty if there is no need to ask.
    `successor`: the default level for a computer that replaces a resigner; null if none may.
    `tools`: whether the word list may be consulted.
    """

    pending: Pending | None
    actions: list[str]
    choices: dict[str, tuple[int, ...]]
    allows_hint: bool
    successor: str | None
    tools: bool
    meaning: MeaningJson | None
    undo: UndoRequestJson | None
    paused: bool
    thinking: int | None
    fault: str | None
    clocks: ClocksJson | None


def public_game_json(table: Table, snapshot: Snapshot, store: Store) -> PublicGameJson:
    """Read nothing private from the snapshot: the result is sent to other seats too."""
    view = snapshot.view
    # By identity, since a withdrawn play can equal one that stands.
    standing = {id(turn) for turn in replace(view, question=None).standing_plays}
    return {
        "id": str(table.id),
        "revision": snapshot.revision,
        "preset": table.setup.preset,
        "lexicon": table.setup.lexicon.name,
        "players": [{"name": player.name, "level": player.level} for player in view.players],
        "scores": view.scores,
        "order": view.order,
        "order_draw": view.order_draw,
        "left": view.left,
        "turn": view.turn,
        "mover": view.mover,
        "turns": view.turns,
        "question": view.question,
        "dispute_risk": view.dispute_risk.text if view.dispute_risk else None,
        "history": [_turn(turn, id(turn) in standing) for turn in view.history],
        "ending": _ending(view.ending, view) if view.ending else None,
        "scoreboard": _scoreboard(table, view.ending, store) if view.ending else None,
    }


def common_game_json(public: PublicGameJson, status: Status) -> GameJson:
    snapshot, undo, meaning = status.snapshot, status.snapshot.undo_request, status.meaning
    choices = {_KINDS_AS_SENT.get(kind, kind): status.choices(kind) for kind in status.actors}
    return {
        **public,
        "pending": status.pending,
        "actions": list(choices),
        "choices": choices,
        "allows_hint": status.allows_hint,
        "successor": DEFAULT_LEVEL if status.view.allows_successor else None,
        "tools": status.has_word_tools,
        "meaning": {"word": meaning.word, "text": meaning.text} if meaning else None,
        "undo": {"seat": undo.seat, "waiting": undo.waiting} if undo else None,
        "paused": snapshot.paused,
        "thinking": snapshot.thinking,
        "fault": snapshot.fault,
        "clocks": {"ms": snapshot.clocks, "running": snapshot.running} if snapshot.clocks else None,
    }


def _turn(turn: Turn, stands: bool) -> TurnJson:
    return {
        "seat": turn.seat,
        "kind": turn.kind,
        "message": turn.message,
        "move": turn.move,
        "text": turn.text,
        "score": turn.score,
        "total": turn.total,
        "words": turn.words,
        "parts": turn.parts,
        "squares": turn.squares,
        "stands": stands,
        "ruling": turn.is_ruling,
    }


def _ending(ending: Ending, view: View) -> EndingJson:
    return {
        "reason": ending.reason,
        "text": ending.text,
        "verdict": ending.verdict(view.players),
        "winners": ending.winners,
        "adjustments": [
            {
                "seat": each.seat,
                "kind": each.kind,
                "points": each.points,
                "tiles": each.tiles,
                "label": each.label,
                "caption": each.caption,
            }
            for each in ending.adjustments
        ],
    }


def _scoreboard(table: Table, ending: Ending, store: Store) -> ScoreboardJson:
    """Winners are read from the saves, since the top scorer may have resigned."""
    board = table.scoreboard()
    earlier = store.earlier_in_match(store.load(table.id)) if board.rows[1:] else []
    games: list[GameResultJson] = [
        {"scores": game.scores, "winners": tuple(map(board.players.index, game.winners))}
        for game in earlier
        if game.scores
    ]
    games.append({"scores": table.view.scores, "winners": ending.winners})
    seats = range(len(board.players))
    return {
        "players": board.players,
        "games": games,
        "totals": [sum(game["scores"][seat] for game in games) for seat in seats],
        "wins": [sum(seat in game["winners"] for game in games) for seat in seats],
    }
