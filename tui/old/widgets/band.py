"""A table of figures for every seat, such as a month's statement."""

from paytable.tui.old.cast import Cast
from paytable.tui.old.ink import Line, Part, fit, line, rule, under
from paytable.tui.old.layout import centered, columns, to_height
from paytable.tui.old.view import Sheet
from paytable.tui.old.widgets.canvas import Canvas


def sheet_rows(sheet: Sheet, cast: Cast, width: int, corner: Part = "") -> list[Line]:
    rows: list[list[Part]] = [[corner, *((heading, "muted") for heading in sheet.headings)]]
    rows += [[cast.badge(seat), *figures] for seat, figures in enumerate(sheet.rows)]
    return columns(rows, "*" + "r" * len(sheet.headings), width)


class Band(Canvas):
    """Stands over the prompt for a moment, leaving the board in view."""

    BASE = "on:panel"

    def __init__(self, cast: Cast) -> None:
        super().__init__()
        self._cast = cast
        self._sheet: Sheet | None = None

    def show(self, sheet: Sheet | None) -> None:
        self._sheet = sheet
        self.display = sheet is not None
        self.repaint()

    def paint(self, width: int, height: int) -> list[Line]:
        if self._sheet is None:
            return []
        title = self._sheet.title
        if len(self._sheet.rows) + 2 > height:
            rows = centered(sheet_rows(self._sheet, self._cast, width - 2, (title.split(":")[0], "bold accent")), width)
        else:
            table = centered(sheet_rows(self._sheet, self._cast, width - 2), width)
            rows = [line(" ", rule(title, width - 2)), *to_height(table, height - 1, middle=True)]
        return [under("@key:space", fit(row, width)) for row in to_height(rows, height)]
