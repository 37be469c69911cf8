"""Setting up a table."""

from collections.abc import Iterable

from msgspec.structs import replace
from textual.containers import HorizontalGroup
from textual.widget import Widget

from paytable.core.text.checks import TITLE_CELLS
from paytable.saves.editions import AvailableEditions
from paytable.saves.settings import LastSetup
from paytable.server.player import Player
from paytable.server.screens.play import page_for
from paytable.server.tables import creating, term_fields
from paytable.server.tables.term_fields import Terms
from paytable.tui.screens.page import Page
from paytable.tui.widgets.choice import Choice
from paytable.tui.widgets.setup_form import SetupForm
from paytable.tui.widgets.text import Words
from paytable.tui.widgets.text_field import TextField


class NewTable(Page):
    AUTO_FOCUS = "AcceptButton"

    def __init__(self, player: Player, available: AvailableEditions) -> None:
        super().__init__("New table")
        self._player = player
        self._available = available
        self._play = Choice(term_fields.PLAY)
        self._title = TextField(most=2 * TITLE_CELLS, advice=term_fields.NAME_ADVICE)
        self._private, self._hints = Choice(term_fields.PRIVATE), Choice(term_fields.HINTS)
        self._timer, self._clock = Choice(term_fields.TIMER), Choice(term_fields.CLOCK)
        self._watchers = Choice(term_fields.WATCHERS)
        self._set_aside: LastSetup | None = None  # the rules as they were for the other of Live and By post
        self._form = SetupForm(
            self.app.settings.last_setup or creating.first_form(player.account.name),
            available,
            players=creating.PLAYERS,
            more_rules=self._terms(),
            accept=self._create,
            verb="Create",
            top_row=HorizontalGroup(Words("Play"), self._play, Words("Table's name"), self._title, id="table-top"),
        )

    def content(self) -> Iterable[Widget]:
        yield self._form

    def on_choice_picked(self, event: Choice.Picked) -> None:
        if event.choice is self._play and self._form.whole_months != self._play.picked:
            form, now = self._form, self._form.filled_in()
            form.whole_months = self._play.picked
            rules, self._set_aside = self._set_aside or term_fields.rules_by_post(now, self._available), now
            form.set_rules(rules)
            form.show_more_rules(self._terms())

    def _terms(self) -> list[Choice]:
        return [self._private, self._hints, self._clock if self._play.picked else self._timer, self._watchers]

    async def _create(self) -> None:
        form, me, by_post = self._form.filled_in(), self._player.id, self._play.picked
        terms = Terms(self._title.value, by_post, self._timer.picked, self._clock.picked, self._watchers.picked)
        private, hints = self._private.picked, self._hints.picked
        setup, hosting = creating.table_of(form, self._available, me, terms, private=private, hints=hints)
        room = await self._player.lobby.create(setup, hosting)
        # The form always opens on Live, so it keeps the rules that go with that.
        live = self._set_aside if by_post and self._set_aside else form
        await self._form.remember(replace(form, options=live.options, editions=live.editions))
        self.replace_with(page_for(self._player, room, just_sat=me in hosting.holders))
