"""The winner's name in large letters, amid confetti."""

from textual import getters

from paytable.session.narrator import Narrator
from paytable.session.words.text import Line
from paytable.tui.app import PaytableApp
from paytable.tui.drawing.banner import amid_confetti, banner, between_cups
from paytable.tui.drawing.canvas import Canvas

_FRAMES = 12
_FRAME_SECONDS = 0.15


class Banner(Canvas[int]):
    """Its part is how far the confetti has fallen. That soon rests, so that an idle screen sends nothing."""

    app = getters.app(PaytableApp)

    def __init__(self, narrator: Narrator) -> None:
        super().__init__(0)
        self._narrator = narrator

    def on_mount(self) -> None:
        if self.app.settings.motion and self.app.settings.pace != "instant":
            self.set_interval(_FRAME_SECONDS, lambda: self.show(self.part + 1), repeat=_FRAMES)

    def paint(self, width: int, height: int) -> list[Line]:
        name, winners = self._narrator.name, self._narrator.history.game.winners()
        rows = banner(name, winners, width, height, ascii_only=self.app.ascii_only)
        if self.app.shows_pictures:
            rows = between_cups(rows, width - 2, height)
        return amid_confetti(rows, width, height, self.part)
