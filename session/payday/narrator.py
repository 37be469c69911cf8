"""Pay Day's narrator."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from paytable.core.editions import STANDARD
from paytable.core.engine.game import Game
from paytable.core.payday.books import Books
from paytable.core.payday.rules.game import PayDay
from paytable.core.payday.rules.specials import Special
from paytable.core.records.history import History, Step
from paytable.session.leads import Leads
from paytable.session.narrator import Moment, Narrator
from paytable.session.news import News
from paytable.session.payday import sheets
from paytable.session.payday.beats import beats
from paytable.session.payday.cards import pay_slip
from paytable.session.payday.days import DAYS, name_of
from paytable.session.payday.details import details
from paytable.session.payday.finances import Finances, HouseholdView
from paytable.session.payday.highlights import highlights
from paytable.session.payday.moving import winning_roll
from paytable.session.payday.news import news
from paytable.session.payday.questions import describe, question
from paytable.session.payday.rules import rules
from paytable.session.payday.seasons import SeasonBook, every_season, latest_seasons
from paytable.session.payday.telling import Telling
from paytable.session.payday.tiles import WEEK, Calendar, tiles_of
from paytable.session.scene import Beat, Question
from paytable.session.words.art import Slip
from paytable.session.words.pages import Listing, Sheet
from paytable.session.words.text import Line, joined, line, marked, strong

_SHORT_GAME = 6  # months; with the standard figures, hardly anyone has a loan after that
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
    chapter_title = "Month"
    has_statements = True
    rules = staticmethod(rules)

    def __init__(self, history: History, *, ascii_only: bool = False) -> None:
        super().__init__(history, ascii_only=ascii_only)
        game = _pay_day(history.game)
        self.edition = game.edition
        self.season_length = game.options.season
        self.score_title = "Score" if self.season_length else "Net worth"
        self.statement_legend = sheets.legend(self.edition)
        self._tiles = tiles_of(self.edition)
        self._books, self._seasons = Books(len(game.households)), SeasonBook(len(game.households))
        self._last_entered: Step | None = None
        self._latest_panels: tuple[object, Finances] | None = None
        self._leads = Leads(history, self._prospects, held_for=1, margin=self.edition.salary // 2)

    @staticmethod
    def suggestion(options: Mapping[str, Any], edition: str) -> str:
        if options["months"] > _SHORT_GAME and edition == STANDARD and not options.get("season"):
            return "For a long campaign, try the hard-times edition, where money stays tight."
        return ""

    def board(self, game: Game) -> Calendar:
        game = _pay_day(game)
        return Calendar(self._tiles, self.money(game.jackpot, _JACKPOT_FIGURE), winning_roll(game.lander.terms))

    def progress(self, game: Game) -> str:
        if game.over or not self.season_length:
            return super().progress(game)
        game = _pay_day(game)
        return f"Season {game.season} of {-(-game.months // self.season_length)} · Month {game.month} of {game.months}"

    def holdings(self, game: Game) -> list[int]:
        return [sum(map(each.terms.proceeds, each.deals)) if each.deals else 0 for each in _pay_day(game).households]

    def grid(self) -> dict[int, tuple[int, int]]:
        return {day: (day % WEEK, day // WEEK) for day in range(len(self._tiles))}

    def space_of(self, game: Game, seat: int) -> int:
        return _pay_day(game).households[seat].day

    def panels(self, moment: Moment, seat: int) -> Finances:
        book, when = self._kept_books().of[seat], (moment.moves, moment.events)
        game, name = _pay_day(moment.game), self.name.at(moment.moves)(seat)
        holdings = game.households[seat].copy()
        holdings.day = 0
        written = book.entries_before(when), book.entries_before(when, book.savings) if book.savings else 0
        inputs = (name, holdings, game.over, game.season, book.slip_before(when), written)
        if self._latest_panels is None or self._latest_panels[0] != inputs:  # most beats leave them as they were
            self._latest_panels = inputs, self._household(moment, seat, _LEDGER_ENTRIES).finances(name)
        return self._latest_panels[1]

    def details(self, moment: Moment, seat: int) -> list[Listing]:
        return details(self._household(moment, seat, None))

    def narrate(self, move: int) -> Sequence[Beat | None]:
        return beats(Telling(self, move))

    def question(self, moment: Moment, seat: int) -> Question:
        return question(self, _pay_day(moment.game), seat)

    def explain(self, game: Game, space: int) -> Line:
        if space == 0:
            return line(strong("Start. "), "Each month begins here. After Pay Day, you wait here for the others.")
        if space > len(self.edition.days):
            roll = winning_roll(_pay_day(game).lander.terms)
            return line(strong("Jackpot. "), f"Fees pile up here. Roll a {roll} to move, and it is yours.")
        day = self.edition.days[space - 1]
        return line(strong(f"Day {space}, {name_of(day)}. "), DAYS[day.kind].meaning(day, self.edition))

    def describe(self, move: str) -> str:
        return describe(self, _pay_day(self.history.game), move)

    def occasion(self, game: Game) -> str:
        game = _pay_day(game)
        card = game.offer or (game.letter if game.stage != "target" else None)
        return card.title if card else DAYS[game.today.kind].name if game.stage in ("ticket", "ante") else ""

    def highlights(self, moves: int) -> list[tuple[Line, Line, Line]]:
        return highlights(self, moves)

    def news(self, since: int) -> list[News]:
        return news(self, self.edition, since)

    def statement(self, chapter: int, moves: int) -> Sheet:
        end = min([*self.history.chapters[chapter : chapter + 1], moves])
        began = self.history.chapters[chapter - 1]
        twist = self._kept_seasons().twist(end) if end > began else None
        return sheets.statement(self, chapter, moves, twist)

    def season_sheet(self, moves: int) -> Sheet:
        """For the latest season to have ended."""
        return latest_seasons(self, self._kept_seasons().ended(moves))

    def statements(self, moves: int) -> list[Callable[[], Sheet]]:
        ends = {self.history.chapter_at(season.move): season.move + 1 for season in self._kept_seasons().ended(moves)}
        made: list[Callable[[], Sheet]] = []
        for month in range(1, self.history.chapter_at(moves) + 1):
            made.append(partial(self.statement, month, moves))
            if month in ends:
                made.append(partial(self.season_sheet, ends[month]))
        return made

    def seasons(self, moves: int) -> Listing | None:
        ended = self._kept_seasons().ended(moves)
        return every_season(self, ended) if ended else None

    def reckoning(self) -> Sheet:
        return sheets.reckoning(self, _pay_day(self.history.game))

    def slip_after(self, seat: int, move: int, events: int) -> Slip | None:
        slip = self._kept_books().of[seat].slip_before((move, events))
        return pay_slip(slip, self.money) if slip else None

    def specials(self, seat: int, move: int) -> tuple[Special, ...]:
        return self._kept_seasons().specials(seat, move) if self.season_length else ()

    def _prospects(self, game: Game) -> list[int]:
        """The scores with unsold deals and this month's salary, so that to be paid first is not to lead."""
        sums = zip(game.scores(), self.holdings(game), _pay_day(game).households, strict=True)
        return [score + deals + self.edition.salary * (not each.waiting) for score, deals, each in sums]

    def _household(self, moment: Moment, seat: int, entries: int | None) -> HouseholdView:
        book, when = self._kept_books().of[seat], (moment.moves, moment.events)
        return HouseholdView(_pay_day(moment.game), seat, self.money, book, when, entries)

    def _kept_seasons(self) -> SeasonBook:
        self._kept_books()
        return self._seasons

    def _kept_books(self) -> Books:
        """Made up to the end of the history, as are the seasons."""
        steps, entered, seats = self.history.steps, self._books.moves, len(self.history.setup.seats)
        if entered and (entered > len(steps) or steps[entered - 1] is not self._last_entered):
            self._books, self._seasons = Books(seats), SeasonBook(seats)  # moves have been undone
        for step in steps[self._books.moves :]:
            if self.season_length:
                self._seasons.enter(self._books.moves, step.events)
            self._books.enter(step.events)
            self._last_entered = step
        return self._books
