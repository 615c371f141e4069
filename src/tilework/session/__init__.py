"""One screen's share of a table. Every front draws a `Status` and passes input to a `Session`."""

from tilework.session.draft import DraftPlay
from tilework.session.session import NotYourSeat, Session
from tilework.session.status import Meaning, Pending, Status, clock_text
