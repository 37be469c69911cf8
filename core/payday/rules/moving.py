"""From `roll` to the day landed on."""

from functools import cache

from msgspec.structs import replace

from paytable.core.payday.rules.days import DAYS
from paytable.core.payday.rules.events import ChoseDie, Moved, Rerolled, Rolled, RolledTwo
from paytable.core.payday.rules.mail import ADVANCES
from paytable.core.payday.rules.state import DIE, PIPS, Stage, Stages, State
from paytable.core.payday.rules.terms import JACKPOT_ROLL

REROLL = "reroll"
PAIRS = {f"dice {low} {high}": (low, high) for low in range(1, 7) for high in range(low, 7)}
PAIR_OUTCOMES = [(move, (1 if low == high else 2) / 36) for move, (low, high) in PAIRS.items()]
ONE_DIE: tuple[Stage, tuple[str, ...]] = ("move-die", DIE)
TWO_DICE: tuple[Stage, tuple[str, ...]] = ("move-dice", tuple(PAIRS))


def destination(game: State, move: str) -> int:
    """The day that `use N` or `nudge N` leads to."""
    household = game.lander
    return min(len(game.edition.days), household.day + household.terms.days_moved(int(move[-1])))


def wins_jackpot(game: State, move: str) -> bool:
    """Whether `use N` or `nudge N` does. A nudged number was never thrown, so it does not."""
    return move.startswith("use") and game.lander.terms.wins_jackpot(int(move[-1]))


def _roll(game: State, _move: str) -> None:
    game.to_move = game.throwing = None
    game.stage, game.choices = game.rules.throw


def _read_die(game: State, move: str) -> None:
    die, household = PIPS[move], game.households[game.turn]
    game.events.append(Rolled(game.turn, die, "move"))
    terms = household.terms
    if household.rerolls_used < terms.rerolls or household.nudges_used < terms.nudges:
        _offer_moves(game, (die,))
        return
    # As `_use` does, but without its calls: this is the commonest step of the published game.
    if game.jackpot and die + terms.lucky_faces >= JACKPOT_ROLL:
        game.pay("jackpot", game.turn, game.jackpot, "jackpot")
    day, last = household.day + (terms.days_moved(die) if terms.speed_limit else die), len(game.edition.days)
    _land(game, day if day < last else last)  # noqa: FURB136 - twice as quick as min


def _read_dice(game: State, move: str) -> None:
    game.events.append(RolledTwo(game.turn, PAIRS[move]))
    _offer_moves(game, PAIRS[move])


def _offer_moves(game: State, dice: tuple[int, ...]) -> None:
    household, terms = game.lander, game.lander.terms
    game.aside = replace(game.aside, dice=dice)
    may_nudge, may_reroll = household.nudges_used < terms.nudges, household.rerolls_used < terms.rerolls
    game.ask(game.turn, "use", _moves(dice, terms.speed_limit, may_nudge, may_reroll))


@cache
def _moves(dice: tuple[int, ...], speed_limit: int, may_nudge: bool, may_reroll: bool) -> tuple[str, ...]:
    moves = [f"use {die}" for die in dict.fromkeys(dice)]
    if may_nudge:
        most = speed_limit or len(PIPS) + 1
        thrown = {min(die, most) for die in dice}
        near = {days + step for days in thrown for step in (-1, 1)} - thrown
        moves += [f"nudge {days}" for days in sorted(near) if 1 <= days <= most]
    return (*moves, REROLL) if may_reroll else tuple(moves)


def _use(game: State, move: str) -> None:
    game.aside = replace(game.aside, dice=())
    if move == REROLL:
        game.lander.rerolls_used += 1
        game.events.append(Rerolled(game.turn))
        _roll(game, move)
        return
    nudged = move.startswith("nudge")
    game.lander.nudges_used += nudged
    game.events.append(ChoseDie(game.turn, int(move[-1]), nudged))
    if game.jackpot and wins_jackpot(game, move):
        game.pay("jackpot", game.turn, game.jackpot, "jackpot")
    _land(game, destination(game, move))


def _advance(game: State, move: str) -> None:
    day = game.edition.next_day(game.lander.day, ADVANCES[move])
    assert day is not None
    _land(game, day)


def _land(game: State, number: int) -> None:
    household, day = game.households[game.turn], game.edition.days[number - 1]
    start, household.day = household.day, number
    game.events.append(Moved(game.turn, start, day))
    DAYS[day.kind].land(game)


STAGES: Stages = {"roll": _roll, "move-die": _read_die, "move-dice": _read_dice, "use": _use, "advance": _advance}
