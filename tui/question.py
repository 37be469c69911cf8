"""One prompt as this screen puts it: plainly, ranked by the coach, or with the tutor's "are you sure?"."""

from collections.abc import Callable
from dataclasses import replace

from paytable.core.ai.coach import costly_mistake, hint
from paytable.core.table.viewer import Prompt
from paytable.tui.app import PaytableApp
from paytable.tui.coaching import THINK_AGAIN, ranked, second_thoughts
from paytable.tui.old.ink import say
from paytable.tui.old.scene import Scene
from paytable.tui.old.view import GameView


class Question:
    def __init__(
        self,
        prompt: Prompt,
        view: GameView,
        app: PaytableApp,
        answer: Callable[[Prompt, str], None],
        changed: Callable[[], None],
        *,
        coached: bool,
    ) -> None:
        self.prompt = prompt
        self._game = view.frame.game.copy()
        self.coached = coached and self._game.to_move is not None and len(self._game.choices) > 1
        self._cast = view.cast
        self._app = app
        self._answer = answer
        self._changed = changed
        asked = view.question(prompt.seat)
        title = say("{} · {}", view.cast.badge(prompt.seat), asked.title)
        self.scene = self._plain = replace(asked, title=title, tone=view.cast.color(prompt.seat))

    async def choose(self, move: str) -> None:
        tutored = self.coached and self._app.settings.tutor and self.scene is self._plain
        if move == THINK_AGAIN:
            self._show(self._plain)
        elif tutored and (verdict := await self._app.compute(costly_mistake, self._game, move)):
            self._show(second_thoughts(self._plain, verdict, self._cast))
        else:
            self._answer(self.prompt, move)

    async def hint(self) -> None:
        """Show the coach's ranking, or hide it again."""
        if self.scene is self._plain:
            self._show(ranked(self._plain, await self._app.compute(hint, self._game), self._cast))
        else:
            self._show(self._plain)

    def _show(self, scene: Scene) -> None:
        self.scene = scene
        self._changed()
