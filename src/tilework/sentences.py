"""Messages, and the English for each of their codes.

A sentence is a `str.format` template, or a function of the same fields where grammar needs one.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase

from tilework.codes import Code, EndingCode, ErrorCode, LabelCode, TurnCode, WarningCode
from tilework.text import counted, listed, quoted

Field = str | int | tuple[str, ...]
Sentence = str | Callable[..., str]


@dataclass(frozen=True, init=False)
class Message:
    """Something to tell a player, kept as a code and fields until its `text` is asked for."""

    code: Code
    fields: Mapping[str, Field] = field(hash=False)

    def __init__(self, code: Code, /, **fields: Field) -> None:
        vars(self).update(code=code, fields=fields)

    def with_fields(self, **changes: Field) -> "Message":
        """For a front that writes a square or a move in its own way."""
        return Message(self.code, **{**self.fields, **changes})

    @property
    def text(self) -> str:
        sentence = SENTENCES[self.code]
        if isinstance(sentence, str):
            return sentence.format_map(self.fields)
        return sentence(**self.fields)

    @property
    def short_text(self) -> str:
        """A turn in a few characters, for a move list."""
        return SHORT_TURNS[self.code].format_map(self.fields)


def _words_are(words: Sequence[str]) -> str:
    return f"{listed(words)} {'is' if len(words) == 1 else 'are'}"


def _rack_tile(tile: str) -> str:
    return "blank" if tile == "?" else tile


def _hand_tile(tile: str, joker: str = "joker") -> str:
    if tile == "*":
        return joker
    return tile if len(tile) == 1 and tile in ascii_uppercase else quoted(tile)


def _rounds(rounds: int) -> str:
    return "a whole round" if rounds == 1 else f"{rounds} rounds"


def _aside(working: str) -> str:
    return f" ({working})" if working else ""


def _hand_lacks(word: str, letters: Sequence[str], jokers: int) -> str:
    wanted = (f"{n} {letter}s" if n > 1 else letter for letter, n in Counter(letters).items())
    cover = f", with only {counted(jokers, 'joker')}" if jokers else ""
    return f"Your hand cannot make {word}: it lacks {listed(wanted)}{cover}."


def _winners(players: Sequence[str], praise: str) -> str:
    result = f"{listed(players)} {'wins' if len(players) == 1 else 'share the win'}."
    return f"{result} A {praise} game!" if praise else result


SENTENCES: Mapping[Code, Sentence] = {
    ErrorCode.OTHER: "{text}",
    # Any game
    ErrorCode.GAME_OVER: "The game is over.",
    ErrorCode.NOT_PLAYING: "You are not playing in this game.",
    ErrorCode.NOT_YOUR_TURN: "It is {player}'s turn.",
    ErrorCode.ANSWER_AWAITED: lambda players, word: (
        f"{listed(players)} must first accept or dispute {word}."
    ),
    ErrorCode.NOTHING_TO_ACCEPT: "There is no word for {player} to accept.",
    ErrorCode.NOTHING_TO_OBJECT_TO: "There is no word for {player} to object to.",
    ErrorCode.NOTHING_TO_CHALLENGE: "There is no word for {player} to challenge.",
    ErrorCode.NO_SUCH_ACTION: "There is no {action} in {game}.",
    ErrorCode.TOO_FEW_FOR_SUCCESSOR: (
        "A computer can take over a seat only when three or more are playing."
    ),
    ErrorCode.NOT_IN_WORD_LIST: lambda words: f"{_words_are(words)} not in the word list.",
    ErrorCode.BANNED_WORD: lambda words: f"{_words_are(words)} banned in this house.",
    ErrorCode.OFFENSIVE_WORD: "This table does not allow offensive words.",
    ErrorCode.MOVE_TOO_LONG: "A move cannot be longer than {limit} characters.",
    # Scrabble
    ErrorCode.NOT_A_MOVE: lambda typed: (
        f"{quoted(typed)} is not a move; try 8G CAT across, G8 CAT down, exchange UV or pass."
    ),
    ErrorCode.NOT_A_SQUARE: lambda typed: (
        f"{quoted(typed)} is not a square; rows are 1 to 15 and columns A to O."
    ),
    ErrorCode.UNPAIRED_PARENTHESES: lambda typed: (
        f"The parentheses in {quoted(typed)} do not pair up round any letters."
    ),
    ErrorCode.OFF_THE_BOARD: "The word runs off the board.",
    ErrorCode.SQUARE_HOLDS_OTHER_TILE: "{square} holds {held}, not {tile}.",
    ErrorCode.NOTHING_TO_PLAY_THROUGH: "There is no tile on {square} to play through.",
    ErrorCode.SQUARE_TAKEN: "{square} already holds a tile.",
    ErrorCode.NO_NEW_TILES: "A play needs at least one new tile.",
    ErrorCode.NOT_IN_LINE: "The tiles must lie in one row or one column.",
    ErrorCode.GAP_IN_WORD: "The tiles must make one word, with no gaps.",
    ErrorCode.NOT_CONNECTED: "The word must join the tiles on the board.",
    ErrorCode.START_NOT_COVERED: "The first word must cover the centre square, {square}.",
    ErrorCode.FIRST_WORD_TOO_SHORT: "The first word needs at least two letters.",
    ErrorCode.BLANK_NEEDS_LETTER: "Choose a letter for the blank.",
    ErrorCode.NO_SUCH_TILE: lambda tile, tile_set: (
        f"There is no {quoted(tile)} tile in the {tile_set} set."
    ),
    ErrorCode.NOT_ON_RACK: lambda tile: f"Your rack has no {_rack_tile(tile)}.",
    ErrorCode.TOO_FEW_ON_RACK: lambda tile, held: (
        f"Your rack has only {counted(held, _rack_tile(tile) + ' tile')}."
    ),
    ErrorCode.BAG_BELOW_MINIMUM: lambda needed, bag: (
        f"An exchange needs {counted(needed, 'tile')} in the bag, and it has {bag}."
    ),
    ErrorCode.NOTHING_TO_EXCHANGE: "Choose at least one tile to exchange.",
    ErrorCode.EXCHANGE_EXCEEDS_BAG: lambda bag: (
        f"The bag has only {counted(bag, 'tile')} to exchange for."
    ),
    # Scribble
    ErrorCode.NOT_IN_POOL: lambda tile: f"There is no {_hand_tile(tile)} in the pool.",
    ErrorCode.NOT_IN_HAND: lambda tile: f"There is no {_hand_tile(tile)} in your hand.",
    ErrorCode.HAND_FULL: "Your hand is full; make a word or discard a letter.",
    ErrorCode.HAND_NOT_FULL: "You can discard only from a full hand of {size}.",
    ErrorCode.NO_SHUFFLES_LEFT: "You have no shuffles left.",
    ErrorCode.JOKER_IN_WORD: "Spell the word in full; jokers fill in by themselves.",
    ErrorCode.NOT_LETTERS: lambda typed: (
        f"A word is made of the letters A to Z, which {quoted(typed)} is not."
    ),
    ErrorCode.WORD_LENGTH: "A word needs from {shortest} to {longest} letters.",
    ErrorCode.HAND_LACKS_LETTERS: _hand_lacks,
    # The table
    ErrorCode.PAUSED: "The game is paused.",
    ErrorCode.STALE: "The game changed before that arrived. Nothing was played.",
    ErrorCode.STALE_AFTER_END: "{ending} Nothing was played.",
    ErrorCode.WORD_LIST_MISSING: lambda name: (
        f"The word list {quoted(name)} is not on this computer; "
        "import it again, or resume with --lexicon."
    ),
    ErrorCode.SPECTATOR: "A spectator cannot play.",
    ErrorCode.TABLE_ONLY: "Only the table can do that.",
    ErrorCode.HINTS_OFF: "These rules do not allow hints.",
    ErrorCode.HINT_OUT_OF_TURN: "Hints are for your own turn.",
    ErrorCode.UNDO_OFF: "These rules do not allow undo.",
    ErrorCode.NOTHING_TO_UNDO: "{player} has no turn to undo.",
    ErrorCode.NO_UNDO_REQUEST: "Nobody is asking you about an undo.",
    ErrorCode.NOT_A_PERSONS_SEAT: (
        "Only the seat of a person who is playing can be given to a computer."
    ),
    ErrorCode.REMATCH_TOO_SOON: "A rematch has to wait for this game to end.",
    # A screen's session
    ErrorCode.WATCHING: "You are watching this game, not playing in it.",
    ErrorCode.NOT_YOUR_SEAT: "That seat is not yours.",
    ErrorCode.OWN_RACK_COVERED: "Uncover your rack first.",
    ErrorCode.OTHER_RACK_COVERED: "Uncover that rack first.",
    ErrorCode.RECORD_NOT_OPENED: lambda name, cause: f"Cannot read {quoted(name)}: {cause}.",
    ErrorCode.RECORD_NOT_UNDERSTOOD: lambda name, cause: f"Cannot read {quoted(name)}. {cause}",
    # Warnings
    WarningCode.PASS_ENDS_GAME: "This pass would end the game.",
    WarningCode.EXCHANGE_ENDS_GAME: "This exchange would end the game.",
    WarningCode.CHALLENGE_ENDS_GAME: "If this challenge succeeds, it will end the game.",
    WarningCode.CHALLENGE_RISKS_TURN: "If the words are good, you lose a turn.",
    WarningCode.IDLE_TURN_ENDS_GAME: "Another turn without a word would end the game.",
    WarningCode.WORD_LOSES_POINTS: "This word would lose points.",
    # Turns. A front may add the ``working`` of a score, laid out in its own way.
    TurnCode.RESIGNED: "{player} resigned.",
    TurnCode.TIMED_OUT: "{player} ran out of time.",
    TurnCode.REPLACED: "{player} handed the seat to a computer.",
    TurnCode.PLAY: lambda player, move, points, working="": (
        f"{player} played {move} for {points}{_aside(working)}."
    ),
    TurnCode.EXCHANGE: lambda player, count: f"{player} exchanged {counted(count, 'tile')}.",
    TurnCode.PASS: "{player} passed.",
    TurnCode.LOST: "{player} lost a turn.",
    TurnCode.CHALLENGED_OFF: lambda player, words, challenger: (
        f"{player} had {listed(words)} challenged off by {challenger}."
    ),
    TurnCode.TAKEN_BACK: "{player} took back {word}.",
    TurnCode.CHALLENGE: "{player} challenged {word}, but it stands.",
    TurnCode.BONUS: "{player} gained {points} for the failed challenge.",
    TurnCode.WORD: lambda player, word, points, working="": (
        f"{player} made {word} for {points}{_aside(working)}."
    ),
    TurnCode.TAKE: lambda player, tile: f"{player} took {_hand_tile(tile, 'a joker')}.",
    TurnCode.SHUFFLE: "{player} shuffled the pool.",
    TurnCode.DISCARD: lambda player, tile: f"{player} discarded {_hand_tile(tile, 'a joker')}.",
    TurnCode.FINE: "{player} was fined {points} when {objector} objected to {word}.",
    TurnCode.OVERRULED: "{player} objected to {word}, but it is in the word list.",
    # Endings
    EndingCode.PLAYED_OUT: "{player} played out with the bag empty.",
    EndingCode.ALL_PASSED: lambda rounds: f"Everyone passed for {_rounds(rounds)}.",
    EndingCode.NOBODY_SCORED: lambda rounds: f"Nobody scored for {_rounds(rounds)}.",
    EndingCode.TARGET_REACHED: "{player} reached {target}.",
    EndingCode.NO_WORDS_MADE: lambda rounds: f"Nobody made a word for {counted(rounds, 'round')}.",
    EndingCode.NOBODY_WINS: "Nobody wins.",
    EndingCode.WINNERS: _winners,
    # Labels
    LabelCode.BINGO: "all seven tiles",
    LabelCode.LETTERS: "letters",
    LabelCode.LENGTH: "length",
    LabelCode.LEFT_OVER: "left over",
    LabelCode.OWN_RACK: "left holding",
    LabelCode.CAUGHT_TILES: "went out, catching",
    LabelCode.OVER_TIME: "over time",
    LabelCode.COMPUTER_NAME: lambda level: f"{level.capitalize()} bot",
}

SHORT_TURNS: Mapping[Code, str] = {
    TurnCode.RESIGNED: "resigned",
    TurnCode.TIMED_OUT: "ran out of time",
    TurnCode.REPLACED: "hands over",
    TurnCode.PLAY: "{move}",
    TurnCode.EXCHANGE: "exchanges {count}",
    TurnCode.PASS: "passes",
    TurnCode.LOST: "loses a turn",
    TurnCode.CHALLENGED_OFF: "challenged off",
    TurnCode.TAKEN_BACK: "takes it back",
    TurnCode.CHALLENGE: "challenge fails",
    TurnCode.BONUS: "challenge bonus",
    TurnCode.WORD: "{word}",
    TurnCode.TAKE: "takes {tile}",
    TurnCode.SHUFFLE: "shuffles",
    TurnCode.DISCARD: "discards {tile}",
    TurnCode.FINE: "fined for {word}",
    TurnCode.OVERRULED: "objection fails",
}
