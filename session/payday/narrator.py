"""Pay Day's narrator."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from paytable.core.editions import STANDARD
from paytable.core.engine.game import Game
from paytable.core.payday.books import Books
from paytable.core.payday.rules.game import PayDay
from paytable.core.payday.statement import HEADINGS, statements
from paytable.core.records.history import History, Step
from paytable.session.narrator import Moment, Narrator
from paytable.session.payday.beats import Telling
from paytable.session.payday.cards import pay_slip
from paytable.session.payday.days import DAYS, WEEK, Calendar, name_of, tiles_of
from paytable.session.payday.details import details
from paytable.session.payday.finances import Finances, finances
from paytable.session.payday.highlights import highlights
from paytable.session.payday.questions import question
from paytable.session.payday.rules import rules
from paytable.session.scene import Beat, Question
from paytable.session.words.art import Slip
from paytable.session.words.pages import Listing, Sheet
from paytable.session.words.text import Line, joined, line, marked, plain, quiet, strong

_SHORT_GAME = 6  # months; with the standard figures, hardly anyone has a loan after that
_STATEMENT_FIGURE = 8  # cells; seven such columns and a name fit a row of 80
_JACKPOT_FIGURE = 16
_LEDGER_ENTRIES = 40  # beside the board; Details has them all


def _pay_day(game: Game) -> PayDay:
    assert isinstance(game, PayDay)
    return game


class PayDayNarrator(Narrator):
    tagline = "Bills, bargains and loans: make it to the end of the month."
    emblem = joined(
        (
            strong(marked(f"tile-{DAYS[kind].tone}", f" {DAYS[kind].icon} "))
            for kind in ("mail", "deal", "lottery", "expense", "buyer", "pay-day")
        ),
        " ",
    )
    score_title = "Net worth"
    chapter_title = "Month"
    keeps_accounts = True
    statement_legend = "Deals: sales less purchases. Fees: expenses, moneygrams, tickets and gifts."
    rules = staticmethod(rules)

    def __init__(self, history: History, *, ascii_only: bool = False) -> None:
        super().__init__(history, ascii_only=ascii_only)
        self._edition = _pay_day(history.game).edition
        self._tiles = tiles_of(self._edition)
        self._books = Books(len(history.setup.seats))
        self._last_entered: Step | None = None
        self._latest_panels: tuple[object, Finances] | None = None

    @staticmethod
    def suggestion(options: Mapping[str, Any], edition: str) -> str:
        if options["months"] > _SHORT_GAME and edition == STANDARD:
            return "For a long campaign, try the hard-times edition, where money stays tight."
        return ""

    def board(self, game: Game) -> Calendar:
        return Calendar(self._tiles, self.money(_pay_day(game).jackpot, _JACKPOT_FIGURE))

    def grid(self) -> dict[int, tuple[int, int]]:
        return {day: (day % WEEK, day // WEEK) for day in range(len(self._tiles))}

    def space_of(self, game: Game, seat: int) -> int:
        return _pay_day(game).households[seat].day

    def panels(self, moment: Moment, seat: int, entries: int | None = _LEDGER_ENTRIES) -> Finances:
        """With the latest `entries` of the ledger, or all of them."""
        book, when = self._kept_books().of[seat], (moment.moves, moment.events)
        game, name = _pay_day(moment.game), self.name(seat)
        holdings = game.households[seat].copy()
        holdings.day = 0
        inputs = (name, holdings, game.over, book.slip_before(when), book.entries_before(when), entries)
        if self._latest_panels is None or self._latest_panels[0] != inputs:  # most beats leave them as they were
            self._latest_panels = inputs, finances(game, seat, name, self.money, book, when, entries)
        return self._latest_panels[1]

    def details(self, moment: Moment, seat: int) -> list[Listing]:
        return details(self.panels(moment, seat, None))

    def narrate(self, move: int) -> Sequence[Beat | None]:
        statement = partial(self.statement, moves=move + 1)
        return Telling(self, self.history.steps[move].events, partial(self._slip, move), statement).beats()

    def question(self, moment: Moment, seat: int) -> Question:
        return question(self, _pay_day(moment.game), seat)

    def explain(self, game: Game, space: int) -> Line:
        if space == 0:
            return line(strong("Start. "), "Each month begins here. After Pay Day, you wait here for the others.")
        if space > len(self._edition.days):
            return line(strong("Jackpot. "), "Fees and moneygrams pile up here. Roll a 6 to move, and it is yours.")
        day = self._edition.days[space - 1]
        return line(strong(f"Day {space}, {name_of(day)}. "), DAYS[day.kind].meaning(day, self._edition))

    def describe(self, move: str) -> str:
        verb, _, what = move.partition(" ")
        match verb:
            case "sell":
                return f"sell {next(deal.title for deal in self._edition.deals if deal.id == what)}"
            case "repay":
                return f"repay {self.money(int(what))}"
            case "ticket":
                return f"take ticket {what}"
            case "target":
                return f"pick {plain(self.name(int(what)))}"
            case "advance":
                return f"go to the next {what.title()}"
        return move

    def occasion(self, game: Game) -> str:
        game = _pay_day(game)
        return game.offer.title if game.offer else "Lottery" if game.stage == "ticket" else ""

    def highlights(self, moves: int) -> list[tuple[Line, Line, Line]]:
        return highlights(self.history.events(0, moves), self)

    def statement(self, chapter: int, moves: int) -> Sheet:
        history, change = self.history, partial(self.money.change, most=_STATEMENT_FIGURE)
        ends = [*history.chapters[1:], len(history.steps) + (not history.game.over)]
        events = history.events(history.chapters[chapter - 1], min(ends[chapter - 1], moves))
        figures = [
            [*(change(account[heading]) for heading in HEADINGS), strong(change(account.total()))]
            for account in statements(events, len(history.setup.seats))
        ]
        so_far = ", so far" if moves < ends[chapter - 1] else ""
        return self.sheet(f"Statement: month {chapter}{so_far}", (*HEADINGS, "Change"), figures)

    def reckoning(self) -> Sheet:
        money, figures = self.money, []
        for household in _pay_day(self.history.game).households:
            worth = money(sum(deal.value for deal in household.deals), 9)
            unsold = quiet(f"{len(household.deals)} ({worth})" if household.deals else "none")
            cash, loan = line(money(household.cash, 11)), money.change(-household.loan, 11)
            figures.append([cash, loan, money.total(household.net_worth, 11), unsold])
        return self.sheet("Final reckoning", ("Cash", "Loan repaid", "Net worth", "Deals unsold"), figures)

    def _slip(self, move: int, seat: int, events: int) -> Slip | None:
        slip = self._kept_books().of[seat].slip_before((move, events))
        return pay_slip(slip, self.money) if slip else None

    def _kept_books(self) -> Books:
        """Made up to the end of the history."""
        steps, entered = self.history.steps, self._books.moves
        if entered and (entered > len(steps) or steps[entered - 1] is not self._last_entered):
            self._books = Books(len(self.history.setup.seats))  # moves have been undone
        for step in steps[self._books.moves :]:
            self._books.enter(step.events)
            self._last_entered = step
        return self._books
