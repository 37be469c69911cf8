"""Payout! as a Game: hands each move to the rule that was waiting for it."""

import re
from collections.abc import Callable
from typing import Annotated, Any

from msgspec import Meta, Struct

from paytable.core.payout.rules import turn
from paytable.core.payout.rules.edition import Edition
from paytable.core.payout.rules.state import IN_VAULT, Stage, State


class Options(Struct, frozen=True):
    knockout: Annotated[
        bool, Meta(title="Knockout", description="Run out of cents and you are out of the race, into a vault.")
    ] = False
    shortcuts: Annotated[
        bool, Meta(title="Shortcuts", description="Before you roll, pay a pawn beside you to hop onto its space.")
    ] = False


_RULES: dict[Stage, Callable[[State, str], None]] = {
    "roll": turn.roll_or_shortcut,
    "dice": turn.throw,
    "use": turn.use_die,
    "meet": turn.rob_or_step,
    "vault": turn.enter_vault,
    "knockout": turn.enter_vault,
}
_DICE_OUTCOMES = [(move, (1 if low == high else 2) / 36) for move, (low, high) in turn.DICE.items()]


class Payout(State):
    __slots__ = ()

    name = "payout"
    grammar = re.compile(r"roll|rob|step|dice [1-6] [1-6]|use [1-6]|vault [\w-]+|shortcut [0-5]")

    def __init__(self, edition: Edition, seats: int, options: Options) -> None:
        super().__init__(edition, seats, knockout=options.knockout, shortcuts=options.shortcuts)
        turn.begin_turn(self, 0)

    def chance_outcomes(self) -> list[tuple[str, float]]:
        return _DICE_OUTCOMES.copy() if self.stage == "dice" else []

    def scores(self) -> list[int]:
        return self.cents.copy()

    def position(self) -> dict[str, Any]:
        shapes = self.edition.shapes
        seats = [
            {"space": None, "vault": shapes[self.owners.index(seat)], "cents": cents}
            if space == IN_VAULT
            else {"space": space, "vault": None, "cents": cents}
            for seat, (space, cents) in enumerate(zip(self.spaces, self.cents, strict=True))
        ]
        return {**super().position(), "vaults": dict(zip(shapes, self.vaults, strict=True)), "seats": seats}

    def is_out(self, seat: int) -> bool:
        return self.spaces[seat] == IN_VAULT

    @property
    def chapter(self) -> int:
        return self.round

    def progress(self) -> str:
        return f"Round {self.round}"

    def money(self, amount: int) -> str:
        return f"{amount:,}¢"

    def _apply(self, move: str) -> None:
        _RULES[self.stage](self, move)
