"""Whom a table waits for: telling them once, and running their clock for days."""

import asyncio
from typing import Any

from msgspec.structs import replace

from paytable.core.engine.game import ROLL
from paytable.core.records.setup import HUMAN
from paytable.core.table.store import StoreError
from paytable.saves.table_summary import TableSummary
from paytable.saves.turn import Sitting
from paytable.server.tables import announcing
from paytable.server.tables.absence import STAND_IN
from paytable.server.tables.clock import DAY, Clock
from paytable.server.tables.room import Room

_RETRY_SECONDS = 3


def needs_review(table: TableSummary, clock: Clock, *, notices_too: bool = False) -> bool:
    """Whether `attend` would have something to do, judged without the game.

    A player is left untold only for having been at the table. Looking at that again can wait for `notices_too`.
    """
    hosting, sitting, account = table.hosting, table.hosting.sitting, table.awaited_account
    if table.over:
        return hosting.by_post and not hosting.result_told
    if account is None:
        return False
    if sitting is None or sitting.seat != table.awaited_seat:
        return hosting.by_post or bool(hosting.clock_days)
    if clock.should_run(hosting, account) != (sitting.counted_from is not None):
        return True
    return _has_run_out(clock.seconds_left(hosting), sitting) or (notices_too and not sitting.told)


async def attend(room: Room) -> None:
    """Runs for as long as the room does, and reviews it whenever it has come to rest."""
    while await room.review_due.wait():
        await room.table.settled()
        try:
            async with room.seating:
                if room.table.busy:
                    continue
                room.review_due.clear()
                if not (room.table.trouble or await _review(room)):
                    await announcing.review(room)
        except StoreError:  # logged by the storage
            room.review_due.set()
            await asyncio.sleep(_RETRY_SECONDS)


async def _review(room: Room) -> bool:
    """Take one step, and say whether there was one. Each is saved, which brings another review."""
    hosting, prompt, services = room.hosting, room.table.prompt, room.services
    sitting = hosting.sitting
    if sitting and _is_over(room, sitting):
        services.notices.turn_ended(room.id)
        await room.amend(sitting=_begin(room), **_after(room, sitting))
    elif sitting is None:
        if (begun := _begin(room)) is None:
            return False
        await room.amend(sitting=begun)
    elif services.clock.should_run(hosting, sitting.account) != (sitting.counted_from is not None):
        counted_from = services.clock.uptime() if sitting.counted_from is None else None
        left = services.clock.seconds_left(hosting) or 0
        await room.amend(sitting=replace(sitting, left=left, counted_from=counted_from))
    elif prompt and _has_run_out(services.clock.seconds_left(hosting), sitting) and not _is_playing(room, sitting):
        if sitting.ran_out:
            room.table.play_sitting(STAND_IN)
        else:
            await room.amend(sitting=replace(sitting, ran_out=True))
    elif prompt and not (sitting.told or room.is_attending(sitting.account)):
        services.notices.turn_began(sitting.account, room.id, room.title, f"{sitting.seat}:{sitting.at}")
        await services.notices.stored()
        await room.amend(sitting=replace(sitting, told=True))
    else:
        return False
    return True


def _begin(room: Room) -> Sitting | None:
    hosting, prompt = room.hosting, room.table.prompt
    if prompt is None or (account := hosting.holders[prompt.seat]) is None:
        return None
    if room.is_here(account) and not (hosting.by_post or hosting.clock_days):
        return None  # it would cost live play a write for every turn
    clock = room.services.clock
    return Sitting(
        seat=prompt.seat,
        account=account,
        at=len(room.history.steps),
        since=room.played_at,
        left=hosting.clock_days * DAY,
        counted_from=clock.uptime() if clock.should_run(hosting, account) else None,
    )


def _is_over(room: Room, sitting: Sitting) -> bool:
    history, prompt = room.history, room.table.prompt
    if sitting.seat not in room.table.seats_with_a_person or room.hosting.holders[sitting.seat] != sitting.account:
        return True
    if (prompt and prompt.seat != sitting.seat) or history.chapter_at(sitting.at) != history.game.chapter:
        return True
    return any(step.move == ROLL and step.seat != sitting.seat for step in history.steps[sitting.at :])


def _after(room: Room, sitting: Sitting) -> dict[str, Any]:
    """Count the sitting as missed or not, and pause once every person has missed one."""
    if any(step.made_by == HUMAN for step in room.history.steps[sitting.at :]):
        return {"missed": (), "paused": False}
    missed = {*room.hosting.missed, *([sitting.seat] if sitting.ran_out else [])}
    people = {seat for seat in room.table.seats_with_a_person if room.hosting.holders[seat] is not None}
    return {"missed": tuple(sorted(missed)), "paused": bool(people) and people <= missed}


def _has_run_out(seconds_left: float | None, sitting: Sitting) -> bool:
    return seconds_left == 0 and sitting.counted_from is not None


def _is_playing(room: Room, sitting: Sitting) -> bool:
    """Someone who comes just in time may finish, for as long as they keep moving."""
    return room.is_attending(sitting.account) and len(room.history.steps) > sitting.at
