"""A player's push topic, as a QR code and as text."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalGroup
from textual.widget import Widget

from paytable.core.errors import PaytableError
from paytable.core.text.words import sentence
from paytable.saves.notices import Channel
from paytable.server.notices.subscriptions import Subscriber
from paytable.server.player import Player
from paytable.server.screens.confirm_password import ConfirmPassword
from paytable.server.screens.qr_code import QrCode
from paytable.session.words.text import Line, gain, joined, line, loss, quiet, strong
from paytable.tui.screens.page import Page
from paytable.tui.widgets.menu import Item, Menu
from paytable.tui.widgets.text import Words


class PushPage(Page):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [Binding("c", "copy", "Copy the topic")]

    def __init__(self, player: Player, subscriber: Subscriber) -> None:
        super().__init__("Push")
        self._player = player
        self._subscriber = subscriber
        self._code = QrCode()
        self._steps = Words(id="push-steps")
        self._outcome = Words(classes="outcome")

    def content(self) -> Iterable[Widget]:
        items = [
            Item("Send a test", partial(send_test, self, self._subscriber, self._outcome, "push"), "t"),
            Item("New topic", self._replace, "n"),
            Item("Turn push off", self._stop, "o"),
        ]
        words = VerticalGroup(self._steps, Menu(items), self._outcome, id="push-words")
        yield HorizontalGroup(self._code, words, id="push")

    def on_mount(self) -> None:
        self.set_focus(self.query_one(Menu), scroll_visible=False)  # or a phone would open on the middle of the page

    def on_resize(self) -> None:
        """A phone cannot scan its own screen, so there the words come first."""
        body = self.query_one("#push")
        if (body.children[0] is self._code) == self.app.is_narrow:
            body.move_child(0, after=1)
            self._show_steps()

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self._subscriber.choices.topic)
        self._outcome.show(gain("Copied, if your terminal allows that."))

    def on_screen_resume(self) -> None:
        if not self._subscriber.choices.topic:
            self.close()
            return
        self._code.show_link(self._subscriber.push_link)
        self._show_steps()
        self._outcome.show("")

    def _show_steps(self) -> None:
        server, topic = self._subscriber.push_link.rpartition("/")[0], self._subscriber.choices.topic
        self._steps.show(_steps(server, topic, scannable=self._code.display and not self.app.is_narrow))

    def _replace(self) -> None:
        async def replace(page: Page) -> None:
            await self._subscriber.new_topic()
            page.close()

        intro = "The old topic will get nothing more, so subscribe to the new one."
        self.open(ConfirmPassword(self._player, "Push", intro, "Make a new topic", replace))

    def _stop(self) -> None:
        async def stop(page: Page) -> None:
            await self._subscriber.turn_off("push")
            page.close()

        self.open(ConfirmPassword(self._player, "Push", "Your topic will be forgotten.", "Turn push off", stop))


def send_test(page: Page, subscriber: Subscriber, outcome: Words, only: Channel | None = None) -> None:
    """In the background, since a service may be slow."""

    async def one(channel: Channel) -> Line:
        try:
            await subscriber.send_test(channel)
        except PaytableError as error:
            return loss(sentence(error))
        return gain(f"A test was sent by {channel}.")

    async def send() -> None:
        outcome.show(quiet("Sending…"))
        results = [await one(channel) for channel in ([only] if only else subscriber.channels)]
        outcome.show(joined(results, "\n") or loss("Turn on push or email first."))

    page.start(send, group="test")


def _steps(server: str, topic: str, *, scannable: bool) -> Line:
    return line(
        "Scan this, or subscribe in the ntfy app to:" if scannable else "Subscribe in the ntfy app to:",
        quiet("\n\nTopic\n"),
        strong(topic),
        quiet("\nServer\n"),
        strong(server),
        quiet("\n\nKeep the topic private: whoever knows it can read your notices."),
    )
