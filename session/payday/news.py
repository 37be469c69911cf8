"""What is news in Pay Day. Sums are weighed in salaries, and what happens every month is no news."""

from collections.abc import Iterator

from paytable.core.engine.game import Event
from paytable.core.payday.rules.edition import Deal, Edition
from paytable.core.payday.rules.events import Borrowed, LengthAgreed, Paid, SeasonEnded, TwistDrawn
from paytable.core.records.history import History
from paytable.session.narrator import Narrator
from paytable.session.news import LANDMARK, News
from paytable.session.payday.beats import purpose_of
from paytable.session.payday.house_rules import TWIST_ICON
from paytable.session.payday.seasons import winners_of
from paytable.session.words.text import gain, heading, loss, notice, say, strong, warning

_PURCHASES = ("deal", "yard-sale", "free-deal")
_PRIZES = ("sweepstakes", "lottery", "lottery-prize", "lottery-draw", "radio", "poker", "windfall", "bet-won")
_LEAST_PRIZE = 0.25  # salaries


def news(narrator: Narrator, edition: Edition, since: int) -> list[News]:
    """Of the seasons, twists and lengths, only the latest. Of one seat's move, only the weightiest thing."""
    found: dict[object, News] = {}
    for move in range(since, len(narrator.history.steps)):
        for index, event in enumerate(narrator.history.steps[move].events):
            if each := _landmark(narrator, move, index, event):
                found[each.kind] = each
            elif each := _fortune(narrator, max(1, edition.salary), move, index, event):
                found[move, each.seat] = max(each, found.get((move, each.seat), each), key=lambda one: one.weight)
    return list(found.values())


def _landmark(narrator: Narrator, move: int, index: int, event: Event) -> News | None:
    match event:
        case SeasonEnded(season, worths):
            winners, worth = narrator.name.at(move).several(winners_of(worths)), narrator.money.total(max(worths))
            text = say("Season {} goes to {}, with {}.", str(season), winners, worth)
            return News(move, "season", 4 * LANDMARK, heading("★"), text)
        case TwistDrawn() if beat := narrator.beats(move)[index]:
            (title, roles), *rest = beat.text
            text = ((title.removeprefix(f"{TWIST_ICON} "), roles), *rest)
            return News(move, "twist", 3 * LANDMARK, heading(TWIST_ICON), text)
        case LengthAgreed() if beat := narrator.beats(move)[index]:
            return News(move, "length", LANDMARK, notice("▸"), beat.text)
    return None


def _fortune(narrator: Narrator, salary: int, move: int, index: int, event: Event) -> News | None:
    if not isinstance(event, (Paid, Borrowed)):
        return None
    history, name, sum_ = narrator.history, narrator.name.at(move), narrator.money(event.amount)
    size = event.amount / salary
    match event:
        case Paid(_, int(seat), value, "sale", Deal() as deal):
            profit = value - _price(history, move, index, seat, deal)
            outcome = f"a {'profit' if profit >= 0 else 'loss'} of {narrator.money(abs(profit))}"
            text = say("{} sells {} for {}, {}.", name(seat), strong(deal.title), gain(sum_), outcome)
            return News(move, "sale", size, gain("»"), text, seat)
        case Paid(_, int(seat), _, "jackpot") if size:
            text = say("{} hits the jackpot: {}!", name(seat), gain(sum_))
            return News(move, "jackpot", 3 * size, heading("★"), text, seat)
        case Paid(_, int(seat), _, reason) if reason in _PRIZES and size >= _LEAST_PRIZE:
            beat = narrator.beats(move)[index]
            return News(move, "prize", size, gain("●"), beat.text, seat) if beat else None
        case Paid(int(seat), _, _, "deal", Deal() as deal) if size >= 1:
            text = say("{} buys {} for {}.", name(seat), strong(deal.title), loss(sum_))
            return News(move, "purchase", size / 3, notice("◆"), text, seat)
        case Paid(int(seat), _, _, "bills") if size > 1:
            text = say("{} is hit by {} of bills.", name(seat), loss(sum_))
            return News(move, "bills", size / 2, loss("✉"), text, seat)
        case Borrowed(seat, _, reason, subject) if _is_first_loan(history, move, index, seat):
            text = say("{} takes a first loan, {} for {}.", name(seat), warning(sum_), purpose_of(reason, subject))
            return News(move, "loan", 1 + size / 2, warning("!"), text, seat)
    return None


def _earlier(history: History, move: int, index: int) -> Iterator[Event]:
    """Latest first."""
    yield from reversed(history.steps[move].events[:index])
    for before in reversed(range(move)):
        yield from reversed(history.steps[before].events)


def _price(history: History, move: int, index: int, seat: int, deal: Deal) -> int:
    payments = (event for event in _earlier(history, move, index) if isinstance(event, Paid))
    return next(
        paid.amount for paid in payments if paid.reason in _PURCHASES and (paid.payer, paid.subject) == (seat, deal)
    )


def _is_first_loan(history: History, move: int, index: int, seat: int) -> bool:
    return not any(isinstance(event, Borrowed) and event.seat == seat for event in _earlier(history, move, index))
