"""The errors a user can cause. Each message is one sentence that names the cause."""

from tilework.messages import ErrorCode, Field, Message


class TileworkError(Exception):
    """Anything Tilework reports to the user in place of a traceback.

    Raise it with a code and that code's fields, or with a sentence, whose code is ``OTHER``.
    """

    def __init__(self, reason: ErrorCode | str = "", /, *args: object, **fields: Field) -> None:
        if isinstance(reason, ErrorCode):
            self.message = Message(reason, **fields)
            reason = self.message.text
        else:
            self.message = Message(ErrorCode.OTHER, text=str(reason))
        super().__init__(reason, *args)


class BadInput(TileworkError, ValueError):
    """A move, name, option, position or file that cannot be understood."""


class Refused(TileworkError):
    """An action the rules do not allow. Nothing has changed."""


class Stale(Refused):
    """An action chosen before the game last changed. Nothing has changed."""


class StorageError(TileworkError):
    """Something could not be saved or loaded. What was on disk is untouched."""


def add_context(error: Exception, sentence: str) -> None:
    """Say where an error arose, keeping its type and any code."""
    if isinstance(error, TileworkError):
        error.args = (f"{error} {sentence}", *error.args[1:])
    else:
        error.add_note(sentence)
