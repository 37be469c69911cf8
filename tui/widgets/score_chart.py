"""Every seat's score over time, as lines."""

from textual import getters
from textual.app import RenderResult
from textual.color import Color
from textual_plotext import PlotextPlot

from paytable.tui.app import PaytableApp
from paytable.tui.view import GameView

_SAMPLES = 120
_TICKS = 6


class ScoreChart(PlotextPlot):
    app = getters.app(PaytableApp)

    def __init__(self, view: GameView, *, classes: str) -> None:
        super().__init__(classes=classes)
        self._view = view
        self._plotted = False

    def render(self) -> RenderResult:
        if not self._plotted:  # not on mounting, since the results keep theirs hidden on a low terminal
            self._plotted = True
            self._plot_scores()
        return super().render()

    def _plot_scores(self) -> None:
        view, history, plot = self._view, self._view.history, self.plt
        moves = sorted({view.frame.at * sample // _SAMPLES for sample in range(_SAMPLES + 1)})
        series = list(zip(*(history.game_at(at).scores() for at in moves), strict=True))
        # Without color or Unicode, a line is drawn with its seat's token.
        lettered = self.app.ascii_only or self.app.terminal.depth == "none"
        pens = [
            (Color.parse(self.app.palette.colors[view.cast.color(n)]).rgb, view.cast.pawn(n)[0][0])
            for n in range(len(series))
        ]
        for scores, (color, token) in zip(series, pens, strict=True):
            plot.plot(moves, list(map(float, scores)), color=color, marker=token if lettered else "braille")
        for scores, (color, token) in zip(series, pens, strict=True):  # last, so that no line hides a token
            plot.scatter(moves[-1:], [float(scores[-1])], color=color, marker=token, style="bold inverted")
        amounts = _round_ticks(min(map(min, series)), max(map(max, series)))
        plot.ylim(float(amounts[0]), float(amounts[-1]))
        plot.yticks(list(map(float, amounts)), [view.cast.money(amount, 10) for amount in amounts])
        chapters = [n for n in _round_ticks(0, view.frame.game.chapter) if n <= view.frame.game.chapter]
        chapters = sorted({1, *chapters} - {0})
        plot.xticks([history.chapters[n - 1] for n in chapters], [f"{view.chapter_title} {n}" for n in chapters])


def _round_ticks(low: int, high: int) -> list[int]:
    """A few round numbers that span a range."""
    span = max(1, high - low)
    size = 10 ** (len(str(span // _TICKS)) - 1)
    step = next(size * factor for factor in (1, 2, 5, 10, 20) if size * factor * _TICKS >= span)
    return list(range(low // step * step, low + span + step, step))
