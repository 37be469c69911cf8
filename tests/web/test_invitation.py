"""A newcomer's way from an invitation link to a seat."""

import pytest

from tests.server.clients import PASSWORD
from tests.terminal import ENTER

pytestmark = pytest.mark.browser


async def test_a_guest_joins_with_no_code_and_is_offered_a_seat(served):
    room = await served.table(seats=("Fox", None), private=True, started=False)
    guest = served.caller()
    assert (await guest.spend(await served.links.invitation(served.accounts.get("Fox"), room))).ok
    tab = await guest.tab()
    await tab.shows(f"Fox has invited you to {room.title}")
    await tab.press(ENTER, "Password again")
    assert "Invite code" not in tab.text
    await tab.fill("Hare", PASSWORD, PASSWORD)
    await tab.shows("Accept")
    await tab.press("y", "Fox will start the game")
    assert room.hosting.holders[1] == served.accounts.get("Hare").id
    await (await guest.tab()).shows("Online (1): Hare")
    assert served.server.invite_code.encode() not in tab.raw
