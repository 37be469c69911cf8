import pytest

from paytable.core import BadSetup
from paytable.saves.secrets import hash_password
from paytable.server.tables import seating
from tests.server.clients import PASSWORD


async def register(host, name):
    return await host.server.admission.by_invitation("127.0.0.1", host.server.invite_code, name, PASSWORD, None)


@pytest.mark.parametrize(("first", "second"), [("Ann", "Ann\ufe0f"), ("ann\u2800", "Ann"), ("A nn", "A\u2800nn")])
async def test_a_new_name_cannot_look_like_one_that_is_taken(served, first, second):
    await register(served, first)
    with pytest.raises(BadSetup, match="is taken"):
        await register(served, second)
    assert [account.name for account in served.accounts.all()] == [first]


async def test_a_new_name_must_show_but_may_hold_joiners(served):
    with pytest.raises(BadSetup, match="cannot be blank"):
        await register(served, "\u2800")
    for name in ("❤\ufe0f", "👩\u200d🚀", "می\u200cخواهم", "ශ්\u200dරී"):
        assert (await register(served, name)).name == name


async def test_older_accounts_that_look_alike_each_sign_in_and_get_seats_that_differ(served):
    names = ["Ann", "Ann\ufe0f", "\u2800"]
    with served.server.storage.database.writing() as db:
        db.executemany(
            "INSERT INTO accounts (name, folded_name, password, seen_at) VALUES (?, ?, ?, 0)",
            [(name, name.lower(), hash_password(PASSWORD)) for name in names],
        )
    room = await served.table(seats=(None, None, None), started=False)
    for seat, name in enumerate(names):
        account = await served.server.admission.by_password("127.0.0.1", name, PASSWORD, None)
        assert account.name == name
        await seating.claim(room, account.id, seat)
    assert [seat.name for seat in room.setup.seats] == ["Ann", "Ann\ufe0f 2", "\u2800"]
