"""A Pay Day position, and the few ways in which the rules may change one: ask, draw and pay."""

from collections.abc import Sequence
from typing import Any, Literal, Self

from paytable.core.engine.game import ONLY_ROLL, Game
from paytable.core.payday.rules.deck import Deck
from paytable.core.payday.rules.edition import Day, Deal, Edition, Letter
from paytable.core.payday.rules.events import Borrowed, NothingHappened, Paid, Purse, Reason, Reshuffled, Subject
from paytable.core.payday.rules.household import Household

Stage = Literal[
    "roll", "move-die", "letter", "deal-card", "offer", "sell", "sweepstakes-die", "ticket", "lottery-die",
    "lottery-again", "radio-die", "yard-card", "yard-die", "walk-die", "repay", "target", "advance", "settled",
]  # fmt: skip
"""What the game is waiting for. A move that leaves it "settled" ends the turn."""

PIPS = {f"die {pips}": pips for pips in range(1, 7)}
DIE = tuple(PIPS)


class State(Game):
    __slots__ = (
        "advancing",
        "contest",
        "deals",
        "edition",
        "households",
        "jackpot",
        "letter",
        "letters_left",
        "mail",
        "month",
        "months",
        "offer",
        "pot",
        "queue",
        "stage",
    )

    stage: Stage

    def __init__(self, edition: Edition, seats: int, months: int) -> None:
        self.edition = edition
        self.months = months
        self.month = 1
        self.households = [Household(edition.starting_cash) for _ in range(seats)]
        self.mail: Deck[Letter] = Deck(edition.mail)
        self.deals: Deck[Deal] = Deck(edition.deals)
        self.jackpot = 0
        self.pot = 0
        self.letters_left = 0
        self.letter: Letter | None = None  # the one whose target is being chosen
        self.advancing = False
        self.offer: Deal | None = None
        # Who is still to act in a lottery or radio contest, and (seat, ticket or die) for those who have.
        self.queue: tuple[int, ...] = ()
        self.contest: tuple[tuple[int, int], ...] = ()
        self.over = False
        self.events = []
        self.turn = 0
        self.ask(0, "roll", ONLY_ROLL)

    def copy(self) -> Self:
        twin = self._blank_copy()
        twin.edition = self.edition
        twin.months = self.months
        twin.month = self.month
        twin.households = [household.copy() for household in self.households]
        twin.mail = self.mail.copy()
        twin.deals = self.deals.copy()
        twin.jackpot = self.jackpot
        twin.pot = self.pot
        twin.letters_left = self.letters_left
        twin.letter = self.letter
        twin.advancing = self.advancing
        twin.offer = self.offer
        twin.queue = self.queue
        twin.contest = self.contest
        twin.stage = self.stage
        return twin

    @property
    def lander(self) -> Household:
        return self.households[self.turn]

    @property
    def today(self) -> Day:
        """The day that the lander stands on."""
        return self.edition.days[self.lander.day - 1]

    def ask(self, seat: int | None, stage: Stage, choices: Sequence[str]) -> None:
        self.to_move = seat
        self.stage = stage
        self.choices = choices

    def ask_die(self, stage: Stage) -> None:
        self.to_move, self.stage, self.choices = None, stage, DIE

    def ask_card(self, stage: Stage, deck: Deck[Any]) -> None:
        """Have chance draw from a deck. With no card to be had, nothing is asked."""
        if not deck.pile:
            if not deck.discards:
                self.events.append(NothingHappened(self.turn, "no-mail" if deck is self.mail else "no-deals"))
                return
            deck.reshuffle()
            self.events.append(Reshuffled("mail" if deck is self.mail else "deal"))
        self.ask(None, stage, tuple(deck.pile))

    def pay(self, payer: Purse, payee: Purse, amount: int, reason: Reason, subject: Subject = None) -> None:
        """Move money. A seat that is short first borrows just enough."""
        if isinstance(payer, int):
            household = self.households[payer]
            if amount > household.cash:
                self.borrow_for(payer, amount, reason, subject)
            household.cash -= amount
        elif payer != "bank":
            self._fill(payer, -amount)
        if isinstance(payee, int):
            self.households[payee].cash += amount
        elif payee != "bank":
            self._fill(payee, amount)
        self.events.append(Paid(payer, payee, amount, reason, subject))

    def borrow_for(self, seat: int, amount: int, reason: Reason, subject: Subject = None) -> None:
        """Lend a seat whatever it lacks for a payment."""
        household = self.households[seat]
        if loan := self.edition.loan_for(amount - household.cash):
            household.loan += loan
            household.cash += loan
            self.events.append(Borrowed(seat, loan, reason, subject))

    def _fill(self, pool: Literal["jackpot", "pot"], amount: int) -> None:
        if pool == "jackpot":
            self.jackpot += amount
        else:
            self.pot += amount
