"""Games to lose, and ways to lose them."""

import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

from msgspec.structs import replace

from paytable.core.table.store import summarize
from tests.games import history_of, moves_of, played_on

PAGE = 4096


def game(seed, moves=20, kind="payday", **options):
    return played_on(history_of(kind, seed=seed, **options), lambda history: len(history.steps) >= moves)


def play_on(library, game_id, more):
    """Each move in a transaction of its own, as at a table."""
    history = library.load(game_id)
    for _ in range(more):
        kept = len(history.steps)
        played_on(history, lambda history, kept=kept: len(history.steps) > kept)
        made = [(step.move, step.made_by) for step in history.steps[kept:]]
        library.save(game_id, None, kept, made, summarize(history.setup, history.game), None)


def undo(library, game_id, keep):
    history = library.load(game_id)
    setup = replace(history.setup, undos=(*history.setup.undos, keep))
    library.save(game_id, None, keep, (), summarize(setup, history.game_at(keep)), setup)


def everything(library):
    with closing(library.database):
        return {each.id: moves_of(library.load(each.id)) for each in library.listings()}


def old_style_backup(path, stamp="20250101T120000.000000Z"):
    """As the first release made them: named by the clock, and leaving the log alone."""
    target = path.parent / "backups" / f"{path.stem}-{stamp}.db"
    target.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(target)) as copy:
        source.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")
    return target


@contextmanager
def killed(database):
    """After the block, the files are as if the process had been killed at its end."""
    yield
    files = {file: file.read_bytes() for file in (database.path, Path(f"{database.path}-wal"))}
    database.close()
    for file, data in files.items():
        file.write_bytes(data)


def overwrite(path, at, data):
    with path.open("r+b") as file:
        file.seek(at)
        file.write(data)


def swap(path, old, new):
    overwrite(path, path.read_bytes().index(old), new)


def zero_page_with(path, text):
    overwrite(path, path.read_bytes().index(text) // PAGE * PAGE, bytes(PAGE))


def zero_table(path, table):
    with closing(sqlite3.connect(path)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,)).fetchone()
    overwrite(path, (page - 1) * PAGE, bytes(PAGE))


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        tables = [table for (table,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {table: sorted(db.execute(f"SELECT * FROM {table}")) for table in tables}


def fill_every_column(database):
    """Of a server that has account 1, with a key, and table 1."""
    with database.writing() as db:
        for statement in (
            """UPDATE accounts SET notices = '{"topic":"t"}', holiday_until = 5, practice = '[]' WHERE id = 1""",
            "INSERT INTO accounts VALUES (NULL, 'Vole', 'vole', '', 1, '{}', 3, 1, '{}', NULL, '{}')",
            "UPDATE keys SET used_at = 7",
            "UPDATE hosted SET closed_by_host = 1, undo_before_sharing = 1 WHERE game_id = 1",
            "INSERT INTO invite VALUES ('AAAA')",
            "INSERT INTO chat VALUES (1, 1, 2, 'Fox', 'hello', 9)",
            "INSERT INTO visits VALUES (1, 1, 4, 9)",
            "INSERT INTO outbox VALUES (6, 1, 1, 'turn', 'push', '{}', 11, 2)",
            "UPDATE server SET notice = 'Back at ten', uptime = 13, web_address = 'https://games.example.org'",
        ):
            db.execute(statement)
