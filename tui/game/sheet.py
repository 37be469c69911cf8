"""The figures that play stops for, such as a month's statement."""

from textual import events

from paytable.session.words.pages import Sheet
from paytable.session.words.text import Line, heading, line, quiet
from paytable.tui.drawing.canvas import Canvas
from paytable.tui.drawing.layout import centered, figures, to_height
from paytable.tui.drawing.rows import rule


class SheetBox(Canvas[Sheet | None]):
    """Stands over the prompt, leaving the board in view."""

    BASE = "page panel"

    def on_click(self, event: events.Click) -> None:
        self.app.simulate_key("space")

    def paint(self, width: int, height: int) -> list[Line]:
        sheet = self.part
        if sheet is None:
            return []
        table = centered(figures([["", *map(quiet, sheet.headings)], *sheet.rows], width - 2), width)
        title = rule(sheet.title, width - 2, line(heading("space"), quiet(" Continue")))
        return [line(" ", title), *to_height(table, height - 1, middle=True)]
