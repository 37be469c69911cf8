"""A Pay Day position, and the few ways in which the rules may change one: ask, draw and pay."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from paytable.core.engine.game import Game
from paytable.core.payday.rules.deck import Deck
from paytable.core.payday.rules.edition import Day, Deal, Edition, Letter
from paytable.core.payday.rules.events import (
    Borrowed,
    NothingHappened,
    Paid,
    Purse,
    Reason,
    Reshuffled,
    Subject,
    Withdrew,
)
from paytable.core.payday.rules.household import Household
from paytable.core.payday.rules.options import StoredOptions
from paytable.core.payday.rules.specials import Special

Stage = Literal[
    "roll", "move-die", "letter", "deal-card", "offer", "sell", "sweepstakes-die", "ticket", "lottery-die",
    "lottery-again", "radio-die", "yard-card", "yard-die", "walk-die", "repay", "target", "advance",
    "move-dice", "use", "ante", "poker-die", "commission-die", "insure", "bet", "bet-die", "save",
    "twist", "row", "perk", "free-card", "showroom-card", "pick", "fair-sale", "pay-day-sale", "settled",
]  # fmt: skip
"""What the game is waiting for. A move that leaves it "settled" ends the lander's day."""

Stages = Mapping[Stage, Callable[["State", str], None]]
"""For each stage, the rule that takes its move."""

PIPS = {f"die {pips}": pips for pips in range(1, 7)}
DIE = tuple(PIPS)
PASS = "pass"


class Rulebook(Struct, frozen=True):
    """The rules that a house rule may replace. house_rules.py has the published ones, and what replaces each."""

    begin_season: Callable[["State"], None]
    begin_turn: Callable[["State"], None]
    throw: tuple[Stage, tuple[str, ...]]
    """What chance throws for the move: the stage, and its outcomes."""
    next_seat: Callable[["State"], int | None]
    """Whose turn follows; None once all are waiting."""
    end_month: Callable[["State"], None]
    season_opener: Callable[["State"], int]
    deal_worth: Callable[[Deal], int] | None
    """What a held deal adds to worth, if anything."""
    twists: tuple[Special, ...] = ()
    """Those that work in this game, as are `perks`."""
    perks: tuple[Special, ...] = ()


class Aside(Struct, frozen=True, gc=False):
    """The parts of a position that the published game never has. Replaced whole, so that copies can share it."""

    dice: tuple[int, ...] = ()
    """What the seat is choosing its move from."""
    roller: int | None = None
    """Whose turn it is, while the clocks going back make each seat the lander in turn."""
    sent_back: tuple[int, ...] = ()
    """The seats that have yet to play their new day."""
    repeats: int = 0
    """How many extra sales or second looks today has had."""
    showroom: tuple[Deal, ...] = ()
    twist: Special | None = None
    twists_seen: tuple[Special, ...] = ()
    """Since the deck was last whole."""
    row: tuple[Special, ...] = ()


class State(Game):
    __slots__ = (
        "advancing",
        "aside",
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
        "options",
        "pot",
        "queue",
        "rules",
        "stage",
        "throwing",
    )

    stage: Stage

    def __init__(self, edition: Edition, seats: int, options: StoredOptions, rules: Rulebook) -> None:
        self.edition = edition
        self.options = options
        self.rules = rules
        self.months = options.months  # until the players agree on another length
        self.month = 1
        self.households = [Household(edition.starting_cash) for _ in range(seats)]
        self.mail: Deck[Letter] = Deck(edition.mail)
        self.deals: Deck[Deal] = Deck(edition.deals)
        self.jackpot = 0
        self.pot = 0
        self.letters_left = 0
        self.letter: Letter | None = None  # the one that the lander is deciding or throwing for
        self.advancing = False
        self.offer: Deal | None = None
        # Who is still to act in a contest, and (seat, ticket or die) for those who have.
        self.queue: tuple[int, ...] = ()
        self.contest: tuple[tuple[int, int], ...] = ()
        self.throwing: int | None = None
        self.aside = Aside()
        self.over = False
        self.events = []
        self.turn = 0
        rules.begin_season(self)

    def copy(self) -> Self:
        twin = self._blank_copy()
        twin.edition = self.edition
        twin.options = self.options
        twin.rules = self.rules
        twin.months = self.months
        twin.month = self.month
        twin.households = list(map(replace, self.households))  # with no changes, a quick copy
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
        twin.throwing = self.throwing
        twin.aside = self.aside
        twin.stage = self.stage
        return twin

    @property
    def lander(self) -> Household:
        return self.households[self.turn]

    @property
    def today(self) -> Day:
        """The day that the lander stands on."""
        return self.edition.days[self.households[self.turn].day - 1]

    @property
    def season(self) -> int:
        """From 1. A game without seasons is all one."""
        return (self.month - 1) // self.options.season + 1 if self.options.season else 1

    @property
    def closing_month(self) -> int:
        """The last month of this season."""
        length = self.options.season
        return min(self.months, self.season * length) if length else self.months

    def worth(self, seat: int) -> int:
        household, deal_worth = self.households[seat], self.rules.deal_worth
        return household.net_worth + (sum(map(deal_worth, household.deals)) if deal_worth else 0)

    def ask(self, seat: int | None, stage: Stage, choices: Sequence[str]) -> None:
        self.to_move = seat
        self.stage = stage
        self.choices = choices

    def ask_die(self, stage: Stage, thrower: int | None) -> None:
        """`thrower` is None where the die follows by itself from the move before."""
        self.to_move, self.stage, self.choices = None, stage, DIE
        self.throwing = thrower

    def ask_card(self, stage: Stage, deck: Deck[Any]) -> None:
        """Have chance draw from a deck. With no card to be had, nothing is asked."""
        if not deck.pile:
            if not deck.discards:
                self.events.append(NothingHappened(self.turn, "no-mail" if deck is self.mail else "no-deals"))
                return
            deck.reshuffle()
            self.events.append(Reshuffled("mail" if deck is self.mail else "deal"))
        self.to_move, self.stage, self.choices = None, stage, tuple(deck.pile)

    def pay(self, payer: Purse, payee: Purse, amount: int, reason: Reason, subject: Subject = None) -> None:
        """Move money. A seat that is short first raises just enough."""
        if isinstance(payer, int):
            household = self.households[payer]
            if amount > household.cash:
                self.raise_cash(payer, amount, reason, subject)
            household.cash -= amount
        elif payer != "bank":
            self._fill(payer, -amount)
        if isinstance(payee, int):
            self.households[payee].cash += amount
        elif payee != "bank":
            self._fill(payee, amount)
        self.events.append(Paid(payer, payee, amount, reason, subject))

    def pay_fee(self, seat: int, amount: int, reason: Reason, subject: Subject = None) -> None:
        """Into the jackpot, less whatever the seat's terms let it off."""
        self.pay(seat, "jackpot", self.households[seat].terms.fee(amount), reason, subject)

    def funding(self, seat: int, amount: int) -> tuple[int, int, int]:
        """What a payment would make a seat withdraw, pay as a fee for that, and borrow."""
        household, edition = self.households[seat], self.edition
        short = amount - household.cash
        if short <= 0 or not household.savings:
            return 0, 0, edition.loan_for(short)
        fee = 0 if household.day == len(edition.days) else edition.withdrawal_fee
        needed = edition.loan_for(short + fee)
        withdrawn = min(needed, household.savings)
        return withdrawn, fee, needed - withdrawn

    def raise_cash(self, seat: int, amount: int, reason: Reason, subject: Subject = None) -> None:
        """Find whatever a seat lacks for a payment: from its savings, and then from the bank."""
        household = self.households[seat]
        if amount <= household.cash:
            return
        withdrawn, fee, loan = self.funding(seat, amount)
        if withdrawn:
            household.savings -= withdrawn
            household.cash += withdrawn
            self.events.append(Withdrew(seat, withdrawn, reason, subject))
        if loan:
            household.loan += loan
            household.cash += loan
            self.events.append(Borrowed(seat, loan, reason, subject))
        if fee:
            self.pay(seat, "bank", fee, "withdrawal-fee")

    def _fill(self, pool: Literal["jackpot", "pot"], amount: int) -> None:
        if pool == "jackpot":
            self.jackpot += amount
        else:
            self.pot += amount
