"""What follows once a day has been played: the next turn, the next month, or the end."""

from msgspec.structs import replace

from paytable.core.engine.game import ONLY_ROLL, in_order_from
from paytable.core.payday.rules.days import DAYS
from paytable.core.payday.rules.events import MonthEnded, Revisited
from paytable.core.payday.rules.state import State


def end_day(game: State) -> None:
    if game.aside.repeats:
        game.aside = replace(game.aside, repeats=0)
    if game.aside.roller is not None and _revisit_days(game):
        return
    rules = game.rules
    seat = rules.next_seat(game)
    if seat is None:
        game.events.append(MonthEnded(game.month))
        rules.end_month(game)
    else:
        game.turn = seat
        rules.begin_turn(game)


def _revisit_days(game: State) -> bool:
    """After the clocks went back, have each seat play its new day. True if one is waiting for a move."""
    while sent_back := game.aside.sent_back:
        game.turn, game.aside = sent_back[0], replace(game.aside, sent_back=sent_back[1:])
        game.events.append(Revisited(game.turn, game.today))
        DAYS[game.today.kind].land(game)
        if game.stage != "settled":
            return True
    assert game.aside.roller is not None
    game.turn, game.aside = game.aside.roller, replace(game.aside, roller=None)
    return False


def ask_roll(game: State) -> None:
    game.to_move, game.stage, game.choices = game.turn, "roll", ONLY_ROLL


def seat_after(game: State) -> int:
    return (game.turn + 1) % len(game.households)


def next_not_waiting(game: State) -> int | None:
    households = game.households
    following = (game.turn + 1) % len(households)
    if not households[following].waiting:
        return following
    for seat in in_order_from(following, len(households)):
        if not households[seat].waiting:
            return seat
    return None


def next_month(game: State) -> None:
    if game.month == game.months:
        game.finish()
        return
    game.month += 1
    for household in game.households:
        household.waiting = False
    game.turn = seat_after(game)
    game.rules.begin_turn(game)
