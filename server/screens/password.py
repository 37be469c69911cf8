"""Changing one's password."""

from collections.abc import Iterable

from textual.containers import CenterMiddle
from textual.widget import Widget

from paytable.saves.accounts import Key
from paytable.saves.secrets import LONGEST_PASSWORD
from paytable.server.accounts import wording
from paytable.server.accounts.own_account import OwnAccount
from paytable.server.player import Player
from paytable.server.screens.typed_form import NewPassword, TypedForm
from paytable.tui.screens.dialog import notice
from paytable.tui.screens.page import Page
from paytable.tui.widgets.choice import Choice
from paytable.tui.widgets.form import column, labelled
from paytable.tui.widgets.text_field import TextField


class ChangePassword(Page):
    def __init__(self, player: Player, own: OwnAccount, keys: list[Key]) -> None:
        super().__init__("A new password")
        self._player = player
        self._own = own
        self._old = TextField(most=LONGEST_PASSWORD, advice=wording.FORGOTTEN, secret=True)
        self._new = NewPassword("New password")
        self._keys = Choice(wording.revoking_field(keys, own.this_key, own.other_connections))
        rows = [labelled("Old password", self._old), *self._new.rows, *([self._keys.row()] if keys else [])]
        intro = "Your other connections will be signed out."
        self._form = TypedForm(*column(rows, "Change it", intro), accept=self._change)

    def content(self) -> Iterable[Widget]:
        yield CenterMiddle(self._form)

    async def _change(self) -> None:
        password = self._new.read(self._form)
        with self._form.blaming(self._old):
            await self._player.admission.confirm(self._player.account, self._old.value)
        revoked = await self._own.change_password(password, self._keys.picked)
        self.replace_with(notice("Password changed", wording.password_changed(revoked)))
