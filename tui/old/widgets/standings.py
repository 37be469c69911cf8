"""Every seat's score, with its latest change."""

from collections.abc import Callable

from paytable.tui.old.ink import Line, Part, fit, line, spread, under, width_of
from paytable.tui.old.view import GameView
from paytable.tui.old.widgets.panel import Panel


class Standings(Panel):
    FIXED = True

    def __init__(self, view: GameView, mark: Callable[[int], Part]) -> None:
        """`mark` says who is playing a seat, where that is not simply a person here."""
        super().__init__(view)
        self._mark = mark

    def heading(self) -> tuple[Part, Part]:
        return self.view.score_title, ""

    def row_count(self) -> int:
        return len(self.view.history.setup.seats)

    def wanted_height(self, roomy: bool) -> int:
        return self.row_count() + (2 if roomy else 1)

    def rows(self, indexes: range, width: int) -> list[Line]:
        scores = [self.view.cast.sum(score, 11) for score in self.view.frame.game.scores()]
        widest = max(width_of([score]) for score in scores)
        return [self._row(index, fit(scores[index], widest, "right"), width) for index in indexes]

    def _row(self, index: int, score: Line, width: int) -> Line:
        frame, cast, game = self.view.frame, self.view.cast, self.view.frame.game
        acting = game.turn if game.awaited is None else game.awaited
        turn = "★" if index in game.winners() else "▸" if index == acting and not game.over else " "
        name = line((turn, "bold accent"), cast.badge(index))
        change = line(cast.signed(frame.changes[index], 8), " ") if frame.changes[index] else []
        figures = change + score
        marked = line(name, " ", self._mark(index))
        left = marked if width_of(marked) + width_of(figures) < width else name
        return under(f"@seat:{index}", spread(left, figures, width))
