"""Games played on a real board: keeping their score, and typing them in or correcting them."""

from tilework.scoresheet.keeper import Scorekeeper, SheetStatus
from tilework.scoresheet.records import record_of_sheet, sheet_of_record
from tilework.scoresheet.sheet import Sheet, new_sheet
from tilework.scoresheet.tally import Row, Tally

__all__ = [
    "Row",
    "Scorekeeper",
    "Sheet",
    "SheetStatus",
    "Tally",
    "new_sheet",
    "record_of_sheet",
    "sheet_of_record",
]
