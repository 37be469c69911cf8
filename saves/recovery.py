"""The way back from damage, and all that is said about it.

A recovery builds a new database from the furthest copy of each game that replays, whether that is in the damaged file
or in any backup. The damaged file is set aside, never deleted.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout

from paytable.core.table.store import StoreError
from paytable.core.text.checks import strip_unsafe
from paytable.core.text.words import sentence
from paytable.saves.backups import back_up, backups_of, latest_backup, made_at, set_aside, stamp
from paytable.saves.contents import Contents, read_contents
from paytable.saves.database import Database
from paytable.saves.errors import DamagedDatabase, NewerDatabase, explained
from paytable.saves.losses import DELETED, note
from paytable.saves.merging import Games, Pick, Players
from paytable.saves.rebuilding import rebuild
from paytable.saves.schema import is_server
from paytable.saves.tokens import Tokens

_MOST_NAMED = 8
_SIGNED_OUT = "Every link and remembered browser has been revoked; `paytable host link NAME` makes a new link."


@dataclass(frozen=True)
class Report:
    said: list[str]
    warnings: list[str]
    """What could not be brought back, or may have been undone."""

    def __str__(self) -> str:
        return " ".join([*self.warnings, *self.said])


@dataclass(frozen=True)
class Choice:
    label: str
    key: str
    act: Callable[[], Report]
    """Raises StoreError."""


@dataclass(frozen=True)
class Offer:
    """What a screen shows about damage. It adds its own way to decline."""

    title: str
    text: str
    choices: list[Choice]


def offer(database: Database, damage: StoreError) -> Offer:
    backup = latest_backup(database.path)
    label = f"Restore the backup of {made_at(backup)}" if backup else "Keep what can still be read"
    plan = "Later moves are kept wherever they can be read." if backup else "There is no sound backup."
    if database.path.exists():
        plan += " The file will be set aside, not deleted."
    elif backup:
        plan = "A backup can bring the games back."
    return Offer(
        "The saved games are damaged",
        f"{sentence(damage)} {plan}",
        [
            Choice(label, "r", partial(recover, database)),
            Choice("Start with no saved games", "", partial(start_afresh, database)),
        ],
    )


def advice(path: Path, damage: StoreError) -> str:
    """`damage` in one line, with the command that mends it."""
    command = "Stop the server and run `paytable recover --server`" if is_server(path) else "Run `paytable recover`"
    if not isinstance(damage, DamagedDatabase):
        return f"{damage}. {command} to restore it, if a backup holds it"
    backup = latest_backup(path)
    plan = f"restore the backup of {made_at(backup)}" if backup else "keep what can be read (no backup is sound)"
    return f"{damage}. {command} to {'set it aside and ' if path.exists() else ''}{plan}"


def recover(database: Database) -> Report:
    """Replay every game, and rebuild the database if it is damaged or a backup holds more. Raises StoreError."""
    path = database.path
    with _alone(database):
        if not path.exists() and not backups_of(path):
            return Report([f"There is no {path} yet, and no backup of it."], [])
        try:
            live = read_contents(path, database.migrations)
        except NewerDatabase as error:
            raise StoreError(f"{error}. If no newer version has run here, move it away and recover again") from None
        backups, warnings = _read_backups(database)
        games = Games(live, backups)
        players = Players([live, *backups]) if is_server(path) else None
        restored = [pick for pick in games.picks if pick.source is not live]
        returned = len(players.accounts) - len(live.accounts or ()) if players else 0
        warnings += [
            f"Game {game.id} cannot be opened ({strip_unsafe(game.fault or '')}), and no backup holds it."
            for game in games.beyond_help
        ]
        unusable = not live.fault and _unusable(Database(path, database.migrations[: live.version]))  # not upgraded
        removed_again = players.removed_again if players else []
        if not (live.fault or restored or games.relisted or returned or removed_again or unusable):
            verdict = "has nothing that a backup can mend" if games.beyond_help else "is sound"
            if live.has_tokens:  # it may be an older copy that the host has put back
                with closing(database):
                    Tokens(database).revoke_all()
                return Report([f"{path} {verdict}.", _SIGNED_OUT], warnings)
            return Report([f"{path} {verdict}, and was left as it is."], warnings)
        unreadable = [Pick(game, live, game.id) for game in games.beyond_help if game.setup or game.moves]
        if players:
            warnings += _undone_on_server(live, backups, slipped=bool(unusable or returned or removed_again))
        said = _replace(database, games, [*games.picks, *unreadable], players)
        said += _summary(restored, len(games.picks) - len(restored), returned)
        return Report(said + [_SIGNED_OUT] * any(each.has_tokens for each in (live, *backups)), warnings)


def start_afresh(database: Database) -> Report:
    """Go on with no games. The backups keep theirs, for a later recovery. Raises StoreError."""
    with _alone(database):
        games = Games(read_contents(database.path, database.migrations), _read_backups(database)[0])
        said = _replace(database, games, [], None)
    return Report([*said, "`paytable recover` can still bring back what the backups hold."], [])


@contextmanager
def _alone(database: Database) -> Iterator[None]:
    """Keeps out the server, which holds the same lock while it runs, and any other recovery."""
    path = database.path
    with database.closed(), explained(path, "recover"):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            with FileLock(path.with_suffix(".lock"), blocking=False):
                yield
        except Timeout:
            busy = "the server is running; stop it first" if is_server(path) else "another recovery is under way"
            raise StoreError(f"cannot recover {path}: {busy}") from None


def _read_backups(database: Database) -> tuple[list[Contents], list[str]]:
    backups, warnings = [], []
    for backup in reversed(backups_of(database.path)):
        try:
            backups.append(read_contents(backup, database.migrations))
        except StoreError as error:
            warnings.append(f"A backup was passed over: {error}.")
    return backups, warnings


def _unusable(database: Database) -> bool:
    """Whatever stops an ordinary start must be mended here too, or the player would be sent round in a circle."""
    try:
        database.check()
    except DamagedDatabase:
        return True
    finally:
        database.close()
    with database.path.open("rb") as file:
        return file.read(19)[-1] > 2  # SQLite's check passes a header that forbids writing


def _replace(database: Database, games: Games, picks: Sequence[Pick], players: Players | None) -> list[str]:
    """The old file is moved only when the new one is whole."""
    path = database.path
    draft = path.with_name(f"{path.stem}-{stamp()}.restoring")
    try:
        rebuild(draft, database.migrations, picks, games.last_id, players)
        for backup, game in games.deleted:  # the new database cannot show that these were deleted
            note(backup.path, game, DELETED)
        aside = set_aside(path, "damaged")
        draft.rename(path)
    finally:
        draft.unlink(missing_ok=True)
    for pick in picks:
        for backup in pick.seen_in if pick.id != pick.game.id else ():
            note(backup.path, pick.game, pick.id)
    with suppress(StoreError):  # the recovery itself has succeeded
        back_up(path)
    return [f"The damaged file is kept as {aside}."] if aside else []


def _summary(restored: Sequence[Pick], kept: int, players: int) -> list[str]:
    said = []
    if restored:
        said.append(f"Restored {_named(sorted(pick.id for pick in restored))} from the backups.")
    said += [f"The restored game {pick.game.id} is now game {pick.id}." for pick in restored if pick.id != pick.game.id]
    if players:
        said.append(f"Restored {players} player{'s' * (players > 1)} from the backups.")
    if kept:
        said.append(f"{'Kept' if said else 'Restored the file, and kept'} {kept} game{'s' * (kept > 1)} in full.")
    return said or ["There were no games to restore."]


def _undone_on_server(live: Contents, backups: Sequence[Contents], *, slipped: bool) -> list[str]:
    """A table that cannot be read cannot say what it has lost, so the host is told what to look for."""
    tables = {
        "accounts": "removals of accounts, bans, new passwords, changes of where notices go",
        "keys": "revocations of keys",
        "invite": "changes of the invite code",
    }
    undone: dict[Path, list[str]] = {}
    for table, what in tables.items():
        source = next((each for each in (live, *backups) if getattr(each, table) is not None), live)
        if source is not live:
            undone.setdefault(source.path, []).append(what)
    warnings = [f"Any {', '.join(whats)} made after {made_at(backup)} are undone." for backup, whats in undone.items()]
    if slipped and live.accounts is not None:
        warnings.append(f"The file had slipped back, so the latest {', '.join(tables.values())} may be undone.")
    if warnings:
        warnings[-1] += (
            " Check `paytable host players` and `paytable host invite`, and repeat yours before you start the server."
            " Ask the players to repeat theirs, as with `paytable host notice`."
        )
    if live.outbox is None and any(each.outbox is not None for each in backups):
        warnings.append("Notices that were waiting to be sent are lost.")
    return warnings


def _named(ids: Sequence[int]) -> str:
    if len(ids) > _MOST_NAMED:
        return f"{len(ids)} games"
    return f"game{'s' * (len(ids) > 1)} {', '.join(map(str, ids))}"
