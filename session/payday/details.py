"""One seat's mailbox, deal hand and loan ledger, as tables."""

from collections.abc import Sequence

from paytable.session.payday.finances import Finances, Held, LedgerRow, LoanLedger, Mailbox
from paytable.session.words.pages import Listing
from paytable.session.words.text import Line, line, marked, quiet, strong


def details(finances: Finances) -> list[Listing]:
    hand = finances.hand
    deals = Listing(
        "Deals", hand.total, _cards("deal", "◆", hand.deals), "Buy on a Deal day, and sell at a profit on a Buyer day."
    )
    return [_mailbox(finances.mailbox), deals, _ledger(finances.ledger)]


def _mailbox(mailbox: Mailbox) -> Listing:
    if slip := mailbox.slip:
        return Listing("Pay slip", quiet(slip.title), tuple((line(step), line(sum_)) for step, sum_ in slip.steps))
    return Listing("Mailbox", mailbox.total, _cards("mail", "✉", mailbox.bills), "Bills wait here until Pay Day.")


def _cards(tone: str, icon: str, cards: Sequence[Held]) -> tuple[tuple[Line, ...], ...]:
    return tuple((line(marked(f"tile-{tone}", icon), " ", card.title), strong(card.amount)) for card in cards)


def _ledger(ledger: LoanLedger) -> Listing:
    interest = ((quiet(each.title), quiet(each.amount), ()) for each in ledger.interest)
    purpose = "The bank lends when cash is short, and charges interest."
    return Listing("Loan ledger", ledger.total, (*interest, *map(_entry, ledger.rows)), purpose, ("Amount", "Owed"))


def _entry(entry: LedgerRow) -> tuple[Line, ...]:
    when = f"M{entry.month} d{entry.day}" if entry.day else f"M{entry.month}"
    return line(quiet(when), " ", entry.what), entry.amount, quiet(entry.balance)
