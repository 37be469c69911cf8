"""Every month's statement."""

from collections.abc import Iterable
from functools import partial

from textual.widget import Widget

from paytable.session.narrator import Moment, Narrator
from paytable.tui.old.bridge import view_of
from paytable.tui.old.ink import Line, fit, rule
from paytable.tui.old.layout import beside, centered
from paytable.tui.old.screens.page import Command, Page
from paytable.tui.old.view import GameView, Sheet
from paytable.tui.old.widgets.band import sheet_rows
from paytable.tui.old.widgets.canvas import Canvas

_LEGEND = "Deals: sales less purchases. Fees: expenses, moneygrams, tickets and gifts."
_SHEET_WIDTH = 92
_GUTTER = 6


class _Sheets(Canvas):
    """As many months as fit, latest first, down one column and then the next."""

    def __init__(self, view: GameView) -> None:
        super().__init__(classes="body")
        self._view = view
        self._last = self._month = view.frame.game.chapter

    def turn(self, months: int) -> None:
        self._month = max(1, min(self._last, self._month + months))
        self.repaint()

    def paint(self, width: int, height: int) -> list[Line]:
        across = max(1, (width + _GUTTER) // (_SHEET_WIDTH + _GUTTER))
        down = max(1, (height - 1) // (len(self._view.history.setup.seats) + 3))
        months = range(self._month, 0, -1)[: across * down]
        sheets = [self._rows(sheet, min(width, _SHEET_WIDTH)) for sheet in map(self._view.statement, months) if sheet]
        stacks = ([row for sheet in sheets[top : top + down] for row in sheet] for top in range(0, len(sheets), down))
        return [fit((_LEGEND, "muted"), width, "center"), *centered(beside(*stacks, gap=_GUTTER), width)]

    def _rows(self, sheet: Sheet, width: int) -> list[Line]:
        return [[], rule(sheet.title, width), *sheet_rows(sheet, self._view.cast, width)]

    def on_mouse_scroll_up(self) -> None:
        self.turn(1)

    def on_mouse_scroll_down(self) -> None:
        self.turn(-1)


class Statements(Page):
    def __init__(self, narrator: Narrator, moment: Moment) -> None:
        view = view_of(narrator, moment)
        super().__init__("Monthly statements")
        self._sheets = _Sheets(view)

    def content(self) -> Iterable[Widget]:
        yield self._sheets

    def commands(self) -> list[Command]:
        turns = {"down": -1, "up": 1, "left": -1, "right": 1, "pagedown": -12, "pageup": 12, "home": 999, "end": -999}
        labels = {"down": "Earlier", "up": "Later"}
        turning = [Command(key, labels.get(key, ""), partial(self._sheets.turn, by)) for key, by in turns.items()]
        return [*turning, Command("m", "", self.close), *super().commands()]
