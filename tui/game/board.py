"""What both boards do: show pawns, and say which space is being pointed at."""

from collections.abc import Sequence

from textual import events
from textual.message import Message

from paytable.session.picture import Board
from paytable.session.words.text import Line, joined, line
from paytable.tui.drawing.canvas import Canvas
from paytable.tui.drawing.pawns import large_pawns
from paytable.tui.drawing.rows import fit, width_of

_TOKEN = 4  # cells, with a gap


class BoardView(Canvas[Board]):
    """Each space is clickable, with its number for a tag."""

    class Pointed(Message):
        def __init__(self, space: int | None) -> None:
            super().__init__()
            self.space = space

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.clicked(self.tag_at(event.x, event.y) or "")

    def on_leave(self) -> None:
        self.clicked("")

    def clicked(self, tag: str) -> None:
        space = int(tag) if tag else None
        if space != self.part.selected:
            self.post_message(self.Pointed(space))


def pawns_by_space(board: Board) -> dict[int | None, tuple[Line, ...]]:
    spaces: dict[int | None, tuple[Line, ...]] = {}
    for space, pawn in board.pawns:
        spaces[space] = (*spaces.get(space, ()), pawn)
    return spaces


def huddle(pawns: Sequence[Line], room: int) -> Line:
    """Pawns side by side, as large as there is room for. A gap keeps them apart where there is no color."""
    large = [tuple([(f" {token} ", roles) for token, roles in pawn]) for pawn in pawns]
    return next((row for each in (large, pawns) if width_of(row := joined(each, " ")) <= room), line(*pawns))


def crowd(pawns: Sequence[Line], room: int, most: int) -> list[Line]:
    """Pawns in as few rows as keep them apart, up to `most`."""
    if not pawns:
        return []
    abreast = max((room + 1) // (1 + max(map(width_of, pawns))), 1)
    rows = min(most, -(-len(pawns) // abreast))
    return [huddle(pawns[len(pawns) * row // rows : len(pawns) * (row + 1) // rows], room) for row in range(rows)]


def gathered(pawns: Sequence[Line], width: int, height: int) -> list[Line]:
    """As figures; or, if they are too many for that, as wide tokens in as many rows as it takes."""
    rows = large_pawns(pawns, width, height)
    if not rows:
        abreast = max((width + 1) // _TOKEN, -(-len(pawns) // height))
        rows = [huddle(pawns[first : first + abreast], width) for first in range(0, len(pawns), abreast)]
    return [*[()] * (height - len(rows)), *(fit(row, width, "center") for row in rows)]
