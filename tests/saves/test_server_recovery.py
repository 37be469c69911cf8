"""Recovery keeps all that a server stores, and never lets someone back in without saying so."""

import shutil
from contextlib import closing

import pytest

from paytable.saves.accounts import Accounts
from paytable.saves.backups import back_up
from paytable.saves.hosted import Booking, HostedTables, Hosting, Proposal, server_database
from paytable.saves.tokens import Tokens
from paytable.saves.turn import Sitting
from tests.saves.damage import dump, fill_every_column, game, killed, zero_table

pytestmark = pytest.mark.damage

RECOVER = ("recover", "--server")


@pytest.fixture
def database():
    with closing(server_database()) as database:
        for name in ("Fox", "Owl"):
            Accounts(database).create(name, "hash", f"key of {name}")
        HostedTables(database).host(game(1), Hosting(creator=1, holders=(1, 2)))
        fill_every_column(database)
        back_up(database.path)
        database.close()
        yield database


def test_every_column_of_every_table_is_copied(database, paytable):
    before = dump(database.path)
    never_copied = {"tokens", "results", "hall"}
    for table in before.keys() - {"games", *never_copied}:  # `games` has columns for local games only
        assert before[table], f"fill_every_column leaves {table} empty"
        assert all(map(any, zip(*before[table], strict=True))), f"fill_every_column leaves a column of {table} empty"
    zero_table(database.path, "moves")
    assert paytable(*RECOVER).err == ""
    assert dump(database.path) == before


def test_a_backup_gives_all_but_the_notices_that_were_waiting(database, paytable):
    before = dump(database.path)
    database.path.unlink()
    assert "Notices that were waiting to be sent are lost" in paytable(*RECOVER).err
    assert dump(database.path) == before | {"outbox": []}


@pytest.mark.parametrize("damaged", [None, "moves", "tokens"])
def test_no_link_or_browser_outlives_a_recovery(database, paytable, damaged):
    tokens = Tokens(database)
    link, spent = (tokens.issue("link", 1, "hash")[1] for _ in range(2))
    back_up(database.path)
    browser = tokens.spend(spent, "Firefox")
    assert tokens.find(link)
    assert tokens.find(browser)
    database.close()
    if damaged:
        zero_table(database.path, damaged)
    assert "Every link and remembered browser has been revoked" in paytable(*RECOVER).out
    assert [tokens.find(each) for each in (link, spent, browser)] == [None] * 3


def test_a_removed_account_gets_no_keys_back_from_a_backup(database, paytable):
    Accounts(database).remove(2)
    database.close()
    zero_table(database.path, "keys")
    assert "revocations of keys" in paytable(*RECOVER).err
    assert [(each.removed, each.keys) for each in Accounts(database).all()[:2]] == [(False, 1), (True, 0)]


def test_a_removal_that_is_undone_is_warned_of(database, paytable):
    Accounts(database).remove(2)
    database.close()
    zero_table(database.path, "accounts")
    assert "Any removals of accounts" in paytable(*RECOVER).err
    assert Accounts(database).get("Owl").keys == 0


def test_an_older_file_does_not_undo_a_removal_that_a_backup_shows(database, paytable, tmp_path):
    older = shutil.copyfile(database.path, tmp_path / "older")
    paytable("host", "remove", "Owl")
    shutil.copyfile(older, database.path)
    assert "slipped back" in paytable(*RECOVER).err
    assert (Accounts(database).named("Owl"), Accounts(database).with_key("key of Owl")) == (None, None)


def test_losing_the_log_undoes_no_revocation(database):
    with killed(database):
        Accounts(database).revoke_key(1, "key of Fox")
    database.path.with_name("server.db-wal").unlink()
    assert Accounts(database).with_key("key of Fox") is None


def test_a_player_who_comes_back_under_a_new_id_keeps_their_place_at_a_table(database, paytable, tmp_path):
    def terms(fox, owl):
        return Hosting(
            creator=fox,
            holders=(fox, None),
            code="AAAA",
            invitations=(Booking(1, owl),),
            sitting=Sitting(seat=0, account=fox, at=3, since=5.0),
            former=(owl,),
            chat_from={fox: 9.0},
            proposal=Proposal(3, (fox,)),
        )

    HostedTables(database).set_hosting(1, terms(1, 2))
    earlier = back_up(database.path).rename(tmp_path / "server-earlier.db")
    database.close()
    shutil.rmtree(database.path.parent)
    for name in ("Hare", "Mole"):
        Accounts(database).create(name, "hash", None)
    shutil.move(earlier, back_up(database.path).parent)
    database.close()
    assert "Restored 3 players" in paytable(*RECOVER).out
    fox, owl = (Accounts(database).get(name).id for name in ("Fox", "Owl"))
    assert min(fox, owl) > 2
    assert HostedTables(database).hosting(1) == terms(fox, owl)
    assert database.rows("SELECT account_id FROM visits") == [(fox,)]
