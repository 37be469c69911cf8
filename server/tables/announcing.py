"""Word of a table's result, or that it is full or has stalled, for the players who are not there to see it."""

from collections.abc import Iterable

from paytable.core.text.words import listed
from paytable.server.tables.room import Room

_FULL = "Every seat is taken, so you can start the game."


async def review(room: Room, *, result_is_news: bool) -> None:
    """Hold `room.seating` meanwhile."""
    hosting, notices = room.hosting, room.services.notices
    if room.history.game.over:
        if result_is_news and not hosting.result_told:
            for account in _absent(room, hosting.players):
                notices.result(account, room.id, room.title, _verdict(room))
            await notices.stored()
            await room.amend(result_told=True, invitations=(), requests=(), news="")
        return
    why = why_stalled(room)
    if why and not hosting.stall_told:
        if absent := _absent(room, hosting.players if hosting.paused else [hosting.creator]):
            await room.amend(stall_told=True)  # first: the post drops word of a stall that the table does not show
            for account in absent:
                notices.stalled(account, room.id, room.title, why)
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


async def tell_if_full(room: Room) -> None:
    """Only the creator can start the game, and they may have left long before the last player sat down."""
    hosting = room.hosting
    is_full = all(hosting.holders[seat] is not None for seat in room.setup.people)
    if is_full and not hosting.started and _absent(room, [hosting.creator]):
        await room.amend(news=_FULL)
        tell_creator(room, _FULL)


def tell_creator(room: Room, news: str) -> None:
    """Of something that they may want to act on."""
    for account in _absent(room, [room.hosting.creator]):
        room.services.notices.stalled(account, room.id, room.title, news)


def _absent(room: Room, accounts: Iterable[int | None]) -> list[int]:
    return [account for account in accounts if account is not None and not room.is_here(account)]


def _verdict(room: Room) -> str:
    game = room.history.game
    winners = game.winners()
    names, score = listed([room.setup.seats[seat].name for seat in winners]), game.money(game.scores()[winners[0]])
    return f"{names} won with {score}." if len(winners) == 1 else f"{names} tied with {score}."
