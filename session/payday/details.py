"""All that one seat holds and owes, as tables."""

from collections.abc import Sequence
from functools import partial

from paytable.session.payday.finances import Held, HouseholdView, Ledger, LedgerRow
from paytable.session.payday.letters import LETTERS
from paytable.session.words.pages import Listing
from paytable.session.words.text import Line, line, marked, quiet, strong


def details(view: HouseholdView) -> list[Listing]:
    game, hand = view.game, view.hand()
    purpose = "Buy on a Deal day, and sell at a profit on a Buyer day."
    listings = [_mailbox(view), Listing("Deals", hand.total, _cards("deal", "◆", hand.deals), purpose)]
    if any(letter.kind == "insurance" for letter in game.edition.mail):
        listings.append(_insurance(view.insurance()))
    if game.options.season:
        listings.append(_season(view))
    if game.edition.has_savings:
        listings.append(_ledger(view.savings(), "Saved"))
    return [*listings, _ledger(view.loan(), "Owed")]


def _mailbox(view: HouseholdView) -> Listing:
    mailbox, look = view.mailbox(), LETTERS["lottery-ticket"]
    if slip := mailbox.slip:
        return Listing("Pay slip", quiet(slip.title), tuple((line(step), line(sum_)) for step, sum_ in slip.steps))
    tickets = [view.held(ticket.title, ticket.amount) for ticket in view.household.tickets]
    rows = _cards("mail", "✉", mailbox.bills) + _cards(look.tone, look.icon, tickets)
    return Listing("Mailbox", mailbox.total, rows, mailbox.purpose)


def _cards(tone: str, icon: str, cards: Sequence[Held]) -> tuple[tuple[Line, ...], ...]:
    return tuple((line(marked(f"tile-{tone}", icon), " ", card.title), strong(card.amount)) for card in cards)


def _insurance(ledger: Ledger) -> Listing:
    """What it has cost, and the bills that it has paid."""
    return Listing(ledger.title, ledger.total, tuple(_entry(row)[:2] for row in ledger.rows), ledger.purpose)


def _season(view: HouseholdView) -> Listing:
    game, total = view.game, partial(view.money.total, most=9)
    score = line(total(game.worth(view.seat)), quiet(" + nest egg "), total(view.household.nest_egg))
    rows = tuple((line(strong(each.title), ": ", each.sentence), ()) for each in view.specials())
    purpose = f"After month {game.closing_month}, net worth goes into the nest egg."
    return Listing(f"Season {game.season}", score, rows, purpose, wide=True)


def _ledger(ledger: Ledger, balance: str) -> Listing:
    rows = (*((quiet(each.title), quiet(each.amount), ()) for each in ledger.interest), *map(_entry, ledger.rows))
    return Listing(ledger.title, ledger.total, rows, ledger.purpose, ("Amount", balance), wide=True)


def _entry(entry: LedgerRow) -> tuple[Line, ...]:
    when = f"M{entry.month} d{entry.day}" if entry.day else f"M{entry.month}"
    return line(quiet(when), " ", entry.what), entry.amount, quiet(entry.balance)
