"""The tables of the local database and the server's. A released migration is never edited: add another."""

from pathlib import Path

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

SERVER_TABLES: Migration = (
    """CREATE TABLE accounts (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        folded_name TEXT NOT NULL UNIQUE,
        password TEXT NOT NULL,
        banned INTEGER NOT NULL DEFAULT 0,
        settings TEXT NOT NULL DEFAULT '{}',
        seen_at REAL NOT NULL
    )""",
    "CREATE TABLE keys (fingerprint TEXT PRIMARY KEY, account_id INTEGER NOT NULL REFERENCES accounts)",
    "CREATE TABLE invite (code TEXT NOT NULL)",
    "CREATE TABLE hosted (game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, hosting TEXT NOT NULL)",
    """CREATE TABLE chat (
        id INTEGER PRIMARY KEY,
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        at INTEGER NOT NULL,
        name TEXT NOT NULL,
        text TEXT NOT NULL
    )""",
    "CREATE INDEX chat_by_game ON chat (game_id, id)",
)

PLAY_BY_POST: Migration = (
    # A removed account keeps its row, so that nobody else can take its name.
    "ALTER TABLE accounts ADD COLUMN removed INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE accounts ADD COLUMN notices TEXT NOT NULL DEFAULT '{}'",
    "ALTER TABLE accounts ADD COLUMN holiday_until REAL",
    "ALTER TABLE accounts ADD COLUMN practice TEXT NOT NULL DEFAULT '{}'",
    # These times are null where the row is older than the column.
    "ALTER TABLE keys ADD COLUMN added_at REAL",
    "ALTER TABLE keys ADD COLUMN used_at REAL",
    "ALTER TABLE chat ADD COLUMN sent_at REAL",
    # The host's commands write these two, and keep out of `hosting`, which a running server writes over.
    "ALTER TABLE hosted ADD COLUMN closed_by_host INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE hosted ADD COLUMN undo_before_sharing INTEGER NOT NULL DEFAULT 0",
    """CREATE TABLE outbox (
        id INTEGER PRIMARY KEY,
        account_id INTEGER NOT NULL REFERENCES accounts,
        game_id INTEGER REFERENCES games ON DELETE CASCADE,
        kind TEXT NOT NULL,
        channel TEXT NOT NULL,
        payload TEXT NOT NULL,
        due_at REAL NOT NULL,
        attempts INTEGER NOT NULL DEFAULT 0
    )""",
    # `chat_seen` is the `sent_at` of the last line that they have read.
    """CREATE TABLE visits (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        account_id INTEGER NOT NULL REFERENCES accounts,
        moves_seen INTEGER NOT NULL DEFAULT 0,
        chat_seen REAL NOT NULL DEFAULT 0,
        PRIMARY KEY (game_id, account_id)
    ) WITHOUT ROWID""",
    # Links and remembered browsers. Connections note an ID, so none is given out twice.
    """CREATE TABLE tokens (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        hash TEXT NOT NULL UNIQUE,
        kind TEXT NOT NULL,
        account_id INTEGER NOT NULL REFERENCES accounts,
        game_id INTEGER REFERENCES games ON DELETE CASCADE,
        label TEXT NOT NULL DEFAULT '',
        made_at REAL NOT NULL,
        used_at REAL NOT NULL,
        expires_at REAL NOT NULL
    )""",
    # One row. `uptime` is the seconds that the server has run for, which the clocks for days go by.
    """CREATE TABLE server (
        id INTEGER PRIMARY KEY CHECK (id = 1),
        notice TEXT NOT NULL DEFAULT '',
        uptime REAL,
        web_address TEXT NOT NULL DEFAULT ''
    )""",
    "INSERT INTO server (id) VALUES (1)",
)

# All of this is worked out from the games, so a recovery copies none of it. The triggers keep it in step, whoever
# writes: even an older version that was already running when the file was upgraded.
HALL_OF_FAME: Migration = (
    # A row for each finished game. `mark` is null until it has been counted, and is the same for copies of one game.
    """CREATE TABLE results (
        game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        mark TEXT,
        result BLOB
    )""",
    "CREATE INDEX results_by_mark ON results (mark)",
    # The sum of the counted results, or no row while that has to be added up afresh.
    "CREATE TABLE hall (id INTEGER PRIMARY KEY CHECK (id = 1), totals BLOB NOT NULL)",
    """CREATE TRIGGER finished_game_added AFTER INSERT ON games WHEN new.over BEGIN
        REPLACE INTO results (game_id) VALUES (new.id);
    END""",
    """CREATE TRIGGER finished_game_changed AFTER UPDATE OF over, moves, fault ON games
    WHEN (old.over OR new.over) AND (old.over, old.moves, old.fault) IS NOT (new.over, new.moves, new.fault) BEGIN
        DELETE FROM results WHERE game_id = new.id;
        INSERT INTO results (game_id) SELECT new.id WHERE new.over;
    END""",
    "CREATE TRIGGER result_removed AFTER DELETE ON results WHEN old.mark IS NOT NULL BEGIN DELETE FROM hall; END",
    "INSERT INTO results (game_id) SELECT id FROM games WHERE over",
)

# A database's schema version is the number of its migrations that it has been through. Each must change the
# tables, or a file of that version would be taken for an older one whose number is damaged.
LOCAL_MIGRATIONS: tuple[Migration, ...] = (GAME_TABLES, HALL_OF_FAME)
SERVER_MIGRATIONS: tuple[Migration, ...] = (GAME_TABLES + SERVER_TABLES, PLAY_BY_POST + HALL_OF_FAME)


def is_server(path: Path) -> bool:
    return path.name == "server.db"


def migrations_of(path: Path) -> tuple[Migration, ...]:
    return SERVER_MIGRATIONS if is_server(path) else LOCAL_MIGRATIONS
