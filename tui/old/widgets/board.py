"""What both boards do: explain the space that is pointed at or selected."""

from textual import events
from textual.message import Message

from paytable.tui.old.view import GameView
from paytable.tui.old.widgets.canvas import Canvas

_STRIDES = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Board(Canvas):
    """Each space's spans carry the tag @space:N."""

    class Pointed(Message):
        def __init__(self, space: int | None) -> None:
            super().__init__()
            self.space = space

    def __init__(self, view: GameView, cells: dict[int, tuple[int, int]]) -> None:
        """`cells` gives each space's column and row."""
        super().__init__()
        self.view = view
        self.cells = cells

    def space_of(self, seat: int) -> int | None:
        """Where a seat's pawn stands in the frame's game."""
        raise NotImplementedError

    def pawns(self) -> dict[int | None, list[int]]:
        """The seats drawn on each space."""
        spaces: dict[int | None, list[int]] = {}
        for seat in range(len(self.view.history.setup.seats)):
            spaces.setdefault(self.view.frame.walking.get(seat, self.space_of(seat)), []).append(seat)
        return spaces

    def beside(self, space: int, arrow: str) -> int:
        """The space that an arrow key leads to; the same one at an edge."""
        (x, y), (dx, dy) = self.cells[space], _STRIDES[arrow]
        return next((other for other, cell in self.cells.items() if cell == (x + dx, y + dy)), space)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.clicked(self.tag_at(event.x, event.y) or "")

    def on_leave(self) -> None:
        self.clicked("")

    def clicked(self, tag: str) -> None:
        space = int(tag.removeprefix("space:")) if tag else None
        if space != self.view.frame.selected:
            self.post_message(self.Pointed(space))
