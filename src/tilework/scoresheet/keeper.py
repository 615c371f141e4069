"""One saved scoresheet, as every front uses it. Each change is on disk before it is shown."""

import threading
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, Self

from tilework.analysis.word_judge import Ruling, rule_on
from tilework.errors import BadInput, Refused, Stale
from tilework.games.outcome import Adjustment
from tilework.games.scrabble.adjustments import time_fines
from tilework.games.wordcheck import check_listed
from tilework.messages import ErrorCode
from tilework.scoresheet import edits
from tilework.scoresheet.challenges import challenge
from tilework.scoresheet.clock import SheetClock, full_clocks
from tilework.scoresheet.lines import Typed, checked_note
from tilework.scoresheet.sheet import Change, Sheet, read_sheet, write_sheet
from tilework.scoresheet.tally import Row, Tally, tally
from tilework.scoresheet.wording import news
from tilework.store import Store
from tilework.store.rows import GameId, Listing
from tilework.store.sheets import STALE_SHEET, SheetProgress
from tilework.text import counted
from tilework.words.choice import LexiconChoice, choose_lexicon
from tilework.words.lexicon_store import LexiconSource

_CLOCK_STOPPED = "The clock is stopped."
_MOVED = "Every later turn has moved, and so has changed player."

Said = list[str]


class SheetStatus(NamedTuple):
    """All that a front draws. ``running`` is the seat whose clock is going."""

    id: str
    revision: int
    tally: Tally
    clocks: tuple[int, ...] | None
    running: int | None
    can_undo: bool
    can_redo: bool


class Scorekeeper:
    """Threads may share it. Each change returns the sentences that say what it did.

    A change that raises an error has changed nothing. Turns are numbered from 1.

    Args:
        lexicon: a list to use in place of the sheet's own.
    """

    def __init__(
        self,
        store: Store,
        game_id: GameId,
        lexicon: LexiconSource = None,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self._sheets, self.given_lexicon = store.sheets(read_sheet, write_sheet), lexicon
        self._progress = self._sheets.progress(game_id)
        self.id = str(int(game_id))
        self.lock = threading.RLock()
        self.tally = tally(self._sheets.load(self.id, self._progress.version))
        save = partial(self._sheets.save_clocks, self.id)
        self._clock = SheetClock(self._progress.clocks, self.sheet.options, save, now)

    @classmethod
    def start(cls, store: Store, sheet: Sheet, lexicon: LexiconSource = None) -> Self:
        clocks = full_clocks(sheet.options, len(sheet.players))
        game_id = store.sheets(read_sheet, write_sheet).create(
            sheet, _listing(tally(sheet)), clocks
        )
        return cls(store, game_id, lexicon)

    @property
    def sheet(self) -> Sheet:
        return self.tally.sheet

    def words(self) -> LexiconChoice:
        """Looked up only when it is needed, since keeping score needs no list."""
        named = self.sheet.lexicon
        return choose_lexicon(named.tiles, self.given_lexicon, named.name, named.checksum)

    def status(self) -> SheetStatus:
        """Also catches up with other programs, and saves a running clock. Ask every few seconds."""
        with self.lock:
            self._catch_up()
            saved, times = self._progress, (self._clock.read(), self._clock.running)
            steps = saved.can_undo, saved.can_redo
            return SheetStatus(self.id, saved.revision, self.tally, *times, *steps)

    def check_revision(self, revision: int) -> None:
        """For a front whose request may be late or sent twice. Hold `lock` until the change."""
        self._catch_up()
        if self._progress.revision != revision:
            raise Stale(STALE_SHEET)

    def preview(self, line: str, number: int | None = None, replacing: bool = False) -> Row:
        """The row that `put` would make, or the error that it would raise."""
        before = self.tally
        number = len(before.sheet.turns) + 1 if number is None else number
        return self._with_turn(before, line, number, replacing).rows_of(number)[0]

    def put(
        self,
        line: str,
        number: int | None = None,
        replacing: bool = False,
        keeps_ruling: bool = False,
    ) -> Said:
        """A turn: by default the next, and otherwise in front of that one or in its place."""
        with self.lock:
            count = len(self.sheet.turns)
            number = count + 1 if number is None else number
            after = self._with_turn(self.tally, line, number, replacing, keeps_ruling)
            said = self._save(after, after.rows_of(number))
            if number > count:
                return said + [_CLOCK_STOPPED] * (self._clock.is_paused and not after.sheet.is_over)
            return said + [_MOVED] * (not replacing)

    def is_turn(self, line: str) -> bool:
        """Whether it reads as one, right or wrong, and is not a command or only begun."""
        return Typed.of(line, self.sheet.players).is_turn

    def remove(self, number: int) -> Said:
        with self.lock:
            said = self._save(edits.remove_turn(self.tally, number))
            has_moved = number <= len(self.sheet.turns)
            return [f"Turn {number} is removed.", *[_MOVED] * has_moved, *said]

    def rule(self, ruling: Change) -> Said:
        """Write down how a challenge to the last play was decided at the table."""
        with self.lock:
            return self._save_ruling(edits.rule_on_last_play(self.tally, ruling))

    def challenge(self, words: Sequence[str] = ()) -> Said:
        """Have the word list judge the last play, or these of its words."""
        with self.lock:
            choice = self.words()
            after, said = challenge(self.tally, words, choice.lexicon)
            return [*choice.notes, *said, *([] if after is None else self._save_ruling(after))]

    def judge(self, words: Iterable[str]) -> Ruling:
        """It changes nothing."""
        return rule_on(words, self.words().lexicon)

    def set_note(self, number: int, text: str, adding: bool = False) -> Said:
        with self.lock:
            edits.check_number(self.sheet, number)
            earlier = self.sheet.turns[number - 1].note if adding else ""
            note = checked_note(f"{earlier}\n{text}")
            self._save(edits.with_note(self.tally, number, note))
            return [f"Turn {number} has that note." if note else f"Turn {number} has no note now."]

    def end(self, racks: Sequence[str] = ()) -> Said:
        with self.lock:
            return self._save(edits.ended(self.tally, racks))

    def stop(self) -> Said:
        """End the game with the scores as they stand."""
        with self.lock:
            return self._save(edits.stopped(self.tally))

    def reopen(self) -> Said:
        with self.lock:
            if not self.sheet.is_over:
                raise Refused("The game has no ending to remove.")
            return ["The ending is removed.", *self._save(edits.reopened(self.tally))]

    def fine(self, seat: int, points: int) -> Said:
        """A fine for time, in place of any that the player has."""
        with self.lock:
            if seat not in range(len(self.sheet.players)):
                raise BadInput(f"This sheet has no player {seat + 1}.")
            self._save(edits.fined(self.tally, [Adjustment(seat, "time", -abs(points))]))
            total = f"Total {self.tally.totals[seat]}."
            return [f"{self.sheet.players[seat]} is fined {abs(points) or 'nothing'}. {total}"]

    def rename(self, names: Iterable[str]) -> Said:
        with self.lock:
            self._save(edits.with_names(self.tally, names))
            return [f"The players are now {', '.join(self.sheet.players)}."]

    def set_checking(self, always: bool) -> Said:
        with self.lock:
            notes = self.words().notes if always else ()
            self._save(tally(replace(self.sheet, checks_words=always)))
            when = "as each is entered" if always else "only when you ask"
            return [*notes, f"Words are checked {when}."]

    def undo(self) -> Said:
        with self.lock:
            if not self._progress.can_undo:
                raise Refused("There is nothing to undo.")
            self._go_by(-1)
            return ["Undone."]

    def redo(self) -> Said:
        with self.lock:
            if not self._progress.can_redo:
                raise Refused("There is nothing to redo.")
            self._go_by(1)
            return ["Done again."]

    def set_clock(self, minutes: int | str) -> Said:
        """Give everyone this long, with the clock stopped. With 0 there is no clock."""
        with self.lock:
            options = self.sheet.options.changed({"clock": minutes})
            self._clock.reset(full_clocks(options, len(self.sheet.players)))
            has_each = f"Each player has {counted(options.clock, 'minute')}."
            return [has_each if options.clock else "There is no clock now."]

    def run_clock(self, is_running: bool) -> Said:
        """It never starts by itself, since a game may be typed in long after it was played."""
        with self.lock:
            if is_running and self.sheet.is_over:
                raise Refused(ErrorCode.GAME_OVER)
            if is_running and self._clock.read() is None:
                raise Refused("There is no clock yet; give it the minutes that each player has.")
            self._clock.run(self.tally.now.seat if is_running else None)
            return ["The clock is running." if is_running else _CLOCK_STOPPED]

    def _with_turn(
        self, before: Tally, line: str, number: int, replacing: bool, keeps_ruling: bool = False
    ) -> Tally:
        typed = Typed.of(line, before.sheet.players)
        after = edits.put_turn(
            before, typed, number, replacing=replacing, keeps_ruling=keeps_ruling
        )
        play, *rulings = (row.step for row in after.rows_of(number))
        if before.sheet.checks_words and not any(step.kind == "withdrawn" for step in rulings):
            check_listed(play.words, self.words().lexicon)
        return after

    def _save(self, after: Tally, changed: Iterable[Row] = ()) -> Said:
        before = self.tally
        if after.sheet.is_over and not before.sheet.is_over:
            after = edits.fined(after, time_fines(after.sheet.options, self._clock.read()))
        try:
            self._sheets.save(self.id, self._progress, after.sheet, _listing(after))
        except Stale:
            self._catch_up()
            raise
        self._show(after)
        return news(before, after, changed)

    def _save_ruling(self, after: Tally) -> Said:
        return self._save(after, [r for r in after.rows if r.number and r not in self.tally.rows])

    def _go_by(self, versions: int) -> None:
        version = self._progress.version + versions
        after = tally(self._sheets.load(self.id, version))
        self._sheets.go_to(self.id, self._progress, version, _listing(after))
        self._show(after)

    def _catch_up(self) -> None:
        saved = self._sheets.progress(self.id)
        self._clock.follow(saved.clocks)
        if saved.revision != self._progress.revision:
            self._show(tally(self._sheets.load(self.id, saved.version)), saved)

    def _show(self, shown: Tally, saved: SheetProgress | None = None) -> None:
        self.tally, self._progress = shown, saved or self._sheets.progress(self.id)
        if self._clock.running is not None:
            has_ended = shown.sheet.is_over or shown.awaits_racks
            self._clock.run(None if has_ended else shown.now.seat)


def _listing(tally: Tally) -> Listing:
    sheet = tally.sheet
    winners = [sheet.players[seat] for seat in tally.winners]
    facts = tally.totals, sheet.is_over, winners, len(sheet.turns), sheet.preset
    return Listing("scrabble", sheet.players, *facts)
