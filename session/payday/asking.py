"""What every prompt needs: the seat that is asked, and what a payment would do to it."""

from collections.abc import Iterable
from itertools import takewhile

from paytable.core.engine.game import ROLL
from paytable.core.payday.rules.events import Rolled, Tied
from paytable.core.payday.rules.game import PayDay
from paytable.core.table.table import THROW
from paytable.core.text.words import listed
from paytable.session.narrator import Narrator
from paytable.session.scene import SPACE, Choice, Question, Scene
from paytable.session.words.art import Dice
from paytable.session.words.text import Line, Part, joined, line, loss, say

LISTED = 3  # choices with details that the smallest prompt has rows for
_LIST_KEYS = "1234567890abefgijnqrsvwy"  # the letters that no command uses


def list_key(index: int) -> str:
    return _LIST_KEYS[index : index + 1]


class Asking:
    """Of the seat that is to decide or to throw in one position."""

    def __init__(self, narrator: Narrator, game: PayDay, seat: int) -> None:
        self.name, self.money = narrator.name, narrator.money
        self.game, self.edition, self.seat = game, game.edition, seat
        self.household = game.households[seat]
        self.terms = self.household.terms
        self._steps = narrator.history.steps

    def shortfall(self, amount: int) -> Line:
        """How the seat would find an amount, to follow "Buying". Empty if its cash is enough."""
        money, (withdrawn, fee, loan) = self.money, self.game.funding(self.seat, amount)
        if not withdrawn:
            return loss(f"adds {money(loan)} to your loan" if loan else "")
        charges = [f"a {money(sum_)} {what}" for sum_, what in ((fee, "fee"), (loan, "loan")) if sum_]
        savings = "takes your savings" if loan else f"takes {money(withdrawn)} from savings"
        return loss(listed([savings, *charges]))

    def effect_of_paying(self, amount: int) -> Line:
        return self.shortfall(amount) or line(f"leaves {self.money(self.household.cash - amount)}")

    def so_far(self, template: str = "{} {}") -> Line:
        """Each seat's ticket or throw in the contest under way."""
        return joined(say(template, self.name(seat), str(number)) for seat, number in self.game.contest)

    def throw(self, title: Part, text: Part) -> Question:
        return Question(Scene(line(title), line(text), Dice((0,)), choices=(Choice(SPACE, "Throw your die", THROW),)))

    def throw_off(self, title: Part, prize: Part) -> Question:
        this_turn = takewhile(lambda step: step.move != ROLL, reversed(self._steps))
        tied = _ends_in_a_tie(event for step in this_turn for event in reversed(step.events))
        return self.throw(title, say("{}The highest throw wins {}. {}", "A tie! " * tied, prize, self.so_far()))


def _ends_in_a_tie(latest_first: Iterable[object]) -> bool:
    """Whether only throws have followed a tie."""
    return isinstance(next((event for event in latest_first if not isinstance(event, Rolled)), None), Tied)
