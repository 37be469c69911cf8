"""The games, side by side as boxes on a shelf."""

from typing import ClassVar

from textual import getters
from textual.app import RenderResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup
from textual.message import Message
from textual.reactive import var

from paytable.core.registry import GAMES
from paytable.session.games import NARRATORS
from paytable.session.words.text import line
from paytable.tui.app import PaytableApp
from paytable.tui.drawing.rows import width_of
from paytable.tui.widgets.choice import FOCUS_LEFT, FOCUS_RIGHT, STEP_KEYS
from paytable.tui.widgets.text import Words


class GameBox(Words):
    def __init__(self, game: str) -> None:
        super().__init__()
        self.game = game

    def render(self) -> RenderResult:
        narrator = NARRATORS[self.game]
        if not self.app.is_phone:
            return self.app.styled(line(narrator.emblem, "\n", narrator.tagline))
        emblem = narrator.emblem
        while width_of(emblem) > self.size.width:
            emblem = emblem[:-1]
        return self.app.styled(emblem)

    def mark(self, *, chosen: bool, focused: bool) -> None:
        title = GAMES[self.game].title
        if chosen:
            title = f"{FOCUS_LEFT} {title} {FOCUS_RIGHT}" if focused else f"▸ {title}"
        self.set_class(chosen, "-chosen")
        self.border_title = self.app.styled(title)

    def on_click(self) -> None:
        self.query_ancestor(GamePicker).game = self.game


class GamePicker(HorizontalGroup, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = STEP_KEYS
    app = getters.app(PaytableApp)
    game = var("", init=False)

    class Picked(Message):
        """Another game was picked."""

    def __init__(self, game: str) -> None:
        self._boxes = [GameBox(each) for each in GAMES]
        super().__init__(*self._boxes)
        self.set_reactive(GamePicker.game, game if game in GAMES else next(iter(GAMES)))
        self._mark()

    @property
    def advice(self) -> str:
        """On a phone the boxes have no room to say what the games are."""
        return NARRATORS[self.game].tagline if self.app.is_phone else "← and → pick the game."

    def action_step(self, step: int) -> None:
        games = list(GAMES)
        self.game = games[(games.index(self.game) + step) % len(games)]

    def watch_game(self) -> None:
        self._mark()
        self.post_message(self.Picked())

    def watch_has_focus(self, _has_focus: bool) -> None:
        super().watch_has_focus(_has_focus)
        self._mark()

    def _mark(self) -> None:
        for box in self._boxes:
            box.mark(chosen=box.game == self.game, focused=self.has_focus)
