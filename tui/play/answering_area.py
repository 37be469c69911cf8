"""A game on screen whose prompt can be answered: one in play, or a puzzle."""

from typing import TYPE_CHECKING

from paytable.tui.game.prompt import PromptBox
from paytable.tui.play.game_area import GameArea

if TYPE_CHECKING:
    from paytable.session.play.playing import PlaySession
    from paytable.session.practice.solving import PuzzleSession

_ARROWS = {"left": -1, "right": 1, "up": -1, "down": 1}
_AMOUNT_KEYS = {"left": -1, "right": 1, "down": -1, "up": 1, "minus": -1, "plus": 1, "pagedown": -10, "pageup": 10}


class AnsweringArea(GameArea):
    session: "PlaySession | PuzzleSession"

    def on_prompt_box_chosen(self, event: PromptBox.Chosen) -> None:
        if event.scene == self.picture.scene:
            self.session.choose(event.move)

    def on_prompt_box_stepped(self, event: PromptBox.Stepped) -> None:
        self.session.shift(event.steps)

    def _answer_with(self, key: str) -> bool:
        """Says whether the key was one of the prompt's. Each prompt has keys of its own, so they are no bindings."""
        scene = self.picture.scene
        if choice := next((choice for choice in scene.choices if choice.key == key), None):
            self.session.choose(choice.move)
        elif steps := (_AMOUNT_KEYS if scene.amount else _ARROWS).get(key):
            self.session.shift(steps)
        else:
            return False
        return True
