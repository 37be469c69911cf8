"""Settings. Each applies as it is changed."""

from collections.abc import Iterable
from typing import Any, get_args

from textual.containers import Vertical
from textual.widget import Widget

from paytable.core.errors import PaytableError
from paytable.saves.settings import Pace
from paytable.tui.screens.form import FormPage
from paytable.tui.widgets.fields import Action, Spinner, labelled


class SettingsPage(FormPage):
    def __init__(self) -> None:
        super().__init__("Settings")
        now = self.app.settings
        self._fields: dict[str, tuple[str, Spinner[Any]]] = {
            "pace": ("Pace", Spinner(get_args(Pace), now.pace, str.title, "How quickly each turn plays out.")),
        }

    def content(self) -> Iterable[Widget]:
        rows = [labelled(title, field) for title, field in self._fields.values()]
        yield Vertical(Vertical(*rows, classes="fields"), Action("Done"), self.advice, classes="form")

    async def accept(self) -> None:
        self.close()

    async def on_spinner_changed(self, event: Spinner.Changed) -> None:
        name, field = next((name, field) for name, (_, field) in self._fields.items() if field is event.spinner)
        try:
            await self.app.change_settings(**{name: field.value})
        except PaytableError as error:
            self.complain(error)
