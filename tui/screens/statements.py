"""Every month's statement."""

from collections.abc import Iterable
from functools import partial

from textual.widget import Widget

from paytable.tui.ink import Line, line, rule
from paytable.tui.screens.page import Command, Page
from paytable.tui.view import GameView
from paytable.tui.widgets.band import sheet_rows
from paytable.tui.widgets.canvas import Canvas

_LEGEND = "Deals: sales less purchases. Fees: expenses, moneygrams, tickets and gifts."


class _Sheets(Canvas):
    """As many months as fit, latest first."""

    def __init__(self, view: GameView) -> None:
        super().__init__(classes="body")
        self._view = view
        self._last = self._month = view.frame.game.chapter

    def turn(self, months: int) -> None:
        self._month = max(1, min(self._last, self._month + months))
        self.repaint()

    def paint(self, width: int, height: int) -> list[Line]:
        rows: list[Line] = [line((_LEGEND, "muted"))]
        for month in range(self._month, 0, -1):
            sheet = self._view.statement(month)
            if sheet is None or len(rows) + len(sheet.rows) + 3 > height:
                break
            rows += [[], rule(sheet.title, min(width, 110)), *sheet_rows(sheet, self._view.cast, width)]
        return rows

    def on_mouse_scroll_up(self) -> None:
        self.turn(1)

    def on_mouse_scroll_down(self) -> None:
        self.turn(-1)


class Statements(Page):
    def __init__(self, view: GameView) -> None:
        super().__init__("Monthly statements")
        self._sheets = _Sheets(view)

    def content(self) -> Iterable[Widget]:
        yield self._sheets

    def commands(self) -> list[Command]:
        turns = {"down": -1, "up": 1, "left": -1, "right": 1, "pagedown": -12, "pageup": 12, "home": 999, "end": -999}
        labels = {"down": "Earlier", "up": "Later"}
        turning = [Command(key, labels.get(key, ""), partial(self._sheets.turn, by)) for key, by in turns.items()]
        return [*turning, Command("m", "", self.close), *super().commands()]
