"""Where Quackle's totals part from a record's. It refuses nothing, and reads no running total."""

from collections.abc import Iterator

from tilework.formats.gcg.adaptation import SCORELESS_LIMIT, moves_in_turn, racks_at_stall
from tilework.formats.record import Record, stages


def deducts_racks_itself(record: Record) -> bool:
    """Whether Quackle ends this stalled game where the record does, and with the same racks."""
    turns = [step for step in record.steps if step.is_turn]
    last_round = turns[-len(record.players) :]
    return (
        _stalls(record) == [len(turns)]
        and moves_in_turn(record)
        and all(step.kind != "exchange" for step in last_round)  # it would draw at random
        and racks_at_stall(record) == {step.seat: step.rack for step in last_round}
    )


def wrong_totals(record: Record) -> Iterator[str]:
    """Each cause, as a clause."""
    kinds, turns = {step.kind for step in record.steps}, sum(s.is_turn for s in record.steps)
    *_, last = stages(record)
    if not moves_in_turn(record):
        yield "it gives each move to the next player, even one who has left or did not start"
    if any(not s.rack for s in record.steps if s.is_turn or s.kind in ("bonus", "withdrawn")):
        yield "it misreads a line that has no rack"
    if "time" in kinds:
        yield "it ignores time fines"
    # With two players and no word played, the false plays score nothing and then end the game.
    is_harmless = last.replay.board.is_empty and len(racks_at_stall(record)) == 2
    if "rack" in kinds and not is_harmless and not deducts_racks_itself(record):
        yield "it takes the loss of a player's leftover tiles for a play"
    if any(stall < turns or not record.finished for stall in _stalls(record)):
        yield f"it deducts the racks after {SCORELESS_LIMIT} scoreless turns"
    if not record.finished and 0 in last.replay.rack_sizes:
        yield "it scores going out, though the record stops before that"


def _stalls(record: Record) -> list[int]:
    """The numbers of the turns after which Quackle would end the game for want of scoring."""
    gains: list[int] = []
    has_tiles: list[bool] = []
    for step, board in zip(record.steps, record.boards(), strict=False):
        if step.is_turn:
            gains.append(step.score)
            has_tiles.append(not board.is_empty)
        elif step.kind in ("withdrawn", "bonus") and gains:
            gains[-1] += step.score
    return [
        number
        for number in range(SCORELESS_LIMIT, len(gains) + 1)
        if has_tiles[number - 1] and not any(gains[number - SCORELESS_LIMIT : number])
    ]
