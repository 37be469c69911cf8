"""The column beside the board: the standings, and under them the game's own panels."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import Any

from textual import events
from textual.message import Message

from paytable.session.picture import Sidebar, Standing
from paytable.session.words.levels import forms_of
from paytable.session.words.text import Line, heading, line, marked, quiet, quote
from paytable.tui.drawing.canvas import Canvas
from paytable.tui.drawing.cells import Frame
from paytable.tui.drawing.layout import to_height
from paytable.tui.drawing.rows import clickable, fit, rule, spread, width_of
from paytable.tui.drawing.seats import tightest, with_note
from paytable.tui.drawing.wrapping import wrap
from paytable.tui.game.panel import Panel

Panels = Callable[[Any, int, int], tuple[list[Line], list[Panel]]]
"""From a game's part of the sidebar, and the width and height that are left: fixed rows, and then panels."""

_BRIEF = 6  # cells for a change such as +3.5K, and its gap
_ROOMY = 22  # rows
_AT_EASE = 7  # rows that each panel gets where there is room, so that a card more or less moves nothing


class SidebarView(Canvas[Sidebar]):
    """All of it is one widget, because panels change height often and a new layout costs Textual several frames."""

    class SeatPicked(Message):
        def __init__(self, seat: int) -> None:
            super().__init__()
            self.seat = seat

    def __init__(self, part: Sidebar, panels: Panels) -> None:
        super().__init__(part)
        self._panels = panels
        self._scrolled: tuple[int, int] = (0, 0)  # which panel, and by how many rows

    def show(self, part: Sidebar, frame: Frame | None = None) -> None:
        if part.viewed != self.part.viewed:
            self._scrolled = (0, 0)
        super().show(part, frame)

    def paint(self, width: int, height: int) -> Sequence[Line]:
        rows, self._scrolled = _paint(self.part, self._panels, self._scrolled, width, height)
        return rows

    def clicked(self, tag: str) -> None:
        what, _, number = tag.partition(":")
        if what == "seat":
            self.post_message(self.SeatPicked(int(number) if number else self.part.viewed + 1))
        elif what != "panel":
            self._scroll_panel(int(number), 3 if what == "down" else -3)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._scroll_at(event.y, -1)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._scroll_at(event.y, 1)

    def _scroll_at(self, y: int, rows: int) -> None:
        if (tag := self.tag_at(0, y) or "").startswith("panel:"):
            self._scroll_panel(int(tag.removeprefix("panel:")), rows)

    def _scroll_panel(self, panel: int, rows: int) -> None:
        self._scrolled = panel, rows + (self._scrolled[1] if panel == self._scrolled[0] else 0)
        self.repaint()


@lru_cache(maxsize=64)
def _paint(
    sidebar: Sidebar, panels_of: Panels, scrolled: tuple[int, int], width: int, height: int
) -> tuple[list[Line], tuple[int, int]]:
    """The rows, and how far the scrolled panel really goes."""
    roomy = height >= _ROOMY
    rows = standing_rows(sidebar, width) + [()] * roomy
    below, scrolled = _panels(sidebar.panels, panels_of, scrolled, width, height - len(rows), roomy)
    return rows + below, scrolled


def standing_rows(sidebar: Sidebar, width: int) -> list[Line]:
    """A heading, and a row for each seat."""
    score_width = max(width_of(each.score) for each in sidebar.standings)
    deals_width = max(width_of(each.deals) for each in sidebar.standings)
    widths = score_width, deals_width, _widest_ai(tuple([(each.seat, each.note) for each in sidebar.standings]))
    seats = [_standing(seat, each, widths, width) for seat, each in enumerate(sidebar.standings)]
    return [rule(sidebar.title, width, quiet("deals") if deals_width else ""), *seats]


@lru_cache(maxsize=16)
def _widest_ai(seats: tuple[tuple[Line, Line], ...]) -> int:
    return max((width_of(name) for name, note in seats if forms_of(note)), default=0)


@lru_cache(maxsize=128)
def _panels(
    part: Hashable, panels_of: Panels, scrolled: tuple[int, int], width: int, height: int, roomy: bool
) -> tuple[list[Line], tuple[int, int]]:
    fixed, panels = panels_of(part, width, height)
    rows = fixed + [()] * (roomy and bool(fixed))
    for number, (panel, tall) in enumerate(zip(panels, _share(panels, height - len(rows), roomy), strict=True)):
        top = 0
        if number == scrolled[0]:
            top = max(0, min(scrolled[1], panel.count - tall + 1))
            scrolled = number, top
        rows += [clickable(f"panel:{number}", row) for row in to_height(_panel(number, panel, top, width, tall), tall)]
    return rows, scrolled


@lru_cache(maxsize=256)
def _standing(seat: int, standing: Standing, widths: tuple[int, int, int], width: int) -> Line:
    score_width, deals_width, widest_ai = widths
    name = line(heading("★" if standing.won else "▸" if standing.acting else " "), standing.seat)
    totals = line(
        fit(standing.score, score_width, "right"), fit(standing.deals, deals_width and deals_width + 1, "right")
    )
    room = width - width_of(totals) - 1
    if forms_of(standing.note):  # it keeps room for a change, so that the level does not waver from turn to turn
        kept = max(min(score_width + 1, _BRIEF), width_of(standing.brief_change) + 1)
        # A short name gives its level no more room than the longest has, or two of one level would look different.
        shared = max(room - kept - widest_ai + width_of(standing.seat), width_of(name + tightest(standing.note)) + 1)
        name = with_note(name, standing.note, min(room - kept, shared))
    change = standing.change if width_of(name + standing.change) < room else standing.brief_change
    figures = line(change, " " if change else "", totals)
    if not forms_of(standing.note):
        name = with_note(name, standing.note, width - width_of(figures) - 1)
    return clickable(f"seat:{seat}", spread(name, figures, width))


def _panel(number: int, panel: Panel, top: int, width: int, height: int) -> list[Line]:
    below = max(0, panel.count - top - (height - 1))
    while panel.count - below in panel.run_on:
        below += 1
    more = line(
        clickable(f"up:{number}", f" ▴{top}" * bool(top)), clickable(f"down:{number}", f" ▾{below}" * bool(below))
    )
    head = rule(line(panel.title, marked("plain", more)), width, panel.total)
    if panel.count:
        return [head, *[panel.row(index, width) for index in range(top, panel.count - below)]]
    words = wrap(quote(quiet(panel.purpose)), width)
    return [head, *words] if len(words) < height - 1 else [head]


def _share(panels: Sequence[Panel], room: int, roomy: bool) -> list[int]:
    """Each panel's height, with its heading."""
    wanted = [1 + (panel.count if panel.wanted is None or roomy else panel.wanted) for panel in panels]
    heights, everyone = [1] * len(panels), range(len(panels))
    lacking = sum(want - 1 for want, panel in zip(wanted, panels, strict=True) if panel.urgent) - (room - len(panels))
    for index in sorted((index for index in everyone if not panels[index].urgent), key=lambda index: wanted[index]):
        if lacking > 0:
            heights[index], wanted[index], lacking = 0, 0, lacking - 1
    for _ in range(room - sum(heights)):
        needy = [index for index in everyone if heights[index] < wanted[index]]
        urgent = [index for index in needy if panels[index].urgent]
        at_ease = [index for index in everyone if heights[index] < _AT_EASE or index in needy] or [len(panels) - 1]
        heights[min(urgent or (at_ease if roomy else needy or everyone), key=heights.__getitem__)] += 1
    return heights
