"""Changing one's password."""

from collections.abc import Iterable

from textual.containers import CenterMiddle
from textual.widget import Widget

from paytable.server.player import Player
from paytable.server.screens.typed_form import NewPassword, TypedForm
from paytable.tui.screens.dialog import notice
from paytable.tui.screens.page import Page
from paytable.tui.widgets.form import column


class ChangePassword(Page):
    def __init__(self, player: Player) -> None:
        super().__init__("A new password")
        self._player = player
        self._password = NewPassword()
        self._form = TypedForm(*column(self._password.rows, "Change it"), accept=self._change)

    def content(self) -> Iterable[Widget]:
        yield CenterMiddle(self._form)

    async def _change(self) -> None:
        await self._player.admission.change_password(self._player.account, self._password.read(self._form))
        self.replace_with(notice("Password changed", "Use the new one when you next sign in."))
