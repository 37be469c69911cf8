"""Pay Day itself, and the bank: salary, interest, repayment, bills and savings."""

from functools import partial

from paytable.core.engine.game import GameOver
from paytable.core.payday.rules import events
from paytable.core.payday.rules.edition import Day, Edition
from paytable.session.payday.asking import Asking
from paytable.session.payday.deals import early_sale
from paytable.session.payday.telling import Telling
from paytable.session.payday.wording import DayWords, Payment
from paytable.session.scene import Beat, Choice, Question, Scene, Stepper
from paytable.session.words.text import Line, gain, heading, line, loss, say, strong

_FIGURE = 12


def _amount(move: str) -> int:
    return int(move.split()[1])


def _repay(ask: Asking) -> Question:
    game, now, money = ask.game, ask.household, ask.money
    total = partial(money.total, most=_FIGURE)

    def detail(move: str) -> Line:
        then = game.after(move).households[ask.seat]
        again = then.loan - (now.loan - _amount(move))
        text = say("You have {} and owe {}. ", total(now.cash), total(now.loan))
        after_bills = f"After {money(now.bills_due, _FIGURE)} of bills, you" if now.bills else "You"
        text += say("{} will have {} and owe {}", after_bills, total(then.cash), total(then.loan))
        return line(text, loss(f", of which {money(again, _FIGURE)} is borrowed anew") if again else "", ".")

    choices = (Choice("a", "All I can", game.choices[-1]), Choice("n", "Nothing", game.choices[0]))
    scene = Scene(line("Pay Day: repay how much?"), choices=choices, foot=line("← → change · enter repays"))
    return Question(scene, Stepper(game.choices, lambda move: f"Repay {money(_amount(move))}", detail))


def _save(ask: Asking) -> Question:
    game, edition, now, money = ask.game, ask.edition, ask.household, ask.money

    def detail(move: str) -> Line:
        balance = _amount(move)
        cash, earned = now.cash + now.savings - balance, balance * edition.savings_percent // 100
        text = say("That leaves {} in cash, and earns {} next Pay Day. ", money.total(cash), gain(money(earned)))
        fee = money(edition.withdrawal_fee)
        return line(text, f"If your cash runs out before then, each dip into savings costs {fee}." if balance else "")

    choices = (Choice("a", "All I can", game.choices[-1]), Choice("n", "Nothing", game.choices[0]))
    title = say("Pay Day: keep how much in savings? You have {} there.", money(now.savings))
    scene = Scene(title, choices=choices, foot=line("← → change · enter saves"))
    return Question(scene, Stepper(game.choices, lambda move: f"Save {money(_amount(move))}", detail))


def _saved(tell: Telling, saved: events.Saved) -> Beat:
    name, balance, change = tell.name(saved.seat), strong(tell.money(saved.balance)), tell.money(abs(saved.change))
    if saved.change:
        template = (
            "{} puts {} into savings, making {}." if saved.change > 0 else "{} takes {} from savings, leaving {}."
        )
        text = say(template, name, change, balance)
    else:
        text = say("{} keeps {} in savings.", name, balance if saved.balance else "nothing")
    return Beat(saved.seat, PAY_DAY.name, text, tell.slip(saved.seat), 0.8)


def _went_home(tell: Telling, home: events.WentHome) -> Beat:
    text = say("{} goes back to Start until the month is over.", tell.name(home.seat))
    return Beat(home.seat, PAY_DAY.name, text, tell.slip(home.seat), 2)


def _month_ended(tell: Telling, ended: events.MonthEnded) -> Beat:
    statement = partial(tell.teller.statement, ended.month, tell.move + 1)
    return Beat(None, "Month end", heading(f"── Month {ended.month} is over. ──"), length=0, sheet=statement)


def _length_agreed(tell: Telling, agreed: events.LengthAgreed) -> Beat:
    text = f"The players agree that the game ends after month {agreed.months}, not month {agreed.before}."
    return Beat(None, "A new length", heading(text), length=1.5)


def _game_over(tell: Telling, over: GameOver) -> Beat:
    text = say("The loans are paid back, and the game goes to {}.", tell.name.several(over.winners))
    return Beat(None, "Final reckoning", text, length=1.5)


def _meaning(_day: Day, edition: Edition) -> str:
    saving = " save what you like," if edition.has_savings else ""
    return (
        f"Stop here. Collect {edition.money(edition.salary)}, pay {edition.interest_percent}% loan interest, repay "
        f"what you like, pay your bills,{saving} and wait on Start."
    )


def _waiting(ask: Asking, _day: Day) -> Line:
    return say("{}, and your month ends", gain(f"+{ask.money(ask.terms.salary(ask.edition))}"))


def _on_slip(told: str, purpose: str = "", *terms: str) -> Payment:
    return Payment(told, purpose, terms, 0.6, on_slip=True)


PAY_DAY: DayWords = DayWords(
    "gold",
    "★",
    ("Pay Day",),
    figure=lambda _, e: f"+{e.money(e.salary)}",
    narrow=(("PAY", "DAY"),),
    meaning=_meaning,
    waiting=_waiting,
    beats={
        events.Saved: _saved,
        events.WentHome: _went_home,
        events.MonthEnded: _month_ended,
        events.LengthAgreed: _length_agreed,
        GameOver: _game_over,
    },
    payments={
        "salary": _on_slip("{seat} collects the salary: {amount}.", "", "pay_rise"),
        "savings-interest": _on_slip("{seat} collects {amount} of interest on savings."),
        "tax": _on_slip("{seat} pays {amount} of tax into the jackpot.", "Tax", "tax"),
        "refund": Payment("{seat} hands back {what} for {amount}.", terms=("refund",)),
        "interest": _on_slip("{seat} pays {amount} of interest on the loan.", "Interest", "interest_cut"),
        "repayment": _on_slip("{seat} repays {amount} of the loan."),
        "bills": _on_slip("{seat} pays this month's bills: {amount}.", "Bills"),
    },
    prompts={"repay": _repay, "save": _save, "pay-day-sale": lambda ask: early_sale(ask, ask.terms.pay_day_sale)},
    moves={"repay": "repay {sum}", "save": "save {sum}", "months": "end the game after month {number}"},
)
