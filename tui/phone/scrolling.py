"""Rows over buttons, with two more buttons to scroll by when the rows are too many."""

from collections.abc import Sequence

from paytable.session.words.text import Line, line
from paytable.tui.drawing.layout import to_height
from paytable.tui.phone.buttons import Button, flowed

WHEEL_ROWS = 2
_TALL = 22  # rows


def scrolling(
    rows: Sequence[Line], buttons: Sequence[Button], top: int, width: int, height: int, *, middle: bool = False
) -> tuple[list[Line], int]:
    """The rows from `top` on, and how far that really is. A tap on an arrow is "scroll:" and the row to go to."""

    def bar(arrows: Sequence[Button], tall: bool) -> list[Line]:
        return [line(" ", row) for each in flowed([*arrows, *buttons], width - 2, tall=tall) for row in each]

    for tall in (True, height >= _TALL):
        if len(rows) + len(under := bar((), tall)) <= height:
            return to_height(rows, height - len(under), middle=middle) + under, 0
    room = height - len(bar(_arrows(0, 0), tall))
    top = max(0, min(top, len(rows) - room))
    return [*rows[top : top + room], *bar(_arrows(top, room - 1), tall)], top


def _arrows(top: int, by: int) -> list[Button]:
    return [Button(f"scroll:{top - by}", "▴"), Button(f"scroll:{top + by}", "▾")]
