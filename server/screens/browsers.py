"""A player's remembered browsers and unused links, each of which they can end."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widget import Widget

from paytable.core.errors import PaytableError
from paytable.saves.tokens import Grant
from paytable.server.accounts import link_wording
from paytable.server.accounts.own_account import OwnAccount
from paytable.server.player import Player
from paytable.server.screens.confirm_password import ConfirmPassword
from paytable.session.words.text import Part, gain, quiet, strong
from paytable.tui.drawing.rows import spread
from paytable.tui.screens.dialog import Dialog, trouble
from paytable.tui.screens.page import Page
from paytable.tui.widgets.card_list import CardList
from paytable.tui.widgets.menu import Item


class GrantList(CardList[Grant]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "select", "Forget")]
    empty = "No browser is remembered, and you have no unused links."

    def __init__(self, own: OwnAccount, opened: Callable[[Grant], object]) -> None:
        super().__init__(opened, classes="body")
        self._own = own

    def card(self, entry: Grant, width: int) -> Sequence[Part]:
        here = gain("this browser") if entry.id == self._own.this_browser else ""
        return spread(strong(self._own.name_of(entry)), here, width), quiet(link_wording.history(entry))


class BrowsersPage(Page):
    def __init__(self, player: Player, own: OwnAccount) -> None:
        super().__init__("Browsers and links")
        self._player = player
        self._own = own
        self._list = GrantList(own, self._ask)

    def content(self) -> Iterable[Widget]:
        yield self._list

    async def on_screen_resume(self) -> None:
        try:
            self._list.show(await self._own.browsers_and_links(), 0)
        except PaytableError as error:
            self.replace_with(trouble("Your browsers could not be read", error))

    def _ask(self, grant: Grant) -> None:
        title = "Forget a browser" if grant.kind == "browser" else "Forget a link"
        means = link_wording.forgetting(grant, is_this_one=grant.id == self._own.this_browser)
        if self._own.needs_password_to_forget(grant):
            self.open(ConfirmPassword(self._player, title, means, "Forget it", partial(self._confirmed, grant)))
        else:
            items = [Item("Keep it", key="n"), Item("Forget it", partial(self._forget, grant), "y")]
            self.open(Dialog(title, means, items))

    async def _confirmed(self, grant: Grant, page: Page) -> None:
        await self._own.forget(grant)
        page.close()

    async def _forget(self, grant: Grant) -> None:
        try:
            await self._own.forget(grant)
        except PaytableError as error:
            self.open(trouble("It could not be forgotten", error))
        else:
            await self.on_screen_resume()
