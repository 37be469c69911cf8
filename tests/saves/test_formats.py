"""Files of every format version, which every later version must open whole. Add to them; never change one."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from paytable.core.records.record import format_record, read_record
from paytable.saves.accounts import Accounts, Key
from paytable.saves.host_orders import closed_by_host, host_notice, with_undo_restored
from paytable.saves.hosted import ChatLine, HostedTables, Hosting, server_database
from paytable.saves.notices import Outbox, StoredChoices
from paytable.saves.secrets import password_matches
from paytable.saves.settings import format_settings, load_settings, parse_settings
from paytable.saves.tokens import Tokens
from paytable.saves.web_address import web_address

FORMATS = Path(__file__).parent / "formats"


def holds(now, then):
    """Whether newer data still has all that older data had. Version numbers may rise."""
    if isinstance(then, dict):
        return all(key == "format" or holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("file", sorted(FORMATS.glob("record-*.json")), ids=lambda file: file.name)
def test_a_record_opens_whole(file):
    history, then = read_record(file), json.loads(file.read_text(encoding="utf-8"))
    assert holds(json.loads(format_record(history)), then)
    assert holds(history.game.position(), then["expected"])


@pytest.mark.parametrize("file", sorted(FORMATS.glob("games-*.db")), ids=lambda file: file.name)
def test_a_database_opens_whole(library, home, file):
    """games-N.db holds the games of record-N-*.json, in the order of their names."""
    home.mkdir()
    shutil.copyfile(file, library.database.path)
    records = sorted(FORMATS.glob(f"record-{file.stem.split('-')[1]}-*.json"))
    assert len(library.listings()) == len(records) > 0
    for game_id, record in enumerate(records, 1):
        assert holds(json.loads(format_record(library.load(game_id))), json.loads(record.read_text(encoding="utf-8")))


@pytest.mark.parametrize("file", sorted(FORMATS.glob("settings-*.json")), ids=lambda file: file.name)
def test_settings_open_whole(tmp_path, file):
    settings, notice = load_settings(Path(shutil.copy(file, tmp_path)))
    assert notice is None
    assert holds(json.loads(format_settings(settings)), json.loads(file.read_text(encoding="utf-8")))


@pytest.mark.parametrize("file", sorted(FORMATS.glob("server-*.db")), ids=lambda file: file.name)
def test_a_servers_database_opens_whole(file):
    with closing(server_database()) as database:
        database.path.parent.mkdir(parents=True)
        shutil.copyfile(file, database.path)
        accounts, tables = Accounts(database), HostedTables(database)
        zoe = accounts.with_key("SHA256:example")
        assert (zoe.name, parse_settings(zoe.settings).pace, accounts.get("Owl").banned) == ("Zoë", "fast", True)
        assert password_matches("correct horse", zoe.password_hash)
        assert accounts.invite_code() == "AAAA-BBBB-CCCC"
        assert tables.hosting(1) == Hosting(
            creator=1, holders=(1, None), code="DDDD-EEEE", private=True, timer=60, started=True
        )
        assert [step.move for step in tables.load(1).steps] == ["roll", "dice 3 4"]
        assert tables.chat(1) == [ChatLine(2, "Zoë", "your go")]


def test_the_second_schema_keeps_what_it_added():
    with closing(server_database()) as database:
        database.path.parent.mkdir(parents=True)
        shutil.copyfile(FORMATS / "server-2.db", database.path)
        accounts, tables = Accounts(database), HostedTables(database)
        assert [each.name for each in accounts.all() if each.removed] == ["Vole"]
        assert accounts.keys_of(1) == [Key("SHA256:example", 1000, 2000)]
        assert (accounts.get("Zoë").holiday_until, StoredChoices(database).of(1).email) == (3000, "zoe@example.org")
        assert (host_notice(database), closed_by_host(database)) == ("Back at ten", {2})
        assert with_undo_restored(database, 2, tables.load(2)).setup.allow_undo
        hosting = tables.hosting(2)
        assert (hosting.by_post, hosting.clock_days, hosting.invited_to(1)) == (True, 3, 2)
        assert tables.chat(2) == [ChatLine(2, "Zoë", "see you next week", 4000)]
        assert database.rows("SELECT moves_seen, chat_seen, uptime FROM visits, server") == [(2, 4000, 60)]
        assert [due.notice.facts.title for due in Outbox(database).due("email", 5000)] == ["Sundays"]
        browser, invitation = Tokens(database).find("browser"), Tokens(database).find("invitation")
        assert (browser.account, browser.label, browser.used_at, invitation.table) == (1, "Safari on iPhone", 2000, 2)
        assert web_address(database) == "https://games.example.org"
