"""A scattered family's campaign, from signing in to leaving, over SSH."""

from collections import Counter

from paytable.session.presets import CAMPAIGN
from tests.terminal import ENTER

FAMILY = ("Fox", "Owl", "Hare")
SEASON_MONTHS = CAMPAIGN.options["season"]
DONE = "You are done for now"


async def visit(served, room, name):
    """Sign in, press Enter at whatever is asked, and hang up on being told that that is all."""
    client, table = await served.connect(served.keys[name]), room.table
    seat = FAMILY.index(name)

    def asked():
        shown = any(seat in each.seats and each.seen == len(room.history.steps) for each in table.viewers)
        return shown and table.prompt and table.prompt.seat == seat and f"{name} · " in client.text

    def page_to_read():
        """Its title row, which tells one from the next."""
        titles = (row for row in client.text.splitlines() if "space Continue" in row or "While you were away" in row)
        return next(titles, None)

    while True:
        await client.until(lambda: asked() or page_to_read() or DONE in client.text)
        if title := page_to_read():
            client.send(ENTER)
            await client.until(lambda title=title: page_to_read() != title)
        elif asked():
            prompt = table.prompt
            client.send(ENTER)
            await client.until(lambda prompt=prompt: table.prompt != prompt)
        else:
            break
    await client.shows(f"Waiting for {FAMILY[table.prompt.seat]}")
    client.connection.abort()
    await client.until(lambda: not table.present)
    await table.settled()


async def test_three_people_finish_a_season_in_one_visit_each_a_month_perks_included(served):
    room = await served.table("payday", FAMILY, options={**CAMPAIGN.options, "month_turns": True}, by_post=True)
    visits = Counter()
    await room.table.settled()
    while room.history.game.month <= SEASON_MONTHS:
        name = FAMILY[room.table.prompt.seat]
        visits[room.history.game.month, name] += 1
        await visit(served, room, name)

    assert visits == {(month, name): 1 for month in range(1, SEASON_MONTHS + 1) for name in FAMILY}
    perks = [(step.seat, step.made_by) for step in room.history.steps if step.move.startswith("perk ")]
    assert perks == [(0, "human"), (1, "human"), (2, "human")]
