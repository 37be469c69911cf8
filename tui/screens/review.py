"""A game's review: luck against choices for each seat, and the costliest decisions."""

from collections.abc import Callable, Iterable

from textual.containers import Vertical
from textual.widget import Widget

from paytable.core.ai.review import Account, Mistake, Review, examine, outlooks
from paytable.core.history import History
from paytable.tui.art import progress_bar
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
from paytable.tui.widgets.preview import Moment, WithPreview, latest
from paytable.tui.wrapping import paragraph, wrap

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
            bar = line(progress_bar(self._share, _BAR), f" {self._share:4.0%}")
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
    def __init__(self, view: GameView, opened: Callable[[Mistake], object]) -> None:
        super().__init__(opened, id="mistakes")
        self.view = view

    def card_height(self, width: int) -> int:
        return 3

    def card(self, mistake: Mistake, width: int) -> list[Line]:
        view, history = self.view, self.view.history
        when = f"{view.chapter_title} {history.chapter_at(mistake.at)}"
        occasion = ", ".join(filter(None, (when, view.occasion(history.game_at(mistake.at)))))
        top = spread(
            line((f"{occasion}: ", "muted"), self.what(mistake)), view.cast.estimate(-mistake.verdict.cost), width
        )
        return [top, *paragraph((self.why(mistake), "muted"), width, 2)]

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
        self._mistakes = Mistakes(VIEWS[history.setup.game](history, self._cast), self._replay)

    def content(self) -> Iterable[Widget]:
        yield WithPreview(Vertical(self._accounts, self._mistakes), self._previewed, from_width=160)

    def commands(self) -> list[Command]:
        replay = [Command("enter", "See it in the replay")] if self._mistakes.count else []
        return replay + super().commands()

    def _previewed(self) -> Moment:
        mistake = self._mistakes.selected
        return (self._history, mistake.at) if mistake else latest(self._history)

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
