"""Changing a table's name and terms."""

from collections.abc import Iterable

from msgspec.structs import replace
from textual.containers import CenterMiddle
from textual.widget import Widget

from paytable.core.errors import BadSetup
from paytable.core.text.checks import TITLE_CELLS
from paytable.server.tables import term_fields
from paytable.server.tables.room import Room
from paytable.server.tables.term_fields import Terms
from paytable.tui.screens.page import Page
from paytable.tui.widgets.choice import Choice
from paytable.tui.widgets.form import Form, column, labelled
from paytable.tui.widgets.text_field import TextField


class TermsPage(Page):
    def __init__(self, room: Room, account: int) -> None:
        super().__init__("The table's terms")
        now = Terms.of(room)
        self._room = room
        self._account = account
        self._title = TextField(now.name, most=2 * TITLE_CELLS, advice=term_fields.NAME_ADVICE)
        self._play = Choice(replace(term_fields.PLAY, value=now.by_post))
        self._clock = Choice(replace(term_fields.CLOCK, title="Clock for days", value=now.clock_days))
        self._timer = Choice(replace(term_fields.TIMER, title="Timer, when live", value=now.timer))
        self._watchers = Choice(replace(term_fields.WATCHERS, value=now.watchers_talk))
        pace = [] if room.history.game.over else [self._play, self._clock, self._timer]
        rows = [labelled("Name", self._title), *(choice.row() for choice in (*pace, self._watchers))]
        self._form = Form(*column(rows, "Save", term_fields.SWITCHING), accept=self._save, verb="Save")

    def content(self) -> Iterable[Widget]:
        yield CenterMiddle(self._form)

    async def _save(self) -> None:
        name, by_post, talk = self._title.value, self._play.picked, self._watchers.picked
        wanted = Terms(name, by_post, self._timer.picked, self._clock.picked, talk)
        with self._form.blaming(self._title, BadSetup):
            await term_fields.change(self._room, self._account, wanted)
        self.close()
