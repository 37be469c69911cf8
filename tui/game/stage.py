"""Where a big moment is shown."""

from textual import getters

from paytable.session.picture import Stage
from paytable.session.words.text import Line
from paytable.tui.app import PaytableApp
from paytable.tui.drawing.canvas import Canvas
from paytable.tui.drawing.stage import Look, stage_rows

_FEWEST_ROWS = 3


class StageBox(Canvas[Stage]):
    """Stands over the whole game."""

    app = getters.app(PaytableApp)

    def paint(self, width: int, height: int) -> list[Line]:
        look = Look(self.app.ascii_only, self.app.shows_pictures, self.app.is_phone)
        return stage_rows(self.part, look, width, height) if height >= _FEWEST_ROWS else []
