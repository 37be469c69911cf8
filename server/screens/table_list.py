"""The lobby's tables, each marked with what it is to this player."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType

from paytable.saves.table_summary import TableSummary
from paytable.server.player import Player
from paytable.server.tables import wording
from paytable.server.tables.wording import Listed
from paytable.session.chat import unread_badge
from paytable.session.words.text import Line, line
from paytable.tui.drawing.rows import fit, spread, width_of
from paytable.tui.widgets.card_list import CardList

_TAG_WIDTH = 12
_BATCH = 50
_NARROW = 72  # cells, as beside a board, where what a table waits for gets a row of its own


class TableList(CardList[Listed]):
    """Every connection has one, so it takes in a long list only as far as the player goes down it."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "select", "Open")]
    empty = wording.NO_TABLES

    def __init__(self, player: Player, opened: Callable[[TableSummary], object]) -> None:
        super().__init__(lambda entry: opened(entry.table), classes="body")
        self._player = player
        self._tables: Sequence[TableSummary] = ()
        self._most = _BATCH

    @property
    def table(self) -> TableSummary | None:
        return self.selected.table if self.selected else None

    def show_tables(self, tables: Sequence[TableSummary], *, afresh: bool = False) -> None:
        """The highlight follows its table, unless it is at the top, where the most pressing table comes."""
        self._tables = tables
        if afresh or self._listed() != self.entries:
            followed = self.table.id if self.table and self.highlighted else None
            index = next((n for n, table in enumerate(tables) if table.id == followed), self.highlighted or 0)
            self._most = max(self._most, index + 1)
            self.show(self._listed(), index)

    def height_of_cards(self) -> int | None:
        return None if self.app.is_narrow else 3 if 0 < self.size.width < _NARROW else 2

    def on_card_list_moved(self) -> None:
        if self.highlighted == self._most - 1:
            self._take_in_more()

    def on_mouse_scroll_down(self) -> None:
        if self.is_vertical_scroll_end and len(self._tables) > self._most:
            top = self.scroll_y
            self._take_in_more()
            self.scroll_to(y=top, animate=False)  # or the list would go back to its highlight

    def _take_in_more(self) -> None:
        self._most += _BATCH
        self.show_tables(self._tables)

    def card(self, entry: Listed, width: int) -> list[Line]:
        table, me, lobby = entry.table, self._player.id, self._player.lobby
        tag, need = wording.table_tag(table, me), wording.table_need(table, me, lobby.clock, lobby.presence)
        name, players = line(fit(tag, _TAG_WIDTH), wording.table_name(table)), wording.table_players(table)
        progress, unread, indent = wording.table_progress(table), unread_badge(entry.unread), " " * _TAG_WIDTH
        if self.app.is_narrow:
            about = line(wording.table_name(table), " ", unread)
            return [spread(tag, progress, width), about, players, line(need)]
        if self.height_of_cards() == 2:
            players = wording.table_players(table, width - _TAG_WIDTH - width_of(line(need)) - 1)
            return [spread(name, line(unread, progress), width), spread(line(indent, players), need, width)]
        if not unread and width_of(name) + width_of(progress) < width:
            top = [spread(name, progress, width), line(indent, players)]
        else:
            top = [spread(name, unread, width), line(indent, progress, " · ", players)]
        return [*top, line(indent[: max(0, width - width_of(need))], need)]

    def _listed(self) -> list[Listed]:
        player = self._player
        return [Listed.of(table, player.unread(table.id), player.lobby.clock) for table in self._tables[: self._most]]
