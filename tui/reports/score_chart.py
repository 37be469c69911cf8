"""Every seat's score over time, as lines."""

from paytable.session.narrator import Moment, Narrator
from paytable.session.reports.chart import Sample, samples
from paytable.session.words.text import joined
from paytable.tui.drawing.plot import plot
from paytable.tui.widgets.text import Words

_LEAST_HEIGHT = 7


class ScoreChart(Words):
    def __init__(self, narrator: Narrator, moment: Moment) -> None:
        super().__init__()
        self._narrator = narrator
        self._moment = moment
        self._samples: list[Sample] = []

    def on_resize(self) -> None:
        """A chart that the stylesheet hides never gets a size, and so costs nothing."""
        if self.size.height < _LEAST_HEIGHT:
            self.show("")
            return
        self._samples = self._samples or samples(self._narrator.history, self._moment)
        lettered = self.app.ascii_only or self.app.terminal.depth == "none"
        self.show(joined(plot(self._narrator, self._samples, *self.size, lettered=lettered), "\n"))
