"""A player's reminder to whoever the table is waiting for."""

from msgspec.structs import replace

from paytable.server.limits import Refused
from paytable.server.notices.post import Word
from paytable.server.tables.clock import DAY
from paytable.server.tables.room import Room

_PATIENCE_SECONDS = 600


def why_not(room: Room, account: int) -> str:
    """Why they cannot nudge now, or nothing if they can."""
    sitting, clock = room.hosting.sitting, room.services.clock
    if room.closed or not room.belongs_to(account):
        return "only the table's players can nudge"
    if sitting is None or sitting.account == account or room.is_attending(sitting.account):
        return "the table is not waiting for anyone who is away"
    name = room.services.presence.name_of(sitting.account)
    if clock.holiday_until(sitting.account):
        return f"{name} is on holiday"
    if clock.now() - sitting.since < _PATIENCE_SECONDS:
        return f"{name}'s turn has only just begun; give them ten minutes"
    if sitting.nudged_at is not None and clock.now() - sitting.nudged_at < DAY:
        return f"{name} has been nudged in the last day"
    return ""


async def nudge(room: Room, account: int) -> str:
    """Once a day for the whole table. Returns the name of who was nudged. Raises Refused or StoreError."""
    services = room.services
    async with room.seating:
        if reason := why_not(room, account):
            raise Refused(reason)
        sitting = room.hosting.sitting
        assert sitting
        tell = [Word(sitting.account, "nudge", services.presence.name_of(account))]
        await room.amend(sitting=replace(sitting, nudged_at=services.clock.now()), tell=tell)
    return services.presence.name_of(sitting.account)
