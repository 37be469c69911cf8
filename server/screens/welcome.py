"""What a visitor sees first."""

from collections.abc import Iterable

from textual.containers import Center
from textual.widget import Widget

from paytable.server.screens.signing_in import UNKNOWN_KEY, Register, SignIn, Visitor
from paytable.session.words.text import quiet, strong
from paytable.tui.local.home import HomeMenu
from paytable.tui.screens.page import Page
from paytable.tui.widgets.logo import Logo
from paytable.tui.widgets.menu import Item
from paytable.tui.widgets.text import Words


class Welcome(Page, inherit_bindings=False):
    def __init__(self, visitor: Visitor) -> None:
        super().__init__("Welcome to Paytable")
        self._visitor = visitor

    def content(self) -> Iterable[Widget]:
        identity = self._visitor.identity
        need = "with the host's invite code" if identity.needs_code else "pick a name and a password"
        items = [
            Item("I am new here", lambda: self.open(Register(self._visitor)), "n", need),
            Item("Sign in", lambda: self.open(SignIn(self._visitor)), "s", "with your name and password"),
            Item("ASCII on or off", self._switch_ascii, "a", "if lines and symbols look wrong"),
            Item("Quit", self.app.exit, "q"),
        ]
        yield from (Logo(), Center(HomeMenu(items)))
        if invitation := identity.invitation:
            yield Words(strong(f"{invitation.name} has invited you to {invitation.title}."), id="home-notice")
        else:
            yield Words(quiet(UNKNOWN_KEY) if identity.key else "", id="home-notice")

    async def _switch_ascii(self) -> None:
        plain = not self.app.ascii_only
        await self.app.change_settings(ascii=plain, unicode=not plain and not self.app.terminal.unicode)
