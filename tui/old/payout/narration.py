"""Payout!'s events as beats."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from paytable.core.engine.game import Event, GameOver
from paytable.core.payout.rules import events
from paytable.core.records.history import Step
from paytable.tui.old.art import Art, dice
from paytable.tui.old.ink import Line, fit, line, say, under
from paytable.tui.old.layout import to_height
from paytable.tui.old.scene import Beat

if TYPE_CHECKING:
    from paytable.tui.old.payout.view import PayoutView

_PLAQUE_WIDTH = 16


def beats(view: "PayoutView", step: Step) -> list[Beat]:
    told: list[Beat] = []
    moved = next((event for event in step.events if isinstance(event, events.Moved)), None)
    for event in step.events:
        match event:
            case events.Rolled(seat, low, high):
                text = say("{} rolls {} and {}.", view.cast.name(seat), str(low), str(high))
                told.append(Beat(seat, "Roll", text, dice(low, high), 0.8, logged=False, settles=False, tumbling=2))
            case events.Moved():
                told.append(_move(view, event, step, alone=len(step.events) == 1))
            case GameOver(winners):
                text = say("Every pawn is in a vault, and the game goes to {}.", view.cast.names(winners))
                told.append(Beat(None, "The vaults close", text, length=1.5))
            case _:
                told.append(_result(view, event, moved, step))
    return told


def _going(moved: events.Moved, step: Step) -> str:
    return {"die": f"moves {step.move[-1]}", "step": "steps on", "shortcut": "takes a shortcut"}[moved.how]


def _move(view: "PayoutView", moved: events.Moved, step: Step, *, alone: bool) -> Beat:
    center = moved.space > view.game.board.track_end
    where = "the center" if center else "another pawn's space" if alone else f"space {moved.space}"
    text = say("{} {} to {}.", view.cast.name(moved.seat), _going(moved, step), where)
    walk: Sequence[int] = (moved.start, moved.space) if moved.how == "shortcut" else range(moved.start, moved.space + 1)
    art = dice(int(step.move[-1])) if moved.how == "die" else None
    return Beat(moved.seat, "Move", text, art, 0.8 if alone else 0.3, logged=alone, settles=False, walk=walk)


def _result(view: "PayoutView", event: Event, moved: events.Moved | None, step: Step) -> Beat:
    cast, named = view.cast, view.shapes.named

    def told(seat: int, heading: str, deed: Line, shape: int | None, change: int) -> Beat:
        lead = f" {_going(moved, step)} and " if moved else " "
        return Beat(seat, heading, line(cast.name(seat), lead, deed), _plaque(view, shape, change), 1.2, headline=True)

    def cents(amount: int, owed: int, style: str) -> Line:
        return line((cast.money(amount), style), f" (short of the {cast.money(owed)} due)" if amount < owed else "")

    match event:
        case events.Took(seat, shape, amount):
            return told(
                seat,
                "Payout",
                say("takes {} from the {} vault.", cents(amount, 0, "gain"), named(shape)),
                shape,
                amount,
            )
        case events.Deposited(seat, shape, amount, owed):
            deed = say("pays {} into the {} vault.", cents(amount, owed, "loss"), named(shape))
            return told(seat, "Pay in", deed, shape, -amount)
        case events.Paid(payer, payee, amount, owed, "robbery"):
            return told(
                payee, "Robbery", say("robs {} of {}.", cast.name(payer), cents(amount, owed, "gain")), None, amount
            )
        case events.Paid(payer, payee, amount, owed, _, shape):
            why = "" if shape is None else say(", who owns the {} vault", named(shape))
            deed = say("pays {} to {}{}.", cents(amount, owed, "loss"), cast.name(payee), why)
            return told(payer, "Shortcut" if shape is None else "Rent", deed, shape, -amount)
        case events.Claimed(seat, shape, amount):
            takes = say(", takes its {},", cents(amount, 0, "gain")) if amount else ""
            deed = say("moves into the {} vault{} and collects from now on.", named(shape), takes)
            return told(seat, "Home", deed, shape, amount)
        case events.KnockedOut(seat, shape, lost):
            gone = f", whose {cast.money(lost)} leave the game" if lost else ""
            return told(seat, "Knockout", say("is knocked out, into the {} vault{}.", named(shape), gone), shape, 0)
    raise TypeError(f"no words for {event}")


def _plaque(view: "PayoutView", shape: int | None, change: int) -> Art:
    coins = ("◉" * min(abs(change), _PLAQUE_WIDTH - 2), "accent")
    rows = [line() if shape is None else view.shapes.named(shape), line(coins), under("bold", view.cast.signed(change))]
    return lambda height: [
        under("on:raised", fit(row, _PLAQUE_WIDTH, "center")) for row in to_height(rows, height, middle=True)
    ]
