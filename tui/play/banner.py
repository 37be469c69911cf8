"""GAME OVER in big letters, amid confetti."""

from random import Random

from textual.geometry import Size

from paytable.session.words.text import Line, joined, line, marked, notice
from paytable.tui.drawing.big_letters import big_text
from paytable.tui.widgets.text import Words

_WORDS = "GAME OVER"
_ROOM_FOR_DOUBLE = (126, 30)
_LEAST_HEIGHT = 24
_ROWS_FOR_RESULTS = 20
_FRAMES = 12
_FRAME_SECONDS = 0.15
_DENSITY = 0.16
_COLORS = 6


class Banner(Words):
    """With motion on, the confetti falls for a moment. Then it rests, so that an idle screen sends nothing."""

    def on_mount(self) -> None:
        self._fallen = 0
        self._draw()
        if self.app.settings.motion and self.app.settings.pace != "instant":
            self.set_interval(_FRAME_SECONDS, self._fall, repeat=_FRAMES)

    def on_resize(self) -> None:
        self._draw()

    def _fall(self) -> None:
        self._fallen += 1
        self._draw()

    def _draw(self) -> None:
        size = self.app.size
        letters = _letters(size, self.app.ascii_only)
        side = (size.width - len(letters[0])) // 2
        rows = (
            line(_confetti(2 * y, side), notice(row), _confetti(2 * y + 1, side))
            for y, row in enumerate(letters, 2 * _FRAMES - self._fallen)
        )
        self.show(joined(rows, "\n"))


def _letters(size: Size, ascii_only: bool) -> list[str]:
    """On a phone, the words stand one over the other; and with no room for that, there is only confetti."""
    double = all(have >= need for have, need in zip(size, _ROOM_FOR_DOUBLE, strict=True))
    whole = big_text(_WORDS, ascii_only=ascii_only, double=double)
    if size.width >= len(whole[0]) + 4 and size.height >= _LEAST_HEIGHT:
        return whole
    stacked = [row for word in _WORDS.split() for row in big_text(word, ascii_only=ascii_only)]
    if size.height >= len(stacked) + _ROWS_FOR_RESULTS:
        return [row.ljust(max(map(len, stacked))) for row in stacked]
    return ["★ ★ ★"]


def _confetti(seed: int, width: int) -> Line:
    rng = Random(seed)
    bits = (
        marked(f"edge-{rng.randrange(_COLORS)}", rng.choice("●★◆·")) if rng.random() < _DENSITY else " "
        for _ in range(width - 2)
    )
    return line(" ", *bits, " ")
