"""A whole copy of the games, or of the server, in a folder of the player's choice."""

from collections.abc import Iterable
from pathlib import Path

from paytable.core.table.store import StoreError
from paytable.core.text.files import swap_in
from paytable.saves.backups import checked_copy, set_aside, stamp
from paytable.saves.connections import has_log
from paytable.saves.contents import read_contents
from paytable.saves.database import Database
from paytable.saves.errors import explained
from paytable.saves.losses import holds_more

# A server that has lost its keys makes new ones, and then this copy is the last that players' ssh will trust.
_IRREPLACEABLE = "host_key"


def copy_out(database: Database, folder: Path, others: Iterable[Path]) -> list[str]:
    """Copy a database, which may be in use, and those `others` that exist beside it. Returns what to tell the user."""
    path, target, said = database.path, folder / database.path.name, []
    database.check()
    with explained(path, f"write to {folder} a copy of"):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if folder.samefile(path.parent):
            raise StoreError(f"{folder} is where {path.name} lives; choose another folder, best on another disk")
        with checked_copy(path, folder) as draft:
            if target.exists() and _worth_keeping(target, draft, database):
                said.append(f"The earlier copy may hold more, so it is kept as {set_aside(target, 'earlier')}.")
            draft.replace(target)
        names = [path.name]
        for file in filter(Path.is_file, others):
            name = file.relative_to(path.parent)
            (folder / name).parent.mkdir(mode=0o700, exist_ok=True)
            copy, data = folder / name, file.read_bytes()
            if file.name.startswith(_IRREPLACEABLE) and copy.is_file() and copy.read_bytes() != data:
                said.append(f"The earlier {name} differs, so it is kept as {_keep(copy)}.")
            swap_in(copy, data, 0o600)
            names.append(str(name))
    return [f"Copied {', '.join(names)} to {folder}.", *said]


def _keep(file: Path) -> Path:
    return file.rename(f"{file}-earlier-{stamp()}")


def _worth_keeping(earlier: Path, copy: Path, database: Database) -> bool:
    if has_log(earlier):  # someone has played from it
        return True
    then = read_contents(earlier, database.migrations)
    return bool(then.fault) or holds_more(then, [read_contents(copy, database.migrations)])
