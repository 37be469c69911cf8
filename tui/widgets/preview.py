"""A game at a glance, beside a list or a form. The stylesheet shows it where there is room."""

from paytable.session.picture import Glance
from paytable.session.words.text import Line, quiet
from paytable.tui.drawing.canvas import Canvas
from paytable.tui.drawing.rows import fit, rule
from paytable.tui.drawing.wrapping import wrap
from paytable.tui.games import BOARDS

_SHORTEST_BOARD = 15
_TALLEST_BOARD = 36


class Preview(Canvas[Glance | None]):
    """A board, with a heading and the scores. It draws what `show` was last given, and loads nothing."""

    def __init__(self, glance: Glance | None = None, *, classes: str | None = None) -> None:
        super().__init__(glance, classes=classes)

    def paint(self, width: int, height: int) -> list[Line]:
        if not (glance := self.part):
            return []
        scores = [fit(row, width, "center") for row in wrap(glance.scores, width)]
        room = max(_SHORTEST_BOARD, min(height - len(scores) - 3, _TALLEST_BOARD))
        board = [row for row in BOARDS[glance.game](glance.board).paint(width, room) if row]  # without its margins
        return [rule(glance.heading.title, width, quiet(glance.heading.progress)), (), *board, (), *scores]
