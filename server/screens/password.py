"""Changing one's password."""

from collections.abc import Iterable

from textual.widget import Widget

from paytable.server.player import Player
from paytable.server.screens.typed_form import NewPassword, TypedForm
from paytable.tui.old.screens.dialog import notice


class ChangePassword(TypedForm):
    def __init__(self, player: Player) -> None:
        super().__init__("A new password")
        self._player = player
        self._password = NewPassword()

    def content(self) -> Iterable[Widget]:
        yield self.sheet(self._password.rows, "Change it")

    async def submit(self) -> None:
        await self._player.admission.change_password(self._player.account, self._password.read(self))
        self.replace_with(notice("Password changed", "Use the new one when you next sign in."))
