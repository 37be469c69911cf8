"""Days that are settled by a die: sweepstakes, lottery, radio contest and charity walk."""

from functools import lru_cache

from paytable.core.engine.game import in_order_from
from paytable.core.payday.rules.deals import PASS
from paytable.core.payday.rules.events import NothingHappened, Rolled, SatOut, Tied, TookTicket
from paytable.core.payday.rules.state import PIPS, State

TICKETS = {f"ticket {number}": number for number in range(1, 7)}


def open_sweepstakes(game: State) -> None:
    game.ask_die("sweepstakes-die")


def win_sweepstakes(game: State, move: str) -> None:
    game.events.append(Rolled(game.turn, PIPS[move], "sweepstakes"))
    game.pay("bank", game.turn, game.edition.sweepstakes_per_pip * PIPS[move], "sweepstakes")


def open_lottery(game: State) -> None:
    _line_up(game)
    _offer_tickets(game)


def take_ticket(game: State, move: str) -> None:
    seat, game.queue = game.queue[0], game.queue[1:]
    if move == PASS:
        game.events.append(SatOut(seat))
    else:
        game.pay(seat, "pot", game.edition.lottery_ticket, "ticket")
        game.contest += ((seat, TICKETS[move]),)
        game.events.append(TookTicket(seat, TICKETS[move]))
    if game.queue:
        _offer_tickets(game)
    elif game.contest:
        game.ask_die("lottery-die")
    else:
        game.events.append(NothingHappened(game.turn, "no-entrants"))


def draw_lottery(game: State, move: str) -> None:
    game.events.append(Rolled(game.turn, PIPS[move], "lottery"))
    for seat, number in game.contest:
        if number == PIPS[move]:
            game.pay("bank", "pot", game.edition.lottery_prize, "lottery-prize")
            game.pay("pot", seat, game.pot, "lottery")
            game.contest = ()
            return
    game.events.append(NothingHappened(game.turn, "no-winner"))
    game.ask_die("lottery-again")


def open_radio(game: State) -> None:
    _line_up(game)
    game.ask_die("radio-die")


def call_radio(game: State, move: str) -> None:
    seat, game.queue = game.queue[0], game.queue[1:]
    game.contest += ((seat, PIPS[move]),)
    game.events.append(Rolled(seat, PIPS[move], "radio"))
    if not game.queue:
        highest = max(die for _, die in game.contest)
        tied = tuple(caller for caller, die in game.contest if die == highest)
        game.contest = ()
        if len(tied) == 1:
            game.pay("bank", tied[0], game.edition.radio_prize, "radio")
            return
        game.queue = tied
        game.events.append(Tied(tied))
    game.ask_die("radio-die")


def open_walk(game: State) -> None:
    game.ask_die("walk-die")


def sponsor_walk(game: State, move: str) -> None:
    game.events.append(Rolled(game.turn, PIPS[move], "charity-walk"))
    for seat in in_order_from(game.turn, len(game.households))[1:]:
        game.pay(seat, "jackpot", game.edition.charity_walk_per_pip * PIPS[move], "charity-walk")


def _line_up(game: State) -> None:
    game.queue = in_order_from(game.turn, len(game.households))


def _offer_tickets(game: State) -> None:
    game.ask(game.queue[0], "ticket", _tickets_left(game.contest))


@lru_cache(maxsize=1024)
def _tickets_left(sold: tuple[tuple[int, int], ...]) -> tuple[str, ...]:
    taken = [number for _, number in sold]
    return (*[move for move, number in TICKETS.items() if number not in taken], PASS)
