"""Forms that are filled in by typing, as for signing in."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from paytable.core.errors import PaytableError
from paytable.saves.secrets import LONGEST_PASSWORD, SHORTEST_PASSWORD, check_password
from paytable.server.limits import Refused
from paytable.tui.widgets.form import Form, labelled
from paytable.tui.widgets.text_field import TextField


class TypedForm(Form):
    """Enter goes on to the next empty field, as people expect when signing in."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", priority=True),
        Binding("tab,down", "move(1)", "Next field", key_display="tab", priority=True),
    ]

    def action_accept(self) -> None:
        if empty := [field for field in self.query(TextField) if not field.value and field is not self.screen.focused]:
            self.screen.set_focus(empty[0])
        else:
            super().action_accept()


class NewPassword:
    def __init__(self, label: str = "Password") -> None:
        advice = f"At least {SHORTEST_PASSWORD} characters. Use one that you use nowhere else."
        self._first = TextField(most=LONGEST_PASSWORD, advice=advice, secret=True)
        self._again = TextField(most=LONGEST_PASSWORD, advice="The same once more.", secret=True)
        self.rows = [labelled(label, self._first), labelled(f"{label} again", self._again)]

    def read(self, form: Form) -> str:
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
