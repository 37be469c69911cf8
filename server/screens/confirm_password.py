"""Asking for the password again, before something that a borrowed keyboard or a lost laptop must not do."""

from collections.abc import Awaitable, Callable, Iterable

from textual.containers import CenterMiddle
from textual.widget import Widget

from paytable.saves.secrets import LONGEST_PASSWORD
from paytable.server.accounts.wording import FORGOTTEN
from paytable.server.player import Player
from paytable.server.screens.typed_form import TypedForm
from paytable.tui.screens.page import Page
from paytable.tui.widgets.form import column, labelled
from paytable.tui.widgets.text_field import TextField


class ConfirmPassword(Page):
    def __init__(
        self,
        player: Player,
        title: str,
        intro: str,
        button: str,
        then: Callable[["ConfirmPassword"], Awaitable[object]],
    ) -> None:
        """`then` runs once the password is right, and closes or replaces this page. Its PaytableError is shown."""
        super().__init__(title)
        self.account = player.account
        """As it was when the password was found to be right."""
        self._player = player
        self._then = then
        self._password = TextField(most=LONGEST_PASSWORD, advice=FORGOTTEN, secret=True)
        self._form = TypedForm(*column([labelled("Your password", self._password)], button, intro), accept=self._accept)

    def content(self) -> Iterable[Widget]:
        yield CenterMiddle(self._form)

    async def _accept(self) -> None:
        password, self._password.value = self._password.value, ""
        with self._form.blaming(self._password):
            self.account = await self._player.admission.confirm(self._player.account, password)
        await self._then(self)
