"""Every seat's score over time, as lines."""

from functools import cached_property
from itertools import count

from textual import getters
from textual.app import RenderResult
from textual.color import Color
from textual_plotext import PlotextPlot

from paytable.tui.app import PaytableApp
from paytable.tui.old.view import GameView

_SAMPLES = 120
_TICKS = 6
_AXIS_ROWS, _AXIS_COLUMNS = 4, 12  # the most that the frame and its labels take


class ScoreChart(PlotextPlot):
    app = getters.app(PaytableApp)

    def __init__(self, view: GameView, *, classes: str) -> None:
        super().__init__(classes=classes)
        self._view = view

    def render(self) -> RenderResult:
        self.plt.clear_data()
        self._plot_scores()
        return super().render()

    @cached_property
    def _samples(self) -> tuple[list[int], list[tuple[int, ...]]]:
        """Some move numbers, and each seat's scores at them. Not worked out for a chart that is never shown."""
        moves = sorted({self._view.frame.at * sample // _SAMPLES for sample in range(_SAMPLES + 1)})
        return moves, list(zip(*(self._view.history.game_at(at).scores() for at in moves), strict=True))

    def _plot_scores(self) -> None:
        view, history, plot = self._view, self._view.history, self.plt
        moves, series = self._samples
        # Without color or Unicode, a line is drawn with its seat's token.
        lettered = self.app.ascii_only or self.app.terminal.depth == "none"
        pens = [
            (Color.parse(self.app.palette.colors[view.cast.color(n)]).rgb, view.cast.pawn(n)[0][0])
            for n in range(len(series))
        ]
        for scores, (color, token) in zip(series, pens, strict=True):
            plot.plot(moves, list(map(float, scores)), color=color, marker=token if lettered else "braille")
        amounts = _round_ticks(min(map(min, series)), max(map(max, series)))
        end, finals = max(1, moves[-1]), [scores[-1] for scores in series]
        row = (amounts[-1] - amounts[0]) / max(1, self.size.height - _AXIS_ROWS)
        column = end / max(1, self.size.width - _AXIS_COLUMNS)
        # Last, so that no line hides a token.
        for final, back, (color, token) in zip(finals, _steps_back(finals, row), pens, strict=True):
            plot.scatter([end - 2 * back * column], [float(final)], color=color, marker=token, style="bold inverted")
        plot.xlim(0, end)
        plot.ylim(float(amounts[0]), float(amounts[-1]))
        plot.yticks(list(map(float, amounts)), [view.cast.money(amount, 10) for amount in amounts])
        chapters = [n for n in _round_ticks(0, view.frame.game.chapter) if n <= view.frame.game.chapter]
        chapters = sorted({1, *chapters} - {0})
        plot.xticks([history.chapters[n - 1] for n in chapters], [f"{view.chapter_title} {n}" for n in chapters])


def _steps_back(finals: list[int], row: float) -> list[int]:
    """How far left each seat's token stands, so that seats which end within a row do not hide each other."""
    steps: dict[int, int] = {}
    for seat in sorted(range(len(finals)), key=lambda seat: -finals[seat]):
        taken = {step for ahead, step in steps.items() if finals[ahead] - finals[seat] <= row}
        steps[seat] = next(step for step in count() if step not in taken)
    return [steps[seat] for seat in range(len(finals))]


def _round_ticks(low: int, high: int) -> list[int]:
    """A few round numbers that span a range."""
    span = max(1, high - low)
    size = 10 ** (len(str(span // _TICKS)) - 1)
    step = next(size * factor for factor in (1, 2, 5, 10, 20) if size * factor * _TICKS >= span)
    return list(range(low // step * step, low + span + step, step))
