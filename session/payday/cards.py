"""The deal cards and the pay slip, which the log, the prompts and the panels all show."""

from paytable.core.payday.books import PaySlip
from paytable.core.payday.rules.edition import Deal
from paytable.core.payday.rules.terms import Terms
from paytable.session.words.art import Card, Slip
from paytable.session.words.money import Money
from paytable.session.words.text import Line, line, loss, quiet

_FIGURE = 10
_TO_COME = quiet("…")


def deal_card(deal: Deal, terms: Terms, money: Money, *, yard_sale: bool = False) -> Card:
    """With the seat's own prices."""
    cost = "by the die" if yard_sale else money(terms.price(deal), 12)
    figures = (("Costs", cost), ("Sells for", money(terms.proceeds(deal), 12)))
    return Card("deal", "Yard sale" if yard_sale else "Deal", "◆", deal.title, figures)


def pay_slip(slip: PaySlip, money: Money) -> Slip:
    """The five steps of Pay Day, each with its figure once it has happened."""

    def change(amount: int, *, reached: object = True) -> Line:
        return money.change(amount, _FIGURE) if reached else _TO_COME

    paid, interest = slip.bills or slip.saved or slip.done, slip.savings_interest - slip.interest
    steps = (
        (line("1 Salary"), change(slip.salary)),
        *([(line("  Tax"), change(-slip.tax))] if slip.tax else []),
        *([(line("  Deals sold"), change(slip.sold))] if slip.sold else []),
        (line("2 Interest"), change(interest, reached=interest or slip.repaid or paid)),
        (line("3 Repay loan"), change(-slip.repaid, reached=slip.repaid or paid)),
        (line("4 Bills"), change(-slip.bills, reached=paid)),
        *(
            [(line("  From savings"), money.total(slip.withdrawn, 7))]
            if paid and slip.withdrawn and slip.borrowed
            else []
        ),
        _last_step(slip, money),
    )
    return Slip(f"month {slip.month}", steps)


def _last_step(slip: PaySlip, money: Money) -> tuple[Line, Line]:
    if not (slip.saved or slip.done):
        return line("5 Back to Start"), _TO_COME
    if slip.borrowed:
        return line("5 ", loss("New loan")), loss(money(slip.borrowed, _FIGURE))
    if saved := slip.saved - slip.withdrawn:
        return line("5 To savings" if saved > 0 else "5 From savings"), money.total(abs(saved), 7)
    return line("5 Back to Start"), line("✓")
