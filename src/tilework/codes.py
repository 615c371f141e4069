"""Codes for everything that the rules and the table say. `sentences` has the English for each.

Code that needs to know what happened tests a code or reads a field, never a sentence.
"""

from enum import StrEnum, auto


class ErrorCode(StrEnum):
    """Why something was refused or not understood."""

    OTHER = auto()  # an error raised with a sentence of its own

    # Any game
    GAME_OVER = auto()
    NOT_PLAYING = auto()
    NOT_YOUR_TURN = auto()
    ANSWER_AWAITED = auto()
    NOTHING_TO_ACCEPT = auto()
    NOTHING_TO_OBJECT_TO = auto()
    NOTHING_TO_CHALLENGE = auto()
    NO_SUCH_ACTION = auto()
    TOO_FEW_FOR_SUCCESSOR = auto()
    NOT_IN_WORD_LIST = auto()
    BANNED_WORD = auto()
    OFFENSIVE_WORD = auto()
    MOVE_TOO_LONG = auto()

    # Scrabble
    NOT_A_MOVE = auto()
    NOT_A_SQUARE = auto()
    UNPAIRED_PARENTHESES = auto()
    OFF_THE_BOARD = auto()
    SQUARE_HOLDS_OTHER_TILE = auto()
    NOTHING_TO_PLAY_THROUGH = auto()
    SQUARE_TAKEN = auto()
    NO_NEW_TILES = auto()
    NOT_IN_LINE = auto()
    GAP_IN_WORD = auto()
    NOT_CONNECTED = auto()
    START_NOT_COVERED = auto()
    FIRST_WORD_TOO_SHORT = auto()
    BLANK_NEEDS_LETTER = auto()
    NO_SUCH_TILE = auto()
    NOT_ON_RACK = auto()
    TOO_FEW_ON_RACK = auto()
    BAG_BELOW_MINIMUM = auto()
    NOTHING_TO_EXCHANGE = auto()
    EXCHANGE_EXCEEDS_BAG = auto()

    # Scribble
    NOT_IN_POOL = auto()
    NOT_IN_HAND = auto()
    HAND_FULL = auto()
    HAND_NOT_FULL = auto()
    NO_SHUFFLES_LEFT = auto()
    JOKER_IN_WORD = auto()
    NOT_LETTERS = auto()
    WORD_LENGTH = auto()
    HAND_LACKS_LETTERS = auto()

    # The table
    PAUSED = auto()
    STALE = auto()
    STALE_AFTER_END = auto()
    WORD_LIST_MISSING = auto()
    SPECTATOR = auto()
    TABLE_ONLY = auto()
    HINTS_OFF = auto()
    HINT_OUT_OF_TURN = auto()
    UNDO_OFF = auto()
    NOTHING_TO_UNDO = auto()
    NO_UNDO_REQUEST = auto()
    NOT_A_PERSONS_SEAT = auto()
    REMATCH_TOO_SOON = auto()

    # A screen's session
    WATCHING = auto()
    NOT_YOUR_SEAT = auto()
    OWN_RACK_COVERED = auto()
    OTHER_RACK_COVERED = auto()

    # Records
    RECORD_NOT_OPENED = auto()
    RECORD_NOT_UNDERSTOOD = auto()


class WarningCode(StrEnum):
    """Why a player may want to think again about a legal action."""

    PASS_ENDS_GAME = auto()
    EXCHANGE_ENDS_GAME = auto()
    CHALLENGE_ENDS_GAME = auto()
    CHALLENGE_RISKS_TURN = auto()
    IDLE_TURN_ENDS_GAME = auto()
    WORD_LOSES_POINTS = auto()


class TurnCode(StrEnum):
    """What a line of the move list records. Each has the field ``player``."""

    # Any game
    RESIGNED = auto()
    TIMED_OUT = auto()
    REPLACED = auto()

    # Scrabble
    PLAY = auto()
    EXCHANGE = auto()
    PASS = auto()
    LOST = auto()
    CHALLENGED_OFF = auto()
    TAKEN_BACK = auto()
    CHALLENGE = auto()
    BONUS = auto()

    # Scribble
    WORD = auto()
    TAKE = auto()
    SHUFFLE = auto()
    DISCARD = auto()
    FINE = auto()
    OVERRULED = auto()


class EndingCode(StrEnum):
    """How a game ended, and who won."""

    PLAYED_OUT = auto()
    ALL_PASSED = auto()
    NOBODY_SCORED = auto()
    TARGET_REACHED = auto()
    NO_WORDS_MADE = auto()
    NOBODY_WINS = auto()
    WINNERS = auto()


class LabelCode(StrEnum):
    """Phrases that name a term of a score, an adjustment at the end, or a computer."""

    BINGO = auto()
    LETTERS = auto()
    LENGTH = auto()
    LEFT_OVER = auto()
    OWN_RACK = auto()
    CAUGHT_TILES = auto()
    OVER_TIME = auto()
    COMPUTER_NAME = auto()


Code = ErrorCode | WarningCode | TurnCode | EndingCode | LabelCode
