"""All that a visitor sees before signing in."""

from collections.abc import Callable, Iterable

from textual.widget import Widget

from paytable.core.text import NAME_CELLS
from paytable.saves.accounts import Account
from paytable.saves.secrets import LONGEST_PASSWORD
from paytable.server.gate import Gate
from paytable.server.screens.typed_form import NewPassword, TypedForm
from paytable.tui.screens.page import Command, Page
from paytable.tui.widgets.fields import TextField, labelled, switch
from paytable.tui.widgets.logo import Logo
from paytable.tui.widgets.menu import Item, Menu


class Welcome(Page):
    def __init__(self, gate: Gate, address: str, key: str | None, let_in: Callable[[Account], Page]) -> None:
        super().__init__("Welcome to Paytable")
        self.gate = gate
        self.address = address
        self.key = key
        self.let_in = let_in

    def content(self) -> Iterable[Widget]:
        need = "pick a name and a password" if self.gate.is_open else "with the host's invite code"
        items = [
            Item("I am new here", lambda: self.open(Register(self)), "n", need),
            Item("Sign in", lambda: self.open(SignIn(self)), "s", "with your name and password"),
            Item("Quit", self.app.exit, "q"),
        ]
        yield from (Logo(), Menu(items, id="home-menu"))

    def commands(self) -> list[Command]:
        return [Command("down", "Choose"), Command("enter", "Open")]


class Register(TypedForm):
    ACCEPT = "Next"

    def __init__(self, welcome: Welcome) -> None:
        super().__init__("A new player")
        self._welcome = welcome
        self._code = TextField(most=40, advice="The host has it. You need it only this once.")
        self._who = TextField(most=4 * NAME_CELLS, advice=f"What the others will see: up to {NAME_CELLS} characters.")
        self._password = NewPassword()

    def content(self) -> Iterable[Widget]:
        code = [] if self._welcome.gate.is_open else [labelled("Invite code", self._code)]
        intro = (
            "From now on, your SSH key will take you straight in. The password is for other computers."
            if self._welcome.key
            else "You have no SSH key here, so you will sign in with this name and password each time."
        )
        yield self.sheet([*code, labelled("Name", self._who), *self._password.rows], "Join", intro)

    async def submit(self) -> None:
        door = self._welcome
        name, password = self._who.value.strip(), self._password.read()
        self.replace_with(
            door.let_in(await door.gate.by_invitation(door.address, self._code.value, name, password, door.key))
        )


class SignIn(TypedForm):
    ACCEPT = "Next"

    def __init__(self, welcome: Welcome) -> None:
        super().__init__("Sign in")
        self._welcome = welcome
        self._who = TextField(most=4 * NAME_CELLS)
        self._password = TextField(most=LONGEST_PASSWORD, advice="Forgotten? The host can reset it.", secret=True)
        self._remember = switch(
            True, "Your SSH key will take you straight in. Turn this off on a computer that you share."
        )

    def content(self) -> Iterable[Widget]:
        remember = [labelled("Remember this key", self._remember)] if self._welcome.key else []
        yield self.sheet([labelled("Name", self._who), labelled("Password", self._password), *remember], "Sign in")

    async def submit(self) -> None:
        door = self._welcome
        key = door.key if self._remember.value else None
        self.replace_with(
            door.let_in(await door.gate.by_password(door.address, self._who.value, self._password.value, key))
        )
