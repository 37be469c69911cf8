"""Pay Day's events as beats: a sentence for the log and a picture for the prompt box."""

from typing import TYPE_CHECKING

from paytable.core.engine.game import Event, GameOver
from paytable.core.payday.rules import events
from paytable.core.payday.rules.events import Reason
from paytable.core.records.history import Step
from paytable.tui.old.art import Art, card, dice
from paytable.tui.old.ink import Line, line, say
from paytable.tui.old.payday.days import LOOKS, name_of
from paytable.tui.old.payday.words import deal_card, letter_card, loan_reason, slip_art, title_of
from paytable.tui.old.scene import Beat

if TYPE_CHECKING:
    from paytable.tui.old.payday.view import PayDayView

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
_CARD_LOOKS = {str(kind): look for kind, look in LOOKS.items()} | {
    "sale": LOOKS["buyer"],
    "jackpot": LOOKS["pay-day"],
    "neighbor": LOOKS["mail"],
}
_ON_THE_SLIP = ("salary", "interest", "repayment", "bills")
_FROM_EVERYONE = ("birthday", "charity-walk")
_THROWS = {
    "sweepstakes": "Sweepstakes",
    "lottery": "Lottery",
    "radio": "Radio Contest",
    "yard-sale": "Yard Sale",
    "charity-walk": "Charity Walk",
}
_NOTHING = {
    "no-mail": ("Mail", "There is no mail left for {}."),
    "no-deals": ("Deal", "There is no deal left for {}."),
    "nothing-to-sell": ("Buyer", "{} has nothing to sell."),
    "nothing-ahead": ("Mail", "{} has no Deal or Buyer ahead, and stays put."),
    "no-entrants": ("Lottery", "Nobody enters {}'s lottery."),
}
_LETTERS = {
    "bill": "{} gets a bill: {}, {}, due on Pay Day.",
    "moneygram": "{} gets a moneygram: {}. {} goes to the jackpot.",
    "advertisement": "{} gets an advertisement: {}{}",
    "postcard": "{} gets a postcard. {}{}",
    "pay": "{} gets a letter: {}. A player of their choice is paid {}.",
    "collect": "{} gets a letter: {}. A player of their choice pays {}.",
    "advance": "{} gets a letter that moves them ahead: {}{}",
}


class Narrator:
    def __init__(self, view: "PayDayView") -> None:
        self._view = view
        self._cast = view.cast

    def beats(self, step: Step) -> list[Beat]:
        die = next((event.die for event in step.events if isinstance(event, events.Rolled)), 0)
        return [beat for event in step.events if (beat := self._beat(event, step, die))]

    def _beat(self, event: Event, step: Step, die: int) -> Beat | None:
        cast, name = self._cast, self._cast.name
        match event:
            case events.Rolled(seat, _, "move"):
                text = say("{} rolls {}.", name(seat), str(die))
                return Beat(seat, "Roll", text, dice(die), 0.5, logged=False, settles=False, tumbling=1)
            case events.Rolled(seat, _, purpose):
                missed = any(isinstance(other, events.NothingHappened) for other in step.events)
                text = say("{} throws {}{}.", name(seat), str(die), ", which nobody holds" if missed else "")
                return Beat(seat, _THROWS[purpose], text, dice(die), 0.3 if missed else 0.7, settles=False, tumbling=1)
            case events.Moved(seat, start, day):
                where = (name_of(day), "bold")
                how = f"rolls {die} and lands on" if die else "moves ahead to"
                text, art = say("{} {} day {}: {}.", name(seat), how, str(day.day), where), dice(die) if die else None
                return Beat(seat, name_of(day), text, art, 0.7, settles=False, walk=range(start, day.day + 1))
            case events.Opened(seat, letter):
                amount = (cast.money(letter.amount), "gain" if letter.kind == "collect" else "loss")
                stop = "." if letter.title[-1].isalnum() else ""
                text = say(
                    _LETTERS[letter.kind], name(seat), (letter.title, "italic"), amount if letter.amount else stop
                )
                return Beat(seat, "Mail", text, letter_card(letter, cast), 1.6, headline=True)
            case events.Offered(seat, deal, yard_sale):
                template = "{} finds {} at the yard sale, worth {}." if yard_sale else "{} is offered {}, worth {}."
                text = say(template, name(seat), (deal.title, "bold"), cast.money(deal.value))
                return Beat(
                    seat, "Yard Sale" if yard_sale else "Deal", text, deal_card(deal, cast, yard_sale=yard_sale)
                )
            case events.Declined(seat, deal):
                return Beat(seat, "Deal", say("{} passes on {}.", name(seat), deal.title), deal_card(deal, cast))
            case events.Borrowed(seat, amount, reason, subject):
                why = loan_reason(reason, subject)
                text = say("{} is short, and {} from the bank for {}.", name(seat), self._borrows(amount), why)
                return Beat(
                    seat, "Loan", text, card("fee", "Bank loan", "!", why, [("Borrowed", cast.money(amount, 12))]), 1.6
                )
            case events.Paid():
                return self._payment(event)
            case events.TookTicket(seat, number):
                price = cast.money(self._view.edition.lottery_ticket)
                text = say("{} pays {} for lottery ticket {}.", name(seat), (price, "loss"), str(number))
                return Beat(
                    seat, "Lottery", text, card("prize", "Lottery", "♣", f"Ticket {number}", [("Price", price)]), 0.7
                )
            case events.SatOut(seat):
                return Beat(seat, "Lottery", say("{} stays out of the lottery.", name(seat)), length=0.6)
            case events.Tied(seats):
                return Beat(None, "Radio Contest", say("{} tie, and throw again.", cast.names(seats)))
            case events.Reshuffled(deck):
                return Beat(None, "Shuffle", line((f"The {deck} cards are shuffled.", "muted")), length=0)
            case events.NothingHappened(seat, why) if why in _NOTHING:
                return Beat(seat, _NOTHING[why][0], say(_NOTHING[why][1], name(seat)), length=0.7)
            case events.WentHome(seat):
                text = say("{} goes back to Start until the month is over.", name(seat))
                return Beat(seat, "Pay Day", text, self._slip(seat), 2)
            case events.MonthEnded(month):
                return Beat(None, "Month end", line((f"── Month {month} is over. ──", "bold accent")), length=0)
            case GameOver(winners):
                text = say("The loans are paid back, and the game goes to {}.", cast.names(winners))
                return Beat(None, "Final reckoning", text, length=1.5)
        return None

    def _payment(self, paid: events.Paid) -> Beat | None:
        cast = self._cast
        seat = paid.payer if isinstance(paid.payer, int) else paid.payee
        if paid.reason not in _PAYMENTS or not isinstance(seat, int):
            return None  # told by the event beside it
        heading, template = _PAYMENTS[paid.reason]
        gain = seat == paid.payee
        amount = (cast.money(paid.amount), "gain" if gain else "loss")
        whom = cast.name(paid.payee) if isinstance(paid.payee, int) and not gain else (title_of(paid.subject), "bold")
        text = say(template, cast.name(seat), amount, whom)
        if paid.reason in _ON_THE_SLIP:
            return Beat(seat, heading, text, self._slip(seat), 0.6, headline=True)
        figure = [("Collects" if gain else "Pays", cast.money(paid.amount, 12))]
        look = _CARD_LOOKS[paid.reason]
        art = card(look.tone, heading, look.icon, title_of(paid.subject) or cast.name(seat)[0], figure)
        return Beat(seat, heading, text, art, 0.6 if paid.reason in _FROM_EVERYONE else 1.3, headline=True)

    def _borrows(self, amount: int) -> Line:
        return line((f"borrows {self._cast.money(amount)}", "bold loss"))

    def _slip(self, seat: int) -> Art:
        def draw(height: int) -> list[Line]:
            slip = self._view.books.of[seat].slip
            return slip_art(slip, self._cast, height) if slip else [[]]

        return draw
