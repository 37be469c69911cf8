"""New game, at this keyboard."""

from collections.abc import Iterable

from msgspec.structs import replace
from textual.widget import Widget

from paytable.core.records.history import History
from paytable.core.records.setup import HUMAN
from paytable.saves.editions import available_editions
from paytable.saves.library import Library
from paytable.session.fields import ON_OFF, Field
from paytable.session.play.local import LocalGame
from paytable.session.setting_up import FIRST_SETUP, in_playing_order, setup_of
from paytable.session.words.names import AI_PLAYERS
from paytable.tui.local.play import LocalPlay
from paytable.tui.screens.page import Page
from paytable.tui.widgets.choice import Choice
from paytable.tui.widgets.setup_form import SetupForm

_PLAYERS = {HUMAN: "Person", **AI_PLAYERS}
_UNDO_ADVICE = "Lets people take back their last choice. The dice stay the same, and the log says so."
_BAD_EDITION = "An edition of yours cannot be played: `paytable edition list` says why."


class NewGame(Page):
    AUTO_FOCUS = "AcceptButton"

    def __init__(self, library: Library) -> None:
        super().__init__("New game")
        last = self.app.settings.last_setup or FIRST_SETUP
        self._library = library
        self._available = available_editions()
        self._undo = Choice(Field("Undo", ON_OFF, last.allow_undo, _UNDO_ADVICE))
        self._form = SetupForm(
            last,
            self._available,
            players=_PLAYERS,
            more_rules=[self._undo],
            accept=self._begin,
            verb="Start",
            footnote=_BAD_EDITION if self._available.faults else "",
        )

    def content(self) -> Iterable[Widget]:
        yield self._form

    async def _begin(self) -> None:
        form = replace(self._form.filled_in(), allow_undo=self._undo.picked)
        history = History(setup_of(form, in_playing_order(form), self._available))
        page = LocalPlay(await LocalGame.begin(self._library, history))
        await self._form.remember(form)
        self.replace_with(page)
