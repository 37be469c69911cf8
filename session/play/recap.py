"""What happened while a person was away from a game."""

from itertools import takewhile

from msgspec import Struct

from paytable.core.engine.game import ROLL
from paytable.core.records.history import History
from paytable.core.records.setup import HUMAN
from paytable.core.text.words import count
from paytable.session.narrator import Narrator
from paytable.session.news import weightiest
from paytable.session.words.text import Line, joined, line, quiet, say

_HEADLINE_MOVES = 200  # about a month


class Recap(Struct, frozen=True):
    since: int
    """How many moves had been made when the seat's last turn ended."""
    changes: list[int]
    text: Line


def recap(narrator: Narrator, seat: int, *, shared: bool) -> Recap | None:
    """None if there is nothing to tell. At a `shared` keyboard, it says whom it is for."""
    history, name = narrator.history, narrator.name
    since = end_of_last_turn(history, seat)
    turns = turns_missed(history, seat, since)
    if not turns or history.game.over:
        return None
    before = history.game_at(since)
    changes = [now - then for now, then in zip(history.game.scores(), before.scores(), strict=True)]
    moved = sorted((other for other, change in enumerate(changes) if change), key=lambda other: -abs(changes[other]))
    if not moved:
        return None
    holdings = enumerate(zip(narrator.holdings(history.game), narrator.holdings(before), strict=True))
    bought = {other: quiet(" (bought a deal)") for other, (now, then) in holdings if now > then and changes[other] < 0}
    figures = joined(
        line(name(other), " ", narrator.money.change(changes[other], 12), bought.get(other, "")) for other in moved
    )
    whose = say("{}'s", name(seat)) if shared else "your"
    what = "choice" if rolled_unasked(history, seat) else "turn"
    lead = say("Since {} last {}, {} ago", whose, what, count(turns, "turn")) if since else "Since the game began"
    news = weightiest(narrator.news(max(since, len(history.steps) - _HEADLINE_MOVES)), seat)
    return Recap(since, changes, line(say("{}: {}.", lead, figures), *(line(" ", each.text) for each in news[:1])))


def rolled_unasked(history: History, seat: int) -> bool:
    """Whether a whole turn has been played for this seat since its person last did anything."""
    theirs = (step for step in reversed(history.steps) if step.seat == seat)
    unasked = takewhile(lambda step: step.made_by != HUMAN, theirs)
    rolls = sum(step.move == ROLL for step in unasked)
    return rolls > (1 if history.game.turn == seat and ROLL not in history.game.choices else 0)


def turns_missed(history: History, seat: int, since: int) -> int:
    return sum(step.move == ROLL and (step.seat, step.made_by) != (seat, HUMAN) for step in history.steps[since:])


def end_of_last_turn(history: History, seat: int) -> int:
    """A turn counts if the person took part in it, and it has ended."""
    game, steps = history.game, history.steps
    end = len(steps) if ROLL in game.choices else None
    for at in reversed(range(len(steps))):
        if steps[at].move == ROLL:
            if end is not None and any(step.seat == seat and step.made_by == HUMAN for step in steps[at:end]):
                return end
            end = at
    return 0
