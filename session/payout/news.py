"""What is news in Payout!."""

from collections.abc import Iterator

from paytable.core.payout.rules.events import Claimed, KnockedOut, Paid, Took
from paytable.session.narrator import Narrator
from paytable.session.news import News
from paytable.session.words.text import gain, heading, loss, warning

_GOOD_HAUL = 4  # cents


def news(narrator: Narrator, since: int) -> Iterator[News]:
    for move in range(since, len(narrator.history.steps)):
        for index, event in enumerate(narrator.history.steps[move].events):
            match event:
                case KnockedOut(seat):
                    kind, weight, icon = "knockout", 5.0, warning("×")
                case Claimed(seat, _, amount):
                    kind, weight, icon = "home", 2 + amount / _GOOD_HAUL, heading("★")
                case Paid(seat, _, amount, _, "robbery") if amount:
                    kind, weight, icon = "robbery", 1.5 * amount / _GOOD_HAUL, warning("!")
                case Paid(seat, _, amount, _, "vault") if amount >= _GOOD_HAUL:
                    kind, weight, icon = "rent", amount / _GOOD_HAUL, loss("●")
                case Took(seat, _, amount) if amount >= _GOOD_HAUL:
                    kind, weight, icon = "payout", amount / _GOOD_HAUL, gain("●")
                case _:
                    continue
            if beat := narrator.beats(move)[index]:
                yield News(move, kind, weight, icon, beat.text, seat)
