"""Pay Day's events as beats: a sentence for the log, and a picture for the prompt."""

from collections.abc import Callable
from functools import partial

from paytable.core.engine.game import Event, GameOver
from paytable.core.payday.rules import events
from paytable.core.payday.rules.events import Reason
from paytable.session.narrator import Narrator
from paytable.session.payday.cards import LETTERS, deal_card, letter_card, loan_reason, title_of
from paytable.session.payday.days import DAYS, name_of
from paytable.session.scene import Beat
from paytable.session.words.art import Card, Dice, Slip
from paytable.session.words.pages import Sheet
from paytable.session.words.text import gain, heading, loss, plain, quiet, quote, say, strong, warning

# For each reason: the beat's heading, and its sentence. The {}s are the seat, the amount, and what or whom it is for.
_PAYMENTS: dict[Reason, tuple[str, str]] = {
    "salary": ("Pay Day", "{} collects the salary: {}.{}"),
    "interest": ("Pay Day", "{} pays {} of interest on the loan.{}"),
    "repayment": ("Pay Day", "{} repays {} of the loan.{}"),
    "bills": ("Pay Day", "{} pays this month's bills: {}.{}"),
    "deal": ("Deal", "{} pays {} for {}."),
    "yard-sale": ("Yard Sale", "{} pays just {} for {}."),
    "sale": ("Buyer", "{} collects {} for selling {}."),
    "jackpot": ("Jackpot!", "{} rolls a 6 and wins the jackpot of {}!{}"),
    "sweepstakes": ("Sweepstakes", "{} wins {} in the sweepstakes.{}"),
    "lottery": ("Lottery", "{} wins the lottery: {}!{}"),
    "radio": ("Radio Contest", "{} wins the radio contest: {}.{}"),
    "expense": ("Expense", "{} pays {} into the jackpot for {}."),
    "birthday": ("Birthday", "{} gives {} to {} as a birthday gift."),
    "neighbor": ("Neighbors", "{} pays {} to {}."),
    "charity-walk": ("Charity Walk", "{} sponsors the walk with {} for the jackpot.{}"),
}
_CARD_LOOKS = {str(kind): words for kind, words in DAYS.items()} | {
    "sale": DAYS["buyer"],
    "jackpot": DAYS["pay-day"],
    "neighbor": DAYS["mail"],
}
_ON_THE_SLIP = ("salary", "interest", "repayment", "bills")
_FROM_EVERYONE = ("birthday", "charity-walk")
_NOTHING = {
    "no-mail": ("Mail", "There is no mail left for {}."),
    "no-deals": ("Deal", "There is no deal left for {}."),
    "nothing-to-sell": ("Buyer", "{} has nothing to sell."),
    "nothing-ahead": ("Mail", "{} has no Deal or Buyer ahead, and stays put."),
    "no-entrants": ("Lottery", "Nobody enters {}'s lottery."),
}


class Telling:
    """Of one move."""

    def __init__(
        self,
        narrator: Narrator,
        happened: tuple[Event, ...],
        slip_after: Callable[[int, int], Slip | None],
        statement: Callable[[int], Sheet],
    ) -> None:
        """`slip_after` gives a seat's pay slip after so many of the events, and `statement` a month's accounts."""
        self._name, self._money = narrator.name, narrator.money
        self._happened = happened
        self._slip_after = slip_after
        self._statement = statement

    def beats(self) -> list[Beat | None]:
        return [self._beat(event, told) for told, event in enumerate(self._happened, 1)]

    def _beat(self, event: Event, told: int) -> Beat | None:
        name, money = self._name, self._money
        match event:
            case events.Paid():
                return self._payment(event, told)
            case events.Rolled(seat, die, "move"):
                text = say("{} rolls {}.", name(seat), str(die))
                return Beat(seat, "Roll", text, Dice((die,)), 0.5, logged=False, tumbling=1)
            case events.Rolled(seat, die, purpose):
                missed = any(isinstance(other, events.NothingHappened) for other in self._happened)
                text = say("{} throws {}{}.", name(seat), str(die), ", which nobody holds" if missed else "")
                return Beat(seat, _CARD_LOOKS[purpose].names[0], text, Dice((die,)), 0.3 if missed else 0.7, tumbling=1)
            case events.Moved(seat, start, day):
                die = next((other.die for other in self._happened if isinstance(other, events.Rolled)), 0)
                how = f"rolls {die} and lands on" if die else "moves ahead to"
                text = say("{} {} day {}: {}.", name(seat), how, str(day.day), strong(name_of(day)))
                return Beat(
                    seat, name_of(day), text, Dice((die,)) if die else None, 0.7, walk=range(start, day.day + 1)
                )
            case events.Opened(seat, letter):
                amount = (gain if letter.kind == "collect" else loss)(money(letter.amount))
                stop = "." if letter.title[-1].isalnum() else ""
                text = say(
                    LETTERS[letter.kind].told, name(seat), quote(letter.title), amount if letter.amount else stop
                )
                return Beat(seat, "Mail", text, letter_card(letter, money), 1.6, headline=True)
            case events.Offered(seat, deal, yard_sale):
                template = "{} finds {} at the yard sale, worth {}." if yard_sale else "{} is offered {}, worth {}."
                text = say(template, name(seat), strong(deal.title), money(deal.value))
                return Beat(
                    seat, "Yard Sale" if yard_sale else "Deal", text, deal_card(deal, money, yard_sale=yard_sale)
                )
            case events.Declined(seat, deal):
                return Beat(seat, "Deal", say("{} passes on {}.", name(seat), deal.title), deal_card(deal, money))
            case events.Borrowed(seat, loan, reason, subject):
                why, borrows = loan_reason(reason, subject), warning(f"borrows {money(loan)}")
                text = say("{} is short, and {} from the bank for {}.", name(seat), borrows, why)
                return Beat(
                    seat, "Loan", text, Card("fee", "Bank loan", "!", why, (("Borrowed", money(loan, 12)),)), 1.6
                )
            case events.TookTicket(seat, number):
                price = next(money(other.amount) for other in self._happened if isinstance(other, events.Paid))
                text = say("{} pays {} for lottery ticket {}.", name(seat), loss(price), str(number))
                card = Card("prize", "Lottery", "♣", f"Ticket {number}", (("Price", price),))
                return Beat(seat, "Lottery", text, card, 0.7)
            case events.SatOut(seat):
                return Beat(seat, "Lottery", say("{} stays out of the lottery.", name(seat)), length=0.6)
            case events.Tied(seats):
                return Beat(None, "Radio Contest", say("{} tie, and throw again.", name.several(seats)))
            case events.Reshuffled(deck):
                return Beat(None, "Shuffle", quiet(f"The {deck} cards are shuffled."), length=0)
            case events.NothingHappened(seat, why) if why in _NOTHING:
                return Beat(seat, _NOTHING[why][0], say(_NOTHING[why][1], name(seat)), length=0.7)
            case events.WentHome(seat):
                text = say("{} goes back to Start until the month is over.", name(seat))
                return Beat(seat, "Pay Day", text, self._slip_after(seat, told), 2)
            case events.MonthEnded(month):
                text = heading(f"── Month {month} is over. ──")
                return Beat(None, "Month end", text, length=0, sheet=partial(self._statement, month))
            case GameOver(winners):
                text = say("The loans are paid back, and the game goes to {}.", name.several(winners))
                return Beat(None, "Final reckoning", text, length=1.5)
        return None

    def _payment(self, paid: events.Paid, told: int) -> Beat | None:
        name, money = self._name, self._money
        seat = paid.payer if isinstance(paid.payer, int) else paid.payee
        if paid.reason not in _PAYMENTS or not isinstance(seat, int):
            return None  # told by the event beside it
        title, template = _PAYMENTS[paid.reason]
        collects = seat == paid.payee
        whom = name(paid.payee) if isinstance(paid.payee, int) and not collects else strong(title_of(paid.subject))
        text = say(template, name(seat), (gain if collects else loss)(money(paid.amount)), whom)
        if paid.reason in _ON_THE_SLIP:
            return Beat(seat, title, text, self._slip_after(seat, told), 0.6, headline=True)
        look, figure = _CARD_LOOKS[paid.reason], ("Collects" if collects else "Pays", money(paid.amount, 12))
        card = Card(look.tone, title, look.icon, title_of(paid.subject) or plain(name(seat)), (figure,))
        return Beat(seat, title, text, card, 0.6 if paid.reason in _FROM_EVERYONE else 1.3, headline=True)
