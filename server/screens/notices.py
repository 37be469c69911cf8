"""Where a player chooses how to be told of their turn."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from textual.containers import CenterMiddle, VerticalGroup
from textual.widget import Widget

from paytable.core.errors import PaytableError
from paytable.core.text.words import sentence
from paytable.saves.notices import Kind
from paytable.server.notices import summary
from paytable.server.notices.addresses import LONGEST_EMAIL
from paytable.server.notices.subscriptions import Subscriber
from paytable.server.notices.wording import KINDS
from paytable.server.player import Player
from paytable.server.screens.confirm_password import ConfirmPassword
from paytable.server.screens.push import PushPage, send_test
from paytable.server.screens.quiet_hours import QuietHoursPage
from paytable.session.words.text import gain, line, loss, quiet, say, strong
from paytable.styles import STYLESHEETS, sheets
from paytable.tui.screens.ask import Ask
from paytable.tui.screens.dialog import Dialog
from paytable.tui.screens.page import Page
from paytable.tui.widgets.menu import Item, Menu
from paytable.tui.widgets.text import Words

_INTRO = "Hear from your tables while you are away, by push or email or both."
_NO_SERVICE = "This server sends no notices. Its host can turn them on with --ntfy or --smtp."


class NoticesPage(Page):
    SHEETS: ClassVar = [*STYLESHEETS, *sheets("notices")]

    def __init__(self, player: Player) -> None:
        super().__init__("Notices")
        self._player = player
        self._shared = player.lobby.notices.subscriptions
        self._subscriber = Subscriber(self._shared, player.admission, player.account)
        self._menu = Menu()
        self._outcome = Words(classes="outcome")

    def content(self) -> Iterable[Widget]:
        intro = Words(_INTRO if self._shared.senders else _NO_SERVICE, classes="form-intro")
        yield CenterMiddle(VerticalGroup(intro, self._menu, self._outcome, id="notices"))

    async def on_screen_resume(self) -> None:
        self._outcome.show("")
        try:
            await self._subscriber.read()
        except PaytableError as error:
            self._outcome.show(loss(sentence(error)))
        self._list()

    def _list(self) -> None:
        subscriber, place = self._subscriber, self._menu.highlighted or 0
        quiet_hours = summary.about_quiet_hours(subscriber.choices.quiet, self._shared.now())
        self._menu.show(
            [
                Item("Push", self._push, "p", summary.about_push(subscriber)),
                Item("Email", self._email, "e", summary.about_email(subscriber)),
                Item("Quiet hours", lambda: self.open(QuietHoursPage(subscriber)), "h", quiet_hours),
                Item("Send a test", partial(send_test, self, subscriber, self._outcome), "t"),
                *(self._switch_item(kind, str(number)) for number, kind in enumerate(KINDS, 1)),
            ]
        )
        self._menu.highlighted = place

    def _switch_item(self, kind: Kind, key: str) -> Item:
        (name, when), on = KINDS[kind], kind not in self._subscriber.choices.off
        return Item(name, partial(self._switch, kind), key, line(gain("On ") if on else "Off", "  ", when))

    async def _switch(self, kind: Kind) -> None:
        try:
            await self._subscriber.switch(kind, on=kind in self._subscriber.choices.off)
        except PaytableError as error:
            self._outcome.show(loss(sentence(error)))
        self._list()

    def _push(self) -> None:
        subscriber = self._subscriber

        async def turn_on(page: Page) -> None:
            await subscriber.new_topic()
            page.replace_with(PushPage(self._player, subscriber))

        if not subscriber.offers("push"):
            self._outcome.show(quiet("Ask the host to start the server with --ntfy."))
        elif subscriber.choices.topic:
            self.open(PushPage(self._player, subscriber))
        else:
            intro = "You will get a private topic to follow in the ntfy app."
            self.open(ConfirmPassword(self._player, "Push", intro, "Turn on push", turn_on))

    def _email(self) -> None:
        subscriber = self._subscriber
        changes = [Item("Use another address", self._change_email, "a"), Item("Turn email off", self._stop_email, "o")]
        if not subscriber.offers("email"):
            self._outcome.show(quiet("Ask the host to start the server with --smtp."))
        elif asked := subscriber.unconfirmed:
            code = Item("Type the code", lambda: self.open(self._code_page(asked.email)), "c")
            self.open(Dialog("Email", summary.about_email(subscriber), [code, *changes]))
        elif subscriber.choices.email:
            self.open(Dialog("Email", summary.about_email(subscriber), changes))
        else:
            self._change_email()

    def _change_email(self) -> None:
        async def ask(page: Page) -> None:
            question = "Which address? A code will be sent there, to check that it is yours."
            page.replace_with(Ask("Email", question, "", send_code, most=LONGEST_EMAIL))

        async def send_code(page: Page, email: str) -> None:
            await self._subscriber.ask_for_email(email)
            page.replace_with(self._code_page(email))

        self.open(ConfirmPassword(self._player, "Email", "Your password first, and then the address.", "Go on", ask))

    def _code_page(self, email: str) -> Ask:
        async def confirm(page: Page, code: str) -> None:
            await self._subscriber.confirm_email(code)
            page.close()

        question = say("Type the code that was sent to {}. You can also come back and type it later.", strong(email))
        return Ask("Email", question, "", confirm, most=20)

    def _stop_email(self) -> None:
        async def stop(page: Page) -> None:
            await self._subscriber.turn_off("email")
            page.close()

        self.open(ConfirmPassword(self._player, "Email", "Your address will be forgotten.", "Turn email off", stop))
