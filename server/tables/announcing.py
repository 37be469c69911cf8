"""Word of a table's result, or that it is full or has stalled, for the players who are not there to see it."""

from collections.abc import Iterable
from typing import Any

from paytable.core.text.words import listed
from paytable.saves.notices import Kind
from paytable.saves.table_summary import TableSummary
from paytable.server.notices.post import Word
from paytable.server.tables.clock import DAY, Clock
from paytable.server.tables.room import Room

_FULL = "Every seat is taken, so you can start the game."
_FRESH_SECONDS = 7 * DAY


def may_be_due(table: TableSummary, clock: Clock) -> bool:
    """Whether the server may have stopped between a table's last move and its `review`, judged without the game."""
    hosting, turn = table.hosting, table.turn
    if table.over:
        return bool(hosting.players) and not hosting.result_told and result_is_news(table, clock)
    if hosting.stall_told or hosting.creator is None or not hosting.started:
        return False
    all_handed_over = bool(turn.people) and all(turn.levels[seat] for seat in turn.people)
    return hosting.paused or table.awaited_seat in table.open_seats or all_handed_over


def result_is_news(table: TableSummary, clock: Clock) -> bool:
    """Not for a live game that ended long ago, as before there were notices."""
    return table.hosting.by_post or not table.over or clock.now() - table.played_at < _FRESH_SECONDS


async def review(room: Room) -> None:
    """Hold `room.seating` meanwhile."""
    hosting = room.hosting
    if room.history.game.over:
        if not hosting.result_told and result_is_news(room.summary(), room.services.clock):
            room.services.notices.turn_ended(room.id)
            tell = to_the_absent(room, hosting.players, "result", _verdict(room))
            await room.amend(result_told=True, invitations=(), requests=(), news="", tell=tell)
        return
    why = why_stalled(room)
    if why and not hosting.stall_told:
        if tell := to_the_absent(room, hosting.players if hosting.paused else [hosting.creator], "stalled", why):
            await room.amend(stall_told=True, tell=tell)
    elif hosting.stall_told and not why:
        await room.amend(stall_told=False)


def why_stalled(room: Room) -> str:
    """A sentence, or nothing if the table can go on."""
    table, game = room.table, room.history.game
    if game.over or not room.hosting.started:
        return ""
    if room.hosting.paused:
        return "Nobody has played for a whole round, so the clock is paused until a player comes back."
    if table.prompt and table.prompt.seat in room.open_seats:
        return f"It is {room.setup.seats[table.prompt.seat].name}'s turn, and nobody holds that seat."
    in_play = [seat for seat in room.setup.people if not game.is_out(seat)]
    if in_play and all(room.setup.seats[seat].stand_in for seat in in_play):
        return "Every seat has been handed to an AI, so the game waits for a player to come back."
    return ""


def news_if_full(room: Room, seat: int) -> dict[str, Any]:
    """What to `amend` as this seat is taken. Only the creator can start the game, and they may have left long ago."""
    hosting = room.hosting
    is_last = all(hosting.holders[other] is not None for other in room.setup.people - {seat})
    tell = to_the_creator(room, _FULL) if is_last and not hosting.started else []
    return {"news": _FULL, "tell": tell} if tell else {}


def to_the_creator(room: Room, news: str) -> list[Word]:
    """Of something that they may want to act on."""
    return to_the_absent(room, [room.hosting.creator], "stalled", news)


def to_the_absent(room: Room, accounts: Iterable[int | None], kind: Kind, detail: str) -> list[Word]:
    return [Word(each, kind, detail) for each in accounts if each is not None and not room.is_open_for(each)]


def _verdict(room: Room) -> str:
    game = room.history.game
    winners = game.winners()
    names, score = listed([room.setup.seats[seat].name for seat in winners]), game.money(game.scores()[winners[0]])
    return f"{names} won with {score}." if len(winners) == 1 else f"{names} tied with {score}."
