"""What a slow reader goes through one key at a time: their own mail, and their own pay slip."""

from paytable.core.engine.game import Event, Game
from paytable.core.payday.rules import events
from paytable.core.payday.rules.game import PayDay
from paytable.core.text.words import count
from paytable.session.payday.letters import MAIL
from paytable.session.scene import Beat
from paytable.session.words.names import Names
from paytable.session.words.text import plain, say

_ON_THE_SLIP = ("salary", "savings-interest", "tax", "refund", "interest", "repayment", "bills")


def letters_sealed(game: Game) -> int:
    """How many the seat whose turn it is has still to open, if that is what comes next."""
    return game.letters_left if isinstance(game, PayDay) and game.stage == "letter" else 0


def envelope(game: Game, name: Names) -> Beat | None:
    """The day's mail, if it has come and none of it is open yet."""
    if not (isinstance(game, PayDay) and 0 < letters_sealed(game) == game.today.letters):
        return None
    who, letters = name(game.turn), count(game.letters_left, "letter")
    text = say("The mail has come for {}. What could be inside?", who)
    return Beat(game.turn, MAIL.name, text, MAIL.card(f"To {plain(who)}", ("Sealed", letters)))


def reader_of(event: Event) -> int | None:
    """Whose letter it is, or whose step of Pay Day."""
    match event:
        case events.Opened(seat) | events.Saved(seat) | events.TicketsLapsed(seat) | events.WentHome(seat):
            return seat
        case events.Borrowed(seat, _, reason) | events.Withdrew(seat, _, reason) if reason in _ON_THE_SLIP:
            return seat
        case events.Paid(int(seat), _, _, reason) | events.Paid(_, int(seat), _, reason) if reason in _ON_THE_SLIP:
            return seat
    return None
