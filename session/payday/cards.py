"""The cards and the pay slip, which Pay Day's log, prompts and panels all show."""

from msgspec import Struct

from paytable.core.payday.books import PaySlip
from paytable.core.payday.rules.edition import Day, Deal, Letter, LetterKind
from paytable.core.payday.rules.events import Reason, Subject
from paytable.session.payday.days import name_of
from paytable.session.words.art import Card, Slip
from paytable.session.words.money import Money
from paytable.session.words.text import line, loss, quiet


class LetterWords(Struct, frozen=True):
    tone: str
    kind: str
    figure: str
    """The label of its amount."""
    told: str
    """For the log. The {}s are the seat, the title and the amount."""
    rule: str


LETTERS: dict[LetterKind, LetterWords] = {
    "bill": LetterWords(
        "fee", "Bill", "Due", "{} gets a bill: {}, {}, due on Pay Day.",
        "A bill stays in your mailbox until Pay Day, and counts against your net worth at once.",
    ),
    "moneygram": LetterWords(
        "prize", "Moneygram", "Send", "{} gets a moneygram: {}. {} goes to the jackpot.",
        "A moneygram is paid straight into the jackpot.",
    ),
    "advertisement": LetterWords(
        "mail", "Advertisement", "", "{} gets an advertisement: {}{}", "An advertisement costs nothing."
    ),
    "postcard": LetterWords("mail", "Postcard", "", "{} gets a postcard. {}{}", "A postcard is only a greeting."),
    "pay": LetterWords(
        "fee", "Pay a neighbor", "Pay", "{} gets a letter: {}. A player of their choice is paid {}.",
        "Some letters make you pay a player of your choice.",
    ),
    "collect": LetterWords(
        "buyer", "Collect", "Collect", "{} gets a letter: {}. A player of their choice pays {}.",
        "Some let you collect from a player of your choice.",
    ),
    "advance": LetterWords(
        "deal", "Move ahead", "", "{} gets a letter that moves them ahead: {}{}",
        "Some move you ahead, once the day's letters are read, to the next Deal or Buyer of the month.",
    ),
}  # fmt: skip

_LOAN_REASONS: dict[Reason, str] = {
    "interest": "Interest",
    "bills": "Bills",
    "ticket": "Lottery ticket",
    "birthday": "Birthday gift",
    "charity-walk": "Charity walk",
    "moneygram": "Moneygram",
    "neighbor": "A neighbor",
}


def title_of(subject: Subject) -> str:
    return name_of(subject) if isinstance(subject, Day) else subject.title if subject else ""


def loan_reason(reason: Reason, subject: Subject) -> str:
    return _LOAN_REASONS.get(reason) or title_of(subject)


def deal_card(deal: Deal, money: Money, *, yard_sale: bool = False) -> Card:
    figures = (("Costs", "by the die" if yard_sale else money(deal.cost, 12)), ("Sells for", money(deal.value, 12)))
    return Card("deal", "Yard sale" if yard_sale else "Deal", "◆", deal.title, figures)


def letter_card(letter: Letter, money: Money) -> Card:
    words = LETTERS[letter.kind]
    figures = ((words.figure, money(letter.amount, 14)),) if letter.amount else ()
    return Card(words.tone, words.kind, "✉", letter.title, figures)


def pay_slip(slip: PaySlip, money: Money) -> Slip:
    """The five steps of Pay Day, each with its figure once it has happened."""
    to_come = quiet("…")
    steps = (
        (line("1 Salary"), money.change(slip.salary, 10)),
        (line("2 Interest"), money.change(-slip.interest, 10)),
        (line("3 Repay loan"), money.change(-slip.repaid, 10) if slip.repaid or slip.bills or slip.done else to_come),
        (line("4 Bills"), money.change(-slip.bills, 10) if slip.bills or slip.done else to_come),
        (line("5 ", loss("New loan")), loss(money(slip.borrowed, 10)))
        if slip.borrowed
        else (line("5 Back to Start"), line("✓") if slip.done else to_come),
    )
    return Slip(f"month {slip.month}", steps)
