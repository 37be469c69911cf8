"""Every month's statement, and the table that ended each season."""

from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar

from textual import getters
from textual.binding import Binding, BindingType
from textual.containers import Grid
from textual.widget import Widget

from paytable.session.narrator import Moment, Narrator
from paytable.session.words.pages import Sheet
from paytable.session.words.text import quiet
from paytable.tui.app import PaytableApp
from paytable.tui.reports.seasons import Seasons
from paytable.tui.reports.tables import SheetTable
from paytable.tui.screens.page import Page
from paytable.tui.widgets.text import Words

_TITLE_AND_HEADINGS = 2  # rows


class Months(Grid, can_focus=True):
    """As many statements as fit, latest first. Only those are worked out, however long the game."""

    app = getters.app(PaytableApp)
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "read_on(1)", show=False),
        Binding("up", "read_on(-1)", show=False),
        Binding("down,left", "turn(-1)", "Earlier"),
        Binding("up,right", "turn(1)", "Later"),
        Binding("pagedown", "turn(-12)", show=False),
        Binding("pageup", "turn(12)", show=False),
        Binding("home", "latest", show=False),
        Binding("end", "earliest", show=False),
    ]

    def __init__(self, sheets: Sequence[Callable[[], Sheet]], seats: int) -> None:
        super().__init__()
        self._sheets, self._seats = sheets, seats
        self._latest = self._top = len(self._sheets)
        self._tables: list[SheetTable] = []

    def on_resize(self) -> None:
        gutter = self.styles.grid_gutter_horizontal
        each = self._seats + _TITLE_AND_HEADINGS + gutter
        wanted = min(self._latest, max(1, (self.size.height + gutter) // each) * self.styles.grid_size_columns)
        wanted = min(wanted, 1) if self.app.is_narrow else wanted  # there it is a seat at a time, and scrolls
        if wanted != len(self._tables):
            self.remove_children(self._tables)
            self._tables = [SheetTable() for _ in range(wanted)]
            self._show()
            self.mount_all(self._tables)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "read_on" or self.app.is_narrow

    def on_mouse_scroll_up(self) -> None:
        if not self.app.is_narrow:
            self.action_turn(1)

    def on_mouse_scroll_down(self) -> None:
        if not self.app.is_narrow:
            self.action_turn(-1)

    def action_read_on(self, way: int) -> None:
        """To the end of a statement that is longer than the page, and then to the next."""
        if self.scroll_y == (self.max_scroll_y if way > 0 else 0):
            self.action_turn(-way)
        else:
            self.scroll_relative(y=way * self.size.height // 2, animate=False)

    def action_latest(self) -> None:
        self.action_turn(self._latest)

    def action_earliest(self) -> None:
        self.action_turn(-self._latest)

    def action_turn(self, sheets: int) -> None:
        top = max(1, min(self._latest, self._top + sheets))
        if top != self._top:
            self._top, self.scroll_y = top, 0
            self._show()

    def _show(self) -> None:
        for back, table in enumerate(self._tables):
            table.display = back < self._top
            if back < self._top:
                table.show_sheet(self._sheets[self._top - back - 1]())


class Statements(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("s", "seasons", "Seasons"),
        Binding("e", "export", "Export CSV"),
        Binding("m", "close", show=False),
    ]

    def __init__(self, narrator: Narrator, moment: Moment) -> None:
        super().__init__("Monthly statements")
        self._history = narrator.history
        self._legend = narrator.statement_legend
        # Play stops for a statement in the middle of the month's last move, so a move that has begun counts whole.
        moves = moment.moves + bool(moment.events)
        sheets = narrator.statements(moves)
        if self._history.chapter_at(moves) > self._history.chapter_at(moment.moves):
            sheets.pop()  # the next month's, which is not on the board yet
        self._months = Months(sheets, len(self._history.setup.seats))
        self._seasons = narrator.seasons(moves)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return self._seasons is not None if action == "seasons" else super().check_action(action, parameters)

    def action_seasons(self) -> None:
        if self._seasons:
            self.open(Seasons(self._seasons))

    def action_export(self) -> None:
        self.open(self.app.spreadsheet_screen(self._history))

    def content(self) -> Iterable[Widget]:
        yield from (Words(quiet(self._legend), id="statement-legend"), self._months)
