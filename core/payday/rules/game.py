"""Pay Day as a Game: hands each move to the rule that was waiting for it."""

import re
from collections.abc import Callable
from typing import Annotated, Any

from msgspec import Meta, Struct

from paytable.core.payday.rules import contests, deals, mail, settling, turn
from paytable.core.payday.rules.edition import Edition
from paytable.core.payday.rules.state import DIE, Stage, State

MAX_MONTHS = 240


class Options(Struct, frozen=True):
    months: Annotated[
        int, Meta(ge=1, le=MAX_MONTHS, title="Months", description="A month is about nine turns for each seat.")
    ] = 2


_RULES: dict[Stage, Callable[[State, str], None]] = {
    "roll": turn.roll,
    "move-die": turn.move_token,
    "letter": mail.open_letter,
    "target": mail.settle_with_neighbor,
    "advance": turn.advance,
    "deal-card": deals.offer_deal,
    "offer": deals.buy_or_pass,
    "sell": deals.sell,
    "yard-card": deals.find_bargain,
    "yard-die": deals.price_bargain,
    "sweepstakes-die": contests.win_sweepstakes,
    "ticket": contests.take_ticket,
    "lottery-die": contests.draw_lottery,
    "lottery-again": contests.draw_lottery,
    "radio-die": contests.call_radio,
    "walk-die": contests.sponsor_walk,
    "repay": settling.repay,
}
_DIE_OUTCOMES = [(move, 1 / 6) for move in DIE]
_THROWN_BY_LANDER = ("sweepstakes-die", "lottery-die", "yard-die", "walk-die")


class PayDay(State):
    __slots__ = ()

    name = "payday"
    grammar = re.compile(
        r"roll|buy|pass|(die|ticket) [1-6]|(card|sell) [\w-]+|repay [0-9]+|target [0-5]|advance (deal|buyer)"
    )

    def __init__(self, edition: Edition, seats: int, options: Options) -> None:
        super().__init__(edition, seats, options.months)

    def chance_outcomes(self) -> list[tuple[str, float]]:
        if self.choices == DIE:
            return _DIE_OUTCOMES.copy()
        if self.to_move is not None or self.over:
            return []
        return (self.mail if self.stage == "letter" else self.deals).outcomes()

    def scores(self) -> list[int]:
        return [household.net_worth for household in self.households]

    def position(self) -> dict[str, Any]:
        seats = [household.position() for household in self.households]
        return {**super().position(), "month": self.month, "jackpot": self.jackpot, "seats": seats}

    @property
    def thrower(self) -> int | None:
        if self.stage == "radio-die":
            return self.queue[0]
        return self.turn if self.stage in _THROWN_BY_LANDER else None

    def in_debt(self, seat: int) -> bool:
        return self.households[seat].loan > 0

    @property
    def chapter(self) -> int:
        return self.month

    def progress(self) -> str:
        return f"Month {self.month} of {self.months}"

    def money(self, amount: int) -> str:
        return self.edition.money(amount)

    def _apply(self, move: str) -> None:
        rule, self.stage = _RULES[self.stage], "settled"
        rule(self, move)
        if self.stage == "settled":
            turn.end_turn(self)
