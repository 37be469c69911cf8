"""The page that meets a player who has missed a lot."""

from collections.abc import Iterable
from typing import ClassVar

from textual.app import RenderResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, Vertical
from textual.widget import Widget
from textual.widgets import Button

from paytable.session.narrator import Narrator
from paytable.session.play.catching_up import CatchUp
from paytable.session.words.text import Line, heading, joined, line, quiet, strong
from paytable.tui.drawing.catching_up import lay_out
from paytable.tui.drawing.rows import width_of
from paytable.tui.screens.page import Page
from paytable.tui.widgets.text import Words

_WATCH = "Watch from where you left"


class Digest(Words):
    def __init__(self, missed: CatchUp, score_title: str) -> None:
        super().__init__()
        self._missed = missed
        self._score_title = score_title

    def on_resize(self) -> None:
        if self._laid_out()[1] and not self.app.too_small:
            self._missed.away.mark_read()

    def render(self) -> RenderResult:
        return self.app.styled(joined([row or " " for row in self._laid_out()[0]], "\n"))

    def _laid_out(self) -> tuple[list[Line], bool]:
        return lay_out(self._missed, self._score_title, *self.size)


class CatchingUp(Page):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "close", "Go on"),
        Binding("w", "watch", "Watch"),
        Binding("escape", "close", show=False),
    ]

    def __init__(self, narrator: Narrator, missed: CatchUp) -> None:
        super().__init__()
        self._narrator = narrator
        self._missed = missed
        self._show_title()

    def content(self) -> Iterable[Widget]:
        offers = [self._offer(line(f"▸ [enter] {self._missed.onward}"), "close")]
        if self._missed.turns:
            offers.append(self._offer(line(heading("[w]"), f" {_WATCH}"), "watch"))
        yield Vertical(Digest(self._missed, self._narrator.score_title), HorizontalGroup(*offers))

    def on_resize(self) -> None:
        self._show_title()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "watch" or bool(self._missed.turns)

    def action_watch(self) -> None:
        from paytable.tui.play.watching import Watching

        self.replace_with(Watching(self._narrator.history, self._missed.since))

    def _show_title(self) -> None:
        away, span = strong("While you were away"), quiet(self._missed.span)
        if self.app.is_narrow:
            self.title_bar.show(away, "", span if width_of(away + span) + 4 <= self.app.size.width else "")
        else:
            self.title_bar.show(self._narrator.title(), away, span)

    def _offer(self, label: Line, action: str) -> Button:
        button = Button(self.app.styled(label), action=f"screen.{action}", compact=True, classes=action)
        button.can_focus = False
        return button
