"""Settings. Each applies as it is changed."""

from collections.abc import Iterable
from typing import Any, get_args

from textual.widget import Widget

from paytable.core.errors import PaytableError
from paytable.saves.settings import Pace
from paytable.styles.palettes import PALETTES
from paytable.tui.old.widgets.canvas import Canvas
from paytable.tui.old.widgets.fields import Spinner, labelled, switch
from paytable.tui.old.widgets.swatch import Swatch
from paytable.tui.screens.form import FormPage

_ASCII_MODES = {
    "Auto": {"ascii": False, "unicode": False},
    "On": {"ascii": True, "unicode": False},
    "Off": {"ascii": False, "unicode": True},
}


class SettingsPage(FormPage):
    def __init__(self) -> None:
        super().__init__("Settings")
        now = self.app.settings
        ascii_mode = "On" if now.ascii else "Off" if now.unicode else "Auto"
        ascii_advice = "On, if lines and symbols are garbled or too wide. Auto goes by the terminal."
        self._fields: dict[str, tuple[str, Spinner[Any]]] = {
            "pace": ("Pace", Spinner(get_args(Pace), now.pace, str.title, "How quickly each turn plays out.")),
            "theme": ("Theme", Spinner(list(PALETTES), now.theme, lambda name: PALETTES[name].title, "The colors.")),
            "tutor": ("Tutor", switch(now.tutor, "Asks “are you sure?” before a costly mistake, and says why.")),
            "motion": ("Motion", switch(now.motion, "Dice tumble, pawns walk and confetti falls.")),
            "bell": (
                "Bell",
                switch(now.bell, "Rings when your turn comes over SSH, or while you are in another window."),
            ),
            "ascii": ("ASCII only", Spinner(list(_ASCII_MODES), ascii_mode, str, ascii_advice)),
        }

    def content(self) -> Iterable[Widget]:
        rows = [labelled(title, field) for title, field in self._fields.values()]
        yield from (Swatch(), self.sheet(rows, "Done"))

    async def accept(self) -> None:
        self.close()

    async def on_spinner_changed(self, event: Spinner.Changed) -> None:
        name, field = next((name, field) for name, (_, field) in self._fields.items() if field is event.spinner)
        changes = _ASCII_MODES[field.value] if name == "ascii" else {name: field.value}
        try:
            await self.app.change_settings(**changes)
        except PaytableError as error:
            self.complain(error)
        for canvas in self.query(Canvas):
            canvas.repaint()
        self.refresh()
