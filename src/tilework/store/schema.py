"""The save formats. Add a migration for each change, and never edit one that has been released."""

from tilework.database import Migration

_FORMAT_1 = (
    # `summary`, `finished` and `revision` follow from the entries, and are kept here so that
    # games can be listed without replaying them. `played` orders games by their latest move.
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        first_of_match INTEGER,
        setup TEXT NOT NULL,
        summary TEXT NOT NULL,
        finished INTEGER NOT NULL,
        revision INTEGER NOT NULL,
        played INTEGER NOT NULL,
        clocks TEXT NOT NULL,
        paused INTEGER NOT NULL DEFAULT 0
    )""",
    "CREATE INDEX games_by_play ON games (played)",
    "CREATE INDEX unfinished_games ON games (finished, played)",
    "CREATE INDEX games_by_match ON games (first_of_match)",
    """CREATE TABLE entries (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        revision INTEGER NOT NULL,
        seat INTEGER,
        action TEXT NOT NULL,
        events TEXT NOT NULL,
        clocks TEXT NOT NULL,
        command TEXT,
        at TEXT NOT NULL,
        PRIMARY KEY (game, revision)
    ) WITHOUT ROWID""",
)

_FORMAT_2 = (
    # The 1980s edition that the game was last opened in, or NULL for the modern look.
    "ALTER TABLE games ADD COLUMN edition TEXT",
    # Whether no rematch is wanted after this game.
    "ALTER TABLE games ADD COLUMN ends_match INTEGER NOT NULL DEFAULT 0",
)

_FORMAT_3 = (
    # For a scoresheet, the version that it is at. It has no `setup` and no entries.
    "ALTER TABLE games ADD COLUMN sheet_version INTEGER",
    """CREATE TABLE sheets (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        version INTEGER NOT NULL,
        sheet TEXT NOT NULL,
        PRIMARY KEY (game, version)
    )""",
)

MIGRATIONS: tuple[Migration, ...] = (_FORMAT_1, _FORMAT_2, _FORMAT_3)
FORMAT = len(MIGRATIONS)
