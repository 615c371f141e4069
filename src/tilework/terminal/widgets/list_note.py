"""The word list of a game that is about to start."""

from tilework.terminal.widgets.controls import Label
from tilework.words import Lexicon
from tilework.words.lexicon_store import LexiconListing
from tilework.words.list_notes import list_note


class ListNoteLabel(Label):
    """Takes no room unless there is something to say."""

    def __init__(self) -> None:
        super().__init__(id="word-list")
        self.display = False

    def describe(self, source: Lexicon | LexiconListing) -> None:
        note = list_note(source)
        self.display = note is not None
        if note:
            self.update("\n".join(filter(None, (note.text, note.warning))))
            self.set_classes("problem" if note.warning else "muted")
