"""A game at a glance, beside a list or a form, on a terminal that is wide enough for both."""

from collections.abc import Callable

from textual.containers import Horizontal
from textual.widget import Widget

from paytable.core.records.history import History
from paytable.tui.old.cast import Cast
from paytable.tui.old.ink import Line, fit, rule
from paytable.tui.old.layout import to_height
from paytable.tui.old.view import progress_of
from paytable.tui.old.views import VIEWS
from paytable.tui.old.widgets.canvas import Canvas
from paytable.tui.old.wrapping import wrap

Moment = tuple[History, int]
"""A game, after so many of its moves."""

_SHORTEST_BOARD = 15
_TALLEST_BOARD = 36


def latest(history: History) -> Moment:
    return history, len(history.steps)


class Preview(Canvas):
    def __init__(self, moment: Callable[[], Moment | None]) -> None:
        """`moment` is asked only while there is room to show it."""
        super().__init__()
        self._moment = moment

    def paint(self, width: int, height: int) -> list[Line]:
        if not (moment := self._moment()):
            return []
        history, at = moment
        cast = Cast(history, ascii_only=self.app.ascii_only)
        view = VIEWS[history.setup.game](history, cast)
        game = view.frame.game = history.game_at(at)
        scores = [fit(row, width, "center") for row in wrap(cast.scoreline(game.scores()), width)]
        board = view.board().paint(width, max(_SHORTEST_BOARD, min(height - len(scores) - 3, _TALLEST_BOARD)))
        board = [row for row in board if row]  # without the margins that center it
        heading = rule(view.title(), width, (progress_of(game), "muted"))
        return to_height([heading, [], *board, [], *scores], height)


class WithPreview(Horizontal):
    def __init__(self, main: Widget, moment: Callable[[], Moment | None], *, from_width: int) -> None:
        self.preview = Preview(moment)
        self._from_width = from_width
        super().__init__(main, self.preview)

    def on_resize(self) -> None:
        self.preview.display = self.screen.size.width >= self._from_width

    def on_card_list_moved(self) -> None:
        self.preview.repaint()
