"""A review's costliest decisions."""

from collections.abc import Callable

from paytable.core.ai.review import Mistake
from paytable.tui.old.ink import Line, line, say, spread
from paytable.tui.old.view import GameView
from paytable.tui.old.widgets.card_list import CardList
from paytable.tui.old.wrapping import paragraph


class Mistakes(CardList[Mistake]):
    card_height = 3

    def __init__(self, view: GameView, opened: Callable[[Mistake], object]) -> None:
        super().__init__(opened, id="mistakes")
        self.view = view

    def card(self, mistake: Mistake, width: int) -> list[Line]:
        view, history = self.view, self.view.history
        when = f"{view.chapter_title} {history.chapter_at(mistake.at)}"
        occasion = ", ".join(filter(None, (when, view.occasion(history.game_at(mistake.at)))))
        top = spread(
            line((f"{occasion}: ", "muted"), self.what(mistake)), view.cast.estimate(-mistake.verdict.cost), width
        )
        return [top, *paragraph((self.why(mistake), "muted"), width, 2)]

    def what(self, mistake: Mistake) -> Line:
        played, better = (self.view.describe(each.move) for each in (mistake.verdict.played, mistake.verdict.better))
        return say(
            "{} chose to {}; better: {}", self.view.cast.name(mistake.seat), (played, "bold"), (better, "bold gain")
        )

    def why(self, mistake: Mistake) -> str:
        return f"To {self.view.describe(mistake.verdict.telling.move)}: {mistake.verdict.telling.reason}."
