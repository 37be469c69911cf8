"""A turn from start to end: the roll, the day landed on, and who goes next."""

from collections.abc import Callable

from paytable.core.engine.game import ONLY_ROLL, in_order_from
from paytable.core.payday.rules import contests, deals, mail, settling
from paytable.core.payday.rules.edition import DayKind
from paytable.core.payday.rules.events import MonthEnded, Moved, Rolled
from paytable.core.payday.rules.state import PIPS, State

JACKPOT_ROLL = 6


def roll(game: State, _move: str) -> None:
    game.ask_die("move-die")


def move_token(game: State, move: str) -> None:
    die = PIPS[move]
    game.events.append(Rolled(game.turn, die, "move"))
    if die == JACKPOT_ROLL and game.jackpot:
        game.pay("jackpot", game.turn, game.jackpot, "jackpot")
    day, last = game.households[game.turn].day + die, len(game.edition.days)
    land(game, min(last, day))


def advance(game: State, move: str) -> None:
    day = game.edition.next_day(game.lander.day, mail.ADVANCES[move])
    assert day is not None
    land(game, day)


def land(game: State, number: int) -> None:
    household, day = game.households[game.turn], game.edition.days[number - 1]
    start, household.day = household.day, number
    game.events.append(Moved(game.turn, start, day))
    _DAYS[day.kind](game)


def end_turn(game: State) -> None:
    households = game.households
    following = (game.turn + 1) % len(households)
    for seat in in_order_from(following, len(households)):
        if not households[seat].waiting:
            break
    else:
        game.events.append(MonthEnded(game.month))
        if game.month == game.months:
            game.finish()
            return
        game.month += 1
        for household in households:
            household.waiting = False
        seat = following
    game.turn = seat
    game.ask(seat, "roll", ONLY_ROLL)


def _pay_expense(game: State) -> None:
    game.pay(game.turn, "jackpot", game.today.amount, "expense", game.today)


def _celebrate(game: State) -> None:
    for guest in in_order_from(game.turn, len(game.households))[1:]:
        game.pay(guest, game.turn, game.today.amount, "birthday")


_DAYS: dict[DayKind, Callable[[State], None]] = {
    "mail": mail.deliver,
    "deal": deals.draw_deal,
    "buyer": deals.meet_buyer,
    "yard-sale": deals.open_yard_sale,
    "sweepstakes": contests.open_sweepstakes,
    "lottery": contests.open_lottery,
    "radio": contests.open_radio,
    "charity-walk": contests.open_walk,
    "expense": _pay_expense,
    "birthday": _celebrate,
    "pay-day": settling.collect_salary,
}
