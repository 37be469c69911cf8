"""Pay Day's view."""

from collections.abc import Mapping
from typing import Any

from paytable.core.editions import STANDARD
from paytable.core.engine.game import Game
from paytable.core.payday.books import Books
from paytable.core.payday.rules.game import PayDay
from paytable.core.payday.statement import HEADINGS, statements
from paytable.core.records.history import History, Step
from paytable.tui.old.art import text_on
from paytable.tui.old.cast import Cast
from paytable.tui.old.ink import Line, Part, joined, line
from paytable.tui.old.payday.calendar import Calendar
from paytable.tui.old.payday.days import LOOKS, meaning_of, name_of
from paytable.tui.old.payday.highlights import highlights
from paytable.tui.old.payday.panels import DealHand, LoanLedger, Mailbox, Wallet
from paytable.tui.old.payday.rules import rules
from paytable.tui.old.view import GameView, Sheet
from paytable.tui.old.widgets.panel import Panel

_SHORT_GAME = 6  # months; with the standard figures, hardly anyone has a loan after that
_STATEMENT_FIGURE = 8  # cells; seven such columns and a name fit a row of 80


class PayDayView(GameView):
    tagline = "Bills, bargains and loans: make it to the end of the month."
    emblem = joined(
        (
            (f" {LOOKS[kind].icon} ", f"bold {text_on(LOOKS[kind].tone)}")
            for kind in ("mail", "deal", "lottery", "expense", "buyer", "pay-day")
        ),
        " ",
    )
    score_title = "Net worth"
    chapter_title = "Month"
    keeps_accounts = True
    rules = staticmethod(rules)

    def __init__(self, history: History, cast: Cast) -> None:
        super().__init__(history, cast)
        self.edition = self.game.edition
        self._books = Books(len(history.setup.seats))
        self._entered = 0
        self._last_entered: Step | None = None

    @property
    def game(self) -> PayDay:
        assert isinstance(self.frame.game, PayDay)
        return self.frame.game

    @property
    def books(self) -> Books:
        """Made up to the frame."""
        at, steps = self.frame.at, self.history.steps
        if self._entered and (at < self._entered or steps[self._entered - 1] is not self._last_entered):
            self._books, self._entered = Books(len(self.history.setup.seats)), 0  # after an undo, or a step back
        if at > self._entered:
            for step in steps[self._entered : at]:
                self._books.enter(step.events)
            self._entered, self._last_entered = at, steps[at - 1]
        return self._books

    @staticmethod
    def suggestion(options: Mapping[str, Any], edition: str) -> str:
        if options["months"] > _SHORT_GAME and edition == STANDARD:
            return "For a long campaign, try the hard-times edition, where money stays tight."
        return ""

    def occasion(self, game: Game) -> str:
        assert isinstance(game, PayDay)
        return game.offer.title if game.offer else "Lottery" if game.stage == "ticket" else ""

    def board(self) -> Calendar:
        return Calendar(self)

    def panels(self) -> list[Panel]:
        return [Wallet(self), Mailbox(self), DealHand(self), LoanLedger(self)]

    def explain(self, space: int) -> Line:
        if space == 0:
            return line(("Start. ", "bold"), "Each month begins here. After Pay Day, you wait here for the others.")
        if space > len(self.edition.days):
            return line(("Jackpot. ", "bold"), "Fees and moneygrams pile up here. Roll a 6 to move, and it is yours.")
        day = self.edition.days[space - 1]
        return line((f"Day {space}, {name_of(day)}. ", "bold"), meaning_of(day, self.edition))

    def describe(self, move: str) -> str:
        verb, _, what = move.partition(" ")
        match verb:
            case "sell":
                return f"sell {self.game.deals.cards[f'card {what}'].title}"
            case "repay":
                return f"repay {self.cast.money(int(what))}"
            case "ticket":
                return f"take ticket {what}"
            case "target":
                return f"pick {self.cast.name(int(what))[0]}"
            case "advance":
                return f"go to the next {what.title()}"
        return move

    def highlights(self) -> list[list[Part]]:
        return highlights(self.history.events(0, self.frame.at), self.cast)

    def statement(self, chapter: int) -> Sheet:
        starts = [*self.history.chapters, self.frame.at]
        events = self.history.events(starts[chapter - 1], min(starts[chapter], self.frame.at))
        rows: list[list[Part]] = []
        for account in statements(events, len(self.game.households)):
            change, style = self.cast.signed(account.total(), _STATEMENT_FIGURE)
            figures = (self.cast.signed(account[heading], _STATEMENT_FIGURE) for heading in HEADINGS)
            rows.append([*figures, (change, f"bold {style}")])
        so_far = ", so far" if chapter == self.game.month and not self.game.over else ""
        return Sheet(f"Statement: month {chapter}{so_far}", (*HEADINGS, "Change"), rows)

    def reckoning(self) -> Sheet:
        game, cast = self.history.game, self.cast
        assert isinstance(game, PayDay)
        rows: list[list[Part]] = []
        for household in game.households:
            worth = cast.money(sum(deal.value for deal in household.deals), 9)
            unsold = (f"{len(household.deals)} ({worth})" if household.deals else "none", "muted")
            figures = (
                cast.money(household.cash, 11),
                cast.signed(-household.loan, 11),
                cast.sum(household.net_worth, 11),
            )
            rows.append([*figures, unsold])
        return Sheet("Final reckoning", ("Cash", "Loan repaid", "Net worth", "Deals unsold"), rows)
