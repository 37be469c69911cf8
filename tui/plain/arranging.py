"""Changes to a game in play: standing orders, who plays a seat, and the length."""

from typing import Any

from paytable.core.errors import PaytableError
from paytable.core.text.words import count
from paytable.session.fields import Field
from paytable.session.orders import OrdersDraft
from paytable.session.play.length import change_in_words, other_lengths
from paytable.session.play.playing import PlaySession
from paytable.tui.plain.menus import Option, choose, confirm, fill_in
from paytable.tui.plain.speech import name
from paytable.tui.plain.talk import Talk

_PLAYER = "played by"


async def give_orders(talk: Talk, session: PlaySession) -> None:
    """Raises PaytableError."""
    if not session.can_give_orders:
        raise PaytableError("orders are for a seat of your own, in a game that is in play")
    venue = session.venue
    draft = OrdersDraft(session.table, venue.viewer, can_be_away=venue.can_be_away)
    seats = draft.seat_field(session.viewed).labels
    seat = session.viewed if session.viewed in seats else min(seats)
    if len(seats) > 1:
        options = [Option(name(called), each) for each, called in seats.items()]
        seat = await choose(talk, "Whose orders?", options, default=list(seats).index(seat))

    def fields() -> dict[str, Field]:
        return {_PLAYER: draft.player_field(seat), **draft.order_fields(seat)}

    async def store(key: str, value: Any) -> None:
        values = {each: field.value for each, field in fields().items()} | {key: value}
        draft.change(seat, values.pop(_PLAYER), values)

    await fill_in(talk, "Standing orders", fields, store)
    draft.save()


async def change_length(talk: Talk, session: PlaySession) -> None:
    """Enter alone changes nothing. Raises PaytableError."""
    if not session.can_change_length:
        raise PaytableError("only the players of a Pay Day game that is in play can change its length")
    venue, game = session.venue, session.history.game
    if proposal := venue.proposal():
        answers: list[Option[bool | None]] = (
            [Option("Keep waiting", None), Option("Call it off", False)]
            if proposal.accepted
            else [Option("Decide later", None), Option("Accept", True), Option("Decline", False)]
        )
        if (answer := await choose(talk, proposal.text, answers)) is not None:
            await proposal.answer(answer)
    else:
        lengths = [
            Option(each.label, each.months, f"{count(each.months, 'month')} in all") for each in other_lengths(game)
        ]
        months = await choose(talk, game.progress(), [Option("Leave it as it is", 0), *lengths])
        if months and await confirm(talk, venue.length_question(change_in_words(game, months))[0]):
            await venue.propose_length(months)
    if session.table.agreement and game.to_move is None:
        talk.say("The new length takes effect once this die has been thrown.")
