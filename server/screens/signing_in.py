"""The forms for joining and for signing in."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from textual.containers import CenterMiddle
from textual.screen import Screen
from textual.widget import Widget

from paytable.core.errors import BadSetup
from paytable.core.text.checks import NAME_CELLS
from paytable.saves.accounts import Account
from paytable.saves.secrets import LONGEST_PASSWORD
from paytable.server.accounts.admission import WrongCode
from paytable.server.connections.identity import Identity
from paytable.server.screens.typed_form import NewPassword, TypedForm
from paytable.session.fields import ON_OFF, Field
from paytable.tui.screens.page import Page
from paytable.tui.widgets.choice import Choice
from paytable.tui.widgets.form import column, labelled
from paytable.tui.widgets.logo import Logo
from paytable.tui.widgets.text_field import TextField

UNKNOWN_KEY = (
    "This server does not know the SSH key that your client sent. Joined before? "
    "Sign in to add this key, or connect with only the one that you joined with."
)


@dataclass(frozen=True)
class Visitor:
    """One visitor's way in."""

    identity: Identity
    let_in: Callable[[Account], Screen[None]]


class Register(Page):
    def __init__(self, visitor: Visitor) -> None:
        super().__init__("A new player")
        self._visitor = visitor
        self._code = TextField(most=40, advice="The host has it. You need it only this once.")
        self._who = TextField(most=4 * NAME_CELLS, advice=f"What the others will see: up to {NAME_CELLS} characters.")
        self._password = NewPassword()
        identity = visitor.identity
        code = [labelled("Invite code", self._code)] if identity.needs_code else []
        intro = (
            "Next time, your SSH key takes you straight in. The password is a spare."
            if identity.key
            else "This browser will remember you. The password is for any other."
            if identity.hand_over
            else "You have no SSH key here, so you will sign in with this name and password."
        )
        rows = [*code, labelled("Name", self._who), *self._password.rows]
        self._form = TypedForm(Logo(), *column(rows, "Join", intro), accept=self._join)

    def content(self) -> Iterable[Widget]:
        yield CenterMiddle(self._form)

    async def _join(self) -> None:
        visitor, name, password = self._visitor, self._who.value.strip(), self._password.read(self._form)
        with self._form.blaming(self._who, BadSetup), self._form.blaming(self._code, WrongCode):
            account = await visitor.identity.join(self._code.value, name, password)
        self.replace_with(visitor.let_in(account))


class SignIn(Page):
    def __init__(self, visitor: Visitor) -> None:
        super().__init__("Sign in")
        self._visitor = visitor
        self._who = TextField(most=4 * NAME_CELLS, advice="The name that you picked when you joined.")
        self._password = TextField(most=LONGEST_PASSWORD, advice="Forgotten? The host can reset it.", secret=True)
        advice = "Your SSH key will take you straight in. Turn this off on a computer that you share."
        self._remember = Choice(Field("Remember this key", ON_OFF, value=True, advice=advice))
        remember = [self._remember.row()] if visitor.identity.key else []
        rows = [labelled("Name", self._who), labelled("Password", self._password), *remember]
        self._form = TypedForm(Logo(), *column(rows, "Sign in"), accept=self._sign_in)

    def content(self) -> Iterable[Widget]:
        yield CenterMiddle(self._form)

    async def _sign_in(self) -> None:
        visitor, name, password = self._visitor, self._who.value, self._password.value
        with self._form.blaming(self._password):
            account = await visitor.identity.by_password(name, password, remember_key=self._remember.picked)
        self.replace_with(visitor.let_in(account))
