"""Choosing one's quiet hours."""

from collections.abc import Iterable

from textual.containers import CenterMiddle
from textual.widget import Widget

from paytable.saves.notices import QuietHours
from paytable.server.notices.subscriptions import Subscriber
from paytable.session.fields import Field
from paytable.tui.screens.page import Page
from paytable.tui.widgets.choice import Choice
from paytable.tui.widgets.form import Form, column, labelled
from paytable.tui.widgets.text_field import TextField

_HOURS = {hour: f"{hour:02}:00" for hour in range(24)}
_INTRO = "Notices wait until your quiet hours end."
_PLACE = (
    "A city that names a time zone, such as Berlin or New York, follows summer time."
    " Or type your time now, as in 18:30. Leave it empty for no quiet hours."
)


class QuietHoursPage(Page):
    def __init__(self, subscriber: Subscriber) -> None:
        super().__init__("Quiet hours")
        self._subscriber = subscriber
        now = subscriber.choices.quiet or QuietHours("")
        self._place = TextField(now.zone, most=40, advice=_PLACE)
        self._from = Choice(Field("From", _HOURS, now.start, "By your own clock."))
        self._until = Choice(Field("Until", _HOURS, now.end, "By your own clock."))

    def content(self) -> Iterable[Widget]:
        rows = [labelled("Your time zone", self._place), self._from.row(), self._until.row()]
        yield CenterMiddle(Form(*column(rows, "Done", _INTRO), accept=self._save))

    async def _save(self) -> None:
        await self._subscriber.set_quiet_hours(self._place.value.strip(), self._from.picked, self._until.picked)
        self.close()
