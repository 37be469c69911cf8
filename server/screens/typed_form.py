"""Forms that are filled in by typing, as for signing in."""

from paytable.core.errors import PaytableError
from paytable.saves.secrets import LONGEST_PASSWORD, SHORTEST_PASSWORD, check_password
from paytable.server.limits import Refused
from paytable.tui.old.screens.page import Command
from paytable.tui.old.widgets.fields import TextField, labelled
from paytable.tui.screens.form import FormPage


class TypedForm(FormPage):
    """Enter goes on to the next empty field, as people expect when signing in."""

    def commands(self) -> list[Command]:
        return [Command("tab", "Next field"), *self.ending_commands()]

    async def submit(self) -> None:
        raise NotImplementedError

    async def accept(self) -> None:
        empty = [field for field in self.query(TextField) if not field.value and not field.has_focus]
        if empty:
            empty[0].focus()
        else:
            await self.submit()


class NewPassword:
    def __init__(self) -> None:
        advice = f"At least {SHORTEST_PASSWORD} characters. Use one that you use nowhere else."
        self._first = TextField(most=LONGEST_PASSWORD, advice=advice, secret=True)
        self._again = TextField(most=LONGEST_PASSWORD, advice="The same once more.", secret=True)
        self.rows = [labelled("Password", self._first), labelled("Password again", self._again)]

    def read(self, form: FormPage) -> str:
        """Raises PaytableError, and then empties both fields, since nobody can see what to correct."""
        password, again = self._first.value, self._again.value
        try:
            with form.blaming(self._first):
                if check_password(password) != again:
                    raise Refused("the two passwords are not the same")
        except PaytableError:
            self._first.value = self._again.value = ""
            raise
        return password
