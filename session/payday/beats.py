"""A move's events as beats. Here are those that many parts of the game share; each part words its own."""

from collections.abc import Callable, Mapping
from typing import Any

from paytable.core.engine.game import Event
from paytable.core.payday.rules import events
from paytable.core.payday.rules.edition import Day
from paytable.session.payday.big_moments import dressed
from paytable.session.payday.days import name_of
from paytable.session.payday.moving import rolled
from paytable.session.payday.parts import BEATS, NOTHING, PAYMENTS, THROWS
from paytable.session.payday.telling import Telling
from paytable.session.scene import Beat
from paytable.session.words.art import Card, Dice
from paytable.session.words.text import fill, gain, loss, plain, quiet, say, strong, warning


def beats(tell: Telling) -> list[Beat | None]:
    told = []
    for event in tell.step.events:
        tell.told += 1
        told.append(dressed(tell, event, EVENTS[type(event)](tell, event)))
    return told


def title_of(subject: events.Subject) -> str:
    return name_of(subject) if isinstance(subject, Day) else subject.title if subject else ""


def purpose_of(reason: events.Reason, subject: events.Subject) -> str:
    """What a loan or a withdrawal was for."""
    return PAYMENTS[reason][1].purpose or title_of(subject)


def _paid(tell: Telling, paid: events.Paid) -> Beat | None:
    (part, payment), name, money = PAYMENTS[paid.reason], tell.name, tell.money
    if not isinstance(payment.told, str):
        return payment.told(tell, paid) if payment.told else None
    seat = paid.payer if isinstance(paid.payer, int) else paid.payee
    assert isinstance(seat, int)
    collects = seat == paid.payee
    what = name(paid.payee) if isinstance(paid.payee, int) and not collects else strong(title_of(paid.subject))
    text = fill(payment.told, seat=name(seat), amount=(gain if collects else loss)(money(paid.amount)), what=what)
    figure = ("Collects" if collects else "Pays", money(paid.amount, 12))
    art = tell.slip(seat) if payment.on_slip else part.card(title_of(paid.subject) or plain(name(seat)), figure)
    text += tell.because(seat, *payment.terms)
    return Beat(seat, part.name, text, art, payment.length)


def _borrowed(tell: Telling, loan: events.Borrowed) -> Beat:
    why, borrows = purpose_of(loan.reason, loan.subject), warning(f"borrows {tell.money(loan.amount)}")
    text = say("{} is short, and {} from the bank for {}.", tell.name(loan.seat), borrows, why)
    card = Card("fee", "Bank loan", "!", why, (("Borrowed", tell.money(loan.amount, 12)),))
    return Beat(loan.seat, "Loan", text, card, 1.6)


def _withdrew(tell: Telling, out: events.Withdrew) -> Beat:
    why, amount = purpose_of(out.reason, out.subject), strong(tell.money(out.amount))
    text = say("{} is short, and takes {} from savings for {}.", tell.name(out.seat), amount, why)
    card = Card("fee", "Savings", "!", why, (("Withdrawn", tell.money(out.amount, 12)),))
    return Beat(out.seat, "Savings", text, card, 1.3)


def _rolled(tell: Telling, throw: events.Rolled) -> Beat:
    if throw.purpose == "move":
        return rolled(tell, throw.seat, (throw.die,))
    nothing = tell.beside(events.NothingHappened)
    missed = nothing is not None and nothing.why == "no-winner"
    aside = ", which nobody holds" if missed else " for the commission" if throw.purpose == "commission" else ""
    text = say("{} throws {}{}.", tell.name(throw.seat), str(throw.die), aside)
    return Beat(throw.seat, THROWS[throw.purpose].name, text, Dice((throw.die,)), 0.3 if missed else 0.7, tumbling=1)


def _sat_out(tell: Telling, out: events.SatOut) -> Beat:
    contest = THROWS[out.purpose].name
    what = "the poker game" if out.purpose == "poker" else f"the {contest.lower()}"
    return Beat(out.seat, contest, say("{} stays out of {}.", tell.name(out.seat), what), length=0.6)


def _tied(tell: Telling, tie: events.Tied) -> Beat:
    return Beat(None, THROWS[tie.purpose].name, say("{} tie, and throw again.", tell.name.several(tie.seats)))


def _reshuffled(_tell: Telling, shuffle: events.Reshuffled) -> Beat:
    return Beat(None, "Shuffle", quiet(f"The {shuffle.deck} cards are shuffled."), length=0)


def _nothing(tell: Telling, nothing: events.NothingHappened) -> Beat | None:
    part, told = NOTHING[nothing.why]
    return Beat(nothing.seat, part.name, fill(told, seat=tell.name(nothing.seat)), length=0.7) if told else None


EVENTS: Mapping[type[Event], Callable[[Telling, Any], Beat | None]] = {
    events.Paid: _paid,
    events.Borrowed: _borrowed,
    events.Withdrew: _withdrew,
    events.Rolled: _rolled,
    events.SatOut: _sat_out,
    events.Tied: _tied,
    events.Reshuffled: _reshuffled,
    events.NothingHappened: _nothing,
    **BEATS,
}
