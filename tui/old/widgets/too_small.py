"""The notice that covers a terminal too small to play in."""

from paytable.tui.app import MIN_HEIGHT, MIN_WIDTH
from paytable.tui.old.ink import Line, fit
from paytable.tui.old.layout import to_height
from paytable.tui.old.widgets.canvas import Canvas
from paytable.tui.old.wrapping import wrap


class TooSmall(Canvas):
    def paint(self, width: int, height: int) -> list[Line]:
        need = wrap((f"Paytable needs {MIN_WIDTH}×{MIN_HEIGHT}.", "bold accent"), width)
        have = wrap(f"This terminal is {width}×{height}. Enlarge it to carry on, or press Ctrl+Q to leave.", width)
        return to_height([fit(row, width, "center") for row in need + have], height, middle=True)
