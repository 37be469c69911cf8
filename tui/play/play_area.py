"""A game in play. Local play and play on a server each put one on a page of their own."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.screen import Screen

from paytable.session.play.playing import PlaySession
from paytable.session.scene import SPACE
from paytable.tui.play.answering_area import AnsweringArea
from paytable.tui.play.extras import ActionTab, Extras
from paytable.tui.play.game_area import LOOKING_AROUND
from paytable.tui.screens.dialog import Dialog
from paytable.tui.widgets.menu import Item
from paytable.tui.widgets.title_bar import TitleBar

_PLAYING = [
    Binding("space", "skip", "Roll"),
    Binding("enter", "accept", show=False),
    Binding("h", "hint", "Hint"),
    Binding("z", "pause", "Pause", tooltip="until you go on"),
    Binding("z", "go_on", "Go on", tooltip="after the pause"),
    Binding("o", "orders", "Orders", tooltip="roll for me, or let an AI play"),
    Binding("e", "length", "Length", show=False, tooltip="finish early, or add months"),
    Binding("plus,equals_sign", "pace(1)", show=False),
    Binding("minus", "pace(-1)", show=False),
    *LOOKING_AROUND,
    Binding("escape", "menu", "Menu"),
]
_LETTERS = {binding.action: binding.key for binding in _PLAYING if len(binding.key) == 1}


class PlayArea(AnsweringArea, inherit_bindings=False):
    """What the session requests is an action: of this widget if it has one, and otherwise of its page."""

    BINDINGS: ClassVar[list[BindingType]] = [*_PLAYING]

    session: PlaySession

    def __init__(self, session: PlaySession, title_bar: TitleBar, extras: Callable[[], Extras] = Extras) -> None:
        super().__init__(session, title_bar, extras)

    def on_mount(self) -> None:
        self.session.on_request = self._carry_out
        if self.session.missed:
            from paytable.tui.play.catching_up import CatchingUp

            self.session.watch(False)
            self.open(CatchingUp(self.session.narrator, self.session.missed))
            self.session.missed = None
        self.run_worker(self.session.run)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        session = self.session
        if _LETTERS.get(action) in self._taken_letters():
            return False  # a choice's key wins, so the key bar must not promise anything else
        allowed = {
            "skip": not session.moment.game.over or not self.picture.scene.choices,
            "hint": self._gives_hints,
            "pause": session.can_pause and not session.table.paused,
            "go_on": session.can_pause and session.table.paused,
            "orders": session.can_give_orders,
            "length": session.can_change_length,
        }
        return allowed.get(action, True) and super().check_action(action, parameters)

    def on_key(self, event: events.Key) -> None:
        if self.picture.exploring or self.hides_prompt or not self.picture.scene.choices:
            return
        if self._answer_with(event.key) or event.key == SPACE:
            event.stop()

    def action_skip(self) -> None:
        self.session.skip()

    def action_accept(self) -> None:
        self.session.accept()

    def action_hint(self) -> None:
        if self._phone and self.hides_prompt:
            self._phone.show_play()
        self.session.hint()

    def action_pause(self) -> None:
        self.session.pause(True)

    def action_go_on(self) -> None:
        self.session.pause(False)

    def action_pace(self, faster: int) -> None:
        self.session.change_pace(faster)

    def action_retry(self) -> None:
        self.session.table.retry()

    def action_orders(self) -> None:
        from paytable.tui.play.orders import OrdersPage

        session, venue = self.session, self.session.venue
        self.open(OrdersPage(session.table, venue.viewer, session.viewed, can_be_away=venue.can_be_away))

    def action_length(self) -> None:
        from paytable.tui.play.length import length_dialog

        if self.session.can_change_length:  # the game may have ended behind the menu
            self.open(length_dialog(self.session, self.open))

    def action_settings(self) -> None:
        from paytable.tui.screens.settings import SettingsPage

        self.open(SettingsPage())

    def action_review(self) -> None:
        from paytable.tui.play.review import ReviewPage

        self.open(ReviewPage(self.session.history))

    def action_replay(self) -> None:
        from paytable.tui.play.replay import Replay

        self.open(Replay(self.session.history))

    def action_results(self) -> None:
        from paytable.tui.play.results import Results

        self.open(Results(self.session.narrator, self.session.venue, self._carry_out))

    def action_menu(self) -> None:
        venue = self.session.venue
        listed = [each for each in self.screen.active_bindings.values() if each.binding.tooltip and each.enabled]
        listed.sort(key=lambda each: each.node is self)
        items = [
            Item("Back to the game"),
            *[Item("End lessons", self.session.stop_lessons, "n")] * self.session.is_teaching,
            *(Item(b.description, partial(self._carry_out, b.action), b.key, b.tooltip) for _, b, _, _ in listed),
            Item("Settings", self.action_settings, "s", "pace, theme and more"),
            Item("How to play", self.action_help, "question_mark"),
            Item(
                venue.exit_label,
                partial(self._carry_out, "leave"),
                "q",
                "" if venue.table.trouble else "the game is saved",
            ),
            Item("Quit", self.app.exit),
        ]
        self.open(Dialog("Menu", "", items))

    def _all_extras(self) -> Extras:
        hint = [ActionTab("Hint", "hint")] if self._gives_hints else []
        return Extras((*self._extras().tabs, *hint, ActionTab("Menu", "menu")))

    @property
    def _gives_hints(self) -> bool:
        session = self.session
        return session.venue.hints and bool(session.people) and session.can_give_orders

    def _screen_changed(self, screen: Screen[None]) -> None:
        self.session.watch(self.app.screen is self.screen)
        super()._screen_changed(screen)

    def _taken_letters(self) -> set[str]:
        return {choice.key for choice in self.picture.scene.choices}.intersection(_LETTERS.values())

    def _key_conditions(self) -> object:
        session = self.session
        table = (session.can_pause, session.table.paused, session.can_give_orders, bool(session.table.trouble))
        over = session.moment.game.over and bool(self.picture.scene.choices)
        return self.picture.exploring, table, over, self._taken_letters()
