"""Pay Day as a Game: hands each move to the rule that was waiting for it."""

import re
from typing import Any

from paytable.core.errors import IllegalMove, quoted
from paytable.core.payday.rules import moving, twists
from paytable.core.payday.rules.days import DAYS
from paytable.core.payday.rules.edition import Edition
from paytable.core.payday.rules.events import LengthAgreed
from paytable.core.payday.rules.house_rules import rulebook
from paytable.core.payday.rules.letters import LETTERS, open_letter
from paytable.core.payday.rules.options import MAX_MONTHS as MAX_MONTHS
from paytable.core.payday.rules.options import StoredOptions
from paytable.core.payday.rules.state import DIE, Stages, State
from paytable.core.payday.rules.turn import end_day

STAGES: Stages = {
    **moving.STAGES,
    **twists.STAGES,
    "letter": open_letter,
    **{stage: rule for kind in DAYS.values() for stage, rule in kind.stages.items()},
    **{stage: rule for kind in LETTERS.values() for stage, rule in kind.stages.items()},
}
_DIE_OUTCOMES = [(move, 1 / 6) for move in DIE]
_LENGTHS = {f"months {months}": months for months in range(1, MAX_MONTHS + 1)}


class PayDay(State):
    __slots__ = ()

    name = "payday"
    grammar = re.compile(
        r"roll|buy|pass|ante|insure|bet|reroll|(die|ticket|use) [1-6]|dice [1-6] [1-6]|nudge [1-7]|target [0-5]"
        r"|(card|sell|pick|twist|row|perk) [\w-]+|(repay|save|months) [0-9]+|advance (deal|buyer)"
    )

    def __init__(self, edition: Edition, seats: int, options: StoredOptions) -> None:
        super().__init__(edition, seats, options, rulebook(edition, options))

    def chance_outcomes(self) -> list[tuple[str, float]]:
        if self.choices == DIE:
            return _DIE_OUTCOMES.copy()
        if self.to_move is not None or self.over:
            return []
        match self.stage:
            case "letter":
                return self.mail.outcomes()
            case "deal-card" | "yard-card" | "showroom-card":
                return self.deals.outcomes()
            case "move-dice":
                return moving.PAIR_OUTCOMES.copy()
            case "free-card":
                return self.deals.outcomes_among(self.choices)
        return [(move, 1 / len(self.choices)) for move in self.choices]

    def scores(self) -> list[int]:
        if self.rules.deal_worth:
            return [self.worth(seat) + household.nest_egg for seat, household in enumerate(self.households)]
        return [household.net_worth + household.nest_egg for household in self.households]

    def position(self) -> dict[str, Any]:
        asked_about = self.to_move is not None and (self.offer or self.letter)
        position = {
            **super().position(),
            "month": self.month,
            "jackpot": self.jackpot,
            "seats": [household.position() for household in self.households],
            "offer": asked_about.id if asked_about else None,
        }
        if self.options.twists:
            position["twist"] = self.aside.twist and self.aside.twist.id
            for seat, household in zip(position["seats"], self.households, strict=True):
                seat["perk"] = household.perk and household.perk.id
        return position

    @property
    def thrower(self) -> int | None:
        return self.throwing if self.choices == DIE else None

    def in_debt(self, seat: int) -> bool:
        return self.households[seat].loan > 0

    @property
    def chapter(self) -> int:
        return self.month

    def progress(self) -> str:
        return f"Month {self.month} of {self.months}"

    def money(self, amount: int) -> str:
        return self.edition.money(amount)

    def is_agreement(self, move: object) -> bool:
        return isinstance(move, str) and move.startswith("months ") and bool(self.grammar.fullmatch(move))

    def _apply(self, move: str) -> None:
        rule, self.stage = STAGES[self.stage], "settled"
        rule(self, move)
        if self.stage == "settled":
            end_day(self)

    def _agree(self, move: str) -> None:
        if self.to_move is None:
            raise IllegalMove(f"{quoted(move)} is not allowed: the length changes only while a seat is to decide")
        if _LENGTHS.get(move, 0) < self.month:
            raise IllegalMove(f"{quoted(move)} is not allowed: the last month must be {self.month} to {MAX_MONTHS}")
        before, self.months = self.months, _LENGTHS[move]
        self.events.append(LengthAgreed(self.months, before))
