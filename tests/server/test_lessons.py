"""Lessons and slow reading belong to an account."""

from paytable.saves.settings import Settings, changes_for, format_settings
from paytable.server.accounts.settings import settings_of, store_changes
from tests.server.clients import eventually
from tests.session.test_slow_reader import before, three_letters
from tests.terminal import ENTER


async def test_a_slow_reader_is_taught_alone_and_stops_reading_when_the_timer_runs_for_them(served):
    room = await served.table(history=before(three_letters, ("human", "human")), timer=600)
    settings = Settings(pace="instant", slow_reader=True)
    served.accounts.set_settings(served.ids["Fox"], format_settings(settings))
    owl, fox = await served.at_table("Owl"), await served.at_table("Fox")
    await fox.shows("Roll the die")
    await fox.press(" ", "space to open it")
    await fox.press(" ", "space to go on")
    await owl.shows("Roll the die")
    assert "space to go on" in fox.text
    for _ in range(10):
        if room.table.prompt.seat == 1:
            asked = room.table.prompt
            owl.send(ENTER)
            await owl.until(lambda asked=asked: room.table.prompt not in (None, asked))
            await owl.until(lambda: room.table.prompt.seat == 0 or "▸ [" in owl.text)
    await fox.shows("▸ [")
    await eventually(lambda: "payday goal" in served.accounts.get("Fox").settings)
    assert "payday" not in served.accounts.get("Owl").settings


async def test_two_connections_to_one_account_keep_each_others_settings_and_lessons(served):
    served.enrol("Fox")
    account, storage = served.accounts.get("Fox"), served.server.storage  # as each connection first read it
    await store_changes(storage, account, {"theme": "light", "taught": ("payday goal",)})
    await store_changes(storage, account, {"taught": ("payout goal",)})
    kept = settings_of(served.accounts.get("Fox"))
    assert (kept.theme, kept.pace, kept.taught) == ("light", "instant", ("payday goal", "payout goal"))
    await store_changes(storage, account, changes_for("lessons", True))
    assert settings_of(served.accounts.get("Fox")).taught == ()
