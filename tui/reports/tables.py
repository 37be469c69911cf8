"""Tables of figures that fit their width."""

from collections.abc import Sequence

from rich.text import Text
from textual import getters
from textual.geometry import Size
from textual.widgets import DataTable

from paytable.session.words.pages import Sheet
from paytable.session.words.text import Line, joined, line
from paytable.tui.app import PaytableApp
from paytable.tui.drawing.rows import at_most, fit, width_of
from paytable.tui.drawing.wrapping import wrap
from paytable.tui.reports.stacking import captioned, labelled_blocks

_GAP = 2
_NARROWEST_TEXT = 14


class Table(DataTable[Text], can_focus=False, inherit_bindings=False):
    """One column is text, which takes the room that the others leave and wraps in it. Those after it align right.

    On a screen too narrow for the columns, each row becomes a few lines.
    """

    app = getters.app(PaytableApp)

    def __init__(self, *, text_column: int = 0, id: str | None = None) -> None:  # noqa: A002
        super().__init__(show_cursor=False, cursor_type="none", cell_padding=0, show_header=False, id=id)
        self._text_column = text_column
        self._headings: Sequence[str] = ()
        self._figures: Sequence[Sequence[Line]] = ()
        self._filled_width = 0

    def show(self, rows: Sequence[Sequence[Line]], headings: Sequence[str] = ()) -> None:
        """The first column has no heading."""
        self._figures, self._headings = rows, headings
        self._fill()
        self.refresh(layout=True)

    def on_resize(self) -> None:
        if self._room != self._filled_width:
            self._fill()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """Known before the rows are added, so that the page is laid out once."""
        if stacked := self._stacked(width):
            return len(stacked)
        room = self._widths(width)[self._text_column] if self._figures else 0
        return bool(self._headings) + sum(len(self._fitted(row[self._text_column], room)) for row in self._figures)

    @property
    def _room(self) -> int:
        return self.size.width - self.styles.scrollbar_size_vertical * (self.styles.scrollbar_gutter == "stable")

    def _fill(self) -> None:
        self._filled_width = self._room
        self.clear(columns=True)
        stacked = self._stacked(self._room)
        self.show_header = bool(self._headings) and not stacked
        if self._room <= 0 or not self._figures:
            return
        if stacked:
            self.add_column("", width=self._room)
            self.add_rows([self.app.styled(row)] for row in stacked)
            return
        widths, styled, text = self._widths(self._room), self.app.styled, self._text_column
        for column, width in enumerate(widths):
            label = self._headings[column - 1] if column and self._headings else ""
            self.add_column(styled(fit(label, width, "right")), width=width)
        for row in self._figures:
            lines = self._fitted(row[text], widths[text])
            cells = [self._aligned(cell, column, widths[column]) for column, cell in enumerate(row)]
            cells[text] = joined(lines, "\n")
            self.add_row(*map(styled, cells), height=len(lines))

    def _stacked(self, room: int) -> list[Line]:
        """Nothing if the columns fit."""
        if not (self.app.is_narrow and self._figures and room > 0):
            return []
        text = self._text_column
        if self._widths(room)[text] >= min(_NARROWEST_TEXT, max(width_of(row[text]) for row in self._figures)):
            return []
        if self._headings:
            return labelled_blocks(self._figures, self._headings, room)
        return captioned(self._figures, text, room) if text else []

    def _widths(self, room: int) -> list[int]:
        headings = [[(), *map(line, self._headings)]] if self._headings else []
        needed = [max(map(width_of, column)) for column in zip(*headings, *self._figures, strict=True)]
        gap = self._gap((room - sum(needed)) // (len(needed) - 1))
        widths = [width + gap for width in needed]
        widths[self._text_column] = max(1, widths[self._text_column] + room - sum(widths))
        return widths

    def _aligned(self, cell: Line, column: int, width: int) -> Line:
        if column > self._text_column:
            return fit(cell, width, "right")
        return fit(cell, width - _GAP, "right") if column else cell

    def _gap(self, spare: int) -> int:
        """Between columns, given how many cells there are to spare for each."""
        return _GAP

    def _fitted(self, text: Line, width: int) -> Sequence[Line]:
        return wrap(text, width, _GAP)


class SheetTable(Table):
    """A row for each seat, with the figures spread evenly. A name that does not fit is cut short."""

    def show_sheet(self, sheet: Sheet) -> None:
        self.border_title = self.app.styled(f" {sheet.title} ")
        self.show(sheet.rows, sheet.headings)

    def _gap(self, spare: int) -> int:
        return max(1, spare)

    def _fitted(self, text: Line, width: int) -> Sequence[Line]:
        return [at_most(text, width)]
