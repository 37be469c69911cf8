"""Whatever happens to one file, every game reaches at least its last backed-up move."""

import os
import shutil
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from paytable.saves.accounts import Accounts
from paytable.saves.backups import back_up
from paytable.saves.hosted import HostedTables, Hosting, server_database
from paytable.saves.library import Library
from paytable.saves.paths import games_path
from tests.saves.damage import PAGE, everything, fill_every_column, game, killed, old_style_backup, overwrite, play_on

pytestmark = pytest.mark.damage


def flip_a_bit(file, rng):
    """In a byte that is in use, as much of a small database is empty."""
    data = file.read_bytes()
    at = next(at for at in iter(lambda: rng.randrange(len(data)), None) if data[at])
    overwrite(file, at, bytes([data[at] ^ 1 << rng.randrange(8)]))


def spoil_the_header(file, rng):
    overwrite(file, rng.randrange(108), rng.randbytes(1))


def spoil_the_schema(file, rng):
    overwrite(file, rng.randrange(PAGE - 900, PAGE), rng.randbytes(1))


def spoil_the_top_of_a_page(file, rng):
    overwrite(file, rng.randrange(0, file.stat().st_size, PAGE) + rng.randrange(16), rng.randbytes(1))


def zero_a_page(file, rng):
    overwrite(file, rng.randrange(0, file.stat().st_size, PAGE), bytes(PAGE))


def write_noise(file, rng):
    overwrite(file, rng.randrange(file.stat().st_size), rng.randbytes(rng.choice((8, 512, 2 * PAGE))))


def cut_short(file, rng):
    os.truncate(file, rng.choice((0, 1, rng.randrange(file.stat().st_size))))


def delete(file, rng):
    file.unlink()


DAMAGES = (
    flip_a_bit,
    flip_a_bit,
    spoil_the_header,
    spoil_the_schema,
    spoil_the_top_of_a_page,
    zero_a_page,
    write_noise,
    cut_short,
    delete,
)


@pytest.mark.parametrize(("server", "count"), [(False, 200), (True, 100)], ids=["games", "server"])
def test_every_game_survives_random_damage(paytable, home, tmp_path, server, count):
    library = HostedTables(server_database()) if server else Library.at(games_path())
    path, command = library.database.path, ("recover", "--server") if server else ("recover",)
    if server:
        Accounts(library.database).create("Fox", "hash", "key")
        Accounts(library.database).create("Owl", "hash", "key of Owl")
        Accounts(library.database).add_key(1, "lost laptop")
    for seed, kind in enumerate(("payday", "payout")):
        history = game(seed, 12, kind)
        library.host(history, Hosting(creator=1, holders=(1, None))) if server else library.add(history)
    if server:
        fill_every_column(library.database)
    library.database.close()
    with killed(library.database):
        play_on(library, 1, 6)
        backed_up = {1: 18, 2: 12}
        old_style_backup(path)  # which leaves these moves in the log
        play_on(library, 2, 4)
    pristine = shutil.copytree(home, tmp_path / "killed")
    played = everything(library)
    newest = back_up(path).relative_to(home)
    if server:  # after the last backup
        Accounts(library.database).revoke_key(1, "lost laptop")
        Accounts(library.database).remove(2)
        library.database.close()
    closed = shutil.copytree(home, tmp_path / "closed")
    name = path.relative_to(home)
    targets = [(closed, name), (closed, name), (closed, newest), (pristine, name), (pristine, Path(f"{name}-wal"))]

    outcomes = Counter()
    for seed in range(count):
        rng = Random(seed)
        (state, file), damage = rng.choice(targets), rng.choice(DAMAGES)
        case = f"seed {seed}: {damage.__name__} in {file}"
        shutil.rmtree(home)
        shutil.copytree(state, home)
        damage(home / file, rng)
        if rng.random() < 0.5:
            paytable(*(("host", "tables") if server else ("saves",)))  # any outcome but a traceback
        outcome = paytable(*command)
        assert outcome.code == 0, (case, outcome.err)
        outcomes["sound" if "is sound" in outcome.out else "rebuilt"] += 1
        with closing(library.database):
            games = everything(library)
            for game_id, moves in (backed_up if state is pristine else {1: 18, 2: 16}).items():
                assert games[game_id][:moves] == played[game_id][:moves], case
                library.rename(game_id, "still writable")
            if server:
                accounts = Accounts(library.database)
                assert (library.hosting(1).holders, len(accounts.all())) == ((1, None), 3), case
                assert accounts.named("Vole") is None, case
                if state is closed and accounts.named("Owl"):
                    outcomes["removal undone"] += 1
                    assert "removals of accounts" in outcome.err, case
                if state is closed and accounts.with_key("lost laptop"):
                    outcomes["revocation undone"] += 1
                    assert "revocations of keys" in outcome.err, case
    assert not server or min(outcomes["removal undone"], outcomes["revocation undone"]) > 0
    assert outcomes["rebuilt"] > count / 3
    print(dict(outcomes))
