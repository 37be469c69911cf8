"""A game's review: luck against choices for each seat, and the costliest decisions."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import Center, Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import ProgressBar

from paytable.core.records.history import History
from paytable.session.games import narrator_for
from paytable.session.picture import glance
from paytable.session.reports.review import LEGEND, NO_MISTAKES, Decision, review
from paytable.session.words.pages import Sheet
from paytable.session.words.text import Part, line, quiet
from paytable.tui.drawing.rows import spread
from paytable.tui.drawing.wrapping import paragraph
from paytable.tui.play.practice import Practice
from paytable.tui.play.replay import Replay
from paytable.tui.reports.tables import SheetTable
from paytable.tui.screens.page import Page
from paytable.tui.widgets.card_list import CardList
from paytable.tui.widgets.preview import Preview
from paytable.tui.widgets.text import Words


class Mistakes(CardList[Decision]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "select", "See it in the replay")]
    card_height = 3
    empty = NO_MISTAKES

    def card(self, entry: Decision, width: int) -> Sequence[Part]:
        if self.app.is_narrow:  # the list wraps these
            return [spread(quiet(entry.when), entry.cost, width), entry.what, quiet(entry.why)]
        top = spread(line(quiet(f"{entry.when}: "), entry.what), entry.cost, width)
        return [top, *paragraph(quiet(entry.why), width, self.card_height - 1)]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self.entries)


class ReviewPage(Page):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("d", "decisions", "Decisions"),
        Binding("d", "figures", "Figures"),
        Binding("p", "practice", "Practice"),
        Binding("down", "read(1)", show=False),
        Binding("up", "read(-1)", show=False),
        Binding("right", "season(1)", "By season", priority=True),
        Binding("left", "season(-1)", show=False, priority=True),
    ]

    def __init__(self, history: History) -> None:
        super().__init__(f"Review · {history.setup.title or history.setup.kind.title}")
        self._narrator = narrator_for(history, ascii_only=self.app.ascii_only)
        self._bar = ProgressBar(total=1, show_eta=False)
        self._figures = SheetTable()
        self._sheets: list[Sheet] = []
        self._shown = 0
        self._mistakes = Mistakes(self._replay, id="decisions")
        self._preview = Preview(glance(self._narrator))

    def content(self) -> Iterable[Widget]:
        self._mistakes.border_title = " The costliest decisions "
        yield Horizontal(
            Vertical(Words("Weighing every roll and choice. Esc cancels."), Center(self._bar), id="weighing"),
            Vertical(Center(self._figures), Words(quiet(LEGEND)), self._mistakes, id="findings"),
            self._preview,
            classes="split",
        )

    def on_mount(self) -> None:
        self.start(self._review)  # closing the page cancels it

    def on_resize(self) -> None:
        if self._sheets and not self.app.is_phone:
            self.action_decisions()

    def on_card_list_moved(self) -> None:
        if decision := self._mistakes.selected:
            self._preview.show(glance(self._narrator, decision.at))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("decisions", "figures"):
            return self.app.is_phone and bool(self._sheets) and self.has_class("-decisions") == (action == "figures")
        if action == "practice":
            return bool(self._sheets) and self._narrator.history.game.over
        return len(self._sheets) > 1 if action == "season" else super().check_action(action, parameters)

    def action_decisions(self) -> None:
        """A phone has room for the figures or the decisions, but not for both."""
        self.add_class("-decisions")
        self.set_focus(self._mistakes)
        self.refresh_bindings()

    def action_figures(self) -> None:
        self.remove_class("-decisions")
        self.set_focus(None)
        self.refresh_bindings()

    def action_practice(self) -> None:
        self.open(Practice(self._narrator.history))

    def action_read(self, rows: int) -> None:
        self.query_one("#findings").scroll_relative(y=rows, animate=False)

    def action_season(self, further: int) -> None:
        self._shown = (self._shown + further) % len(self._sheets)
        self._figures.show_sheet(self._sheets[self._shown])

    async def _review(self) -> None:
        self._sheets, decisions = await review(self._narrator, self.app.compute, self._show_progress)
        self.action_season(0)
        self._figures.set_class(len(self._sheets) > 1, "-titled")
        self._mistakes.show(decisions)
        self.add_class("-reviewed")
        if self.app.is_phone:
            self.action_figures()
        else:
            self.action_decisions()

    def _show_progress(self, share: float) -> None:
        self._bar.progress = share

    def _replay(self, decision: Decision) -> None:
        self.open(Replay(self._narrator.history, decision.at, decision.note))
