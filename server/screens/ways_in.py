"""A player's keys and other connections, each of which they can cut off."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widget import Widget

from paytable.core.errors import PaytableError
from paytable.saves.accounts import Key
from paytable.server.accounts import wording
from paytable.server.accounts.own_account import OwnAccount
from paytable.server.accounts.sign_ins import SignIn
from paytable.server.player import Player
from paytable.server.screens.confirm_password import ConfirmPassword
from paytable.session.words.text import Part, gain, line, quiet, strong
from paytable.tui.drawing.rows import spread
from paytable.tui.screens.dialog import trouble
from paytable.tui.screens.page import Page
from paytable.tui.widgets.card_list import CardList


class WayList(CardList[Key | SignIn]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "select", "Revoke or sign out")]
    empty = "You have no SSH keys here, and no other connections."

    def __init__(self, own: OwnAccount, opened: Callable[[Key | SignIn], object]) -> None:
        super().__init__(opened, classes="body")
        self._own = own

    def has_key(self, sign_in: SignIn) -> bool:
        return any(isinstance(each, Key) and each.fingerprint == sign_in.key for each in self.entries)

    def card(self, entry: Key | SignIn, width: int) -> Sequence[Part]:
        if isinstance(entry, SignIn):
            history = wording.connection_history(entry, self.has_key(entry))
            return line(strong("Connection"), " from ", entry.address), quiet(history)
        here = gain("this computer") if entry.fingerprint == self._own.this_key else ""
        return spread(line(strong("Key "), entry.fingerprint), here, width), quiet(wording.key_history(entry))


class WaysIn(Page):
    def __init__(self, player: Player, own: OwnAccount) -> None:
        super().__init__("Keys and connections")
        self._player = player
        self._own = own
        self._list = WayList(own, self._ask)

    def content(self) -> Iterable[Widget]:
        yield self._list

    async def on_screen_resume(self) -> None:
        try:
            self._list.show([*await self._own.keys(), *self._own.other_connections], 0)
        except PaytableError as error:
            self.replace_with(trouble("Your keys could not be read", error))

    def _ask(self, entry: Key | SignIn) -> None:
        if isinstance(entry, SignIn):
            title, button = "Sign out a connection", "Sign it out"
            intro = wording.signing_out(entry, self._list.has_key(entry))
        else:
            title, button = "Revoke a key", "Revoke it"
            intro = wording.revoking(entry, is_this_one=entry.fingerprint == self._own.this_key)
        self.open(ConfirmPassword(self._player, title, intro, button, partial(self._cut_off, entry)))

    async def _cut_off(self, entry: Key | SignIn, page: Page) -> None:
        if isinstance(entry, SignIn):
            self._own.sign_out(entry)
        else:
            await self._own.revoke(entry.fingerprint)
        page.close()
