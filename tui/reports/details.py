"""All that a seat holds and owes, at full height, where the keyboard can scroll it."""

from collections.abc import Iterable
from typing import ClassVar

from textual import getters
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from paytable.session.narrator import Moment, Narrator
from paytable.session.words.pages import Listing
from paytable.session.words.text import heading, line, marked, quiet
from paytable.tui.app import PaytableApp
from paytable.tui.drawing.rows import width_of
from paytable.tui.reports.tables import Table
from paytable.tui.screens.page import Page
from paytable.tui.widgets.text import Words

_AROUND_TITLE = 10  # cells of border, spaces and ▸


class ListingBox(Vertical, can_focus=True):
    """A listing's rows under its title and total; or, while it has none, what it is for."""

    app = getters.app(PaytableApp)
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "move('scroll_down')", "Scroll"),
        Binding("up", "move('scroll_up')", show=False),
        Binding("pagedown", "move('scroll_page_down')", show=False),
        Binding("pageup", "move('scroll_page_up')", show=False),
        Binding("home", "move('scroll_home')", show=False),
        Binding("end", "move('scroll_end')", show=False),
    ]

    def __init__(self, listing: Listing) -> None:
        self._total, self._table, self._purpose = Words(), Table(), Words()
        super().__init__(self._total, self._table, self._purpose)
        self.show(listing)

    def show(self, listing: Listing) -> None:
        self.listing = listing
        self._table.show(listing.rows, listing.headings)
        self._purpose.show(quiet(listing.purpose))
        self._table.display, self._purpose.display = bool(listing.rows), not listing.rows
        self._show_title(self.has_focus)

    def on_resize(self) -> None:
        self._show_title(self.has_focus)

    def on_focus(self) -> None:
        self._show_title(focused=True)

    def on_blur(self) -> None:
        self._show_title(focused=False)

    def action_move(self, how: str) -> None:
        """On a narrow screen the panels are one under another, and scroll together."""
        whole = self.screen.query("#listings") if self.app.is_narrow else ()
        getattr(next(iter(whole), self._table), how)(animate=False)

    def _show_title(self, focused: bool) -> None:
        """A total that would be cut short in the border goes under it."""
        title, total = self.listing.title, marked("plain", self.listing.total)
        self._total.display = 0 < self.size.width < width_of(title) + width_of(total) + _AROUND_TITLE
        self._total.show(total)
        beside = () if self._total.display else line("  ", total)
        self.border_title = self.app.styled(line(" ", heading(f"▸ {title}" if focused else title), beside, " "))


class Details(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "app.focus_next", "Next panel"),
        Binding("left", "app.focus_previous", show=False),
        Binding("tab", "view_seat(1)", "Next seat"),
        Binding("shift+tab", "view_seat(-1)", show=False),
        Binding("d", "close", show=False),
    ]

    def __init__(self, narrator: Narrator, moment: Moment, seat: int) -> None:
        super().__init__()
        self._narrator = narrator
        self._moment = moment
        self._seat = seat
        self._boxes = [ListingBox(listing) for listing in narrator.details(moment, seat)]
        self._show_seat()

    def content(self) -> Iterable[Widget]:
        holdings = Vertical(*(box for box in self._boxes if not box.listing.wide), id="holdings")
        ledgers = Vertical(*(box for box in self._boxes if box.listing.wide), id="ledgers")
        yield Horizontal(holdings, ledgers, id="listings")

    def action_view_seat(self, further: int) -> None:
        self._seat = (self._seat + further) % len(self._narrator.history.setup.seats)
        for box, listing in zip(self._boxes, self._narrator.details(self._moment, self._seat), strict=True):
            box.show(listing)
        self._show_seat()

    def _show_seat(self) -> None:
        narrator, seat = self._narrator, self._seat
        score = line(f"{narrator.score_title} ", narrator.money.total(self._moment.game.scores()[seat]))
        self.title_bar.show(heading("Details"), narrator.name.with_pawn(seat), score)
