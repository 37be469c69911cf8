"""Every kind of day. The short ones are here, and the rest in files of their own."""

from paytable.core.payday.rules import events
from paytable.core.payday.rules.edition import Day, DayKind
from paytable.session.payday import contests, deals, letters, settling
from paytable.session.payday.asking import Asking
from paytable.session.payday.telling import Telling
from paytable.session.payday.wording import DayWords, Payment
from paytable.session.scene import Beat
from paytable.session.words.text import Line, Part, loss, say, strong


def name_of(day: Day) -> str:
    return day.title or DAYS[day.kind].name


def _fee(ask: Asking, day: Day) -> Line:
    return say("pay {}", loss(ask.money(ask.terms.fee(day.amount))))


_EXPENSE = DayWords(
    "fee",
    "▼",
    ("Expense", "Spend", "Pay"),
    figure=lambda day, e: e.money(-day.amount),
    short=lambda day, _: (f"-{day.amount}",),
    narrow=(("Pay", "fee"),),
    meaning=lambda day, e: f"Pay {e.money(day.amount)} into the jackpot.",
    waiting=_fee,
    payments={"expense": Payment("{seat} pays {amount} into the jackpot for {what}.", terms=("fee_cut",))},
)

_BIRTHDAY = DayWords(
    "prize",
    "♥",
    ("Birthday", "B'day"),
    figure=lambda day, e: f"+{e.money(day.amount)} each",
    short=lambda day, e: (f"+{e.money(day.amount)}", "gifts"),
    narrow=(("Gift", "day"),),
    meaning=lambda day, e: f"Every other player gives you {e.money(day.amount)}.",
    waiting=lambda ask, day: say("collect {}", ask.money.change(day.amount * (len(ask.game.households) - 1))),
    payments={"birthday": Payment("{seat} gives {amount} to {what} as a birthday gift.", "Birthday gift", length=0.6)},
)

_REST = DayWords(
    "start",
    "·",
    ("Day of Rest", "Rest"),
    figure=lambda *_: "",
    meaning=lambda *_: "Nothing happens.",
    waiting=lambda *_: "nothing happens",
    nothing={"rest": ""},
)

_INCOME = DayWords(
    "prize",
    "▲",
    ("Income", "Gain"),
    figure=lambda day, e: f"+{e.money(day.amount)}",
    short=lambda day, _: (f"+{day.amount}",),
    narrow=(("Get", "cash"),),
    meaning=lambda day, e: f"Collect {e.money(day.amount)} from the bank.",
    waiting=lambda ask, day: say("collect {}", ask.money.change(day.amount)),
    payments={"income": Payment("{seat} collects {amount}: {what}.")},
)

_ELECTION = DayWords(
    "fee",
    "✓",
    ("Election", "Vote"),
    figure=lambda day, e: f"all pay {e.money(day.amount)}",
    short=lambda day, e: (e.money(-day.amount),),
    narrow=(("Vote", "fee"),),
    meaning=lambda day, e: f"Everyone pays {e.money(day.amount)} into the jackpot.",
    waiting=lambda ask, day: say("all {}", _fee(ask, day)),
    payments={"election": Payment("{seat} pays {amount} into the jackpot for {what}.", terms=("fee_cut",), length=0.6)},
)


def _winnings(ask: Asking, _day: Day) -> Part:
    prize = sum(ticket.amount for ticket in ask.household.tickets)
    return say("your tickets pay {}", ask.money.change(prize)) if prize else "you have no ticket"


_LOTTERY_DRAW = DayWords(
    "prize",
    "♣",
    ("Lottery Draw",),
    figure=lambda *_: "tickets pay",
    narrow=(("Lottery", "Draw"), ("Lotto", "draw"), ("Draw", "day")),
    meaning=lambda *_: "The bank pays out every lottery ticket that you hold. Tickets come in the mail.",
    waiting=_winnings,
    payments={"lottery-draw": Payment("{seat} cashes in {what}: {amount}!")},
    nothing={"no-tickets": "{seat} has no lottery ticket."},
)


def _clocks_went_back(tell: Telling, went: events.ClocksWentBack) -> Beat:
    verb = "moves" if len(went.seats) == 1 else "each move"
    text = say("The clocks go back: {} {} back a day.", tell.name.several(went.seats), verb)
    return Beat(None, _CLOCKS_BACK.name, text, _CLOCKS_BACK.card("Back one day, and play that day"), 1.6)


def _revisited(tell: Telling, again: events.Revisited) -> Beat:
    name = name_of(again.day)
    text = say("{} is back on day {}: {}.", tell.name(again.seat), str(again.day.day), strong(name))
    return Beat(again.seat, name, text, length=0.7)


def _day_before(ask: Asking, day: Day) -> str:
    return f"all go back; you to {name_of(ask.edition.days[day.day - 2]) if day.day > 1 else 'Start'}"


_CLOCKS_BACK: DayWords = DayWords(
    "mail",
    "«",
    ("Clocks Back", "Clocks"),
    figure=lambda *_: "all back 1",
    short=lambda *_: ("go back",),
    narrow=(("Back", "1 day"), ("Go", "back")),
    meaning=lambda *_: "Everyone who is not on Start moves back one day, and does what that day says.",
    waiting=_day_before,
    beats={events.ClocksWentBack: _clocks_went_back, events.Revisited: _revisited},
)

DAYS: dict[DayKind, DayWords] = {
    "mail": letters.MAIL,
    "deal": deals.DEAL,
    "buyer": deals.BUYER,
    "yard-sale": deals.YARD_SALE,
    "sweepstakes": contests.SWEEPSTAKES,
    "lottery": contests.LOTTERY,
    "radio": contests.RADIO,
    "poker": contests.POKER,
    "lottery-draw": _LOTTERY_DRAW,
    "birthday": _BIRTHDAY,
    "income": _INCOME,
    "expense": _EXPENSE,
    "election": _ELECTION,
    "charity-walk": contests.CHARITY_WALK,
    "clocks-back": _CLOCKS_BACK,
    "rest": _REST,
    "pay-day": settling.PAY_DAY,
}
