"""A game's review: luck against choices for each seat, and the costliest decisions."""

from collections.abc import Iterable

from textual.widget import Widget

from paytable.core.ai.review import Account, Mistake, Review, examine, outlooks
from paytable.core.history import History
from paytable.tui.cast import Cast
from paytable.tui.ink import Line, Part, fit, line, rule, say, spread
from paytable.tui.layout import centered
from paytable.tui.screens.page import Command, Page
from paytable.tui.screens.replay import Replay
from paytable.tui.view import GameView, Sheet
from paytable.tui.views import VIEWS
from paytable.tui.widgets.band import sheet_rows
from paytable.tui.widgets.canvas import Canvas
from paytable.tui.widgets.card_list import CardList
from paytable.tui.wrapping import wrap

_LEGEND = (
    "Par: what the seat could expect at the start. Luck: each roll and draw against the average one. "
    "Choices: its own, against the coach's. Others: everyone else's play, and what the estimates miss."
)
_BAR = 50


class Accounts(Canvas):
    """A progress bar, and then the figures."""

    def __init__(self, cast: Cast) -> None:
        super().__init__()
        self._cast = cast
        self._share = 0.0
        self._sheet: Sheet | None = None
        self.styles.height = len(cast.history.setup.seats) + 6

    def progress(self, share: float) -> None:
        self._share = share
        self.repaint()

    def show(self, accounts: list[Account]) -> None:
        cast = self._cast
        rows: list[list[Part]] = [
            [
                cast.money(each.par, 11),
                *(cast.signed(part, 11) for part in (each.luck, each.choices, each.others)),
                cast.sum(each.result, 11),
            ]
            for each in accounts
        ]
        result = "Result" if cast.history.game.over else "Heading for"
        self._sheet = Sheet("", ("Par", "Luck", "Choices", "Others", result), rows)
        self.repaint()

    def paint(self, width: int, height: int) -> list[Line]:
        if self._sheet is None:
            done = round(_BAR * self._share)
            bar = line(("━" * done, "accent"), ("·" * (_BAR - done), "line"), f" {self._share:4.0%}")
            return [
                [],
                [],
                fit("Weighing every roll and choice. Esc cancels.", width, "center"),
                fit(bar, width, "center"),
            ]
        table = centered(sheet_rows(self._sheet, self._cast, width), width)
        legend = [*wrap((_LEGEND, "muted"), width), [], []][:3]
        return [[], *table, *legend, rule("The costliest decisions", width)]


class Mistakes(CardList[Mistake]):
    view: GameView

    def card(self, mistake: Mistake, width: int) -> tuple[Line, Line]:
        when = (f"{self.view.chapter_title} {self.view.history.chapter_at(mistake.at)}: ", "muted")
        cost = self.view.cast.estimate(-mistake.verdict.cost)
        return spread(line(when, self.what(mistake)), cost, width), line((self.why(mistake), "muted"))

    def what(self, mistake: Mistake) -> Line:
        played, better = (self.view.describe(each.move) for each in (mistake.verdict.played, mistake.verdict.better))
        return say(
            "{} chose to {}; better: {}", self.view.cast.name(mistake.seat), (played, "bold"), (better, "bold gain")
        )

    def why(self, mistake: Mistake) -> str:
        return f"To {self.view.describe(mistake.verdict.telling.move)}: {mistake.verdict.telling.reason}."


class ReviewPage(Page):
    def __init__(self, history: History) -> None:
        super().__init__(f"Review · {history.setup.title or history.setup.kind.title}")
        self._history = history
        self._cast = Cast(history, ascii_only=self.app.ascii_only)
        self._accounts = Accounts(self._cast)
        self._mistakes = Mistakes(self._replay, id="mistakes")
        self._mistakes.view = VIEWS[history.setup.game](history, self._cast)

    def content(self) -> Iterable[Widget]:
        yield from (self._accounts, self._mistakes)

    def commands(self) -> list[Command]:
        return [*[Command("enter", "See it in the replay")] * bool(self._mistakes.count), *super().commands()]

    def on_mount(self) -> None:
        self.start(self._review)  # closing the page cancels it

    async def _review(self) -> None:
        review = Review(self._history)
        for done, piece in enumerate(review.pieces(), 1):
            review.add(await self.app.compute(examine, piece))
            self._accounts.progress(done / review.total)
        self._accounts.show(review.accounts(*await self.app.compute(outlooks, *review.ends())))
        self._mistakes.empty = "None: every choice was as good as the coach's, or very nearly."
        self._mistakes.show(review.costliest())
        self.show_keys()

    def _replay(self, mistake: Mistake) -> None:
        note = line(self._mistakes.what(mistake), ". ", self._mistakes.why(mistake))
        self.open(Replay(self._history, mistake.at, note))
