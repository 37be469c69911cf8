"""Days that are settled by a die: sweepstakes, lottery, radio contest, charity walk and poker."""

from functools import lru_cache

from paytable.core.engine.game import in_order_from
from paytable.core.payday.rules.edition import Day
from paytable.core.payday.rules.events import NothingHappened, Rolled, SatOut, TookTicket
from paytable.core.payday.rules.kinds import AVERAGE_DIE, NOTHING, Appraisal, DayRule, Worth
from paytable.core.payday.rules.state import PASS, PIPS, State
from paytable.core.payday.rules.throw_off import ThrowOff

TICKETS = {f"ticket {number}": number for number in range(1, 7)}
ANTE = "ante"


def _everyone(game: State) -> tuple[int, ...]:
    return in_order_from(game.turn, len(game.households))


def _shared(prize: int, seats: int) -> Worth:
    return Worth(prize / seats, prize / seats)


def _win_sweepstakes(game: State, move: str) -> None:
    game.events.append(Rolled(game.turn, PIPS[move], "sweepstakes"))
    game.pay("bank", game.turn, game.edition.sweepstakes_per_pip * PIPS[move], "sweepstakes")


SWEEPSTAKES = DayRule(
    "win `sweepstakes_per_pip` times a die.",
    land=lambda game: game.ask_die("sweepstakes-die", game.turn),
    worth=lambda _, given: Worth(AVERAGE_DIE * given.edition.sweepstakes_per_pip, 0),
    needs=("sweepstakes_per_pip",),
    stages={"sweepstakes-die": _win_sweepstakes},
)


def _open_lottery(game: State) -> None:
    game.queue = _everyone(game)
    game.ask(game.turn, "ticket", _tickets_left(()))


def _take_ticket(game: State, move: str) -> None:
    seat, game.queue = game.queue[0], game.queue[1:]
    if move == PASS:
        game.events.append(SatOut(seat))
    else:
        game.pay(seat, "pot", game.edition.lottery_ticket, "ticket")
        game.contest += ((seat, TICKETS[move]),)
        game.events.append(TookTicket(seat, TICKETS[move]))
    if game.queue:
        game.ask(game.queue[0], "ticket", _tickets_left(game.contest))
    elif game.contest:
        game.ask_die("lottery-die", game.turn)
    else:
        game.events.append(NothingHappened(game.turn, "no-entrants"))


@lru_cache(maxsize=1024)
def _tickets_left(sold: tuple[tuple[int, int], ...]) -> tuple[str, ...]:
    taken = [number for _, number in sold]
    return (*[move for move, number in TICKETS.items() if number not in taken], PASS)


def _draw_lottery(game: State, move: str) -> None:
    game.events.append(Rolled(game.turn, PIPS[move], "lottery"))
    for seat, number in game.contest:
        if number == PIPS[move]:
            game.pay("bank", "pot", game.edition.lottery_prize, "lottery-prize")
            game.pay("pot", seat, game.pot, "lottery")
            game.contest = ()
            return
    game.events.append(NothingHappened(game.turn, "no-winner"))
    game.ask_die("lottery-again", None)


LOTTERY = DayRule(
    "anyone may buy a number for `lottery_ticket`; one wins the pot and `lottery_prize`.",
    land=_open_lottery,
    worth=lambda _, given: _shared(given.edition.lottery_prize, given.seats),
    needs=("lottery_prize", "lottery_ticket"),
    stages={"ticket": _take_ticket, "lottery-die": _draw_lottery, "lottery-again": _draw_lottery},
)

_CALLERS = ThrowOff("radio-die", "radio", lambda game, seat: game.pay("bank", seat, game.edition.radio_prize, "radio"))

RADIO = DayRule(
    "everyone throws, and the highest wins `radio_prize`.",
    land=lambda game: _CALLERS.begin(game, _everyone(game)),
    worth=lambda _, given: _shared(given.edition.radio_prize, given.seats),
    needs=("radio_prize",),
    stages={"radio-die": _CALLERS.throw},
)


def _sponsor_walk(game: State, move: str) -> None:
    game.events.append(Rolled(game.turn, PIPS[move], "charity-walk"))
    for seat in _everyone(game)[1:]:
        game.pay_fee(seat, game.edition.charity_walk_per_pip * PIPS[move], "charity-walk")


def _walk_worth(_day: Day, given: Appraisal) -> Worth:
    share = AVERAGE_DIE * given.edition.charity_walk_per_pip / given.seats
    return Worth(share * (given.seats - 1), -share)


CHARITY_WALK = DayRule(
    "the others pay `charity_walk_per_pip` times a die into the jackpot.",
    land=lambda game: game.ask_die("walk-die", game.turn),
    worth=_walk_worth,
    needs=("charity_walk_per_pip",),
    stages={"walk-die": _sponsor_walk},
)

_POKER_HANDS = ThrowOff("poker-die", "poker", lambda game, seat: game.pay("pot", seat, game.pot, "poker"))


def _open_poker(game: State) -> None:
    game.queue = _everyone(game)
    game.ask(game.turn, "ante", (ANTE, PASS))


def _ante(game: State, move: str) -> None:
    seat, game.queue = game.queue[0], game.queue[1:]
    if move == PASS:
        game.events.append(SatOut(seat, "poker"))
    else:
        game.contest += ((seat, 0),)
        game.pay(seat, "pot", game.today.amount, "ante", game.today)
    if game.queue:
        game.ask(game.queue[0], "ante", (ANTE, PASS))
        return
    players, game.contest = tuple(player for player, _ in game.contest), ()
    if len(players) > 1:
        _POKER_HANDS.begin(game, players)
    elif players:
        game.pay("pot", players[0], game.pot, "ante-back")
    else:
        game.events.append(NothingHappened(game.turn, "no-players"))


POKER = DayRule(
    "anyone may stake its `amount`, and the highest throw takes the stakes.",
    land=_open_poker,
    worth=lambda *_: NOTHING,  # a fair bet
    takes_amount=True,
    stages={"ante": _ante, "poker-die": _POKER_HANDS.throw},
)
