"""The games, side by side as boxes on a shelf."""

from paytable.core.registry import GAMES
from paytable.tui.old.ink import HIGHLIGHT, Line, fit, line, under
from paytable.tui.old.layout import beside, framed, to_height
from paytable.tui.old.views import VIEWS
from paytable.tui.old.widgets.fields import Spinner
from paytable.tui.old.wrapping import wrap


class GamePicker(Spinner[str]):
    def __init__(self, game: str) -> None:
        super().__init__(list(GAMES), game, advice="← and → pick the game.")

    def paint(self, width: int, height: int) -> list[Line]:
        each = (width + 2) // len(GAMES) - 2
        return beside(*(self._box(game, each, height) for game in GAMES), gap=2)

    def clicked(self, tag: str) -> None:
        self.offer(list(GAMES), tag)
        self.post_message(self.Changed(self))

    def _box(self, game: str, width: int, height: int) -> list[Line]:
        view, chosen = VIEWS[game], game == self.value
        style = HIGHLIGHT if chosen and self.has_focus else "bold accent" if chosen else "muted"
        title = line((f"▸ {GAMES[game].title}" if chosen else GAMES[game].title, style))
        gap: list[Line] = [[]] if height > 5 else []
        rows = [view.emblem, *gap, *wrap((view.tagline, "" if chosen else "muted"), width - 4)]
        rows = to_height([fit(row, width - 4, "center") for row in rows], height - 2, middle=True)
        return [under(f"@{game}", row) for row in framed(rows, width, title, "accent" if chosen else "line")]
