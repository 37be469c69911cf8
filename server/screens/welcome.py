"""What a visitor sees first."""

from collections.abc import Iterable

from textual.widget import Widget

from paytable.server.screens.signing_in import UNKNOWN_KEY, Door, Register, SignIn
from paytable.tui.old.screens.page import Command, Page
from paytable.tui.old.widgets.caption import Caption
from paytable.tui.old.widgets.logo import Logo
from paytable.tui.old.widgets.menu import Item, Menu


class Welcome(Page):
    def __init__(self, door: Door) -> None:
        super().__init__("Welcome to Paytable")
        self._door = door

    def content(self) -> Iterable[Widget]:
        need = "pick a name and a password" if self._door.gate.is_open else "with the host's invite code"
        items = [
            Item("I am new here", lambda: self.open(Register(self._door)), "n", need),
            Item("Sign in", lambda: self.open(SignIn(self._door)), "s", "with your name and password"),
            Item("ASCII on or off", self._switch_ascii, "a", "if lines and symbols look wrong"),
            Item("Quit", self.app.exit, "q"),
        ]
        yield from (Logo(), Menu(items, id="home-menu"))
        if self._door.key:
            yield Caption((UNKNOWN_KEY, "muted"), center=True, id="notice")

    def commands(self) -> list[Command]:
        return [Command("down", "Choose"), Command("enter", "Open")]

    async def _switch_ascii(self) -> None:
        plain = not self.app.ascii_only
        await self.app.change_settings(ascii=plain, unicode=not plain and not self.app.terminal.unicode)
