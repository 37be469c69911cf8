"""The results on a phone: who came where, the awards and the reckoning, over what can be done next."""

from collections.abc import Sequence

from paytable.session.awards.giving import Award
from paytable.session.narrator import Narrator
from paytable.session.reports.places import best_first
from paytable.session.reports.results import GAME_OVER, placed, tally
from paytable.session.scene import Choice
from paytable.session.words.levels import level_note
from paytable.session.words.text import Line, line, marked
from paytable.tui.app import MIN_WIDTH
from paytable.tui.drawing.awards import award_rows, title_of
from paytable.tui.drawing.canvas import Canvas
from paytable.tui.drawing.layout import centered
from paytable.tui.drawing.rows import fit, rule, spread, width_of
from paytable.tui.drawing.seats import with_note
from paytable.tui.drawing.wrapping import wrap
from paytable.tui.phone.buttons import Button
from paytable.tui.phone.scrolling import WHEEL_ROWS, scrolling
from paytable.tui.phone.sheet import sheet_rows
from paytable.tui.phone.tapping import tapped

_WIDEST_RANKING = 44
_ROOMY = 20  # rows


class PhoneResults(Canvas[tuple[Line, ...]]):
    """Its part is any personal bests, and what has happened since the game ended."""

    def __init__(
        self, narrator: Narrator, awards: Sequence[Award], steps: Sequence[Choice], news: tuple[Line, ...]
    ) -> None:
        super().__init__(news)
        self._narrator = narrator
        self._awards = awards
        self._buttons = [Button(f"key:{step.key}", step.label, key=step.key) for step in steps]
        self._top = 0

    def paint(self, width: int, height: int) -> Sequence[Line]:
        if width < MIN_WIDTH:
            return ()  # a notice covers it
        narrator, room = self._narrator, min(width - 2, _WIDEST_RANKING)
        news = (tapped(each, "notice") for each in self.part)
        said = (text for text in (narrator.verdict(), tally(narrator), *news) if text)
        words = [fit(row, width, "center") for text in said for row in wrap(text, width - 2)]
        gap: list[Line] = [()] * (height >= _ROOMY)
        lists = [*gap, rule(GAME_OVER, room), *self._ranking(room)]
        if self._awards:
            lists += [*gap, rule(title_of(self._awards), room), *award_rows(self._awards, narrator.name, room)]
        rows = [*words, *centered(lists, width), (), *sheet_rows(narrator.reckoning(), width)]
        shown, self._top = scrolling(rows, self._buttons, self._top, width, height, middle=True)
        return shown

    def clicked(self, tag: str) -> None:
        what, _, which = tag.partition(":")
        if what == "key":
            self.app.simulate_key(which)
        else:
            self.scroll_by(int(which) - self._top)

    def scroll_by(self, rows: int) -> None:
        self._top += rows
        self.repaint()

    def on_mouse_scroll_up(self) -> None:
        self.scroll_by(-WHEEL_ROWS)

    def on_mouse_scroll_down(self) -> None:
        self.scroll_by(WHEEL_ROWS)

    def _ranking(self, room: int) -> list[Line]:
        narrator, rows = self._narrator, []
        scores = narrator.history.game.scores()
        for seat in best_first(scores):
            score = line(narrator.money.total(scores[seat]), " ")
            level = level_note(narrator.history.setup.seats[seat])
            name = with_note(line(" ", placed(narrator, seat)), level, room - width_of(score) - 1)
            rows.append(marked("raised" if scores[seat] == max(scores) else "panel", spread(name, score, room)))
        return rows
