"""Settings. Each applies as it is changed."""

from collections.abc import Iterable
from typing import get_args

from textual.containers import CenterMiddle
from textual.widget import Widget

from paytable.core.errors import PaytableError
from paytable.saves.settings import Pace, Settings, changes_for
from paytable.session.fields import ON_OFF, Field, as_written
from paytable.session.games import NARRATORS
from paytable.session.preferences import shared_fields
from paytable.session.words.names import pawn
from paytable.session.words.text import gain, joined, line, loss, unbroken
from paytable.styles.palettes import PALETTES
from paytable.tui.screens.page import Page
from paytable.tui.widgets.choice import Choice
from paytable.tui.widgets.form import Form, column
from paytable.tui.widgets.text import Unbroken

_ASCII_MODES = {
    "Auto": {"ascii": False, "unicode": False},
    "On": {"ascii": True, "unicode": False},
    "Off": {"ascii": False, "unicode": True},
}


class SettingsPage(Page):
    def __init__(self) -> None:
        super().__init__("Settings")
        self._settings = {Choice(field): name for name, field in _fields(self.app.settings).items()}
        rows = map(Choice.row, self._settings)
        self._form = Form(*_swatch(), *column(rows, "Done"), accept=self._finish)

    def content(self) -> Iterable[Widget]:
        yield CenterMiddle(self._form)

    async def on_choice_picked(self, event: Choice.Picked) -> None:
        name, value = self._settings[event.choice], event.choice.picked
        try:
            await self.app.change_settings(**(_ASCII_MODES[value] if name == "ascii" else changes_for(name, value)))
        except PaytableError as error:
            self._form.complain(error)

    async def _finish(self) -> None:
        self.close()


def _fields(now: Settings) -> dict[str, Field]:
    paces = {pace: pace.title() for pace in get_args(Pace)}
    themes = {name: palette.title for name, palette in PALETTES.items()}
    bell_advice = "Rings when your turn comes over SSH, or while you are in another window."
    ascii_mode = "On" if now.ascii else "Off" if now.unicode else "Auto"
    ascii_advice = "On, if lines and symbols are garbled or too wide. Auto goes by the terminal."
    plain_advice = "Lines of text, for a screen reader. It takes effect at your next start or sign-in."
    return {
        "pace": Field("Pace", paces, now.pace, "How quickly each turn plays out."),
        "theme": Field("Theme", themes, now.theme, "The colors."),
        **shared_fields(now),
        "motion": Field("Motion", ON_OFF, now.motion, "Dice tumble, pawns walk and confetti falls."),
        "bell": Field("Bell", ON_OFF, now.bell, bell_advice),
        "ascii": Field("ASCII only", as_written(_ASCII_MODES), ascii_mode, ascii_advice),
        "plain": Field("Plain mode", ON_OFF, now.plain, plain_advice),
    }


def _swatch() -> list[Widget]:
    """A little of everything that a theme colors."""
    emblems = joined((unbroken(narrator.emblem) for narrator in NARRATORS.values()), "    ")
    pawns = joined((pawn(f" {token} ", color) for color, token in enumerate("FOHMWT")), " ")
    figures = unbroken(line(gain("+$3,500"), "  ", loss("-$400")))
    return [Unbroken(row, classes="swatch") for row in (emblems, line(unbroken(pawns), "    ", figures))]
