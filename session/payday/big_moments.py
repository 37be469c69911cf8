"""Which of Pay Day's beats are big moments, and which send coins across the board.

A sum is big beside the edition's own figures and the last few months' play, so big moments stay rare in any game.
"""

from collections.abc import Iterator
from itertools import chain
from statistics import median

from msgspec.structs import replace

from paytable.core.engine.game import Event
from paytable.core.payday.rules.events import Borrowed, Paid, SeasonEnded
from paytable.session.payday.telling import Telling
from paytable.session.scene import Beat, BigMoment, Transfer

_MONTHS_REMEMBERED = 4  # before this one
_LEAST_JACKPOT = 0.2  # salaries
_HUGE_JACKPOT = 2  # and this is big whatever came before it


def dressed(tell: Telling, event: Event, beat: Beat | None) -> Beat | None:
    if beat is None or not isinstance(event, (Paid, Borrowed, SeasonEnded)):
        return beat
    return replace(beat, big=_big(tell, event), transfer=_transfer(event))


def _big(tell: Telling, event: Event) -> BigMoment | None:
    match event:
        case Paid(_, int(seat), amount, "jackpot"):
            size = amount / max(1, tell.edition.salary)
            if size >= _HUGE_JACKPOT or (size >= _LEAST_JACKPOT and _is_best_of_late(tell, event)):
                return BigMoment("jackpot", seat, "Jackpot!", amount)
        case Paid(_, int(seat), amount, "sale"):
            if amount > median(deal.value for deal in tell.edition.deals) and _is_best_of_late(tell, event):
                return BigMoment("sale", seat, "Sold!", amount)
        case Borrowed(seat, amount):
            if not any(isinstance(each, Borrowed) and each.seat == seat for each in tell.earlier()):
                return BigMoment("loan", seat, "First loan", amount)
        case SeasonEnded(season, worths):
            return BigMoment("season", worths.index(max(worths)), f"Season {season}", max(worths))
    return None


def _is_best_of_late(tell: Telling, paid: Paid) -> bool:
    rivals = (each for each in _of_late(tell) if isinstance(each, Paid) and each.reason == paid.reason)
    return all(each.amount < paid.amount for each in rivals)


def _of_late(tell: Telling) -> Iterator[Event]:
    history = tell.teller.history
    start = history.chapters[max(0, history.chapter_at(tell.move) - 1 - _MONTHS_REMEMBERED)]
    return chain(history.events(start, tell.move), tell.step.events[: tell.told - 1])


def _transfer(event: Event) -> Transfer | None:
    """The bank and the pot have no place on the board."""
    match event:
        case Paid(int() | "jackpot" as payer, int() | "jackpot" as payee, amount) if amount:
            return Transfer(payer, payee)
    return None
