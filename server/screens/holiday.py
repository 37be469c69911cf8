"""Declaring a holiday, or ending one."""

from collections.abc import Iterable

from textual.containers import CenterMiddle
from textual.widget import Widget

from paytable.server.accounts import wording
from paytable.server.player import Player
from paytable.tui.screens.page import Page
from paytable.tui.widgets.choice import Choice
from paytable.tui.widgets.form import Form, column


class HolidayPage(Page):
    def __init__(self, player: Player, until: float | None) -> None:
        super().__init__("Holiday")
        self._player = player
        self._days = Choice(wording.holiday_field(until))

    def content(self) -> Iterable[Widget]:
        yield CenterMiddle(Form(*column([self._days.row()], "Done", wording.HOLIDAY), accept=self._accept))

    async def _accept(self) -> None:
        if self._days.picked != self._days.field.value:
            await self._player.lobby.set_holiday(self._player.id, self._days.picked)
        self.close()
