"""Payout!'s events as beats."""

from collections.abc import Sequence

from msgspec.structs import replace

from paytable.core.engine.game import Event, GameOver
from paytable.core.payout.rules import events
from paytable.core.payout.rules.edition import Edition
from paytable.session.narrator import Narrator
from paytable.session.payout.occasions import big_moment, loot, transfer
from paytable.session.payout.shapes import Shapes
from paytable.session.scene import Beat
from paytable.session.words.art import Coins, Dice
from paytable.session.words.text import Line, gain, line, loss, say


class Telling:
    """Of one move."""

    def __init__(self, narrator: Narrator, shapes: Shapes, edition: Edition, move: int) -> None:
        self._name, self._money = narrator.name.at(move), narrator.money
        self._shapes = shapes
        self._edition = edition
        self._steps, self._number = narrator.history.steps, move
        self._step = narrator.history.steps[move]

    def beats(self) -> list[Beat]:
        return [
            replace(
                self._beat(event),
                big=big_moment(self._edition, self._steps, self._number, event),
                transfer=transfer(event),
            )
            for event in self._step.events
        ]

    def _beat(self, event: Event) -> Beat:
        name, money, named, result = self._name, self._money, self._shapes.named, self._result
        match event:
            case events.Rolled(seat, low, high):
                text = say("{} rolls {} and {}.", name(seat), str(low), str(high))
                return Beat(seat, "Roll", text, Dice((low, high)), 0.8, logged=False, tumbling=2)
            case events.Moved():
                return self._move(event)
            case events.Took(seat, shape, amount):
                deed = say("takes {} from the {} vault.", gain(money(amount)), named(shape))
                return result(seat, "Payout", deed, named(shape), amount)
            case events.Deposited(seat, shape, amount, owed):
                deed = say("pays {}{} into the {} vault.", loss(money(amount)), self._short(amount, owed), named(shape))
                return result(seat, "Pay in", deed, named(shape), -amount)
            case events.Paid(payer, payee, amount, owed, "robbery"):
                deed = say("robs {} of {}{}.", name(payer), gain(money(amount)), self._short(amount, owed))
                if (total := loot(self._step.events)) > amount and event is self._step.events[-1]:
                    deed += say(" That makes {} in all.", gain(money(total)))
                return result(payee, "Robbery", deed, name(payer), amount)
            case events.Paid(payer, payee, amount, owed, _, shape):
                why = "" if shape is None else say(", who owns the {} vault", named(shape))
                deed = say("pays {}{} to {}{}.", loss(money(amount)), self._short(amount, owed), name(payee), why)
                heading, source = ("Shortcut", name(payee)) if shape is None else ("Rent", named(shape))
                return result(payer, heading, deed, source, -amount)
            case events.Claimed(seat, shape, amount):
                takes = say(", takes its {},", gain(money(amount))) if amount else ""
                deed = say("moves into the {} vault{} and collects from now on.", named(shape), takes)
                return result(seat, "Home", deed, named(shape), amount)
            case events.KnockedOut(seat, shape, lost):
                gone = f", whose {money(lost)} leave the game" if lost else ""
                deed = say("is knocked out, into the {} vault{}.", named(shape), gone)
                return result(seat, "Knockout", deed, named(shape), 0)
            case GameOver(winners):
                text = say("Every pawn is in a vault, and the game goes to {}.", name.several(winners))
                return Beat(None, "The vaults close", text, length=1.5)
        raise TypeError(f"no words for {event}")

    def _going(self, moved: events.Moved) -> str:
        return {"die": f"moves {self._step.move[-1]}", "step": "steps on", "shortcut": "takes a shortcut"}[moved.how]

    def _move(self, moved: events.Moved) -> Beat:
        alone, center = len(self._step.events) == 1, moved.space > self._edition.track_length
        where = "the center" if center else "another pawn's space" if alone else f"space {moved.space}"
        text = say("{} {} to {}.", self._name(moved.seat), self._going(moved), where)
        walk: Sequence[int] = () if moved.how == "shortcut" else range(moved.start, moved.space + 1)
        art = Dice((int(self._step.move[-1]),)) if moved.how == "die" else None
        return Beat(moved.seat, "Move", text, art, 0.8 if alone else 0.3, logged=alone, walk=walk)

    def _result(self, seat: int, heading: str, deed: Line, source: Line, change: int) -> Beat:
        """`source` is the vault or the seat at the other end of the coins."""
        moved = next((event for event in self._step.events if isinstance(event, events.Moved)), None)
        text = line(self._name(seat), f" {self._going(moved)} and " if moved else " ", deed)
        coins = Coins(source, abs(change), self._money.change(change))
        return Beat(seat, heading, text, coins, 1.2)

    def _short(self, amount: int, owed: int) -> str:
        return f" (short of the {self._money(owed)} due)" if amount < owed else ""
