"""A new length for a game, which everyone who holds a seat must accept. Each function raises Refused or StoreError."""

from msgspec.structs import replace

from paytable.core.payday.rules.options import MAX_MONTHS
from paytable.saves.hosted import Proposal
from paytable.server.limits import Refused
from paytable.server.tables.room import Room
from paytable.session.play.length import months_of


async def propose(room: Room, account: int, months: int) -> None:
    async with room.seating:
        _check_player(room, account)
        if room.hosting.proposal:
            raise Refused("someone else has just proposed a length, so answer that first")
        if not 1 <= months <= MAX_MONTHS:
            raise Refused(f"a game lasts 1 to {MAX_MONTHS} months")
        await room.amend(proposal=Proposal(months, (account,)))


async def answer(room: Room, account: int, shown: Proposal, accepts: bool) -> None:
    """`shown` is the proposal as they saw it, so that a yes never counts for another."""
    async with room.seating:
        _check_player(room, account)
        proposal = room.hosting.proposal
        if proposal is None or (proposal.months, proposal.by) != (shown.months, shown.by):
            raise Refused("that proposal is no longer open")
        if room.hosting.agreed_length:
            raise Refused("everyone has accepted it already")
        if not accepts:
            await room.amend(proposal=None)
        elif account not in proposal.accepted:
            await room.amend(proposal=replace(proposal, accepted=(*proposal.accepted, account)))


def _check_player(room: Room, account: int) -> None:
    if room.closed or account not in room.hosting.holders:
        raise Refused("only someone who holds a seat has a say in that")
    if months_of(room.history.game) is None:
        raise Refused("this game's length can no longer be changed")
