"""The lobby's tables, each marked with what it is to this player."""

from collections.abc import Callable

from paytable.core.text.words import count
from paytable.server.tables.room import Room
from paytable.tui.old.ink import HIGHLIGHT, Line, Span, fit, line, spread
from paytable.tui.old.view import progress_of
from paytable.tui.old.widgets.card_list import CardList

_TAG_WIDTH = 12
# In the order that they are listed.
STANDINGS: dict[str, Span] = {
    "turn": (" YOUR TURN ", HIGHLIGHT),
    "mine": (" Yours", "bold accent"),
    "open": (" Open", "bold gain"),
    "watch": (" Watch", "muted"),
    "over": (" Finished", "muted"),
}


def standing(room: Room, account: int) -> str | None:
    """Where a table comes in this player's lobby; None leaves it out."""
    mine = room.belongs_to(account)
    if room.history.game.over:
        return "over" if mine else None
    if mine:
        return "turn" if room.waits_for(account) else "mine"
    return "open" if room.open_seats else "watch"


class TableList(CardList[Room]):
    empty = "No tables yet. Press n to set one up, or j if a friend has given you a code."

    def __init__(self, account: int, opened: Callable[[Room], object]) -> None:
        super().__init__(opened, classes="body")
        self._account = account

    def card(self, room: Room, width: int) -> tuple[Line, Line]:
        setup, game, prompt = room.setup, room.history.game, room.table.prompt
        tag = fit(STANDINGS[standing(room, self._account) or "over"], _TAG_WIDTH)
        name = line((room.title, "bold"), (" · private" if room.hosting.private else "", "muted"))
        state = progress_of(game) if room.hosting.started else "Not started"
        seats = [f"{seat.name} (AI)" if seat.level else seat.name for seat in setup.seats]
        note = count(len(room.open_seats), "open seat") if room.open_seats else ""
        if prompt and not note:
            clock = ", on the clock" if room.absence.timing else ""
            note = f"waiting for {setup.seats[prompt.seat].name}{clock}"
        players = (" " * _TAG_WIDTH + ", ".join(seats), "muted")
        return spread(line(tag, name), (state, "accent"), width), spread(players, note, width)
