"""What a table's creator can change at any time. None of it is an option of the game. Each raises PaytableError."""

from msgspec.structs import replace

from paytable.core.text.checks import check_title, check_visible
from paytable.server.limits import Refused
from paytable.server.tables.clock import CLOCK_DAYS, DAY
from paytable.server.tables.room import Room
from paytable.server.tables.seats import check_creator


def checked_name(name: str) -> str:
    """A table's name as it is stored, in the set-up's `title`. Empty for none. Raises BadSetup."""
    return name.strip() and check_visible(check_title(name.strip()), "title")


async def rename(room: Room, account: int, name: str) -> None:
    storage = room.services.storage
    async with room.seating:
        check_creator(room, account)
        title = checked_name(name)
        await storage.do(storage.tables.rename, room.id, title)
        if room.hosting.started:
            await room.table.flushed()  # a set-up that is being saved would bring the old name back
        room.history.setup = replace(room.setup, title=title)
        room.changed()


async def set_by_post(room: Room, account: int, by_post: bool) -> None:
    async with room.seating:
        _check(room, account)
        await room.amend(by_post=by_post)


async def set_timer(room: Room, account: int, seconds: int) -> None:
    async with room.seating:
        check_creator(room, account)
        await room.amend(timer=seconds)


async def set_clock(room: Room, account: int, days: int) -> None:
    """One of CLOCK_DAYS. Whoever is awaited gets the whole of the new time."""
    async with room.seating:
        _check(room, account)
        if days not in CLOCK_DAYS:
            raise Refused("the clock is off, or gives one, three or seven days")
        if days != room.hosting.clock_days:
            sitting = room.hosting.sitting
            afresh = sitting and replace(sitting, left=days * DAY, counted_from=None, ran_out=False)
            await room.amend(clock_days=days, sitting=afresh, missed=(), paused=False)


async def set_watchers_talk(room: Room, account: int, may_talk: bool) -> None:
    async with room.seating:
        check_creator(room, account)
        await room.amend(watchers_talk=may_talk)


def _check(room: Room, account: int) -> None:
    check_creator(room, account)
    if room.history.game.over:
        raise Refused("the game is over")
