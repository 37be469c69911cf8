"""Every season's result, however many there have been."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widget import Widget

from paytable.session.words.pages import Listing
from paytable.tui.reports.details import ListingBox
from paytable.tui.screens.page import Page


class Seasons(Page):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("s", "close", show=False)]

    def __init__(self, seasons: Listing) -> None:
        super().__init__("Seasons")
        self._seasons = seasons

    def content(self) -> Iterable[Widget]:
        yield Vertical(ListingBox(self._seasons), id="seasons")
