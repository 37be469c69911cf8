"""A game's review: luck against choices for each seat, and the costliest decisions."""

from collections.abc import Iterable

from textual.containers import Vertical
from textual.widget import Widget

from paytable.core.ai.review import Mistake, Review, examine, outlooks
from paytable.core.records.history import History
from paytable.tui.old.cast import Cast
from paytable.tui.old.ink import line, plain
from paytable.tui.old.screens.page import Command, Page
from paytable.tui.old.views import VIEWS
from paytable.tui.old.widgets.accounts import Accounts
from paytable.tui.old.widgets.mistakes import Mistakes
from paytable.tui.old.widgets.preview import Moment, WithPreview, latest
from paytable.tui.play.replay import Replay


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
        self._accounts.show(review.breakdowns(*await self.app.compute(outlooks, *review.ends())))
        self._mistakes.empty = "None: every choice was as good as the coach's, or very nearly."
        self._mistakes.show(review.costliest())
        self.show_keys()

    def _replay(self, mistake: Mistake) -> None:
        note = line(self._mistakes.what(mistake), ". ", self._mistakes.why(mistake))
        self.open(Replay(self._history, mistake.at, ((plain(note), ""),)))
