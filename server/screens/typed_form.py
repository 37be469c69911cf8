"""Forms that are filled in by typing, as for signing in."""

from paytable.saves.secrets import LONGEST_PASSWORD, SHORTEST_PASSWORD
from paytable.server.limits import Refused
from paytable.tui.screens.form import FormPage
from paytable.tui.widgets.fields import TextField, labelled


class TypedForm(FormPage):
    """Enter goes on to the next empty field, as people expect when signing in."""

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

    def read(self) -> str:
        if self._first.value != self._again.value:
            raise Refused("the two passwords are not the same")
        return self._first.value
