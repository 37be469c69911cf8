"""Days that are settled by a die: sweepstakes, lottery, radio contest, charity walk and poker."""

from paytable.core.payday.rules.contests import ANTE, TICKETS
from paytable.core.payday.rules.events import TookTicket
from paytable.core.payday.rules.specials import terms_of
from paytable.core.payday.rules.state import PASS
from paytable.session.payday.asking import Asking
from paytable.session.payday.telling import Telling
from paytable.session.payday.wording import DayWords, Payment
from paytable.session.scene import Beat, Choice, Question, Scene
from paytable.session.words.text import gain, line, loss, say


def _sweepstakes_throw(ask: Asking) -> Question:
    prize = gain(ask.money(ask.edition.sweepstakes_per_pip))
    return ask.throw(ask.game.today.title or SWEEPSTAKES.name, say("You win {} for each dot.", prize))


SWEEPSTAKES: DayWords = DayWords(
    "prize",
    "★",
    ("Sweepstakes", "Prize Roll", "Prize"),
    figure=lambda _, e: f"{e.money(e.sweepstakes_per_pip)}×die",
    narrow=(("Sweep-", "stakes"), ("Prize", "roll"), ("Cash", "roll")),
    meaning=lambda _, e: f"Throw a die and collect {e.money(e.sweepstakes_per_pip)} for each dot.",
    waiting=lambda ask, _: say("win {} a dot", ask.money.change(ask.edition.sweepstakes_per_pip)),
    payments={"sweepstakes": Payment("{seat} wins {amount} in the sweepstakes.")},
    throws=("sweepstakes",),
    prompts={"sweepstakes-die": _sweepstakes_throw},
)


def _ticket(ask: Asking) -> Question:
    game, price, money = ask.game, ask.edition.lottery_ticket, ask.money
    tickets = [Choice(str(TICKETS[move]), "", move) for move in game.choices if move != PASS]
    prize = money(game.pot + price + ask.edition.lottery_prize)
    text = say("Pick a number for {}, to win {} or more.", loss(money(price)), gain(prize))
    title = line("Enter the lottery?")
    if shortfall := ask.shortfall(price):  # the choices may leave the text only one row
        title += say(" That {}.", shortfall)
    if game.contest:
        text += say(" {}.", ask.so_far("{} has {}"))
    return Question(Scene(title, text, choices=(*tickets, Choice("p", "Pass", PASS))))


def _lottery_throw(ask: Asking) -> Question:
    return ask.throw(ask.game.today.title or LOTTERY.name, say("Draw the winning number. Tickets: {}.", ask.so_far()))


def _took_ticket(tell: Telling, took: TookTicket) -> Beat:
    price = tell.money(tell.edition.lottery_ticket)
    text = say("{} pays {} for lottery ticket {}.", tell.name(took.seat), loss(price), str(took.number))
    return Beat(took.seat, LOTTERY.name, text, LOTTERY.card(f"Ticket {took.number}", ("Price", price)), 0.7)


LOTTERY: DayWords = DayWords(
    "prize",
    "♣",
    ("Lottery", "Lotto"),
    figure=lambda _, e: f"win {e.money(e.lottery_prize)}+",
    short=lambda _, e: (f"{e.money(e.lottery_prize)}+", "play"),
    narrow=(("Pick", "1-6"),),
    meaning=lambda _, e: (
        f"Anyone may pay {e.money(e.lottery_ticket)} for a number from 1 to 6. The first number thrown takes the pot "
        f"and {e.money(e.lottery_prize)}."
    ),
    waiting=lambda ask, _: say("all may play for {}", gain(ask.money(ask.edition.lottery_prize))),
    ruling="No two players hold the same lottery number.",
    beats={TookTicket: _took_ticket},
    payments={
        "ticket": Payment(None, "Lottery ticket"),
        "lottery-prize": Payment(None),
        "lottery": Payment("{seat} wins the lottery: {amount}!"),
    },
    nothing={"no-entrants": "Nobody enters {seat}'s lottery.", "no-winner": ""},
    throws=("lottery",),
    prompts={"ticket": _ticket, "lottery-die": _lottery_throw},
    moves={"ticket": "take ticket {number}"},
)


def _radio_throw(ask: Asking) -> Question:
    return ask.throw_off(ask.game.today.title or RADIO.name, gain(ask.money(ask.edition.radio_prize)))


RADIO: DayWords = DayWords(
    "prize",
    "♪",
    ("Radio Contest", "Radio"),
    figure=lambda _, e: f"win {e.money(e.radio_prize)}",
    short=lambda *_: ("contest", "prize"),
    narrow=(("Top", "roll"),),
    meaning=lambda _, e: f"Everyone throws a die. The highest collects {e.money(e.radio_prize)}; ties throw again.",
    waiting=lambda ask, _: say("all throw for {}", gain(ask.money(ask.edition.radio_prize))),
    payments={"radio": Payment("{seat} wins the radio contest: {amount}.")},
    throws=("radio",),
    prompts={"radio-die": _radio_throw},
)


def _sponsorship(ask: Asking) -> str:
    """A dot's worth. Perks differ from seat to seat, so only the twist counts."""
    return ask.money(terms_of(ask.game.aside.twist).fee(ask.edition.charity_walk_per_pip))


def _walk_throw(ask: Asking) -> Question:
    text = f"Everyone else pays {_sponsorship(ask)} a dot into the jackpot."
    return ask.throw(ask.game.today.title or CHARITY_WALK.name, text)


CHARITY_WALK: DayWords = DayWords(
    "fee",
    "♥",
    ("Charity Walk", "Charity"),
    figure=lambda *_: "others pay",
    short=lambda *_: ("walk",),
    narrow=(("Good", "cause"), ("Fund", "walk")),
    meaning=lambda _, e: f"Throw a die. The others pay {e.money(e.charity_walk_per_pip)} a dot into the jackpot.",
    waiting=lambda ask, _: f"others pay {_sponsorship(ask)} a dot",
    payments={
        "charity-walk": Payment(
            "{seat} sponsors the walk with {amount} for the jackpot.", "Charity walk", ("fee_cut",), 0.6
        )
    },
    throws=("charity-walk",),
    prompts={"walk-die": _walk_throw},
)


def _ante(ask: Asking) -> Question:
    game, stake, money = ask.game, ask.game.today.amount, ask.money
    players = [seat for seat, _ in game.contest]
    who = ask.name.several(players) if 0 < len(players) < 3 else f"{len(players)} players" if players else "nobody"
    text = say("The highest throw takes every stake. In so far: {}.", who)
    prize = say("to win {} or more", gain(money(game.pot + stake))) if players else "returned if nobody joins you"
    choices = (
        Choice("a", f"Stake {money(stake)}", ANTE, ask.shortfall(stake) or line(prize)),
        Choice("p", "Pass", PASS, line("costs nothing")),
    )
    return Question(Scene(line("Join the poker game?"), text, choices=choices))


def _poker_throw(ask: Asking) -> Question:
    return ask.throw_off(ask.game.today.title or POKER.name, gain(ask.money(ask.game.pot)))


POKER: DayWords = DayWords(
    "prize",
    "♠",
    ("Poker",),
    figure=lambda day, e: f"stake {e.money(day.amount)}",
    short=lambda day, e: (e.money(day.amount), "game"),
    narrow=(("Card", "game"),),
    meaning=lambda day, e: (
        f"Anyone may stake {e.money(day.amount)}. Those who do throw a die, and the highest takes every stake."
    ),
    waiting=lambda ask, day: f"all may stake {ask.money(day.amount)}",
    payments={
        "ante": Payment("{seat} stakes {amount} at poker.", "Poker stake", length=0.7),
        "ante-back": Payment("Nobody else plays, so {seat} takes back the stake: {amount}."),
        "poker": Payment("{seat} wins the poker game, and every stake: {amount}!"),
    },
    nothing={"no-players": "Nobody plays poker."},
    throws=("poker",),
    prompts={"ante": _ante, "poker-die": _poker_throw},
    moves={"ante": "play poker"},
)
