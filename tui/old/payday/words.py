"""Wording and pictures that Pay Day's log, prompts and panels share."""

from paytable.core.payday.books import PaySlip
from paytable.core.payday.rules.edition import Day, Deal, Letter
from paytable.core.payday.rules.events import Reason, Subject
from paytable.tui.old.art import Art, card
from paytable.tui.old.cast import Cast
from paytable.tui.old.ink import Line, Part, line, spread, under
from paytable.tui.old.layout import beside
from paytable.tui.old.payday.days import name_of

_LOAN_REASONS: dict[Reason, str] = {
    "interest": "Interest",
    "bills": "Bills",
    "ticket": "Lottery ticket",
    "birthday": "Birthday gift",
    "charity-walk": "Charity walk",
    "moneygram": "Moneygram",
    "neighbor": "A neighbor",
}
_LETTER_TONES = {
    "bill": "fee",
    "moneygram": "prize",
    "advertisement": "mail",
    "postcard": "mail",
    "pay": "fee",
    "collect": "buyer",
    "advance": "deal",
}
_LETTER_FIGURES = {"bill": "Due", "moneygram": "Send", "pay": "Pay", "collect": "Collect"}
_LETTER_KINDS = {"pay": "Pay a neighbor", "collect": "Collect", "advance": "Move ahead"}
_SLIP_COLUMN = 23


def title_of(subject: Subject) -> str:
    return name_of(subject) if isinstance(subject, Day) else subject.title if subject else ""


def loan_reason(reason: Reason, subject: Subject) -> str:
    return _LOAN_REASONS.get(reason) or title_of(subject)


def deal_card(deal: Deal, cast: Cast, *, yard_sale: bool = False) -> Art:
    cost = "by the die" if yard_sale else cast.money(deal.cost, 12)
    figures = [("Costs", cost), ("Sells for", cast.money(deal.value, 12))]
    return card("deal", "Yard sale" if yard_sale else "Deal", "◆", deal.title, figures)


def letter_card(letter: Letter, cast: Cast) -> Art:
    figures = [(_LETTER_FIGURES[letter.kind], cast.money(letter.amount, 14))] if letter.amount else []
    return card(_LETTER_TONES[letter.kind], _LETTER_KINDS.get(letter.kind, letter.kind), "✉", letter.title, figures)


def slip_steps(slip: PaySlip, cast: Cast) -> list[tuple[Part, Part]]:
    """The five steps of Pay Day, each with its figure once it has happened."""
    to_come = ("…", "muted")
    last = line("5 ", ("New loan", "loss")) if slip.borrowed else line("5 Back to Start")
    return [
        ("1 Salary", cast.signed(slip.salary, 10)),
        ("2 Interest", cast.signed(-slip.interest, 10)),
        ("3 Repay loan", cast.signed(-slip.repaid, 10) if slip.done else to_come),
        ("4 Bills", cast.signed(-slip.bills, 10) if slip.done else to_come),
        (last, (cast.money(slip.borrowed, 10), "loss") if slip.borrowed else "✓" if slip.done else to_come),
    ]


def slip_art(slip: PaySlip, cast: Cast, height: int) -> list[Line]:
    rows = [line(" ", spread(label, figure, _SLIP_COLUMN - 2), " ") for label, figure in slip_steps(slip, cast)]
    if height < 5:
        rows.insert(0, under("bold ink on:gold", line(" ", spread("PAY SLIP", "★", _SLIP_COLUMN - 2), " ")))
        rows = beside(rows[:3], rows[3:], gap=0)
    return [under("on:raised", row) for row in rows]
