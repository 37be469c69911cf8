"""The log and a seat's panels at full height, where the keyboard can scroll them."""

from collections.abc import Iterable
from functools import partial

from textual.containers import Grid
from textual.widget import Widget

from paytable.session.narrator import Moment, Narrator
from paytable.tui.old.bridge import view_of
from paytable.tui.old.ink import say
from paytable.tui.old.screens.page import Command, Page


class Details(Page):
    def __init__(self, narrator: Narrator, moment: Moment, seat: int) -> None:
        view = view_of(narrator, moment, seat)
        super().__init__()
        self._view = view
        self._panels = [panel for panel in view.panels() if not panel.FIXED]
        for panel in self._panels:
            panel.can_focus = True

    def content(self) -> Iterable[Widget]:
        yield Grid(*self._panels[:1], *self._panels[:0:-1], id="accounts", classes="body")

    def commands(self) -> list[Command]:
        return [
            Command("down", "Scroll"),
            Command("right", "Next panel", self.focus_next),
            Command("left", "", self.focus_previous),
            Command("tab", "Next seat", partial(self._view_seat, 1)),
            Command("d", "", self.close),
            *super().commands(),
        ]

    def on_mount(self) -> None:
        self._view_seat(0)

    def _view_seat(self, further: int) -> None:
        frame, cast = self._view.frame, self._view.cast
        frame.viewed = (frame.viewed + further) % len(cast.history.setup.seats)
        score = say("{} {}", self._view.score_title, cast.sum(frame.game.scores()[frame.viewed]))
        self.title_bar.show(("Details", "bold accent"), cast.badge(frame.viewed), score)
        for panel in self._panels:
            panel.repaint()
