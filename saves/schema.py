"""The tables of a games database. A released migration is never edited: add another."""

Migration = tuple[str, ...]

GAME_TABLES: Migration = (
    # Rewritten at every move, so the large and steady set-up lives in a table of its own.
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        game TEXT NOT NULL,
        title TEXT NOT NULL,
        seats TEXT NOT NULL,
        moves INTEGER NOT NULL,
        over INTEGER NOT NULL,
        progress TEXT NOT NULL,
        leader TEXT NOT NULL,
        played_at REAL NOT NULL,
        holder TEXT,
        fault TEXT
    )""",
    """CREATE TABLE setups (
        game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        setup TEXT NOT NULL
    )""",
    """CREATE TABLE moves (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        made_by TEXT NOT NULL,
        PRIMARY KEY (game_id, number)
    ) WITHOUT ROWID""",
)

LOCAL_MIGRATIONS: tuple[Migration, ...] = (GAME_TABLES,)
"""A database's schema version is the number of these that it has been through."""
