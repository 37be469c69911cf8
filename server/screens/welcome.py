"""What a visitor sees first."""

from collections.abc import Iterable

from textual.widget import Widget

from paytable.server.screens.signing_in import UNKNOWN_KEY, Register, SignIn, Visitor
from paytable.tui.old.screens.page import Command, Page
from paytable.tui.old.widgets.caption import Caption
from paytable.tui.old.widgets.logo import Logo
from paytable.tui.old.widgets.menu import Item, Menu


class Welcome(Page):
    def __init__(self, visitor: Visitor) -> None:
        super().__init__("Welcome to Paytable")
        self._visitor = visitor

    def content(self) -> Iterable[Widget]:
        need = "pick a name and a password" if self._visitor.admission.is_open else "with the host's invite code"
        items = [
            Item("I am new here", lambda: self.open(Register(self._visitor)), "n", need),
            Item("Sign in", lambda: self.open(SignIn(self._visitor)), "s", "with your name and password"),
            Item("ASCII on or off", self._switch_ascii, "a", "if lines and symbols look wrong"),
            Item("Quit", self.app.exit, "q"),
        ]
        yield from (Logo(), Menu(items, id="home-menu"))
        if self._visitor.key:
            yield Caption((UNKNOWN_KEY, "muted"), center=True, id="notice")

    def commands(self) -> list[Command]:
        return [Command("down", "Choose"), Command("enter", "Open")]

    async def _switch_ascii(self) -> None:
        plain = not self.app.ascii_only
        await self.app.change_settings(ascii=plain, unicode=not plain and not self.app.terminal.unicode)
