"""From the roll to the day landed on, with one die or two."""

from functools import lru_cache

from paytable.core.engine.game import ROLL
from paytable.core.payday.rules import events
from paytable.core.payday.rules.edition import Day, Edition
from paytable.core.payday.rules.moving import REROLL, destination, wins_jackpot
from paytable.core.payday.rules.terms import JACKPOT_ROLL, Terms
from paytable.core.text.words import count
from paytable.session.payday.asking import LISTED, Asking
from paytable.session.payday.days import DAYS, name_of
from paytable.session.payday.telling import Telling
from paytable.session.payday.wording import Payment, Wording
from paytable.session.scene import SPACE, Beat, Choice, Question, Scene
from paytable.session.words.art import Dice
from paytable.session.words.text import gain, line, plain, quiet, say, strong


@lru_cache(maxsize=64)
def winning_roll(terms: Terms) -> str:
    """Of the jackpot, to follow "a"."""
    lowest = JACKPOT_ROLL - terms.lucky_faces
    return {0: f"{lowest}", 1: f"{lowest} or {JACKPOT_ROLL}"}.get(terms.lucky_faces, f"{lowest} or more")


def _both(dice: tuple[int, ...]) -> str:
    return " and ".join(map(str, dice))


def _roll(ask: Asking) -> Question:
    game, two = ask.game, ask.game.options.two_dice
    text = line(f"{count(len(ask.edition.days) - ask.household.day, 'day')} to Pay Day.")
    if game.jackpot:
        text += say(" A {} wins the jackpot of {}.", winning_roll(ask.terms), gain(ask.money(game.jackpot)))
    roll = Choice(SPACE, "Roll the dice" if two else "Roll the die", ROLL)
    return Question(Scene(line("Your turn"), text, Dice((0, 0) if two else (0,)), choices=(roll,)))


def _use(ask: Asking) -> Question:
    dice, crowded = ask.game.aside.dice, len(ask.game.choices) > LISTED
    nearest_first = sorted(ask.game.choices, key=lambda move: (move == REROLL, move[-1]))
    choices = tuple(_reroll(ask) if move == REROLL else _step(ask, move, crowded) for move in nearest_first)
    title = line(f"You rolled {_both(dice)}. Move how far?")
    if 0 < (limit := ask.terms.speed_limit) < max(dice):
        title += quiet(f" {count(limit, 'day')} at most.")
    return Question(Scene(title, art=None if crowded else Dice(dice), choices=choices))


def _step(ask: Asking, move: str, crowded: bool) -> Choice:
    game, number, nudge = ask.game, move[-1], move.startswith("nudge")
    day = ask.edition.days[destination(game, move) - 1]
    words, name = DAYS[day.kind], strong(name_of(day))
    won = ask.money.change(game.jackpot) if game.jackpot and wins_jackpot(game, move) else ()
    jackpot = say("{} jackpot, then ", won) if won else ()
    detail = say("{}{}: {}", jackpot, name, words.waiting(ask, day))
    least = line(_brief_name(day, ask.edition), gain("★") if won else "")
    cost = f" Nudges left this month: {ask.terms.nudges - ask.household.nudges_used}." if nudge else ""
    note = say("Day {}, {}.{}", str(day.day), detail, quiet(cost)) if crowded or nudge else ()
    shorter = (jackpot + name, least)
    verb = "Nudge" if nudge else "Move" if ask.terms.days_moved(int(number)) == int(number) else "Use"
    return Choice(number, f"{verb} {number}", move, detail, day.day, note, shorter)


def _brief_name(day: Day, edition: Edition) -> str:
    if day.kind in ("expense", "income"):
        return DAYS[day.kind].figure(day, edition)
    return f"Mail {day.letters}" if day.kind == "mail" else DAYS[day.kind].names[-1]


def _reroll(ask: Asking) -> Choice:
    left = ask.terms.rerolls - ask.household.rerolls_used
    return Choice("r", "Reroll", REROLL, line(f"free; {left} left this month"), shorter=(line(f"{left} left"),))


def _thrown(tell: Telling) -> tuple[int, ...]:
    """The latest roll."""
    roll = next(event for event in tell.earlier() if isinstance(event, events.Rolled | events.RolledTwo))
    return roll.dice if isinstance(roll, events.RolledTwo) else (roll.die,)


def rolled(tell: Telling, seat: int, dice: tuple[int, ...]) -> Beat:
    """The log has it with the move that follows."""
    text = say("{} rolls {}.", tell.name(seat), _both(dice))
    return Beat(seat, "Roll", text, Dice(dice), 0.5, logged=False, tumbling=len(dice))


def _rerolled(tell: Telling, again: events.Rerolled) -> Beat:
    text = say("{} rolls {}, and chooses to roll again.", tell.name(again.seat), _both(_thrown(tell)))
    return Beat(again.seat, "Roll", text + tell.because(again.seat, "rerolls"), length=0.7)


def _moved(tell: Telling, moved: events.Moved) -> Beat:
    seat, day, chosen = moved.seat, moved.day, tell.beside(events.ChoseDie)
    how, art, because, days = "moves ahead to", None, line(), day.day - moved.start
    if chosen or tell.beside(events.Rolled):
        dice = _thrown(tell)
        number = chosen.number if chosen else dice[0]
        if chosen and chosen.nudged:
            because = tell.because(seat, "nudges")
        elif days < number and day.kind != "pay-day":
            number, because = days, tell.because(seat, "speed_limit")
        how = f"rolls {_both(dice)}{'' if dice == (number,) else f', moves {number}'} and lands on"
        art = Dice(dice)
    text = say("{} {} day {}: {}.", tell.name(seat), how, str(day.day), strong(name_of(day)))
    return Beat(seat, name_of(day), text + because, art, 0.7, walk=range(moved.start, day.day + 1))


def _jackpot(tell: Telling, paid: events.Paid) -> Beat:
    seat, chosen = paid.payee, tell.beside(events.ChoseDie)
    assert isinstance(seat, int)
    die, prize = chosen.number if chosen else _thrown(tell)[0], tell.money(paid.amount)
    text = say("{} rolls a {} and wins the jackpot of {}!", tell.name(seat), str(die), gain(prize))
    text += tell.because(seat, "lucky_faces") if die < JACKPOT_ROLL else ()
    card = MOVING.card(plain(tell.name(seat)), ("Collects", tell.money(paid.amount, 12)))
    return Beat(seat, MOVING.name, text, card, 1.3)


MOVING: Wording = Wording(
    "gold",
    "★",
    ("Jackpot!",),
    beats={
        events.RolledTwo: lambda tell, roll: rolled(tell, roll.seat, roll.dice),
        events.ChoseDie: lambda *_: None,  # told with the move
        events.Rerolled: _rerolled,
        events.Moved: _moved,
    },
    payments={"jackpot": Payment(_jackpot)},
    throws=("move",),
    prompts={"roll": _roll, "use": _use},
    moves={
        "roll": "roll",
        "pass": "pass",
        "use": "move {number}",
        "nudge": "nudge the roll to {number}",
        "reroll": "roll again",
    },
)
