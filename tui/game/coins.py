"""Coins that travel across the screen, over whatever is drawn there."""

from collections.abc import Sequence
from typing import Any

from paytable.session.picture import Flight
from paytable.tui.drawing.canvas import Canvas
from paytable.tui.drawing.cells import Frame

_TRAIL = (0, 0.1, 0.2)  # how far behind the first coin each is, as a share of the way


def fly(flight: Flight | None, canvases: Sequence[Canvas[Any]], frame: Frame | None) -> None:
    """With no flight, or one whose ends are not both on show, there are no coins."""
    ends = [_find(role, canvases) for role in (flight.source, flight.target)] if flight else []
    cells = []
    if flight and ends[0] and ends[1]:
        cells = [_along(ends[0], ends[1], flight.share - behind) for behind in _TRAIL if flight.share > behind]
    for canvas in canvases:
        canvas.scatter(cells, frame)


def _find(role: str, canvases: Sequence[Canvas[Any]]) -> tuple[int, int] | None:
    return next(filter(None, (canvas.locate(role) for canvas in canvases)), None)


def _along(start: tuple[int, int], end: tuple[int, int], share: float) -> tuple[int, int]:
    """They are tossed, so their way is an arc."""
    across, down = end[0] - start[0], end[1] - start[1]
    lift = min(2, abs(across) / 10) * 4 * share * (1 - share)
    return round(start[0] + across * share), round(start[1] + down * share - lift)
