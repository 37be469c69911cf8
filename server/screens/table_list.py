"""The lobby's tables, each marked with what it is to this player."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType

from paytable.saves.table_summary import TableSummary
from paytable.server.tables import wording
from paytable.session.words.text import Line, line
from paytable.tui.drawing.rows import fit, spread
from paytable.tui.widgets.card_list import CardList

_TAG_WIDTH = 12
_BATCH = 50


class TableList(CardList[TableSummary]):
    """Every connection has one, so it takes in a long list only as far as the player goes down it."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "select", "Open")]
    empty = wording.NO_TABLES

    def __init__(self, account: int, opened: Callable[[TableSummary], object]) -> None:
        super().__init__(opened, classes="body")
        self._account = account
        self._tables: Sequence[TableSummary] = ()
        self._most = _BATCH

    def show_tables(self, tables: Sequence[TableSummary]) -> None:
        """The highlight follows its table, unless it is at the top, where the most pressing table comes."""
        self._tables = tables
        if tables[: self._most] != self.entries:
            followed = self.selected.id if self.selected and self.highlighted else None
            index = next((n for n, table in enumerate(tables) if table.id == followed), self.highlighted or 0)
            self._most = max(self._most, index + 1)
            self.show(tables[: self._most], index)

    def on_card_list_moved(self) -> None:
        if self.highlighted == self._most - 1:
            self._most += _BATCH
            self.show_tables(self._tables)

    def card(self, entry: TableSummary, width: int) -> tuple[Line, Line]:
        tag = fit(wording.TAGS[wording.group_of(entry, self._account)], _TAG_WIDTH)
        return (
            spread(line(tag, wording.table_name(entry)), wording.table_progress(entry), width),
            spread(line(" " * _TAG_WIDTH, wording.table_players(entry)), wording.table_need(entry), width),
        )
