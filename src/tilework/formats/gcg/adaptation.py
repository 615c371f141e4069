"""Changes to a record, none of them to a score, that let other programs total it rightly."""

from collections.abc import Iterator
from dataclasses import replace

from tilework.board_spec import RACK_SIZE
from tilework.formats.record import Record, Step, stages

SCORELESS_LIMIT = 6  # Quackle and MAGPIE end a game here, and at no other count

# The reader leaves out a pass with this note. It is file syntax: never reword it.
ADDED_PASS_NOTE = "Not played: added since other programs need six scoreless turns to end a game."


def adapted(record: Record) -> Record:
    """The record as it is written to a file."""
    for change in (_without_closing_pass, _with_stall_completed, _with_racks_filled):
        record = replace(record, steps=tuple(change(record)))
    return record


def moves_in_turn(record: Record) -> bool:
    """Whether the turn always goes to the next seat, starting with the first."""
    seats = [step.seat for step in record.steps if step.is_turn]
    return all(seat == number % len(record.players) for number, seat in enumerate(seats))


def racks_at_stall(record: Record) -> dict[int, tuple[str, ...]]:
    """Each seat's last tiles, if the game ended with everyone losing their own."""
    racks = {step.seat: step.tiles for step in record.steps if step.kind == "rack" and step.tiles}
    went_out = any(step.kind == "out" for step in record.steps)
    return racks if len(racks) == len(record.players) and not went_out else {}


def _without_closing_pass(record: Record) -> list[Step]:
    """Some programs record a pass after a player has gone out, and MAGPIE refuses it."""
    kept: list[Step] = []
    for index, step in enumerate(record.steps):
        neighbours = record.steps[max(index - 1, 0) : index + 2]
        is_closing = step.kind == "pass" and any(other.kind == "out" for other in neighbours)
        if is_closing and [s.total for s in kept if s.seat == step.seat][-1:] == [step.total]:
            notes = [*kept[-1].note.splitlines(), *step.note.splitlines()]
            kept[-1] = replace(kept[-1], note="\n".join(notes))
        else:
            kept.append(step)
    return kept


def _with_stall_completed(record: Record) -> tuple[Step, ...]:
    """A game that stalled in fewer than six turns gets passes to make up the number."""
    steps, racks = record.steps, racks_at_stall(record)
    if not racks or not moves_in_turn(record):
        return steps
    end = next(index for index, step in enumerate(steps) if step.kind == "rack")
    stage, added = list(stages(record))[end], []
    if scoreless := stage.replay.stall.scoreless:
        for later in range(SCORELESS_LIMIT - scoreless):
            seat = (record.next_seat + later) % len(record.players)
            total = stage.scores[seat]
            added.append(Step(seat, "pass", racks[seat], 0, total, "-", note=ADDED_PASS_NOTE))
    return (*steps[:end], *added, *steps[end:])


def _with_racks_filled(record: Record) -> Iterator[Step]:
    """Quackle takes a bonus or fine with no rack for going out.

    No program scores by that rack, but MAGPIE needs its tiles to be off the board. So it is the
    player's next rack or, if they have gone out, the tiles that they caught.
    """
    caught = next((step.tiles for step in record.steps if step.kind == "out"), ())
    for index, step in enumerate(record.steps):
        if step.kind in ("bonus", "time") and not step.rack:
            later = (s.rack for s in record.steps[index:] if s.is_turn and s.seat == step.seat)
            yield replace(step, rack=next(later, caught[:RACK_SIZE]))
        else:
            yield step
