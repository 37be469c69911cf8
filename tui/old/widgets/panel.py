"""The panels beside the board, and the column that shares its height among them."""

from collections.abc import Sequence
from typing import ClassVar

from textual.containers import Vertical

from paytable.tui.old.ink import Line, Part, line, rule, under
from paytable.tui.old.view import GameView
from paytable.tui.old.widgets.scroller import Scrolling
from paytable.tui.old.wrapping import wrap

_ROOMY = 22  # rows
_AT_EASE = 7


class Panel(Scrolling):
    """A heading over rows that scroll. Only the rows on show are ever built."""

    FIXED: ClassVar[bool] = False
    """Whether it must have the height that it wants, and no more."""
    EMPTY: ClassVar[str] = ""
    """What it is for, shown while it has no rows."""

    def __init__(self, view: GameView) -> None:
        super().__init__()
        self.view = view
        self._top = 0

    @property
    def urgent(self) -> bool:
        """Whether it should be shown whole, even if the others must scroll for it."""
        return False

    def heading(self) -> tuple[Part, Part]:
        """The title, and the total that stands opposite."""
        raise NotImplementedError

    def row_count(self) -> int:
        raise NotImplementedError

    def rows(self, indexes: range, width: int) -> list[Line]:
        raise NotImplementedError

    def wanted_height(self, roomy: bool) -> int:
        return 1 + self.row_count()

    def scroll_rows(self, rows: int) -> None:
        self._top += rows
        self.repaint()

    def watch_has_focus(self, _has_focus: bool) -> None:
        self.repaint()

    def paint(self, width: int, height: int) -> list[Line]:
        count, room = self.row_count(), height - 1
        top = self._top = max(0, min(self._top, count - room))
        below = max(0, count - room - top)
        title, total = self.heading()
        more = line((f" ▴{top}", "@pageup") if top else "", (f" ▾{below}", "@pagedown") if below else "")
        head = rule(line("▸ " if self.has_focus else "", title, under("text", more)), width, total)
        if not count:
            words = wrap((self.EMPTY, "italic muted"), width)
            return [head, *words] if len(words) < room else [head]
        return [head, *self.rows(range(top, count - below), width)]


class Sidebar(Vertical):
    def __init__(self, panels: Sequence[Panel]) -> None:
        super().__init__(*panels)
        self.panels = panels
        self.steady = True
        """Whether to keep to equal shares. A new layout costs several frames, too much for every change of seat."""
        self._heights: list[int] = []

    def repaint(self) -> None:
        heights = self._share(self.outer_size.height)
        if heights != self._heights:
            self._heights = heights
            for panel, height in zip(self.panels, heights, strict=True):
                panel.styles.height = height
        for panel in self.panels:
            panel.repaint()

    def on_resize(self) -> None:
        self.repaint()

    def _share(self, room: int) -> list[int]:
        roomy = room >= _ROOMY
        wanted = [panel.wanted_height(roomy) for panel in self.panels]
        heights = [want if panel.FIXED else 1 for panel, want in zip(self.panels, wanted, strict=True)]
        flexible = [index for index, panel in enumerate(self.panels) if not panel.FIXED]
        for _ in range(room - sum(heights)):
            needy = [index for index in flexible if heights[index] < wanted[index]]
            urgent = [index for index in needy if self.panels[index].urgent]
            if roomy:  # a few spare rows each, so that a card more or less moves nothing; the last gets the rest
                takers = [index for index in flexible if heights[index] < _AT_EASE or index in needy] or flexible[-1:]
            else:
                takers = flexible if self.steady else needy or flexible
            heights[min(urgent or takers, key=heights.__getitem__)] += 1
        return heights
